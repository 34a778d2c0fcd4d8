//! A cheap first pass, which looks at sums and their crossings and solves nothing.
//!
//! It lowers a grid's [doubt](super::doubt) by simulated annealing. A vector weighs all nine digits
//! of a cell at once.

use fearless_simd::{prelude::*, u16x16};

use super::doubt::{TABLES, Tables, doubt_among};
use super::filling::{Change, Filling};
use super::random::Random;
use super::sums::{ORDINALS, SUMS};
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::Level;

/// The temperature of the last sweep, and how much higher that of the first is. Any colder, and the
/// grid would have few different sums, and many digits that can change places.
const LAST_TEMPERATURE: u16 = 8;
const COOLING: u16 = 20;
/// The weight of a run's doubt about its set, in percent of a cell's doubt about its digit.
const SET_DOUBT: u16 = 10;
/// How many sweeps an easy puzzle gets, and how many any other. More would cost more time than they
/// save in the search.
const EASY_SWEEPS: u16 = 40;
const SWEEPS: u16 = 14;
/// What an easy puzzle's run pays for having several sets, as its rules start from those with one.
const SEVERAL_SETS: u16 = 80;
/// Added to every doubt, so that taking a threshold off it cannot go below 0.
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
    /// By the ordinal of its sum: what a run costs by itself.
    own: [u16; ORDINALS],
    /// By run: the ordinal of its sum.
    ordinals: Vec<u8>,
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
        let ordinals = filling.runs.iter().map(|run| sums[run.digits.index()].ordinal).collect();
        let mut doubts = Doubts { tables, own, ordinals };
        for left in (0..self.sweeps).rev() {
            let temperature = LAST_TEMPERATURE + COOLING * left / self.sweeps;
            for cell in (0..filling.cells.len()).map(CellId::new) {
                let free = filling.free_digits(cell);
                // Every other sweep swaps digits, because a long run has few unused digits to
                // change to.
                let change = if free.is_empty() || left % 2 == 1 {
                    let swap = filling.propose_swap(cell, random);
                    swap.filter(|&swap| {
                        doubts.rise(filling, swap) <= random.threshold(temperature.into())
                    })
                } else {
                    let thresholds = tables.thresholds(simd, temperature, random);
                    Some(
                        filling
                            .replacement(cell, doubts.best_digit(filling, cell, free, thresholds)),
                    )
                };
                let Some(change) = change else { continue };
                filling.apply(change);
                for run in change.runs {
                    doubts.ordinals[run.index()] = sums[filling.run(run).digits.index()].ordinal;
                }
            }
        }
    }
}

impl Doubts<'_> {
    #[inline(always)]
    fn crossing(&self, run: RunId) -> &[u16; ORDINALS] {
        &self.tables.crossing[usize::from(self.ordinals[run.index()])]
    }

    /// The digit, of `free` and the cell's own, that leaves the least doubt once a random threshold is
    /// taken off each.
    #[inline(always)]
    fn best_digit<S: Simd>(
        &self,
        filling: &Filling,
        cell: CellId,
        free: DigitSet,
        thresholds: u16x16<S>,
    ) -> DigitSet {
        let (simd, cell) = (thresholds.simd, filling.cell(cell));
        let lower = cell.digit.index().trailing_zeros() as usize;
        let mut doubt = u16x16::splat(simd, HEADROOM) - thresholds;
        let mut shared = u16x16::splat(simd, !0);
        for [run, other] in [cell.runs, [cell.runs[1], cell.runs[0]]] {
            // The sums that digits 1 to 9 would give have consecutive ordinals.
            let first = usize::from(self.ordinals[run.index()]) - lower;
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
            let old = usize::from(self.ordinals[id.index()]);
            let new = usize::from(SUMS[(run.digits ^ swap.toggle).index()].ordinal);
            for costs in run.crossings().iter().map(|&it| self.crossing(it)).chain([&self.own]) {
                rise += i32::from(costs[new]) - i32::from(costs[old]);
            }
        }
        rise
    }
}
