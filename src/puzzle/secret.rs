//! Digits that a puzzle's lettered cells spell, and the line that a reader writes them on.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{CellId, Digit, DigitSet, Puzzle, Size, Solution};
use crate::{Error, Result};

/// What may stand between the parts of a date or a code.
const SEPARATORS: &str = " .,:/-–　．，：／－・";

/// One place on the line that a secret is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign<T> {
    /// A digit that the reader finds, or the cell that holds it.
    Hidden(T),
    /// A 0. No cell holds one, so it is printed.
    Zero,
    /// The space between two groups of digits.
    Gap,
}

/// A date or a code, such as `14.06.2027`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret(Vec<Sign<Digit>>);

impl Secret {
    /// Its digits and gaps, in order.
    pub fn signs(&self) -> &[Sign<Digit>] {
        &self.0
    }

    /// The digits that a puzzle's answer must have.
    pub fn digits(&self) -> DigitSet {
        let digit = |sign: &_| if let Sign::Hidden(digit) = *sign { Some(digit) } else { None };
        self.0.iter().filter_map(digit).collect()
    }

    /// The columns and rows that a board of this size takes with the line under it.
    pub fn extent(&self, size: Size) -> Size {
        let lines = Prize::lines(self.0.len(), size);
        Size { rows: size.rows + lines * Prize::ROWS_PER_LINE, ..size }
    }
}

impl FromStr for Secret {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |cause: String| {
            Error::bad_input(cause)
                .help(format!("write up to {} digits, as in 4711 or 14.06.2027", Prize::MOST_CELLS))
        };
        // A Japanese keyboard types wide digits.
        let sign = |mark: char| match ('0'..='9').chain('０'..='９').position(|it| it == mark) {
            Some(place) => Ok(Digit::new(place as u8 % 10).map_or(Sign::Zero, Sign::Hidden)),
            None => Err(refuse(format!("a secret is made of digits, and cannot have `{mark}`"))),
        };
        let groups = text.split(|mark| SEPARATORS.contains(mark)).filter(|it| !it.is_empty());
        let groups = groups.map(|group| group.chars().map(sign).collect());
        let groups = groups.collect::<Result<Vec<Vec<_>>>>()?;
        let (count, secret) = (groups.concat().len(), Self(groups.join(&Sign::Gap)));
        if count > Prize::MOST_CELLS {
            return Err(refuse(format!("a secret of {count} digits is too long")));
        }
        if secret.digits().is_empty() {
            return Err(refuse("a secret needs a digit from 1 to 9 to hide".into()));
        }
        Ok(secret)
    }
}

/// The lettered cells of one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    /// The cells, in the order of their letters.
    pub cells: Vec<CellId>,
    /// The line under the board, if the cells spell a secret.
    pub line: Vec<Sign<CellId>>,
}

impl Prize {
    /// The letters, in order.
    pub const LETTERS: RangeInclusive<char> = 'A'..='Z';
    /// One for each letter.
    pub const MOST_CELLS: usize = 26;
    /// The height of a line to write on, with its letters, in cells.
    pub const ROWS_PER_LINE: usize = 2;

    /// How many lines so many signs take under a board of this size. Each sign gets at least 0.6 of
    /// a cell, even under an answer that is printed without its clue column.
    pub fn lines(signs: usize, size: Size) -> usize {
        signs.div_ceil((size.cols.max(2) - 1) * 5 / 3)
    }
}

impl Puzzle {
    /// The digits that a reader has to find: those of `solution` in the cells that are not given.
    pub fn hidden_digits(&self, solution: &Solution) -> DigitSet {
        let empty = self.cells().filter(|&cell| self.given(cell).is_none());
        empty.map(|cell| solution.0[cell.index()]).collect()
    }
}
