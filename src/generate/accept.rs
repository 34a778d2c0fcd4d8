//! The checks that a puzzle must pass before it is returned. They share no state with the search.

use super::Spec;
use crate::puzzle::{Puzzle, Run, Solution, combinations};
use crate::solve::propagator::Propagator;
use crate::solve::{Level, Technique, Work, grade_up_to};

/// The cells that easy reasoning alone must settle, so that every solver can start.
const OPENING: usize = 2;
/// The least share of runs with one set in an easy puzzle of full size: with fewer, a beginner
/// must list combinations before the first digit.
const ONE_SET_PERCENT: usize = 56;

/// A puzzle that the solution counter has proved unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
}

/// How often the level below must get stuck.
pub fn stalls_needed(spec: &Spec) -> u16 {
    if spec.is_full_size() { 2 } else { 1 }
}

/// How many of its `runs` must have one set.
pub fn one_sets_needed(spec: &Spec, runs: usize) -> usize {
    let applies = spec.level == Level::Easy && spec.is_full_size();
    usize::from(applies) * (runs * ONE_SET_PERCENT).div_ceil(100)
}

/// What the checks make of a puzzle.
pub struct Judgement {
    /// Its work, if it is all that was promised.
    pub work: Option<Work>,
    /// Whether the easy rules settle enough cells to start from.
    pub has_opening: bool,
    /// How many cells the easy rules leave open.
    pub open_after_easy: u16,
}

/// Whether `puzzle` is what `spec` promises, and needs nothing above `rung`. `None` if it has no
/// solution.
pub fn judge(puzzle: &Puzzle, spec: &Spec, rung: Technique) -> Option<Judgement> {
    let mut board = Propagator::new(puzzle);
    let mut open_after_easy = 0;
    if spec.level > Level::Easy {
        board.settle(Level::Easy).ok()?;
        open_after_easy = count_open(&board);
    }
    let has_opening = puzzle.cell_count() - spec.givens - open_after_easy >= OPENING;
    let is_sound = has_opening
        && match spec.level {
            Level::Easy => one_sets(puzzle) >= one_sets_needed(spec, puzzle.runs().len()),
            Level::Medium | Level::Hard => stalls_enough(board, spec)?,
            Level::Expert => true,
        };
    let grade = is_sound.then(|| grade_up_to(puzzle, rung).ok()).flatten().filter(|grade| {
        // The grader takes an expert step only when the hard rules are stuck, so at expert each
        // such step counts as a stall.
        let own = grade.techniques.iter().filter(|(technique, _)| technique.level() == spec.level);
        own.map(|(_, uses)| uses).sum::<u32>() >= stalls_needed(spec).into()
            && grade.level == Some(spec.level)
            && spec.technique.is_none_or(|technique| grade.hardest == Some(technique))
    });
    Some(Judgement {
        work: grade.map(|grade| grade.work),
        has_opening,
        open_after_easy: open_after_easy as u16,
    })
}

fn one_sets(puzzle: &Puzzle) -> usize {
    let has_one_set = |run: &&Run| {
        run.sum.is_some_and(|sum| combinations::sets(run.cells().len(), sum).len() == 1)
    };
    puzzle.runs().iter().filter(has_one_set).count()
}

fn count_open(board: &Propagator<'_>) -> usize {
    board.marks().iter().filter(|marks| marks.is_open()).count()
}

/// Whether the level below gets stuck often enough, if each stall is answered by one use of the
/// level's own rule on every run at once.
fn stalls_enough(mut board: Propagator<'_>, spec: &Spec) -> Option<bool> {
    let below = spec.level.below()?;
    if below > Level::Easy {
        board.wake_all();
    }
    for stall in 0..stalls_needed(spec) {
        if stall > 0 {
            board.narrow_all_at_once(spec.level).ok()?;
        }
        board.settle(below).ok()?;
    }
    Some(count_open(&board) > 0)
}
