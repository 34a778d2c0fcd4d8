//! Choosing the changes that a trial compares. As in tabu search, recent ones are ruled out.

use fearless_simd::Simd;

use super::filling::{Change, Filling};
use super::lanes::LANES;
use super::lookahead::Lookahead;
use super::patch::Patch;
use super::random::Random;
use super::rectangles::Rectangles;
use crate::puzzle::{CellId, DigitSet};

/// The lookahead overlooks some good changes, so this many lanes never follow it.
const BLIND_LANES: usize = 4;
/// Each other lane takes the best change at a few cells: one, and one more for every 12 stuck cells.
const CELLS_PER_DRAW: usize = 12;
const MOST_DRAWS: usize = 4;
/// Blind changes, which ignore the lookahead, are kept within about this many cells. Lanes are
/// solved faster when the rest of their grids agree.
const FOCUS: usize = 16;
/// One blind change in this many is beside a stuck cell, where it alters just one of its sums.
const BESIDE_ODDS: usize = 6;
/// One in this many is a swap, which keeps one sum and so spoils less than a new digit.
const SWAP_ODDS: usize = 3;
/// Long runs and small sums allow few changes, so draws may fail. After `FURTHER_AFIELD` failures a
/// lane tries neighbouring cells too. After `AGAIN` it may repeat a change, and after `WITHOUT` it
/// changes nothing.
const FURTHER_AFIELD: usize = 4;
const AGAIN: usize = 16;
const WITHOUT: usize = 20;
/// How many changes a lane may pass over for making a rectangle ambiguous.
const CHECKS: usize = 2;

/// A cell's tabu list: the digits that it should not be offered.
#[derive(Clone, Copy, Default)]
struct Tabu {
    /// Those that it has had since the best score. Going back to one would lead round in circles.
    left: DigitSet,
    /// Those that a lane has tried since the last gain: by itself, and by a swap.
    tried: [DigitSet; 2],
}

pub struct Proposals<S: Simd> {
    lookahead: Lookahead<S>,
    tabu: Vec<Tabu>,
    /// By run: whether its sum may change.
    is_free: Vec<bool>,
    /// The cells to change, and whether the lookahead knows them.
    pub cells: Vec<CellId>,
    is_guided: bool,
    /// Those of them that blind changes keep to.
    near: Vec<CellId>,
}

impl<S: Simd> Proposals<S> {
    #[inline(always)]
    pub fn new(lookahead: Lookahead<S>, filling: &Filling) -> Self {
        let tabu = vec![Tabu::default(); filling.cells.len()];
        let is_free = vec![true; filling.runs.len()];
        Self { lookahead, tabu, is_free, cells: Vec::new(), is_guided: false, near: Vec::new() }
    }

    /// Starts afresh on `patch`, with nothing to change.
    pub fn confine(&mut self, patch: &Patch) {
        self.is_free.fill(false);
        patch.runs[..patch.free_runs].iter().for_each(|run| self.is_free[run.index()] = true);
        self.tabu.fill(Tabu::default());
        self.cells.clear();
    }

    /// Updates the tabu lists for a change that is about to be kept. A gain beats the last score.
    #[inline(always)]
    pub fn note(&mut self, filling: &Filling, change: Change, is_gain: bool, is_best: bool) {
        if is_gain {
            for tabu in &mut self.tabu {
                let left = if is_best { DigitSet::EMPTY } else { tabu.left };
                *tabu = Tabu { left, ..Tabu::default() };
            }
        }
        for cell in change.cells {
            self.tabu[cell.index()].left |= filling.cell(cell).digit;
        }
    }

    /// Makes the next changes follow the lookahead, for a patch in which these cells are open.
    #[inline(always)]
    pub fn guide(&mut self, filling: &Filling, patch: &Patch, is_open: impl Fn(CellId) -> bool) {
        self.lookahead.update(filling, patch, is_open, &self.cells);
        self.is_guided = true;
    }

    /// Makes the next changes random, because the lookahead cannot tell which change makes a
    /// finished grid harder.
    #[inline(always)]
    pub fn go_blind(&mut self) {
        self.is_guided = false;
    }

