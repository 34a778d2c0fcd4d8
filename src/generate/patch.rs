//! Parts of a filling that can be worked on apart from each other.

use super::filling::Filling;
use crate::puzzle::{CellId, DigitSet, RunId};

/// The runs in a patch, and how many more it gets for each earlier visit. Smaller patches see too
/// little; larger ones make each trial costly.
const RUNS: usize = 28;
const MORE_RUNS: usize = 4;
const MOST_RUNS: usize = 60;
/// The share of a patch's cells that it must settle, from the middle out. The outer cells depend on
/// runs outside the patch, so they are left to another patch.
const CORE_PERCENT: usize = 60;

/// Runs to work on, with the cells that they should come to settle.
#[derive(Default)]
pub struct Patch {
    pub runs: Vec<RunId>,
    /// How many of them, from the first, may change. The rest only help to solve.
    pub free_runs: usize,
    /// Their cells, nearest the middle first.
    pub cells: Vec<CellId>,
    /// What the rest of the board leaves of each cell's candidates, without the help of `runs`.
    pub start: Vec<u16>,
    /// Which of `cells` it is meant to settle.
    pub targets: Vec<bool>,
    /// How often this place has been worked on in vain. Each time raises its temperature.
    pub reheats: i32,
}

impl Patch {
    /// The whole filling.
    pub fn whole(filling: &Filling) -> Self {
        let runs: Vec<_> = (0..filling.runs.len()).map(RunId::new).collect();
        let count = filling.cells.len();
        Self {
            free_runs: runs.len(),
            runs,
            cells: (0..count).map(CellId::new).collect(),
            start: vec![DigitSet::ALL.index() as u16; count],
            targets: vec![true; count],
            reheats: 0,
        }
    }

    /// Sets what each of its cells starts from.
    pub fn start_from(&mut self, marks: impl Fn(CellId) -> u16) {
        self.start = self.cells.iter().map(|&cell| marks(cell)).collect();
    }

    /// Adds every run that is joined to the patch by open cells, and makes every cell a target. The
    /// added runs help to solve, but do not change.
    pub fn take_in_open(&mut self, filling: &Filling, is_open: impl Fn(CellId) -> bool) {
        let mut has_run = vec![false; filling.runs.len()];
        self.runs.iter().for_each(|run| has_run[run.index()] = true);
        let mut next = 0;
        while let Some(&cell) = self.cells.get(next) {
            for run in filling.cell(cell).runs.into_iter().filter(|_| is_open(cell)) {
                self.take_in(filling, run, &mut has_run);
            }
            next += 1;
        }
        self.targets = vec![true; self.cells.len()];
    }

    /// Adds a run with its cells, unless it is `taken`.
    fn take_in(&mut self, filling: &Filling, run: RunId, taken: &mut [bool]) {
        if !std::mem::replace(&mut taken[run.index()], true) {
            self.runs.push(run);
            for cell in filling.run(run).cells() {
                if !self.cells.contains(cell) {
                    self.cells.push(*cell);
                }
            }
        }
    }
}

/// Chooses patches that share no run, and remembers where it has been.
pub struct Planner {
    visits: Vec<i32>,
}

impl Planner {
    pub fn new(filling: &Filling) -> Self {
        Self { visits: vec![0; filling.cells.len()] }
    }

    /// At most `most` patches around open cells, the least visited first, with no `start` yet.
    pub fn plan(&mut self, filling: &Filling, is_open: &[bool], most: usize) -> Vec<Patch> {
        let mut seeds: Vec<_> =
            (0..is_open.len()).filter(|&cell| is_open[cell]).map(CellId::new).collect();
        seeds.sort_by_key(|&cell| self.visits[cell.index()]);
        let mut taken = vec![false; filling.runs.len()];
        let mut patches = Vec::new();
        for seed in seeds {
            let mut near =
                filling.cell(seed).runs.into_iter().flat_map(|run| filling.run(run).crossings());
            if patches.len() < most && near.all(|&run| !taken[run.index()]) {
                patches.push(self.patch_around(filling, seed, is_open, &mut taken));
            }
        }
        patches
    }

    /// The patch around `cell`, with no `start` yet.
    pub fn patch_at(&mut self, filling: &Filling, cell: CellId) -> Patch {
        let mut taken = vec![false; filling.runs.len()];
        self.patch_around(filling, cell, &vec![true; filling.cells.len()], &mut taken)
    }

    fn patch_around(
        &mut self,
        filling: &Filling,
        seed: CellId,
        is_open: &[bool],
        taken: &mut [bool],
    ) -> Patch {
        let reheats = self.visits[seed.index()];
        let most_runs = (RUNS + MORE_RUNS * reheats as usize).min(MOST_RUNS);
        let mut patch = Patch { cells: vec![seed], reheats, ..Patch::default() };
        let mut enclosed = 0;
        while enclosed < patch.cells.len() && patch.runs.len() < most_runs {
            for run in filling.cell(patch.cells[enclosed]).runs {
                patch.take_in(filling, run, taken);
            }
            enclosed += 1;
        }
        patch.free_runs = patch.runs.len();
        let core = (enclosed * CORE_PERCENT / 100).max(1);
        for (index, &cell) in patch.cells.iter().enumerate() {
            self.visits[cell.index()] += i32::from(index < core);
            patch.targets.push(index < core && is_open[cell.index()]);
        }
        patch
    }
}
