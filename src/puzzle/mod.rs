//! What a Kakuro is: digits, sizes, cells, runs and the sets that make each sum.

pub mod combinations;
mod digits;
mod fingerprint;
mod grid;
mod parts;
mod regions;
mod secret;
mod size;
mod sketch;
mod solution;

pub use digits::{Digit, DigitSet};
pub use fingerprint::Fingerprint;
pub(crate) use grid::Flaw;
pub use grid::Puzzle;
pub use parts::{CellId, Direction, Run, RunId, Square};
pub use secret::{Prize, Secret, Sign};
pub use size::{Position, Size};
pub(crate) use sketch::sketch;
pub use solution::Solution;
