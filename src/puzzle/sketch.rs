//! A grid as text, even if it is no puzzle, so that a refusal can show the square at fault.

use super::{Digit, Square};

/// A square, and its digit if one is given.
pub(crate) type Sketched = (Square, Option<Digit>);

/// Grid text with one space between squares. The rows may differ in length.
pub(crate) fn sketch(rows: impl Iterator<Item = Vec<Sketched>>) -> String {
    let sum = |sum: Option<u8>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    let text = |square: Sketched| match square {
        (_, Some(digit)) => digit.to_string(),
        (Square::White, _) => ".".into(),
        (Square::BLANK, _) => "#".into(),
        (Square::Block { down, across }, _) => format!("{}\\{}", sum(down), sum(across)),
    };
    let line = |row: Vec<Sketched>| row.into_iter().map(text).collect::<Vec<_>>().join(" ");
    rows.map(line).collect::<Vec<_>>().join("\n")
}

/// The same for squares in reading order, with no digits.
pub(super) fn sketch_squares(cols: usize, squares: &[Square]) -> String {
    sketch(squares.chunks(cols).map(|row| row.iter().map(|&square| (square, None)).collect()))
}

impl super::Puzzle {
    /// This grid with these digits in it.
    pub(crate) fn sketch(&self, digits: impl Iterator<Item = (super::CellId, Digit)>) -> String {
        let mut squares: Vec<Sketched> = self.squares().iter().map(|&it| (it, None)).collect();
        for (cell, digit) in digits.filter(|(cell, _)| cell.index() < self.cell_count()) {
            squares[self.size().index(self.position(cell))].1 = Some(digit);
        }
        sketch(squares.chunks(self.size().cols).map(<[_]>::to_vec))
    }
}
