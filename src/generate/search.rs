//! Changing digits until a rung's rules finish the grid, which proves it unique.
//!
//! The search is simulated annealing with tabu moves. Each trial solves 16 changes side by side,
//! and takes the one that leaves the least doubt unless that is much worse than the grid as it was.
//! When no trial has beaten the best score for a while, the search reheats. A large board is worked
//! on in patches, so that a trial costs the same at any size.

use fearless_simd::prelude::*;

use super::filling::{Change, Filling};
use super::goal::{Goal, Scores};
use super::lanes::{LANES, LaneSolver, Stalls, is_rare};
use super::lookahead::Lookahead;
use super::patch::{Patch, Planner};
use super::proposals::Proposals;
use super::random::Random;
use crate::puzzle::CellId;
use crate::solve::{Level, Technique};

/// A board of up to this many runs (about 20x20) is worked on whole. There, patches are slower.
const SMALL_BOARD: usize = 180;
/// The trials that a board gets for each ten cells. A small board that needs more is cheaper to start
/// again. A large one gets many more, so that one difficult spot does not waste all the other work.
const TRIALS_IF_SMALL: usize = 12;
const TRIALS_IF_LARGE: usize = 100;
/// The trials spent on making one place of a finished board harder, before another place is tried.
const TRIALS_TO_HARDEN: usize = 60;
/// Solving this many runs of the whole board costs about as much as a trial in a patch.
const RUNS_PER_TRIAL: usize = 12;
/// The stalls that a patch should have, so that a large board needs its level all over.
const PATCH_STALLS: u16 = 2;
/// Choosing the changes of a trial takes about as long as this many looks at a run.
const LOOKS_PER_TRIAL: u64 = 64;
/// About how many open cells the work on one patch settles.
const CELLS_PER_PATCH: usize = 24;
/// An expert grid needs one more stall for each this many runs, so that a large one is not merely
/// a hard grid with one difficult spot.
const RUNS_PER_EXPERT_STALL: usize = 300;
/// How many cells the first stage, with the hard rules, leaves open for the expert ones: a fixed
/// number plus a percentage of the board. With fewer, few grids need the expert rules. With more,
/// each trial is costly.
const EXPERT_CELLS: usize = 28;
const EXPERT_PERCENT: usize = 16;

// These are in the units of a goal's scores.
/// At easy, the cost of each run that stops having a single set. With it, about three runs in five
/// keep a single set.
const LOST_ONE_SET: i32 = 30;
/// Noise between lanes, so that ties and near ties vary.
const NOISE: i32 = 7;
/// The first temperature, and what each reheating adds to it. At first the search readily accepts
/// two more open cells, and in the end enough to undo a whole corner.
const TEMPERATURE: i32 = 64;
const REHEATING: i32 = 180;
const MOST_REHEATS: i32 = 8;
/// How many trials in a row may fail to beat the best score before the search reheats. By then the
/// most promising changes have been tried.
const PATIENCE: i32 = 2;

pub struct DigitSearch<'a, S: Simd> {
    pub lanes: LaneSolver<S>,
    pub filling: &'a mut Filling,
    random: &'a mut Random,
    proposals: Proposals<S>,
    /// How many trials are left.
    trials: usize,
}

impl<'a, S: Simd> DigitSearch<'a, S> {
    /// For goals up to `rung`.
    #[inline(always)]
    pub fn new(simd: S, filling: &'a mut Filling, rung: Technique, random: &'a mut Random) -> Self {
        let runs = filling.runs.len();
        let each = if runs <= SMALL_BOARD { TRIALS_IF_SMALL } else { TRIALS_IF_LARGE };
        Self {
            lanes: LaneSolver::new(simd, filling, rung),
            proposals: Proposals::new(Lookahead::new(simd, filling, rung.level()), filling),
            trials: each * filling.cells.len() / 10,
            filling,
            random,
        }
    }

    /// Spends trials; `true` if the filling then meets `goal`, as far as the lanes can tell.
    #[inline(always)]
    pub fn finish(&mut self, goal: Goal) -> bool {
        let whole = Patch::whole(self.filling);
        // Weaker rules are cheaper, so a first stage uses only them, until they solve as much as
        // they should.
        let first = match goal.open_after_easy {
            Some([_, most]) => Some(Goal::plain(Level::Easy.hardest(), most.into())),
            None => (goal.rung.level() == Level::Expert).then(|| {
                let leeway = EXPERT_CELLS + whole.cells.len() * EXPERT_PERCENT / 100;
                Goal::plain(Level::Hard.hardest(), leeway)
            }),
        };
        let last = Goal { needs_rung: goal.needs_rung && is_rare(goal.rung), ..goal };
        first.into_iter().chain([last]).all(|goal| match whole.runs.len() <= SMALL_BOARD {
            true => self.work_on(&whole, goal, Stop::Never),
            // A patch cannot see how much of the whole board the easy rules leave open, so a goal
            // that asks for more open cells fails here.
            false => {
                goal.open_after_easy.is_none_or(|[least, _]| least == 0) && self.tour(&whole, goal)
            }
        })
    }

