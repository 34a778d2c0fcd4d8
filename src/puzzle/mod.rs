//! What a Kakuro is: digits, sizes, cells, runs and the sets that make each sum.

pub mod combinations;
mod digits;
mod fingerprint;
mod grid;
mod size;

pub use digits::{Digit, DigitSet};
pub use fingerprint::Fingerprint;
pub use grid::{CellId, Direction, Puzzle, Run, RunId, Solution, Square};
pub use size::{Position, Size};
