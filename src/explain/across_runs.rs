//! The reasons for an area sum and an X-wing.

use super::one_run;
use super::words::{StepWords, paragraph, working};
use crate::puzzle::{CellId, Digit, DigitSet, Direction, RunId};
use crate::solve::AreaEvidence;

pub fn area_sum(words: StepWords<'_>, runs: &[RunId], area: &AreaEvidence) -> Vec<String> {
    let going = |way| -> Vec<_> {
        runs.iter().copied().filter(|&run| words.puzzle.run(run).direction == way).collect()
    };
    let [across, down] = Direction::BOTH.map(going);
    let mut said = vec![match words.lettered {
        Some(_) => words.say("area-marked", &[]),
        None => {
            let names = across.iter().chain(&down).map(|&run| words.run(run));
            words.say("area-runs", &[("runs", &words.language.all_of(names))])
        }
    }];
    if runs.iter().any(|&run| words.placed(run).next().is_some()) {
        said.push(words.say("area-placed", &[]));
    }
    said.push(
        words.say("area-totals", &[("across", &words.rest(&across)), ("down", &words.rest(&down))]),
    );

    // Told from the larger total's side, so that nothing is negative.
    let mut sides =
        [(area.across, &area.across_only, "across"), (area.down, &area.down_only, "down")];
    if (area.across, area.across_only.len()) < (area.down, area.down_only.len()) {
        sides.reverse();
    }
    let [(larger, more, side), (smaller, less, _)] = sides;
    let named = |cells: &[(CellId, DigitSet)]| words.all_pencilled(cells.iter().map(|it| it.0));
    said.push(if less.is_empty() {
        words.say(&format!("area-{side}"), &[("cells", &named(more))])
    } else {
        let (across, down) = (named(&area.across_only), named(&area.down_only));
        words.say("area-both", &[("across", &across), ("down", &down)])
    });

    let gap = working([larger as i32, -(smaller as i32)]);
    let edges: Vec<_> = more.iter().chain(less).copied().collect();
    let (sign, factor) = if less.is_empty() { ("+", 1) } else { ("−", -1) };
    let names: Vec<_> = edges.iter().map(|edge| words.cell(edge.0)).collect();
    said.push(
        words.say("area-gap", &[("cells", &names.join(&format!(" {sign} "))), ("gap", &gap)]),
    );
    if let [(one, first), (other, second)] = edges[..] {
        let must_differ = words.puzzle.share_a_run(one, other);
        let pairs = first.iter().flat_map(|a| second.iter().map(move |b| (a.get(), b.get())));
        let fitting = pairs
            .filter(|(a, b)| a != b || !must_differ)
            .filter(|&(a, b)| i32::from(a) + factor * i32::from(b) == (larger - smaller) as i32)
            .map(|(a, b)| format!("{a} {sign} {b}"));
        said.push(words.say("area-pairs", &[("pairs", &words.language.one_of(fitting))]));
    }
    said
}

pub fn x_wing(
    words: StepWords<'_>,
    runs: &[RunId],
    digit: Digit,
    corners: &[CellId],
) -> Vec<String> {
    let needs = |&run: &RunId| paragraph(one_run::needed(words, run, digit.into()));
    let mut said: Vec<_> = runs[..2].iter().map(needs).collect();
    said.push(words.say(
        "x-wing",
        &[
            ("digit", &digit),
            ("diagonal", &words.cells([corners[0], corners[3]])),
            ("other-diagonal", &words.cells([corners[1], corners[2]])),
            ("run", &words.run(runs[2])),
            ("other-run", &words.run(runs[3])),
        ],
    ));
    said
}
