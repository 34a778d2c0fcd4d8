//! *Doubt* measures how much is still undecided. It is the number of bits needed to choose a run's
//! set, or to choose a cell's digit among those that both its runs allow. It is counted in 32nds of
//! a bit.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u16x16};

use super::random::Random;
use super::sums::{ORDINALS, SUMS, Sum};
use crate::puzzle::combinations::MOST_SETS;

/// The doubt in a choice among this many.
const DOUBT: [u16; MOST_SETS + 1] = [0, 0, 32, 51, 64, 74, 83, 90, 96, 101, 106, 111, 115];

/// How many different starting points a vector can have in the table of thresholds.
const PLACES: usize = 1024;

/// Indexed by [`Sum::ordinal`]. Sums that differ by one are neighbours there, so one vector holds what
/// every change of a digit would give.
pub struct Tables {
    /// By the ordinals of two sums: the doubt in the cell where they cross.
    pub crossing: Vec<[u16; ORDINALS]>,
    by_ordinal: [Sum; ORDINALS],
    pub allowed: [u16; ORDINALS],
    /// Random thresholds at a temperature of 16. Reading 16 of them is faster than drawing 16.
    thresholds: [u16; PLACES + 16],
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut by_ordinal = [SUMS[0]; ORDINALS];
    SUMS.iter().for_each(|sum| by_ordinal[usize::from(sum.ordinal)] = *sum);
    let crossing = |one: &Sum| by_ordinal.map(|other| DOUBT[(one.allowed & other.allowed).len()]);
    let mut random = Random::fixed();
    Tables {
        crossing: by_ordinal.iter().map(crossing).collect(),
        by_ordinal,
        allowed: by_ordinal.map(|sum| sum.allowed.index() as u16),
        thresholds: std::array::from_fn(|_| random.threshold(16).min(160) as u16),
    }
});

impl Tables {
    /// A random [threshold](Random::threshold) for each lane.
    #[inline(always)]
    pub fn thresholds<S: Simd>(&self, simd: S, temperature: u16, random: &mut Random) -> u16x16<S> {
        (u16x16::from_slice(simd, &self.thresholds[random.below(PLACES)..][..16]) * temperature)
            >> 4
    }

    /// By the ordinal of its sum, what a run costs by itself: `percent` of the doubt about its set,
    /// and `several_sets` for having more than one.
    pub fn run_costs(&self, percent: u16, several_sets: u16) -> [u16; ORDINALS] {
        self.by_ordinal.map(|Sum { count, .. }| {
            DOUBT[usize::from(count)] * percent / 100 + u16::from(count > 1) * several_sets
        })
    }
}

/// The doubt in a choice among `digits`: three straight lines that follow [`DOUBT`] closely.
#[inline(always)]
pub fn doubt_among<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    let count = digits.count_ones();
    (count * 32 - 32).min(count * 16).min(count * 6 + 46)
}
