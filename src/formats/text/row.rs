//! One line of grid text: a row of cells, or something to pass over.

use super::token::{Symbol, Token};
use crate::formats::link;
use crate::puzzle::{Size, Square};

/// How many cells of a line are kept. It leaves room for a spreadsheet's empty columns.
pub(super) const MOST_CELLS: usize = 5 * *Size::READABLE.end();
/// What stands between cells, if not spaces. A comma comes late, as it may be part of a clue.
pub(super) const SEPARATORS: [char; 5] = ['|', '│', ';', ',', '\t'];
/// The fewest cells in a row, and rows in a grid.
pub(super) const LEAST_SIDE: usize = *Size::READABLE.start();

pub(super) enum TextLine<'a> {
    Row(TextRow<'a>),
    /// `- - -`: a rule, or a row of blocks.
    Dashes(TextRow<'a>),
    /// Blank, a rule or a comment.
    Gap,
    /// A title, a link, or anything else that is no part of a grid.
    Prose,
}

/// What comes before a line. The closer a line is to a row of a grid, the more readily it is taken
/// for a row too, so that a mistyped row is not lost.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Follows {
    Nothing,
    Gap,
    Row,
}

pub(super) struct TextRow<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<Token<'a>>,
    /// `None` for spaces.
    pub separator: Option<char>,
    /// Whether it has more cells than were kept.
    pub is_cut: bool,
}

impl<'a> TextLine<'a> {
    pub fn parse(whole: &'a str, line: usize, follows: Follows) -> Self {
        let text = whole.split('%').next().unwrap_or_default();
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if text.chars().all(is_filler) || start.starts_with("//") {
            let is_dashes = !start.is_empty() && text.split_whitespace().all(|field| field == "-");
            let row = is_dashes.then(|| TextRow::split_at(None, &[], text, line));
            return row.map_or(Self::Gap, Self::Dashes);
        }
        let row = TextRow::split(text, line, follows);
        if row.unknowns() > 0 && !link::find_all(whole).is_empty() {
            Self::Prose
        } else if row.is_of_a_grid(follows == Follows::Row) {
            Self::Row(row)
        } else if start.starts_with('#') {
            Self::Gap
        } else {
            Self::Prose
        }
    }
}

impl<'a> TextRow<'a> {
    /// Splits a line in the first way that makes sense of it.
    fn split(text: &'a str, line: usize, follows: Follows) -> Self {
        let separator = SEPARATORS.into_iter().find(|&c| text.contains(c));
        let mut row = Self::split_at(separator, &['\\'], text, line);
        // Tabs may only line up cells that were typed with spaces.
        if separator == Some('\t') && row.unknowns() > 0 {
            row = Self::split_at(None, &['\\'], text, line);
        }
        // Among spaces, `* * *` is an ornament and `C3` a label.
        if row.separator.is_some() && row.unknowns() > 0 {
            let cells = Vec::from_iter(row.cells.iter().map(|cell| cell.or_letter_clue()));
            let written = cells.iter().filter(|&&cell| cell != Token::Empty).count();
            let lettered = Self { cells, ..row };
            if written >= LEAST_SIDE && 2 * (row.unknowns() - lettered.unknowns()) > written {
                return lettered;
            }
        }
        if row.unknowns() == 0 || !text.contains([',', ':']) {
            return row;
        }
        // Labels and times have commas and colons too. So read those as dividing a clue's sums only
        // if most of the line is then understood.
        let [first, second] =
            [row.separator, None].map(|s| Self::split_at(s, &[',', ':'], text, line));
        let other = if first.unknowns() <= second.unknowns() { first } else { second };
        let understood = |row: &Self| row.cells.len() - row.unknowns();
        let is_better = other.cells.len() >= LEAST_SIDE
            && understood(&other) > other.unknowns()
            && (other.unknowns() == 0 || understood(&other) > understood(&row))
            && !other.cells.iter().any(Token::is_word)
            && (follows != Follows::Nothing || !other.cells[0].is_clue());
        if is_better { other } else { row }
    }

    fn split_at(separator: Option<char>, dividers: &[char], text: &'a str, line: usize) -> Self {
        let is_between = |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator);
        let mut fields = text.split(is_between).filter(|f| separator.is_some() || !f.is_empty());
        let cells = fields.by_ref().take(MOST_CELLS).map(|f| Token::parse(f, dividers)).collect();
        Self { line, text, cells, separator, is_cut: fields.any(|field| !field.trim().is_empty()) }
    }

    pub fn unknowns(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_unknown()).count()
    }

    /// Tells a row, even one with slips of typing in it, from a title, a size or a comment.
    fn is_of_a_grid(&self, follows_a_row: bool) -> bool {
        let (mut good, mut bad, mut dashes, mut has_clues) = (0, 0, 0, false);
        for cell in &self.cells {
            match cell {
                Token::Empty => {}
                Token::Symbol(Symbol::Dash) => dashes += 1,
                // Digits count against it, as sizes and dates have them.
                Token::Digit(_) => bad += 1,
                Token::Unknown(text) => {
                    bad += 1;
                    has_clues |= text.contains(['\\', '/']);
                }
                known => {
                    good += 1;
                    has_clues |= known.is_clue();
                }
            }
        }
        // A title has dashes too.
        if good > 0 || self.unknowns() == 0 {
            good += dashes;
        }
        if good == 0 {
            false
        } else if bad == 0 {
            has_clues || self.cells.len() >= LEAST_SIDE || follows_a_row && good > 1
        } else if self.cells.iter().any(Token::is_word) {
            self.cells[0].is_clue() || good > bad && (has_clues || follows_a_row)
        } else {
            self.cells[0].is_clue() || follows_a_row || has_clues && good + bad >= LEAST_SIDE
        }
    }

    /// Whether a white cell shows that this cannot be a top row.
    pub fn has_white(&self) -> bool {
        let mut cells = self.cells.iter().skip_while(|&&cell| cell == Token::Empty);
        let first = cells.next();
        let mut last_opens_a_run = first.is_some_and(Token::has_across);
        cells.any(|cell| match cell {
            Token::Empty | Token::Symbol(Symbol::Dash) => last_opens_a_run,
            Token::Symbol(_) if Some(cell) != first => true,
            Token::Known(Square::White) | Token::Digit(_) => true,
            _ => {
                last_opens_a_run = cell.has_across();
                false
            }
        })
    }

    /// Whether `dashes` could be a row of blocks in the same grid.
    pub fn goes_with(&self, dashes: &Self) -> bool {
        self.cells.len() == dashes.cells.len() && self.cells[0] == Token::Symbol(Symbol::Dash)
    }
}

/// Whether a rule or an empty row could have this character. The range is of box drawing.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;|\"-+=:".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}
