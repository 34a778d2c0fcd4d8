//! Smallest and largest totals.

use super::Finding;
use crate::puzzle::DigitSet;
use crate::solve::Technique;
use crate::solve::rules::Remainder;

/// A cell whose digits overshoot the sum even with the others at their smallest, or fall short of
/// it with the others at their largest.
pub fn find(left: &Remainder) -> Option<Finding> {
    let rest = i32::from(left.rest?);
    [Technique::SmallestTotal, Technique::LargestTotal].into_iter().find_map(|technique| {
        (0..left.open.len()).find_map(|slot| {
            let others = (0..left.open.len()).filter(|&other| other != slot).map(|s| left.open[s]);
            let (bound, room) = if technique == Technique::SmallestTotal {
                let least = smallest_total(others);
                (least, DigitSet::between(1, rest - least))
            } else {
                let mirrored = smallest_total(others.map(|marks| marks.partners(10)));
                let most = 10 * (left.open.len() as i32 - 1) - mirrored;
                (most, DigitSet::between(rest - most, 9))
            };
            let mut kept = left.open;
            kept[slot] &= room;
            (kept != left.open)
                .then_some(Finding { bound: bound as u8, ..Finding::new(technique, kept) })
        })
    })
}

/// Each cell's smallest digit, stepping up by one wherever that digit is taken.
fn smallest_total(cells: impl Iterator<Item = DigitSet>) -> i32 {
    let free = |taken: DigitSet, marks: DigitSet| {
        let floor = marks.lowest().map_or(1, |digit| digit.get().into());
        (DigitSet::between(floor, 9) - taken).lowest().into_iter().collect()
    };
    cells.fold(DigitSet::EMPTY, |taken, marks| taken | free(taken, marks)).sum().into()
}
