//! Saying which sets a run can have.

use super::words::{StepWords, paragraph};
use crate::puzzle::{DigitSet, RunId};
use crate::solve::RunEvidence;
use crate::solve::fillings::fits;

/// Past this many sets, a step says only which digits they have or lack.
const MOST_SETS: usize = 4;

/// `1+2+6 or 1+3+5`, if these sets are few and the run's candidates rule none of them out.
pub fn listed(words: StepWords<'_>, state: &RunEvidence, sets: &[DigitSet]) -> Option<String> {
    let marks: Vec<_> = state.open.iter().map(|&(_, marks)| marks).collect();
    let can_list = (1..=MOST_SETS).contains(&sets.len()) && sets.iter().all(|&it| fits(&marks, it));
    can_list.then(|| words.sums(sets.iter().map(|set| set.iter())))
}

/// What the run's empty cells have to do.
pub fn must_make(words: StepWords<'_>, run: RunId, state: &RunEvidence) -> String {
    let (name, rest) = (words.run(run), words.rest(&[run]));
    match state.open.len() {
        _ if state.rest.is_none() => words.say("no-sum", &[("run", &name)]),
        1 => {
            let cell = words.cell(state.open[0].0);
            words.say("last-cell", &[("run", &name), ("cell", &cell), ("rest", &rest)])
        }
        count => words.say(
            if state.placed.is_empty() { "must-make" } else { "rest-must-make" },
            &[("run", &name), ("count", &words.count(count)), ("rest", &rest)],
        ),
    }
}

/// Every set that a run's sum and placed digits allow.
pub fn all(words: StepWords<'_>, run: RunId, state: &RunEvidence) -> String {
    let sets = words.sums(state.sets.iter().map(|set| set.iter()));
    let name = if state.sets.len() == 1 { "one-set" } else { "sets" };
    if state.placed.is_empty() && state.open.len() > 1 {
        let count = words.count(state.open.len());
        return words.say(name, &[("run", &words.run(run)), ("count", &count), ("sets", &sets)]);
    }
    paragraph([
        must_make(words, run, state),
        words.say(&format!("rest-{name}"), &[("sets", &sets)]),
    ])
}

/// That no set has any of `digits`.
pub fn lacking(words: StepWords<'_>, digits: DigitSet) -> String {
    words.say("sets-lack", &[("digits", &words.language.one_of(digits.iter()))])
}

/// The sets in which every digit has a cell, and whether the sentences list them.
pub fn live(words: StepWords<'_>, run: RunId, state: &RunEvidence) -> (Vec<String>, bool) {
    let listed = listed(words, state, &state.live_sets().collect::<Vec<_>>());
    let missing = state.sets.iter().copied().collect::<DigitSet>() - state.available();
    let out = (!missing.is_empty()).then(|| {
        let missing = words.any(missing);
        match &listed {
            Some(sets) => words.say("sets-out", &[("missing", &missing), ("sets", sets)]),
            None => words.say("none-takes", &[("missing", &missing)]),
        }
    });
    let opening = if out.is_none() && listed.is_some() { all } else { must_make };
    ([opening(words, run, state)].into_iter().chain(out).collect(), listed.is_some())
}
