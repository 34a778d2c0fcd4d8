//! Testing that the level below gets stuck twice, in the same way as `accept.rs` will.

use fearless_simd::prelude::*;

use super::{LaneSolver, Vector, any, gather};
use crate::generate::filling::Filling;
use crate::generate::patch::Patch;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::solve::Level;
use crate::solve::rules::{self, Marks};

impl<S: Simd> LaneSolver<S> {
    /// In `lanes`, how many cells the level below leaves open after one use of the rule of `level`
    /// on every run at once. It leaves the candidates as they were.
    #[inline(never)]
    pub fn open_at_second_stall(
        &mut self,
        filling: &Filling,
        patch: &Patch,
        level: Level,
        lanes: Vector<S>,
    ) -> Vector<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (none, below) = (lanes.cleared(), level.below().unwrap_or(level).hardest());
                let [mut finished, mut stuck] = std::mem::take(&mut self.spare);
                finished.clone_from(&self.marks);
                if level == Level::Hard {
                    self.marks.clone_from(&self.at_stall);
                } else {
                    self.start(filling, patch);
                }
                self.give_up(&patch.cells, (!none).unless(lanes));
                if level == Level::Medium {
                    self.solve(filling, patch, below, false);
                }
                stuck.clone_from(&self.marks);
                let mut room = [none; LONGEST_RUN];
                for &id in &patch.runs {
                    let run = filling.run(id);
                    let (cells, open) = gather(&mut room, &stuck, run.cells());
                    if !any(open.saturating_sub(level.fewest_open_cells() as u16 - 1)) {
                        continue;
                    }
                    match level {
                        Level::Medium => rules::by_live_sets(cells, self.runs[id.index()].sets()),
                        _ => rules::set_by_set(cells, self.runs[id.index()].sets()),
                    }
                    for (&marks, cell) in cells.iter().zip(run.cells()) {
                        self.marks[cell.index()] &= marks;
                    }
                }
                self.cheap.push_all();
                self.run_rules(filling, below);
                let open = self.count_open(&self.marks, &patch.cells);
                self.spare = [std::mem::replace(&mut self.marks, finished), stuck];
                open
            },
        )
    }
}
