//! The pieces that sentences about a grid are made of.

use std::fmt::Display;

use super::Language;
use crate::puzzle::{CellId, Digit, DigitSet, Direction, Puzzle, RunId};
use crate::solve::Cut;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub puzzle: &'a Puzzle,
    pub language: &'a Language,
}

impl Words<'_> {
    pub fn say(self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        self.language.say(&format!("step.{name}"), values)
    }

    pub fn cell(self, cell: CellId) -> String {
        self.puzzle.position(cell).to_string()
    }

    pub fn cells(self, cells: impl IntoIterator<Item = CellId>) -> String {
        self.language.all_of(cells.into_iter().map(|cell| self.cell(cell)))
    }

    pub fn run(self, run: RunId) -> String {
        let run = self.puzzle.run(run);
        let cells = match *run.cells() {
            [first, .., last] => format!("{}–{}", self.cell(first), self.cell(last)),
            _ => self.cell(run.cells()[0]),
        };
        let sum = run.sum.map_or("?".into(), |sum| sum.to_string());
        let name = if run.direction == Direction::Across { "across" } else { "down" };
        self.say(name, &[("sum", &sum), ("cells", &cells)])
    }

    pub fn runs(self, runs: impl IntoIterator<Item = RunId>) -> String {
        self.language.all_of(runs.into_iter().map(|run| self.run(run)))
    }

    /// `1, 2 and 4`.
    pub fn all(self, digits: DigitSet) -> String {
        self.language.all_of(digits.iter())
    }

    /// `1, 2 or 4`; or `3 to 9` for a long stretch.
    pub fn any(self, digits: DigitSet) -> String {
        match (digits.lowest(), digits.highest()) {
            (Some(low), Some(high))
                if digits.len() > 3 && usize::from(high.get() - low.get()) + 1 == digits.len() =>
            {
                self.say("range", &[("low", &low), ("high", &high)])
            }
            _ => self.language.one_of(digits.iter()),
        }
    }

    /// `1+2+6 or 1+3+5`.
    pub fn sums(self, ways: impl IntoIterator<Item = impl IntoIterator<Item = Digit>>) -> String {
        self.language.one_of(ways.into_iter().map(|digits| {
            digits.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
        }))
    }

    /// `r2c2 (1 or 3) and r2c3 (2 or 4)`.
    pub fn pencilled(self, cells: impl IntoIterator<Item = (CellId, DigitSet)>) -> String {
        let with_marks = |(cell, marks)| format!("{} ({})", self.cell(cell), self.any(marks));
        self.language.all_of(cells.into_iter().map(with_marks))
    }

    /// `1 or 2 for r2c2 and r2c3; 4 for r2c4`.
    pub fn left_by(self, cuts: &[Cut]) -> String {
        let is_first_of_its_kind =
            |&(index, cut): &(usize, &Cut)| cuts[..index].iter().all(|c| c.after != cut.after);
        let parts = cuts.iter().enumerate().filter(is_first_of_its_kind).map(|(_, cut)| {
            let cells = self.cells(cuts.iter().filter(|c| c.after == cut.after).map(|c| c.cell));
            self.say("for", &[("digits", &self.any(cut.after)), ("cells", &cells)])
        });
        parts.collect::<Vec<_>>().join(self.language.phrase("step.separator"))
    }

    /// The digits that a step places, then the candidates that it leaves elsewhere.
    pub fn outcome(self, cuts: &[Cut]) -> impl Iterator<Item = String> {
        let (open, settled): (Vec<Cut>, Vec<Cut>) =
            cuts.iter().partition(|cut| cut.after.is_open());
        let is =
            |cut: &Cut| self.say("is", &[("cell", &self.cell(cut.cell)), ("digit", &cut.after)]);
        let placed = (!settled.is_empty()).then(|| {
            self.say("so", &[("placements", &self.language.all_of(settled.iter().map(is)))])
        });
        let narrowed =
            (!open.is_empty()).then(|| self.say("leaves", &[("left", &self.left_by(&open))]));
        placed.into_iter().chain(narrowed)
    }
}
