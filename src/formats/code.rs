//! The short code: puzz.link's `W/H/BODY`, then `/gGIVENS` and `/oOUTLINE` if the puzzle has them.

use std::iter::repeat_n;

use super::lines::quoted;
use crate::puzzle::{Digit, Direction, Position, Puzzle, Size, Square};
use crate::{Error, Result};

/// The character of each sum from 0, which stands for none.
const SUMS: &[u8; 46] = b"0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The letters `k` to `z` count from 1 to this.
const MOST_COUNTED: usize = 16;

/// The puzzle's short code, which is safe in a URL. Equal puzzles have equal codes.
pub fn to_code(puzzle: &Puzzle) -> String {
    let mut code = clues(puzzle, '0');
    if puzzle.has_givens() {
        code.push_str("/g");
        let mut next = 0;
        for (cell, digit) in puzzle.givens() {
            code.extend(letters(cell.index() - next).chain([char::from(b'0' + digit.get())]));
            next = cell.index() + 1;
        }
    }
    if puzzle.has_outline() {
        code.push_str("/o");
        let outside: Vec<_> = blanks(puzzle).map(|at| puzzle.is_outside(at)).collect();
        for alike in outside.chunk_by(|a, b| a == b) {
            let case = |letter: char| if alike[0] { letter.to_ascii_uppercase() } else { letter };
            code.extend(letters(alike.len()).map(case));
        }
    }
    code
}

/// `W/H/BODY`, with `no_sum` for a run that has none.
pub(super) fn clues(puzzle: &Puzzle, no_sum: char) -> String {
    let size = puzzle.size();
    let mut code = format!("{}/{}/", size.cols - 1, size.rows - 1);
    let mark = |at, direction| match puzzle.square(at).sum(direction) {
        Some(sum) => char::from(SUMS[usize::from(sum)]),
        None if starts_run(size, puzzle.squares(), at, direction) => no_sum,
        None => '0',
    };
    let mut whites = 0;
    for at in interior(size) {
        if puzzle.square(at) == Square::White {
            whites += 1;
            continue;
        }
        code.extend(letters(std::mem::take(&mut whites)));
        match puzzle.square(at) {
            Square::BLANK => code.push('.'),
            _ => code.extend([mark(at, Direction::Down), mark(at, Direction::Across)]),
        }
    }
    code.extend(letters(whites));
    code.extend(border_clues(size, puzzle.squares()).into_iter().map(|(at, way)| mark(at, way)));
    code
}

/// Reads a short code.
pub fn from_code(code: &str) -> Result<Puzzle> {
    let (size, rest) = split(code.trim()).ok_or_else(|| {
        damaged(format!("{} does not start with a width and a height", quoted(code)))
    })?;
    let mut parts = rest.trim_end_matches('/').split('/').peekable();
    let mut puzzle = read_clues(size.check(Size::READABLE)?, parts.next().unwrap_or_default())?;
    if let Some(part) = parts.next_if(|part| part.starts_with('g')) {
        puzzle = read_givens(puzzle, &part[1..])?;
    }
    if let Some(part) = parts.next_if(|part| part.starts_with('o')) {
        puzzle = read_outline(puzzle, &part[1..])?;
    }
    parts.next().map_or(Ok(puzzle), |extra| Err(left_over(extra)))
}

fn read_clues(size: Size, body: &str) -> Result<Puzzle> {
    let mut marks = body.chars();
    let mut next = |at: Position| marks.next().ok_or_else(|| damaged("the code ends early").at(at));
    let mut squares = vec![Square::BLANK; size.squares()];
    let mut positions = interior(size);
    while let Some(at) = positions.next() {
        let mark = next(at)?;
        if let Some(whites) = count(mark) {
            squares[size.index(at)] = Square::White;
            for _ in 1..whites {
                let overrun = || damaged(format!("the code has more cells than {size} holds"));
                squares[size.index(positions.next().ok_or_else(overrun)?)] = Square::White;
            }
        } else if mark != '.' {
            squares[size.index(at)] =
                Square::Block { down: sum(mark, at)?, across: sum(next(at)?, at)? };
        }
    }
    for (clue, direction) in border_clues(size, &squares) {
        let sum = sum(next(clue)?, clue)?;
        squares[size.index(clue)] = match direction {
            Direction::Down => Square::Block { down: sum, across: None },
            Direction::Across => Square::Block { down: None, across: sum },
        };
    }
    match marks.as_str() {
        "" => Puzzle::new(size, squares),
        extra => Err(left_over(extra)),
    }
}

