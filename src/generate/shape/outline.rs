//! What each square of a board may become, and the outline's symmetry.

use std::collections::HashSet;

use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{Digit, Position, Size};
use crate::{Error, Result};

/// Room for the longest side, and a line past it.
pub const LINES: usize = 52;

/// A bit for each square, line by line.
pub type BitLines = [u64; LINES];

/// What a square may become.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// No part of the shape, though it may hold a clue.
    Outside,
    Block,
    /// The generator's choice.
    Free,
    White,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outline {
    pub size: Size,
    /// By row: free squares and white cells.
    open: BitLines,
    /// By row: blocks and white cells.
    fixed: BitLines,
    /// The four bits of the digit that the answer must have in a white cell, or of 0.
    digits: [BitLines; 4],
}

/// Pairs each square with the one that must be white when it is.
#[derive(Clone, Copy)]
pub struct Symmetry {
    /// The sum of a square's row and its twin's, if the two are mirrored top to bottom.
    rows: Option<usize>,
    cols: Option<usize>,
    is_transposed: bool,
}

impl Symmetry {
    /// Each square is its own twin.
    pub const NONE: Self = Self { rows: None, cols: None, is_transposed: false };

    #[inline]
    pub fn twin(self, at: Position) -> Position {
        let (row, col) = if self.is_transposed { (at.col, at.row) } else { (at.row, at.col) };
        let mirror = |place, sum: Option<usize>| sum.map_or(place, |sum| sum.saturating_sub(place));
        Position::new(mirror(row, self.rows), mirror(col, self.cols))
    }
}

impl Outline {
    pub fn new(size: Size, role: impl Fn(Position) -> Role) -> Self {
        let mut outline = Self { size, open: [0; _], fixed: [0; _], digits: [[0; _]; _] };
        size.positions().for_each(|at| outline.set(at, role(at)));
        outline
    }

    /// The usual board, which is free but for the clue row and column.
    pub fn rectangle(size: Size) -> Self {
        Self::new(size, |at| if at.row > 0 && at.col > 0 { Role::Free } else { Role::Block })
    }

    /// Anything past the board's edge is outside.
    #[inline]
    pub fn role(&self, at: Position) -> Role {
        let bit = |lines: &BitLines| lines.get(at.row).is_some_and(|line| line >> at.col & 1 == 1);
        match (bit(&self.open), bit(&self.fixed)) {
            (false, false) => Role::Outside,
            (false, true) => Role::Block,
            (true, false) => Role::Free,
            (true, true) => Role::White,
        }
    }

    /// Makes the answer have `digit` in a white cell that has none yet.
    pub fn fix_digit(&mut self, at: Position, digit: Digit) {
        for (bit, lines) in self.digits.iter_mut().enumerate() {
            lines[at.row] |= u64::from(digit.get() >> bit & 1) << at.col;
        }
    }

    /// The digit that is fixed in a square, if any.
    pub fn digit(&self, at: Position) -> Option<Digit> {
        let bit = |lines: &BitLines| lines.get(at.row).map_or(0, |line| line >> at.col & 1) as u8;
        Digit::new(self.digits.iter().rfold(0, |value, lines| 2 * value + bit(lines)))
    }