    /// Works on patches around the open cells, round after round.
    #[inline(never)]
    fn tour(&mut self, whole: &Patch, goal: Goal) -> bool {
        let mut planner = Planner::new(self.filling);
        let is_expert = goal.rung.level() == Level::Expert;
        let by_size = if is_expert { whole.runs.len() / RUNS_PER_EXPERT_STALL } else { 0 };
        while self.trials > 0 {
            self.trials = self.trials.saturating_sub(whole.runs.len() / RUNS_PER_TRIAL);
            let stalls = self.solve(whole, goal);
            let is_open: Vec<_> =
                whole.cells.iter().map(|&cell| self.lanes.is_open(cell, 0)).collect();
            let excess = is_open.iter().filter(|&&open| open).count().saturating_sub(goal.leeway);
            let needs_rung = goal.needs_rung && stalls.rung[0] == 0;
            if excess > 0 {
                let most = if goal.leeway > 0 { excess.div_ceil(CELLS_PER_PATCH) } else { LANES };
                let mut patches = planner.plan(self.filling, &is_open, most.min(LANES));
                self.solve_without(&patches, whole, goal.rung);
                for (lane, patch) in patches.iter_mut().enumerate() {
                    patch.start_from(|cell| self.lanes.marks(cell)[lane]);
                }
                // Patches are asked for stalls only if the goal allows all of its level's rules, as
                // fewer rules rarely give so many. A board that is steered to be gentle should have
                // few anyway.
                let is_tough =
                    goal.rung == goal.rung.level().hardest() && goal.open_after_easy.is_none();
                let stalls = if is_tough { goal.stalls.min(PATCH_STALLS) } else { 0 };
                for patch in &patches {
                    self.work_on(
                        patch,
                        Goal { stalls, ..Goal::plain(goal.rung, 0) },
                        Stop::WhenIdle,
                    );
                }
            } else if needs_rung || stalls.level[0] < goal.stalls + by_size as u16 {
                let stalls = if needs_rung { 1 } else { goal.stalls };
                self.harden(whole, Goal { stalls, needs_rung, ..Goal::plain(goal.rung, 0) });
            } else {
                return true;
            }
        }
        false
    }

    /// Solves a patch as it stands.
    fn solve(&mut self, patch: &Patch, goal: Goal) -> Stalls<S> {
        self.lanes.confine(self.filling, &patch.runs);
        self.lanes.start(self.filling, patch);
        self.lanes.solve(self.filling, patch, goal.rung, goal.needs_rung)
    }

    /// Solves the board with each of `patches` left out of one lane.
    fn solve_without(&mut self, patches: &[Patch], whole: &Patch, rung: Technique) {
        for (lane, patch) in patches.iter().enumerate() {
            patch.runs.iter().for_each(|&run| self.lanes.ignore(lane, run));
        }
        self.lanes.start(self.filling, whole);
        self.lanes.solve(self.filling, whole, rung.min(Level::Hard.hardest()), false);
    }

    /// Makes one place of a finished board need what `goal` asks, or else changes nothing.
    fn harden(&mut self, whole: &Patch, mut goal: Goal) {
        let place = self.random.pick(&whole.cells);
        let mut patch = [Planner::new(self.filling).patch_at(self.filling, place)];
        let below = if goal.needs_rung { goal.rung } else { goal.rung.level().techniques()[0] };
        self.solve_without(&patch, whole, below.below().unwrap_or(below));
        // Add all the open cells that depend on the patch, so that it has the same stalls as the
        // board has there.
        let [patch] = &mut patch;
        patch.take_in_open(self.filling, |cell| self.lanes.is_open(cell, 0));
        patch.start_from(|cell| self.lanes.marks(cell)[0]);
        // Expert stalls count wherever they are on the board, so one more here is enough. Hard
        // stalls count only if one follows another.
        if goal.rung.level() == Level::Expert && !goal.needs_rung {
            goal.stalls = self.solve(patch, goal).level[0] + 1;
        }
        let before = self.filling.clone();
        if !self.work_on(patch, goal, Stop::After(TRIALS_TO_HARDEN)) {
            *self.filling = before;
            self.lanes.load(self.filling);
        }
    }

