//! The simplest step that spans several runs.

use super::chain::Prober;
use super::{area_sum, x_wing};
use crate::puzzle::{DigitSet, Puzzle, RunId};
use crate::solve::Step;

/// The runs that one search read, and the work that it took.
#[derive(Clone, Default)]
pub struct Look {
    runs: Vec<RunId>,
    pub work: u64,
}

impl Look {
    pub fn read(&mut self, run: RunId) {
        if !self.runs.contains(&run) {
            self.runs.push(run);
        }
    }
}

/// What a search found. It holds until one of the runs that it read changes.
#[derive(Clone, Default)]
struct Memo {
    /// The time on [`Expert`]'s clock; 0 before the first search.
    time: u32,
    look: Look,
    step: Option<Step>,
}

/// Searches for expert steps, again only where the board has changed.
pub struct Expert {
    clock: u32,
    changed: Vec<u32>,
    /// One for each run, and one for each cell.
    areas: Vec<Memo>,
    chains: Vec<Memo>,
    prober: Prober,
}

impl Expert {
    pub fn new(puzzle: &Puzzle) -> Self {
        let changed = vec![0; puzzle.runs().len()];
        Self { clock: 1, changed, areas: Vec::new(), chains: Vec::new(), prober: Prober::default() }
    }

    pub fn note_change(&mut self, run: RunId) {
        self.clock += 1;
        self.changed[run.index()] = self.clock;
    }

    /// The smallest area sum, else an X-wing, else the shortest chain. It gives up past `budget`.
    pub fn step(
        &mut self,
        puzzle: &Puzzle,
        marks: &mut [DigitSet],
        work: &mut u64,
        budget: u64,
    ) -> Option<Step> {
        let Self { clock, changed, areas, chains, prober } = self;
        let mut shortest =
            |memos: &mut Vec<Memo>,
             count,
             search: &mut dyn FnMut(usize, &mut Look) -> Option<Step>| {
                memos.resize_with(count, Memo::default);
                for (index, memo) in memos.iter_mut().enumerate() {
                    *work += 1 + memo.look.runs.len() as u64 / 16;
                    if *work > budget {
                        return None;
                    }
                    if memo.time == 0
                        || memo.look.runs.iter().any(|run| changed[run.index()] > memo.time)
                    {
                        memo.look.runs.clear();
                        memo.step = search(index, &mut memo.look);
                        memo.time = *clock;
                        *work += std::mem::take(&mut memo.look.work);
                    }
                }
                memos
                    .iter()
                    .filter_map(|memo| memo.step.as_ref())
                    .min_by_key(|step| step.runs.len())
                    .cloned()
            };
        shortest(areas, puzzle.runs().len(), &mut |run, look| {
            area_sum::find(puzzle, marks, RunId::new(run), look)
        })
        .or_else(|| puzzle.run_ids().find_map(|run| x_wing::find(puzzle, marks, run)))
        .or_else(|| {
            shortest(chains, puzzle.cell_count(), &mut |cell, look| {
                let cell = crate::puzzle::CellId::new(cell);
                marks[cell.index()].is_open().then(|| prober.find(puzzle, marks, cell, look))?
            })
        })
    }
}
