//! One technique on some runs. Unlike a step, a look can be taken again with other candidates, to
//! see whether it still leads anywhere.

use super::chain;
use crate::puzzle::{CellId, Digit, DigitSet, RunId};
use crate::solve::fillings::{fillings, fits, largest_filling, smallest_filling};
use crate::solve::finders::{
    Deduction, Finder, Finding, StalledGrid, Supposition, area_sum, live_sets, x_wing,
};
use crate::solve::propagator::Propagator;
use crate::solve::rules::{Remainder, RunMarks};
use crate::solve::{Evidence, Level, Step, Technique};

/// The most ways to fill a run that a step lists. If there are more, the step goes through the
/// run's sets instead, again listing at most this many.
pub const MOST_FILLINGS: usize = 6;
/// What any step above easy costs a reader, who must first find its run. The unit of cost is about
/// one candidate read or one digit added.
const STEP: usize = 10;
/// What it costs a reader when a run's fillings are too many to list, and again if its sets are too.
const UNLISTED: usize = 40;

#[derive(Clone)]
pub struct Look {
    pub technique: Technique,
    pub runs: Vec<RunId>,
    /// The candidate that a chain tries.
    supposed: Option<(CellId, Digit)>,
    /// Cells that it leaves alone, as each would need a reason of its own.
    pub spared: Vec<CellId>,
}

impl Look {
    pub fn in_run(technique: Technique, run: RunId) -> Self {
        Self { technique, runs: vec![run], supposed: None, spared: Vec::new() }
    }

    pub fn across_runs(technique: Technique, runs: Vec<RunId>, evidence: &Evidence) -> Self {
        let supposed = match evidence {
            Evidence::Chain(chain) => Some((chain.cell, chain.digit)),
            _ => None,
        };
        Self { technique, runs, supposed, spared: Vec::new() }
    }

    pub fn is_in_run(&self) -> bool {
        self.technique.level() < Level::Expert
    }

    /// Makes its cuts. Returns `None` if it has none, or else whether one of them settles a cell.
    pub fn take(&self, board: &mut Propagator) -> Option<bool> {
        let start = board.moment();
        board.spent += self.runs.len() as u64;
        if self.is_in_run() {
            let left = board.remainder(self.runs[0]);
            self.finding(&left)?.cuts(&left).for_each(|cut| board.keep(cut.cell, cut.after));
        } else {
            self.deduction(board)?.cuts.iter().for_each(|cut| board.keep(cut.cell, cut.after));
        }
        Some(board.settled_since(start) > 0)
    }

    /// The step that it would be on this board.
    pub fn step(&self, board: &mut Propagator) -> Option<Step> {
        let Deduction { runs, evidence, cuts } = self.deduction(board)?;
        Some(Step { technique: self.technique, runs, evidence, cuts })
    }

    /// How much a reader has to check, if it makes a cut on this board.
    pub fn cost(&self, board: &mut Propagator) -> Option<usize> {
        use Technique::*;
        if !self.is_in_run() {
            return self.cost_across_runs(board);
        }
        let left = board.remainder(self.runs[0]);
        let (finding, cells) = (self.finding(&left)?, left.open.len());
        let live_sets = || {
            let available = left.open.iter().copied().collect();
            left.with_sets(|sets| sets.iter().filter(|set| set.is_within(available)).count())
        };
        Some(match self.technique {
            OneSet | RunCombinations => STEP / 2 + left.set_count().min(STEP),
            LastPair => STEP,
            NakedPair | NakedTriple => STEP + finding.digits.len(),
            SetElimination | RequiredDigit => STEP + cells + 2 * live_sets(),
            HiddenPair | HiddenTriple => STEP + cells + finding.digits.len() + 2 * live_sets(),
            // Each cell that is added makes it harder to see that the total is the extreme one.
            SmallestTotal | LargestTotal => {
                STEP + finding.cuts(&left).count() * (cells - 1) * (cells - 1)
            }
            _ => {
                let set_by_set = || {
                    let fitting = |set: &&DigitSet| fits(&left.open, **set);
                    let sets = left.with_sets(|sets| sets.iter().filter(fitting).count());
                    let lists_missed = if sets > MOST_FILLINGS { 2 } else { 1 };
                    lists_missed * UNLISTED + sets * (cells + finding.cuts(&left).count())
                };
                STEP + cells + listing(&left).unwrap_or_else(set_by_set)
            }
        })
    }

