//! What a board shows, and how small it may be.

use super::{Border, ClueStyle, Typeface, Window};
use crate::colour::Colour;
use crate::puzzle::{CellId, Digit, DigitSet, Prize, Puzzle, RunId, Sign, Solution};

/// The smallest type that prints safely, in points.
pub const LEAST_TYPE: f64 = 7.0;
/// The smallest type of large print, in points.
pub const LARGE_TYPE: f64 = 16.0;
/// The thinnest line that prints safely, in points.
pub const LEAST_LINE: f64 = 0.75;

/// The room for row labels, then for column labels, in cells.
pub(super) const LABEL_ROOM: (f64, f64) = (0.9, 0.65);
/// The largest type that one digit can have, as a share of its cell.
const LARGEST_ENTRY: f64 = 0.78;
/// The cell of a board without any type, in points: wide enough to show paper inside an outline.
const LEAST_BLANK_CELL: f64 = 2.5;

/// A puzzle and what to show on it. Start from [`Board::new`] and set what differs.
#[derive(Clone, Debug, PartialEq)]
pub struct Board<'a> {
    /// The puzzle. Its given digits are always shown, in bold on a tint.
    pub puzzle: &'a Puzzle,
    /// The digit written in each white cell, in reading order. The list may stop short.
    pub entries: Vec<Option<Digit>>,
    /// The pencil marks of each white cell, likewise. An entry hides them.
    pub marks: Vec<DigitSet>,
    /// The pencil marks of each white cell that are struck out, likewise.
    pub struck: Vec<DigitSet>,
    /// Cells that carry a capital letter in a corner.
    pub letters: Vec<(CellId, char)>,
    /// The line under the board, on which a reader writes what the lettered cells spell.
    pub secret: Vec<Sign<CellId>>,
    /// Cells to tint.
    pub shaded: Vec<CellId>,
    /// Runs to outline.
    pub runs: Vec<RunId>,
    /// Cells to point out with marked corners.
    pub focus: Vec<CellId>,
    /// Whether everything is dimmed except `runs`, their sums, and the lettered and focused cells.
    pub faded: bool,
    /// Whether it only shows where `runs`, `focus` and `shaded` are, with no type at all.
    pub is_map: bool,
    /// The rows and columns to show.
    pub window: Window,
    /// Whether rows and columns are labelled, so that `r6c2` can be found.
    pub labels: bool,
    /// Whether the sums are shown. A small answer grid drops them.
    pub clues: bool,
    /// How blocks are printed.
    pub style: ClueStyle,
    /// The line around it.
    pub border: Border,
    /// The colour of the blocks, in place of gray or black.
    pub colour: Option<Colour>,
    /// The digits' typeface, in place of Noto Sans.
    pub typeface: Option<Typeface>,
    /// The smallest size of any digit, in points, as long as cells are at least
    /// [`Board::least_cell`].
    pub least_type: f64,
}

