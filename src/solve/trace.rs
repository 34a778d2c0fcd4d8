//! A whole solution as the grader finds it, with every step that is on offer.

use super::{DEFAULT_BUDGET, Ladder, Progress, Step};
use crate::Result;
use crate::puzzle::Puzzle;

/// Every step that the ladder takes from the given digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether they finish the grid, which proves that it has one solution.
    pub finished: bool,
}

/// Runs the ladder to its end. It fails only when [`DEFAULT_BUDGET`] runs out.
pub fn trace(puzzle: &Puzzle) -> Result<Trace> {
    let (mut ladder, mut steps) = (Ladder::new(puzzle, DEFAULT_BUDGET), Vec::new());
    loop {
        match ladder.advance()? {
            Progress::Step(step) => steps.push(step),
            end => return Ok(Trace { steps, finished: end == Progress::Solved }),
        }
    }
}
