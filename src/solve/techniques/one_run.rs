//! The simplest step inside one run.

use super::{Finding, cuts, subsets, totals};
use crate::puzzle::{DigitSet, RunId};
use crate::solve::rules::{LiveSets, Marks, Remainder, RunMarks};
use crate::solve::{Evidence, Level, RunEvidence, Step, Technique};

/// The simplest technique for a run that the rule of `level`, and none below, narrows to `kept`.
pub fn name(left: &Remainder, level: Level, kept: RunMarks) -> Finding {
    let whole = |technique| Finding::new(technique, kept);
    match level {
        Level::Easy if kept.len() == 1 => whole(Technique::LastCandidate),
        Level::Easy if kept.iter().any(|cell| !cell.is_open()) => whole(Technique::Crossing),
        Level::Easy if left.with_sets(<[_]>::len) == 1 => whole(Technique::OneSet),
        Level::Easy => whole(Technique::RunCombinations),
        Level::Medium => match left.live_sets().filter(|_| kept.len() > 2) {
            Some(live) => from_live_sets(left, &live),
            None => whole(Technique::LastPair),
        },
        Level::Hard | Level::Expert => subsets::naked(left, 2)
            .or_else(|| totals::find(left))
            .or_else(|| subsets::hidden(left, 2))
            .or_else(|| subsets::naked(left, 3))
            .or_else(|| subsets::hidden(left, 3))
            .unwrap_or(whole(Technique::RunSupport)),
    }
}

fn from_live_sets(left: &Remainder, live: &LiveSets<DigitSet>) -> Finding {
    let kept = left.open.map(|cell| cell & live.allowed);
    if kept != left.open {
        return Finding::new(Technique::SetElimination, kept);
    }
    // One digit at a time, so that each step has one reason.
    let digits = live.lone.lowest().into_iter().collect();
    let kept = kept.map(|cell| cell.preferring(digits));
    Finding { digits, ..Finding::new(Technique::RequiredDigit, kept) }
}

/// Writes a finding out as a step.
pub fn step(run: RunId, left: &Remainder, finding: Finding) -> Step {
    let evidence = RunEvidence {
        placed: left.placed,
        open: left.cells().iter().copied().zip(left.open.iter().copied()).collect(),
        rest: left.rest,
        sets: left.rest.map_or(Vec::new(), |_| left.with_sets(<[_]>::to_vec)),
        digits: finding.digits,
        bound: finding.bound,
    };
    Step {
        technique: finding.technique,
        runs: vec![run],
        evidence: Evidence::Run(evidence),
        cuts: cuts(left, &finding.kept).collect(),
    }
}
