//! Seeded puzzles of an asked size and level.
//!
//! A pattern of blocks is filled with any valid digits, which are then changed until the rules that
//! are aimed at finish the grid. What passes the checks goes out through a [`Batch`].

mod accept;
mod aim;
mod attempt;
mod batch;
mod doubt;
mod fill;
mod filling;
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
