//! A cheap first pass, which looks at sums and their crossings and solves nothing.

use super::draft::Draft;
use super::random::Random;
use super::sums::{DOUBT, SUMS};
use crate::puzzle::CellId;
use crate::puzzle::combinations::MOST_SETS;
use crate::solve::Level;

/// The rise that the last sweep accepts half the time, and how much more the first does.
const LAST_HEAT: i32 = 50;
const COOLING: i32 = 40;

/// How a level's digits are prepared. Costs are in hundredths of a bit.
struct Taste {
    /// Changes tried for each cell.
    sweeps: i32,
    /// The cost of a run's doubt about its set, in percent.
    sets: i32,
    /// The cost of a run having more than one set.
    several: i32,
}

/// Gentle puzzles are rich in runs with one set.
/// Harder levels are left looser, or their techniques would seldom be needed.
fn taste(level: Level) -> Taste {
    match level {
        Level::Easy => Taste { sweeps: 40, sets: 60, several: 300 },
        Level::Medium => Taste { sweeps: 12, sets: 30, several: 0 },
        Level::Hard | Level::Expert => Taste { sweeps: 8, sets: 30, several: 0 },
    }
}

/// Changes digits so that runs have few sets, and crossing runs share few digits.
pub fn warm_up(draft: &mut Draft, level: Level, random: &mut Random) {
    let (taste, sums) = (taste(level), &*SUMS);
    let run_costs: [i32; MOST_SETS + 1] = std::array::from_fn(|sets| {
        DOUBT[sets] * taste.sets / 100 + i32::from(sets > 1) * taste.several
    });
    let mut allowed: Vec<_> =
        draft.runs.iter().map(|run| sums[run.digits.index()].allowed).collect();
    for left in (0..taste.sweeps).rev() {
        let heat = LAST_HEAT + COOLING * left / taste.sweeps;
        for cell in (0..draft.cells.len()).map(CellId::new) {
            let Some(change) = draft.propose(cell, random) else { continue };
            let before = change.runs.map(|run| (run.index(), allowed[run.index()]));
            let mut rise = 0;
            for id in change.runs {
                let run = draft.run(id);
                let changed = run.digits ^ change.toggle;
                let (old, new) = (&sums[run.digits.index()], &sums[changed.index()]);
                rise += run_costs[usize::from(new.count)] - run_costs[usize::from(old.count)];
                for &crossing in run.crossings() {
                    let other = allowed[crossing.index()];
                    rise += DOUBT[(other & new.allowed).len()] - DOUBT[(other & old.allowed).len()];
                }
                allowed[id.index()] = new.allowed;
            }
            if rise <= random.slack(heat) {
                draft.apply(change);
            } else {
                before.into_iter().for_each(|(run, digits)| allowed[run] = digits);
            }
        }
    }
}
