//! Which digit the solution counter tries next, and whether a guess has led to a dead end.

use super::Level;
use super::balance::Balance;
use super::propagator::Propagator;
use super::rules::Marks;
use crate::puzzle::{CellId, DigitSet, Puzzle};

/// For each number of candidates, 2520 divided by that number, which is always whole. It is 0 for a
/// settled cell.
const SHARE: [u64; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];
/// Weighing this many cells takes about as long as narrowing one run.
const CELLS_TO_AN_OPERATION: u64 = 16;

pub struct Guesser<'a> {
    puzzle: &'a Puzzle,
    /// The cells that the rules alone left open.
    cells: Vec<CellId>,
    /// For each run, 1 plus the number of dead ends that were found in it.
    weights: Vec<u64>,
    /// Each cell's digit when the search last started afresh, so that solved parts come back at once.
    last: Vec<DigitSet>,
    balance: Balance<'a>,
    /// The moment of the board that `balance` has caught up with.
    balanced: usize,
}

impl<'a> Guesser<'a> {
    pub fn new(puzzle: &'a Puzzle, board: &Propagator) -> Self {
        let marks = board.marks();
        Self {
            puzzle,
            cells: puzzle.cells().filter(|cell| marks[cell.index()].is_open()).collect(),
            weights: vec![1; puzzle.runs().len()],
            last: vec![DigitSet::EMPTY; marks.len()],
            balance: Balance::new(puzzle, marks),
            balanced: board.moment(),
        }
    }

    /// Follows up the last guess; `false` at a dead end.
    pub fn settle(&mut self, board: &mut Propagator) -> bool {
        let mut spent = 0;
        let outcome = board.settle(Level::Hard).and_then(|()| {
            for cell in board.changed_since(self.balanced) {
                self.balance.confine(cell, board.marks()[cell.index()]);
            }
            self.balanced = board.moment();
            self.balance.restore(board.marks(), &mut spent)
        });
        board.spent += spent;
        outcome.map_err(|run| self.weights[run.index()] += 1).is_ok()
    }

    /// Takes the board back to a moment at which it had settled.
    pub fn undo_to(&mut self, board: &mut Propagator, moment: usize) {
        board.undo_to(moment);
        self.balanced = moment;
    }

    pub fn remember(&mut self, marks: &[DigitSet]) {
        for (last, marks) in self.last.iter_mut().zip(marks) {
            *last = marks.settled().choose(*marks, *last);
        }
    }

    /// Chooses an open cell and a digit to try in it; `None` if no cell is open. It prefers cells
    /// with few candidates, in runs that have often failed.
    pub fn guess(&self, board: &mut Propagator) -> Option<(CellId, DigitSet)> {
        board.spent += self.cells.len() as u64 / CELLS_TO_AN_OPERATION;
        let marks = board.marks();
        let urgency = |cell: &CellId| {
            let [across, down] = self.puzzle.runs_through(*cell).map(|r| self.weights[r.index()]);
            (across + down) * SHARE[marks[cell.index()].len()]
        };
        let cell = self.cells.iter().copied().max_by_key(urgency)?;
        let digits = Some(marks[cell.index()]).filter(|marks| marks.is_open())?;
        // The digit that upsets the balance least keeps the most ways open.
        let digits = digits.preferring(self.last[cell.index()]).iter();
        let digit = digits.min_by_key(|digit| digit.get().abs_diff(self.balance.value(cell)))?;
        Some((cell, digit.into()))
    }
}
