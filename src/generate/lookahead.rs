//! Guessing which changes will help a stuck grid, far more cheaply than a trial can tell.
//!
//! It weighs the doubt in what is left of each run once its settled cells are taken out. A vector
//! holds that for every *step* of the run's sum, from 7 down to 8 up.

use fearless_simd::{prelude::*, u16x16};

use super::doubt::{TABLES, Tables, doubt_among};
use super::filling::{Change, Filling};
use super::patch::Patch;
use super::random::Random;
use super::sums::{ORDINALS, SUMS};
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::Level;

/// The place in a vector of the sum as it is.
const NO_STEP: usize = 7;
/// The fixed cost of an open cell. Settling a cell is worth more than its doubt, as the rules can
/// then go further.
const OPEN: u16 = 70;
/// The weight of a run's doubt about its set, in percent of a cell's.
const SET_DOUBT: u16 = 30;
/// What a run of an easy puzzle pays for having several sets.
const SEVERAL_SETS: u16 = 60;
/// The cost of a change that gains nothing. It is high enough that no gain takes a cost below 0.
const NO_GAIN: u16 = 1024;
/// The temperature of the noise in each cost. Without noise, a trial that failed would be repeated.
const NOISE: u16 = 20;

#[derive(Clone, Copy)]
struct RunLookahead<S: Simd> {
    /// By step: what its open cells could hold, and how much more it would cost. A fall in cost
    /// wraps round, and comes right when it is added to another cost.
    allowed: u16x16<S>,
    rise: u16x16<S>,
    ordinal: usize,
}

pub struct Lookahead<S: Simd> {
    simd: S,
    tables: &'static Tables,
    /// By the ordinal of its sum: what a run costs by itself.
    own: [u16; ORDINALS],
    runs: Vec<RunLookahead<S>>,
    /// By run: whether its `rise` is up to date.
    is_weighed: Vec<bool>,
    /// By cell.
    is_open: Vec<bool>,
}

#[inline(always)]
fn cell_cost<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    let doubt = doubt_among(digits);
    doubt + doubt.min(1) * OPEN
}

impl<S: Simd> Lookahead<S> {
    #[inline(always)]
    pub fn new(simd: S, filling: &Filling, level: Level) -> Self {
        let (tables, none) = (&*TABLES, u16x16::splat(simd, 0));
        let own = tables.run_costs(SET_DOUBT, if level == Level::Easy { SEVERAL_SETS } else { 0 });
        let runs =
            vec![RunLookahead { allowed: none, rise: none, ordinal: NO_STEP }; filling.runs.len()];
        Self {
            simd,
            tables,
            own,
            is_weighed: vec![false; runs.len()],
            runs,
            is_open: vec![true; filling.cells.len()],
        }
    }

    #[inline(always)]
    fn by_step(&self, table: &[u16; ORDINALS], ordinal: usize) -> u16x16<S> {
        u16x16::from_slice(self.simd, &table[ordinal - NO_STEP..][..16])
    }

    /// Weighs the runs through `cells`, in a patch with these open cells.
    #[inline(always)]
    pub fn update(
        &mut self,
        filling: &Filling,
        patch: &Patch,
        is_open: impl Fn(CellId) -> bool,
        cells: &[CellId],
    ) {
        let sums = &*SUMS;
        patch.cells.iter().for_each(|&cell| self.is_open[cell.index()] = is_open(cell));
        self.is_weighed.fill(false);
        for run in cells.iter().flat_map(|&cell| filling.cell(cell).runs) {
            self.is_weighed[run.index()] = true;
        }
        for &id in &patch.runs {
            let (run, mut open) = (filling.run(id), 0);
            for &cell in run.cells() {
                open |= filling.cell(cell).digit.index() * usize::from(self.is_open[cell.index()]);
            }
            let placed = (run.digits.index() ^ open) as u16;
            self.runs[id.index()].allowed =
                self.by_step(&self.tables.allowed, sums[open].ordinal.into()) & !placed;
            self.runs[id.index()].ordinal = sums[run.digits.index()].ordinal.into();
        }
        for &id in patch.runs.iter().filter(|run| self.is_weighed[run.index()]) {
            let (run, RunLookahead { allowed, ordinal, .. }) =
                (filling.run(id), self.runs[id.index()]);
            let mut cost = self.by_step(&self.own, ordinal);
            for (&cell, &crossing) in run.cells().iter().zip(run.crossings()) {
                let far = &self.runs[crossing.index()];
                // A settled cell gains nothing if the new sum allows fewer digits. But it may have
                // been settled by the old sum, so a sum that allows more still costs.
                let whole = &self.tables.crossing[far.ordinal];
                let settled = self.by_step(whole, ordinal).max(whole[ordinal]);
                let open = cell_cost(allowed & far.allowed[NO_STEP]);
                let is_open = u16x16::splat(self.simd, self.is_open[cell.index()].into());
                cost += is_open.simd_eq(0).select(settled, open);
            }
            self.runs[id.index()].rise = cost - cost[NO_STEP];
        }
    }

    /// The most promising of `digits` for a cell, with its cost.
    #[inline(always)]
    pub fn best_digit(
        &self,
        filling: &Filling,
        cell: CellId,
        digits: DigitSet,
        random: &mut Random,
    ) -> Option<(u16, Change)> {
        if digits.is_empty() {
            return None;
        }
        let (simd, filled) = (self.simd, filling.cell(cell));
        let [one, other] = filled.runs.map(|run| &self.runs[run.index()]);
        let mut cost = one.rise + other.rise + NO_GAIN;
        if self.is_open[cell.index()] {
            // In the cell itself both sums change.
            let both = cell_cost(one.allowed & other.allowed);
            cost += both + both[NO_STEP]
                - cell_cost(one.allowed & other.allowed[NO_STEP])
                - cell_cost(other.allowed & one.allowed[NO_STEP]);
        }
        cost -= self.tables.thresholds(simd, NOISE, random);
        let place = filled.digit.index().trailing_zeros();
        let steps = (digits.index() << NO_STEP >> place) as u16;
        let is_barred = (u16x16::from_fn(simd, |step| 1 << step) & steps).simd_eq(0);
        let ranked = cost.min(3 * NO_GAIN) << 4 | u16x16::from_fn(simd, |step| step as u16);
        let best = is_barred.select(u16x16::splat(simd, !0), ranked).reduce_min();
        let digit = filled.digit.index() << (best & 15) >> NO_STEP;
        (best < !0).then(|| (best >> 4, filling.replacement(cell, DigitSet::from_index(digit))))
    }

    /// The cost of a swap, on the same scale.
    #[inline(always)]
    pub fn of_swap(
        &self,
        filling: &Filling,
        swap: Change,
        random: &mut Random,
    ) -> Option<(u16, Change)> {
        swap.runs.iter().all(|run| self.is_weighed[run.index()]).then_some(())?;
        let [one, other] =
            swap.cells.map(|cell| filling.cell(cell).digit.index().trailing_zeros() as usize);
        let rise = |run: RunId, from: usize, to: usize| {
            self.runs[run.index()].rise[(NO_STEP + to).saturating_sub(from)]
        };
        let cost = NO_GAIN - self.tables.thresholds(self.simd, NOISE, random)[0];
        let [first, second] = [rise(swap.runs[0], one, other), rise(swap.runs[1], other, one)];
        Some((cost.wrapping_add(first).wrapping_add(second), swap))
    }
}
