//! What a step changes.

use super::words::{StepWords, paragraph, placed_around};
use crate::puzzle::{CellId, Digit, DigitSet};
use crate::solve::{Cut, Step};

/// What a basic move leaves in the cells that it does not settle. This is told before the digits
/// that the move places, because those would remove more candidates and make it untrue.
pub fn kept(before: StepWords<'_>, step: &Step) -> Option<String> {
    let open = || step.cuts.iter().filter(|cut| cut.after.is_open());
    let left: Vec<_> = open().map(|it| (it.cell, it.after & before.candidates(it.cell))).collect();
    let digits = left.first()?.1;
    let is_fresh = open().all(is_blank) && left.iter().all(|it| it.1 == digits);
    if before.lettered.is_some() && is_fresh {
        let cells = before.cells(open().map(|cut| cut.cell));
        return Some(before.say("pencil", &[("digits", &before.all(digits)), ("cells", &cells)]));
    }
    leaves(before, &left)
}

/// The candidates that a further technique removes, the digits that it places, and what is left.
pub fn crossed_out(before: StepWords<'_>, step: &Step) -> String {
    if let [cut] = &step.cuts[..]
        && !is_blank(cut)
    {
        return only_cut(before, cut);
    }
    // The words need not say what is left of a cell's pencil marks if a diagram shows it.
    let is_told = |cut: &&Cut| match is_blank(cut) {
        true => cut.after.is_open() && !keeps_most(before, cut),
        false => cut.after.is_open() && before.lettered.is_none(),
    };
    let left = |cut: &Cut| {
        let shares_run = |cell| before.puzzle.share_a_run(cell, cut.cell);
        let placed = step.placements().filter(|&(cell, _)| shares_run(cell)).map(|it| it.1);
        let taken = placed_around(before.puzzle, before.marks, cut.cell) | placed.collect();
        (cut.cell, cut.after - taken)
    };
    let left: Vec<_> = step.cuts.iter().filter(is_told).map(left).collect();
    let said = [
        cross_out(before, step),
        rule_out(before, step),
        placed(before, step),
        leaves(before, &left),
    ];
    paragraph(said.into_iter().flatten())
}

/// Like `crossed_out`, but without placing any digit: it only says which candidates are left.
pub fn before_placing(before: StepWords<'_>, step: &Step) -> String {
    let told = step.cuts.iter().filter(|cut| !keeps_most(before, cut));
    let left: Vec<_> = told.map(|cut| (cut.cell, cut.after)).collect();
    let said = [cross_out(before, step), rule_out(before, step), leaves(before, &left)];
    paragraph(said.into_iter().flatten())
}

/// The digits that a step places.
pub fn placed(words: StepWords<'_>, step: &Step) -> Option<String> {
    let is = |(cell, digit): (CellId, Digit)| {
        words.say("is", &[("cell", &words.cell(cell)), ("digit", &digit)])
    };
    let placements = words.language.all_of(step.placements().map(is));
    (!placements.is_empty()).then(|| words.say("so", &[("placements", &placements)]))
}

/// A blank cell has no marks to cross out.
fn is_blank(cut: &Cut) -> bool {
    cut.before == DigitSet::ALL
}

/// Whether it is shorter to say what a blank cell loses than what it keeps.
pub fn keeps_most(before: StepWords<'_>, cut: &Cut) -> bool {
    is_blank(cut) && before.candidates(cut.cell).len() + 2 < 2 * cut.after.len()
}

fn cross_out(before: StepWords<'_>, step: &Step) -> Option<String> {
    removal(before, step, "cross-out", |cut| !is_blank(cut))
}

fn rule_out(before: StepWords<'_>, step: &Step) -> Option<String> {
    removal(before, step, "rule-out", |cut| keeps_most(before, cut))
}

fn removal(
    before: StepWords<'_>,
    step: &Step,
    phrase: &str,
    is_told: impl Fn(&&Cut) -> bool,
) -> Option<String> {
    let gone = |cut: &Cut| (cut.cell, before.candidates(cut.cell) - cut.after);
    let gone: Vec<_> = step.cuts.iter().filter(is_told).map(gone).collect();
    let told = || before.say(phrase, &[("gone", &before.grouped("in", &gone, StepWords::the))]);
    (!gone.is_empty()).then(told)
}

fn leaves(words: StepWords<'_>, left: &[(CellId, DigitSet)]) -> Option<String> {
    let told = || words.say("leaves", &[("left", &words.grouped("for", left, StepWords::any))]);
    (!left.is_empty()).then(told)
}

fn only_cut(before: StepWords<'_>, cut: &Cut) -> String {
    let candidates = before.candidates(cut.cell);
    before.say(
        if cut.after.is_open() { "cross-out-leaves" } else { "cross-out-settles" },
        &[
            ("gone", &before.the(candidates - cut.after)),
            ("cell", &before.cell(cut.cell)),
            ("left", &before.any(candidates & cut.after)),
        ],
    )
}
