//! An outline as a picture in text.

use super::outline::{Outline, Role};
use crate::formats;
use crate::generate::Spec;
use crate::puzzle::{Digit, Position, Size, Square};
use crate::{Error, Result};

/// The marks for each kind of square. The first is the one that we write.
const MARKS: [(Role, &str); 4] = [
    (Role::Free, "?xXoO*@█■"),
    (Role::White, "."),
    (Role::Block, "#"),
    (Role::Outside, "- _~\u{a0}"),
];
const LEGEND: &str = "draw the shape with `?`, and leave a space or `-` outside it; \
    `.` fixes a white cell, `#` a block, and a digit that digit of the answer";
/// What a spreadsheet puts between squares.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// One square of a picture, with the digit that is written in it.
type Mark = (Role, Option<u8>);

pub fn read(text: &str) -> Result<Outline> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().map(str::trim_end).zip(1..);
    let lines: Vec<_> = lines.filter(|(line, _)| !line.trim_start().starts_with('%')).collect();
    let has_clues = lines.iter().any(|(line, _)| line.contains('\\'));
    let rows = if has_clues { pattern_of_puzzle(&text)? } else { squares(&drawing(&lines))? };
    framed(&rows).and_then(|it| it.without_spikes(Role::Block)).map_err(|error| match error.place {
        Some(_) => {
            Error { cause: format!("{} (counting the clue row and column)", error.cause), ..error }
        }
        None => error,
    })
}

/// The picture that reads as `outline`.
pub fn rows(outline: &Outline) -> Vec<String> {
    let mark = |at| match outline.digit(at) {
        Some(digit) => char::from_digit(digit.get().into(), 10),
        None => MARKS.iter().find(|(role, _)| *role == outline.role(at))?.1.chars().next(),
    };
    let row =
        |row| (0..outline.size.cols).filter_map(|col| mark(Position::new(row, col))).collect();
    (0..outline.size.rows).map(row).collect()
}

/// The lines without a title or notes around them, and without the gaps of double spacing.
fn drawing<'a>(lines: &[(&'a str, usize)]) -> Vec<(&'a str, usize)> {
    let is_drawn = |(line, _): &(&str, usize)| {
        let signs = line.chars().filter(|&sign| sign != ' ' && !SEPARATORS.contains(&sign));
        let is_text = |sign: &char| {
            sign.is_alphanumeric() && MARKS.iter().all(|mark| !mark.1.contains(*sign))
        };
        // Beside words, digits belong to a title, as in "May 2027".
        let has_words = signs.clone().any(|sign| is_text(&sign) && !sign.is_ascii_digit());
        2 * signs.clone().filter(|sign| has_words && is_text(sign)).count() < signs.count()
    };
    let first = lines.iter().position(is_drawn).unwrap_or(0);
    let lines = &lines[first..lines.iter().rposition(is_drawn).map_or(0, |last| last + 1)];
    let is_double_spaced = lines.iter().skip(1).step_by(2).all(|(line, _)| line.is_empty());
    lines.iter().copied().step_by(1 + usize::from(is_double_spaced)).collect()
}

fn pattern_of_puzzle(text: &str) -> Result<Vec<Vec<Mark>>> {
    let puzzle = formats::read_one(text)?;
    let role = |at| match puzzle.square(at) {
        Square::White => Role::White,
        Square::Block { .. } if puzzle.is_outside(at) => Role::Outside,
        Square::Block { .. } => Role::Block,
    };
    let Size { cols, rows } = puzzle.size();
    let row = |row| (0..cols).map(|col| (role(Position::new(row, col)), None)).collect();
    Ok((0..rows).map(row).collect())
}

