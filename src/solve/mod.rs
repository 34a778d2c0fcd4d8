//! Counting solutions, and finishing a grid the way a person would.
//!
//! [`unique_solution`] proves a puzzle by search. [`grade`] and [`trace`] never guess: they climb a
//! [`Ladder`] of [`Technique`]s, always taking the simplest [`Step`]. Techniques *stall* when cells
//! are still open and none of them removes a candidate. [`path`] is the shorter solution that
//! readers are told.
//!
//! ```
//! use kakuro::puzzle::Puzzle;
//! use kakuro::solve::{Level, grade, unique_solution};
//!
//! let puzzle = Puzzle::teaching();
//! assert_eq!(unique_solution(&puzzle)?.to_string(), "1324");
//! assert_eq!(grade(&puzzle)?.level, Some(Level::Easy));
//! # Ok::<(), kakuro::Error>(())
//! ```

mod balance;
mod budget;
mod conflict;
mod correction;
mod count;
mod effort;
mod evidence;
mod expert;
pub(crate) mod fillings;
mod finders;
mod grade;
mod guess;
mod ladder;
mod level;
mod offers;
mod path;
mod prize;
pub(crate) mod propagator;
pub(crate) mod queue;
pub(crate) mod rules;
mod step;
mod technique;
mod trace;
mod unique;

pub use budget::DEFAULT_BUDGET;
pub use conflict::{Conflict, conflict};
pub use correction::{Correction, corrections};
use count::count_solutions_within;
pub use count::{Solutions, count_solutions};
pub use effort::Work;
pub use evidence::{AreaEvidence, ChainEvidence, Cut, Evidence, RunEvidence};
pub(crate) use finders::area_sum::LARGEST_AREA;
pub(crate) use finders::chain::CHAIN_REACH;
#[cfg(test)]
pub(crate) use finders::chain::LONGEST_CHAIN;
pub use grade::{Grade, grade, grade_and_solve, grade_up_to, grade_within};
pub use ladder::{Ladder, Progress};
pub use level::Level;
pub(crate) use path::MOST_FILLINGS;
pub use path::{Path, Pathfinder, path, path_to_hints};
pub use prize::PrizeCells;
pub use step::Step;
pub use technique::Technique;
pub use trace::{Trace, trace};
pub use unique::{NotUnique, unique_solution, unique_solution_within};

#[cfg(test)]
pub(crate) mod tests;