impl<'a> Board<'a> {
    /// The whole puzzle, blank, with gray clue cells.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            entries: Vec::new(),
            marks: Vec::new(),
            struck: Vec::new(),
            letters: Vec::new(),
            secret: Vec::new(),
            shaded: Vec::new(),
            runs: Vec::new(),
            focus: Vec::new(),
            faded: false,
            is_map: false,
            window: Window::whole(puzzle.size()),
            labels: false,
            clues: true,
            style: ClueStyle::default(),
            border: Border::default(),
            colour: None,
            typeface: None,
            least_type: LEAST_TYPE,
        }
    }

    /// A small picture of the puzzle's pattern, to show a place in it.
    pub fn map(puzzle: &'a Puzzle) -> Self {
        Self { is_map: true, border: Border::Thin, ..Self::new(puzzle) }
    }

    /// With these cells tinted and lettered, over the line for their secret if they spell one.
    #[must_use]
    pub fn with_prize(self, prize: &Prize) -> Self {
        let letters = prize.cells.iter().copied().zip(Prize::LETTERS).collect();
        Self { letters, shaded: prize.cells.clone(), secret: prize.line.clone(), ..self }
    }

    /// With every cell filled in.
    #[must_use]
    pub fn solved(self, solution: &Solution) -> Self {
        Self { entries: solution.0.iter().copied().map(Some).collect(), ..self }
    }

    /// With these candidates pencilled in. A cell with one shows it as an entry, and a cell with
    /// all nine stays blank.
    #[must_use]
    pub fn pencilled(self, marks: &[DigitSet]) -> Self {
        let shown = |&marks| if marks == DigitSet::ALL { DigitSet::EMPTY } else { marks };
        let entries = marks.iter().map(|marks| marks.single()).collect();
        Self { entries, marks: marks.iter().map(shown).collect(), ..self }
    }

    /// Without its sums, and without the row and the column that held nothing else. Such a board
    /// is printed small, so it has no room for letters either.
    #[must_use]
    pub fn without_clues(self) -> Self {
        let window = Window::inner(self.puzzle.size());
        Self { clues: false, window, letters: Vec::new(), ..self }
    }

    /// Its width and height in cells, with the labels and the line for a secret.
    pub fn extent(&self) -> (f64, f64) {
        let (left, top) = if self.labels { LABEL_ROOM } else { (0.0, 0.0) };
        let under = Prize::lines(self.secret.len(), self.puzzle.size()) * Prize::ROWS_PER_LINE;
        (left + self.window.cols.len() as f64, top + (self.window.rows.len() + under) as f64)
    }

    /// The smallest cell, in points, that holds two sums of `type_size`, a line's width apart.
    pub fn least_cell_for_clues(type_size: f64) -> f64 {
        quarter_up(1.83 * type_size + 3.6)
    }

    /// The smallest cell, in points, that holds one digit of `type_size`.
    pub fn least_cell_for_entries(type_size: f64) -> f64 {
        quarter_up(type_size / LARGEST_ENTRY)
    }

    /// The smallest cell, in points, at which all that it shows reaches its `least_type`.
    pub fn least_cell(&self) -> f64 {
        if self.is_map {
            return LEAST_BLANK_CELL;
        }
        let ems = |cell| match (self.pencil_marks(cell).is_empty(), self.letter(cell)) {
            // A letter beside a keypad of marks; the keypad alone; a letter beside an entry;
            // a letter alone.
            (false, Some(_)) => 3.3,
            (false, None) => 3.05,
            (true, Some(_)) if self.entry(cell).is_some() => 2.6,
            (true, Some(_)) => 2.0,
            (true, None) if self.entry(cell).is_some() => 1.0 / LARGEST_ENTRY,
            (true, None) => 0.0,
        };
        let for_cells = quarter_up(self.cells().map(ems).fold(0.0, f64::max) * self.least_type);
        let has_clues = self.clues || self.labels;
        let for_blocks =
            if has_clues { Self::least_cell_for_clues(self.least_type) } else { LEAST_BLANK_CELL };
        for_cells.max(for_blocks)
    }

    /// The white cells in the window.
    pub(super) fn cells(&self) -> impl Iterator<Item = CellId> {
        self.puzzle.cells().filter(|&cell| self.window.contains(self.puzzle.position(cell)))
    }

    pub(super) fn entry(&self, cell: CellId) -> Option<Digit> {
        self.puzzle.given(cell).or_else(|| *self.entries.get(cell.index())?)
    }

    pub(super) fn letter(&self, cell: CellId) -> Option<char> {
        self.letters.iter().find(|&&(lettered, _)| lettered == cell).map(|&(_, letter)| letter)
    }

    pub(super) fn struck_marks(&self, cell: CellId) -> DigitSet {
        self.struck.get(cell.index()).copied().unwrap_or(DigitSet::EMPTY)
    }

    /// The marks that a cell shows, struck out or not.
    pub(super) fn pencil_marks(&self, cell: CellId) -> DigitSet {
        let marks = self.marks.get(cell.index()).copied().unwrap_or(DigitSet::EMPTY);
        let is_hidden = self.entry(cell).is_some() || self.holds_back(cell);
        if is_hidden { DigitSet::EMPTY } else { marks | self.struck_marks(cell) }
    }

    pub(super) fn holds_back(&self, cell: CellId) -> bool {
        self.faded
            && !self.puzzle.runs_through(cell).iter().any(|run| self.runs.contains(run))
            && !self.focus.contains(&cell)
            && self.letter(cell).is_none()
    }
}

/// Rounds up to a quarter point, which is exact in binary and short in a PDF.
fn quarter_up(points: f64) -> f64 {
    (points * 4.0).ceil() / 4.0
}
