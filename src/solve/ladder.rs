//! Solving step by step, always with the simplest technique available.

use std::collections::BTreeSet;

use super::count::out_of_steps;
use super::queue::Queue;
use super::rules::Remainder;
use super::techniques::Expert;
use super::techniques::{Finding, one_run};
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
    expert: Expert,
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
            let stale = Queue::full(puzzle.runs().len());
            Offers { stale, ranked: BTreeSet::new(), by_run: vec![None; puzzle.runs().len()] }
        });
        Self {
            puzzle,
            marks: marks.collect(),
            offers,
            expert: Expert::new(puzzle),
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
            Ok(None) => {
                self.choices = 1;
                self.expert.step(self.puzzle, &mut self.marks, &mut self.work, self.budget)
            }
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
            self.expert.note_change(run);
        }
        Ok(Progress::Step(step))
    }

    fn run_step(&mut self) -> std::result::Result<Option<Step>, RunId> {
        for (level, offers) in RUN_LEVELS.into_iter().zip(&mut self.offers) {
            while let Some(run) = offers.stale.pop() {
                self.work += 1;
                let left = Remainder::of(self.puzzle, &self.marks, run);
                let Some(kept) = left.narrowed(level) else {
                    offers.stale.push(run);
                    return Err(run);
                };
                let finding = (kept != left.open).then(|| one_run::name(&left, level, kept));
                let offer = finding.map(|finding| (left.with_sets(<[_]>::len), finding));
                if let Some((sets, old)) = std::mem::replace(&mut offers.by_run[run.index()], offer)
                {
                    offers.ranked.remove(&(old.technique, sets, run));
                }
                offers.ranked.extend(offer.map(|(sets, new)| (new.technique, sets, run)));
            }
            if let Some(&(_, _, run)) = offers.ranked.first() {
                self.choices = offers.ranked.len();
                let left = Remainder::of(self.puzzle, &self.marks, run);
                let offer = offers.by_run[run.index()];
                return Ok(offer.map(|(_, finding)| one_run::step(run, &left, finding)));
            }
        }
        Ok(None)
    }
}
