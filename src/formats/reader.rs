//! Finding the puzzles in a text, whatever the format of each.

use std::collections::VecDeque;

use super::lines::LineCursor;
use super::link::{self, PuzzleLink};
use super::{json, pzprv3, text};
use crate::puzzle::Puzzle;
use crate::{Error, Result};

/// One puzzle of a text.
#[derive(Debug)]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The puzzle, or what is wrong with it. The error already names its line.
    pub puzzle: Result<Puzzle>,
}

/// The puzzles of `text`, read one at a time. Titles, labels and comments are passed over, but
/// whatever looks like a puzzle is an entry, and a bad one does not hide the next. There is always
/// an entry: an error, if no puzzle is found.
pub fn read(text: &str) -> impl Iterator<Item = Entry> + Send + '_ {
    let mut reader = Entries {
        lines: LineCursor::new(text),
        line: 1,
        links: VecDeque::new(),
        grids: VecDeque::new(),
        strange_grids: text::StrangeGrids::default(),
    };
    let first = reader.next().unwrap_or_else(|| {
        Entry {
        line: 1,
        puzzle: Err(Error::bad_input("there is no puzzle here").help(
            "give grid text (`.` for a white cell, `#` for a block, `Down\\Across` for a clue), \
             a puzz.link URL, a short code, pzprv3 or JSON",
        ).phrased("noPuzzle", &[])),
    }
    });
    std::iter::once(first).chain(reader)
}

/// The only puzzle of `text`.
pub fn read_one(text: &str) -> Result<Puzzle> {
    let mut entries = read(text);
    let puzzle = entries.next().expect("there is always an entry").puzzle?;
    match entries.next() {
        None => Ok(puzzle),
        Some(Entry { line, .. }) => Err(Error::bad_input("a second puzzle starts here")
            .at(format_args!("line {line}"))
            .help("give one puzzle at a time")
            .phrased("twoPuzzles", &[])),
    }
}

/// Whether `text` is an address or a short code, as opposed to the name of a file.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || !link::find_all(text).is_empty()
}

struct Entries<'a> {
    lines: LineCursor<'a>,
    /// A line may start several puzzles. This is that line, and those that are still to come.
    line: usize,
    links: VecDeque<PuzzleLink>,
    grids: VecDeque<Result<Puzzle>>,
    strange_grids: text::StrangeGrids,
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let puzzle = loop {
            if let Some(puzzle) = self.grids.pop_front() {
                return Some(Entry { line: self.line, puzzle });
            }
            if let Some(link) = self.links.pop_front() {
                break link.puzzle();
            }
            let lines = &mut self.lines;
            let mut after = lines.clone();
            self.line = lines.number();
            let start = after.next()?;
            if json::is_json(start) {
                break json::read(lines);
            }
            if pzprv3::is_header(start) {
                break pzprv3::read(lines);
            }
            self.links = link::find_all(start).into();
            if !self.links.is_empty() {
                *lines = after;
            } else if let Some(grids) = text::read(lines) {
                self.grids = grids.into();
            } else if let Some(error) = self.strange_grids.read(lines) {
                break Err(error);
            } else {
                *lines = after;
            }
        };
        let line = self.line;
        Some(Entry { line, puzzle: puzzle.map_err(|error| error.at(format_args!("line {line}"))) })
    }
}
