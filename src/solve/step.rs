//! A deduction as data. Grades, lessons, `explain` and hints all read these.

use super::Technique;
use crate::puzzle::{CellId, Digit, DigitSet, RunId};

/// One cell losing candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The cell.
    pub cell: CellId,
    /// Its candidates before; all nine if nothing has been pencilled in yet.
    pub before: DigitSet,
    /// Its candidates after. With one left, the cell is settled.
    pub after: DigitSet,
}

/// One use of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// The runs that it reasons about: exactly one, below expert.
    pub runs: Vec<RunId>,
    /// Why it holds.
    pub evidence: Evidence,
    /// What it changes.
    pub cuts: Vec<Cut>,
}

impl Step {
    /// The cells that it settles, with their digits.
    pub fn placements(&self) -> impl Iterator<Item = (CellId, Digit)> + '_ {
        self.cuts.iter().filter_map(|cut| Some((cut.cell, cut.after.single()?)))
    }

    /// Makes its cuts in `marks`, which has a set for each cell. Replaying a trace from
    /// [`DigitSet::ALL`] gives the pencil marks of any moment.
    pub fn apply(&self, marks: &mut [DigitSet]) {
        for cut in &self.cuts {
            marks[cut.cell.index()] &= cut.after;
        }
    }
}

/// What a reader checks to accept a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Reasoning inside one run.
    Run(RunEvidence),
    /// The Across and Down totals of the step's runs differ by their edge cells.
    Area(AreaEvidence),
    /// The step's first two runs each need `digit`, and can only hold it where the other two cross.
    XWing {
        /// The digit.
        digit: Digit,
        /// The cells of the first two runs that can hold it.
        corners: Vec<CellId>,
    },
    /// A candidate leads to a run that cannot be filled.
    Chain(ChainEvidence),
}

/// The two totals of a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AreaEvidence {
    /// What the open cells of its Across runs total.
    pub across: u32,
    /// What the open cells of its Down runs total.
    pub down: u32,
    /// The edge cells that only the Across total counts, with their candidates.
    pub across_only: Vec<(CellId, DigitSet)>,
    /// The edge cells that only the Down total counts, with their candidates.
    pub down_only: Vec<(CellId, DigitSet)>,
}

/// With `digit` in `cell`, the links follow, and then `dead_end` cannot be filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainEvidence {
    /// The cell tried.
    pub cell: CellId,
    /// The digit tried.
    pub digit: Digit,
    /// Each run that follows, and what it would cut.
    pub links: Vec<(RunId, Vec<Cut>)>,
    /// The run that is left with no filling.
    pub dead_end: RunId,
}

/// The state of one run when a step looks at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunEvidence {
    /// The digits already placed in it.
    pub placed: DigitSet,
    /// Its open cells, with their candidates.
    pub open: Vec<(CellId, DigitSet)>,
    /// What they must total, if the run has a sum.
    pub rest: Option<u8>,
    /// The sets that make that total without the placed digits. Empty for a run with no sum.
    pub sets: Vec<DigitSet>,
    /// The digits that the pattern is about: the required digit, or the pair or triple.
    pub digits: DigitSet,
    /// For smallest and largest totals: what the other open cells add up to at least, or at most.
    pub bound: u8,
}

impl RunEvidence {
    /// The digits that some open cell can take. A set with any other digit is out.
    pub fn available(&self) -> DigitSet {
        self.open.iter().map(|&(_, marks)| marks).collect()
    }

    /// Those of [`sets`](Self::sets) in which every digit still has a cell.
    pub fn live_sets(&self) -> impl Iterator<Item = DigitSet> + '_ {
        let available = self.available();
        self.sets.iter().copied().filter(move |set| set.is_within(available))
    }
}
