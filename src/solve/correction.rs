//! Finding the one sum that was mistyped.

use super::conflict::{NEIGHBOURHOOD, unequal_region};
use super::{Conflict, DEFAULT_BUDGET, Solutions, count_solutions_within};
use crate::puzzle::{Direction, Puzzle, RunId};

/// What all the trials may spend together. Corrections are only an extra, so this is far less than
/// the budget for a verdict.
const BUDGET: u64 = DEFAULT_BUDGET / 10;

/// A change of one sum that leaves a puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The run.
    pub run: RunId,
    /// The sum that it would have.
    pub sum: u8,
}

/// The corrections that can be found for a puzzle with this `conflict`, in reading order.
///
/// A single wrong sum is among the runs in conflict, and is out by the difference of the totals.
pub fn corrections(puzzle: &Puzzle, conflict: &Conflict) -> Vec<Correction> {
    let Some((region, [across, down])) = unequal_region(puzzle) else { return Vec::new() };
    let mut suspects = if conflict.runs.is_empty() { region } else { conflict.runs.clone() };
    suspects.truncate(NEIGHBOURHOOD);
    suspects.sort();
    let budget = BUDGET / suspects.len() as u64;
    let correction = |id| {
        let run = puzzle.run(id);
        let [own, other] =
            if run.direction == Direction::Across { [across, down] } else { [down, across] };
        let sum = u8::try_from((u32::from(run.sum?) + other).checked_sub(own)?).ok()?;
        let solutions = count_solutions_within(&puzzle.with_sum(id, sum)?, budget);
        matches!(solutions, Ok(Solutions::One(_))).then_some(Correction { run: id, sum })
    };
    suspects.into_iter().filter_map(correction).collect()
}
