//! The candidates of a whole run, packed so that a rule reads them without a loop.

use crate::puzzle::DigitSet;

/// Bits to a cell: nine digits, then room for a carry.
const WIDTH: usize = 12;
const PER_WORD: usize = 5;
const ONES: u64 = 1 | 1 << WIDTH | 1 << (2 * WIDTH) | 1 << (3 * WIDTH) | 1 << (4 * WIDTH);
const DIGITS: u64 = ONES * 511;
const CARRIES: u64 = ONES << 9;

/// A cell's place in a run, from the clue on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const fn new(index: usize) -> Self {
        Self((index / PER_WORD * 64 + index % PER_WORD * WIDTH) as u8)
    }

    pub const fn index(self) -> usize {
        self.word() * PER_WORD + self.shift() as usize / WIDTH
    }

    const fn word(self) -> usize {
        (self.0 >> 6 & 1) as usize
    }

    const fn shift(self) -> u8 {
        self.0 & 63
    }
}

/// A set of digits for each slot of a run. Slots past its end are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunMarks([u64; 2]);

impl RunMarks {
    #[inline(always)]
    pub fn get(self, slot: Slot) -> DigitSet {
        let word = if slot.word() == 0 { self.0[0] } else { self.0[1] };
        DigitSet::from_index((word >> slot.shift()) as usize)
    }

    /// Adds those of `digits` that the slot lacks and removes those that it has.
    #[inline(always)]
    pub fn toggle(&mut self, slot: Slot, digits: DigitSet) {
        self.0[slot.word()] ^= (digits.index() as u64) << slot.shift();
    }

    /// The slots that hold anything.
    #[inline(always)]
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        let [low, high] = self.0.map(|word| filled(word) >> 9);
        let mut flags = u128::from(low) | u128::from(high) << 64;
        std::iter::from_fn(move || {
            let slot = (flags != 0).then(|| Slot(flags.trailing_zeros() as u8))?;
            flags &= flags - 1;
            Some(slot)
        })
    }

    /// How many slots hold anything.
    #[inline(always)]
    pub fn count(self) -> usize {
        let flags = (filled(self.0[0]) + filled(self.0[1])) >> 9;
        (flags.wrapping_mul(ONES) >> (4 * WIDTH) & 15) as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// Only the slots with two digits or more.
    #[inline(always)]
    pub fn open(self) -> Self {
        Self(self.0.map(|word| word & widen(filled(word & ((word | CARRIES) - ONES)))))
    }

    /// The digits that are in these slots and not in the same slots of `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    /// Each slot cut down to `digits`.
    #[inline(always)]
    pub fn only(self, digits: DigitSet) -> Self {
        Self(self.0.map(|word| word & (digits.index() as u64 * ONES)))
    }

    /// Each slot that has one of `digits` cut down to them, and the others left alone.
    #[inline(always)]
    pub fn preferring(self, digits: DigitSet) -> Self {
        let wanted = digits.index() as u64 * ONES;
        Self(self.0.map(|word| word & (wanted | !widen(filled(word & wanted)))))
    }

    /// The digits in any slot.
    #[inline(always)]
    pub fn union(self) -> DigitSet {
        let five = self.0[0] | self.0[1];
        let three = five | five >> (3 * WIDTH);
        DigitSet::from_index((three | three >> WIDTH | three >> (2 * WIDTH)) as usize)
    }

    /// The digits in two slots or more.
    #[inline(always)]
    pub fn repeated(self) -> DigitSet {
        let five = self.0[0] | self.0[1];
        let three = five | five >> (3 * WIDTH);
        let (second, third) = (three >> WIDTH, three >> (2 * WIDTH));
        let folded = Self([self.0[0] & self.0[1], five & five >> (3 * WIDTH)]).union();
        folded | DigitSet::from_index((three & second | (three | second) & third) as usize)
    }
}

/// The carry bit of each slot that holds anything.
#[inline(always)]
fn filled(word: u64) -> u64 {
    (word + DIGITS) & CARRIES
}

/// All nine digits in each slot whose carry bit is set.
#[inline(always)]
fn widen(carries: u64) -> u64 {
    carries - (carries >> 9)
}

impl FromIterator<DigitSet> for RunMarks {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = DigitSet>>(cells: I) -> Self {
        let mut marks = Self::default();
        for (index, digits) in cells.into_iter().enumerate() {
            marks.toggle(Slot::new(index), digits);
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::solve::tests::seeded(2000))]
        #[test]
        fn packed_operations_match_plain_loops(
            pairs in prop::collection::vec((0..512usize, 0..512usize), 1..=9),
        ) {
            let cells: Vec<_> = pairs.iter().map(|(a, b)| DigitSet::from_index(a & b)).collect();
            let marks: RunMarks = cells.iter().copied().collect();
            let holders = |digit| cells.iter().filter(|cell| cell.contains(digit)).count();
            let held_by = |least| DigitSet::ALL.iter().filter(|&d| holders(d) >= least).collect();
            prop_assert_eq!(marks.union(), held_by(1));
            prop_assert_eq!(marks.repeated(), held_by(2));
            let open: Vec<_> = (0..cells.len()).filter(|&i| cells[i].is_open()).collect();
            prop_assert_eq!(marks.open().count(), open.len());
            prop_assert_eq!(marks.open().slots().map(Slot::index).collect::<Vec<_>>(), open);
        }
    }
}
