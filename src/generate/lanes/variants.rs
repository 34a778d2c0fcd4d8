//! Giving each lane its own sums and digits.

use fearless_simd::prelude::*;

use super::{LANES, LaneSolver, Vector};
use crate::generate::filling::{Change, Filling};
use crate::generate::sums::{NO_SET, SUMS};
use crate::puzzle::RunId;
use crate::puzzle::combinations::MOST_SETS;

/// A run's sum in each lane.
#[derive(Clone, Copy)]
pub struct RunSets<S: Simd> {
    sets: [Vector<S>; MOST_SETS],
    /// The digits in any of them.
    pub allowed: Vector<S>,
    /// Every digit in the lanes that leave this run out, and none in the other lanes.
    pub ignored: Vector<S>,
    /// The most sets in any lane.
    count: usize,
}

impl<S: Simd> RunSets<S> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        let none = Vector::splat(simd, 0);
        Self { sets: [none + NO_SET; MOST_SETS], allowed: none, ignored: none, count: 0 }
    }

    #[inline(always)]
    pub fn sets(&self) -> &[Vector<S>] {
        &self.sets[..self.count]
    }
}

impl<S: Simd> LaneSolver<S> {
    /// Gives every lane the filling's own sums and digits.
    #[inline(always)]
    pub fn load(&mut self, filling: &Filling) {
        for run in (0..filling.runs.len()).map(RunId::new) {
            self.reset(filling, run);
        }
        for (lanes, cell) in self.digits.iter_mut().zip(&filling.cells) {
            *lanes = Vector::splat(self.simd, cell.digit.index() as u16);
        }
    }

    /// Gives every lane the filling's own sum for `run`.
    #[inline(always)]
    fn reset(&mut self, filling: &Filling, run: RunId) {
        let (sum, run) = (&SUMS[filling.run(run).digits.index()], &mut self.runs[run.index()]);
        let used = run.count.max(sum.count.into());
        for (lanes, sets) in run.sets.chunks_mut(4).zip(sum.sets.chunks(4)).take(used.div_ceil(4)) {
            for (lanes, &set) in lanes.iter_mut().zip(sets) {
                *lanes = Vector::splat(self.simd, set);
            }
        }
        run.count = sum.count.into();
        run.allowed = Vector::splat(self.simd, sum.allowed.index() as u16);
    }

    /// Gives each lane the sums that its change would make.
    #[inline(always)]
    pub fn vary(&mut self, filling: &Filling, changes: &[Change; LANES]) {
        for (lane, &change) in changes.iter().enumerate() {
            for (run, cell) in change.runs.into_iter().zip(change.cells) {
                let sum = &SUMS[(filling.run(run).digits ^ change.toggle).index()];
                let run = &mut self.runs[run.index()];
                run.count = run.count.max(sum.count.into());
                run.allowed[lane] = sum.allowed.index() as u16;
                // Four at a time, as most runs have no more, and a loop of one length is predictable.
                let used = run.count.div_ceil(4);
                for (lanes, sets) in run.sets.chunks_mut(4).zip(sum.sets.chunks(4)).take(used) {
                    for (lanes, &set) in lanes.iter_mut().zip(sets) {
                        lanes[lane] = set;
                    }
                }
                let digit = filling.cell(cell).digit ^ change.toggle;
                self.digits[cell.index()][lane] = digit.index() as u16;
            }
        }
    }

    /// Makes every lane like the filling again, which may have taken one of `changes`.
    #[inline(always)]
    pub fn undo(&mut self, filling: &Filling, changes: &[Change]) {
        for change in changes {
            for (run, cell) in change.runs.into_iter().zip(change.cells) {
                let digit = filling.cell(cell).digit.index() as u16;
                self.digits[cell.index()] = Vector::splat(self.simd, digit);
                self.cheap.push(run);
            }
        }
        while let Some(run) = self.cheap.pop() {
            self.reset(filling, run);
        }
    }
}
