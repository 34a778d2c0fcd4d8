//! Patterns of blocks: symmetric, connected, touching all four sides, with no run of one cell.

mod anneal;
mod cost;

pub use anneal::find;

use crate::puzzle::{Position, Size};

/// Room for the longest side, and a line past it.
const LINES: usize = 52;

/// The white cells, one bit each, by row and again by column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    rows: [u64; LINES],
    cols: [u64; LINES],
}

impl Layout {
    /// The layout that is white where `is_white` says.
    pub fn new(size: Size, is_white: impl Fn(Position) -> bool) -> Self {
        let mut layout = Self { size, rows: [0; LINES], cols: [0; LINES] };
        size.positions().filter(|&at| is_white(at)).for_each(|at| layout.flip(at));
        layout
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_white(&self, at: Position) -> bool {
        self.rows[at.row] >> at.col & 1 == 1
    }

    /// How many runs have more than `len` cells.
    fn runs_past(&self, len: usize) -> u32 {
        let starts =
            |&line: &u64| (0..=len).fold(line & !(line << 1), |starts, by| starts & line >> by);
        self.rows.iter().chain(&self.cols).map(|line| starts(line).count_ones()).sum()
    }

    fn flip(&mut self, at: Position) {
        self.rows[at.row] ^= 1 << at.col;
        self.cols[at.col] ^= 1 << at.row;
    }

    /// Whether the white cells are still one region, just after `at` was flipped.
    fn holds_together(&self, at: Position) -> bool {
        /// A detour longer than this counts as a break, which keeps the cost local.
        const DETOUR: usize = 16;
        let (Position { row, col }, rows) = (at, &self.rows);
        let near =
            [rows[row - 1] & 1 << col, rows[row] & 0b101 << (col - 1), rows[row + 1] & 1 << col];
        let Some(first) = near.iter().position(|&bits| bits != 0) else { return false };
        let mut wet = [0; LINES];
        wet[row - 1 + first] = near[first] & near[first].wrapping_neg();
        let mut spread = |reach: usize| {
            let mut grew = false;
            for line in row.saturating_sub(reach).max(1)..(row + reach).min(self.size.rows) {
                let fed = (wet[line - 1] | wet[line] | wet[line + 1]) & rows[line];
                let now = (fed | fed << 1 | fed >> 1) & rows[line];
                grew |= std::mem::replace(&mut wet[line], now) != now;
            }
            let joined = near.iter().zip(&wet[row - 1..]).all(|(near, wet)| near & !wet == 0);
            (joined || !grew).then_some(joined)
        };
        self.is_white(at) || (2..DETOUR).find_map(&mut spread).unwrap_or(false)
    }

    /// Where it breaks a rule: a run of one cell or past `max_run`, a bare line, or a white area
    /// of 2 by 6 or 3 by 4, whose digits can seldom be pinned down.
    fn faults(&self, max_run: usize) -> Vec<Position> {
        let middles =
            |bits: u64, len: usize| (0..len).fold(bits, |all, by| all & bits >> by) << (len / 2);
        let mut found = Vec::new();
        for (by_row, lines, count) in
            [(true, &self.rows, self.size.rows), (false, &self.cols, self.size.cols)]
        {
            for (line, near) in (1..count).zip(lines.windows(3)) {
                let (before, here, after) = (near[0], near[1], near[2]);
                let mut faults = here & !(here << 1 | here >> 1)
                    | middles(here, max_run + 1)
                    | middles(here & after, 6)
                    | middles(before & here & after, 4)
                    | if here == 0 { middles(before | after, 1) } else { 0 };
                while faults != 0 {
                    let place = faults.trailing_zeros() as usize;
                    found.push(if by_row {
                        Position::new(line, place)
                    } else {
                        Position::new(place, line)
                    });
                    faults &= faults - 1;
                }
            }
        }
        found
    }
}
