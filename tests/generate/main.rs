//! What the generator promises, through the library and through `kakuro generate`.

#[path = "../common/mod.rs"]
mod common;

mod brute_force;
mod command;
mod fixed_digits;
mod promises;
mod ramp;
mod sameness;
mod shapes;

use std::collections::HashSet;

use kakuro::generate::{Batch, Spec};
use kakuro::puzzle::Puzzle;
use kakuro::solve::Level;

fn spec(size: &str, level: Level) -> Spec {
    Spec::new(size.parse().unwrap(), level)
}

fn puzzles(spec: Spec, seed: &str, count: usize) -> Vec<Puzzle> {
    take(&mut Batch::new(spec, seed, 0).unwrap(), count)
}

fn take(batch: &mut Batch, count: usize) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    batch.expect(count);
    (0..count).map(|_| batch.next_new(&mut seen).unwrap().puzzle).collect()
}
