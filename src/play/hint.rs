//! The next thing that follows from a player's entries.

use crate::Result;
use crate::puzzle::{CellId, Digit, DigitSet, Puzzle, Solution};
use crate::solve::{Pathfinder, Step};

/// A chain of steps, each resting only on the clues, `start` and the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Each cell's candidates before the first step.
    pub start: Vec<DigitSet>,
    /// The steps of the [path](crate::solve::path) to the next digit, in order.
    pub steps: Vec<Step>,
    /// Where they lead.
    pub outcome: Outcome,
}

/// Where a hint's steps lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last step forces this digit into this cell.
    Place(CellId, Digit),
    /// No technique settles a cell. They leave this one the fewest candidates, and it has this digit.
    Stalled(CellId, Digit),
    /// This many entries are wrong. There are no steps, because reasoning from wrong entries would
    /// mislead.
    Mistaken(usize),
    /// The entries solve the puzzle.
    Solved,
}

impl Hint {
    /// Which step a stuck player has most likely missed: the last use of the hardest technique.
    pub fn key_step(&self) -> Option<usize> {
        (0..self.steps.len()).max_by_key(|&index| self.steps[index].technique)
    }
}

/// Reasons from `entries`, one for each white cell, as far as the first digit that they force.
///
/// `known` holds the candidates that earlier hints have left, so that none is worked out twice;
/// it may be empty. It fails only when `budget` runs out.
pub fn hint(
    puzzle: &Puzzle,
    solution: &Solution,
    entries: &[Option<Digit>],
    known: &[DigitSet],
    budget: u64,
) -> Result<Hint> {
    let entry = |cell: CellId| puzzle.given(cell).or_else(|| *entries.get(cell.index())?);
    let candidates = |cell: CellId| {
        // Ignore known candidates that are down to one digit. The cell would look filled, and the
        // hint would never offer it.
        let is_usable = |set: &DigitSet| set.is_open() && set.contains(solution[cell]);
        let known = known.get(cell.index()).copied().filter(is_usable);
        entry(cell).map(DigitSet::from).or(known).unwrap_or(DigitSet::ALL)
    };
    let start: Vec<_> = puzzle.cells().map(candidates).collect();
    let wrong = puzzle.cells().filter(|&cell| entry(cell).is_some_and(|d| d != solution[cell]));
    if let count @ 1.. = wrong.count() {
        return Ok(Hint { start, steps: Vec::new(), outcome: Outcome::Mistaken(count) });
    }

    let mut finder = Pathfinder::new(puzzle, start.clone(), budget);
    let mut steps = finder.next_digit()?.unwrap_or_default();
    let placement = steps.last().and_then(|step| step.placements().next());
    let outcome = match (placement, steps.last_mut()) {
        (Some((cell, digit)), Some(last)) => {
            // A hint gives one digit, and leaves any others in its run for the player to find.
            last.cuts.retain(|cut| cut.cell == cell || cut.after.is_open());
            Outcome::Place(cell, digit)
        }
        _ => {
            finder.cell_to_guess().map_or(Outcome::Solved, |it| Outcome::Stalled(it, solution[it]))
        }
    };
    Ok(Hint { start, steps, outcome })
}
