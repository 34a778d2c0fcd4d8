//! Grids in a dialect that we do not know. They are reported, so that none is skipped as if it were
//! prose.
//!
//! Such a grid is some lines of short fields, in which two white cells side by side show as a field
//! that repeats.

use super::row::{Follows, LEAST_SIDE, MOST_CELLS, SEPARATORS, TextLine, is_filler};
use super::token::{Token, not_a_cell};
use crate::Error;
use crate::formats::lines::LineCursor;
use crate::formats::link;
use crate::puzzle::Position;

/// Room for two sums with names, as in `down12/across34`.
const LONGEST_FIELD: usize = 16;

/// Looks for them, but never twice in the same lines.
#[derive(Default)]
pub(in crate::formats) struct StrangeGrids {
    unseen_from: usize,
}

impl StrangeGrids {
    /// The error for the grid that starts on the next line, if one does.
    pub fn read(&mut self, lines: &mut LineCursor) -> Option<Error> {
        if lines.number() < self.unseen_from {
            return None;
        }
        let (mut ahead, mut end, mut signs) = (lines.clone(), lines.clone(), Signs::default());
        let (mut gap, mut spacing) = (0, None);
        while let Some(line) = ahead.next() {
            let kind = TextLine::parse(line, 0, Follows::Nothing);
            let is_readable =
                matches!(&kind, TextLine::Row(top) if top.unknowns() == 0 && !top.has_white());
            match fields(line) {
                // The first line was only a title.
                Some(fields)
                    if signs.rows == 1 && signs.has_words && signs.fields != fields.len() =>
                {
                    break;
                }
                Some(fields) if !is_readable && spacing.is_none_or(|spacing| gap == spacing) => {
                    spacing = (signs.rows > 0).then_some(gap);
                    signs.add(&fields);
                    (gap, end) = (0, ahead.clone());
                }
                // The rows may be double spaced, or ruled.
                None if signs.rows > 0 && gap == 0 && matches!(kind, TextLine::Gap) => gap += 1,
                _ => break,
            }
        }
        self.unseen_from = end.number();
        let error = signs.error()?;
        *lines = end;
        Some(error)
    }
}

/// What some lines of short fields have in common with a grid.
#[derive(Default)]
struct Signs {
    rows: usize,
    fields: usize,
    repeats: usize,
    has_words: bool,
    /// A digit, or a picture's white cell and block, which no ornament has.
    has_content: bool,
    first_unknown: Option<Error>,
}

impl Signs {
    fn add(&mut self, fields: &[&str]) {
        let unknown = |field: &&str| Token::parse(field, &['\\']).is_unknown();
        if let Some(col) = fields.iter().position(unknown) {
            let at = Position::new(self.rows, col);
            self.first_unknown.get_or_insert_with(|| not_a_cell(fields[col]).at(at));
        }
        self.rows += 1;
        self.fields += fields.len();
        self.repeats += repeats(fields);
        self.has_words |= fields.iter().any(|field| is_word(field));
        self.has_content |= fields.iter().any(|field| field.contains(char::is_numeric))
            || fields.contains(&".") && fields.iter().any(|field| "#xX".contains(field));
    }

    fn error(self) -> Option<Error> {
        let is_grid = match self.rows {
            // A whole grid on one line.
            1 => self.fields >= LEAST_SIDE * LEAST_SIDE && self.repeats > 1 && !self.has_words,
            rows => rows >= LEAST_SIDE && (self.repeats > 1 || !self.has_words),
        };
        (is_grid && self.has_content).then(|| {
            self.first_unknown.unwrap_or_else(|| {
                Error::bad_input("this looks like a grid, but not one that can be read").help(
                    "write a line for each row, the clue row too, with spaces between the cells: \
                     `.` for a white cell, `#` for a block and `Down\\Across` for a clue",
                )
            })
        })
    }
}

/// The fields of a line that could be a row.
fn fields(line: &str) -> Option<Vec<&str>> {
    let line = line.trim();
    let is_rule = line.chars().all(is_filler);
    let is_comment = line.starts_with('%')
        || line.starts_with("//")
        || line.starts_with("# ") && line.split_whitespace().any(is_word);
    if is_rule || is_comment || !link::find_all(line).is_empty() {
        return None;
    }
    let is_picture = || line.chars().all(|c| c.is_ascii_digit() || "#xX.".contains(c));
    as_row(line.split_whitespace()).or_else(|| as_row(line.split(SEPARATORS))).or_else(|| {
        as_row(line.split_inclusive(|_| true))
            .filter(|_| is_picture() && line.parse::<f64>().is_err())
    })
}

fn as_row<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let bare = |field: &'a str| field.trim_matches(|c: char| " []\"',".contains(c));
    let fields: Vec<_> = fields.take(MOST_CELLS).map(bare).collect();
    let words = fields.iter().filter(|field| is_word(field)).count();
    // A sheet pads a title with empty cells.
    let written = fields.iter().filter(|field| !field.is_empty()).count();
    let is_row = fields.len() >= LEAST_SIDE
        && fields.iter().all(|field| field.len() <= LONGEST_FIELD)
        && (2 * words < written || written >= LEAST_SIDE && repeats(&fields) > 0);
    is_row.then_some(fields)
}

fn repeats(fields: &[&str]) -> usize {
    fields.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

fn is_word(field: &str) -> bool {
    !field.contains(char::is_numeric) && field.matches(char::is_alphabetic).nth(2).is_some()
}
