//! Trying every look in one part of the grid, to find those that would place a digit.

use std::ops::Range;

use super::look::Look;
use crate::puzzle::{CellId, RunId};
use crate::solve::expert::FEWEST_RUNS;
use crate::solve::finders::{Finder, StalledGrid, Supposition};
use crate::solve::propagator::Propagator;
use crate::solve::queue::Queue;
use crate::solve::{Level, Technique};

/// Expert looks are tried, smallest first, until there are this many digits to choose from.
const ENOUGH_DIGITS: usize = 12;

/// Up to `most` runs that empty cells join to `cell`, the nearest first.
pub fn runs_near(board: &Propagator, cell: CellId, most: usize) -> Vec<RunId> {
    let (puzzle, mut next) = (board.puzzle(), 0);
    let mut runs = puzzle.runs_through(cell).to_vec();
    while let Some(&run) = runs.get(next).filter(|_| runs.len() < most) {
        next += 1;
        for &cell in board.remainder(run).cells() {
            let crossing = puzzle.crossing(run, cell);
            runs.extend((!runs.contains(&crossing)).then_some(crossing));
        }
    }
    runs
}

/// All that some runs show, with techniques no harder than it takes to reach a digit.
pub struct Survey {
    /// The looks that only remove candidates, in order, each with its part of `cells`.
    pub looks: Vec<(Look, Range<usize>)>,
    /// The cells that those looks cut.
    pub cells: Vec<CellId>,
    /// The looks that would place a digit, each with the number of `looks` before it. They are
    /// not taken, so nothing rests on them.
    pub finishes: Vec<(Look, usize)>,
    /// The runs that wait for a medium look, and for a hard one.
    waiting: [Queue; 2],
    hardest: Technique,
}

impl Survey {
    /// Leaves the board as it was. The `sure` looks are tried if no others lead on.
    pub fn of(board: &mut Propagator, runs: &[RunId], hardest: Technique, sure: &[Look]) -> Self {
        let mut queue = Queue::new(board.puzzle().runs().len());
        queue.admit_only(runs);
        runs.iter().for_each(|&run| queue.push(run));
        let mut survey = Self {
            looks: Vec::new(),
            cells: Vec::new(),
            finishes: Vec::new(),
            waiting: [queue.clone(), queue],
            hardest,
        };
        let start = board.moment();
        survey.look_in_runs(board, Level::Medium);
        if survey.finishes.is_empty() {
            survey.look_in_runs(board, Level::Hard);
        }
        let expert = Level::Expert.techniques().iter().filter(|&&it| it <= hardest);
        while survey.finishes.is_empty() && hardest.level() == Level::Expert {
            let leads_on = expert.clone().any(|&technique| {
                let looks = across_runs(board, runs, technique);
                survey.take_all(board, looks)
            });
            let is_near = |look: &&Look| look.runs.iter().any(|run| runs.contains(run));
            if !leads_on && !survey.take_all(board, sure.iter().filter(is_near).cloned()) {
                break;
            }
        }
        board.undo_to(start);
        survey
    }

    /// Takes looks of up to `level` until none is left. In each run it takes the strongest.
    fn look_in_runs(&mut self, board: &mut Propagator, level: Level) {
        let hardest = self.hardest;
        loop {
            let [medium, hard] = &mut self.waiting;
            let next = medium.pop().map(|run| (run, Level::Medium));
            let hard = || (level == Level::Hard).then(|| Some((hard.pop()?, level)))?;
            let Some((run, level)) = next.or_else(hard) else { return };
            let left = board.remainder(run);
            board.spent += 1;
            let is_done = left.open.len() < level.fewest_open_cells()
                || self.finishes.iter().any(|(look, _)| look.runs == [run])
                || left.narrowed(level).is_none_or(|kept| kept == left.open);
            if !is_done {
                let mut allowed = level.techniques().iter().rev().filter(|&&it| it <= hardest);
                allowed.any(|&technique| self.take(board, Look::in_run(technique, run)));
            }
        }
    }

    /// Takes expert looks, each with all that follows from it. It says whether any made a cut.
    fn take_all(&mut self, board: &mut Propagator, looks: impl IntoIterator<Item = Look>) -> bool {
        let mut has_cut = false;
        for look in looks {
            if self.finishes.len() < ENOUGH_DIGITS && self.take(board, look) {
                has_cut = true;
                self.look_in_runs(board, Level::Hard);
            }
        }
        has_cut
    }

    /// Says whether the look makes a cut.
    fn take(&mut self, board: &mut Propagator, look: Look) -> bool {
        let start = board.moment();
        let Some(is_finish) = look.take(board) else { return false };
        if is_finish {
            board.undo_to(start);
            self.finishes.push((look, self.looks.len()));
            return true;
        }
        let first = self.cells.len();
        self.cells.extend(board.changed_since(start));
        for run in self.cells[first..].iter().flat_map(|&cell| board.puzzle().runs_through(cell)) {
            self.waiting.iter_mut().for_each(|queue| queue.push(run));
        }
        self.looks.push((look, first..self.cells.len()));
        true
    }
}

/// Every look of an expert technique that lies within `runs`, the smallest first.
fn across_runs(board: &mut Propagator, runs: &[RunId], technique: Technique) -> Vec<Look> {
    let (puzzle, marks, mut spent) = (board.puzzle(), board.marks(), 0);
    let (supposition, read) = (&mut Supposition::new(puzzle, marks), &mut Vec::new());
    let grid = &mut StalledGrid { puzzle, marks, supposition, read, spent: &mut spent };
    let mut found = Vec::new();
    for &run in runs {
        grid.read.clear();
        match technique.finder() {
            Finder::FromRun(find) => found.extend(find(grid, run)),
            Finder::FromCell(find) => {
                // Each cell is tried once, with its Across run.
                let cells = puzzle.run(run).cells().iter().copied();
                let cells = cells.filter(|&cell| puzzle.runs_through(cell)[0] == run);
                found.extend(cells.filter_map(|cell| find(grid, cell)));
            }
            Finder::InRun(_) => {}
        }
    }
    board.spent += spent;
    found.retain(|it| it.runs.len() >= FEWEST_RUNS && it.runs.iter().all(|run| runs.contains(run)));
    found.sort_by_key(|it| it.runs.len());
    found.into_iter().map(|it| Look::across_runs(technique, it.runs, &it.evidence)).collect()
}
