//! puzz.link's file format.

use super::code::{size_around, starts_run};
use super::lines::{LineCursor, quoted};
use super::sum;
use crate::puzzle::{Direction, Position, Puzzle, Size, Square};
use crate::{Error, Result};

const HEADER: &str = "pzprv3";

pub(super) fn write(puzzle: &Puzzle, out: &mut String) {
    let size = puzzle.size();
    out.push_str(&format!("{HEADER}\nkakuro\n{}\n{}\n", size.rows - 1, size.cols - 1));
    for (at, &square) in size.positions().zip(puzzle.squares()) {
        let mut write_sums = |directions: &[Direction]| {
            for &direction in directions {
                // puzz.link draws a 0 that has a run after it.
                let has_run = starts_run(size, puzzle.squares(), at, direction);
                sum::write(square.sum(direction), if has_run { "-1" } else { "0" }, out);
                out.push(',');
            }
            out.pop();
        };
        match square {
            Square::White => out.push('.'),
            _ if at.row == 0 => write_sums(&[Direction::Down]),
            _ if at.col == 0 => write_sums(&[Direction::Across]),
            _ => write_sums(&Direction::BOTH),
        }
        out.push_str(if at.col + 1 == size.cols { " \n" } else { " " });
    }
    let no_answers = ". ".repeat(size.cols - 1) + "\n";
    out.push_str(&no_answers.repeat(size.rows - 1));
}

/// What follows `pzprv3` or `pzprv3.1`, if `text` starts so.
fn after_header(text: &str) -> Option<&str> {
    let (_, rest) = text
        .split_at_checked(HEADER.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(HEADER))?;
    Some(rest.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit()))
}

/// Whether `line` is the first of a file.
pub(super) fn is_header(line: &str) -> bool {
    after_header(line.trim_start()).is_some_and(|rest| rest.trim().is_empty())
}

/// Where a file that has `/` for each line end starts in `line`.
pub(super) fn find_in_line(line: &str) -> Option<usize> {
    line.match_indices(['p', 'P']).map(|(at, _)| at).find(|&at| {
        // After a slash it is a folder's name.
        !line[..at].ends_with('/') && after_header(&line[at..]).is_some_and(|r| r.starts_with('/'))
    })
}

/// Reads the puzzle whose header is the next line, and passes over the rest of its file.
pub(super) fn read(lines: &mut LineCursor) -> Result<Puzzle> {
    lines.next();
    let puzzle = parse(std::iter::from_fn(|| lines.next_if(|line| !is_header(line))));
    // Only as many rows of answers as it can have, since the next puzzle may be all digits too.
    let mut rows = puzzle.as_ref().map_or(usize::MAX, |puzzle| puzzle.size().rows - 1);
    let is_answers = |line: &str| {
        let is_plain = |byte| b"0123456789.,-[] \t".contains(&byte);
        line.bytes().all(is_plain)
            && (puzzle.is_err() || !line.trim_start().starts_with(['-', ',']))
    };
    while rows > 0
        && let Some(line) = lines.next_if(is_answers)
    {
        rows -= usize::from(!line.trim().is_empty());
    }
    if lines.next_if(|line| ["info:{", "history:{"].contains(&line.trim_end())).is_some() {
        while lines.next_if(|line| line.starts_with([' ', '\t'])).is_some() {}
    }
    puzzle
}

/// Reads the lines below the header.
pub(super) fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Puzzle> {
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let mut next = || lines.next().ok_or_else(|| damaged("the pzprv3 text ends early"));
    let kind = next()?;
    if !kind.eq_ignore_ascii_case("kakuro") {
        return Err(Error::bad_input(format!("this is {}, not a Kakuro", quoted(kind)))
            .help("use a pzprv3 file whose second line is `kakuro`")
            .phrased("otherKind", &[]));
    }
    let (height, width) = (next()?, next()?);
    let size = size_around(width, height)
        .ok_or_else(|| damaged("`kakuro` is not followed by a height and a width"))?
        .check(Size::READABLE)?;
    let mut squares = Vec::with_capacity(size.squares());
    for row in 0..size.rows {
        let cells = next()?.split_whitespace();
        let count = cells.clone().count();
        if count != size.cols {
            let cause = format!("row {} has {count} cells instead of {}", row + 1, size.cols);
            return Err(damaged(cause));
        }
        for (col, cell) in cells.enumerate() {
            let at = Position::new(row, col);
            let unknown = || damaged(format!("{} is not a pzprv3 cell", quoted(cell))).at(at);
            squares.push(square(cell, at).ok_or_else(unknown)?);
        }
    }
    Puzzle::new(size, squares)
}

fn square(cell: &str, at: Position) -> Option<Square> {
    let (across, down) = match (at.row, at.col) {
        (0, _) => ("", cell),
        (_, 0) => (cell, ""),
        _ if cell == "." => return Some(Square::White),
        _ => cell.split_once(',')?,
    };
    Some(Square::Block { down: sum::parse(down)?, across: sum::parse(across)? })
}

fn damaged(cause: impl Into<String>) -> Error {
    Error::bad_input(cause).help("save the file again from the program that made it")
}
