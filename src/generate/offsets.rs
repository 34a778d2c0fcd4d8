//! Digits as distances from a cell's real digit, so that two cells' changes can be compared.

/// The bit of the real digit itself. Bit 9 is the digit one larger, and bit 7 one smaller.
pub const REAL: u32 = 8;

/// `digits` as offsets from `real`, which is a set of one digit.
#[inline(always)]
pub fn offsets(digits: u32, real: u32) -> u32 {
    digits << REAL >> real.trailing_zeros()
}

/// The same offsets in the other direction.
#[inline(always)]
pub fn negated(offsets: u32) -> u32 {
    offsets.reverse_bits() >> (31 - 2 * REAL)
}
