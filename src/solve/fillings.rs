//! Ways to put different digits into the open cells of one run.

use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{Digit, DigitSet};

/// Every way to put one of `sets` into cells with these candidates, smallest first. `None` if there
/// are more than `most`.
pub fn fillings(cells: &[DigitSet], sets: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
    fn extend(
        cells: &[DigitSet],
        set: DigitSet,
        start: &mut Vec<Digit>,
        most: usize,
        found: &mut Vec<Vec<Digit>>,
    ) {
        let Some((&marks, later)) = cells.split_first() else { return found.push(start.clone()) };
        for digit in (marks & set).iter() {
            let rest = set - digit.into();
            if found.len() <= most && later.iter().all(|cell| cell.meets(rest)) {
                start.push(digit);
                extend(later, rest, start, most, found);
                start.pop();
            }
        }
    }
    let (mut found, mut start) = (Vec::new(), Vec::new());
    sets.iter().for_each(|&set| extend(cells, set, &mut start, most, &mut found));
    found.sort();
    (found.len() <= most).then_some(found)
}

/// Whether each cell can take a different digit of `set`.
pub fn fits(cells: &[DigitSet], set: DigitSet) -> bool {
    preferring(cells, set.iter()).count() == cells.len()
}

/// A different candidate for each cell, in the cells' order, with the smallest total.
pub fn smallest_filling(cells: &[DigitSet]) -> impl Iterator<Item = Digit> + use<> {
    preferring(cells, DigitSet::ALL.iter())
}

/// The same with the largest total.
pub fn largest_filling(cells: &[DigitSet]) -> impl Iterator<Item = Digit> + use<> {
    preferring(cells, (1..=9).rev().filter_map(Digit::new))
}

type Filling = std::iter::Flatten<std::array::IntoIter<Option<Digit>, LONGEST_RUN>>;

/// Takes each digit in turn if a cell can be found for it, moving earlier digits to make room.
fn preferring(cells: &[DigitSet], digits: impl Iterator<Item = Digit>) -> Filling {
    fn seat(digit: Digit, cells: &mut [DigitSet], seats: &mut [Option<Digit>]) -> bool {
        // A free cell is better, as the digits of a sum then come more nearly in order.
        let is_free = |&slot: &usize| seats[slot].is_none() && cells[slot].contains(digit);
        if let Some(slot) = (0..cells.len()).find(is_free) {
            seats[slot] = Some(digit);
            return true;
        }
        (0..cells.len()).any(|slot| {
            if !cells[slot].contains(digit) {
                return false;
            }
            // Emptying a cell keeps this search from trying it again.
            cells[slot] = DigitSet::EMPTY;
            let has_moved = seats[slot].is_some_and(|other| seat(other, cells, seats));
            seats[slot] = if has_moved { Some(digit) } else { seats[slot] };
            has_moved
        })
    }
    let (mut seats, mut untried) = ([None; LONGEST_RUN], [DigitSet::EMPTY; LONGEST_RUN]);
    let is_seated = |&digit: &Digit| {
        untried[..cells.len()].copy_from_slice(cells);
        seat(digit, &mut untried[..cells.len()], &mut seats)
    };
    digits.filter(is_seated).take(cells.len()).for_each(drop);
    seats.into_iter().flatten()
}