fn squares(lines: &[(&str, usize)]) -> Result<Vec<Vec<Mark>>> {
    // No shape has every other column empty, so such spaces only keep its squares apart.
    let has_marks_at = |parity| {
        let marks = |line: &str| line.chars().skip(parity).step_by(2).any(|mark| mark != ' ');
        lines.iter().any(|(line, _)| marks(line))
    };
    let (skip, step) = match [0, 1].map(has_marks_at) {
        [true, false] => (0, 2),
        [false, true] => (1, 2),
        _ => (0, 1),
    };
    let read_line = |&(line, number): &(&str, usize)| {
        let marks: Vec<String> = if line.contains(SEPARATORS) {
            line.split(SEPARATORS).map(|mark| mark.trim().trim_matches('"').into()).collect()
        } else {
            line.chars().skip(skip).step_by(step).map(String::from).collect()
        };
        let marks = marks.iter().map(|mark| read_mark(mark));
        marks.collect::<Result<_>>().map_err(|error| error.at(format_args!("line {number}")))
    };
    lines.iter().map(read_line).collect::<Result<_>>().map(read_ones_and_zeros)
}

/// A shape may be drawn with 1 inside it and 0 outside. So 1 is a digit only if at most half of the
/// shape is made of it, and 0 only beside other digits.
fn read_ones_and_zeros(mut rows: Vec<Vec<Mark>>) -> Vec<Vec<Mark>> {
    let inside = rows
        .iter()
        .flatten()
        .filter(|&&(role, digit)| matches!(role, Role::Free | Role::White) && digit != Some(0));
    let is_in_ones =
        2 * inside.clone().filter(|it| it.1 == Some(1)).count() > inside.clone().count();
    let has_digits = !is_in_ones && inside.clone().any(|it| it.1.is_some());
    for mark in rows.iter_mut().flatten() {
        match mark.1 {
            Some(1) if is_in_ones => *mark = (Role::Free, None),
            Some(0) if !has_digits => *mark = (Role::Outside, None),
            _ => {}
        }
    }
    rows
}

fn read_mark(mark: &str) -> Result<Mark> {
    if let &[digit @ b'0'..=b'9'] = mark.as_bytes() {
        return Ok((Role::White, Some(digit - b'0')));
    }
    let letter = if mark.is_empty() { Ok(' ') } else { mark.parse() };
    let known = MARKS.iter().find(|(_, marks)| letter.as_ref().is_ok_and(|&it| marks.contains(it)));
    known.map(|&(role, _)| (role, None)).ok_or_else(|| {
        Error::bad_input(format!("`{mark}` is not a square of a shape"))
            .help(format!("{LEGEND}; start a line of words with `%`"))
    })
}

/// Drops the empty margin, and adds the clue row and column unless the picture has them.
fn framed(rows: &[Vec<Mark>]) -> Result<Outline> {
    let drawn = rows.iter().enumerate().flat_map(|(row, marks)| {
        let drawn = marks.iter().enumerate().filter(|(_, (role, _))| *role != Role::Outside);
        drawn.map(move |(col, &(role, _))| (Position::new(row, col), role))
    });
    if drawn.clone().all(|(_, role)| role == Role::Block) {
        return Err(Error::bad_input("the picture has no square that can be white").help(LEGEND));
    }
    // The picture's first line, the lines to put before it, and how many there are in all.
    let extent = |place: fn(Position) -> usize| {
        let places = drawn.clone().map(|(at, _)| place(at));
        let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
        let added = drawn.clone().any(|(at, role)| place(at) == first && role != Role::Block);
        (first, usize::from(added), last + 1 - first + usize::from(added))
    };
    let ((top, above, height), (left, before, width)) = (extent(|at| at.row), extent(|at| at.col));
    let size = Size { cols: width, rows: height }.check(Spec::SIDES)?;
    let is_rectangle = drawn.count() == (height - above) * (width - before);
    let mark = |at: Position| match (at.row.checked_sub(above), at.col.checked_sub(before)) {
        (Some(row), Some(col)) => {
            *rows[top + row].get(left + col).unwrap_or(&(Role::Outside, None))
        }
        _ if is_rectangle => (Role::Block, None),
        _ => (Role::Outside, None),
    };
    let mut outline = Outline::new(size, |at| mark(at).0);
    for (at, digit) in size.positions().filter_map(|at| Some((at, mark(at).1?))) {
        let zero = || {
            Error::bad_input("a cell cannot hold a 0")
                .at(at)
                .help("write `#` for a block or `-` for outside the shape; a `secret` may have a 0")
        };
        outline.fix_digit(at, Digit::new(digit).ok_or_else(zero)?);
    }
    Ok(outline)
}
