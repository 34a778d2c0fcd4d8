//! Naming what can be deduced: one file for each family of techniques.

pub mod area_sum;
pub mod chain;
pub mod one_run;
mod subsets;
mod totals;
pub mod x_wing;

use super::rules::RunMarks;
use super::{Cut, Technique};
use crate::puzzle::{CellId, DigitSet};

/// A step inside one run, before it is written out.
#[derive(Clone, Copy)]
pub struct Finding {
    pub technique: Technique,
    /// What the run's open cells keep.
    pub kept: RunMarks,
    pub digits: DigitSet,
    pub bound: u8,
}

impl Finding {
    fn new(technique: Technique, kept: RunMarks) -> Self {
        Self { technique, kept, digits: DigitSet::EMPTY, bound: 0 }
    }
}

/// The cuts that take a run's `cells` from `open` to `kept`.
fn cuts(cells: &[CellId], open: RunMarks, kept: RunMarks) -> impl Iterator<Item = Cut> {
    let slots = open.without(kept).slots();
    slots.map(move |slot| Cut {
        cell: cells[slot.index()],
        before: open.get(slot),
        after: kept.get(slot),
    })
}

/// The cut that leaves `cell` only `digits`, if it has any others.
fn cut_to(marks: &[DigitSet], cell: CellId, digits: DigitSet) -> Option<Cut> {
    let before = marks[cell.index()];
    (!before.is_within(digits)).then_some(Cut { cell, before, after: before & digits })
}
