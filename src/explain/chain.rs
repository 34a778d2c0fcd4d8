//! The reasons for a chain: what a supposed digit forces, run by run, and the sum that fails.

use super::words::{StepWords, placed_around, tidied, total};
use crate::puzzle::{CellId, Digit, DigitSet, RunId};
use crate::solve::fillings::{fillings, largest_filling, smallest_filling};
use crate::solve::{ChainEvidence, Cut, MOST_FILLINGS};

pub fn reasons(words: StepWords<'_>, chain: &ChainEvidence) -> Vec<String> {
    let cell = words.cell(chain.cell);
    let mut said = vec![words.say("chain-try", &[("digit", &chain.digit), ("cell", &cell)])];
    let mut marks = words.marks.to_vec();
    marks[chain.cell.index()] = chain.digit.into();
    let mut dead_end = chain.dead_end;
    for (run, cuts) in &chain.links {
        // A reader crosses out placed digits sooner than the solver does, and so may reach a dead
        // end earlier in the chain.
        let Some(link) = ChainLink::follow(StepWords { marks: &marks, ..words }, *run, cuts) else {
            dead_end = *run;
            break;
        };
        let is_news = |&(cell, digits): &(CellId, DigitSet)| match digits.is_open() {
            true => tidied(words.puzzle, &marks, cell) != digits,
            false => marks[cell.index()] != digits,
        };
        if link.left.iter().any(is_news) {
            said.push(link.sentence);
        }
        link.left.into_iter().for_each(|(cell, digits)| marks[cell.index()] = digits);
    }
    said.push(failure(StepWords { marks: &marks, ..words }, dead_end));
    said
}

/// What one run passes on to the next.
struct ChainLink {
    sentence: String,
    left: Vec<(CellId, DigitSet)>,
}

impl ChainLink {
    /// `None` if the run cannot be filled.
    fn follow(words: StepWords<'_>, run: RunId, cuts: &[Cut]) -> Option<Self> {
        if emptied(words, run).is_some() {
            return None;
        }
        let state = words.state(run);
        let cells: Vec<_> = state.open.iter().map(|&(cell, _)| cell).collect();
        let marks: Vec<_> = cells.iter().map(|&cell| words.candidates(cell)).collect();
        let ways = state.rest.and_then(|_| fillings(&marks, &state.sets, MOST_FILLINGS));
        if ways.as_ref().is_some_and(Vec::is_empty) {
            return None;
        }
        let kept = |cut: &Cut| {
            let slot = cells.iter().position(|&cell| cell == cut.cell)?;
            let digits = match &ways {
                Some(ways) => ways.iter().map(|way| way[slot]).collect(),
                None => cut.after & marks[slot],
            };
            Some((cut.cell, digits))
        };
        let left: Vec<_> = cuts.iter().filter_map(kept).collect();
        if left.iter().any(|(_, digits)| digits.is_empty()) {
            return None;
        }
        let (name, rest) = (words.run(run), words.rest(&[run]));
        let leaves = || words.grouped("for", &left, StepWords::any);
        let sentence = match ways {
            _ if left.is_empty() => String::new(),
            _ if state.rest.is_none() => {
                words.say("chain-no-sum", &[("run", &name), ("left", &leaves())])
            }
            _ if cells.len() == 1 => words.say(
                "chain-last",
                &[("run", &name), ("cell", &words.cell(cells[0])), ("rest", &rest)],
            ),
            Some(ways) => words.say(
                "chain-ways",
                &[
                    ("run", &name),
                    ("cells", &words.all_pencilled(cells)),
                    ("rest", &rest),
                    ("ways", &words.sums(ways)),
                    ("left", &leaves()),
                ],
            ),
            None => words.say(
                "chain-link",
                &[
                    ("run", &name),
                    ("cells", &words.all_pencilled(cells)),
                    ("rest", &rest),
                    ("left", &leaves()),
                ],
            ),
        };
        Some(Self { sentence, left })
    }
}

/// An empty cell of `run` whose candidates are all placed in its runs.
fn emptied(words: StepWords<'_>, run: RunId) -> Option<CellId> {
    words.puzzle.run(run).cells().iter().copied().find(|&cell| {
        let marks = words.marks[cell.index()];
        marks.is_open() && marks.is_within(placed_around(words.puzzle, words.marks, cell))
    })
}

/// Why `run` cannot be filled.
fn failure(words: StepWords<'_>, run: RunId) -> String {
    if let Some(cell) = emptied(words, run) {
        let digits = words.the(words.marks[cell.index()]);
        return words.say("end-empty", &[("cell", &words.cell(cell)), ("digits", &digits)]);
    }
    let (state, name, placed) = (words.state(run), words.run(run), words.placed(run));
    let twice = placed.clone().find(|&digit| placed.clone().filter(|&it| it == digit).count() > 1);
    if let Some(digit) = twice {
        return words.say("end-twice", &[("run", &name), ("digit", &digit)]);
    }
    let Some(sum) = words.puzzle.run(run).sum else {
        return words.say("end-no-sum", &[("run", &name)]);
    };
    if state.open.is_empty() {
        return words.say("end-total", &[("run", &name), ("total", &total(placed))]);
    }
    let rest = i32::from(sum) - i32::from(state.placed.sum());
    let cells = words.all_pencilled(state.open.iter().map(|&(cell, _)| cell));
    let marks: Vec<_> = state.open.iter().map(|&(_, marks)| marks).collect();
    let (least, most): (Vec<_>, Vec<_>) =
        (smallest_filling(&marks).collect(), largest_filling(&marks).collect());
    let sum = |digits: &[Digit]| digits.iter().map(|digit| i32::from(digit.get())).sum::<i32>();
    let (phrase, nearest) = match marks.len() {
        1 if state.placed.meets(DigitSet::between(rest, rest)) => ("end-repeat", least),
        1 => ("end-cell", least),
        count if least.len() < count => ("end-too-few", least),
        _ if rest < sum(&least) => ("end-least", least),
        _ if rest > sum(&most) => ("end-most", most),
        _ => ("end-cells", least),
    };
    let (rest, nearest) = (words.rest(&[run]), total(nearest));
    words.say(phrase, &[("run", &name), ("cells", &cells), ("rest", &rest), ("total", &nearest)])
}
