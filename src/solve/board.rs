//! Candidates on a puzzle, narrowed by the run rules until nothing moves.

use std::collections::VecDeque;

use super::Level;
use super::rules::{Remainder, RunMarks};
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};

/// What is left of `run` under `marks`.
#[inline]
pub fn remainder(puzzle: &Puzzle, marks: &[DigitSet], run: RunId) -> Remainder {
    let run = puzzle.run(run);
    Remainder::of(run.cells().iter().map(|cell| marks[cell.index()]).collect(), run.sum)
}

/// Runs that wait for a rule, each at most once.
#[derive(Clone)]
pub struct Queue {
    order: VecDeque<RunId>,
    waiting: Vec<bool>,
}

impl Queue {
    pub fn new(puzzle: &Puzzle) -> Self {
        let runs = puzzle.runs().len();
        Self { order: VecDeque::with_capacity(runs), waiting: vec![false; runs] }
    }

    pub fn push(&mut self, run: RunId) {
        if !std::mem::replace(&mut self.waiting[run.index()], true) {
            self.order.push_back(run);
        }
    }

    pub fn pop(&mut self) -> Option<RunId> {
        self.order.pop_front().inspect(|run| self.waiting[run.index()] = false)
    }
}

/// A puzzle's candidates, with a trail for going back.
#[derive(Clone)]
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    marks: Vec<DigitSet>,
    trail: Vec<(CellId, DigitSet)>,
    /// Run support costs several times the other rules, so it waits until they are done.
    cheap: Queue,
    dear: Queue,
    /// How many times a rule has looked at a run.
    pub work: u64,
}

impl<'a> Board<'a> {
    /// Every digit in every cell, and every run waiting.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut cheap = Queue::new(puzzle);
        puzzle.run_ids().for_each(|run| cheap.push(run));
        Self {
            puzzle,
            marks: vec![DigitSet::ALL; puzzle.cell_count()],
            trail: Vec::with_capacity(4 * puzzle.cell_count()),
            cheap,
            dear: Queue::new(puzzle),
            work: 0,
        }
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

    pub fn undo_to(&mut self, moment: usize) {
        for (cell, digits) in self.trail.drain(moment..).rev() {
            self.marks[cell.index()] = digits;
        }
        while self.cheap.pop().or_else(|| self.dear.pop()).is_some() {}
    }

    /// Applies the run rules of `level` until none moves. An error is a run that cannot be filled.
    pub fn settle(&mut self, level: Level) -> Result<(), RunId> {
        loop {
            if let Some(run) = self.cheap.pop() {
                if self.narrow(run, level.min(Level::Medium))? > 2 && level >= Level::Hard {
                    self.dear.push(run);
                }
            } else if let Some(run) = self.dear.pop() {
                self.narrow(run, level)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Returns how many cells were open.
    fn narrow(&mut self, run: RunId, level: Level) -> Result<usize, RunId> {
        self.work += 1;
        let left = remainder(self.puzzle, &self.marks, run);
        let kept: RunMarks = left.narrowed(level);
        let cells = self.puzzle.run(run).cells();
        if left.is_broken(cells.len()) || kept.count() < left.count {
            return Err(run);
        }
        for slot in left.open.without(kept).slots() {
            self.keep(cells[slot.index()], kept.get(slot));
        }
        Ok(left.count)
    }
}
