//! What one grid means by the cells that dialects read differently.

use super::row::TextRow;
use super::token::{Symbol, Token, not_a_cell};
use crate::formats::printed::Printed;
use crate::puzzle::{Position, Square};
use crate::{Error, Result};

pub(super) struct Dialect {
    /// The empty cells that start every row: a border, an indent or a spreadsheet's margin.
    margin: usize,
    /// For each [`Symbol`].
    is_white: [bool; 3],
    pub empty_is_white: bool,
}

impl Dialect {
    pub fn of(rows: &[TextRow]) -> Self {
        let indent = |row: &TextRow| row.cells.iter().take_while(|&&c| c == Token::Empty).count();
        let margin = rows.iter().map(indent).min().unwrap_or(0);
        let (mut is_white, mut has_white, mut has_other) = ([false; 3], false, false);
        for cell in rows.iter().flat_map(|row| &row.cells[margin..]) {
            match *cell {
                Token::Symbol(symbol) => is_white[symbol as usize] = true,
                Token::Known(Square::White) => has_white = true,
                Token::Empty | Token::Digit(_) => has_other = true,
                _ => {}
            }
        }
        // If the top left corner is a symbol, that symbol means a block, as the corner is never
        // white. The exception is a grid with no other way to write white cells.
        if let Some(&Token::Symbol(corner)) = rows[0].cells.get(margin) {
            is_white[corner as usize] = false;
            is_white[corner as usize] = !(has_white || has_other || is_white.contains(&true));
        }
        // A dash is white only for want of any other.
        has_white |= is_white[Symbol::Dot as usize] || is_white[Symbol::Zero as usize];
        is_white[Symbol::Dash as usize] &= !has_white;
        Self { margin, is_white, empty_is_white: !has_white && !is_white[Symbol::Dash as usize] }
    }

    /// A row's cells, without its margin or any tabs that only line them up.
    pub fn cells<'a>(&self, row: &TextRow<'a>) -> Vec<Token<'a>> {
        let keeps_empty = self.empty_is_white || row.separator != Some('\t');
        let cells = row.cells[self.margin..].iter().copied();
        cells.filter(|&cell| keeps_empty || cell != Token::Empty).collect()
    }

    pub fn square(&self, cell: Token, at: Position) -> Result<Printed> {
        match cell {
            Token::Known(square) => Ok(Printed::Square(square)),
            Token::Digit(digit) => Ok(Printed::Given(digit)),
            Token::Outside => Ok(Printed::Outside),
            Token::Symbol(symbol) if self.is_white[symbol as usize] => Ok(Printed::WHITE),
            Token::Symbol(_) => Ok(Printed::BLANK),
            Token::Empty if at.row == 0 || at.col == 0 => Ok(Printed::BLANK),
            Token::Empty if self.empty_is_white => Ok(Printed::WHITE),
            Token::Empty => {
                Err(Error::bad_input("this cell is empty, but other white cells are not")
                    .at(at)
                    .help("write `.` for a white cell or `#` for a block")
                    .phrased("notACell", &[])
                    .marking(at.row, at.col))
            }
            Token::Unknown(text) => {
                Err(not_a_cell(text).at(at).phrased("notACell", &[]).marking(at.row, at.col))
            }
        }
    }
}
