//! Choosing the lettered cells, whose digits a reader sends in or which spell a secret.

use std::cmp::Reverse;
use std::str::FromStr;

use super::trace;
use crate::puzzle::{CellId, Digit, Position, Prize, Puzzle, Secret, Sign, Solution};
use crate::{Error, Result};

const MOST_CELLS: usize = Prize::MOST_CELLS;

/// Which cells of a puzzle are lettered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrizeCells {
    /// These, in this order.
    Named(Vec<Position>),
    /// So many of those that a solver reaches last, in reading order. It suits any grid.
    Last(usize),
    /// Cells that spell a secret.
    Spelling {
        /// What they spell.
        secret: Secret,
        /// The digits that the author fixed, in reading order. Their cells are lettered first.
        fixed: Vec<(Position, Digit)>,
    },
}

impl PrizeCells {
    /// The lettered cells of a puzzle that has this solution. None of them is a given.
    pub fn of(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Prize> {
        let cells = match self {
            Self::Named(squares) => squares.iter().map(|&square| named(puzzle, square)).collect(),
            Self::Last(count) => last(puzzle, solution, *count),
            Self::Spelling { secret, fixed } => return spelling(puzzle, solution, secret, fixed),
        };
        Ok(Prize { cells: cells?, line: Vec::new() })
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
fn last(puzzle: &Puzzle, solution: &Solution, count: usize) -> Result<Vec<CellId>> {
    let (empty, mut chosen) = (in_solving_order(puzzle), Vec::new());
    let digit = |cell: &CellId| solution.0[cell.index()];
    while chosen.len() < count {
        let best = empty.iter().filter(|cell| !chosen.contains(*cell)).max_by_key(|&cell| {
            let is_apart = is_apart(puzzle, *cell, &chosen);
            (is_apart, is_apart && chosen.iter().all(|it| digit(it) != digit(cell)))
        });
        chosen.push(*best.ok_or_else(|| {
            let cause = format!("it has {} empty cells, too few for {count} letters", empty.len());
            Error::bad_input(cause).help("letter fewer cells")
        })?);
    }
    chosen.sort_unstable();
    Ok(chosen)
}

/// Each digit of the secret gets a cell of its own, if there are enough that hold it. If not, a
/// letter stands under the line more than once. Cells that are solved late are preferred, so that a
/// reader must finish most of the puzzle.
fn spelling(
    puzzle: &Puzzle,
    solution: &Solution,
    secret: &Secret,
    fixed: &[(Position, Digit)],
) -> Result<Prize> {
    let (empty, mut cells) = (in_solving_order(puzzle), Vec::new());
    let mut place = |&sign: &Sign<_>| {
        let digit = match sign {
            Sign::Hidden(digit) => digit,
            Sign::Zero => return Ok(Sign::Zero),
            Sign::Gap => return Ok(Sign::Gap),
        };
        let holders = empty.iter().copied().filter(|cell| solution.0[cell.index()] == digit);
        let best = holders.max_by_key(|&cell| {
            let rank = fixed.iter().position(|&(at, _)| at == puzzle.position(cell));
            (!cells.contains(&cell), rank.map(Reverse), is_apart(puzzle, cell, &cells))
        });
        let cell = best.ok_or_else(|| {
            Error::unmet(format!("it cannot spell the secret, as no empty cell holds a {digit}"))
                .help("choose another puzzle, or another secret")
        })?;
        if !cells.contains(&cell) {
            cells.push(cell);
        }
        Ok(Sign::Hidden(cell))
    };
    let line = secret.signs().iter().map(&mut place).collect::<Result<_>>()?;
    Ok(Prize { cells, line })
}

/// The cells that are not given, from the first that is solved to the last. Those that the
/// techniques do not reach come last.
fn in_solving_order(puzzle: &Puzzle) -> Vec<CellId> {
    let mut settled_at = vec![usize::MAX; puzzle.cell_count()];
    for (index, step) in trace(puzzle).iter().flat_map(|trace| &trace.steps).enumerate() {
        step.placements().for_each(|(cell, _)| settled_at[cell.index()] = index);
    }
    let mut empty: Vec<_> = puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()).collect();
    empty.sort_by_key(|cell| settled_at[cell.index()]);
    empty
}

fn is_apart(puzzle: &Puzzle, cell: CellId, others: &[CellId]) -> bool {
    others.iter().all(|&other| !puzzle.share_a_run(cell, other))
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
