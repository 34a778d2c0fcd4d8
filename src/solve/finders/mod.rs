//! Finding each technique's pattern: one file for each family. The table in `technique.rs` gives
//! them their names and their order.

pub mod area_sum;
pub mod chain;
pub mod combinations;
mod finding;
pub mod live_sets;
mod stalled_grid;
pub mod subsets;
mod supposition;
pub mod totals;
pub mod x_wing;

pub use finding::{Deduction, Finding, whole_rule};
pub use stalled_grid::StalledGrid;
pub use supposition::Supposition;

use super::rules::{Remainder, RunMarks};
use crate::puzzle::{CellId, RunId};

/// How a technique's steps are found.
#[derive(Clone, Copy)]
pub enum Finder {
    /// Within one run. It is given the candidates that its level's rule would leave, and is tried
    /// only if no simpler technique has found anything.
    InRun(fn(&Remainder, &RunMarks) -> Option<Finding>),
    /// Across runs, starting from each run in turn.
    FromRun(fn(&mut StalledGrid, RunId) -> Option<Deduction>),
    /// Across runs, starting from each cell in turn.
    FromCell(fn(&mut StalledGrid, CellId) -> Option<Deduction>),
}
