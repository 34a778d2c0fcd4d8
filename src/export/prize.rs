//! The lettered cells whose digits a reader sends in.

use std::str::FromStr;

use crate::puzzle::{CellId, Position, Puzzle};
use crate::solve::trace;
use crate::{Error, Result};

/// One for each letter.
const MOST_CELLS: usize = 26;

/// Which cells of a puzzle are lettered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrizeCells {
    /// These, in this order.
    Named(Vec<Position>),
    /// So many of those that a solver reaches last, in reading order. It suits any grid.
    Last(usize),
}

impl PrizeCells {
    /// The cells, in the order of their letters.
    pub fn of(&self, puzzle: &Puzzle) -> Result<Vec<CellId>> {
        match self {
            Self::Named(squares) => squares.iter().map(|&square| named(puzzle, square)).collect(),
            Self::Last(count) => last(puzzle, *count),
        }
    }
}

fn named(puzzle: &Puzzle, square: Position) -> Result<CellId> {
    let size = puzzle.size();
    let is_on_board = square.row < size.rows && square.col < size.cols;
    let cause = match is_on_board.then(|| puzzle.cell_at(square)) {
        Some(Some(cell)) if puzzle.given(cell).is_none() => return Ok(cell),
        Some(Some(_)) => "its digit is given",
        Some(None) => "it is a block",
        None => "it is off the board",
    };
    Err(Error::bad_input(format!("it cannot be a prize cell, as {cause}"))
        .at(square)
        .help("name an empty white cell, or give a number, such as 4, to have cells chosen"))
}

/// If possible, no two of them share a run, so that they are spread out. No two share a digit
/// either, so that the answer is hard to guess.
fn last(puzzle: &Puzzle, count: usize) -> Result<Vec<CellId>> {
    let mut settled_at = vec![usize::MAX; puzzle.cell_count()];
    let mut digits = vec![None; puzzle.cell_count()];
    for (index, step) in trace(puzzle)?.steps.iter().enumerate() {
        for (cell, digit) in step.placements() {
            (settled_at[cell.index()], digits[cell.index()]) = (index, Some(digit));
        }
    }
    let mut empty: Vec<_> = puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()).collect();
    if empty.len() < count {
        let cause = format!("it has {} empty cells, too few for {count} letters", empty.len());
        return Err(Error::bad_input(cause).help("letter fewer cells"));
    }
    empty.sort_by_key(|cell| settled_at[cell.index()]);
    let mut chosen: Vec<CellId> = Vec::new();
    while chosen.len() < count {
        let used: Vec<_> = chosen.iter().flat_map(|&cell| puzzle.runs_through(cell)).collect();
        let is_apart = |&cell: &CellId| puzzle.runs_through(cell).iter().all(|r| !used.contains(r));
        let digit = |cell: &CellId| digits[cell.index()];
        let is_new =
            |cell| digit(cell).is_none() || chosen.iter().all(|it| digit(it) != digit(cell));
        let best = empty.iter().rposition(|cell| is_apart(cell) && is_new(cell));
        let index = best.or_else(|| empty.iter().rposition(is_apart)).unwrap_or(empty.len() - 1);
        chosen.push(empty.remove(index));
    }
    chosen.sort_unstable();
    Ok(chosen)
}

impl FromStr for PrizeCells {
    type Err = Error;

    /// Reads `4`, or `r2c3,r5c2` with any case, and commas, semicolons or spaces between.
    fn from_str(text: &str) -> Result<Self> {
        let refuse = |cause: String| {
            Error::bad_input(cause).help(format!(
                "name up to {MOST_CELLS} cells, as in r2c3,r5c2, or give how many to choose"
            ))
        };
        let plain = text.to_lowercase();
        let mut squares = Vec::new();
        let count = plain.trim().parse().ok();
        let names = plain.split([',', ';', ' ']).filter(|name| count.is_none() && !name.is_empty());
        for name in names.take(MOST_CELLS + 1) {
            let square = position(name).ok_or_else(|| refuse(format!("`{name}` is not a cell")))?;
            if squares.contains(&square) {
                return Err(refuse(format!("{square} is named twice")));
            }
            squares.push(square);
        }
        if !(1..=MOST_CELLS).contains(&count.unwrap_or(squares.len())) {
            return Err(refuse(format!("there must be 1 to {MOST_CELLS} prize cells")));
        }
        Ok(count.map_or(Self::Named(squares), Self::Last))
    }
}

fn position(name: &str) -> Option<Position> {
    let (row, col) = name.strip_prefix('r')?.split_once('c')?;
    let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    Some(Position::new(from_zero(row)?, from_zero(col)?))
}
