//! A deduction as data. Grades, lessons, `explain` and hints all read these.

use super::{Cut, Evidence, Technique};
use crate::puzzle::{CellId, Digit, DigitSet, RunId};

/// One use of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// The runs that it reasons about. Below expert there is one, or two in some easy steps of a
    /// told path.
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
    /// [`starting_marks`](crate::puzzle::Puzzle::starting_marks) gives the pencil marks of any moment.
    pub fn apply(&self, marks: &mut [DigitSet]) {
        for cut in &self.cuts {
            marks[cut.cell.index()] &= cut.after;
        }
    }
}
