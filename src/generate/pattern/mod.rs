//! Patterns of blocks: symmetric, connected, touching all four sides, with no run of one cell.

mod anneal;
mod cost;
mod frame;

pub use anneal::PatternFinder;

use super::shape::{BitLines, LINES};
use crate::puzzle::{CellId, Position, Size};

/// The white cells, one bit each, by row and again by column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pattern {
    size: Size,
    rows: BitLines,
    cols: BitLines,
}

impl Pattern {
    /// The pattern that is white where `is_white` says.
    pub fn new(size: Size, is_white: impl Fn(Position) -> bool) -> Self {
        let mut pattern = Self { size, rows: [0; LINES], cols: [0; LINES] };
        size.positions().filter(|&at| is_white(at)).for_each(|at| pattern.flip(at));
        pattern
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_white(&self, at: Position) -> bool {
        self.rows[at.row] >> at.col & 1 == 1
    }

    /// The number of the white cell at `at`, in reading order.
    pub fn cell_at(&self, at: Position) -> CellId {
        let before = self.rows[..at.row].iter().copied().chain([self.rows[at.row] % (1 << at.col)]);
        CellId::new(before.map(|line| line.count_ones() as usize).sum())
    }

    /// How many white cells it has.
    pub fn count(&self) -> i32 {
        self.rows.iter().map(|row| row.count_ones() as i32).sum()
    }

    /// Its rows, then its columns.
    #[inline]
    fn lines(&self) -> [&BitLines; 2] {
        [&self.rows, &self.cols]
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
        let mut reached = [0; LINES];
        reached[row - 1 + first] = near[first] & near[first].wrapping_neg();
        let mut spread = |reach: usize| {
            let mut grew = false;
            for line in row.saturating_sub(reach).max(1)..(row + reach).min(self.size.rows) {
                let fed = (reached[line - 1] | reached[line] | reached[line + 1]) & rows[line];
                let now = (fed | fed << 1 | fed >> 1) & rows[line];
                grew |= std::mem::replace(&mut reached[line], now) != now;
            }
            let joined =
                near.iter().zip(&reached[row - 1..]).all(|(near, reached)| near & !reached == 0);
            (joined || !grew).then_some(joined)
        };
        self.is_white(at) || (2..DETOUR).find_map(&mut spread).unwrap_or(false)
    }
}
