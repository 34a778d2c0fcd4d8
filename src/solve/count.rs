//! Counting solutions, as far as two.

use super::Level;
use super::board::Board;
use crate::puzzle::{CellId, DigitSet, Puzzle, Solution};
use crate::{Error, Result};

/// The steps that counting or grading may take by default: a few seconds' work.
pub const STEP_BUDGET: u64 = 50_000_000;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None; [`conflict`](super::conflict) looks for the cause.
    None,
    /// Exactly one.
    One(Solution),
    /// More than one; here are two.
    Several(Solution, Solution),
}

/// The error for work that passed its budget.
pub(super) fn out_of_steps(budget: u64) -> Error {
    Error::bad_input(format!("no verdict: the work passed the limit of {budget} steps"))
        .cure("check the sums: a grid this open is seldom a finished puzzle")
}

/// Counts solutions. It fails only when [`STEP_BUDGET`] runs out.
pub fn count_solutions(puzzle: &Puzzle) -> Result<Solutions> {
    count_solutions_within(puzzle, STEP_BUDGET)
}

/// Counts solutions, failing only when `budget` steps run out.
pub fn count_solutions_within(puzzle: &Puzzle, budget: u64) -> Result<Solutions> {
    let mut board = Board::new(puzzle);
    if board.settle(Level::Hard).is_err() {
        return Ok(Solutions::None);
    }
    if let Some(solution) = Solution::from_marks(board.marks()) {
        return Ok(Solutions::One(solution));
    }
    // Guessing would take for ever to notice this.
    if super::conflict::unequal_totals(puzzle).is_some() {
        return Ok(Solutions::None);
    }
    let mut failures = vec![1u64; puzzle.runs().len()];
    let mut guesses: Vec<(usize, CellId, DigitSet)> = Vec::new();
    let mut first = None;
    let mut alive = true;
    while board.work <= budget {
        if !alive {
            let Some((moment, cell, digit)) = guesses.pop() else {
                return Ok(first.map_or(Solutions::None, Solutions::One));
            };
            board.undo_to(moment);
            board.keep(cell, !digit);
        } else if let Some(solution) = Solution::from_marks(board.marks()) {
            match first {
                Some(first) => return Ok(Solutions::Several(first, solution)),
                None => first = Some(solution),
            }
            alive = false;
            continue;
        } else {
            let marks = board.marks();
            let cell = puzzle
                .cells()
                .filter(|c| marks[c.index()].is_open())
                .max_by_key(|&c| {
                    let [a, b] = puzzle.runs_through(c);
                    (failures[a.index()] + failures[b.index()]) * 2520
                        / marks[c.index()].len() as u64
                })
                .expect("an open cell");
            let digit = marks[cell.index()].lowest().into_iter().collect();
            board.work += puzzle.cell_count() as u64 / 16;
            guesses.push((board.moment(), cell, digit));
            board.keep(cell, digit);
        }
        alive = board.settle(Level::Hard).map_err(|run| failures[run.index()] += 1).is_ok();
    }
    Err(out_of_steps(budget))
}