    /// A change for each lane, at or beside one of the cells. With no cell, nothing changes.
    /// Changes that make one of `rectangles` ambiguous are mostly passed over.
    #[inline(always)]
    pub fn draw(
        &mut self,
        filling: &mut Filling,
        rectangles: Option<&Rectangles>,
        random: &mut Random,
    ) -> [Change; LANES] {
        let mut changes = [Change::default(); LANES];
        if self.cells.is_empty() {
            return changes;
        }
        self.focus(filling, random);
        let mut next = random.below(self.cells.len());
        for (lane, slot) in changes.iter_mut().enumerate() {
            let mut checks = 0;
            for failures in 0..WITHOUT {
                if failures == AGAIN {
                    self.near
                        .iter()
                        .for_each(|cell| self.tabu[cell.index()].tried = Default::default());
                }
                let change =
                    match self.is_guided && lane >= BLIND_LANES && failures < FURTHER_AFIELD {
                        true => self.most_promising(filling, &mut next, random),
                        false => self.any(filling, failures >= FURTHER_AFIELD, random),
                    };
                let Some(change) = change else { continue };
                let (cell, way, digit) = Self::entry(filling, change);
                self.tabu[cell].tried[way] |= digit;
                checks += 1;
                if checks > CHECKS || rectangles.is_none_or(|it| !it.are_spoilt_by(filling, change))
                {
                    *slot = change;
                    break;
                }
            }
        }
        changes
    }

    /// Chooses the cells for blind changes.
    #[inline(always)]
    fn focus(&mut self, filling: &Filling, random: &mut Random) {
        let Self { cells, near, .. } = self;
        if self.is_guided || cells.len() <= 2 * FOCUS {
            return near.clone_from(cells);
        }
        near.clear();
        near.push(random.pick(cells));
        for index in 0..FOCUS {
            let Some(&cell) = near.get(index).filter(|_| near.len() < FOCUS) else { break };
            for run in filling.cell(cell).runs {
                for cell in filling.run(run).cells() {
                    if !near.contains(cell) && cells.contains(cell) {
                        near.push(*cell);
                    }
                }
            }
        }
    }

    /// The best change at a few cells, from number `next` on.
    #[inline(always)]
    fn most_promising(
        &self,
        filling: &Filling,
        next: &mut usize,
        random: &mut Random,
    ) -> Option<Change> {
        let mut best = (u16::MAX, None);
        for _ in 0..(1 + self.cells.len() / CELLS_PER_DRAW).min(MOST_DRAWS) {
            *next = if *next + 1 == self.cells.len() { 0 } else { *next + 1 };
            let cell = self.cells[*next];
            let offers = [
                self.lookahead.best_digit(filling, cell, self.new_digits(filling, cell), random),
                self.swap(filling, cell, random)
                    .and_then(|swap| self.lookahead.of_swap(filling, swap, random)),
            ];
            for (cost, change) in offers.into_iter().flatten() {
                if cost < best.0 {
                    best = (cost, Some(change));
                }
            }
        }
        best.1
    }

    #[inline(always)]
    fn any(&self, filling: &Filling, goes_beside: bool, random: &mut Random) -> Option<Change> {
        let mut cell = random.pick(&self.near);
        if goes_beside || random.one_in(BESIDE_ODDS) {
            cell = filling.neighbour(cell, random);
        }
        let digits = self.new_digits(filling, cell);
        if digits.is_empty() || random.one_in(SWAP_ODDS) {
            return self.swap(filling, cell, random);
        }
        Some(filling.replacement(cell, random.digit(digits)))
    }

    #[inline(always)]
    fn new_digits(&self, filling: &Filling, cell: CellId) -> DigitSet {
        let Tabu { left, tried: [tried, _] } = self.tabu[cell.index()];
        let is_free = filling.cell(cell).runs.iter().all(|run| self.is_free[run.index()]);
        if is_free { filling.free_digits(cell) - left - tried } else { DigitSet::EMPTY }
    }

    #[inline(always)]
    fn swap(&self, filling: &Filling, cell: CellId, random: &mut Random) -> Option<Change> {
        filling.propose_swap(cell, random).filter(|&swap| {
            let (cell, way, digit) = Self::entry(filling, swap);
            let goes_back = |&cell: &CellId| {
                self.tabu[cell.index()].left.meets(filling.cell(cell).digit ^ swap.toggle)
            };
            swap.runs.iter().all(|run| self.is_free[run.index()])
                && !self.tabu[cell].tried[way].meets(digit)
                && !swap.cells.iter().all(goes_back)
        })
    }

    /// Where a change is recorded in the tabu lists: its first cell, its kind (0 for a new digit, 1
    /// for a swap), and that cell's new digit.
    #[inline(always)]
    fn entry(
        filling: &Filling,
        Change { cells: [one, other], toggle, .. }: Change,
    ) -> (usize, usize, DigitSet) {
        let first = one.min(other);
        (first.index(), usize::from(one != other), filling.cell(first).digit ^ toggle)
    }
}
