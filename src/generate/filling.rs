//! A pattern filled with valid digits, and the small changes that keep them valid.

use super::Spec;
use super::pattern::Pattern;
use super::random::Random;
use super::sums::SUMS;
use crate::Result;
use crate::puzzle::combinations::{LARGEST_SUM, LONGEST_RUN};
use crate::puzzle::{CellId, DigitSet, Position, Puzzle, RunId, Size, Square};

#[derive(Clone, Copy)]
pub struct FilledCell {
    /// Across, then Down.
    pub runs: [RunId; 2],
    pub digit: DigitSet,
    /// Whether the puzzle prints it.
    pub is_given: bool,
    /// Whether the author chose its digit, which then never changes and is not printed.
    pub is_fixed: bool,
}

#[derive(Clone, Copy, Default)]
pub struct FilledRun {
    cells: [CellId; LONGEST_RUN],
    crossings: [RunId; LONGEST_RUN],
    len: u8,
    pub is_down: bool,
    /// Where its clue comes among the squares.
    clue: u16,
    pub digits: DigitSet,
}

impl FilledRun {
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
    pub cells: [CellId; 2],
    pub runs: [RunId; 2],
    /// The digit that goes and the digit that comes.
    pub toggle: DigitSet,
}

#[derive(Clone)]
pub struct Filling {
    size: Size,
    pub max_sum: u8,
    pub cells: Vec<FilledCell>,
    pub runs: Vec<FilledRun>,
}

impl Filling {
    /// `None` if the pattern leaves no room for the digits that are fixed or given.
    pub fn new(pattern: &Pattern, spec: &Spec, random: &mut Random) -> Option<Self> {
        let size = pattern.size();
        let room = size.squares();
        let mut filling = Self {
            size,
            max_sum: spec.max_sum,
            cells: Vec::with_capacity(room),
            runs: Vec::with_capacity(room / 2),
        };
        let (mut across, mut down) = (RunId::default(), vec![RunId::default(); size.cols]);
        // Start from a shuffled Latin square, which repeats no digit in a run. If `max_sum` is set,
        // it uses only as many digits as the longest run has cells, so that no run can exceed that
        // sum.
        let order = if spec.max_sum < LARGEST_SUM { spec.longest_run() } else { LONGEST_RUN };
        let mut unused = DigitSet::between(1, order as i32);
        let mut digits = [DigitSet::EMPTY; LONGEST_RUN];
        for digit in &mut digits[..order] {
            *digit = random.digit(unused);
            unused ^= *digit;
        }
        for at in size.positions().filter(|&at| pattern.is_white(at)) {
            let starts = [
                (Position::new(at.row, at.col - 1), &mut across),
                (Position::new(at.row - 1, at.col), &mut down[at.col]),
            ];
            for (before, current) in
                starts.into_iter().filter(|(before, _)| !pattern.is_white(*before))
            {
                *current = RunId::new(filling.runs.len());
                let (is_down, clue) = (before.col == at.col, size.index(before) as u16);
                filling.runs.push(FilledRun { is_down, clue, ..FilledRun::default() });
            }
            let cell = FilledCell {
                runs: [across, down[at.col]],
                digit: digits[((1 + order % 2) * at.row + at.col) % order],
                is_given: false,
                is_fixed: false,
            };
            for run in cell.runs {
                let run = &mut filling.runs[run.index()];
                run.cells[usize::from(run.len)] = CellId::new(filling.cells.len());
                run.digits |= cell.digit;
                run.len += 1;
            }
            filling.cells.push(cell);
        }
        filling.sort_runs();
        let fixed = spec.fixed_digits().into_iter();
        filling
            .fix(&Vec::from_iter(fixed.map(|(at, it)| (pattern.cell_at(at), it.into()))), random)?;
        filling.choose_givens(spec.givens, random)?;
        Some(filling)
    }

    /// Renumbers the runs: Across before Down, and in each direction the shortest first.
    fn sort_runs(&mut self) {
        self.runs.sort_by_key(|run| (run.is_down, run.len));
        for (index, run) in self.runs.iter().enumerate() {
            for cell in run.cells() {
                self.cells[cell.index()].runs[usize::from(run.is_down)] = RunId::new(index);
            }
        }
        for run in &mut self.runs {
            for (crossing, cell) in run.crossings.iter_mut().zip(run.cells) {
                *crossing = self.cells[cell.index()].runs[usize::from(!run.is_down)];
            }
        }
    }

