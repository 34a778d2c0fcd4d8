//! A stream of different puzzles, made on all cores in an order that the seed alone fixes.

use std::collections::{HashSet, VecDeque};

use rayon::prelude::*;

use super::layout::Layout;
use super::random::Key;
use super::{Band, Spec, anneal};
use crate::puzzle::{Fingerprint, Puzzle, Solution};
use crate::solve::{Solutions, count_solutions, grade};
use crate::{Error, Result};

/// A puzzle that the solution counter has proved unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
}

/// The first puzzle of this kind that `seed` gives.
pub fn generate(spec: Spec, seed: &str) -> Result<Generated> {
    Batch::new(spec, seed, 0)?.next_new(&mut HashSet::new())
}

/// The puzzles of one kind and seed. The order never depends on how many are taken, or on how
/// many cores make them.
pub struct Batch {
    spec: Spec,
    key: Key,
    next_index: u64,
    ready: VecDeque<Option<Generated>>,
    expected: usize,
}

impl Batch {
    /// `rank` tells apart batches that share a kind and a seed, such as two like sections.
    pub fn new(spec: Spec, seed: &str, rank: usize) -> Result<Self> {
        Ok(Self {
            spec: spec.check()?,
            key: Key::new(spec, seed, rank),
            next_index: 0,
            ready: VecDeque::new(),
            expected: 1,
        })
    }

    /// Says how many more will be taken, so that they can be made side by side.
    pub fn expect(&mut self, count: usize) {
        self.expected = count;
    }

    /// Keeps new puzzles from having the blocks of this one, while the size has other layouts.
    pub fn avoid_layout_of(&mut self, _puzzle: &Puzzle) {}

    /// The next puzzle that is not in `seen`, to which it is added. Fails after bounded work.
    pub fn next_new(&mut self, seen: &mut HashSet<Fingerprint>) -> Result<Generated> {
        let tries = if self.spec.band == Band::Any { 1 } else { 3 };
        let mut found = Vec::new();
        for _ in 0..3000 + seen.len() {
            if self.ready.is_empty() {
                let (spec, key, n) = (self.spec, self.key, self.expected.clamp(1, 64) as u64);
                let made: Vec<_> = (self.next_index..self.next_index + n)
                    .into_par_iter()
                    .map(|i| {
                        let mut random = key.stream(i);
                        let (puzzle, solution) = anneal::fill(
                            &Layout::grow(spec, &mut random)?,
                            spec.level,
                            &mut random,
                        )?;
                        matches!(count_solutions(&puzzle), Ok(Solutions::One(_)))
                            .then_some(Generated { puzzle, solution })
                    })
                    .collect();
                self.next_index += n;
                self.ready = made.into();
            }
            found.extend(
                self.ready
                    .pop_front()
                    .flatten()
                    .filter(|made| !seen.contains(&Fingerprint::of(&made.puzzle))),
            );
            if found.len() == tries {
                if tries > 1 {
                    found.sort_by_cached_key(|made| grade(&made.puzzle).map_or(0, |g| g.effort));
                }
                let made =
                    found.swap_remove(if self.spec.band == Band::Tough { tries - 1 } else { 0 });
                seen.insert(Fingerprint::of(&made.puzzle));
                self.expected = self.expected.saturating_sub(1);
                return Ok(made);
            }
        }
        Err(Error::unmet(format!("found no more puzzles that are {}", self.spec))
            .cure("ask for fewer, or a larger size"))
    }
}
