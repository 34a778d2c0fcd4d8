//! The reasons for a medium or hard step, which stays inside one run.

use super::outcome::keeps_most;
use super::sets::{self, must_make};
use super::words::{StepWords, paragraph, total, working};
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::fillings::{fillings, fits, largest_filling, smallest_filling};
use crate::solve::{Cut, MOST_FILLINGS, RunEvidence, Step, Technique};

/// Past this many candidates without a partner, listing the pairs that work is shorter.
const MOST_PARTNERS: usize = 2;

/// `digits` are those of the step's pattern: its required digits, its pair or its triple.
pub fn reasons(words: StepWords<'_>, step: &Step, digits: DigitSet) -> Vec<String> {
    use Technique::*;
    let (run, state) = (step.runs[0], &words.state(step.runs[0]));
    match (step.technique, state.rest) {
        (NakedPair | NakedTriple, _) => vec![words.say(
            "naked",
            &[
                ("run", &words.run(run)),
                ("cells", &words.all_pencilled(cells_where(state, |it| it.is_within(digits)))),
                ("digits", &words.all(digits)),
                ("count", &words.count(digits.len())),
            ],
        )],
        (_, None) => vec![must_make(words, run, state), no_way(words, state, &gone(words, step))],
        (LastPair, Some(rest)) => last_pair(words, step, state, rest),
        (SetElimination | RequiredDigit, _) => {
            let (mut said, is_listed) = sets::live(words, run, state);
            // A cell that takes a required digit needs no other reason to lose the rest.
            let others = step.cuts.iter().filter(|cut| !cut.after.is_within(digits));
            let gone: DigitSet = others.map(|it| words.candidates(it.cell) - it.after).collect();
            let unused = gone - state.live_sets().collect();
            said.extend((!unused.is_empty()).then(|| match is_listed {
                true => words.say("unused", &[("digits", &words.language.one_of(unused.iter()))]),
                false => sets::lacking(words, unused),
            }));
            said.extend((!digits.is_empty()).then(|| required(words, state, digits, is_listed)));
            said
        }
        (HiddenPair | HiddenTriple, _) => needed(words, run, digits),
        (SmallestTotal | LargestTotal, Some(rest)) => {
            let bounds = step.cuts.iter().map(|cut| bound(words, step, state, rest, cut));
            [must_make(words, run, state)].into_iter().chain(bounds).collect()
        }
        _ => [vec![must_make(words, run, state)], ways_to_fill(words, step, state)].concat(),
    }
}

/// Why a run needs `digits`, and the only cells that can take them: a hidden pair or triple, or
/// one digit with a choice of cells.
pub fn needed(words: StepWords<'_>, run: RunId, digits: DigitSet) -> Vec<String> {
    let state = &words.state(run);
    let (mut said, is_listed) = sets::live(words, run, state);
    let names = cells_where(state, |marks| marks.meets(digits)).map(|cell| words.cell(cell));
    let (phrase, cells) = match digits.is_open() {
        true => ("hidden", words.language.all_of(names)),
        false => ("places", words.language.one_of(names)),
    };
    said.push(if !digits.is_open() && is_listed && state.live_sets().count() == 1 {
        words.say("its-places", &[("digit", &digits), ("cells", &cells)])
    } else {
        paragraph([needs(words, state, digits, is_listed), words.say(phrase, &[("cells", &cells)])])
    });
    said
}

fn needs(words: StepWords<'_>, state: &RunEvidence, digits: DigitSet, is_listed: bool) -> String {
    let phrase = match state.live_sets().count() {
        _ if !is_listed => "sets-have",
        1 => "needs",
        _ => "every-set-needs",
    };
    words.say(phrase, &[("digits", &words.the(digits))])
}

/// That the run needs `digits`, and the one cell that can take each.
fn required(
    words: StepWords<'_>,
    state: &RunEvidence,
    digits: DigitSet,
    is_listed: bool,
) -> String {
    let places = digits.iter().map(|digit| {
        let cells = words.cells(cells_where(state, |marks| marks.contains(digit)));
        let phrase = if digits.is_open() { "place-of" } else { "one-place" };
        words.say(phrase, &[("cells", &cells), ("digit", &digit)])
    });
    paragraph([needs(words, state, digits, is_listed)].into_iter().chain(places))
}

/// The most or the least that the other cells leave for one.
fn bound(words: StepWords<'_>, step: &Step, state: &RunEvidence, rest: u8, cut: &Cut) -> String {
    let (others, marks): (Vec<_>, Vec<_>) =
        state.open.iter().copied().filter(|&(cell, _)| cell != cut.cell).unzip();
    let digits: Vec<_> = match step.technique {
        Technique::SmallestTotal => smallest_filling(&marks).collect(),
        _ => largest_filling(&marks).collect(),
    };
    let made: i32 = digits.iter().map(|digit| i32::from(digit.get())).sum();
    let said = words.say(
        step.technique.name(),
        &[
            ("others", &words.all_pencilled(others)),
            ("bound", &total(digits)),
            ("cell", &words.cell(cut.cell)),
            ("limit", &working([rest.into(), -made])),
        ],
    );
    let room = match step.technique {
        Technique::SmallestTotal => DigitSet::between(1, i32::from(rest) - made),
        _ => DigitSet::between(i32::from(rest) - made, 9),
    };
    // Some digits within the limit are out because the cell's runs have them. A blank cell has no
    // pencil marks to show that, so the words must say it.
    let placed = room - words.candidates(cut.cell);
    if cut.before != DigitSet::ALL || placed.is_empty() || keeps_most(words, cut) {
        return said;
    }
    paragraph([said, words.say("runs-have", &[("digits", &words.the(placed))])])
}

