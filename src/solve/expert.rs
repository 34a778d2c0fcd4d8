//! The simplest step that spans several runs.

use super::finders::{Deduction, Finder, StalledGrid, Supposition};
use super::{Cut, Level, Technique};
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};

/// The fewest runs in an expert step. Once run support has stalled, runs that form no loop can rule
/// nothing more out. The shortest loop is two Across runs and two Down.
pub const FEWEST_RUNS: usize = 4;

/// What one search found. It holds until one of the runs that it read changes.
#[derive(Clone, Default)]
struct Memo {
    /// The time on [`Expert`]'s clock; 0 before the first search.
    time: u32,
    read: Vec<RunId>,
    found: Option<Box<Deduction>>,
}

/// Searches for expert steps. It repeats a search only where the board has changed.
pub struct Expert {
    clock: u32,
    /// When each run last changed.
    changed: Vec<u32>,
    /// For each expert technique, one for each place that its search starts from.
    memos: Vec<Vec<Memo>>,
    supposition: Supposition,
}

impl Expert {
    pub fn new(puzzle: &Puzzle, marks: &[DigitSet]) -> Self {
        Self {
            clock: 1,
            changed: vec![0; puzzle.runs().len()],
            memos: vec![Vec::new(); Level::Expert.techniques().len()],
            supposition: Supposition::new(puzzle, marks),
        }
    }

    pub fn note(&mut self, puzzle: &Puzzle, cut: Cut) {
        self.clock += 1;
        for run in puzzle.runs_through(cut.cell) {
            self.changed[run.index()] = self.clock;
        }
        self.supposition.toggle(cut);
    }

    /// Takes the first technique, up to `hardest`, that has any step, and returns its step with the
    /// fewest runs. It gives up when `spent` passes `budget`.
    pub fn step(
        &mut self,
        (puzzle, marks): (&Puzzle, &[DigitSet]),
        hardest: Technique,
        spent: &mut u64,
        budget: u64,
    ) -> Option<(Technique, Deduction)> {
        let Self { clock, changed, memos, supposition } = self;
        let techniques = Level::Expert.techniques().iter().take_while(|&&next| next <= hardest);
        let mut read = Vec::new();
        techniques.zip(memos).find_map(|(&technique, memos)| {
            let finder = technique.finder();
            let starts = match finder {
                Finder::FromCell(_) => puzzle.cell_count(),
                Finder::FromRun(_) | Finder::InRun(_) => puzzle.runs().len(),
            };
            memos.resize_with(starts, Memo::default);
            let mut best: Option<&Deduction> = None;
            for (start, memo) in memos.iter_mut().enumerate() {
                // Checking 16 runs takes about as long as narrowing one.
                *spent += 1 + memo.read.len() as u64 / 16;
                if *spent > budget {
                    return None;
                }
                if memo.time == 0 || memo.read.iter().any(|run| changed[run.index()] > memo.time) {
                    read.clear();
                    let grid =
                        &mut StalledGrid { puzzle, marks, supposition, read: &mut read, spent };
                    let found = match finder {
                        Finder::FromRun(find) => find(grid, RunId::new(start)),
                        Finder::FromCell(find) => find(grid, CellId::new(start)),
                        Finder::InRun(_) => None,
                    };
                    (memo.found, memo.time) = (found.map(Box::new), *clock);
                    memo.read.clone_from(&read);
                }
                let Some(found) = memo.found.as_deref() else { continue };
                best = best.filter(|best| best.runs.len() <= found.runs.len()).or(Some(found));
                if found.runs.len() <= FEWEST_RUNS {
                    break;
                }
            }
            Some((technique, best?.clone()))
        })
    }
}
