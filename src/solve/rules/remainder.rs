//! One run of one board, with its settled cells set aside.

use super::{LiveSets, Marks, by_combinations, by_live_sets, support};
use crate::puzzle::combinations::{self, LONGEST_RUN, MOST_SETS};
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};
use crate::solve::Level;

/// The candidates of a run's open cells, from the clue on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunMarks {
    cells: [DigitSet; LONGEST_RUN],
    len: u8,
}

impl RunMarks {
    /// Each cell put through `narrow`.
    pub fn map(mut self, narrow: impl Fn(DigitSet) -> DigitSet) -> Self {
        self.iter_mut().for_each(|cell| *cell = narrow(*cell));
        self
    }

    /// How many cells can take one of `digits`.
    pub fn holders(&self, digits: DigitSet) -> usize {
        self.iter().filter(|cell| cell.meets(digits)).count()
    }

    /// Whether a cell has no candidate left.
    pub fn has_gap(&self) -> bool {
        self.iter().any(|cell| cell.is_empty())
    }
}

impl std::ops::Deref for RunMarks {
    type Target = [DigitSet];
    fn deref(&self) -> &[DigitSet] {
        &self.cells[..usize::from(self.len)]
    }
}

impl std::ops::DerefMut for RunMarks {
    fn deref_mut(&mut self) -> &mut [DigitSet] {
        &mut self.cells[..usize::from(self.len)]
    }
}

/// What is left of a run.
#[derive(Clone, Copy)]
pub struct Remainder {
    pub open: RunMarks,
    /// Which cell each of `open` is.
    ids: [CellId; LONGEST_RUN],
    /// The digits of its settled cells.
    pub placed: DigitSet,
    /// What the open cells must total. If the placed digits exceed the sum, it wraps round to a
    /// total that no run can have.
    pub rest: Option<u8>,
    /// Whether the settled cells already repeat a digit or miss the sum.
    is_broken: bool,
}

impl Remainder {
    #[inline(always)]
    pub fn of(puzzle: &Puzzle, marks: &[DigitSet], run: RunId) -> Self {
        let run = puzzle.run(run);
        Self::new(run.sum, run.cells().iter().map(|&cell| (cell, marks[cell.index()])))
    }

    /// Of a run with this sum, whose cells have these candidates.
    #[inline(always)]
    pub fn new(sum: Option<u8>, cells: impl ExactSizeIterator<Item = (CellId, DigitSet)>) -> Self {
        let (mut open, mut placed, len) = (RunMarks::default(), DigitSet::EMPTY, cells.len());
        let mut ids: [_; LONGEST_RUN] = Default::default();
        for (cell, digits) in cells {
            let next = usize::from(open.len);
            (open.cells[next], ids[next]) = (digits.when(digits.surplus()), cell);
            open.len += u8::from(digits.is_open());
            placed |= digits.settled();
        }
        let rest = sum.map(|sum| sum.wrapping_sub(placed.sum()));
        let is_broken = placed.len() + open.len() != len
            || open.is_empty() && rest.is_some_and(|rest| rest != 0);
        Self { open, ids, placed, rest, is_broken }
    }

    /// The open cells.
    pub fn cells(&self) -> &[CellId] {
        &self.ids[..self.open.len()]
    }

    /// What the open cells keep under the rule of `level`; `None` if the run cannot be filled.
    #[inline(always)]
    pub fn narrowed(&self, level: Level) -> Option<RunMarks> {
        let mut kept = self.open;
        match level {
            _ if kept.is_empty() => {}
            Level::Easy => by_combinations(&mut kept, &[self.union_and_count().0]),
            Level::Hard | Level::Expert if kept.len() >= level.fewest_open_cells() => {
                support::narrow(&mut kept, self.placed, self.rest);
            }
            _ => self.with_sets(|sets| by_live_sets(&mut kept, sets)),
        }
        (!self.is_broken && !kept.has_gap()).then_some(kept)
    }

    /// The sets in which every digit still has a cell; `None` once no cell is open.
    pub fn live_sets(&self) -> Option<LiveSets<DigitSet>> {
        (!self.open.is_empty()).then(|| self.with_sets(|sets| LiveSets::of(&self.open, sets)))
    }

    /// How many sets make the rest of the sum without the placed digits.
    #[inline(always)]
    pub fn set_count(&self) -> usize {
        self.union_and_count().1
    }

    #[inline(always)]
    fn union_and_count(&self) -> (DigitSet, usize) {
        let Some(rest) = self.rest else {
            return self.with_sets(|sets| (sets.iter().copied().collect(), sets.len()));
        };
        let (sets, count) = combinations::padded_sets(self.open.len(), rest);
        let (mut union, mut barred) = (DigitSet::EMPTY, 0u16);
        for &set in sets {
            union |= if set.meets(self.placed) { DigitSet::EMPTY } else { set };
            barred = barred.wrapping_add(set.meets(self.placed).into());
        }
        (union, count - usize::from(barred))
    }

    /// The sets that make the rest of the sum without the placed digits.
    #[inline(always)]
    pub fn with_sets<T>(&self, look: impl FnOnce(&[DigitSet]) -> T) -> T {
        let Some(rest) = self.rest else {
            let sums = combinations::sums(self.open.len());
            let sets = sums.flat_map(|sum| combinations::sets(self.open.len(), sum)).copied();
            return look(&sets.filter(|set| !set.meets(self.placed)).collect::<Vec<_>>());
        };
        let (mut sets, mut count) = ([DigitSet::EMPTY; MOST_SETS], 0);
        for &set in combinations::sets(self.open.len(), rest) {
            sets[count] = set;
            count += usize::from(!set.meets(self.placed));
        }
        look(&sets[..count])
    }
}
