//! A table from a run's digits to what a solver can tell from their sum.

use std::sync::LazyLock;

use crate::puzzle::DigitSet;
use crate::puzzle::combinations::{self, LONGEST_RUN, MOST_SETS};

/// Fills a list of sets. No cell can hold this tenth digit, so every rule passes over it.
pub const NO_SET: u16 = 1 << 9;
/// How many values [`Sum::ordinal`] has room for, with space for a vector past either end.
pub const ORDINALS: usize = 160;

#[derive(Clone, Copy)]
pub struct Sum {
    /// The sets that make it, and then [`NO_SET`].
    pub sets: [u16; MOST_SETS],
    pub count: u8,
    /// Its index among all sums, sorted by length and then by total. Raising one digit by 1 gives
    /// the next index.
    pub ordinal: u8,
    /// The digits in any of its sets.
    pub allowed: DigitSet,
}

/// Indexed by the digits of a run.
pub static SUMS: LazyLock<[Sum; DigitSet::COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let digits = DigitSet::from_index(index);
        let (len, total) = (digits.len(), digits.sum());
        let sets = combinations::sets(len, total);
        let shorter: usize = (0..len).map(|len| combinations::sums(len).len()).sum();
        Sum {
            sets: std::array::from_fn(|slot| {
                sets.get(slot).map_or(NO_SET, |set| set.index() as u16)
            }),
            count: sets.len() as u8,
            ordinal: (LONGEST_RUN + shorter) as u8 + total - combinations::sums(len).start(),
            allowed: sets.iter().copied().collect(),
        }
    })
});
