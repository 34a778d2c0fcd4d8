//! Grids that stand beside each other, with an empty column or a wider space between them.

use std::ops::Range;

use super::row::{LEAST_SIDE, TextRow};
use super::token::Token;
use crate::puzzle::Square;

/// The rows of each grid, if there are several.
pub(super) fn split<'a>(rows: &[TextRow<'a>]) -> Option<Vec<Vec<TextRow<'a>>>> {
    let spans =
        if rows[0].separator.is_some() { filled_columns(rows) } else { typed_columns(rows) };
    let grid = |span: &Range<usize>| {
        let part = |row: &TextRow<'a>| {
            let cells: Vec<_> = row.cells.iter().take(span.end).skip(span.start).copied().collect();
            // Below a shorter grid, a sheet is empty.
            cells.iter().any(|&cell| cell != Token::Empty).then_some(TextRow { cells, ..*row })
        };
        rows.iter().filter_map(part).collect()
    };
    (spans.len() > 1 && spans.iter().all(|span| span.len() >= LEAST_SIDE))
        .then(|| spans.iter().map(grid).collect())
}

/// The spans of a sheet's columns that are not empty.
fn filled_columns(rows: &[TextRow]) -> Vec<Range<usize>> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_filled = |&col: &usize| {
        rows.iter().any(|row| row.cells.get(col).is_some_and(|&c| c != Token::Empty))
    };
    let filled: Vec<_> = (0..width).filter(is_filled).collect();
    filled.chunk_by(|a, b| a + 1 == *b).map(|span| span[0]..span[0] + span.len()).collect()
}

/// The column ranges of grids that are typed with spaces. A new grid starts at a column that has no
/// white cell, and has more space before it than some other column has. With even spacing, as we
/// write it, the text is one board in several parts.
fn typed_columns(rows: &[TextRow]) -> Vec<Range<usize>> {
    let (corner, width) = (rows[0].cells[0], rows[0].cells.len());
    if rows.iter().any(|row| row.cells.len() != width || row.separator.is_some()) {
        return Vec::new();
    }
    let has_white = |col: usize| {
        rows.iter().map(|row| row.cells[col]).any(|cell| match cell {
            Token::Symbol(_) => cell != corner,
            _ => matches!(cell, Token::Known(Square::White) | Token::Digit(_)),
        })
    };
    let first_white = (0..width).find(|&col| has_white(col)).unwrap_or(width);
    let mut starts: Vec<_> =
        (first_white..width - 1).filter(|&col| !has_white(col) && has_white(col + 1)).collect();
    if !starts.is_empty() {
        let room = least_room(rows, width);
        starts.retain(|&col| room[1..].iter().any(|&other| other < room[col]));
    }
    let ends = starts.iter().copied().chain([width]);
    [0].iter().chain(&starts).zip(ends).map(|(&start, end)| start..end).collect()
}

/// For each column, the fewest spaces that any row has before it. A tab is wider than any.
fn least_room(rows: &[TextRow], width: usize) -> Vec<usize> {
    let mut least = vec![usize::MAX; width];
    for row in rows {
        let gaps = row.text.trim().split(|c: char| !c.is_whitespace()).filter(|g| !g.is_empty());
        for (least, gap) in least[1..].iter_mut().zip(gaps).filter(|(_, gap)| !gap.contains('\t')) {
            *least = gap.chars().count().min(*least);
        }
    }
    least
}
