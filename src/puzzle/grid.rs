//! A checked grid, with its white cells, runs, given digits and outline.

use super::combinations::{self, LONGEST_RUN};
use super::sketch::sketch_squares;
use super::{CellId, Digit, DigitSet, Direction, Position, Run, RunId, Size, Solution, Square};
use crate::{Error, Result};

/// Why squares make no puzzle. The place is kept apart, so that a reader can add its line.
pub(crate) struct Flaw {
    pub at: Option<Position>,
    pub error: Box<Error>,
}

impl Flaw {
    fn at(position: Position, error: Error) -> Self {
        let error = error.at(position).marking(position.row, position.col);
        Self { at: Some(position), error: error.into() }
    }

    fn on_grid(self, grid: impl FnOnce() -> String) -> Self {
        Self { at: self.at, error: self.error.on_grid(grid).into() }
    }
}

impl From<Error> for Flaw {
    fn from(error: Error) -> Self {
        Self { at: None, error: error.into() }
    }
}

/// A grid in which every sum has a run that could make it. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    squares: Vec<Square>,
    positions: Vec<Position>,
    runs: Vec<Run>,
    runs_through: Vec<[RunId; 2]>,
    /// Both in reading order.
    givens: Vec<(CellId, Digit)>,
    outside: Vec<Position>,
    typed_answer: TypedAnswer,
}

/// The digits that a puzzle was read with. Two puzzles are equal however each was typed.
#[derive(Clone, Debug, Default, Eq)]
struct TypedAnswer(Option<Solution>);

impl PartialEq for TypedAnswer {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Puzzle {
    /// Checks `squares`, given in reading order. An error names the cell.
    pub fn new(size: Size, squares: Vec<Square>) -> Result<Self> {
        Self::checked(size, squares).map_err(|flaw| *flaw.error)
    }

    pub(crate) fn checked(size: Size, squares: Vec<Square>) -> std::result::Result<Self, Flaw> {
        size.check(Size::READABLE)?;
        if squares.len() != size.squares() {
            return Err(
                Error::bad_input(format!("{} cells do not fill {size}", squares.len())).into()
            );
        }
        let grid = || sketch_squares(size.cols, &squares);
        let mut ids = Vec::with_capacity(squares.len());
        let mut positions = Vec::with_capacity(squares.len());
        for (position, &square) in size.positions().zip(&squares) {
            ids.push((square == Square::White).then_some(CellId::new(positions.len())));
            if square == Square::White {
                if position.row == 0 || position.col == 0 {
                    let error = Error::bad_input("a white cell has no room for its clue")
                        .help("keep the first row and the first column for clues and blocks")
                        .phrased("edgeCell", &[]);
                    return Err(Flaw::at(position, error).on_grid(grid));
                }
                positions.push(position);
            }
        }
        if positions.is_empty() {
            return Err(Error::bad_input("the grid has no white cell")
                .help("write each as `.`")
                .phrased("noWhiteCell", &[])
                .into());
        }
        let mut runs = Vec::with_capacity(positions.len());
        let mut runs_through = vec![[RunId::default(); 2]; positions.len()];
        for (clue, &square) in size.positions().zip(&squares).filter(|(_, s)| **s != Square::White)
        {
            for direction in Direction::BOTH {
                let (stride, room) = match direction {
                    Direction::Across => (1, size.cols - clue.col),
                    Direction::Down => (size.cols, size.rows - clue.row),
                };
                let sum = square.sum(direction);
                let mut run = Run { clue, direction, sum, len: 0, cells: Default::default() };
                let mut len = 0;
                for cell in (1..room).map_while(|step| ids[size.index(clue) + step * stride]) {
                    run.cells[len % LONGEST_RUN] = cell;
                    runs_through[cell.index()][direction as usize] = RunId::new(runs.len());
                    len += 1;
                }
                check_run(direction, len, sum)
                    .map_err(|error| Flaw::at(clue, error).on_grid(grid))?;
                if len > 0 {
                    runs.push(Run { len: len as u8, ..run });
                }
            }
        }
        Ok(Self {
            size,
            squares,
            positions,
            runs,
            runs_through,
            givens: Vec::new(),
            outside: Vec::new(),
            typed_answer: TypedAnswer::default(),
        })
    }

    /// The same grid with these digits printed in it, and no others.
    ///
    /// It refuses a digit twice in a run, and a grid with nothing left to fill.
    pub fn with_givens(self, givens: impl IntoIterator<Item = (CellId, Digit)>) -> Result<Self> {
        self.checked_givens(givens.into_iter().collect()).map_err(|flaw| *flaw.error)
    }

