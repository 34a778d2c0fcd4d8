//! Proving and grading each puzzle once, however many sections, editions or builds want it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::choices::MOST_PUZZLES;
use super::lock::{Grid, Standing};
use crate::puzzle::{Fingerprint, Puzzle, Solution};
use crate::solve::{
    DEFAULT_BUDGET, Grade, Level, NotUnique, grade, grade_up_to, unique_solution,
    unique_solution_within,
};
use crate::{Error, Reason, Result};

/// The budget for proving a locked puzzle again. It is larger than usual, because the release that
/// locked the puzzle may have needed fewer operations for it.
const LOCKED_BUDGET: u64 = 8 * DEFAULT_BUDGET;
/// Room for the largest book and a few edits of it.
const MOST_KEPT: usize = 3 * MOST_PUZZLES;

/// The work that builds have done. A program that builds again and again keeps one, so that an
/// edit which changes no puzzle costs no proof and no generating. It never changes a result.
#[derive(Clone, Debug, Default)]
pub struct Cache(Arc<Mutex<Kept>>);

#[derive(Debug, Default)]
struct Kept {
    by_code: HashMap<String, Arc<Proved>>,
    /// The puzzles that were generated, by a hash of all the inputs that determine them.
    by_request: HashMap<u64, Vec<Arc<Proved>>>,
}

/// A puzzle with its one solution.
#[derive(Debug)]
pub(crate) struct Proved {
    pub grid: Grid,
    pub puzzle: Puzzle,
    pub fingerprint: Fingerprint,
    pub solution: Solution,
    pub grade: Grade,
}

impl Proved {
    pub fn standing(&self) -> Standing {
        Standing { effort: self.grade.effort, level: self.grade.level }
    }
}

impl Cache {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, grid: &Grid) -> Option<Arc<Proved>> {
        self.kept().by_code.get(&grid.code).cloned()
    }

    /// Starts afresh once it holds more than a book can use.
    pub(crate) fn trim(&self) {
        let mut kept = self.kept();
        let made: usize = kept.by_request.values().map(Vec::len).sum();
        if kept.by_code.len().max(made) > MOST_KEPT {
            *kept = Kept::default();
        }
    }

    /// Grades and keeps a puzzle whose one solution is known.
    pub(crate) fn add(&self, puzzle: Puzzle, solution: Solution) -> Result<Arc<Proved>> {
        // A ladder that runs out of budget has not finished it: it is beyond the levels.
        let grade = grade(&puzzle).or_else(|_| grade_up_to(&puzzle, Level::Hard.hardest()))?;
        let (grid, fingerprint) = (Grid::of(&puzzle), Fingerprint::of(&puzzle));
        let proved = Arc::new(Proved { grid, puzzle, fingerprint, solution, grade });
        self.kept().by_code.insert(proved.grid.code.clone(), proved.clone());
        Ok(proved)
    }

    /// Proves a puzzle that is new to the book.
    pub(crate) fn prove(&self, puzzle: &Puzzle) -> Result<Arc<Proved>> {
        let prove = || self.add(puzzle.clone(), unique_solution(puzzle)?);
        self.get(&Grid::of(puzzle)).map_or_else(prove, Ok)
    }

    /// Proves a puzzle of the lock.
    pub(crate) fn prove_locked(&self, grid: &Grid) -> Result<Arc<Proved>> {
        if let Some(proved) = self.get(grid) {
            return Ok(proved);
        }
        let puzzle = grid.puzzle()?;
        let solution = unique_solution_within(&puzzle, LOCKED_BUDGET);
        self.add(puzzle, solution.map_err(|why| unproved(grid, why))?)
    }

    pub(crate) fn made(&self, request: u64) -> Option<Vec<Arc<Proved>>> {
        self.kept().by_request.get(&request).cloned()
    }

    pub(crate) fn keep_made(&self, request: u64, made: Vec<Arc<Proved>>) {
        self.kept().by_request.insert(request, made);
    }
}

fn unproved(grid: &Grid, why: NotUnique) -> Error {
    let NotUnique::OutOfBudget { .. } = why else {
        return grid.damaged(&format!("this puzzle is wrong, as {why}"));
    };
    let error = Error::unmet("this puzzle takes too long to prove, though the lock is sound")
        .help("keep the lock as it is, and build the book with the release that wrote it");
    grid.locate(error.because(Reason::OutOfBudget))
}

/// Maps on all cores. The error is always the first item's that fails, whatever the timing.
pub(crate) fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    // In rounds, so that a file of bad puzzles is refused without working through them all.
    const ROUND: usize = 512;
    let round = |items: &[T]| items.par_iter().map(&work).collect::<Vec<_>>();
    items.chunks(ROUND).flat_map(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_out_of_budget_is_not_damage() {
        let grid = Grid::of(&Puzzle::teaching());
        let slow = unproved(&grid, NotUnique::OutOfBudget { budget: 1 });
        assert!(slow.reason == Some(Reason::OutOfBudget) && !slow.to_string().contains("damaged"));
        let wrong = unproved(&grid, NotUnique::NoSolution { totals_differ_by: None });
        assert_eq!(wrong.reason, Some(Reason::DamagedLock));
    }
}
