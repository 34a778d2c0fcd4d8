//! What a run's digits tell a solver through their sum, looked up by those digits.

use std::sync::LazyLock;

use crate::puzzle::DigitSet;
use crate::puzzle::combinations::{self, MOST_SETS};

#[derive(Clone, Copy)]
pub struct Sum {
    /// The sets that make it, repeated to fill the list.
    pub sets: [u16; MOST_SETS],
    pub count: u8,
    /// The digits in any of them.
    pub allowed: DigitSet,
}

/// Indexed by the digits of a run.
pub static SUMS: LazyLock<[Sum; DigitSet::COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let digits = DigitSet::from_index(index);
        let sets = combinations::sets(digits.len(), digits.sum());
        Sum {
            sets: std::array::from_fn(|slot| sets[slot % sets.len()].index() as u16),
            count: sets.len() as u8,
            allowed: sets.iter().copied().collect(),
        }
    })
});

/// Hundredths of a bit of doubt in a choice among this many.
pub const DOUBT: [i32; MOST_SETS + 1] =
    [0, 0, 100, 158, 200, 232, 258, 281, 300, 317, 332, 346, 358];