    pub(crate) fn checked_givens(
        self,
        mut givens: Vec<(CellId, Digit)>,
    ) -> std::result::Result<Self, Flaw> {
        givens.sort_unstable();
        let digits = || givens.iter().copied();
        self.digits_by_run(digits()).map_err(|flaw| flaw.on_grid(|| self.sketch(digits())))?;
        if givens.len() == self.cell_count() {
            let error = Error::bad_input("every digit is given").phrased("allGiven", &[]);
            return Err(error.help("leave some cells to fill").into());
        }
        Ok(Self { givens, ..self })
    }

    /// The puzzle that has this answer. A grid with no sums takes them from it.
    pub(crate) fn answered_by(mut self, answer: &Solution) -> std::result::Result<Self, Flaw> {
        let digits = self.digits_by_run(self.cells().map(|cell| (cell, answer[cell])))?;
        let has_sums = self.runs.iter().any(|run| run.sum.is_some());
        for (id, total) in self.run_ids().zip(digits.into_iter().map(DigitSet::sum)) {
            let (run, way) = (self.run(id), self.run(id).direction);
            if let Some(sum) = run.sum.filter(|&sum| sum != total) {
                let cause = format!("the {way:?} sum is {sum}, but its digits make {total}");
                let error = Error::bad_input(cause).help("correct the sum or a digit").phrased(
                    "wrongTotal",
                    &[("way", &way_name(way)), ("sum", &sum), ("total", &total)],
                );
                return Err(Flaw::at(run.clue, error));
            }
            if !has_sums {
                self.set_sum(id, total);
            }
        }
        Ok(Self { typed_answer: TypedAnswer(Some(answer.clone())), ..self })
    }

    /// The answer that its author typed, if it was read from a grid with every digit filled in.
    pub fn typed_answer(&self) -> Option<&Solution> {
        self.typed_answer.0.as_ref().filter(|answer| self.is_solved_by(answer))
    }

    /// The same grid with another sum for one run, if the run can make it.
    pub(crate) fn with_sum(&self, run: RunId, sum: u8) -> Option<Self> {
        combinations::sets(self.run(run).cells().len(), sum).first()?;
        let mut changed = self.clone();
        changed.set_sum(run, sum);
        Some(changed)
    }

    fn set_sum(&mut self, run: RunId, sum: u8) {
        let run = &mut self.runs[run.index()];
        run.sum = Some(sum);
        if let Square::Block { down, across } = &mut self.squares[self.size.index(run.clue)] {
            *(if run.direction == Direction::Down { down } else { across }) = run.sum;
        }
    }

    /// What each run holds of these digits, which come in reading order and must not clash.
    fn digits_by_run(
        &self,
        digits: impl Iterator<Item = (CellId, Digit)>,
    ) -> std::result::Result<Vec<DigitSet>, Flaw> {
        let (mut in_run, mut last) = (vec![DigitSet::EMPTY; self.runs.len()], None);
        for (cell, digit) in digits {
            if cell.index() >= self.cell_count() || last.replace(cell) == Some(cell) {
                let error = Error::bad_input("a given digit has no white cell of its own");
                return Err(error.help("give each digit in a different white cell").into());
            }
            for run in self.runs_through(cell) {
                if in_run[run.index()].contains(digit) {
                    let way = self.run(run).direction;
                    let error = Error::bad_input(format!("{digit} is twice in the {way:?} run"))
                        .phrased("twice", &[("way", &way_name(way)), ("digit", &digit)]);
                    return Err(Flaw::at(self.position(cell), error.help("change one of the two")));
                }
                in_run[run.index()] |= digit.into();
            }
        }
        Ok(in_run)
    }

    /// The same grid with these blocks, and no others, outside its outline. None may have a clue.
    pub fn with_outside(self, outside: impl IntoIterator<Item = Position>) -> Result<Self> {
        let mut outside: Vec<_> = outside.into_iter().collect();
        outside.sort_unstable();
        outside.dedup();
        let is_blank = |at: Position| self.size.contains(at) && self.square(at) == Square::BLANK;
        match outside.iter().find(|&&at| !is_blank(at)) {
            None => Ok(Self { outside, ..self }),
            Some(at) => {
                Err(Error::bad_input("only a block with no clue can lie outside the outline")
                    .at(at)
                    .help("keep white cells and clues inside it"))
            }
        }
    }

    /// The 3x3 board that teaches the rules. Its solution is 1 3 / 2 4.
    pub fn teaching() -> Self {
        let down = |sum| Square::Block { down: Some(sum), across: None };
        let across = |sum| Square::Block { down: None, across: Some(sum) };
        let (blank, white) = (Square::BLANK, Square::White);
        let squares =
            [[blank, down(3), down(7)], [across(4), white, white], [across(6), white, white]];
        Self::new(Size { cols: 3, rows: 3 }, squares.concat()).expect("the board is well formed")
    }

