//! The pictures of the rules, and the basic moves.

use std::sync::LazyLock;

use super::topic::Topic;
use crate::draw::{Board, Window};
use crate::explain::{Language, technique_name, technique_summary};
use crate::formats;
use crate::puzzle::{CellId, Digit, DigitSet, Puzzle, RunId};
use crate::solve::Technique;

static TEACHING: LazyLock<Puzzle> = LazyLock::new(Puzzle::teaching);

/// The rules show its clue cell, and its second row filled with 1 3 and 3 9.
static RULES: LazyLock<Puzzle> = LazyLock::new(|| {
    let rows = ["# # # # # #", r"\4 . . 16\12 . .", "# # # . # #", "# # # . # #"];
    formats::read_one(&rows.join("\n")).expect("the grid is well formed")
});

/// A clue cell with both its sums.
pub fn clue_cell() -> Board<'static> {
    Board { window: Window { rows: 1..2, cols: 3..4 }, ..Board::new(&RULES) }
}

/// A row in which a digit comes twice, in two runs.
pub fn row_with_a_repeat() -> Board<'static> {
    let board = Board::new(&RULES).pencilled(&written(["1", "3", "3", "9"]));
    Board { window: Window { rows: 1..2, cols: 0..6 }, ..board }
}

/// Every technique of the easy level. The first three solve the smallest puzzle.
pub fn moves(language: &Language) -> Vec<Topic> {
    let (three_down, four_across) = (RunId::new(0), RunId::new(2));
    let told = |technique: Technique, lettered: usize, board| Topic {
        title: technique_name(technique, language).into(),
        lead: technique_summary(technique, language).into(),
        sentences: vec![language.phrase(&format!("moves.{technique}")).into()],
        tip: None,
        board: Board { letters: (0..lettered).map(CellId::new).zip('A'..).collect(), ..board },
    };
    let pencilled = |runs: &[RunId], cells| Board {
        runs: runs.into(),
        faded: true,
        ..Board::new(&TEACHING).pencilled(&written(cells))
    };
    let crossed = pencilled(&[four_across, three_down], ["13", "13", "12", ""]);
    let solved = Board::new(&TEACHING).pencilled(&written(["1", "3", "2", "4"]));
    vec![
        told(Technique::OneSet, 2, pencilled(&[four_across], ["13", "13", "", ""])),
        told(Technique::Crossing, 3, Board { struck: written(["3", "", "", ""]), ..crossed }),
        told(Technique::LastCandidate, 4, solved),
        Topic::technique(Technique::RunCombinations, language),
    ]
}

fn written(cells: [&str; 4]) -> Vec<DigitSet> {
    let digits = |cell: &str| cell.bytes().filter_map(|digit| Digit::new(digit - b'0')).collect();
    cells.map(digits).into()
}
