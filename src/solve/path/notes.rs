//! What the reader has written down, and the digits that the easy rule gives from it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::look::Look;
use super::way;
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};
use crate::solve::propagator::Propagator;
use crate::solve::rules::Remainder;
use crate::solve::{Cut, Evidence, RunEvidence, Step, Technique};

/// What a run's sum and placed digits allow.
#[derive(Clone, Copy, Default)]
struct Allowance {
    digits: DigitSet,
    sets: usize,
    is_last_cell: bool,
}

/// Why the easy rule leaves a cell one digit.
struct Reason {
    /// About how many things there are to check.
    cost: usize,
    technique: Technique,
    runs: Vec<RunId>,
}

pub struct Notes<'a> {
    puzzle: &'a Puzzle,
    /// Each cell's digit, its pencil marks, or all nine if it is blank.
    written: Vec<DigitSet>,
    /// The same without the digits placed in each cell's runs: what a reader sees.
    seen: Propagator<'a>,
    /// What would be left if the reader pencilled in the sets of every run.
    pub implied: Propagator<'a>,
    allowances: Vec<Allowance>,
    /// Cells that the easy rule settles: the cheapest first, then the nearest to the latest digit.
    /// A cell may be here twice, or after it is filled.
    ready: BinaryHeap<(Reverse<usize>, Reverse<usize>, Reverse<CellId>)>,
    is_ready: Vec<bool>,
    ready_count: usize,
    empty_count: usize,
}

impl<'a> Notes<'a> {
    pub fn new(puzzle: &'a Puzzle, written: Vec<DigitSet>) -> Self {
        let mut notes = Self {
            puzzle,
            seen: Propagator::from_marks(puzzle, written.clone()),
            implied: Propagator::from_marks(puzzle, written.clone()),
            allowances: vec![Allowance::default(); puzzle.runs().len()],
            ready: BinaryHeap::new(),
            is_ready: vec![false; written.len()],
            ready_count: 0,
            empty_count: written.iter().filter(|marks| marks.is_open()).count(),
            written,
        };
        puzzle.run_ids().for_each(|run| notes.review(run));
        puzzle.cells().for_each(|cell| notes.offer(cell));
        notes
    }

    pub fn is_empty(&self, cell: CellId) -> bool {
        self.written[cell.index()].is_open()
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    /// An estimate of how long the next easy digit takes to find. It grows with how much there is
    /// to check, and with the number of empty cells for each one that can be filled.
    pub fn wait(&mut self) -> usize {
        let cost = self.next_ready().map_or(0, |cell| self.reason(cell).cost);
        cost * cost * self.empty_count / self.ready_count.max(1)
    }

    /// Places the digit that is easiest to see, if the easy rule gives one.
    pub fn easiest_digit(&mut self) -> Option<Step> {
        let cell = self.next_ready()?;
        let Reason { technique, runs, .. } = self.reason(cell);
        let evidence = Evidence::Run(RunEvidence::of(self.puzzle, &self.written, runs[0]));
        let [before, after] = [&self.written, self.implied.marks()].map(|it| it[cell.index()]);
        let step = Step { technique, runs, evidence, cuts: vec![Cut { cell, before, after }] };
        self.write(&step);
        Some(step)
    }

    /// Takes looks that lead to a digit from the `implied` candidates, and pencils in those that
    /// they need.
    pub fn follow(&mut self, looks: Vec<Look>) -> Vec<Step> {
        let looks = way::with_pencil_marks(&mut self.seen, looks);
        let take = |look: &Look| {
            let mut step = look.step(&mut self.seen)?;
            step.cuts.iter_mut().for_each(|cut| cut.before = self.written[cut.cell.index()]);
            self.write(&step);
            Some(step)
        };
        looks.iter().filter_map(take).collect()
    }

    fn write(&mut self, step: &Step) {
        step.apply(&mut self.written);
        for cut in &step.cuts {
            self.seen.keep(cut.cell, cut.after);
            self.implied.keep(cut.cell, cut.after);
            self.offer(cut.cell);
        }
        for (cell, _) in step.placements() {
            self.empty_count -= 1;
            self.ready_count -= usize::from(self.is_ready[cell.index()]);
            let (puzzle, runs) = (self.puzzle, self.puzzle.runs_through(cell));
            runs.into_iter().for_each(|run| self.review(run));
            runs.iter().flat_map(|&run| puzzle.run(run).cells()).for_each(|&it| self.offer(it));
        }
    }

    /// Works out again what a run allows.
    fn review(&mut self, run: RunId) {
        let left = Remainder::of(self.puzzle, &self.written, run);
        let (digits, sets) = left.with_sets(|sets| (sets.iter().copied().collect(), sets.len()));
        let is_last_cell = left.open.len() == 1 && left.rest.is_some();
        self.allowances[run.index()] = Allowance { digits, sets, is_last_cell };
        for &cell in left.cells() {
            self.seen.keep(cell, !left.placed);
            self.implied.keep(cell, digits);
        }
    }

    fn offer(&mut self, cell: CellId) {
        if self.is_empty(cell) && self.implied.marks()[cell.index()].single().is_some() {
            let was_ready = std::mem::replace(&mut self.is_ready[cell.index()], true);
            self.ready_count += usize::from(!was_ready);
            let cost = self.reason(cell).cost;
            self.ready.push((Reverse(cost), Reverse(self.empty_count), Reverse(cell)));
        }
    }

    fn next_ready(&mut self) -> Option<CellId> {
        loop {
            let &(_, _, Reverse(cell)) = self.ready.peek()?;
            // In a puzzle with no solution, a cell can lose its last candidate while it waits.
            if self.is_empty(cell) && !self.implied.marks()[cell.index()].is_empty() {
                return Some(cell);
            }
            self.ready.pop();
        }
    }

    /// The plainest reason for the digit of a cell that is ready. Of two runs, the one whose sets
    /// matter most comes first.
    fn reason(&self, cell: CellId) -> Reason {
        let allowance = |run: RunId| self.allowances[run.index()];
        let mut runs = self.puzzle.runs_through(cell);
        if let Some(&run) = runs.iter().find(|&&run| allowance(run).is_last_cell) {
            return Reason { cost: 1, technique: Technique::LastCandidate, runs: vec![run] };
        }
        let seen = self.seen.marks()[cell.index()];
        let is_pencilled = self.written[cell.index()] != DigitSet::ALL;
        if is_pencilled && !seen.is_open() {
            return Reason { cost: 2, technique: Technique::LastCandidate, runs: runs.into() };
        }
        let needs_other = |run| (seen & allowance(run).digits).is_open();
        runs.sort_by_key(|&run| (needs_other(run), allowance(run).sets));
        let [sets, other_sets] = runs.map(|run| allowance(run).sets);
        if is_pencilled && !needs_other(runs[0]) {
            return Reason { cost: 2 + sets, technique: pencilling(sets), runs: vec![runs[0]] };
        }
        let cost = 2 + sets + if needs_other(runs[0]) { other_sets } else { 1 };
        Reason { cost, technique: Technique::Crossing, runs: runs.into() }
    }
}

/// The name of the easy rule in a run with so many sets.
pub fn pencilling(sets: usize) -> Technique {
    if sets == 1 { Technique::OneSet } else { Technique::RunCombinations }
}
