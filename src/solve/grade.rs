//! A puzzle's level, and how much work it is.

use std::collections::BTreeMap;

use super::effort::Effort;
use super::ladder::Move;
use super::{DEFAULT_BUDGET, Ladder, Level, Progress, Technique, Work};
use crate::Result;
use crate::puzzle::{Puzzle, Solution};

/// What it takes to solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The lowest level whose techniques finish it. `None` if none does: the puzzle is `beyond`, or
    /// does not have exactly one solution.
    pub level: Option<Level>,
    /// The techniques up to this one finish it, and those before this one do not. `None` whenever
    /// `level` is.
    pub hardest: Option<Technique>,
    /// A number that orders puzzles by a person's work, within and across levels.
    pub effort: u32,
    /// The effort for each white cell.
    pub work: Work,
    /// From 1 to 10, by `work`; 10 if the ladder does not finish.
    pub rating: u8,
    /// How often each technique is used.
    pub techniques: BTreeMap<Technique, u32>,
}

impl Grade {
    /// The level's name, or `beyond`.
    pub fn name(&self) -> &'static str {
        Level::name_or_beyond(self.level)
    }
}

/// Grades a puzzle. It fails only when [`DEFAULT_BUDGET`] runs out.
pub fn grade(puzzle: &Puzzle) -> Result<Grade> {
    grade_within(puzzle, DEFAULT_BUDGET)
}

/// Grades a puzzle, failing only when `budget` runs out.
pub fn grade_within(puzzle: &Puzzle, budget: u64) -> Result<Grade> {
    climb(puzzle, &mut Ladder::new(puzzle, budget))
}

/// Grades a puzzle as [`grade`] does. If the ladder finishes it, this gives its one solution too.
pub fn grade_and_solve(puzzle: &Puzzle) -> Result<(Grade, Option<Solution>)> {
    let mut ladder = Ladder::new(puzzle, DEFAULT_BUDGET);
    let grade = climb(puzzle, &mut ladder)?;
    let digits = grade.level.and_then(|_| ladder.marks().iter().map(|it| it.single()).collect());
    Ok((grade, digits.map(Solution)))
}

/// Grades a puzzle with the techniques up to `hardest`. If they stall, it has no level.
pub fn grade_up_to(puzzle: &Puzzle, hardest: Technique) -> Result<Grade> {
    climb(puzzle, &mut Ladder::new(puzzle, DEFAULT_BUDGET).up_to(hardest))
}

fn climb(puzzle: &Puzzle, ladder: &mut Ladder) -> Result<Grade> {
    let mut effort = Effort::new(puzzle.cell_count(), puzzle.cell_count() - puzzle.givens().len());
    let mut uses = [0; Technique::ALL.len()];
    let end = loop {
        let (technique, cells, sets, settled) = match ladder.make_move()? {
            Move::InRun(offer, left) => {
                // A run with no sum has no sets to weigh.
                let sets = left.rest.map_or(1, |_| usize::from(offer.sets).max(1));
                let settled = offer.finding.kept.iter().filter(|cell| !cell.is_open()).count();
                (offer.technique, left.open.len(), sets, settled)
            }
            // For a step across runs, the number of runs stands in for both the cells and the sets.
            Move::AcrossRuns(technique, found) => {
                let settled = found.cuts.iter().filter(|cut| !cut.after.is_open()).count();
                (technique, found.runs.len(), found.runs.len(), settled)
            }
            Move::End(end) => break end,
        };
        uses[technique as usize] += 1;
        effort.add(technique.level(), cells, sets, ladder.choices());
        effort.settle(settled);
    };
    let techniques: BTreeMap<_, _> =
        Technique::ALL.iter().copied().zip(uses).filter(|&(_, uses)| uses > 0).collect();
    let hardest = techniques.keys().next_back().copied().filter(|_| end == Progress::Solved);
    let work = Work::of(effort.total(), puzzle.cell_count());
    Ok(Grade {
        level: hardest.map(Technique::level),
        hardest,
        effort: effort.total(),
        work,
        rating: hardest.map_or(Work::TOP_RATING, |_| work.rating()),
        techniques,
    })
}
