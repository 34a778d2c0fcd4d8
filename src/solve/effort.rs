//! A model of a person's work: each step costs the thinking it takes, times the search to find it.
//!
//! The weights are round numbers that order publishers' puzzles as their own labels do.

use std::fmt;

use super::Level;

/// The cost of thinking about one cell, for a step of each level. An easy step is only looked up.
/// The others must be worked out, and each level takes about twice as long as the one below.
const THINKING: [u64; 4] = [1, 4, 8, 16];
/// Each further set to weigh adds only a little, as most are dismissed at a glance. This many of
/// them double the thinking.
const SETS_TO_DOUBLE: u64 = 4;
/// How many times harder a step is when it is the only move on a grid that is wholly open:
/// about the number of runs that a person tries before finding it.
const SEARCH: u64 = 40;
/// Effort is added up in parts, with this many to a point. Whole numbers keep the result the same
/// on every machine.
const PARTS: u64 = 1024;
/// The work, in hundredths, at which each rating from 2 to 10 starts. Each is from 1.5 to 2 times
/// the last, which spreads published puzzles over all ten.
const RATINGS: [u32; 9] = [60, 90, 140, 220, 350, 600, 1100, 2000, 4000];

/// Adds up the effort of a solution.
pub struct Effort {
    cells: u64,
    open: u64,
    parts: u64,
}

impl Effort {
    /// For a grid of `cells`, of which `open` are not given.
    pub fn new(cells: usize, open: usize) -> Self {
        Self { cells: cells as u64, open: open as u64, parts: 0 }
    }

    /// Counts a step that weighs `cells` and `sets`, and was one of `choices` of its level.
    pub fn add(&mut self, level: Level, cells: usize, sets: usize, choices: usize) {
        let thinking = THINKING[level as usize] * cells as u64;
        let weighing = SETS_TO_DOUBLE + sets as u64 - 1;
        let search = PARTS + PARTS * SEARCH * self.open / (self.cells * choices as u64);
        self.parts += thinking * weighing * search / SETS_TO_DOUBLE;
    }

    /// Takes settled cells out of what later steps must search.
    pub fn settle(&mut self, cells: usize) {
        self.open -= cells as u64;
    }

    /// The total, in tens, so that an easy 10x10 has two or three figures.
    pub fn total(&self) -> u32 {
        u32::try_from(self.parts.div_ceil(10 * PARTS)).unwrap_or(u32::MAX)
    }
}

/// Effort for each white cell, which compares puzzles of different sizes. It prints as `1.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Work(u32);

impl Work {
    /// The rating of the hardest puzzles.
    pub const TOP_RATING: u8 = RATINGS.len() as u8 + 1;

    /// The work of a puzzle with this effort and so many white cells, given or not.
    pub fn of(effort: u32, white_cells: usize) -> Self {
        let hundredths = u64::from(effort) * 100 / white_cells.max(1) as u64;
        Self(u32::try_from(hundredths).unwrap_or(u32::MAX))
    }

    /// A hundred times its value.
    pub const fn hundredths(self) -> u32 {
        self.0
    }

    /// Its place on a fixed scale from 1 to 10.
    pub fn rating(self) -> u8 {
        1 + RATINGS.partition_point(|&start| start <= self.0) as u8
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}
