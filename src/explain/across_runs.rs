//! The reasons for a step that spans several runs.

use super::words::Words;
use crate::puzzle::{CellId, Digit, DigitSet, Direction, RunId};
use crate::solve::{AreaEvidence, ChainEvidence};

pub fn area_sum(words: Words<'_>, runs: &[RunId], area: &AreaEvidence) -> Vec<String> {
    let going =
        |way| words.runs(runs.iter().copied().filter(|&r| words.puzzle.run(r).direction == way));
    let totals = words.say(
        "area-totals",
        &[
            ("across-runs", &going(Direction::Across)),
            ("across", &area.across),
            ("down-runs", &going(Direction::Down)),
            ("down", &area.down),
        ],
    );
    // Written from the larger total's side, so that nothing is negative.
    let (mut more, mut less) = (&area.across_only, &area.down_only);
    if (area.across, more.len()) < (area.down, less.len()) {
        (more, less) = (less, more);
    }
    let names = |cells: &[(CellId, DigitSet)]| {
        cells.iter().map(|&(cell, _)| words.cell(cell)).collect::<Vec<_>>()
    };
    let equation = format!(
        "{} = {} − {} = {}",
        [vec![names(more).join(" + ")], names(less)].concat().join(" − "),
        area.across.max(area.down),
        area.across.min(area.down),
        area.across.abs_diff(area.down),
    );
    let edges = words.pencilled(more.iter().chain(less).copied());
    vec![totals, words.say("area-edges", &[("cells", &edges), ("equation", &equation)])]
}

pub fn x_wing(words: Words<'_>, runs: &[RunId], digit: Digit, corners: &[CellId]) -> Vec<String> {
    let (needing, crossing) = runs.split_at(2);
    vec![words.say(
        "x-wing",
        &[
            ("runs", &words.runs(needing.iter().copied())),
            ("digit", &digit),
            ("cells", &words.cells(corners.iter().copied())),
            ("crossing", &words.runs(crossing.iter().copied())),
        ],
    )]
}

pub fn chain(words: Words<'_>, chain: &ChainEvidence) -> Vec<String> {
    let (cell, digit) = (words.cell(chain.cell), chain.digit);
    let mut said = vec![words.say("chain-try", &[("digit", &digit), ("cell", &cell)])];
    said.extend(chain.links.iter().map(|(run, cuts)| {
        words.say("chain-link", &[("run", &words.run(*run)), ("left", &words.left_by(cuts))])
    }));
    let run = words.run(chain.dead_end);
    said.push(words.say("chain-end", &[("run", &run), ("digit", &digit), ("cell", &cell)]));
    said
}
