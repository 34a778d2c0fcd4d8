//! Counting solutions, as far as two.

use super::budget::out_of_budget;
use super::conflict::unequal_totals;
use super::guess::Guesser;
use super::propagator::Propagator;
use super::{DEFAULT_BUDGET, Level};
use crate::Result;
use crate::puzzle::{CellId, DigitSet, Puzzle, Solution};

/// The dead ends after which a search first starts afresh. On 50x50 boards with sums of arbitrary
/// digits, 20 to 60 do equally well, and 5 takes several times as long.
const FIRST_PATIENCE: usize = 40;
/// At each restart the limit on dead ends grows by one part in this many, so that some pass finally
/// runs to its end. Slower growth gains nothing.
const PATIENCE_GROWTH: usize = 10;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None; [`conflict`](super::conflict) looks for the cause.
    None,
    /// Exactly one.
    One(Solution),
    /// More than one; here are two. The first is the [typed answer](Puzzle::typed_answer), if any.
    Several(Solution, Solution),
}

/// Counts solutions. It fails only when [`DEFAULT_BUDGET`] runs out.
pub fn count_solutions(puzzle: &Puzzle) -> Result<Solutions> {
    count_solutions_within(puzzle, DEFAULT_BUDGET)
}

/// Counts solutions, failing only when `budget` runs out.
pub fn count_solutions_within(puzzle: &Puzzle, budget: u64) -> Result<Solutions> {
    let mut board = Propagator::new(puzzle);
    if board.settle(Level::Hard).is_err() {
        return Ok(Solutions::None);
    }
    if let Some(solution) = Solution::from_marks(board.marks()) {
        return Ok(Solutions::One(solution));
    }
    // Guessing would take for ever to notice this.
    if unequal_totals(puzzle).is_some() {
        return Ok(Solutions::None);
    }
    let found = search(puzzle, board, budget).ok_or_else(|| out_of_budget(budget))?;
    let (Solutions::Several(one, other), Some(typed)) = (&found, puzzle.typed_answer()) else {
        return Ok(found);
    };
    // The nearer the other solution is to the author's, the fewer cells they have to look at.
    let others = [one, other].into_iter().filter(|&it| it != typed);
    let nearest = others.min_by_key(|it| it.differences(typed).count()).expect("the two differ");
    Ok(Solutions::Several(typed.clone(), nearest.clone()))
}

/// Tries digits and backs up from dead ends. `None` if the budget runs out.
fn search(puzzle: &Puzzle, mut board: Propagator<'_>, budget: u64) -> Option<Solutions> {
    let mut guesser = Guesser::new(puzzle, &board);
    let mut guesses: Vec<(usize, CellId, DigitSet)> = Vec::new();
    let mut first = None;
    let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
    while board.spent <= budget {
        if guesser.settle(&mut board) {
            if let Some((cell, digit)) = guesser.guess(&mut board) {
                guesses.push((board.moment(), cell, digit));
                board.keep(cell, digit);
                continue;
            }
            let solution = Solution::from_marks(board.marks())?;
            match first {
                Some(first) if first != solution => {
                    return Some(Solutions::Several(first, solution));
                }
                _ => first = Some(solution),
            }
        }
        dead_ends += 1;
        // An early bad guess can hide any number of solutions, so start afresh now and then.
        if dead_ends > patience
            && let Some(&(start, ..)) = guesses.first()
        {
            (dead_ends, patience) = (0, patience + patience / PATIENCE_GROWTH);
            guesser.remember(board.marks());
            guesses.clear();
            guesser.undo_to(&mut board, start);
            continue;
        }
        let Some((moment, cell, digit)) = guesses.pop() else {
            return Some(first.map_or(Solutions::None, Solutions::One));
        };
        guesser.undo_to(&mut board, moment);
        board.keep(cell, !digit);
    }
    None
}
