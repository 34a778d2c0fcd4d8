//! X-wings, in the rectangles that a pattern's runs make.

use fearless_simd::prelude::*;

use super::{LaneSolver, Vector, any, gather};
use crate::generate::filling::Filling;
use crate::generate::rectangles::Rectangle;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, RunId};
use crate::solve::rules::LiveSets;

/// The cells of `run` that are in neither of two runs that cross it.
#[inline(always)]
fn cells_off(
    filling: &Filling,
    run: RunId,
    [one, other]: [RunId; 2],
) -> impl Iterator<Item = CellId> {
    let cells = filling.run(run).cells().iter().zip(filling.run(run).crossings());
    cells.filter(move |&(_, &far)| far != one && far != other).map(|(&cell, _)| cell)
}

impl<S: Simd> LaneSolver<S> {
    /// Applies X-wings, and returns the lanes in which one removed a candidate.
    #[inline(always)]
    pub(super) fn x_wings(&mut self, filling: &Filling) -> Vector<S> {
        self.find_confined(filling);
        let mut moved = Vector::splat(self.simd, 0);
        for near in 0..filling.runs.len() {
            if !any(self.confined[near]) {
                continue;
            }
            for Rectangle { sides, crossing, corners } in self.rectangles.along(RunId::new(near)) {
                let mut digits = self.confined[sides[0].index()] & self.confined[sides[1].index()];
                for corner in corners {
                    digits &= self.marks[corner.index()];
                }
                if !any(digits) || !crossing.iter().all(|run| self.is_in_patch[run.index()]) {
                    continue;
                }
                for &run in crossing {
                    for cell in cells_off(filling, run, *sides) {
                        let cut = self.marks[cell.index()] & digits;
                        self.marks[cell.index()] ^= cut;
                        for run in filling.cell(cell).runs {
                            self.cheap.push_if(any(cut), run);
                        }
                        moved |= cut;
                    }
                }
            }
        }
        moved
    }

    #[inline(always)]
    fn find_confined(&mut self, filling: &Filling) {
        let none = Vector::splat(self.simd, 0);
        for (index, run) in filling.runs.iter().enumerate() {
            let mut room = [none; LONGEST_RUN];
            let cells = &*gather(&mut room, &self.marks, run.cells()).0;
            let [mut seen, mut twice, mut thrice] = [none; 3];
            for marks in cells {
                thrice |= twice & *marks;
                twice |= seen & *marks;
                seen |= *marks;
            }
            let mut confined = if self.is_in_patch[index] { twice & !thrice } else { none };
            if any(confined) {
                confined &= LiveSets::of(cells, self.runs[index].sets()).needed;
            }
            self.confined[index] = confined;
        }
    }
}