    /// Runs trials until the goal is met, or until `stop`.
    #[inline(never)]
    fn work_on(&mut self, patch: &Patch, goal: Goal, stop: Stop) -> bool {
        self.lanes.simd.vectorize(
            #[inline(always)]
            || self.run_trials(patch, goal, stop),
        )
    }

    #[inline(always)]
    fn run_trials(&mut self, patch: &Patch, goal: Goal, stop: Stop) -> bool {
        let patience = PATIENCE + 3 * patch.reheats.min(MOST_REHEATS);
        let mut targets = patch.targets.clone();
        let (mut score, mut best, mut idle, mut reheats) = (None, i32::MAX, 0, patch.reheats);
        self.lanes.confine(self.filling, &patch.runs);
        self.proposals.confine(patch);
        let most = if let Stop::After(most) = stop { most } else { usize::MAX };
        for _ in 0..self.trials.min(most) {
            self.trials -= 1;
            self.lanes.looks += LOOKS_PER_TRIAL;
            // Checking rectangles for a second solution first pays off only at expert, where
            // solving costs much more.
            let rectangles = (goal.rung.level() == Level::Expert).then_some(&self.lanes.rectangles);
            let changes = self.proposals.draw(self.filling, rectangles, self.random);
            self.lanes.vary(self.filling, &changes);
            let scores = goal.score(&mut self.lanes, self.filling, patch, &changes);
            let lane = self.best_lane(&scores, goal, &changes);
            let new_score = scores.of(lane);
            let threshold =
                self.random.threshold(TEMPERATURE + REHEATING * reheats.min(MOST_REHEATS));
            let is_first = score.is_none();
            let is_kept = score.is_none_or(|score| new_score <= score + threshold);
            if is_kept {
                let is_gain = score.is_none_or(|score| new_score < score);
                self.proposals.note(self.filling, changes[lane], is_gain, new_score < best);
                self.filling.apply(changes[lane]);
                let stuck = &mut self.proposals.cells;
                stuck.clear();
                for (&cell, is_target) in patch.cells.iter().zip(&mut targets) {
                    let is_open = self.lanes.is_open(cell, lane);
                    // What was settled at the start must stay so.
                    *is_target |= is_first && !is_open;
                    stuck.extend((*is_target && is_open).then_some(cell));
                }
                score = Some(new_score);
            }
            self.lanes.undo(self.filling, &changes);
            if is_kept {
                let is_finished = self.proposals.cells.len() <= goal.leeway;
                if is_finished {
                    // What the total rules find depends on the order of the runs. So a patch can
                    // look finished at once although the whole board is stuck there. In that case,
                    // go on and change it anyway.
                    if scores.lacks_nothing(lane) && !(is_first && stop == Stop::WhenIdle) {
                        return true;
                    }
                    self.widen(patch, goal, lane);
                }
                if is_finished && goal.rung.level() > Level::Easy {
                    self.proposals.go_blind();
                } else {
                    self.proposals
                        .guide(self.filling, patch, |cell| self.lanes.is_open(cell, lane));
                }
            }
            (best, idle) = if new_score < best { (new_score, 0) } else { (best, idle + 1) };
            if idle > patience {
                if stop == Stop::WhenIdle {
                    break;
                }
                (reheats, idle, best) = (reheats + 1, 0, new_score);
            }
        }
        false
    }

    /// Chooses the cells to change in a grid that is finished, but lacks something else.
    #[inline(always)]
    fn widen(&mut self, patch: &Patch, goal: Goal, lane: usize) {
        // Changes elsewhere would spoil the part that the easy rules are meant to solve.
        let is_worth = |&(&cell, &is_target): &(&CellId, &bool)| match goal.open_after_easy {
            Some(_) => self.lanes.was_open_after_easy(cell, lane),
            None => is_target,
        };
        let cells = &mut self.proposals.cells;
        cells.extend(patch.cells.iter().zip(&patch.targets).filter(is_worth).map(|it| it.0));
        if cells.is_empty() {
            cells.extend(&patch.cells);
        }
    }

    #[inline(always)]
    fn best_lane(&mut self, scores: &Scores<S>, goal: Goal, changes: &[Change; LANES]) -> usize {
        let is_easy = goal.rung.level() == Level::Easy && goal.leeway == 0;
        let rank = |&lane: &usize| match scores.of(lane) {
            0 => i32::MIN,
            score if is_easy => {
                score + LOST_ONE_SET * self.filling.one_sets_lost(changes[lane])
                    - self.random.threshold(NOISE)
            }
            score => score - self.random.threshold(NOISE),
        };
        (0..LANES).min_by_key(rank).unwrap_or_default()
    }
}

/// When to leave a patch that has not met its goal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    /// Only when the search has no trials left.
    Never,
    /// When it would otherwise reheat.
    WhenIdle,
    /// After so many trials.
    After(usize),
}
