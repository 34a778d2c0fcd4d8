//! One cell of grid text, as written.

use crate::Error;
use crate::formats::lines::quoted;
use crate::formats::sum;
use crate::puzzle::{Digit, Square};

/// What `Empty` and `Symbol` mean depends on the rest of the grid.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Known(Square),
    Digit(Digit),
    Outside,
    Empty,
    Symbol(Symbol),
    Unknown(&'a str),
}

/// A white cell in some dialects, and a block in others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Dot,
    Zero,
    Dash,
}

impl<'a> Token<'a> {
    /// Reads a field, in which one of `dividers` stands between a clue's two sums.
    pub fn parse(field: &'a str, dividers: &[char]) -> Self {
        let text = field.trim_matches(|c: char| c.is_whitespace() || c == '"');
        let is_all = |wanted: u8| text.bytes().all(|byte| byte == wanted);
        let clue = || {
            let (down, across) = text.split_once(dividers)?;
            Some(Square::Block { down: sum::parse(down)?, across: sum::parse(across)? })
        };
        match text.as_bytes() {
            b"" => Self::Empty,
            b"." => Self::Symbol(Symbol::Dot),
            b"0" => Self::Symbol(Symbol::Zero),
            b"-" => Self::Symbol(Symbol::Dash),
            b"~" => Self::Outside,
            &[byte] if let Some(digit) = Digit::new(byte.wrapping_sub(b'0')) => Self::Digit(digit),
            b"x" | b"X" | b"-1" => Self::Known(Square::BLANK),
            _ if is_all(b'_') => Self::Known(Square::White),
            _ if is_all(b'#') || is_all(b'.') => Self::Known(Square::BLANK),
            _ => clue().map_or(Self::Unknown(text), Self::Known),
        }
    }

    /// Reads an unknown field as a letter clue: `?` is a white cell, `*` a block, `C17` a Down
    /// sum, `F4` an Across sum and `C17F4` both.
    pub fn or_letter_clue(self) -> Self {
        let Self::Unknown(text) = self else { return self };
        let clue = || {
            let (mut down, mut across, mut rest) = (None, None, text);
            while !rest.is_empty() {
                let (letter, after) = rest.split_at_checked(1)?;
                rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
                let number =
                    Some(&after[..after.len() - rest.len()]).filter(|it| !it.is_empty())?;
                match letter {
                    "C" | "c" if down.is_none() => down = sum::parse(number)?,
                    "F" | "f" if across.is_none() => across = sum::parse(number)?,
                    _ => return None,
                }
            }
            Some(Square::Block { down, across })
        };
        match text {
            "?" => Self::Known(Square::White),
            "*" => Self::Known(Square::BLANK),
            _ => clue().map_or(self, Self::Known),
        }
    }

    pub fn is_clue(&self) -> bool {
        self.has_across() || matches!(self, Self::Known(Square::Block { down: Some(_), .. }))
    }

    pub fn has_across(&self) -> bool {
        matches!(self, Self::Known(Square::Block { across: Some(_), .. }))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    /// Whether it is an unknown field with two letters or more, and so unlikely to be a typing
    /// slip.
    pub fn is_word(&self) -> bool {
        matches!(self, Self::Unknown(text) if text.matches(char::is_alphabetic).nth(1).is_some())
    }
}

/// The error for a field that is not understood.
pub(super) fn not_a_cell(text: &str) -> Error {
    let help = if text.contains('/') {
        "write a clue with a backslash, as `Down\\Across`"
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        "write a sum as `Down\\` or `\\Across`, and a given digit as 1 to 9"
    } else {
        "write `.` for a white cell, `#` for a block, or `Down\\Across` with sums up to 45"
    };
    Error::bad_input(format!("{} is not a cell", quoted(text))).help(help)
}