    fn cost_across_runs(&self, board: &mut Propagator) -> Option<usize> {
        let Deduction { runs, evidence, .. } = self.deduction(board)?;
        let mut details = 0;
        if let Evidence::Area(area) = evidence {
            let edges = area.across_only.iter().chain(&area.down_only);
            details = edges.skip(1).map(|(_, marks)| marks.len()).sum();
        } else if let Some(supposed) = self.supposed {
            chain::follow(board, supposed, &runs, |left| {
                details += left.open.iter().map(|marks| marks.len()).sum::<usize>();
                details += listing(left).unwrap_or(UNLISTED);
            });
        }
        Some(2 * STEP + runs.len() * STEP / 2 + details)
    }

    /// All that its technique shows in the run at one look.
    fn finding(&self, left: &Remainder) -> Option<Finding> {
        use Technique::*;
        let level = self.technique.level();
        let has_room = left.open.len() >= level.fewest_open_cells().max(1);
        if !has_room
            || level > Level::Easy && (left.open.len() == 2) != (self.technique == LastPair)
        {
            return None;
        }
        let mut finding = match (self.technique, self.technique.finder()) {
            (SetElimination, _) => live_sets::set_elimination(left, &left.open)?,
            (RequiredDigit, _) => {
                let digits = Some(left.live_sets()?.lone).filter(|lone| !lone.is_empty())?;
                Finding { digits, ..Finding::keeping(left.narrowed(level)?) }
            }
            (SmallestTotal | LargestTotal, _) => Finding::keeping(self.within_totals(left)?),
            (NakedPair | NakedTriple | HiddenPair | HiddenTriple, Finder::InRun(find)) => {
                find(left, &left.open)?
            }
            _ => Finding::keeping(left.narrowed(level)?),
        };
        for (slot, cell) in left.cells().iter().enumerate() {
            if self.spared.contains(cell) {
                finding.kept[slot] = left.open[slot];
            }
        }
        (finding.kept != left.open && !finding.kept.has_gap()).then_some(finding)
    }

    /// What each cell keeps when the others are at their smallest, or their largest. The grader
    /// only estimates that total; this is one that the cells can really make.
    fn within_totals(&self, left: &Remainder) -> Option<RunMarks> {
        let (rest, mut kept) = (i32::from(left.rest?), left.open);
        for slot in 0..kept.len() {
            let mut cells = left.open;
            cells.swap(0, slot);
            let limit = |others: DigitSet| rest - i32::from(others.sum());
            kept[slot] &= match self.technique {
                Technique::SmallestTotal => {
                    DigitSet::between(1, limit(smallest_filling(&cells[1..]).collect()))
                }
                _ => DigitSet::between(limit(largest_filling(&cells[1..]).collect()), 9),
            };
        }
        Some(kept)
    }

    fn deduction(&self, board: &mut Propagator) -> Option<Deduction> {
        let (puzzle, marks) = (board.puzzle(), board.marks());
        match self.technique {
            Technique::AreaSum => area_sum::of_runs(puzzle, marks, &self.runs),
            Technique::XWing => {
                let (supposition, read) = (&mut Supposition::default(), &mut Vec::new());
                let grid = &mut StalledGrid { puzzle, marks, supposition, read, spent: &mut 0 };
                x_wing::find(grid, self.runs[0])
            }
            Technique::Chain => chain::follow(board, self.supposed?, &self.runs, |_| ()),
            _ => {
                let left = board.remainder(self.runs[0]);
                Some(self.finding(&left)?.written_out(self.runs[0], &left))
            }
        }
    }
}

/// How many digits it takes to list a run's fillings, if they are few enough.
fn listing(left: &Remainder) -> Option<usize> {
    let Some(kept) = left.narrowed(Level::Hard) else { return Some(0) };
    Some(left.with_sets(|sets| fillings(&kept, sets, MOST_FILLINGS))?.len() * kept.len())
}
