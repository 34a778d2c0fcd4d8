//! A cheap first pass, which looks at sums and their crossings and solves nothing.
//!
//! It lowers a grid's [doubt](super::doubt). A vector weighs all nine digits of a cell at once.

use fearless_simd::{prelude::*, u16x16};

use super::doubt::{TABLES, Tables, doubt_among};
use super::filling::{Change, Filling};
use super::random::Random;
use super::sums::{RANKS, SUMS};
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::Level;

/// The rise that the last sweep takes half the time, and how much more the first does. A colder
/// grid has few different sums, and many digits that can change places.
const LAST_HEAT: u16 = 8;
const COOLING: u16 = 20;
/// The weight of a run's doubt about its set, in percent of a cell's, whose digit is what counts.
const SET_DOUBT: u16 = 10;
/// Sweeps cost less than the trials that they save, up to these numbers: for an easy puzzle, and
/// for the rest.
const EASY_SWEEPS: u16 = 40;
const SWEEPS: u16 = 14;
/// What an easy puzzle's run pays for having several sets, as its rules start from those with one.
const SEVERAL_SETS: u16 = 80;
/// More than any sum of slacks, which are taken off it.
const HEADROOM: u16 = 1024;

/// How far a grid is tightened.
#[derive(Clone, Copy, Debug)]
pub struct WarmUp {
    /// How often each cell's digit is drawn again.
    pub sweeps: u16,
    /// What a run pays for having more than one set.
    several_sets: u16,
}

struct Doubts<'a> {
    tables: &'a Tables,
    /// By the rank of its sum: what a run costs by itself.
    own: [u16; RANKS],
    /// By run: the rank of its sum.
    ranks: Vec<u8>,
}

impl WarmUp {
    pub fn new(level: Level) -> Self {
        match level {
            Level::Easy => Self { sweeps: EASY_SWEEPS, several_sets: SEVERAL_SETS },
            _ => Self { sweeps: SWEEPS, several_sets: 0 },
        }
    }

    /// Changes digits so that runs have few sets, and crossing runs share few digits.
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S, filling: &mut Filling, random: &mut Random) {
        let (tables, sums) = (&*TABLES, &*SUMS);
        let own = tables.run_costs(SET_DOUBT, self.several_sets);
        let ranks = filling.runs.iter().map(|run| sums[run.digits.index()].rank).collect();
        let mut doubts = Doubts { tables, own, ranks };
        for left in (0..self.sweeps).rev() {
            let heat = LAST_HEAT + COOLING * left / self.sweeps;
            for cell in (0..filling.cells.len()).map(CellId::new) {
                let free = filling.free_digits(cell);
                // Every other sweep swaps digits, which new digits alone cannot do for a long run.
                let change = if free.is_empty() || left % 2 == 1 {
                    let swap = filling.propose_swap(cell, random);
                    swap.filter(|&swap| doubts.rise(filling, swap) <= random.slack(heat.into()))
                } else {
                    let slacks = tables.slacks(simd, heat, random);
                    Some(filling.replacement(cell, doubts.best_digit(filling, cell, free, slacks)))
                };
                let Some(change) = change else { continue };
                filling.apply(change);
                for run in change.runs {
                    doubts.ranks[run.index()] = sums[filling.run(run).digits.index()].rank;
                }
            }
        }
    }
}

impl Doubts<'_> {
    #[inline(always)]
    fn crossing(&self, run: RunId) -> &[u16; RANKS] {
        &self.tables.crossing[usize::from(self.ranks[run.index()])]
    }

    /// The digit, of `free` and the cell's own, that leaves the least doubt after its slack.
    #[inline(always)]
    fn best_digit<S: Simd>(
        &self,
        filling: &Filling,
        cell: CellId,
        free: DigitSet,
        slacks: u16x16<S>,
    ) -> DigitSet {
        let (simd, cell) = (slacks.simd, filling.cell(cell));
        let lower = cell.digit.index().trailing_zeros() as usize;
        let mut doubt = u16x16::splat(simd, HEADROOM) - slacks;
        let mut shared = u16x16::splat(simd, !0);
        for [run, other] in [cell.runs, [cell.runs[1], cell.runs[0]]] {
            // The sums that digits 1 to 9 would give have consecutive ranks.
            let first = usize::from(self.ranks[run.index()]) - lower;
            macro_rules! by_digit {
                ($table:expr) => {
                    u16x16::from_slice(simd, &$table[first..first + 16])
                };
            }
            for &crossing in filling.run(run).crossings() {
                doubt += by_digit!(self.crossing(crossing));
            }
            // In the cell itself both sums change, so it is counted below.
            doubt += by_digit!(self.own) - by_digit!(self.crossing(other));
            shared &= by_digit!(self.tables.allowed);
        }
        doubt += doubt_among(shared);
        let places = u16x16::from_fn(simd, |place| place as u16);
        let digits = u16x16::from_fn(simd, |place| 1 << place);
        let is_barred = (digits & (free | cell.digit).index() as u16).simd_eq(0);
        let best = is_barred.select(u16x16::splat(simd, !0), doubt << 4 | places).reduce_min();
        DigitSet::from_index(1 << (best & 15))
    }

    /// What a swap adds. Its two runs are parallel, so each can be weighed alone.
    #[inline(always)]
    fn rise(&self, filling: &Filling, swap: Change) -> i32 {
        let mut rise = 0;
        for id in swap.runs {
            let run = filling.run(id);
            let old = usize::from(self.ranks[id.index()]);
            let new = usize::from(SUMS[(run.digits ^ swap.toggle).index()].rank);
            for costs in run.crossings().iter().map(|&it| self.crossing(it)).chain([&self.own]) {
                rise += i32::from(costs[new]) - i32::from(costs[old]);
            }
        }
        rise
    }
}
