//! What one puzzle of a batch should be like, beyond its kind.

use std::ops::RangeInclusive;

use super::Spec;
use crate::solve::{Technique, Work};

/// How many tries are made before an aim is eased. Usual kinds of puzzle almost never need more.
/// Easing lets us still make the kinds whose work is far from the usual.
pub const EXACT_TRIES: usize = 20;

#[derive(Clone, Debug)]
pub struct Aim {
    /// The hardest technique that it may need.
    pub rung: Technique,
    /// The ideal work and the acceptable range of work, in hundredths.
    pub work: u32,
    pub range: RangeInclusive<u32>,
    /// The percentage of its cells that the easy rules should leave open at first.
    pub open_share: u32,
    /// How many puzzles within that range to make. The one nearest to the ideal work is kept.
    pub choice: usize,
}

impl Aim {
    /// This aim, loosened to suit the number of `failures`. In the end any puzzle of the kind will
    /// do.
    pub fn eased(&self, failures: usize, spec: &Spec) -> Self {
        let extra = failures.saturating_sub(EXACT_TRIES).min(64) as u32;
        // The range widens by about an eighth for each try at first, and then faster.
        let percent = 100 + 12 * extra + extra * extra;
        let (least, most) = (*self.range.start(), *self.range.end());
        let range = least * 100 / percent..=most.max(most.saturating_mul(percent) / 100);
        if extra < EXACT_TRIES as u32 / 2 {
            return Self { range, ..*self };
        }
        Self {
            range,
            rung: spec.technique.unwrap_or(spec.level.hardest()),
            open_share: 100,
            ..*self
        }
    }

    /// How far `work` is from the best, as a ratio in thousandths.
    pub fn miss(&self, work: Work) -> u64 {
        let [one, other] = [work.hundredths(), self.work].map(|work| u64::from(work).max(1));
        1000 * one.max(other) / one.min(other)
    }
}
