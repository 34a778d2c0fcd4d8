//! Each technique inside one run, for all lanes at once.

use fearless_simd::prelude::*;

use super::Vector;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::solve::Technique;
use crate::solve::rules::{self, LiveSets, Marks};

/// Applies one technique to a run's `cells`. `crowded` is 0 in the lanes with at most two open
/// cells, and `digits` are those that the cells really hold.
///
/// Every technique is named here, so a new one does not compile until the lanes handle it.
#[inline(always)]
pub fn apply<S: Simd>(
    technique: Technique,
    cells: &mut [Vector<S>],
    sets: &[Vector<S>],
    crowded: Vector<S>,
    digits: Vector<S>,
) {
    use Technique::*;
    match technique {
        // No puzzle is made to need just one easy technique, so they share their level's rule.
        LastCandidate | Crossing | OneSet | RunCombinations => rules::by_combinations(cells, sets),
        LastPair | SetElimination => part_of_medium(technique, cells, sets, crowded),
        RequiredDigit => rules::by_live_sets(cells, sets),
        NakedPair | NakedTriple => naked(cells, if technique == NakedPair { 2 } else { 3 }),
        HiddenPair | HiddenTriple => {
            let needed = LiveSets::of(cells, sets).needed;
            hidden(cells, if technique == HiddenPair { 2 } else { 3 }, needed);
        }
        SmallestTotal => smallest_total(cells, digits),
        LargestTotal => largest_total(cells, digits),
        RunSupport => rules::set_by_set(cells, sets),
        // These span several runs: see `across_runs.rs`.
        AreaSum | XWing | Chain => {}
    }
}

/// Last pair or set elimination. Where two cells at most are open, both are the whole medium rule.
#[inline(always)]
pub fn part_of_medium<S: Simd>(
    rung: Technique,
    cells: &mut [Vector<S>],
    sets: &[Vector<S>],
    crowded: Vector<S>,
) {
    let mut weaker = [crowded; LONGEST_RUN];
    let weaker = &mut weaker[..cells.len()];
    weaker.copy_from_slice(cells);
    if rung == Technique::LastPair {
        rules::by_combinations(weaker, sets);
    } else {
        let allowed = LiveSets::of(cells, sets).allowed;
        for cell in &mut *weaker {
            *cell = cell.preferring(allowed);
        }
    }
    rules::by_live_sets(cells, sets);
    for (cell, &weaker) in cells.iter_mut().zip(&*weaker) {
        *cell = crowded.choose(weaker, *cell);
    }
}

#[inline(always)]
pub fn both_totals<S: Simd>(cells: &mut [Vector<S>], digits: Vector<S>) {
    smallest_total(cells, digits);
    largest_total(cells, digits);
}

/// It is the smallest total, with each digit d read as 10 − d.
#[inline(always)]
fn largest_total<S: Simd>(cells: &mut [Vector<S>], digits: Vector<S>) {
    mirror_all(cells);
    smallest_total(cells, mirror(digits));
    mirror_all(cells);
}

#[inline(always)]
fn mirror<S: Simd>(digits: Vector<S>) -> Vector<S> {
    digits.reverse_bits() >> 7
}

#[inline(always)]
fn mirror_all<S: Simd>(cells: &mut [Vector<S>]) {
    for cell in cells {
        *cell = mirror(*cell);
    }
}

/// Each choice of `size` of `len` cells, as bits.
#[inline(always)]
fn choices(size: usize, len: usize) -> impl Iterator<Item = u32> {
    let next = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |bits| bits >> len == 0)
}

/// The candidates of the `chosen` cells.
#[inline(always)]
fn union<S: Simd>(cells: &[Vector<S>], chosen: u32) -> Vector<S> {
    let mut all = cells[0].cleared();
    for (slot, &cell) in cells.iter().enumerate() {
        if chosen >> slot & 1 == 1 {
            all |= cell;
        }
    }
    all
}

/// Without the `count` smallest digits.
#[inline(always)]
fn beyond<S: Simd>(mut digits: Vector<S>, count: usize) -> Vector<S> {
    for _ in 0..count {
        digits = digits.surplus();
    }
    digits
}

#[inline(always)]
fn naked<S: Simd>(cells: &mut [Vector<S>], size: usize) {
    for chosen in choices(size, cells.len()) {
        let held = union(cells, chosen);
        let owned = held.unless(beyond(held, size));
        for (slot, cell) in cells.iter_mut().enumerate() {
            if chosen >> slot & 1 == 0 {
                *cell &= !owned;
            }
        }
    }
}

#[inline(always)]
fn hidden<S: Simd>(cells: &mut [Vector<S>], size: usize, needed: Vector<S>) {
    for chosen in choices(size, cells.len()) {
        let confined = needed & !union(cells, !chosen);
        let owned = confined.when(beyond(confined, size - 1));
        for (slot, cell) in cells.iter_mut().enumerate() {
            if chosen >> slot & 1 == 1 {
                *cell = cell.preferring(owned);
            }
        }
    }
}

/// Caps each open cell by the smallest total that the others can make. Give each open cell its
/// smallest candidate, or the next digit up that is not taken. Leaving one cell out frees one of
/// those digits. That cell can exceed the freed digit only by what the run's sum has to spare.
///
/// For example, take 15 from `5678`, `4567` and `1…9`. The cells get 5, 4 and 1, which leaves 5 to
/// spare. Leaving out the third frees the 1, so the third is at most 6.
#[inline(always)]
fn smallest_total<S: Simd>(cells: &mut [Vector<S>], mut unplaced: Vector<S>) {
    let none = unplaced.cleared();
    let (mut smallest, mut taken) = ([none; LONGEST_RUN], none);
    for (&cell, smallest) in cells.iter().zip(&mut smallest) {
        *smallest = (cell ^ cell.surplus()).when(cell.surplus());
        unplaced &= !cell.settled();
        // The carry runs up to the first free digit.
        taken |= taken + *smallest;
    }
    let (smallest, spare) = (&smallest[..cells.len()], total(unplaced) - total(taken));
    let mut raise = none + 2;
    for bit in [1, 2, 4, 8] {
        raise = (spare.min(8) & bit).choose(raise << u32::from(bit), raise);
    }
    for (slot, cell) in cells.iter_mut().enumerate() {
        let mut others = none;
        for (other, &smallest) in smallest.iter().enumerate() {
            if other != slot {
                others |= others + smallest;
            }
        }
        *cell &= (taken ^ others) * raise - 1;
    }
}

/// The sum of the digits. For each binary place, it counts the digits that have a 1 there.
#[inline(always)]
fn total<S: Simd>(digits: Vector<S>) -> Vector<S> {
    let mut total = digits.cleared();
    for have_bit in [0b1_1000_0000, 0b0_0111_1000, 0b0_0110_0110, 0b1_0101_0101] {
        total = total + total + (digits & have_bit).count_ones();
    }
    total
}
