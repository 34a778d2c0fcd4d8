//! A puzzle's two hints: where to start, and the key step. Neither gives a cell's digit.

use std::cmp::Reverse;

use super::content::NumberedPuzzle;
use crate::Result;
use crate::draw::Board;
use crate::explain::{Language, clue_name, technique_name};
use crate::puzzle::{CellId, Puzzle, RunId};
use crate::solve::{Evidence, Level, Step, Technique, Trace, trace};

/// Where the first digit can be placed.
#[derive(Debug)]
pub struct Start<'a> {
    /// That cell and its two runs; the bare pattern if no technique places a digit.
    pub map: Board<'a>,
    /// The sums of those runs: Across, then Down.
    pub sums: [Option<u8>; 2],
    /// Whether it takes more than the basic moves.
    pub is_hard: bool,
}

/// The step that a solver who is stuck has most likely missed.
#[derive(Debug)]
pub struct KeyStep<'a> {
    /// Its runs, and a cell that it changes.
    pub map: Board<'a>,
    /// The name of its lesson.
    pub title: &'static str,
    pub words: String,
}

pub fn hints<'a>(
    entry: &'a NumberedPuzzle,
    language: &'static Language,
) -> Result<(Start<'a>, KeyStep<'a>)> {
    let puzzle = &entry.puzzle;
    let Trace { steps, finished } = trace(puzzle)?;
    let key = match key_index(&steps).filter(|_| finished) {
        Some(index) => key_step(puzzle, &steps[..index], &steps[index], language),
        None => trial(puzzle, &steps, language),
    };
    Ok((start(puzzle, &steps), key))
}

fn settled(step: &Step) -> Option<CellId> {
    step.placements().next().map(|(cell, _)| cell)
}

/// A cell, with the two runs that cross in it.
fn crossing(puzzle: &Puzzle, cell: CellId) -> Board<'_> {
    Board { runs: puzzle.runs_through(cell).into(), focus: vec![cell], ..Board::map(puzzle) }
}

fn start<'a>(puzzle: &'a Puzzle, steps: &[Step]) -> Start<'a> {
    let first = steps.iter().enumerate().find_map(|(index, step)| Some((index, settled(step)?)));
    let Some((index, cell)) = first else {
        return Start { map: Board::map(puzzle), sums: [None; 2], is_hard: true };
    };
    Start {
        map: crossing(puzzle, cell),
        sums: puzzle.runs_through(cell).map(|run| puzzle.run(run).sum),
        is_hard: steps[..=index].iter().any(|step| step.technique.level() > Level::Easy),
    }
}

/// The first use of the hardest technique. In an easy puzzle, where a solver stalls for want of
/// a crossing, it is the one that ends the longest wait for a digit, or else the second digit.
fn key_index(steps: &[Step]) -> Option<usize> {
    let hardest = steps.iter().map(|step| step.technique).max()?;
    if hardest.level() > Level::Easy {
        return steps.iter().position(|step| step.technique == hardest);
    }
    let settling: Vec<_> =
        (0..steps.len()).filter(|&index| settled(&steps[index]).is_some()).collect();
    let waits = settling.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
    let is_crossing = |index: usize| steps[index].technique == Technique::Crossing;
    let longest = waits.min_by_key(|&(wait, index)| Reverse((is_crossing(index), wait)));
    longest.map(|(_, index)| index).or(settling.first().copied())
}

fn key_step<'a>(
    puzzle: &'a Puzzle,
    earlier: &[Step],
    step: &Step,
    language: &'static Language,
) -> KeyStep<'a> {
    let filled: usize = earlier.iter().map(|step| step.placements().count()).sum();
    let third = 3 * filled / (puzzle.cell_count() - puzzle.givens().len());
    let when = language.phrase(["hints.early", "hints.midway", "hints.late"][third]);
    let name = |run: RunId| clue_name(puzzle, run, language);
    // With more of its cells black, a run would be lost among them.
    let focus = vec![settled(step).unwrap_or(step.cuts[0].cell)];
    let mut map = Board { runs: step.runs.clone(), focus, ..Board::map(puzzle) };
    let words = match (&step.evidence, settled(step)) {
        (Evidence::Run(_), Some(cell)) if step.technique == Technique::Crossing => {
            map = crossing(puzzle, cell);
            let [across, down] = puzzle.runs_through(cell).map(name);
            language.say("hints.crossing", &[("when", &when), ("across", &across), ("down", &down)])
        }
        (Evidence::Run(_), _) => {
            language.say("hints.run", &[("when", &when), ("run", &name(step.runs[0]))])
        }
        (Evidence::Area(_), _) => language.say("hints.area", &[("when", &when)]),
        (Evidence::XWing { digit, .. }, _) => {
            let runs = language.all_of(step.runs.iter().copied().map(name));
            language.say("hints.x-wing", &[("when", &when), ("digit", digit), ("runs", &runs)])
        }
        (Evidence::Chain(chain), _) => language.say(
            "hints.chain",
            &[("when", &when), ("digit", &chain.digit), ("run", &name(chain.dead_end))],
        ),
    };
    KeyStep { map, title: technique_name(step.technique, language), words }
}

/// Where the techniques give out, the cell with the fewest candidates to try.
fn trial<'a>(puzzle: &'a Puzzle, steps: &[Step], language: &'static Language) -> KeyStep<'a> {
    let mut marks = puzzle.starting_marks();
    steps.iter().for_each(|step| step.apply(&mut marks));
    let open = puzzle.cells().filter(|cell| marks[cell.index()].is_open());
    let focus = open.min_by_key(|cell| marks[cell.index()].len()).into_iter().collect();
    KeyStep {
        map: Board { focus, ..Board::map(puzzle) },
        title: language.phrase("hints.trial-title"),
        words: language.phrase("hints.trial").into(),
    }
}
