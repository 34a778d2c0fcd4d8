//! *Doubt*: the bits that it takes to choose a run's set, or a cell's digit among those that both
//! its runs allow. It is counted in 32nds of a bit.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u16x16};

use super::random::Random;
use super::sums::{RANKS, SUMS, Sum};
use crate::puzzle::combinations::MOST_SETS;

/// The doubt in a choice among this many.
const DOUBT: [u16; MOST_SETS + 1] = [0, 0, 32, 51, 64, 74, 83, 90, 96, 101, 106, 111, 115];

/// The places in the table of slacks at which a vector can start.
const PLACES: usize = 1024;

/// Indexed by [`Sum::rank`], so that a vector holds what each change of one digit would give.
pub struct Tables {
    /// By the ranks of two sums: the doubt in the cell where they cross.
    pub crossing: Vec<[u16; RANKS]>,
    by_rank: [Sum; RANKS],
    pub allowed: [u16; RANKS],
    /// Slacks with a halving of 16, from which a vector's worth is read at a random place.
    slacks: [u16; PLACES + 16],
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut by_rank = [SUMS[0]; RANKS];
    SUMS.iter().for_each(|sum| by_rank[usize::from(sum.rank)] = *sum);
    let crossing = |one: &Sum| by_rank.map(|other| DOUBT[(one.allowed & other.allowed).len()]);
    let mut random = Random::fixed();
    Tables {
        crossing: by_rank.iter().map(crossing).collect(),
        by_rank,
        allowed: by_rank.map(|sum| sum.allowed.index() as u16),
        slacks: std::array::from_fn(|_| random.slack(16).min(160) as u16),
    }
});

impl Tables {
    /// A vector of [slacks](Random::slack) with this halving, for one draw.
    #[inline(always)]
    pub fn slacks<S: Simd>(&self, simd: S, halving: u16, random: &mut Random) -> u16x16<S> {
        (u16x16::from_slice(simd, &self.slacks[random.below(PLACES)..][..16]) * halving) >> 4
    }

    /// By the rank of its sum, what a run costs by itself: `percent` of the doubt about its set,
    /// and `several_sets` for having more than one.
    pub fn run_costs(&self, percent: u16, several_sets: u16) -> [u16; RANKS] {
        self.by_rank.map(|Sum { count, .. }| {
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
