// Sets of digits, kept as the server keeps them.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 511;

/** @type {(digit: number) => number} The set of one digit; 0 gives the empty set. */
export const setOf = (digit) => (1 << digit) >> 1;

/** @type {(set: number) => number[]} */
export const digitsOf = (set) => DIGITS.filter((digit) => set & setOf(digit));
