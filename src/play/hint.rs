//! The next thing that follows from a player's entries.

use crate::Result;
use crate::puzzle::{CellId, Digit, Puzzle, RunId};
use crate::solve::{Ladder, Progress, Step, steps_behind};

/// A chain of steps, each resting only on the clues, the entries and the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The steps, in order, with only the cuts that the outcome needs.
    pub steps: Vec<Step>,
    /// Where they lead.
    pub outcome: Outcome,
}

/// Where a hint's steps lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last step forces this digit into this cell.
    Place(CellId, Digit),
    /// The steps remove candidates, and then no technique moves.
    Stalled,
    /// With these entries, this run cannot be filled.
    Contradiction(RunId),
    /// The entries solve the puzzle.
    Solved,
}

/// Reasons from `entries`, one for each white cell, as far as the first digit that they force.
/// It fails only when `budget` steps of work run out.
pub fn hint(puzzle: &Puzzle, entries: &[Option<Digit>], budget: u64) -> Result<Hint> {
    let mut ladder = Ladder::from_entries(puzzle, entries, budget);
    let mut taken: Vec<Step> = Vec::new();
    let (outcome, targets) = loop {
        match ladder.advance()? {
            Progress::Step(step) => {
                let placement = step.placements().next();
                taken.push(step);
                if let Some((cell, digit)) = placement {
                    break (Outcome::Place(cell, digit), vec![cell]);
                }
            }
            Progress::Solved => break (Outcome::Solved, Vec::new()),
            Progress::Contradiction(run) => {
                break (Outcome::Contradiction(run), puzzle.run(run).cells().to_vec());
            }
            Progress::Stalled => {
                let last_cuts = taken.last().into_iter().flat_map(|step| &step.cuts);
                break (Outcome::Stalled, last_cuts.map(|cut| cut.cell).collect());
            }
        }
    };
    Ok(Hint { steps: steps_behind(puzzle, &taken, &targets), outcome })
}
