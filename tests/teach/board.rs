//! A reader's grid, and what plain trial shows about one of its runs. It uses none of the solver.

use kakuro::puzzle::{CellId, Digit, DigitSet, Puzzle, RunId};

#[derive(Clone, Debug, PartialEq)]
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub candidates: Vec<DigitSet>,
    pub entries: Vec<Option<Digit>>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let cells = puzzle.cell_count();
        let mut board =
            Self { puzzle, candidates: vec![DigitSet::ALL; cells], entries: vec![None; cells] };
        puzzle.givens().for_each(|(cell, digit)| board.place(cell, digit));
        board
    }

    pub fn marks(&self, cell: CellId) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// A digit that is placed leaves both its runs at once.
    pub fn place(&mut self, cell: CellId, digit: Digit) {
        for run in self.puzzle.runs_through(cell) {
            for other in self.open(run) {
                self.candidates[other.index()] = self.marks(other) - digit.into();
            }
        }
        (self.candidates[cell.index()], self.entries[cell.index()]) = (digit.into(), Some(digit));
    }

    pub fn open(&self, run: RunId) -> Vec<CellId> {
        let cells = self.puzzle.run(run).cells().iter().copied();
        cells.filter(|cell| self.entries[cell.index()].is_none()).collect()
    }

    pub fn placed(&self, run: RunId) -> Vec<Digit> {
        self.puzzle.run(run).cells().iter().filter_map(|it| self.entries[it.index()]).collect()
    }

    /// The digits that are placed in a cell's two runs.
    pub fn placed_around(&self, cell: CellId) -> DigitSet {
        self.puzzle.runs_through(cell).iter().flat_map(|&run| self.placed(run)).collect()
    }

    /// The empty cells that can take one of `digits`.
    pub fn holders(&self, run: RunId, digits: DigitSet) -> Vec<CellId> {
        self.open(run).into_iter().filter(|&cell| self.marks(cell).meets(digits)).collect()
    }

    /// The sets for the run's empty cells, found by trying every one.
    pub fn sets(&self, run: RunId) -> Vec<DigitSet> {
        let placed: DigitSet = self.placed(run).into_iter().collect();
        let (open, sum) = (self.open(run).len(), self.puzzle.run(run).sum);
        let completes = |set: &DigitSet| {
            set.len() == open
                && (*set | placed).len() == self.puzzle.run(run).cells().len()
                && sum.is_none_or(|sum| sum == set.sum() + placed.sum())
        };
        every_set().filter(completes).collect()
    }

    /// Whether these cells can each take a different digit of `set`, and so use it up.
    pub fn fits(&self, cells: &[CellId], set: DigitSet) -> bool {
        let Some((&first, later)) = cells.split_first() else { return set.is_empty() };
        (self.marks(first) & set).iter().any(|digit| self.fits(later, set - digit.into()))
    }

    /// The totals that different candidates of these cells can make, from the least.
    pub fn totals(&self, cells: &[CellId]) -> Vec<i32> {
        let sets = every_set().filter(|set| set.len() == cells.len() && self.fits(cells, *set));
        let mut totals: Vec<_> = sets.map(|set| i32::from(set.sum())).collect();
        totals.sort();
        totals
    }

    /// The candidates of `cell` that some filling of the run uses.
    pub fn usable(&self, run: RunId, cell: CellId) -> DigitSet {
        self.sets(run).into_iter().map(|set| self.usable_in(run, cell, set)).collect()
    }

    /// Those that some filling with this set uses.
    pub fn usable_in(&self, run: RunId, cell: CellId, set: DigitSet) -> DigitSet {
        let others: Vec<_> = self.open(run).into_iter().filter(|&it| it != cell).collect();
        let digits = (self.marks(cell) & set).iter();
        digits.filter(|&digit| self.fits(&others, set - digit.into())).collect()
    }

    /// Every way to fill the run's empty cells, smallest first.
    pub fn fillings(&self, run: RunId) -> Vec<Vec<Digit>> {
        let mut ways = vec![Vec::new()];
        for cell in self.open(run) {
            let usable = self.usable(run, cell);
            let longer = |way: Vec<Digit>| {
                let free = usable - way.iter().copied().collect();
                free.iter().map(move |digit| [&way[..], &[digit]].concat())
            };
            ways = ways.into_iter().flat_map(longer).collect();
        }
        let sets = self.sets(run);
        ways.retain(|way| sets.contains(&way.iter().copied().collect()));
        ways
    }
}

fn every_set() -> impl Iterator<Item = DigitSet> {
    (0..DigitSet::COUNT).map(DigitSet::from_index)
}
