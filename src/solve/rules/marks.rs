//! Candidates as the rules see them: of one board, or of many side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::puzzle::DigitSet;

/// A set of digits for each of several boards. No operation branches, so one vector instruction can
/// handle all the boards.
pub trait Marks:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Without the smallest digit: empty exactly where a cell is settled.
    fn surplus(self) -> Self;

    /// `then` where this has a digit, and `otherwise` where it is empty.
    fn choose(self, then: Self, otherwise: Self) -> Self;

    /// No digit.
    fn cleared(self) -> Self;

    /// Whether it is empty on every board.
    fn is_blank(self) -> bool;

    /// Kept where `test` has a digit.
    #[inline(always)]
    fn when(self, test: Self) -> Self {
        test.choose(self, self.cleared())
    }

    /// Kept where `test` is empty.
    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        test.choose(self.cleared(), self)
    }

    /// Kept where it is a single digit.
    #[inline(always)]
    fn settled(self) -> Self {
        self.unless(self.surplus())
    }

    /// Cut down to `digits` where it has one of them.
    #[inline(always)]
    fn preferring(self, digits: Self) -> Self {
        (self & digits).choose(self & digits, self)
    }
}

impl Marks for DigitSet {
    #[inline(always)]
    fn surplus(self) -> Self {
        Self::from_index(self.index() & self.index().wrapping_sub(1))
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        std::hint::select_unpredictable(self.is_empty(), otherwise, then)
    }

    #[inline(always)]
    fn cleared(self) -> Self {
        Self::EMPTY
    }

    #[inline(always)]
    fn is_blank(self) -> bool {
        self.is_empty()
    }
}