    /// Its size, with the clue row and column.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The square at a place on the board.
    pub fn square(&self, position: Position) -> Square {
        self.squares[self.size.index(position)]
    }

    /// How many white cells it has.
    pub fn cell_count(&self) -> usize {
        self.positions.len()
    }

    /// Its white cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = CellId> + Clone + use<> {
        (0..self.cell_count()).map(CellId::new)
    }

    /// Where a white cell is.
    pub fn position(&self, cell: CellId) -> Position {
        self.positions[cell.index()]
    }

    /// The white cell at a place, if it is one.
    pub fn cell_at(&self, position: Position) -> Option<CellId> {
        self.positions.binary_search(&position).ok().map(CellId::new)
    }

    /// The digit printed in a white cell, if one is.
    pub fn given(&self, cell: CellId) -> Option<Digit> {
        let found = self.givens.binary_search_by_key(&cell, |&(cell, _)| cell);
        found.ok().map(|index| self.givens[index].1)
    }

    /// The printed digits, in reading order.
    pub fn givens(&self) -> impl ExactSizeIterator<Item = (CellId, Digit)> + Clone + '_ {
        self.givens.iter().copied()
    }

    /// Whether any digit is printed.
    pub fn has_givens(&self) -> bool {
        !self.givens.is_empty()
    }

    /// Each cell's candidates before any reasoning: its given digit, or all nine.
    pub fn starting_marks(&self) -> Vec<DigitSet> {
        let mut marks = vec![DigitSet::ALL; self.cell_count()];
        self.givens().for_each(|(cell, digit)| marks[cell.index()] = digit.into());
        marks
    }

    /// Whether a square is a block outside a shaped board's outline, which is not drawn.
    pub fn is_outside(&self, position: Position) -> bool {
        self.outside.binary_search(&position).is_ok()
    }

    /// Whether any square [`is_outside`](Self::is_outside).
    pub fn has_outline(&self) -> bool {
        !self.outside.is_empty()
    }

    /// Every run, in the order of [`RunId`].
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The id of every run.
    pub fn run_ids(&self) -> impl Iterator<Item = RunId> + Clone + use<> {
        (0..self.runs.len()).map(RunId::new)
    }

    /// One run.
    pub fn run(&self, run: RunId) -> &Run {
        &self.runs[run.index()]
    }

    /// A cell's Across run, then its Down run.
    pub fn runs_through(&self, cell: CellId) -> [RunId; 2] {
        self.runs_through[cell.index()]
    }

    /// The other run through a cell of `run`.
    pub fn crossing(&self, run: RunId, cell: CellId) -> RunId {
        let [across, down] = self.runs_through(cell);
        if run == across { down } else { across }
    }

    /// Whether two cells lie in one run, and so must differ.
    pub fn share_a_run(&self, one: CellId, other: CellId) -> bool {
        self.runs_through(one).iter().any(|run| self.runs_through(other).contains(run))
    }

    /// Whether `solution` fills every cell, keeps the givens, makes every sum and repeats no digit
    /// in a run.
    pub fn is_solved_by(&self, solution: &Solution) -> bool {
        solution.0.len() == self.cell_count()
            && self.givens().all(|(cell, digit)| solution[cell] == digit)
            && self.runs.iter().all(|run| {
                let digits: DigitSet = run.cells().iter().map(|&cell| solution[cell]).collect();
                digits.len() == run.cells().len() && run.sum.is_none_or(|sum| sum == digits.sum())
            })
    }
}

/// The name of the phrase for a direction.
fn way_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "across",
        Direction::Down => "down",
    }
}

fn check_run(direction: Direction, len: usize, sum: Option<u8>) -> Result<()> {
    let way = way_name(direction);
    match sum {
        _ if len > LONGEST_RUN => Err(Error::bad_input(format!(
            "the {direction:?} run has {len} cells, but there are only 9 digits"
        ))
        .help("split it with a clue cell")
        .phrased("longRun", &[("way", &way), ("count", &len)])),
        Some(sum) if len == 0 => {
            Err(Error::bad_input(format!("the {direction:?} sum {sum} has no white cell after it"))
                .help("write the Down sum before the backslash and the Across sum after it")
                .phrased("noRun", &[("way", &way), ("sum", &sum)]))
        }
        Some(sum) if combinations::sets(len, sum).is_empty() => {
            let (low, high) = combinations::sums(len).into_inner();
            let cells = if len == 1 { "1 cell".into() } else { format!("{len} cells") };
            let choice = if low == high { low.to_string() } else { format!("{low} to {high}") };
            Err(Error::bad_input(format!("{cells} cannot total {sum} ({direction:?})"))
                .help(format!("choose {choice}"))
                .phrased("badSum", &[("way", &way), ("sum", &sum), ("low", &low), ("high", &high)]))
        }
        _ => Ok(()),
    }
}
