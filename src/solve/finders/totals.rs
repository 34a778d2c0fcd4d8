//! Smallest and largest totals.

use super::finding::Finding;
use crate::puzzle::DigitSet;
use crate::solve::rules::{Remainder, RunMarks};

/// A cell with digits that overshoot the sum even with the other cells at their smallest.
pub fn smallest(left: &Remainder, _: &RunMarks) -> Option<Finding> {
    let rest = i32::from(left.rest?);
    bounded(left, |slot| {
        let least = smallest_digits(&left.open, slot);
        (least, DigitSet::between(1, rest - i32::from(least.sum())))
    })
}

/// A cell with digits that fall short of the sum even with the other cells at their largest.
pub fn largest(left: &Remainder, _: &RunMarks) -> Option<Finding> {
    let rest = i32::from(left.rest?);
    // Replacing each digit d by 10 − d turns the largest total into the smallest.
    let mirrored = left.open.map(|marks| marks.partners(10));
    bounded(left, |slot| {
        let most = smallest_digits(&mirrored, slot).partners(10);
        (most, DigitSet::between(rest - i32::from(most.sum()), 9))
    })
}

/// The first cell that loses a digit. `bound` gives the others' digits, and the room that they leave.
fn bounded(left: &Remainder, bound: impl Fn(usize) -> (DigitSet, DigitSet)) -> Option<Finding> {
    (0..left.open.len()).find_map(|slot| {
        let (digits, room) = bound(slot);
        (!left.open[slot].is_within(room)).then(|| {
            let mut kept = left.open;
            kept[slot] &= room;
            Finding { kept, digits, bound: digits.sum() }
        })
    })
}

/// The smallest digit of each cell but one, stepping up by one wherever that digit is taken.
fn smallest_digits(cells: &[DigitSet], left_out: usize) -> DigitSet {
    let free = |taken: DigitSet, marks: DigitSet| {
        let floor = marks.lowest().map_or(1, |digit| digit.get().into());
        (DigitSet::between(floor, 9) - taken).lowest().into_iter().collect()
    };
    let others = cells[..left_out].iter().chain(&cells[left_out + 1..]);
    others.fold(DigitSet::EMPTY, |taken, &marks| taken | free(taken, marks))
}