fn cells_where(
    state: &RunEvidence,
    test: impl Fn(DigitSet) -> bool,
) -> impl Iterator<Item = CellId> {
    state.open.iter().filter(move |(_, marks)| test(*marks)).map(|&(cell, _)| cell)
}

/// The candidates that a step removes from each cell.
fn gone(words: StepWords<'_>, step: &Step) -> Vec<(CellId, DigitSet)> {
    step.cuts.iter().map(|cut| (cut.cell, words.candidates(cut.cell) - cut.after)).collect()
}

fn last_pair(words: StepWords<'_>, step: &Step, state: &RunEvidence, rest: u8) -> Vec<String> {
    let each = |(cell, digits): (CellId, DigitSet)| digits.iter().map(move |digit| (cell, digit));
    let tries: Vec<_> = gone(words, step).into_iter().flat_map(each).collect();
    let other = |cell| state.open[usize::from(state.open[0].0 == cell)].0;
    let mut said = vec![must_make(words, step.runs[0], state)];
    // The sentence below says that the other cell lacks the partner. That is the wrong reason if
    // the partner is not from 1 to 9, or is the same digit.
    let is_plain = |digit: u8| (1..=9).contains(&rest.saturating_sub(digit)) && 2 * digit != rest;
    if tries.len() > MOST_PARTNERS || !tries.iter().all(|(_, digit)| is_plain(digit.get())) {
        said.extend(ways_to_fill(words, step, state));
        return said;
    }
    said.extend(tries.into_iter().map(|(cell, digit)| {
        words.say(
            "no-partner",
            &[
                ("cell", &words.cell(cell)),
                ("digit", &digit),
                ("other", &words.pencilled(other(cell))),
                ("partner", &working([rest.into(), -i32::from(digit.get())])),
            ],
        )
    }));
    said
}

/// Every way to fill the run; or if they are many, its sets and what each of them leaves.
fn ways_to_fill(words: StepWords<'_>, step: &Step, state: &RunEvidence) -> Vec<String> {
    let (cells, marks): (Vec<_>, Vec<_>) = state.open.iter().copied().unzip();
    let most = if cells.len() == 2 { usize::MAX } else { MOST_FILLINGS };
    let cells = words.all_pencilled(cells);
    if let Some(ways) = fillings(&marks, &state.sets, most) {
        return vec![words.say("ways", &[("cells", &cells), ("ways", &words.sums(ways))])];
    }
    let fitting: Vec<_> = state.sets.iter().copied().filter(|&set| fits(&marks, set)).collect();
    let gone = gone(words, step);
    if fitting.len() > MOST_FILLINGS {
        return vec![no_way(words, state, &gone)];
    }
    let sets = words.sums(fitting.iter().map(|set| set.iter()));
    let mut said = vec![words.say("sets-fit", &[("cells", &cells), ("sets", &sets)])];
    let unused =
        gone.iter().map(|it| it.1).collect::<DigitSet>() - fitting.iter().copied().collect();
    if !unused.is_empty() {
        said.push(words.say("unused", &[("digits", &words.language.one_of(unused.iter()))]));
    }
    said.extend(fitting.into_iter().filter_map(|set| with_set(words, state, set, &gone)));
    said
}

/// What one set leaves for each cell that loses one of its digits, if any cell does.
fn with_set(
    words: StepWords<'_>,
    state: &RunEvidence,
    set: DigitSet,
    gone: &[(CellId, DigitSet)],
) -> Option<String> {
    let left = |&(cell, _): &(CellId, DigitSet)| {
        let others: Vec<_> = state.open.iter().filter(|it| it.0 != cell).map(|it| it.1).collect();
        let digits = (words.candidates(cell) & set).iter();
        (cell, digits.filter(|&digit| fits(&others, set - digit.into())).collect())
    };
    let left: Vec<_> = gone.iter().filter(|(_, digits)| digits.meets(set)).map(left).collect();
    let (set, told) = (words.sums([set.iter()]), words.grouped("for", &left, StepWords::any));
    (!left.is_empty()).then(|| words.say("with-set", &[("set", &set), ("left", &told)]))
}

fn no_way(words: StepWords<'_>, state: &RunEvidence, gone: &[(CellId, DigitSet)]) -> String {
    let cells = words.all_pencilled(cells_where(state, |_| true));
    words.say("no-way", &[("cells", &cells), ("tries", &words.grouped("in", gone, StepWords::any))])
}
