//! Gathering the rows of a grid, and making them a puzzle.

use super::dialect::Dialect;
use super::row::{Follows, TextLine, TextRow};
use super::side_by_side;
use super::token::Token;
use crate::formats::lines::LineCursor;
use crate::formats::printed::Printed;
use crate::puzzle::{Position, Puzzle, Size, Square, sketch};
use crate::{Error, Result};

/// The longest side. Rows past it are only counted.
const MOST_ROWS: usize = *Size::READABLE.end();

/// Reads the grid that starts on the next line, or the grids that start there side by side, if any
/// does. An error names its line.
///
/// Blank lines, rules and comments end a grid only before a row that could be the top of another,
/// so that stray empty rows and double spacing change nothing.
pub(in crate::formats) fn read(lines: &mut LineCursor) -> Option<Vec<Result<Puzzle>>> {
    let mut ahead = lines.clone();
    let (mut rows, mut height, mut has_clues) = (Vec::<TextRow>::new(), 0, false);
    // The lines since the last row, and the fewest that lie between two rows of this grid.
    let (mut gap, mut spacing) = (0, None);
    let mut before_first_gap = None;
    while let (number, Some(line)) = (ahead.number(), ahead.next()) {
        let is_apart = gap > spacing.unwrap_or(0);
        let follows = match height {
            0 => Follows::Nothing,
            // After a gap, a doubtful line is still taken for a row if the grid has no clues: a row
            // of an answer, such as `# 1 3`, looks just like a comment.
            _ if is_apart && has_clues => Follows::Gap,
            _ => Follows::Row,
        };
        let row = match TextLine::parse(line, number, follows) {
            TextLine::Row(row) => row,
            TextLine::Dashes(row)
                if are_blocks(&row, rows.first().filter(|_| !is_apart), &ahead) =>
            {
                row
            }
            TextLine::Dashes(_) | TextLine::Gap if height > 0 => {
                gap += 1;
                continue;
            }
            _ => break,
        };
        if height > 0 {
            if is_apart {
                if !row.has_white() {
                    break;
                }
                before_first_gap.get_or_insert_with(|| (height, lines.clone()));
            }
            spacing = Some(gap.min(spacing.unwrap_or(gap)));
        }
        has_clues = has_clues || row.cells.iter().any(Token::is_clue);
        height += 1;
        rows.extend(Some(row).filter(|_| height <= MOST_ROWS));
        (gap, *lines) = (0, ahead.clone());
    }
    let all = (height > 0).then(|| puzzles(&rows, height))?;
    // If the grid is bad, the rows after the gap may belong to another, faulty puzzle. Try the rows
    // before the gap by themselves.
    if let Some((height, bookmark)) = before_first_gap.filter(|_| all.iter().any(Result::is_err))
        && let first = puzzles(&rows[..height.min(MOST_ROWS)], height)
        && first.iter().all(Result::is_ok)
    {
        *lines = bookmark;
        return Some(first);
    }
    Some(all)
}

/// Whether a line of dashes is a row of blocks, either in the grid whose first row is `top` or in
/// one that continues on the next line.
fn are_blocks(dashes: &TextRow, top: Option<&TextRow>, below: &LineCursor) -> bool {
    let next = below.clone().next().map(|line| TextLine::parse(line, 0, Follows::Row));
    top.is_some_and(|top| top.goes_with(dashes))
        || matches!(next, Some(TextLine::Row(next)) if next.goes_with(dashes))
}

fn puzzles(rows: &[TextRow], height: usize) -> Vec<Result<Puzzle>> {
    match side_by_side::split(rows).filter(|_| height == rows.len()) {
        Some(grids) => grids.iter().map(|rows| puzzle(rows, rows.len())).collect(),
        None => vec![puzzle(rows, height)],
    }
}

fn puzzle(rows: &[TextRow], height: usize) -> Result<Puzzle> {
    let at_row = |row: usize| move |error: Error| error.at(format_args!("line {}", rows[row].line));
    if let Some(row) = rows.iter().position(|row| row.is_cut) {
        let error = Error::bad_input(format!("the row is past the limit of {MOST_ROWS} cells"));
        return Err(at_row(row)(error.help("put each row on a line of its own")));
    }
    let dialect = Dialect::of(rows);
    let cells: Vec<_> = rows.iter().map(|row| dialect.cells(row)).collect();
    let cols = usual_width(&cells, dialect.empty_is_white);
    let refuse =
        |row: usize, error: Error| at_row(row)(error.on_grid(|| as_read(&dialect, &cells)));
    let mut squares = Vec::with_capacity(cols * rows.len());
    for (row, cells) in cells.iter().enumerate() {
        for (col, &cell) in cells.iter().enumerate().take(cols) {
            squares.push(
                dialect
                    .square(cell, Position::new(row, col))
                    .map_err(|error| refuse(row, error))?,
            );
        }
        if cells.len() < cols || written(cells) > cols {
            return Err(refuse(row, ragged(row, written(cells), cols)));
        }
    }
    Printed::puzzle(Size { cols, rows: height }, &squares)
        .map_err(|flaw| refuse(flaw.at.map_or(0, |at| at.row), *flaw.error))
}

/// The grid to show with a refusal. A square that cannot be read shows as an empty cell.
fn as_read(dialect: &Dialect, rows: &[Vec<Token>]) -> String {
    let square = |token, at| match dialect.square(token, at) {
        Ok(Printed::Square(square)) => (square, None),
        Ok(Printed::Given(digit)) => (Square::White, Some(digit)),
        Ok(Printed::Outside) => (Square::BLANK, None),
        Err(_) => (Square::White, None),
    };
    sketch(rows.iter().enumerate().map(|(row, tokens)| {
        tokens.iter().enumerate().map(|(col, &it)| square(it, Position::new(row, col))).collect()
    }))
}

/// How many cells a row has, without the empty ones at its end.
fn written(cells: &[Token]) -> usize {
    cells.iter().rposition(|&cell| cell != Token::Empty).map_or(0, |last| last + 1)
}

/// The width that most rows have, so that the odd row is the one that is named.
fn usual_width(rows: &[Vec<Token>], empty_is_white: bool) -> usize {
    let mut widths: Vec<_> = rows.iter().map(|cells| written(cells)).collect();
    widths.sort_unstable();
    widths[if empty_is_white { widths.len() - 1 } else { widths.len() / 2 }]
}

fn ragged(row: usize, has: usize, usual: usize) -> Error {
    let cells = if has == 1 { "cell" } else { "cells" };
    Error::bad_input(format!("row {} has {has} {cells}, but the grid is {usual} wide", row + 1))
        .help("give every row the same number of cells, and leave a blank line between puzzles")
        .phrased("raggedRow", &[("count", &has), ("cols", &usual)])
        .marking(row, has.min(usual))
}
