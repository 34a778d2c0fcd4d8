//! The steps that single runs offer at one level, kept up to date as the grid fills.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::finders::Finding;
use super::queue::Queue;
use super::rules::Remainder;
use super::{Level, Technique};
use crate::puzzle::{DigitSet, Puzzle, RunId};

/// A step inside one run.
#[derive(Clone, Copy)]
pub struct Offer {
    pub technique: Technique,
    /// How many sets the run has to weigh.
    pub sets: u8,
    pub run: RunId,
    pub finding: Finding,
}

impl Offer {
    /// Simplest first: by technique, then by sets, then in reading order.
    fn rank(&self) -> u32 {
        (self.technique as u32) << 24 | u32::from(self.sets) << 16 | self.run.index() as u32
    }
}

pub struct Offers {
    level: Level,
    /// The runs that have changed since they were last looked at.
    stale: Queue,
    by_run: Vec<Option<Offer>>,
    /// An offer that is withdrawn stays here until it comes to the top.
    ranks: BinaryHeap<Reverse<u32>>,
    count: usize,
}

impl Offers {
    pub fn new(puzzle: &Puzzle, level: Level) -> Self {
        let runs = puzzle.runs().len();
        let (by_run, ranks) = (vec![None; runs], BinaryHeap::with_capacity(runs));
        Self { level, stale: Queue::full(runs), by_run, ranks, count: 0 }
    }

    /// Hears that a cell of `run` has lost candidates, and whether that settled it.
    #[inline]
    pub fn note_change(&mut self, run: RunId, is_settled: bool) {
        // The easy rule reads only settled cells. So a cut that settles nothing cannot make a new
        // easy offer, though it may withdraw one.
        let matters = self.level > Level::Easy || is_settled | self.by_run[run.index()].is_some();
        self.stale.push_if(matters, run);
    }

    /// How many there were at the last call of [`simplest`](Self::simplest).
    pub fn count(&self) -> usize {
        self.count
    }

    /// The simplest offer, once the levels below have none. An error is a run that cannot be filled.
    pub fn simplest(
        &mut self,
        puzzle: &Puzzle,
        marks: &[DigitSet],
        spent: &mut u64,
    ) -> Result<Option<Offer>, RunId> {
        while let Some(run) = self.stale.pop() {
            *spent += 1;
            let left = Remainder::of(puzzle, marks, run);
            let can_move = left.open.len() >= self.level.fewest_open_cells();
            let kept = if can_move { left.narrowed(self.level) } else { Some(left.open) };
            let Some(kept) = kept else {
                self.stale.push(run);
                return Err(run);
            };
            let offer = (kept != left.open).then(|| {
                let (technique, finding) = Technique::simplest(self.level, &left, &kept);
                Offer { technique, sets: left.set_count() as u8, run, finding }
            });
            let old = std::mem::replace(&mut self.by_run[run.index()], offer);
            self.count = self.count + usize::from(offer.is_some()) - usize::from(old.is_some());
            let rank = offer.as_ref().map(Offer::rank);
            self.ranks.extend(rank.filter(|_| rank != old.as_ref().map(Offer::rank)).map(Reverse));
        }
        if self.count == 0 {
            self.ranks.clear();
        }
        while let Some(&Reverse(rank)) = self.ranks.peek() {
            match self.by_run[usize::from(rank as u16)] {
                Some(offer) if offer.rank() == rank => return Ok(Some(offer)),
                _ => self.ranks.pop(),
            };
        }
        Ok(None)
    }
}
