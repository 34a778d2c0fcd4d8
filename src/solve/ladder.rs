//! Solving step by step, always with the simplest technique available.

use std::collections::BTreeSet;

use super::board::{Queue, remainder};
use super::count::out_of_steps;
use super::techniques::chain::Prober;
use super::techniques::{Finding, area_sum, one_run, x_wing};
use super::{Level, Step, Technique};
use crate::Result;
use crate::puzzle::{Digit, DigitSet, Puzzle, RunId};

const RUN_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// What the ladder does next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It took this step.
    Step(Step),
    /// Every cell is settled, and every run holds.
    Solved,
    /// No technique moves.
    Stalled,
    /// This run cannot be filled: the clues, or the entries it began from, are wrong.
    Contradiction(RunId),
}

/// The steps on offer at one level, simplest first. A run is looked at again only when it has
/// changed and the levels below have nothing.
struct Offers {
    stale: Queue,
    ranked: BTreeSet<(Technique, usize, RunId)>,
    by_run: Vec<Option<(usize, Finding)>>,
}

/// A solver that works like a person, and tells each step.
pub struct Ladder<'a> {
    puzzle: &'a Puzzle,
    marks: Vec<DigitSet>,
    offers: [Offers; 3],
    prober: Prober,
    choices: usize,
    work: u64,
    budget: u64,
}

impl<'a> Ladder<'a> {
    /// Starts from an empty grid, with `budget` steps of work to spend.
    pub fn new(puzzle: &'a Puzzle, budget: u64) -> Self {
        Self::from_entries(puzzle, &[], budget)
    }

    /// Starts from a player's entries, one for each cell in reading order. They may be wrong.
    pub fn from_entries(puzzle: &'a Puzzle, entries: &[Option<Digit>], budget: u64) -> Self {
        let entry = |index| entries.get(index).copied().flatten();
        let marks =
            (0..puzzle.cell_count()).map(|i| entry(i).map_or(DigitSet::ALL, DigitSet::from));
        let offers = RUN_LEVELS.map(|_| {
            let mut stale = Queue::new(puzzle);
            puzzle.run_ids().for_each(|run| stale.push(run));
            Offers { stale, ranked: BTreeSet::new(), by_run: vec![None; puzzle.runs().len()] }
        });
        Self {
            puzzle,
            marks: marks.collect(),
            offers,
            prober: Prober::default(),
            choices: 0,
            work: 0,
            budget,
        }
    }

    /// Each cell's candidates now.
    pub fn marks(&self) -> &[DigitSet] {
        &self.marks
    }

    /// How many runs offered a step of the same level when the last step was taken.
    pub fn choices(&self) -> usize {
        self.choices
    }

    /// Takes the simplest step. It fails only when the budget runs out.
    pub fn advance(&mut self) -> Result<Progress> {
        let step = match self.run_step() {
            Err(run) => return Ok(Progress::Contradiction(run)),
            Ok(Some(step)) => Some(step),
            Ok(None) if !self.marks.iter().any(|marks| marks.is_open()) => {
                return Ok(Progress::Solved);
            }
            Ok(None) => self.expert_step(),
        };
        if self.work > self.budget {
            return Err(out_of_steps(self.budget));
        }
        let Some(step) = step else { return Ok(Progress::Stalled) };
        if let Some(cut) = step.cuts.iter().find(|cut| cut.after.is_empty()) {
            return Ok(Progress::Contradiction(self.puzzle.runs_through(cut.cell)[0]));
        }
        step.apply(&mut self.marks);
        for run in step.cuts.iter().flat_map(|cut| self.puzzle.runs_through(cut.cell)) {
            self.offers.iter_mut().for_each(|offers| offers.stale.push(run));
        }
        Ok(Progress::Step(step))
    }

    fn run_step(&mut self) -> std::result::Result<Option<Step>, RunId> {
        for (level, offers) in RUN_LEVELS.into_iter().zip(&mut self.offers) {
            while let Some(run) = offers.stale.pop() {
                self.work += 1;
                let left = remainder(self.puzzle, &self.marks, run);
                let finding = one_run::find(&left, level);
                if left.is_broken(self.puzzle.run(run).cells().len())
                    || finding.is_some() && left.narrowed(level).count() < left.count
                {
                    offers.stale.push(run);
                    return Err(run);
                }
                let offer = finding.map(|finding| (one_run::sets(&left).count(), finding));
                if let Some((sets, old)) = std::mem::replace(&mut offers.by_run[run.index()], offer)
                {
                    offers.ranked.remove(&(old.technique, sets, run));
                }
                offers.ranked.extend(offer.map(|(sets, new)| (new.technique, sets, run)));
            }
            if let Some(&(_, _, run)) = offers.ranked.first() {
                self.choices = offers.ranked.len();
                let left = remainder(self.puzzle, &self.marks, run);
                let offer = offers.by_run[run.index()];
                return Ok(
                    offer.map(|(_, finding)| one_run::step(self.puzzle, run, &left, finding))
                );
            }
        }
        Ok(None)
    }

    fn expert_step(&mut self) -> Option<Step> {
        let (puzzle, marks, work) = (self.puzzle, &mut self.marks, &mut self.work);
        self.choices = 1;
        let areas = puzzle.run_ids().filter_map(|run| area_sum::find(puzzle, marks, run, work));
        areas
            .min_by_key(|step| step.runs.len())
            .or_else(|| puzzle.run_ids().find_map(|run| x_wing::find(puzzle, marks, run)))
            .or_else(|| {
                let open: Vec<_> = puzzle.cells().filter(|c| marks[c.index()].is_open()).collect();
                open.into_iter()
                    .filter_map(|c| self.prober.find(puzzle, marks, c, work))
                    .min_by_key(|step| step.runs.len())
            })
    }
}
