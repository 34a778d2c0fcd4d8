//! The simplest step inside one run.

use super::{Finding, cuts, subsets, totals};
use crate::puzzle::{DigitSet, Puzzle, RunId, combinations};
use crate::solve::rules::{Fits, Remainder};
use crate::solve::{Evidence, Level, RunEvidence, Step, Technique};

/// The simplest technique of exactly `level` that moves, given that no lower level does.
pub fn find(left: &Remainder, level: Level) -> Option<Finding> {
    let kept = left.narrowed(level);
    if kept == left.open {
        return None;
    }
    Some(match level {
        Level::Easy => Finding::new(easy_technique(left, kept.open().count() < left.count), kept),
        Level::Medium if left.count == 2 => Finding::new(Technique::LastPair, kept),
        Level::Medium => medium(left),
        Level::Hard | Level::Expert => subsets::naked(left, 2)
            .or_else(|| totals::find(left))
            .or_else(|| subsets::hidden(left, 2))
            .or_else(|| subsets::naked(left, 3))
            .or_else(|| subsets::hidden(left, 3))
            .unwrap_or(Finding::new(Technique::RunSupport, kept)),
    })
}

fn easy_technique(left: &Remainder, settles: bool) -> Technique {
    if left.count == 1 {
        Technique::LastCandidate
    } else if settles {
        Technique::Crossing
    } else if Fits::of(left.count, left.rest, !left.placed).allowed.len() == left.count {
        Technique::OneSet
    } else {
        Technique::RunCombinations
    }
}

fn medium(left: &Remainder) -> Finding {
    let kept = left.by_live_sets();
    if kept != left.open {
        return Finding::new(Technique::SetElimination, kept);
    }
    // One digit at a time, so that each step has one reason.
    let digits = left.lone_required_digits().lowest().into_iter().collect();
    Finding { digits, ..Finding::new(Technique::RequiredDigit, kept.preferring(digits)) }
}

/// The sets that make what is left of the run's sum without its placed digits.
pub fn sets(left: &Remainder) -> impl Iterator<Item = DigitSet> {
    let sets = left.rest.map_or(&[][..], |rest| combinations::sets(left.count, rest));
    sets.iter().copied().filter(|set| !set.meets(left.placed))
}

/// Writes a finding out as a step.
pub fn step(puzzle: &Puzzle, run: RunId, left: &Remainder, finding: Finding) -> Step {
    let cells = puzzle.run(run).cells();
    let evidence = RunEvidence {
        placed: left.placed,
        open: left.open.slots().map(|slot| (cells[slot.index()], left.open.get(slot))).collect(),
        rest: left.rest,
        sets: sets(left).collect(),
        digits: finding.digits,
        bound: finding.bound,
    };
    Step {
        technique: finding.technique,
        runs: vec![run],
        evidence: Evidence::Run(evidence),
        cuts: cuts(cells, left.open, finding.kept).collect(),
    }
}
