//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit of this value, if there is one.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value <= 9 { Some(Self(value)) } else { None }
    }

    /// Its value.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits: a cell's candidates, or one way to make a sum.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

/// Each set's size and total. A lookup beats counting bits on processors without `popcnt`.
static MEASURES: [(u8, u8); DigitSet::COUNT] = {
    let mut measures = [(0, 0); DigitSet::COUNT];
    let mut bits = 1;
    while bits < DigitSet::COUNT {
        let (len, sum) = measures[bits & (bits - 1)];
        measures[bits] = (len + 1, sum + 1 + bits.trailing_zeros() as u8);
        bits += 1;
    }
    measures
};

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);
    /// All nine digits.
    pub const ALL: Self = Self(511);
    /// How many different sets there are.
    pub const COUNT: usize = 512;

    /// The set with this [`index`](Self::index).
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// A number below [`COUNT`](Self::COUNT), for tables: bit `d - 1` stands for digit `d`.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The digits from `low` to `high`, both included; the bounds may lie outside 1 to 9.
    pub fn between(low: i32, high: i32) -> Self {
        let up_to = |digit: i32| Self((1 << digit.clamp(0, 9)) - 1);
        up_to(high) - up_to(low - 1)
    }

    /// How many digits it has.
    pub const fn len(self) -> usize {
        MEASURES[self.index()].0 as usize
    }

    /// The total of its digits.
    pub const fn sum(self) -> u8 {
        MEASURES[self.index()].1
    }

    /// Whether it has no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two digits or more, as the candidates of an unsettled cell do.
    pub const fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Its digit, if it has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.lowest().filter(|_| !self.is_open())
    }

    /// Its smallest digit.
    pub const fn lowest(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// Its largest digit.
    pub const fn highest(self) -> Option<Digit> {
        Digit::new(16 - self.0.leading_zeros() as u8)
    }

    /// Whether `digit` is in it.
    pub fn contains(self, digit: Digit) -> bool {
        self.meets(digit.into())
    }

    /// Whether the two share a digit.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether all its digits are in `other`.
    pub const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The digits that make `sum` with one of these.
    pub const fn partners(self, sum: u8) -> Self {
        // Digit d is bit 32 - d once reversed, and its partner is bit sum - d - 1.
        let reversed = (self.0 as u32).reverse_bits() as u64;
        if sum > 18 { Self::EMPTY } else { Self::from_index((reversed >> (33 - sum)) as usize) }
    }

    /// Its digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let digit = Self(bits).lowest()?;
            bits &= bits - 1;
            Some(digit)
        })
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << (digit.0 - 1))
    }
}

impl<T: Into<DigitSet>> FromIterator<T> for DigitSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |all, part| all | part.into())
    }
}

macro_rules! bit_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl $operator for DigitSet {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        impl $assign for DigitSet {
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    };
}
bit_operator!(BitAnd bitand, BitAndAssign bitand_assign);
bit_operator!(BitOr bitor, BitOrAssign bitor_assign);
bit_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for DigitSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}

/// The digits run together, as pencil marks are written: `124`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_and_partners_agree_with_the_digits() {
        for set in (0..DigitSet::COUNT).map(DigitSet::from_index) {
            assert_eq!(set.len(), set.iter().count());
            assert_eq!(set.sum(), set.iter().map(Digit::get).sum::<u8>());
            assert_eq!(set.highest(), set.iter().last());
            for sum in 0..=45u8 {
                let partners = set.iter().filter_map(|d| Digit::new(sum.checked_sub(d.get())?));
                assert_eq!(set.partners(sum), partners.collect());
            }
        }
    }

    #[test]
    fn a_range_is_cut_to_the_digits() {
        assert_eq!(DigitSet::between(-3, 2).to_string(), "12");
        assert_eq!(DigitSet::between(8, 20).to_string(), "89");
        assert!(DigitSet::between(5, 4).is_empty());
    }
}
