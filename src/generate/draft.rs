//! A layout filled with valid digits, and the small changes that keep them valid.

use super::layout::Layout;
use super::random::Random;
use super::sums::SUMS;
use crate::Result;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, DigitSet, Position, Puzzle, RunId, Size, Square};

#[derive(Clone, Copy)]
pub struct Cell {
    /// Across, then Down.
    pub runs: [RunId; 2],
    pub digit: DigitSet,
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    cells: [CellId; LONGEST_RUN],
    crossings: [RunId; LONGEST_RUN],
    len: u8,
    pub is_down: bool,
    /// Where its clue comes among the squares.
    clue: u16,
    pub digits: DigitSet,
}

impl Run {
    #[inline(always)]
    pub fn cells(&self) -> &[CellId] {
        &self.cells[..usize::from(self.len)]
    }

    /// The other run through each of its cells.
    #[inline(always)]
    pub fn crossings(&self) -> &[RunId] {
        &self.crossings[..usize::from(self.len)]
    }
}

/// A new digit for one cell, or a swap of two in a run. Either way just two sums change.
#[derive(Clone, Copy, Default)]
pub struct Change {
    cells: [CellId; 2],
    pub runs: [RunId; 2],
    /// The digit that goes and the digit that comes.
    pub toggle: DigitSet,
}

pub struct Draft {
    size: Size,
    pub cells: Vec<Cell>,
    pub runs: Vec<Run>,
}

impl Draft {
    pub fn new(layout: &Layout, random: &mut Random) -> Self {
        let size = layout.size();
        let room = size.squares();
        let mut draft =
            Self { size, cells: Vec::with_capacity(room), runs: Vec::with_capacity(room / 2) };
        let (mut across, mut down) = (RunId::default(), vec![RunId::default(); size.cols]);
        // A shuffled Latin square repeats no digit within nine cells either way.
        let mut unused = DigitSet::ALL;
        let digits = [(); 9].map(|()| {
            let digit = random.digit(unused);
            unused ^= digit;
            digit
        });
        for at in size.positions().filter(|&at| layout.is_white(at)) {
            let starts = [
                (Position::new(at.row, at.col - 1), &mut across),
                (Position::new(at.row - 1, at.col), &mut down[at.col]),
            ];
            for (before, current) in
                starts.into_iter().filter(|(before, _)| !layout.is_white(*before))
            {
                *current = RunId::new(draft.runs.len());
                let (is_down, clue) = (before.col == at.col, size.index(before) as u16);
                draft.runs.push(Run { is_down, clue, ..Run::default() });
            }
            let cell =
                Cell { runs: [across, down[at.col]], digit: digits[(2 * at.row + at.col) % 9] };
            for (own, other) in [(0, 1), (1, 0)] {
                let run = &mut draft.runs[cell.runs[own].index()];
                run.cells[usize::from(run.len)] = CellId::new(draft.cells.len());
                run.crossings[usize::from(run.len)] = cell.runs[other];
                run.digits |= cell.digit;
                run.len += 1;
            }
            draft.cells.push(cell);
        }
        draft
    }

    #[inline(always)]
    pub fn run(&self, run: RunId) -> &Run {
        &self.runs[run.index()]
    }

    #[inline(always)]
    pub fn cell(&self, cell: CellId) -> Cell {
        self.cells[cell.index()]
    }

    /// Any cell of either run through `cell`.
    #[inline(always)]
    pub fn neighbour(&self, cell: CellId, random: &mut Random) -> CellId {
        let run = random.pick(&self.cell(cell).runs);
        random.pick(self.run(run).cells())
    }

    /// A random change at `cell`, unless the one drawn would repeat a digit.
    #[inline(always)]
    pub fn propose(&self, cell: CellId, random: &mut Random) -> Option<Change> {
        let Cell { runs, digit } = self.cell(cell);
        let free = !(self.run(runs[0]).digits | self.run(runs[1]).digits);
        if !free.is_empty() && !random.one_in(4) {
            return Some(Change { cells: [cell; 2], runs, toggle: digit | random.digit(free) });
        }
        let way = random.below(2);
        let other = random.pick(self.run(runs[way]).cells());
        let runs = [runs[1 - way], self.cell(other).runs[1 - way]];
        let other_digit = self.cell(other).digit;
        let repeats =
            self.run(runs[0]).digits.meets(other_digit) | self.run(runs[1]).digits.meets(digit);
        (!repeats).then_some(Change { cells: [cell, other], runs, toggle: digit | other_digit })
    }

    #[inline(always)]
    pub fn apply(&mut self, change: Change) {
        let digits = change.cells.map(|cell| self.cell(cell).digit ^ change.toggle);
        for ((cell, run), digit) in change.cells.into_iter().zip(change.runs).zip(digits) {
            self.cells[cell.index()].digit = digit;
            self.runs[run.index()].digits ^= change.toggle;
        }
    }

    /// How many fewer runs would have a single set after `change`.
    #[inline(always)]
    pub fn one_sets_lost(&self, change: Change) -> i32 {
        let has_one = |digits: DigitSet| i32::from(SUMS[digits.index()].count == 1);
        let digits = change.runs.map(|run| self.run(run).digits);
        digits.into_iter().map(|digits| has_one(digits) - has_one(digits ^ change.toggle)).sum()
    }

    /// The puzzle that has these sums.
    pub fn puzzle(&self) -> Result<Puzzle> {
        let mut squares = vec![Square::BLANK; self.size.squares()];
        for run in &self.runs {
            let clue = usize::from(run.clue);
            if let Square::Block { down, across } = &mut squares[clue] {
                *(if run.is_down { down } else { across }) = Some(run.digits.sum());
            }
            if !run.is_down {
                squares[clue + 1..=clue + run.cells().len()].fill(Square::White);
            }
        }
        Puzzle::new(self.size, squares)
    }
}
