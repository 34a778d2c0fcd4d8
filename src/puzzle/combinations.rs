//! The sets of different digits that make each sum.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::DigitSet;

/// The most cells that a run can have.
pub const LONGEST_RUN: usize = 9;
/// The most that a run can total.
pub const LARGEST_SUM: u8 = 45;
/// The most sets that make any one sum.
pub const MOST_SETS: usize = 12;

static SETS: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
    let mut all: Vec<_> = (0..DigitSet::COUNT).map(DigitSet::from_index).collect();
    all.sort_by(|a, b| a.iter().cmp(b.iter()));
    let mut table = vec![vec![Vec::new(); usize::from(LARGEST_SUM) + 1]; LONGEST_RUN + 1];
    for set in all {
        table[set.len()][usize::from(set.sum())].push(set);
    }
    table
});

/// Every set of `len` different digits that totals `sum`, in dictionary order.
pub fn sets(len: usize, sum: u8) -> &'static [DigitSet] {
    SETS.get(len).and_then(|sums| sums.get(usize::from(sum))).map_or(&[], Vec::as_slice)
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
