//! Why a puzzle has no solution.

use super::Level;
use super::propagator::Propagator;
use crate::puzzle::{Puzzle, RunId};

/// The most runs that are searched for a cause. Each is tried against all the others, and this
/// many, a whole 30x30 board, take a few hundredths of a second.
pub(super) const NEIGHBOURHOOD: usize = 400;

/// What can be shown of a puzzle with no solution. Both parts may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// A minimal group of runs that cannot all be filled, if reasoning run by run finds one.
    pub runs: Vec<RunId>,
    /// The Across and Down totals of a region in which they differ, as one mistyped sum makes them.
    pub totals: Option<[u32; 2]>,
}

impl Conflict {
    /// How far apart the [`totals`](Self::totals) are. It is the simplest cause to tell, if any.
    pub fn totals_differ_by(&self) -> Option<u32> {
        self.totals.map(|[across, down]| across.abs_diff(down))
    }
}

/// Looks for the cause of a puzzle having no solution.
pub fn conflict(puzzle: &Puzzle) -> Conflict {
    let fails = |runs: &[RunId]| Propagator::among(puzzle, runs).settle(Level::Hard).is_err();
    let mut runs = match Propagator::new(puzzle).settle(Level::Hard) {
        Ok(()) => Vec::new(),
        Err(dead_end) => puzzle.region_around(dead_end),
    };
    runs.truncate(NEIGHBOURHOOD);
    if !fails(&runs) {
        runs.clear();
    }
    // Try to drop the farthest runs first, so that those which stay lie close together.
    for index in (0..runs.len()).rev() {
        let run = runs.remove(index);
        if !fails(&runs) {
            runs.push(run);
        }
    }
    runs.sort();
    Conflict { runs, totals: unequal_totals(puzzle) }
}

/// The totals of a connected region whose Across and Down sums do not add up alike.
pub(super) fn unequal_totals(puzzle: &Puzzle) -> Option<[u32; 2]> {
    unequal_region(puzzle).map(|(_, totals)| totals)
}

/// The same, with its runs.
pub(super) fn unequal_region(puzzle: &Puzzle) -> Option<(Vec<RunId>, [u32; 2])> {
    puzzle.regions().find_map(|region| {
        let mut totals = [0, 0];
        for run in region.iter().map(|&run| puzzle.run(run)) {
            totals[run.direction as usize] += u32::from(run.sum?);
        }
        (totals[0] != totals[1]).then_some((region, totals))
    })
}
