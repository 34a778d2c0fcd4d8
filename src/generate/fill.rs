//! From a layout to a checked puzzle.

use super::Generated;
use super::accept::{accept, stalls_needed};
use super::draft::Draft;
use super::layout::Layout;
use super::random::Random;
use super::search::{search, trials_for};
use super::warm_up::warm_up;
use crate::solve::Level;

/// How many times a grid that came out too easy is pushed further before it is dropped.
const PUSHES: u16 = 4;

/// A puzzle of `level` on `layout`, unless the bounded search fails.
pub fn fill(
    layout: &Layout,
    level: Level,
    instructions: fearless_simd::Level,
    random: &mut Random,
) -> Option<Generated> {
    let mut draft = Draft::new(layout, random);
    warm_up(&mut draft, level, random);
    // The search's rules are a little weaker than the grader's, so it overrates some stalls. Medium
    // is nearly always earned unasked.
    let least = stalls_needed(layout.size());
    let aims = if level >= Level::Hard { least..=least + PUSHES } else { 0..=0 };
    let mut trials = trials_for(&draft);
    for stalls in aims {
        search(&mut draft, level, stalls, &mut trials, instructions, random).then_some(())?;
        if let Some(made) = accept(draft.puzzle().ok()?, level) {
            return Some(made);
        }
    }
    None
}
