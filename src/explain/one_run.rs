//! The reasons for a step inside one run.

use super::words::Words;
use crate::puzzle::{CellId, Digit, DigitSet};
use crate::solve::{RunEvidence, Step, Technique};

/// Past this many fillings of a run, naming what fails is shorter than listing what works.
const MOST_FILLINGS: usize = 8;

pub fn reasons(words: Words<'_>, step: &Step, evidence: &RunEvidence) -> Vec<String> {
    use Technique::*;
    let run = words.run(step.runs[0]);
    let RunEvidence { placed, open, digits, bound, .. } = evidence;
    let cells_where = |test: &dyn Fn(DigitSet) -> bool| {
        words.cells(open.iter().filter(|(_, marks)| test(*marks)).map(|&(cell, _)| cell))
    };
    let mut said = Vec::new();
    let mut say = |name: &str, values: &[(&str, &dyn std::fmt::Display)]| {
        said.push(words.say(name, &[values, &[("run", &run)]].concat()));
    };
    let Some(rest) = evidence.rest else {
        match step.technique.level() {
            crate::solve::Level::Easy => say("no-repeat", &[("placed", &words.all(*placed))]),
            _ => say("no-sum", &[("cells", &words.pencilled(open.iter().copied()))]),
        }
        return said;
    };
    let mut list_sets = || {
        let sets = words.sums(evidence.sets.iter().map(|set| set.iter()));
        let name = match (placed.is_empty(), evidence.sets.len()) {
            (true, 1) => "one-set",
            (true, _) => "sets",
            (false, 1) => "rest-one-set",
            (false, _) => "rest-sets",
        };
        say(
            name,
            &[
                ("placed", &words.all(*placed)),
                ("rest", &rest),
                ("count", &open.len()),
                ("sets", &sets),
            ],
        );
        let missing = evidence.sets.iter().copied().collect::<DigitSet>() - evidence.available();
        if step.technique > RunCombinations && !missing.is_empty() {
            let live = words.sums(evidence.live_sets().map(DigitSet::iter));
            say("sets-out", &[("missing", &words.any(missing)), ("sets", &live)]);
        }
    };
    match step.technique {
        LastCandidate if placed.is_empty() => say("one-cell", &[]),
        LastCandidate => say("last-cell", &[("placed", &words.all(*placed)), ("rest", &rest)]),
        Crossing | OneSet | RunCombinations | SetElimination => {
            list_sets();
            for cut in step.cuts.iter().filter(|cut| !cut.after.is_open()) {
                let (cell, before) = (words.cell(cut.cell), words.any(cut.before));
                say("crossing", &[("cell", &cell), ("before", &before), ("digit", &cut.after)]);
            }
        }
        RequiredDigit | HiddenPair | HiddenTriple => {
            list_sets();
            let name = if digits.is_open() { "hidden" } else { "required" };
            say(
                name,
                &[("digits", &words.all(*digits)), ("cells", &cells_where(&|m| m.meets(*digits)))],
            );
        }
        NakedPair | NakedTriple => {
            say(
                "naked",
                &[
                    ("digits", &words.all(*digits)),
                    ("cells", &cells_where(&|m| m.is_within(*digits))),
                ],
            );
        }
        SmallestTotal | LargestTotal => {
            let cell = step.cuts[0].cell;
            let others = words.pencilled(open.iter().copied().filter(|&(other, _)| other != cell));
            let limit = i32::from(rest) - i32::from(*bound);
            say(
                step.technique.name(),
                &[
                    ("rest", &rest),
                    ("others", &others),
                    ("bound", bound),
                    ("cell", &words.cell(cell)),
                    ("limit", &limit),
                ],
            );
        }
        LastPair | RunSupport | AreaSum | XWing | Chain => {
            say("needs", &[("rest", &rest), ("cells", &words.pencilled(open.iter().copied()))]);
            let mut ways = Vec::new();
            for set in evidence.live_sets() {
                fillings(open, set, &mut Vec::new(), &mut ways);
            }
            ways.sort();
            if ways.len() <= MOST_FILLINGS {
                say("fillings", &[("ways", &words.sums(ways))]);
            } else {
                let sets = words.sums(evidence.live_sets().map(DigitSet::iter));
                let tries = step.cuts.iter().map(|cut| {
                    let (digits, cell) = (words.any(cut.before - cut.after), words.cell(cut.cell));
                    words.say("in", &[("digits", &digits), ("cell", &cell)])
                });
                say("no-filling", &[("sets", &sets), ("tries", &words.language.one_of(tries))]);
            }
        }
    }
    said
}

/// The orders in which `set` fits the cells, until there are too many to list.
fn fillings(
    cells: &[(CellId, DigitSet)],
    set: DigitSet,
    start: &mut Vec<Digit>,
    ways: &mut Vec<Vec<Digit>>,
) {
    let Some((&(_, marks), later)) = cells.split_first() else { return ways.push(start.clone()) };
    for digit in (marks & set).iter() {
        if ways.len() <= MOST_FILLINGS {
            start.push(digit);
            fillings(later, set - digit.into(), start, ways);
            start.pop();
        }
    }
}
