//! The templates' data for the hint pages: `hints.json`.

use rayon::prelude::*;
use serde::Serialize;

use super::figures::{BoardBox, Boards};
use super::numbering::PuzzlePart;
use crate::Result;
use crate::book::{Book, hint};
use crate::typeset::theme::styled;

/// One puzzle's hints. `hints.json` lists them in order, and is empty without `hints`.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct PuzzleHints {
    number: usize,
    first: FirstHint,
    second: SecondHint,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct FirstHint {
    /// The first cell that can be filled, and its two runs.
    map: BoardBox,
    /// The sums of those runs.
    across: Option<u8>,
    down: Option<u8>,
    /// Whether it takes more than the basic moves.
    is_hard: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct SecondHint {
    /// The key step's runs, and where it gains something.
    map: BoardBox,
    /// Its technique.
    title: &'static str,
    /// When it comes, and where to look.
    words: String,
}

/// The hints' data, and the boards that it names.
pub fn compose(book: &Book) -> Result<(Vec<PuzzleHints>, Boards<'_>)> {
    let settings = &book.settings;
    let entries: Vec<_> = book.puzzles().filter(|_| settings.hints).collect();
    let found = entries.par_iter().map(|entry| hint::hints(entry, settings.language));
    let (mut all, mut boards) = (Vec::new(), Boards::new());
    for (entry, (start, key)) in entries.iter().zip(found.collect::<Result<Vec<_>>>()?) {
        let mut add = |part: PuzzlePart, map| {
            let name = part.name(entry.number - 1);
            BoardBox::of(&name.clone(), boards.entry(name).or_insert(styled(settings, map)))
        };
        let [across, down] = start.sums;
        all.push(PuzzleHints {
            number: entry.number,
            first: FirstHint {
                map: add(PuzzlePart::FirstHint, start.map),
                across,
                down,
                is_hard: start.is_hard,
            },
            second: SecondHint {
                map: add(PuzzlePart::SecondHint, key.map),
                title: key.title,
                words: key.words,
            },
        });
    }
    Ok((all, boards))
}
