//! A board's size, and places on it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Error, Result};

/// Columns by rows, counting the clue column and the clue row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// Squares across.
    pub cols: usize,
    /// Squares down.
    pub rows: usize,
}

impl Size {
    /// The sides of a board that can be read.
    pub const READABLE: RangeInclusive<usize> = 3..=200;

    /// Refuses a size with a side outside `sides`.
    pub fn check(self, sides: RangeInclusive<usize>) -> Result<Self> {
        if sides.contains(&self.cols) && sides.contains(&self.rows) {
            return Ok(self);
        }
        let (least, most) = sides.into_inner();
        Err(Error::bad_input(format!("a board of {self} is outside the limits"))
            .help(format!(
                "keep each side from {least} to {most}, counting the clue row and the clue column"
            ))
            .phrased(
                "badSize",
                &[("cols", &self.cols), ("rows", &self.rows), ("least", &least), ("most", &most)],
            ))
    }

    /// How many squares it has.
    pub fn squares(self) -> usize {
        self.cols * self.rows
    }

    /// Every place, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }

    /// Whether `position` is on a board of this size.
    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// Where `position` comes in reading order.
    pub fn index(self, position: Position) -> usize {
        position.row * self.cols + position.col
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `10x12`, `10 X 12`, `10×12`, `10 by 12` or `10`.
    fn from_str(text: &str) -> Result<Self> {
        let plain = text.to_lowercase().replace("by", "x").replace(['×', '*'], "x");
        let (cols, rows) = plain.split_once('x').unwrap_or((&plain, &plain));
        match (cols.trim().parse(), rows.trim().parse()) {
            (Ok(cols), Ok(rows)) => Ok(Self { cols, rows }),
            _ => Err(Error::bad_input(format!("`{text}` is not a size"))
                .help("write COLSxROWS, such as 10x12, counting the clue row and the clue column")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// A square's place, from 0. It prints as readers name it, from 1: `r6c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row; 0 is the clue row.
    pub row: usize,
    /// The column; 0 is the clue column.
    pub col: usize,
}

impl Position {
    /// The place at this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_read_as_people_type_them() {
        for text in ["10x12", "10 X 12", "10×12", " 10 by 12 ", "10*12"] {
            assert_eq!(text.parse(), Ok(Size { cols: 10, rows: 12 }), "{text}");
        }
        assert_eq!("7".parse(), Ok(Size { cols: 7, rows: 7 }));
        for text in ["", "x", "10x", "-3", "4x4x4", "ten"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