    /// Spreads the givens over as many runs as it can.
    fn choose_givens(&mut self, count: usize, random: &mut Random) -> Option<()> {
        let mut in_run = vec![0; self.runs.len()];
        for _ in 0..count {
            let crowding =
                |run: RunId| in_run[run.index()] * 64 / (self.run(run).cells().len() - 1);
            let open = (0..self.cells.len())
                .filter(|&it| !self.cells[it].is_given && !self.cells[it].is_fixed);
            let cell = open.min_by_key(|&cell| {
                let [across, down] = self.cells[cell].runs.map(crowding);
                (across + down, random.below(1 << 16))
            });
            let cell = &mut self.cells[cell?];
            cell.is_given = true;
            cell.runs.iter().for_each(|run| in_run[run.index()] += 1);
        }
        Some(())
    }

    #[inline(always)]
    pub fn run(&self, run: RunId) -> &FilledRun {
        &self.runs[run.index()]
    }

    #[inline(always)]
    pub fn cell(&self, cell: CellId) -> FilledCell {
        self.cells[cell.index()]
    }

    /// Any cell of either run through `cell`.
    #[inline(always)]
    pub fn neighbour(&self, cell: CellId, random: &mut Random) -> CellId {
        let run = random.pick(&self.cell(cell).runs);
        random.pick(self.run(run).cells())
    }

    /// The digits that `cell` could take instead of its own.
    #[inline(always)]
    pub fn free_digits(&self, cell: CellId) -> DigitSet {
        let FilledCell { runs, digit, is_fixed, .. } = self.cell(cell);
        if is_fixed {
            return DigitSet::EMPTY;
        }
        let [across, down] = runs.map(|run| self.run(run).digits);
        if self.max_sum == LARGEST_SUM {
            return !(across | down);
        }
        let room = self.max_sum - across.sum().max(down.sum());
        DigitSet::between(1, (digit.sum() + room).into()) - (across | down)
    }

    /// The change that puts `new` in `cell`.
    #[inline(always)]
    pub fn replacement(&self, cell: CellId, new: DigitSet) -> Change {
        let FilledCell { runs, digit, .. } = self.cell(cell);
        Change { cells: [cell; 2], runs, toggle: digit ^ new }
    }

    /// Draws another cell from one of `cell`'s runs, to swap digits with. `None` if the swap would
    /// break a rule.
    #[inline(always)]
    pub fn propose_swap(&self, cell: CellId, random: &mut Random) -> Option<Change> {
        let FilledCell { runs, digit, .. } = self.cell(cell);
        let way = random.below(2);
        let other = random.pick(self.run(runs[way]).cells());
        let runs = [runs[1 - way], self.cell(other).runs[1 - way]];
        let toggle = digit | self.cell(other).digit;
        let [own, others] = runs.map(|run| self.run(run).digits);
        let repeats = own.meets(self.cell(other).digit) | others.meets(digit);
        let fits = (own ^ toggle).sum().max((others ^ toggle).sum()) <= self.max_sum;
        let is_fixed = self.cell(cell).is_fixed | self.cell(other).is_fixed;
        (!repeats & fits & !is_fixed).then_some(Change { cells: [cell, other], runs, toggle })
    }

    #[inline(always)]
    pub fn apply(&mut self, change: Change) {
        let digits = change.cells.map(|cell| self.cell(cell).digit ^ change.toggle);
        for ((cell, run), digit) in change.cells.into_iter().zip(change.runs).zip(digits) {
            self.cells[cell.index()].digit = digit;
            self.runs[run.index()].digits ^= change.toggle;
        }
    }

    /// How many runs have a single set.
    #[inline(always)]
    pub fn one_sets(&self) -> usize {
        let sums = &*SUMS;
        self.runs.iter().filter(|run| sums[run.digits.index()].count == 1).count()
    }

    /// How many fewer runs would have a single set after `change`.
    #[inline(always)]
    pub fn one_sets_lost(&self, change: Change) -> i32 {
        let has_one = |digits: DigitSet| i32::from(SUMS[digits.index()].count == 1);
        let digits = change.runs.map(|run| self.run(run).digits);
        digits.into_iter().map(|digits| has_one(digits) - has_one(digits ^ change.toggle)).sum()
    }

    /// The puzzle that has these sums and givens.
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
        let cells = self.cells.iter().enumerate().filter(|(_, cell)| cell.is_given);
        let givens =
            cells.filter_map(|(index, cell)| Some((CellId::new(index), cell.digit.single()?)));
        Puzzle::new(self.size, squares)?.with_givens(givens)
    }
}
