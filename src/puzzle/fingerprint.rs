//! Telling when two puzzles are the same one in disguise.

use super::combinations::LARGEST_SUM;
use super::{Position, Puzzle};

/// Equal for a puzzle, its transpose, its mirror images and rotations, and the twin of each with
/// every digit d replaced by 10 − d. It needs no solution: sums move with their runs.
///
/// Given digits do not count, even where they lead to another answer. Nor does an outline, which
/// changes only how the blocks are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint of a puzzle's blocks and sums.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::hash(puzzle, false)
    }

    /// One that also tells given digits apart, and never equals [`Self::of`]. Releases 0.1 and 0.2
    /// went by this, so their locks may hold puzzles that differ in nothing else.
    pub fn with_givens(puzzle: &Puzzle) -> Self {
        Self(!Self::hash(puzzle, true).0)
    }

    /// Hashes the runs in each of the eight orientations, as they are and as the twin's, and keeps
    /// the least.
    fn hash(puzzle: &Puzzle, counts_givens: bool) -> Self {
        // Measured from the white cells' own bounds, so that a rim of blocks changes nothing.
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for Position { row, col } in puzzle.cells().map(|cell| puzzle.position(cell)) {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(col), right.max(col));
        }
        let mut hashes = [[0u64; 2]; 8];
        let mut add = |[first, last]: [Position; 2], labels: [u8; 2]| {
            // A line of cells is described on each axis by its middle (doubled, so that it is a
            // whole number) and its length.
            let rows = [first.row + last.row - 2 * top, 2 * bottom - first.row - last.row]
                .map(|middle| middle << 4 | (last.row - first.row));
            let cols = [first.col + last.col - 2 * left, 2 * right - first.col - last.col]
                .map(|middle| middle << 4 | (last.col - first.col));
            for (turn, hashes) in hashes.iter_mut().enumerate() {
                let (row, col) = (rows[turn & 1], cols[turn >> 1 & 1]);
                let place = if turn < 4 { row << 16 | col } else { col << 16 | row } as u64;
                for (hash, label) in hashes.iter_mut().zip(labels) {
                    *hash = hash.wrapping_add(scatter(place << 8 | u64::from(label)));
                }
            }
        };
        for run in puzzle.runs() {
            let len = run.cells().len();
            let ends = [0, len - 1].map(|end| puzzle.position(run.cells()[end]));
            add(ends, run.sum.map_or([0, 0], |sum| [sum, 10 * len as u8 - sum]));
        }
        for (cell, digit) in puzzle.givens().filter(|_| counts_givens) {
            // Past every sum, so that a given cannot pass for a run of one cell.
            let labels = [digit.get(), 10 - digit.get()].map(|digit| LARGEST_SUM + digit);
            add([puzzle.position(cell); 2], labels);
        }
        Self(hashes.as_flattened().iter().copied().fold(u64::MAX, u64::min))
    }
}

/// Spreads a small number over all 64 bits, so that adding up different runs' hashes rarely gives
/// the same total.
fn scatter(value: u64) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    (0..3).fold(value + 1, |mixed, _| (mixed ^ mixed >> 29).wrapping_mul(GOLDEN))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_one;

    fn of(text: &str) -> Fingerprint {
        Fingerprint::of(&read_one(&text.replace('/', "\n")).unwrap())
    }

    #[test]
    fn disguises_share_a_fingerprint_and_other_puzzles_do_not() {
        let original = of(r"# 3\ 7\ 12\/\9 . . ./\13 . . .");
        for disguise in [
            r"# 9\ 13\/\3 . ./\7 . ./\12 . .",
            r"# 12\ 7\ 3\/\9 . . ./\13 . . .",
            r"# 3\ 7\ 12\/\13 . . ./\9 . . .",
            r"# 17\ 13\ 8\/\21 . . ./\17 . . .",
            r"# # 3\ 7\ 12\/# \9 . . ./# \13 . . .",
        ] {
            assert_eq!(of(disguise), original, "{disguise}");
        }
        assert_ne!(of(r"# 7\ 3\ 12\/\9 . . ./\13 . . ."), original);
        assert_ne!(of(r"# 3\ 7\ 12\/\10 . . ./\12 . . ."), original);
    }

    #[test]
    fn givens_count_only_when_asked_for_and_an_outline_never() {
        let both = |text: &str| {
            let puzzle = read_one(&text.replace('/', "\n")).unwrap();
            (Fingerprint::of(&puzzle), Fingerprint::with_givens(&puzzle))
        };
        let original = both(r"# 5\ 6\/\4 1 ./\7 . .");
        for disguise in
            [r"# 6\ 5\/\4 . 1/\7 . .", r"# 15\ 14\/\16 9 ./\13 . .", r"~ 5\ 6\/\4 1 ./\7 . ."]
        {
            assert_eq!(both(disguise), original, "{disguise}");
        }
        for other in [r"# 5\ 6\/\4 . ./\7 . .", r"# 5\ 6\/\4 3 ./\7 . .", r"# 5\ 6\/\4 . 1/\7 . ."]
        {
            assert!(both(other).0 == original.0 && both(other).1 != original.1, "{other}");
        }
    }
}
