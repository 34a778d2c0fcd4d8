//! The templates' data for the hint pages: `hints.json`.

use rayon::prelude::*;
use serde::Serialize;

use super::figures::{BoardBox, Boards};
use super::numbering::PuzzlePart;
use crate::Result;
use crate::book::Book;
use crate::book::hint::{self, Hint};
use crate::typeset::theme::styled;

/// One puzzle's hints. `hints.json` lists them in order, and is empty without `hints`.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct PuzzleHints {
    number: usize,
    first: PrintedHint,
    second: PrintedHint,
}

/// See [`Hint`] for each field.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PrintedHint {
    map: BoardBox,
    across: Option<u8>,
    down: Option<u8>,
    title: String,
    words: String,
    digit: Option<u8>,
    is_hard: bool,
}

/// The hints' data, and the boards that it names.
pub fn compose(book: &Book) -> Result<(Vec<PuzzleHints>, Boards<'_>)> {
    let settings = &book.settings;
    let entries: Vec<_> = book.puzzles().filter(|_| settings.hints).collect();
    let found = entries.par_iter().map(|entry| hint::hints(entry, &settings.language));
    let (mut all, mut boards) = (Vec::new(), Boards::new());
    for (entry, [first, second]) in entries.iter().zip(found.collect::<Result<Vec<_>>>()?) {
        let mut add = |part: PuzzlePart, hint| {
            let name = part.name(entry.number);
            let Hint { map, sums: [across, down], title, words, digit, is_hard } = hint;
            let map =
                BoardBox::of(&name.clone(), boards.entry(name).or_insert(styled(settings, map)));
            let digit = digit.map(|digit| digit.get());
            PrintedHint { map, across, down, title, words, digit, is_hard }
        };
        all.push(PuzzleHints {
            number: entry.number,
            first: add(PuzzlePart::FirstHint, first),
            second: add(PuzzlePart::SecondHint, second),
        });
    }
    Ok((all, boards))
}
