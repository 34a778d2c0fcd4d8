//! What a finder returns.

use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::rules::{Remainder, RunMarks};
use crate::solve::{Cut, Evidence, RunEvidence};

/// A pattern inside one run. It owns no memory, as most are never written out.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    /// What the run's open cells keep.
    pub kept: RunMarks,
    /// See [`RunEvidence`] for these two.
    pub digits: DigitSet,
    pub bound: u8,
}

impl Finding {
    pub fn keeping(kept: RunMarks) -> Self {
        Self { kept, ..Self::default() }
    }

    /// The cuts that it makes in the run.
    pub fn cuts(&self, left: &Remainder) -> impl Iterator<Item = Cut> {
        let cut = |(slot, &cell)| Cut { cell, before: left.open[slot], after: self.kept[slot] };
        left.cells().iter().enumerate().map(cut).filter(|cut| cut.before != cut.after)
    }

    pub fn written_out(&self, run: RunId, left: &Remainder) -> Deduction {
        let evidence = RunEvidence { digits: self.digits, bound: self.bound, ..left.into() };
        let cuts = self.cuts(left).collect();
        Deduction { runs: vec![run], evidence: Evidence::Run(evidence), cuts }
    }
}

/// The finder of a level's last technique. It takes all that the level's rule finds.
pub fn whole_rule(_: &Remainder, kept: &RunMarks) -> Option<Finding> {
    Some(Finding::keeping(*kept))
}

/// A [`Step`](crate::solve::Step) that the table has not yet named.
#[derive(Clone)]
pub struct Deduction {
    pub runs: Vec<RunId>,
    pub evidence: Evidence,
    pub cuts: Vec<Cut>,
}

/// The cut that leaves `cell` only `digits`, if it has any others.
pub fn cut_to(marks: &[DigitSet], cell: CellId, digits: DigitSet) -> Option<Cut> {
    let before = marks[cell.index()];
    (!before.is_within(digits)).then_some(Cut { cell, before, after: before & digits })
}
