//! What a stage of the digit search aims at, and how far each lane is from it.

use fearless_simd::prelude::*;

use super::filling::{Change, Filling};
use super::lanes::{LANES, LaneSolver, Stalls, Vector, any};
use super::patch::Patch;
use crate::solve::rules::Marks;
use crate::solve::{Level, Technique};

// Costs are in units where a cell with two candidates costs 28.
/// The cost of each stall that a grid still lacks. It equals about four open cells, so the search
/// will reopen a few cells to gain a stall.
const LACKING_STALL: u16 = 100;
/// The cost of not needing the technique that was asked for. It is high, so that the search does not
/// give up a use of it for a few solved cells.
const LACKING_RUNG: u16 = 600;
/// The cost of each run with one set that a grid lacks. They are hard to win back at the end.
const LACKING_ONE_SET: u16 = 150;
/// The cost of each cell too many or too few that the easy rules leave open. It is more than an open
/// cell costs, or the search would undo what its first stage won.
const OFF_TARGET: u16 = 100;
/// A lane is given up when the easy rules leave too much open in it: more than this many cells beyond
/// both the goal and the best lane. Such a lane seldom wins, and the harder rules are slow on it.
const MOST_BEHIND: u16 = 1;
/// The cost of a lane that was given up. It is more than all other costs together.
const GIVEN_UP: u16 = 1 << 15;
/// How many cells the level below should leave open on a whole board, and the cost of each one
/// fewer. A second stall is rare in a smaller stuck part. A patch is too small to ask this of.
const STUCK_CELLS: u16 = 36;
const LACKING_STUCK_CELL: u16 = 5;

#[derive(Clone, Copy)]
pub struct Goal {
    /// The rules that should finish the grid.
    pub rung: Technique,
    /// How often the level below should get stuck.
    pub stalls: u16,
    /// Whether a finished grid must pass the strict count of two stalls, at medium or hard.
    pub stalls_twice: bool,
    /// Whether the rungs below should get stuck too.
    pub needs_rung: bool,
    /// How many runs should have a single set.
    pub one_sets: usize,
    /// The fewest and the most cells that the easy rules should leave open.
    pub open_after_easy: Option<[u16; 2]>,
    /// How many cells may stay open.
    pub leeway: usize,
}

/// How the lanes of one trial did.
pub struct Scores<S: Simd> {
    /// The cost of the cells that stay open, in quarters.
    doubt: Vector<S>,
    /// The cost of all else that the goal asks for.
    lacks: Vector<S>,
}

impl<S: Simd> Scores<S> {
    /// The lower the better, and 0 if the grid is finished as asked.
    #[inline(always)]
    pub fn of(&self, lane: usize) -> i32 {
        4 * i32::from(self.doubt[lane]) + i32::from(self.lacks[lane])
    }

    /// Whether only open cells keep the lane from the goal.
    #[inline(always)]
    pub fn lacks_nothing(&self, lane: usize) -> bool {
        self.lacks[lane] == 0
    }
}

impl Goal {
    /// A goal that asks only that the rules up to `rung` leave at most `leeway` cells open.
    pub fn plain(rung: Technique, leeway: usize) -> Self {
        Self {
            rung,
            stalls: 0,
            stalls_twice: false,
            needs_rung: false,
            one_sets: 0,
            open_after_easy: None,
            leeway,
        }
    }

    /// Solves and scores every lane, each of which holds one of `changes`.
    #[inline(always)]
    pub fn score<S: Simd>(
        self,
        lanes: &mut LaneSolver<S>,
        filling: &Filling,
        patch: &Patch,
        changes: &[Change; LANES],
    ) -> Scores<S> {
        let none = Vector::splat(lanes.simd, 0);
        let (mut doubt, mut lacks) = (none, none);
        lanes.start(filling, patch);
        if let Some([least, most]) = self.open_after_easy {
            let open = lanes.solve_easy_part(filling, patch);
            let behind = open.saturating_sub(open.reduce_min().max(most) + MOST_BEHIND);
            lanes.give_up(&patch.cells, behind);
            let off_target = open.saturating_sub(most) + (none + least).saturating_sub(open);
            lacks =
                off_target.min(GIVEN_UP / 2 / OFF_TARGET) * OFF_TARGET + behind.min(1) * GIVEN_UP;
        }
        let Stalls { level, rung } = lanes.solve(filling, patch, self.rung, self.needs_rung);
        for &cell in &patch.cells {
            // A cell's first few spare candidates weigh the most.
            let spare = lanes.marks(cell).count_ones() - 1;
            doubt += spare.min(1) * 4 + spare.min(3) * 2 + spare;
        }
        lacks += (none + self.stalls).saturating_sub(level) * LACKING_STALL;
        if self.needs_rung {
            lacks += (none + LACKING_RUNG).unless(rung);
        }
        if self.one_sets > 0 {
            let short = self.one_sets as i32 - filling.one_sets() as i32;
            // A change loses two at most.
            for (lane, &change) in changes.iter().enumerate().filter(|_| short > -2) {
                let short = (short + filling.one_sets_lost(change)).max(0);
                lacks[lane] += short as u16 * LACKING_ONE_SET;
            }
        }
        let finished = (none + LACKING_STALL).unless(doubt | lacks);
        if self.stalls_twice && any(finished) {
            let open = lanes.open_at_second_stall(filling, patch, self.rung.level(), finished);
            lacks += finished.unless(open);
        }
        let is_whole = patch.cells.len() == filling.cells.len();
        if self.stalls > 0 && self.rung.level() >= Level::Hard && is_whole {
            let short = (none + STUCK_CELLS).saturating_sub(lanes.open_at_stall(&patch.cells));
            lacks += (short * LACKING_STUCK_CELL).when(doubt | lacks);
        }
        Scores { doubt, lacks }
    }
}
