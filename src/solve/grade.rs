//! A puzzle's level, and how much work it is.

use std::collections::BTreeMap;

use super::effort::Effort;
use super::{Ladder, Level, Progress, STEP_BUDGET, Technique};
use crate::Result;
use crate::puzzle::Puzzle;

/// What it takes to solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The weakest repertoire that finishes it. `None` if the ladder does not: the puzzle is
    /// `beyond`, or has not exactly one solution.
    pub level: Option<Level>,
    /// A number that orders puzzles by a person's work, within and across levels.
    pub effort: u32,
    /// How often each technique is used.
    pub techniques: BTreeMap<Technique, u32>,
}

impl Grade {
    /// The level's name, or `beyond`.
    pub fn name(&self) -> &'static str {
        Level::name_or_beyond(self.level)
    }
}

/// Grades a puzzle. It fails only when [`STEP_BUDGET`] runs out.
pub fn grade(puzzle: &Puzzle) -> Result<Grade> {
    grade_within(puzzle, STEP_BUDGET)
}

/// Grades a puzzle, failing only when `budget` steps run out.
pub fn grade_within(puzzle: &Puzzle, budget: u64) -> Result<Grade> {
    let mut ladder = Ladder::new(puzzle, budget);
    let (mut techniques, mut effort) = (BTreeMap::new(), Effort::new(puzzle.cell_count()));
    let end = loop {
        match ladder.advance()? {
            Progress::Step(step) => {
                *techniques.entry(step.technique).or_default() += 1;
                effort.add(&step, ladder.choices());
            }
            end => break end,
        }
    };
    let hardest = techniques.keys().next_back().map(|technique| technique.level());
    Ok(Grade {
        level: hardest.filter(|_| end == Progress::Solved),
        effort: effort.total(),
        techniques,
    })
}
