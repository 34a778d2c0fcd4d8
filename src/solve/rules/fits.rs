//! What the sets that fit a run have in common, looked up rather than listed.

use crate::puzzle::DigitSet;
use crate::puzzle::combinations::{LARGEST_SUM, LONGEST_RUN};

/// The column for a run with no sum; the one after it is for totals that nothing makes.
const ANY_SUM: usize = LARGEST_SUM as usize + 1;
const COLUMNS: usize = ANY_SUM + 2;

/// The sets of one size and total that can be made from some available digits.
#[derive(Clone, Copy)]
pub struct Fits {
    /// The digits in any of them.
    pub allowed: DigitSet,
    /// The digits in all of them.
    pub needed: DigitSet,
}

static TABLE: [[[Fits; DigitSet::COUNT]; COLUMNS]; LONGEST_RUN + 1] = {
    let none = Fits { allowed: DigitSet::EMPTY, needed: DigitSet::EMPTY };
    let mut table = [[[none; DigitSet::COUNT]; COLUMNS]; LONGEST_RUN + 1];
    let mut bits = 1;
    while bits < DigitSet::COUNT {
        let set = DigitSet::from_index(bits);
        let mut available = bits;
        while available < DigitSet::COUNT {
            table[set.len()][set.sum() as usize][available].add(bits);
            table[set.len()][ANY_SUM][available].add(bits);
            available = (available + 1) | bits;
        }
        bits += 1;
    }
    table
};

impl Fits {
    /// For `cells` digits out of `available` that total `sum`.
    #[inline(always)]
    pub fn of(cells: usize, sum: Option<u8>, available: DigitSet) -> Self {
        let column = sum.map_or(ANY_SUM, |sum| match sum {
            ..=LARGEST_SUM => usize::from(sum),
            _ => ANY_SUM + 1,
        });
        TABLE[cells][column][available.index()]
    }

    const fn add(&mut self, bits: usize) {
        let needed = if self.allowed.is_empty() { bits } else { self.needed.index() & bits };
        self.needed = DigitSet::from_index(needed);
        self.allowed = DigitSet::from_index(self.allowed.index() | bits);
    }
}
