//! A model of a person's work: each step costs the thinking it takes, times the search to find it.

use super::{Evidence, Step};

/// Thinking about one cell, for a step of each level.
const THINKING: [u64; 4] = [1, 4, 8, 16];
/// This many more sets to weigh double the thinking.
const SETS_TO_DOUBLE: u64 = 4;
/// How many times harder a step is when it is the only move on a grid that is wholly open.
const SEARCH: u64 = 40;
/// Parts of a point. Whole numbers keep the result the same on every machine.
const PARTS: u64 = 1024;

/// Adds up the effort of a solution.
pub struct Effort {
    cells: u64,
    open: u64,
    parts: u64,
}

impl Effort {
    pub fn new(cells: usize) -> Self {
        Self { cells: cells as u64, open: cells as u64, parts: 0 }
    }

    /// Counts a step that was one of `choices` moves of its level.
    pub fn add(&mut self, step: &Step, choices: usize) {
        // A step across runs weighs runs where a step inside one weighs cells and sets.
        let (cells, sets) = match &step.evidence {
            Evidence::Run(run) => (run.open.len(), run.sets.len().max(1)),
            _ => (step.runs.len(), step.runs.len()),
        };
        let thinking = THINKING[step.technique.level() as usize] * cells as u64;
        let weighing = SETS_TO_DOUBLE + sets as u64 - 1;
        let search = PARTS + PARTS * SEARCH * self.open / (self.cells * choices as u64);
        self.parts += thinking * weighing * search / SETS_TO_DOUBLE;
        self.open -= step.placements().count() as u64;
    }

    /// The total, in tens, so that an easy 10x10 has two or three figures.
    pub fn total(&self) -> u32 {
        u32::try_from(self.parts.div_ceil(10 * PARTS)).unwrap_or(u32::MAX)
    }
}
