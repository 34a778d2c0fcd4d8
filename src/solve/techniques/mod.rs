//! Naming what can be deduced: one file for each family of techniques.

pub mod area_sum;
pub mod chain;
mod expert;
pub mod one_run;
mod subsets;
mod totals;
mod x_wing;

pub use expert::Expert;

use super::rules::{Remainder, RunMarks};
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

/// The cuts that take a run's open cells down to `kept`.
fn cuts<'a>(left: &'a Remainder, kept: &'a RunMarks) -> impl Iterator<Item = Cut> + 'a {
    let cut = |(index, &cell)| Cut { cell, before: left.open[index], after: kept[index] };
    left.cells().iter().enumerate().map(cut).filter(|cut| cut.before != cut.after)
}

/// The cut that leaves `cell` only `digits`, if it has any others.
fn cut_to(marks: &[DigitSet], cell: CellId, digits: DigitSet) -> Option<Cut> {
    let before = marks[cell.index()];
    (!before.is_within(digits)).then_some(Cut { cell, before, after: before & digits })
}
