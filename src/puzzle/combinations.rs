//! The sets of different digits that make each sum.

use std::ops::RangeInclusive;

use super::DigitSet;

/// The most cells that a run can have.
pub const LONGEST_RUN: usize = 9;
/// The most that a run can total.
pub const LARGEST_SUM: u8 = 45;
/// The most sets that make any one sum.
pub const MOST_SETS: usize = 12;

/// By length and sum: the sets, then empty ones, and how many are not empty.
static SETS: [[([DigitSet; MOST_SETS], usize); LARGEST_SUM as usize + 1]; LONGEST_RUN + 1] = {
    let mut table = [[([DigitSet::EMPTY; _], 0); _]; _];
    // Replacing each digit d by 10 − d turns dictionary order into falling order of index, so
    // counting down gives the sets in dictionary order.
    let mut index = DigitSet::COUNT;
    while index > 0 {
        index -= 1;
        let set = DigitSet::from_index(index).partners(10);
        let (sets, count) = &mut table[set.len()][set.sum() as usize];
        sets[*count] = set;
        *count += 1;
    }
    table
};

/// Every set of `len` different digits that totals `sum`, in dictionary order.
#[inline]
pub fn sets(len: usize, sum: u8) -> &'static [DigitSet] {
    let (sets, count) = padded_sets(len, sum);
    &sets[..count]
}

/// The same sets, padded with empty ones to a fixed length, and how many are real. A loop of fixed
/// length is faster, as it has no branch to mispredict.
#[inline]
pub(crate) fn padded_sets(len: usize, sum: u8) -> (&'static [DigitSet; MOST_SETS], usize) {
    let found = SETS.get(len).and_then(|sums| sums.get(usize::from(sum)));
    found.map_or((&[DigitSet::EMPTY; _], 0), |(sets, count)| (sets, *count))
}

/// The lowest to the highest total of `len` different digits, for `len` up to 9.
pub fn sums(len: usize) -> RangeInclusive<u8> {
    DigitSet::between(1, len as i32).sum()..=DigitSet::between(10 - len as i32, 9).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sums_with(count: usize, longest: usize) -> usize {
        (2..=longest).map(|len| sums(len).filter(|&s| sets(len, s).len() == count).count()).sum()
    }

    #[test]
    fn the_well_known_tables_have_their_sizes() {
        assert_eq!([sums_with(1, 6), sums_with(1, 9)], [20, 34]);
        assert_eq!([sums_with(2, 6), sums_with(2, 9)], [12, 16]);
    }

    #[test]
    fn sets_come_in_dictionary_order() {
        assert_eq!(format!("{:?}", sets(3, 9)), "[{126}, {135}, {234}]");
        assert!(sets(2, 18).is_empty() && sets(10, 45).is_empty());
    }
}