    /// The fixed digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Position, Digit)> {
        self.size.positions().filter_map(|at| Some((at, self.digit(at)?)))
    }

    pub(super) fn set(&mut self, at: Position, role: Role) {
        let is_open = matches!(role, Role::Free | Role::White);
        let is_fixed = matches!(role, Role::Block | Role::White);
        for (lines, bit) in [(&mut self.open, is_open), (&mut self.fixed, is_fixed)] {
            lines[at.row] = lines[at.row] & !(1 << at.col) | u64::from(bit) << at.col;
        }
    }

    /// Whether the square can be white.
    pub fn is_open(&self, at: Position) -> bool {
        matches!(self.role(at), Role::Free | Role::White)
    }

    /// Whether a square that can be white lies next to one that is no part of the shape.
    pub fn touches_outside(&self, at: Position) -> bool {
        neighbours(at).into_iter().any(|at| self.role(at) == Role::Outside)
    }

    pub fn open_squares(&self) -> impl Iterator<Item = Position> {
        self.size.positions().filter(|&at| self.is_open(at))
    }

    /// The squares outside the shape, except those just above it or to its left, which may hold
    /// clues. All of those are drawn, as on an ordinary board, or the border would have a notch at
    /// every block.
    pub fn undrawn_squares(&self) -> impl Iterator<Item = Position> {
        self.size.positions().filter(|&at| {
            let next = [Position::new(at.row, at.col + 1), Position::new(at.row + 1, at.col)];
            self.role(at) == Role::Outside && !next.into_iter().any(|at| self.is_open(at))
        })
    }

    /// The half turn, which is usual in Kakuro, if the outline has that symmetry. Otherwise a
    /// mirror that it has, or none.
    pub fn symmetry(&self) -> Symmetry {
        let mut all = self.symmetries(|at, twin| self.role(twin) == self.role(at));
        all.next().unwrap_or(Symmetry::NONE)
    }

    /// The symmetries under which each square that can be white `matches` its twin, the best first.
    pub(super) fn symmetries(
        &self,
        matches: impl Fn(Position, Position) -> bool,
    ) -> impl Iterator<Item = Symmetry> {
        let span = |place: fn(Position) -> usize| {
            Some(self.open_squares().map(place).min()? + self.open_squares().map(place).max()?)
        };
        let (rows, cols) = (span(|at| at.row), span(|at| at.col));
        let none = Symmetry::NONE;
        let kinds = [
            Symmetry { rows, cols, ..none },
            Symmetry { cols, ..none },
            Symmetry { rows, ..none },
            Symmetry { is_transposed: true, ..none },
            Symmetry { rows, cols, is_transposed: true },
        ];
        kinds.into_iter().filter(move |it| self.open_squares().all(|at| matches(at, it.twin(at))))
    }

    /// Gives `role` to the free squares that could only make a run of one cell, and refuses an
    /// outline that then cannot hold a puzzle.
    pub fn without_spikes(mut self, role: Role) -> Result<Self> {
        let mut spikes = Vec::new();
        loop {
            let Some(at) = self.open_squares().find(|&at| self.is_spike(at)) else { break };
            if self.role(at) == Role::White {
                return Err(Error::bad_input("this white cell would be a run by itself")
                    .at(at)
                    .help("give it a neighbour both across and down, or make it a block"));
            }
            self.set(at, role);
            spikes.push(at);
        }
        let Some(first) = self.open_squares().next() else {
            return Err(Error::bad_input("the picture has no room for runs of two cells")
                .help("draw the shape with `?`, at least two squares thick both ways"));
        };
        let region = self.region_of(first);
        let Some(apart) = self.open_squares().find(|at| !region.contains(at)) else {
            return self.check_runs(LONGEST_RUN).map(|()| self);
        };
        let next_to_region = |at: &Position| neighbours(*at).iter().any(|at| region.contains(at));
        Err(match spikes.into_iter().find(next_to_region) {
            Some(neck) => Error::bad_input("the shape is one square thick here, and falls apart")
                .at(neck)
                .help("make it at least two squares thick, as every run has two cells or more"),
            None => Error::bad_input(format!("this part of the shape is cut off from {first}"))
                .at(apart)
                .help("join the parts, at least two squares thick"),
        })
    }

    fn is_spike(&self, at: Position) -> bool {
        neighbours(at).chunks(2).any(|pair| pair.iter().all(|&at| !self.is_open(at)))
    }

    fn region_of(&self, start: Position) -> HashSet<Position> {
        let (mut region, mut edge) = (HashSet::from([start]), vec![start]);
        while let Some(at) = edge.pop() {
            edge.extend(
                neighbours(at).into_iter().filter(|&at| self.is_open(at) && region.insert(at)),
            );
        }
        region
    }

    /// Refuses a line of more than `longest` cells that are fixed as white.
    pub fn check_runs(&self, longest: usize) -> Result<()> {
        for at in self.open_squares() {
            for (way, down, across) in [("across", 0, 1), ("down", 1, 0)] {
                let line = (0..).map(|by| Position::new(at.row + by * down, at.col + by * across));
                let len = line.take_while(|&at| self.role(at) == Role::White).count();
                if len > longest {
                    return Err(Error::bad_input(format!(
                        "{len} white cells run {way} from here, and a run may have only {longest}"
                    ))
                    .at(at)
                    .help("put a `#` among them, or write `?` where blocks may go"));
                }
            }
        }
        Ok(())
    }
}

/// Left and right of a square that can be white, then above and below.
pub(super) fn neighbours(Position { row, col }: Position) -> [Position; 4] {
    [(row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col)]
        .map(|(row, col)| Position::new(row, col))
}
