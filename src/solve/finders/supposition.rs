//! A copy of the candidates on which digits are supposed, followed up and taken back.
//!
//! Chains narrow the same few runs from the same few states thousands of times. So each run is
//! packed into one number, and what run support makes of that number is remembered.

use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};
use crate::solve::rules::Remainder;
use crate::solve::{Cut, Level};

/// A run's sum above the candidates of its cells, the first cell lowest.
type Packed = u128;
/// One for each digit.
const CELL_BITS: usize = 9;
/// The cache of results has 2 to this power entries: 32 KiB, which fits the processor's fastest
/// cache.
const MEMORY_BITS: u32 = 10;

#[derive(Default)]
pub struct Supposition {
    runs: Vec<Packed>,
    /// Each cell's two runs, with how far up it is packed in each.
    places: Vec<[(RunId, u8); 2]>,
    /// A run as it was and as run support leaves it, which is 0 if it cannot be filled.
    memory: Vec<[Packed; 2]>,
    /// Every cut since the last [`take_back`](Self::take_back), with the run that made it. The
    /// first is the supposed digit's.
    log: Vec<(RunId, Cut)>,
}

impl Supposition {
    pub fn new(puzzle: &Puzzle, marks: &[DigitSet]) -> Self {
        let mut places = vec![[(RunId::default(), 0); 2]; marks.len()];
        let pack = |id| {
            let run = puzzle.run(id);
            let mut packed = Packed::from(run.sum.unwrap_or(0)) << (LONGEST_RUN * CELL_BITS);
            for (cell, shift) in run.cells().iter().zip((0..).step_by(CELL_BITS)) {
                places[cell.index()][run.direction as usize] = (id, shift);
                packed |= (marks[cell.index()].index() as Packed) << shift;
            }
            packed
        };
        let runs = puzzle.run_ids().map(pack).collect();
        Self { runs, places, memory: vec![[0; 2]; 1 << MEMORY_BITS], log: Vec::new() }
    }

    /// Makes a cut without logging it. Calling it again with the same cut undoes it.
    #[inline]
    pub fn toggle(&mut self, cut: Cut) {
        for (run, shift) in self.places[cut.cell.index()] {
            self.runs[run.index()] ^= ((cut.before ^ cut.after).index() as Packed) << shift;
        }
    }

    /// Starts from `cut`, which leaves one digit in a cell.
    pub fn suppose(&mut self, cut: Cut) {
        self.toggle(cut);
        self.log.push((RunId::default(), cut));
    }

    /// The cuts that have followed, each with its run.
    pub fn consequences(&self) -> &[(RunId, Cut)] {
        &self.log[1..]
    }

    /// Undoes all but the first `kept` consequences.
    #[inline]
    pub fn undo_to(&mut self, kept: usize) {
        for index in kept + 1..self.log.len() {
            self.toggle(self.log[index].1);
        }
        self.log.truncate(kept + 1);
    }

    /// Undoes the supposition and all that has followed.
    pub fn take_back(&mut self) {
        self.undo_to(0);
        self.toggle(self.log[0].1);
        self.log.clear();
    }

    /// Applies run support to `run`; `false` if it cannot be filled.
    #[inline]
    pub fn narrow(&mut self, puzzle: &Puzzle, run: RunId) -> bool {
        let before = self.runs[run.index()];
        let mixed =
            (before as u64 ^ ((before >> 64) as u64).wrapping_mul(SCATTER)).wrapping_mul(SCATTER);
        let remembered = &mut self.memory[(mixed >> (u64::BITS - MEMORY_BITS)) as usize];
        if remembered[0] != before {
            *remembered = [before, supported(before, puzzle.run(run).cells().len())];
        }
        let after = remembered[1];
        if after == 0 {
            return false;
        }
        let mut changed = before ^ after;
        while changed != 0 {
            let slot = changed.trailing_zeros() as usize / CELL_BITS;
            let cell = puzzle.run(run).cells()[slot];
            let cut = Cut { cell, before: unpack(before, slot), after: unpack(after, slot) };
            self.toggle(cut);
            self.log.push((run, cut));
            changed &= Packed::MAX << ((slot + 1) * CELL_BITS);
        }
        true
    }
}

/// 2^64 over the golden ratio, which spreads nearby numbers far apart.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
fn unpack(run: Packed, slot: usize) -> DigitSet {
    DigitSet::from_index((run >> (slot * CELL_BITS)) as usize)
}

fn supported(run: Packed, len: usize) -> Packed {
    let sum = Some((run >> (LONGEST_RUN * CELL_BITS)) as u8).filter(|&sum| sum > 0);
    // Cells are numbered by their place in the run.
    let left = Remainder::new(sum, (0..len).map(|slot| (CellId::new(slot), unpack(run, slot))));
    left.narrowed(Level::Hard).map_or(0, |kept| {
        let lost = |(index, slot): (usize, &CellId)| {
            ((left.open[index] ^ kept[index]).index() as Packed) << (slot.index() * CELL_BITS)
        };
        left.cells().iter().enumerate().map(lost).fold(run, |run, lost| run ^ lost)
    })
}
