//! What goes into the boxes that templates leave empty.

use std::collections::HashMap;
use std::sync::LazyLock;

use rayon::prelude::*;
use typst::layout::FrameItem;

use super::codes;
use super::numbering::PuzzlePart;
use super::plan::{PagePlan, Placement};
use super::sheets::BookPuzzles;
use crate::Result;
use crate::draw::Board;
use crate::puzzle::{Digit, Puzzle};
use crate::typeset::document::{self, Document, Place};
use crate::typeset::theme::styled;

pub const EMBLEM: &str = "emblem";

/// The small solved board of the title page and of a class set's rules.
pub fn emblem() -> Board<'static> {
    static PUZZLE: LazyLock<Puzzle> = LazyLock::new(Puzzle::teaching);
    Board { entries: [1, 3, 2, 4].map(Digit::new).into(), ..Board::new(&PUZZLE) }
}

/// Every board but those of lessons and hints, by name.
pub fn boards<'a>(
    book_puzzles: &'a BookPuzzles<'a>,
    plan: &PagePlan,
) -> impl Iterator<Item = (String, Board<'a>)> {
    let puzzle = |slot: &Placement| {
        let entry = book_puzzles.puzzles[slot.index];
        (PuzzlePart::Puzzle.name(entry.number), Board::new(&entry.puzzle).with_prize(&entry.prize))
    };
    let answer = |slot: &Placement| {
        let entry = book_puzzles.puzzles[slot.index];
        let board = Board::new(&entry.puzzle).with_prize(&entry.prize).solved(&entry.solution);
        let mut board = if slot.has_clues { board } else { board.without_clues() };
        // A letter beside a digit needs a larger cell than clues do. The tint still shows the cell.
        if !board.letters.is_empty()
            && styled(&book_puzzles.book.settings, board.clone()).least_cell() > slot.cell
        {
            board.letters.clear();
        }
        (PuzzlePart::Answer.name(entry.number), board)
    };
    let puzzles = plan.sections.iter().flatten().flat_map(|sheet| &sheet.slots).map(puzzle);
    let answers = plan.answers.iter().flat_map(|sheet| &sheet.slots).map(answer);
    let sums = book_puzzles.sums.iter().flatten().map(|sum| (sum.name(), sum.board()));
    let all = puzzles.chain(answers).chain(sums).chain([(EMBLEM.into(), emblem())]);
    all.map(|(name, board)| (name, styled(&book_puzzles.book.settings, board)))
}

/// Draws each puzzle's QR code in its box.
pub fn codes(document: &mut Document, book_puzzles: &BookPuzzles<'_>) -> Result<()> {
    let Some(play_at) = &book_puzzles.book.settings.play_at else { return Ok(()) };
    let entries = book_puzzles.puzzles.iter();
    let by_label: HashMap<_, _> = entries.map(|it| (format!("code:{}", it.number), it)).collect();
    let fill = |item: &mut FrameItem, _| {
        let FrameItem::Group(group) = item else { return Ok(()) };
        let Some(entry) = group.label.and_then(|it| by_label.get(it.resolve().as_str())) else {
            return Ok(());
        };
        let drawn =
            play_at.link(&entry.puzzle).and_then(|link| codes::draw(&link, &mut group.frame));
        let at_puzzle = drawn.map_err(|error| error.at(format_args!("puzzle {}", entry.number)));
        at_puzzle.map_err(|error| book_puzzles.book.settings.at_key("play_at", error))
    };
    let pages = document.pages.par_iter_mut().enumerate().map(|(index, page)| {
        document::edit(&mut page.frame, Place { page: index + 1, scale: 1.0 }, &mut &fill)
    });
    pages.collect::<Vec<_>>().into_iter().collect()
}
