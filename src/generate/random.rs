//! Seeded choices that are the same on every machine.
//!
//! Only a generator's raw stream is stable across library versions, so we derive numbers in a range
//! from it ourselves.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::Spec;
use crate::puzzle::DigitSet;
use crate::solve::Technique;
use crate::{Error, Result};

/// A number from the operating system, for when nobody chose a seed.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(|error| Error::unmet(format!("cannot pick a seed: {error}")))
}

/// The root of a batch's streams.
#[derive(Clone, Copy)]
pub struct StreamKey([u8; 32]);

impl StreamKey {
    pub fn new(spec: &Spec, seed: &str, rank: usize) -> Self {
        let Spec { size, level, max_run, band, technique, max_sum, givens, shape } = spec;
        let technique = technique.map_or("", Technique::name);
        let shape = shape.map(|shape| shape.to_string()).unwrap_or_default();
        let kind =
            format!("{level} {size} {max_run} {} {technique} {max_sum} {givens}", band.name());
        let name = format!("{kind} {shape} {rank} {seed}");
        Self(Sha256::digest(name).into())
    }

    pub fn stream(self, index: u64) -> Random {
        let hash = Sha256::new().chain_update(self.0).chain_update(index.to_le_bytes()).finalize();
        Random(Xoshiro128PlusPlus::from_seed(std::array::from_fn(|byte| hash[byte])))
    }
}

pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// A stream for tables, which no seed changes.
    pub fn fixed() -> Self {
        StreamKey([0; 32]).stream(0)
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    #[inline]
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One digit of `digits`, which must have some.
    #[inline]
    pub fn digit(&mut self, digits: DigitSet) -> DigitSet {
        /// Each set's digits, one by one. Looking one up avoids a loop of unpredictable length.
        static MEMBERS: [[u16; 9]; DigitSet::COUNT] = {
            let mut members = [[0; 9]; DigitSet::COUNT];
            let mut bits = 1;
            while bits < DigitSet::COUNT {
                let highest = 1 << bits.ilog2();
                members[bits] = members[bits - highest];
                members[bits][bits.count_ones() as usize - 1] = highest as u16;
                bits += 1;
            }
            members
        };
        DigitSet::from_index(MEMBERS[digits.index()][self.below(digits.len())].into())
    }

    /// The largest rise in cost that simulated annealing accepts this time. Half the thresholds are
    /// above `temperature`, a quarter above twice that, and so on.
    ///
    /// It is the Metropolis rule in whole numbers, as `exp` differs between machines.
    #[inline]
    pub fn threshold(&mut self, temperature: i32) -> i32 {
        let bits = self.0.next_u32();
        (((bits | 0x100).leading_zeros() << 8 | bits & 0xff) as i32 * temperature) >> 8
    }
}
