//! Seeded puzzles of an asked size and level.

mod anneal;
mod batch;
mod draft;
mod layout;
mod random;
mod spec;

pub use batch::{Batch, Generated, generate};
pub use spec::{Band, Spec};
