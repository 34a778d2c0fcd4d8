//! The path that readers are told: for each digit in turn, the way to it with the least to check.
//!
//! The [`Ladder`] takes every step on offer, needed or not, which is right for a grade. Here a digit
//! that the easy rule gives is one step (`notes`). When there is none, the ladder runs ahead to say
//! where the next digit lies and what level it takes. Around that cell, `survey` tries all that the
//! level allows, and `way` keeps only the steps that one digit rests on.

mod chain;
mod look;
mod notes;
mod survey;
mod way;

use std::cmp::Reverse;
use std::collections::VecDeque;

use look::Look;
pub(crate) use look::MOST_FILLINGS;
use notes::Notes;
use survey::Survey;

use super::budget::out_of_budget;
use super::{DEFAULT_BUDGET, Ladder, Level, Progress, Step, Technique, grade_up_to};
use crate::Result;
use crate::puzzle::{CellId, DigitSet, Puzzle};

/// How many runs around the next digit are searched first: about all that are open in a 12x12
/// grid. The limit keeps the cost of a digit the same on a grid of any size.
const NEARBY_RUNS: usize = 48;

/// A solution as it is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The steps, in order. A digit that one places leaves the other cells of its runs at once, with
    /// no cut of its own.
    pub steps: Vec<Step>,
    /// If the techniques do not finish the grid, the cell to guess in when they give out.
    pub guess: Option<CellId>,
    /// The steps that the first and the second printed hint point to, which may be one step.
    ///
    /// Above easy, they are the first step of the puzzle's level and the step that places the next
    /// digit. At easy they are the first digit, and the one that takes longest to find. A puzzle
    /// that is beyond the techniques has none.
    pub hinted: Option<[usize; 2]>,
}

/// The whole path of a puzzle. It fails only when [`DEFAULT_BUDGET`] runs out.
pub fn path(puzzle: &Puzzle) -> Result<Path> {
    path_to_hints(puzzle, None)
}

/// The path of a puzzle of this `level`, for at least as far as its hints point.
pub fn path_to_hints(puzzle: &Puzzle, level: Option<Level>) -> Result<Path> {
    let mut finder = Pathfinder::new(puzzle, puzzle.starting_marks(), DEFAULT_BUDGET);
    let (mut steps, mut waits) = (Vec::new(), Vec::new());
    let (mut top, mut hinted) = (Level::Easy, None);
    while top == Level::Easy || Some(top) != level {
        waits.push(finder.notes.wait());
        let Some(way) = finder.next_digit()? else { break };
        for (step, index) in way.iter().zip(steps.len()..) {
            if step.technique.level() > top {
                (top, hinted) =
                    (step.technique.level(), Some([index, steps.len() + way.len() - 1]));
            }
        }
        steps.extend(way);
    }
    // At easy each digit is one step, so the waits line up with the steps.
    let longest_wait = || (1..steps.len()).min_by_key(|&index| Reverse(waits[index])).unwrap_or(0);
    let has_hints = finder.notes.is_full() || top > Level::Easy && Some(top) == level;
    let hinted = has_hints.then(|| hinted.unwrap_or_else(|| [0, longest_wait()]));
    Ok(Path { steps, guess: finder.cell_to_guess().filter(|_| !has_hints), hinted })
}

/// Finds a puzzle's path, one digit at a time.
pub struct Pathfinder<'a> {
    puzzle: &'a Puzzle,
    notes: Notes<'a>,
    /// Made when the easy moves first give out.
    ladder: Option<Ladder<'a>>,
    /// The cells that the ladder has settled, in order, from the first that may still be empty.
    settled: VecDeque<CellId>,
    /// The ladder's expert steps, which are sure to lead on.
    sure: Vec<Look>,
    /// The hardest technique allowed so far: it rises with the ladder's level.
    hardest: Technique,
    budget: u64,
}

impl<'a> Pathfinder<'a> {
    /// Starts from `marks`: for each cell, its digit, the candidates pencilled in, or all nine.
    /// They must allow the puzzle's solution.
    ///
    /// # Panics
    /// If there is not one set for each white cell.
    pub fn new(puzzle: &'a Puzzle, marks: Vec<DigitSet>, budget: u64) -> Self {
        assert_eq!(marks.len(), puzzle.cell_count());
        Self {
            puzzle,
            notes: Notes::new(puzzle, marks),
            ladder: None,
            settled: VecDeque::new(),
            sure: Vec::new(),
            hardest: Level::Easy.hardest(),
            budget,
        }
    }

    /// The steps to the next digit. The last one places it, and perhaps others in the same run.
    /// There are none if the grid is full or no technique leads to a digit. It fails only when the
    /// budget runs out.
    pub fn next_digit(&mut self) -> Result<Option<Vec<Step>>> {
        if let Some(step) = self.notes.easiest_digit() {
            return Ok(Some(vec![step]));
        }
        let Some(target) = self.next_settled()? else { return Ok(None) };
        let mut reach = NEARBY_RUNS;
        loop {
            let board = &mut self.notes.implied;
            let runs = survey::runs_near(board, target, reach);
            let survey = Survey::of(board, &runs, self.hardest, &self.sure);
            let looks = way::shortest(board, &survey, self.hardest);
            if board.spent > self.budget {
                return Err(out_of_budget(self.budget));
            }
            match looks {
                Some(looks) => return Ok(Some(self.notes.follow(looks))),
                None if runs.len() < reach => return Ok(None),
                None => reach *= 2,
            }
        }
    }

    /// Once no technique leads to a digit, the empty cell for which they leave the fewest candidates.
    pub fn cell_to_guess(&self) -> Option<CellId> {
        let marks = self.ladder.as_ref()?.marks();
        let empty = self.puzzle.cells().filter(|&cell| self.notes.is_empty(cell));
        empty.min_by_key(|cell| marks[cell.index()].len())
    }

    /// The first cell that the ladder settles and the path has not.
    fn next_settled(&mut self) -> Result<Option<CellId>> {
        let Self { puzzle, notes, ladder, settled, sure, hardest, budget } = self;
        if notes.is_full() {
            return Ok(None);
        }
        let start = || Ladder::from_marks(puzzle, notes.implied.marks().to_vec(), *budget);
        let ladder = ladder.get_or_insert_with(start);
        loop {
            while let Some(&cell) = settled.front() {
                if notes.is_empty(cell) {
                    return Ok(Some(cell));
                }
                settled.pop_front();
            }
            let Progress::Step(step) = ladder.advance()? else { return Ok(None) };
            settled.extend(step.placements().map(|(cell, _)| cell));
            if step.technique > *hardest {
                let top = step.technique.level().hardest();
                *hardest = grade_up_to(puzzle, top)?.hardest.unwrap_or(top).max(step.technique);
            }
            if step.technique.level() == Level::Expert {
                sure.push(Look::across_runs(step.technique, step.runs, &step.evidence));
            }
        }
    }
}