/// Digits, with letters for the white cells between them.
fn read_givens(puzzle: Puzzle, marks: &str) -> Result<Puzzle> {
    let wrong = || damaged("the given digits at the end of the code do not fit its grid");
    let (mut cells, mut givens) = (puzzle.cells(), Vec::new());
    for mark in marks.chars() {
        let cell = cells.nth(count(mark).unwrap_or(1) - 1).ok_or_else(wrong)?;
        if count(mark).is_none() {
            let digit = mark.to_digit(10).and_then(|value| Digit::new(value as u8));
            givens.push((cell, digit.ok_or_else(wrong)?));
        }
    }
    if !marks.ends_with(|mark: char| mark.is_ascii_digit()) {
        return Err(wrong());
    }
    puzzle.with_givens(givens)
}

/// Letters that count the blocks with no clue: capitals for those outside.
fn read_outline(puzzle: Puzzle, marks: &str) -> Result<Puzzle> {
    let wrong = || damaged("the outline at the end of the code does not fit its grid");
    let blanks: Vec<_> = blanks(&puzzle).collect();
    let (mut rest, mut outside) = (&blanks[..], Vec::new());
    for mark in marks.chars() {
        let alike = count(mark.to_ascii_lowercase()).and_then(|count| rest.split_off(..count));
        outside.extend(alike.ok_or_else(wrong)?.iter().filter(|_| mark.is_ascii_uppercase()));
    }
    if rest.is_empty() { puzzle.with_outside(outside) } else { Err(wrong()) }
}

/// The letters that count to `count`.
fn letters(count: usize) -> impl Iterator<Item = char> {
    let rest = (count % MOST_COUNTED).checked_sub(1).map(|more| char::from(b'k' + more as u8));
    repeat_n('z', count / MOST_COUNTED).chain(rest)
}

/// What a letter counts.
fn count(mark: char) -> Option<usize> {
    ('k'..='z').contains(&mark).then(|| mark as usize - 'k' as usize + 1)
}

fn blanks(puzzle: &Puzzle) -> impl Iterator<Item = Position> {
    puzzle.size().positions().filter(|&at| puzzle.square(at) == Square::BLANK)
}

/// Whether a white cell follows the square `at`.
pub(super) fn starts_run(size: Size, squares: &[Square], at: Position, way: Direction) -> bool {
    let next = at.next(way);
    size.contains(next) && squares[size.index(next)] == Square::White
}

fn left_over(extra: &str) -> Error {
    damaged(format!("{} is left over after the last sum", quoted(extra)))
}

/// Whether `text` has the shape of a code. A date such as `12/5/2027` has not.
pub(super) fn is_code(text: &str) -> bool {
    split(text).is_some_and(|(_, body)| body.contains(|c: char| c.is_ascii_alphabetic()))
}

/// The size of a board whose interior has these sides.
pub(super) fn size_around(width: &str, height: &str) -> Option<Size> {
    let side = |inner: &str| Some(inner.parse::<usize>().ok()?.saturating_add(1));
    Some(Size { cols: side(width)?, rows: side(height)? })
}

fn split(code: &str) -> Option<(Size, &str)> {
    let mut parts = code.splitn(3, '/');
    Some((size_around(parts.next()?, parts.next()?)?, parts.next()?))
}

fn interior(size: Size) -> impl Iterator<Item = Position> {
    size.positions().filter(|position| position.row > 0 && position.col > 0)
}

/// The squares of the top row, then of the left column, at which a run starts.
fn border_clues(size: Size, squares: &[Square]) -> Vec<(Position, Direction)> {
    let top = (1..size.cols).map(|col| (Position::new(0, col), Direction::Down));
    let left = (1..size.rows).map(|row| (Position::new(row, 0), Direction::Across));
    top.chain(left).filter(|&(at, way)| starts_run(size, squares, at, way)).collect()
}

fn sum(mark: char, at: Position) -> Result<Option<u8>> {
    match mark {
        '0' | '-' => Ok(None),
        '1'..='9' => Ok(Some(mark as u8 - b'0')),
        'a'..='j' => Ok(Some(mark as u8 - b'a' + 10)),
        'A'..='Z' => Ok(Some(mark as u8 - b'A' + 20)),
        _ => Err(damaged(format!("{} is not a sum", quoted(&mark.to_string()))).at(at)),
    }
}

fn damaged(cause: impl Into<String>) -> Error {
    Error::bad_input(cause)
        .help("copy the whole link or code again, with its capitals as they are")
        .phrased("badCode", &[])
}
