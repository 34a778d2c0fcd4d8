//! Naked and hidden pairs and triples.

use super::Finding;
use crate::puzzle::{DigitSet, combinations};
use crate::solve::Technique;
use crate::solve::rules::{Marks, Remainder};

/// Every choice of `size` of the digits `from`.
fn choices(from: DigitSet, size: usize) -> impl Iterator<Item = DigitSet> {
    let sets = combinations::sums(size).flat_map(move |sum| combinations::sets(size, sum));
    sets.copied().filter(move |set| set.is_within(from))
}

/// `size` cells with only `size` digits between them: the run's other cells lose those.
pub fn naked(left: &Remainder, size: usize) -> Option<Finding> {
    let technique = if size == 2 { Technique::NakedPair } else { Technique::NakedTriple };
    choices(left.open.iter().copied().collect(), size).find_map(|digits| {
        let owners = left.open.len() - left.open.holders(!digits);
        let kept = left.open.map(|cell| cell.preferring(!digits));
        (owners == size && kept != left.open)
            .then_some(Finding { digits, ..Finding::new(technique, kept) })
    })
}

/// `size` digits with only `size` cells between them: those cells lose all others.
///
/// Unlike a Sudoku row, a run need not hold a digit, so only required digits count.
pub fn hidden(left: &Remainder, size: usize) -> Option<Finding> {
    let technique = if size == 2 { Technique::HiddenPair } else { Technique::HiddenTriple };
    choices(left.live_sets()?.needed, size).find_map(|digits| {
        let holders = left.open.holders(digits);
        let kept = left.open.map(|cell| cell.preferring(digits));
        (holders == size && kept != left.open)
            .then_some(Finding { digits, ..Finding::new(technique, kept) })
    })
}
