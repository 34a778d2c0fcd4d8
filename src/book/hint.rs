//! A puzzle's two printed hints, taken from the path that `explain` tells.
//!
//! The first shows where a reader is stuck and what to try there. The second gives the digit that
//! this leads to.

use super::content::NumberedPuzzle;
use crate::Result;
use crate::draw::{Board, Window};
use crate::explain::{Language, clue_name, step_title};
use crate::puzzle::{CellId, Digit, Puzzle, RunId};
use crate::solve::{Evidence, Level, Path, Step, Technique, path_to_hints};

/// A hint has room to name this many runs. A larger area is only outlined.
const MOST_RUNS_NAMED: usize = 4;

/// One hint, about one cell.
#[derive(Debug)]
pub struct Hint<'a> {
    /// That cell, the runs to look at, and the cells that the reader has filled by then.
    pub map: Board<'a>,
    /// The sums of the cell's runs, by which a reader finds it: Across, then Down.
    pub sums: [Option<u8>; 2],
    /// The name of the lesson to use.
    pub title: String,
    /// Where to look, or the digit to write.
    pub words: String,
    /// The cell's digit. Only a second hint gives it.
    pub digit: Option<Digit>,
    /// Whether it takes more than the basic moves.
    pub is_hard: bool,
}

pub fn hints<'a>(entry: &'a NumberedPuzzle, language: &Language) -> Result<[Hint<'a>; 2]> {
    let puzzle = &entry.puzzle;
    let Path { steps, hinted, guess } = path_to_hints(puzzle, entry.grade.level)?;
    let about = |cell: CellId, earlier: &[Step], step: Option<&Step>| Hint {
        map: map(puzzle, cell, earlier),
        sums: puzzle.runs_through(cell).map(|run| puzzle.run(run).sum),
        title: step
            .map_or(language.phrase("hints.trial-title"), |it| step_title(it, language))
            .into(),
        words: language.phrase("hints.trial").into(),
        digit: None,
        is_hard: step.is_none_or(|step| step.technique.level() > Level::Easy),
    };
    let giving = |cell: CellId, hint: Hint<'a>| {
        let digit = entry.solution[cell];
        Hint {
            words: language.say("hints.digit", &[("digit", &digit)]),
            digit: Some(digit),
            ..hint
        }
    };
    let Some([first, second]) = hinted else {
        let cell = guess.unwrap_or_default();
        return Ok([about(cell, &steps, None), giving(cell, about(cell, &steps, None))]);
    };
    let step = &steps[first];
    let mut stuck =
        about(aim(puzzle, step, &steps[first + 1..=second]), &steps[..first], Some(step));
    (stuck.map.runs, stuck.words) = (step.runs.clone(), advice(puzzle, step, language));
    let cell = aim(puzzle, &steps[second], &[]);
    Ok([stuck, giving(cell, about(cell, &steps[..second], Some(&steps[second])))])
}

/// The technique that a puzzle's first hint names.
pub fn technique(entry: &NumberedPuzzle) -> Option<Technique> {
    let path = path_to_hints(&entry.puzzle, entry.grade.level).ok()?;
    Some(path.steps[path.hinted?[0]].technique)
}

/// The clue row and column are left out, which leaves more room for the cells.
fn map<'a>(puzzle: &'a Puzzle, cell: CellId, earlier: &[Step]) -> Board<'a> {
    let filled = earlier.iter().flat_map(Step::placements).chain(puzzle.givens());
    Board {
        runs: puzzle.runs_through(cell).into(),
        focus: vec![cell],
        shaded: filled.map(|(cell, _)| cell).collect(),
        window: Window::inner(puzzle.size()),
        ..Board::map(puzzle)
    }
}

/// The cell that a hint points to for this step: one that it fills, or else one that a `later` step
/// uses.
fn aim(puzzle: &Puzzle, step: &Step, later: &[Step]) -> CellId {
    let is_read = |cell: &CellId| {
        let later = later.iter().filter(|it| it.technique.level() > Level::Easy);
        let mut runs = later.flat_map(|it| &it.runs).filter(|run| step.runs != [**run]);
        runs.any(|run| puzzle.runs_through(*cell).contains(run))
    };
    let filled = step.placements().next().map(|(cell, _)| cell);
    filled.or(step.cuts.iter().map(|cut| cut.cell).find(is_read)).unwrap_or(step.cuts[0].cell)
}

/// Where to look, without what is to be found there.
fn advice(puzzle: &Puzzle, step: &Step, language: &Language) -> String {
    let name = |run: RunId| clue_name(puzzle, run, language);
    let in_run = |phrase| language.say(phrase, &[("run", &name(step.runs[0]))]);
    match &step.evidence {
        Evidence::Run(_) => match step.technique {
            Technique::LastCandidate => in_run("hints.last-cell"),
            Technique::Crossing => language.phrase("hints.crossing").into(),
            _ => in_run("hints.run"),
        },
        Evidence::Area(_) if step.runs.len() <= MOST_RUNS_NAMED => {
            let mut runs = step.runs.clone();
            runs.sort_by_key(|&run| puzzle.run(run).direction as usize);
            language
                .say("hints.area-runs", &[("runs", &language.all_of(runs.into_iter().map(name)))])
        }
        Evidence::Area(_) => language.phrase("hints.area").into(),
        Evidence::XWing { digit, .. } => {
            let runs = language.all_of(step.runs[..2].iter().copied().map(name));
            language.say("hints.x-wing", &[("digit", digit), ("runs", &runs)])
        }
        Evidence::Chain(chain) => {
            language.say("hints.chain", &[("digit", &chain.digit), ("run", &name(chain.dead_end))])
        }
    }
}
