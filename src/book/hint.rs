//! A puzzle's hint: where to start and the key step. It names places, and never a cell's digit.

use std::cmp::Reverse;

use crate::Result;
use crate::explain::{Language, run_name, technique_name};
use crate::puzzle::{CellId, Puzzle};
use crate::solve::{Level, Step, Technique, trace};

/// Two nudges, to be read one at a time.
#[derive(Debug)]
pub(crate) struct Hint {
    pub start: String,
    pub key: Option<String>,
}

impl Hint {
    pub fn of(puzzle: &Puzzle, language: &Language) -> Result<Self> {
        let trace = trace(puzzle)?;
        let start = match trace.steps.iter().find_map(settled) {
            Some(cell) => {
                let [across, down] =
                    puzzle.runs_through(cell).map(|run| run_name(puzzle, run, language));
                language.say(
                    "hints.start",
                    &[("cell", &puzzle.position(cell)), ("across", &across), ("down", &down)],
                )
            }
            None => language.phrase("hints.no-start").into(),
        };
        let key = if trace.finished {
            key_step(&trace.steps).map(|index| tell_key(puzzle, &trace.steps, index, language))
        } else {
            Some(language.phrase("hints.beyond").into())
        };
        Ok(Self { start, key })
    }
}

fn settled(step: &Step) -> Option<CellId> {
    step.placements().next().map(|(cell, _)| cell)
}

/// The first use of the hardest technique. In an easy puzzle, where a solver stalls for want of
/// a crossing, it is the one that ends the longest wait for a digit.
fn key_step(steps: &[Step]) -> Option<usize> {
    let hardest = steps.iter().map(|step| step.technique).max()?;
    if hardest.level() > Level::Easy {
        return steps.iter().position(|step| step.technique == hardest);
    }
    let settling: Vec<_> =
        (0..steps.len()).filter(|&index| settled(&steps[index]).is_some()).collect();
    let crossings =
        settling.windows(2).filter(|pair| steps[pair[1]].technique == Technique::Crossing);
    crossings.min_by_key(|pair| Reverse(pair[1] - pair[0])).map(|pair| pair[1])
}

fn tell_key(puzzle: &Puzzle, steps: &[Step], index: usize, language: &Language) -> String {
    let step = &steps[index];
    let filled: usize = steps[..index].iter().map(|step| step.placements().count()).sum();
    let (key, cell) = match settled(step) {
        Some(cell) => ("hints.key-settles", cell),
        None => ("hints.key-narrows", step.cuts[0].cell),
    };
    let when = ["hints.early", "hints.midway", "hints.late"][3 * filled / puzzle.cell_count()];
    language.say(
        key,
        &[
            ("when", &language.phrase(when)),
            ("technique", &technique_name(step.technique, language)),
            ("run", &run_name(puzzle, step.runs[0], language)),
            ("cell", &puzzle.position(cell)),
        ],
    )
}
