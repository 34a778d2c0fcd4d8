//! The reasons for the basic moves.

use super::outcome;
use super::sets::{self, must_make};
use super::words::{StepWords, paragraph};
use crate::puzzle::{CellId, Digit, DigitSet, RunId};
use crate::solve::{Step, Technique};

pub fn reasons(words: StepWords<'_>, step: &Step) -> Vec<String> {
    match (step.technique, &step.runs[..], step.placements().next()) {
        (Technique::LastCandidate, &[run], Some((cell, _))) if words.state(run).rest.is_some() => {
            vec![last_cell(words, "last-cell", run, cell)]
        }
        (Technique::Crossing, &[run, other], Some((cell, digit))) => {
            crossing(words, [run, other], cell, digit)
        }
        _ => in_one_run(words, step),
    }
}

/// Why the basic moves put `digit` in `cell`, from the placed digits of its two runs alone.
pub fn placement(words: StepWords<'_>, cell: CellId, digit: Digit) -> Vec<String> {
    let runs = words.puzzle.runs_through(cell);
    match runs.iter().find(|&&run| words.state(run).open.len() == 1) {
        Some(&run) => vec![last_cell(words, "completes", run, cell)],
        None => crossing(words, runs, cell, digit),
    }
}

fn last_cell(words: StepWords<'_>, phrase: &str, run: RunId, cell: CellId) -> String {
    words.say(
        phrase,
        &[("cell", &words.cell(cell)), ("run", &words.run(run)), ("rest", &words.rest(&[run]))],
    )
}

/// What the first run allows in a cell, then how the other rules out all but one of those digits.
fn crossing(words: StepWords<'_>, runs: [RunId; 2], cell: CellId, digit: Digit) -> Vec<String> {
    let written = words.marks[cell.index()];
    let mut left = if written == DigitSet::ALL { written } else { words.candidates(cell) };
    let mut said = Vec::new();
    for run in runs {
        let state = words.state(run);
        let allowed = state.rest.map_or(!state.placed, |_| state.sets.iter().copied().collect());
        let gone = left - allowed;
        said.push(match sets::listed(words, &state, &state.sets) {
            _ if !state.placed.is_empty() && gone.is_within(state.placed) && !gone.is_empty() => {
                words.say("no-repeat", &[("run", &words.run(run)), ("placed", &words.the(gone))])
            }
            Some(_) if state.placed.is_empty() => sets::all(words, run, &state),
            Some(sets) => words.say(
                "still-needs",
                &[("run", &words.run(run)), ("rest", &words.rest(&[run])), ("sets", &sets)],
            ),
            None if gone.is_empty() => continue,
            None if allowed.len() < gone.len() => {
                let only = words.say("sets-use", &[("digits", &words.all(allowed))]);
                paragraph([must_make(words, run, &state), only])
            }
            None => paragraph([must_make(words, run, &state), sets::lacking(words, gone)]),
        });
        left &= allowed;
    }
    said.push(match written {
        DigitSet::ALL => words.say("shared", &[("cell", &words.cell(cell)), ("digit", &digit)]),
        _ => only_fit(words, cell, digit),
    });
    said
}

/// What one run's sets leave in its cells, and each digit that this places.
fn in_one_run(words: StepWords<'_>, step: &Step) -> Vec<String> {
    let (run, state) = (step.runs[0], words.state(step.runs[0]));
    let gone: DigitSet = step.cuts.iter().map(|it| words.candidates(it.cell) - it.after).collect();
    let narrows = !gone.is_empty() || step.cuts.iter().any(|cut| cut.after.is_open());
    let why = narrows.then(|| match sets::listed(words, &state, &state.sets) {
        Some(_) => sets::all(words, run, &state),
        None if gone.is_empty() => words
            .say("no-repeat", &[("run", &words.run(run)), ("placed", &words.the(state.placed))]),
        None => paragraph([must_make(words, run, &state), sets::lacking(words, gone)]),
    });
    // A digit that is placed is no candidate for the next cell.
    let mut marks = words.marks.to_vec();
    let place = |(cell, digit): (CellId, Digit)| {
        let told = only_fit(StepWords { marks: &marks, ..words }, cell, digit);
        marks[cell.index()] = digit.into();
        told
    };
    why.into_iter().chain(outcome::kept(words, step)).chain(step.placements().map(place)).collect()
}

fn only_fit(words: StepWords<'_>, cell: CellId, digit: Digit) -> String {
    let before = words.candidates(cell);
    words.say(
        if before.is_open() { "crossing" } else { "others-placed" },
        &[("cell", &words.cell(cell)), ("before", &words.any(before)), ("digit", &digit)],
    )
}
