//! Candidates on a puzzle, narrowed by the run rules until nothing moves.

use super::Level;
use super::queue::Queue;
use super::rules::Remainder;
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};

/// A puzzle's candidates, with a trail for going back.
#[derive(Clone)]
pub struct Propagator<'a> {
    puzzle: &'a Puzzle,
    marks: Vec<DigitSet>,
    trail: Vec<(CellId, DigitSet)>,
    /// Run support costs several times the other rules, so it waits until they are done.
    cheap: Queue,
    costly: Queue,
    /// How many times a rule has looked at a run.
    pub spent: u64,
}

impl<'a> Propagator<'a> {
    /// The given digits, and every run waiting.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::from_marks(puzzle, puzzle.starting_marks())
    }

    /// These candidates, and every run waiting.
    pub fn from_marks(puzzle: &'a Puzzle, marks: Vec<DigitSet>) -> Self {
        Self {
            puzzle,
            marks,
            trail: Vec::with_capacity(4 * puzzle.cell_count()),
            cheap: Queue::full(puzzle.runs().len()),
            costly: Queue::new(puzzle.runs().len()),
            spent: 0,
        }
    }

    /// The same, reasoning with `runs` alone.
    pub fn among(puzzle: &'a Puzzle, runs: &[RunId]) -> Self {
        let mut board = Self::new(puzzle);
        board.cheap.clear();
        board.cheap.admit_only(runs);
        board.wake_all();
        board
    }

    /// Queues every run again, which is needed before a stronger level's rule is applied.
    pub fn wake_all(&mut self) {
        self.puzzle.run_ids().for_each(|run| self.cheap.push(run));
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    pub fn remainder(&self, run: RunId) -> Remainder {
        Remainder::of(self.puzzle, &self.marks, run)
    }

    pub fn marks(&self) -> &[DigitSet] {
        &self.marks
    }

    /// Cuts a cell down to `digits` and wakes its runs.
    pub fn keep(&mut self, cell: CellId, digits: DigitSet) {
        let before = self.marks[cell.index()];
        if !before.is_within(digits) {
            self.trail.push((cell, before));
            self.marks[cell.index()] = before & digits;
            self.puzzle.runs_through(cell).into_iter().for_each(|run| self.cheap.push(run));
        }
    }

    /// A moment that [`undo_to`](Self::undo_to) can return to.
    pub fn moment(&self) -> usize {
        self.trail.len()
    }

    /// The cells that have lost candidates since `moment`, some perhaps twice.
    pub fn changed_since(&self, moment: usize) -> impl Iterator<Item = CellId> {
        self.trail[moment..].iter().map(|&(cell, _)| cell)
    }

    /// How many cells have been settled since `moment`.
    pub fn settled_since(&self, moment: usize) -> usize {
        let is_settled = |cell: &CellId| !self.marks[cell.index()].is_open();
        let mut cells: Vec<_> = self.changed_since(moment).filter(is_settled).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.len()
    }

    /// Runs `trial`, and then undoes its cuts.
    pub fn trying<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let moment = self.moment();
        let outcome = trial(self);
        self.undo_to(moment);
        outcome
    }

    pub fn undo_to(&mut self, moment: usize) {
        for (cell, digits) in self.trail.drain(moment..).rev() {
            self.marks[cell.index()] = digits;
        }
        self.cheap.clear();
        self.costly.clear();
    }

    /// Applies the run rules of `level` until none moves. An error is a run that cannot be filled.
    pub fn settle(&mut self, level: Level) -> Result<(), RunId> {
        loop {
            if let Some(run) = self.cheap.pop() {
                let open = self.narrow(run, level.min(Level::Medium))?;
                if open >= Level::Hard.fewest_open_cells() && level >= Level::Hard {
                    self.costly.push(run);
                }
            } else if let Some(run) = self.costly.pop() {
                self.narrow(run, level)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Returns how many cells were open.
    fn narrow(&mut self, run: RunId, level: Level) -> Result<usize, RunId> {
        self.spent += 1;
        let left = Remainder::of(self.puzzle, &self.marks, run);
        self.apply(&left, level).ok_or(run)?;
        Ok(left.open.len())
    }

    /// Applies the rule of `level` to one run; `None` if it cannot be filled.
    pub fn apply(&mut self, left: &Remainder, level: Level) -> Option<()> {
        let kept = left.narrowed(level)?;
        left.cells().iter().zip(kept.iter()).for_each(|(&cell, &digits)| self.keep(cell, digits));
        Some(())
    }

    /// Applies the rule of `level` once to every run, all from the same candidates.
    pub fn narrow_all_at_once(&mut self, level: Level) -> Result<(), RunId> {
        let (puzzle, stuck) = (self.puzzle, self.marks.clone());
        puzzle
            .run_ids()
            .try_for_each(|run| self.apply(&Remainder::of(puzzle, &stuck, run), level).ok_or(run))
    }
}
