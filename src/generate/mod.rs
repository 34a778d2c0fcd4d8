//! Seeded puzzles of an asked size and level.
//!
//! The generator fills a pattern of blocks with any valid digits. It then changes digits until the
//! techniques asked for can solve the grid. Puzzles that pass the checks are returned through a
//! [`Batch`].

mod accept;
mod aim;
mod attempt;
mod batch;
mod doubt;
mod fill;
mod filling;
mod fixing;
mod goal;
mod lanes;
mod lookahead;
mod offsets;
mod patch;
mod pattern;
mod proposals;
mod ramp;
mod random;
mod rectangles;
mod refusal;
mod search;
mod shape;
mod span;
mod spec;
mod sums;
mod warm_up;

pub use accept::Generated;
pub use batch::{Batch, generate};
pub use random::fresh_seed;
pub use shape::Shape;
pub use spec::{Band, Spec};

#[cfg(test)]
mod tests;
