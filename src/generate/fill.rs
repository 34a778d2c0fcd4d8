//! From a pattern to a checked puzzle.

use fearless_simd::{Simd, dispatch};

use super::Spec;
use super::accept::{Judgement, judge, one_sets_needed, stalls_needed};
use super::aim::Aim;
use super::filling::Filling;
use super::goal::Goal;
use super::pattern::Pattern;
use super::random::Random;
use super::search::DigitSearch;
use super::warm_up::WarmUp;
use crate::puzzle::Puzzle;
use crate::solve::{Level, Work};

/// How many times a grid is finished and graded before it is dropped. By then its trials are mostly
/// spent.
const ROUNDS: usize = 8;
/// If an aim's open share is at least this percentage, the search does not steer towards it: the
/// easy rules leave about that much open anyway.
const UNASKED_SHARE: u32 = 80;
/// Fewer open cells than this seldom make the easy rules stall twice.
const FEWEST_OPEN: u64 = 16;
/// Grading a cell takes about as long as this many looks at a run.
const LOOKS_PER_CELL: u64 = 8;

/// Makes a puzzle on `pattern` that meets `aim`, and returns it with its work. `None` if the search
/// runs out of trials. Adds the search's cost to `looks`.
pub fn fill(
    pattern: &Pattern,
    spec: &Spec,
    aim: &Aim,
    instructions: fearless_simd::Level,
    random: &mut Random,
    looks: &mut u64,
) -> Option<(Puzzle, Work)> {
    let warm_up = WarmUp::new(spec.level);
    *looks += pattern.count() as u64 * (LOOKS_PER_CELL + u64::from(warm_up.sweeps));
    let mut filling = Filling::new(pattern, spec, random)?;
    dispatch!(instructions, simd => {
        warm_up.run(simd, &mut filling, random);
        let mut search = DigitSearch::new(simd, &mut filling, aim.rung, random);
        let made = steer(&mut search, spec, aim);
        *looks += search.lanes.looks;
        made
    })
}

/// Finishes the grid, grades it, and corrects the goal by the result, until the aim is met.
#[inline(always)]
fn steer<S: Simd>(
    search: &mut DigitSearch<'_, S>,
    spec: &Spec,
    aim: &Aim,
) -> Option<(Puzzle, Work)> {
    let cells = search.filling.cells.len() as u64;
    let is_steered = spec.level > Level::Easy && aim.open_share < UNASKED_SHARE;
    // No stalls are asked for at medium. There the lanes count them only in a finished grid, which
    // usually has enough anyway.
    let stalls = if spec.level >= Level::Hard { stalls_needed(spec) } else { 0 };
    let mut goal = Goal {
        rung: aim.rung,
        stalls,
        stalls_twice: stalls_needed(spec) > 1 && matches!(spec.level, Level::Medium | Level::Hard),
        needs_rung: spec.technique.is_some(),
        one_sets: one_sets_needed(spec, search.filling.runs.len()),
        open_after_easy: is_steered.then_some([
            0,
            (cells * u64::from(aim.open_share) / 100).max(FEWEST_OPEN.min(cells / 2)) as u16,
        ]),
        leeway: 0,
    };
    for _ in 0..ROUNDS {
        search.finish(goal).then_some(())?;
        let puzzle = search.filling.puzzle().ok()?;
        search.lanes.looks += LOOKS_PER_CELL * cells;
        let Judgement { work, has_opening, open_after_easy: open } =
            judge(&puzzle, spec, aim.rung)?;
        match work {
            Some(work) if aim.range.contains(&work.hundredths()) => return Some((puzzle, work)),
            _ if spec.level == Level::Easy => return None,
            None if !has_opening => goal.open_after_easy = Some([0, open * 9 / 10]),
            None if spec.level == Level::Medium => goal.open_after_easy = Some(more_than(open)),
            // The search's rules are a little weaker than the grader's, so it counts some stalls
            // that the grader does not. Ask for one more.
            None => goal.stalls += 1,
            Some(work) => {
                // If the work is too high, aim just inside the range. Lowering it further would
                // lose the stalls.
                let is_above = work.hundredths() > aim.work;
                let wanted =
                    if is_above { aim.range.end() - aim.range.end() / 20 } else { aim.work };
                // Work grows nearly in step with what the easy rules leave open.
                let [wanted, found] = [wanted, work.hundredths()].map(u64::from);
                let scaled = (u64::from(open) * wanted / found.max(1)).min(cells) as u16;
                goal.stalls = stalls;
                goal.open_after_easy = Some(match is_above {
                    true => [0, scaled.max(open / 2)],
                    false if u64::from(open) * 100 >= cells * u64::from(UNASKED_SHARE) => {
                        return None;
                    }
                    false => more_than(open.max(scaled.min(2 * open) * 3 / 4)),
                });
            }
        }
    }
    None
}

/// A new target range for the number of open cells: clearly more than `open`, but not far more.
fn more_than(open: u16) -> [u16; 2] {
    [open + 2, open * 3 / 2 + 4]
}
