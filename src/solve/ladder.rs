//! Solving step by step, always with the simplest technique available.

use super::budget::out_of_budget;
use super::expert::Expert;
use super::finders::Deduction;
use super::offers::{Offer, Offers};
use super::rules::Remainder;
use super::{Cut, Level, Step, Technique};
use crate::Result;
use crate::puzzle::{DigitSet, Puzzle, RunId};

/// What the ladder does next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It took this step.
    Step(Step),
    /// Every cell is settled, and every run holds.
    Solved,
    /// Cells are open, and no technique moves.
    Stalled,
    /// This run cannot be filled: the clues, or the entries it began from, are wrong.
    Contradiction(RunId),
}

/// [`Progress`] before a step is written out, which grading has no need of.
pub(super) enum Move {
    /// An offer, and its run as it was.
    InRun(Offer, Remainder),
    AcrossRuns(Technique, Deduction),
    End(Progress),
}

/// A solver that works like a person, and tells each step.
pub struct Ladder<'a> {
    puzzle: &'a Puzzle,
    marks: Vec<DigitSet>,
    hardest: Technique,
    /// For each level below expert.
    offers: [Offers; 3],
    /// Made at the first stall of the hard rules, which most puzzles never reach.
    expert: Option<Expert>,
    choices: usize,
    spent: u64,
    budget: u64,
}

impl<'a> Ladder<'a> {
    /// Starts from the given digits, with `budget` to spend: see [`DEFAULT_BUDGET`](super::DEFAULT_BUDGET).
    pub fn new(puzzle: &'a Puzzle, budget: u64) -> Self {
        Self::from_marks(puzzle, puzzle.starting_marks(), budget)
    }

    /// Goes on from these candidates, such as an earlier ladder's [`marks`](Self::marks) or a
    /// player's entries. They may be wrong.
    ///
    /// # Panics
    /// If there is not one set for each white cell.
    pub fn from_marks(puzzle: &'a Puzzle, marks: Vec<DigitSet>, budget: u64) -> Self {
        assert_eq!(marks.len(), puzzle.cell_count());
        let offers = [Level::Easy, Level::Medium, Level::Hard].map(|l| Offers::new(puzzle, l));
        let hardest = Level::Expert.hardest();
        Self { puzzle, marks, hardest, offers, expert: None, choices: 0, spent: 0, budget }
    }

    /// The same ladder without the rungs above `hardest`.
    #[must_use]
    pub fn up_to(self, hardest: Technique) -> Self {
        Self { hardest, ..self }
    }

    /// Each cell's candidates now.
    pub fn marks(&self) -> &[DigitSet] {
        &self.marks
    }

    /// How many runs offered a step of the same level when the last step was taken.
    pub(super) fn choices(&self) -> usize {
        self.choices
    }

    /// Takes the simplest step. It fails only when the budget runs out.
    pub fn advance(&mut self) -> Result<Progress> {
        let (technique, Deduction { runs, evidence, cuts }) = match self.make_move()? {
            Move::InRun(offer, left) => {
                (offer.technique, offer.finding.written_out(offer.run, &left))
            }
            Move::AcrossRuns(technique, deduction) => (technique, deduction),
            Move::End(end) => return Ok(end),
        };
        Ok(Progress::Step(Step { technique, runs, evidence, cuts }))
    }

    #[inline]
    pub(super) fn make_move(&mut self) -> Result<Move> {
        let next = self.simplest_move();
        if self.spent > self.budget {
            return Err(out_of_budget(self.budget));
        }
        match &next {
            Move::InRun(offer, left) => offer.finding.cuts(left).for_each(|cut| self.make(cut)),
            Move::AcrossRuns(_, Deduction { cuts, .. }) => {
                if let Some(cut) = cuts.iter().find(|cut| cut.after.is_empty()) {
                    let [across, _] = self.puzzle.runs_through(cut.cell);
                    return Ok(Move::End(Progress::Contradiction(across)));
                }
                cuts.iter().for_each(|&cut| self.make(cut));
            }
            Move::End(_) => {}
        }
        Ok(next)
    }

    #[inline]
    fn simplest_move(&mut self) -> Move {
        let Self { puzzle, marks, hardest, spent, budget, .. } = self;
        for offers in self.offers.iter_mut().take(hardest.level() as usize + 1) {
            match offers.simplest(puzzle, marks, spent) {
                Err(run) => return Move::End(Progress::Contradiction(run)),
                Ok(None) => {}
                Ok(Some(offer)) if offer.technique > *hardest => {
                    return Move::End(Progress::Stalled);
                }
                Ok(Some(offer)) => {
                    self.choices = offers.count();
                    return Move::InRun(offer, Remainder::of(puzzle, marks, offer.run));
                }
            }
        }
        if !marks.iter().any(|marks| marks.is_open()) {
            return Move::End(Progress::Solved);
        }
        if hardest.level() < Level::Expert {
            return Move::End(Progress::Stalled);
        }
        self.choices = 1;
        let expert = self.expert.get_or_insert_with(|| Expert::new(puzzle, marks));
        match expert.step((puzzle, marks), *hardest, spent, *budget) {
            Some((technique, deduction)) => Move::AcrossRuns(technique, deduction),
            None => Move::End(Progress::Stalled),
        }
    }

    #[inline]
    fn make(&mut self, cut: Cut) {
        self.marks[cut.cell.index()] = cut.after;
        for run in self.puzzle.runs_through(cut.cell) {
            self.offers.iter_mut().for_each(|offers| offers.note_change(run, !cut.after.is_open()));
        }
        if let Some(expert) = &mut self.expert {
            expert.note(self.puzzle, cut);
        }
    }
}
