//! Short chains: candidates that fail within a few waves of runs.

use fearless_simd::prelude::*;

use super::{LaneSolver, Vector, any, gather};
use crate::generate::filling::Filling;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, RunId};
use crate::solve::queue::Queue;
use crate::solve::rules::{self, Marks};
use crate::solve::{CHAIN_REACH, Technique};

/// A third pass over the cells seldom finds more.
const PASSES: usize = 2;

/// What has followed from the digit that is being tried.
pub struct Consequences<S: Simd> {
    /// The runs that it has reached.
    pub waves: Queue,
    /// The candidates that it has changed, as they were.
    trail: Vec<(CellId, Vector<S>)>,
    /// By cell: digits that were implied by a tried digit which did not fail. They are not tried
    /// themselves.
    harmless: Vec<Vector<S>>,
}

impl<S: Simd> Consequences<S> {
    #[inline(always)]
    pub fn new(simd: S, filling: &Filling) -> Self {
        let harmless = vec![Vector::splat(simd, 0); filling.cells.len()];
        Self { waves: Queue::new(filling.runs.len()), trail: Vec::new(), harmless }
    }
}

impl<S: Simd> LaneSolver<S> {
    /// Removes the candidates of `cells` that lead to a dead end, and returns how many it removed
    /// in each lane.
    #[inline(never)]
    pub(super) fn chains(&mut self, filling: &Filling, cells: &[CellId]) -> Vector<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let none = Vector::splat(self.simd, 0);
                let (mut stalls, mut idle) = (none, 0);
                for (index, &cell) in cells.iter().enumerate().cycle().take(PASSES * cells.len()) {
                    if index == 0 {
                        cells
                            .iter()
                            .for_each(|cell| self.consequences.harmless[cell.index()] = none);
                    }
                    let failed = self.failing(filling, cell);
                    idle += 1;
                    if any(failed) {
                        stalls += failed.min(1);
                        self.marks[cell.index()] &= !failed;
                        filling.cell(cell).runs.into_iter().for_each(|run| self.cheap.push(run));
                        self.run_rules(filling, Technique::RunSupport);
                        idle = 0;
                    }
                    if idle >= cells.len() {
                        break;
                    }
                }
                stalls
            },
        )
    }

    /// The wrong candidate of `cell`, in the lanes where it leads to a run that cannot be filled.
    /// Cells with several wrong ones are not tried: they seldom fail, and cost the most.
    #[inline(always)]
    fn failing(&mut self, filling: &Filling, cell: CellId) -> Vector<S> {
        let marks = self.marks[cell.index()];
        let tried = (marks & !self.digits[cell.index()]).settled()
            & !self.consequences.harmless[cell.index()];
        if !any(tried) {
            return tried;
        }
        self.marks[cell.index()] = tried.choose(tried, marks);
        filling.cell(cell).runs.into_iter().for_each(|run| self.consequences.waves.push(run));
        let mut alive = tried;
        for _ in 0..CHAIN_REACH {
            for _ in 0..self.consequences.waves.len() {
                let Some(run) = self.consequences.waves.pop() else { break };
                alive = match filling.run(run).cells().len() {
                    2 => self.follow(filling, run, 2, alive),
                    3 => self.follow(filling, run, 3, alive),
                    len => self.follow(filling, run, len, alive),
                };
            }
        }
        self.consequences.waves.clear();
        while let Some((changed, before)) = self.consequences.trail.pop() {
            let after = std::mem::replace(&mut self.marks[changed.index()], before);
            // If the tried digit did not fail, the digits that it implies are unlikely to fail
            // either.
            self.consequences.harmless[changed.index()] |= after.settled().when(alive);
        }
        self.marks[cell.index()] = marks;
        tried.unless(alive)
    }

    /// Applies the medium rule, which finds most dead ends far sooner than the hard one, to
    /// the lanes that are `alive`. Returns those that still are.
    #[inline(always)]
    fn follow(
        &mut self,
        filling: &Filling,
        id: RunId,
        len: usize,
        mut alive: Vector<S>,
    ) -> Vector<S> {
        self.looks = self.looks.wrapping_add(1);
        let (run, sets, none) = (filling.run(id), self.runs[id.index()].sets(), alive.cleared());
        let ids = &run.cells()[..len];
        let mut room = [none; LONGEST_RUN];
        let (cells, _) = gather(&mut room, &self.marks, ids);
        rules::by_live_sets(cells, sets);
        let [mut placed, mut fitting] = [none; 2];
        for cell in &*cells {
            alive = alive.when(*cell).unless(placed & cell.settled());
            placed |= cell.settled();
        }
        for set in sets {
            fitting |= set.unless(placed & !*set);
        }
        alive = alive.when(fitting);
        for ((&kept, &cell), &crossing) in cells.iter().zip(ids).zip(run.crossings()) {
            let before = self.marks[cell.index()];
            if any((before ^ kept).when(alive)) {
                self.marks[cell.index()] = alive.choose(kept, before);
                self.consequences.trail.push((cell, before));
                self.consequences.waves.push(crossing);
            }
        }
        alive
    }
}
