//! A book's puzzles, numbered and proved.

use std::borrow::Cow;

use jiff::civil::Date;

use super::settings::{SectionPlan, Settings};
use crate::Result;
use crate::puzzle::{Prize, Puzzle, Solution};
use crate::solve::{Grade, Level};

/// A seed file with all its puzzles, each proved to have one solution.
#[derive(Clone, Debug)]
pub struct Book {
    /// What the author asked for.
    pub settings: Settings,
    /// The sections, in book order. None is empty.
    pub sections: Vec<Section>,
}

/// A section with its puzzles.
#[derive(Clone, Debug)]
pub struct Section {
    /// What the author asked for.
    pub plan: SectionPlan,
    /// Its puzzles, in book order.
    pub puzzles: Vec<NumberedPuzzle>,
}

/// A numbered puzzle.
#[derive(Clone, Debug)]
pub struct NumberedPuzzle {
    /// Its number in the book, counted from `first_number`.
    pub number: usize,
    /// The grid.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
    /// What it takes to solve.
    pub grade: Grade,
    /// The level to print, which is the one that it was locked with; `None` is beyond them all.
    pub level: Option<Level>,
    /// Its date, in a section that has dates.
    pub date: Option<Date>,
    /// The cells that spell its section's `secret`; none if it has no secret.
    pub prize: Prize,
}

impl Book {
    /// Every numbered puzzle, in book order.
    pub fn puzzles(&self) -> impl Iterator<Item = &NumberedPuzzle> + Clone {
        self.sections.iter().flat_map(|section| &section.puzzles)
    }

    /// The edition of this name, or without one the book itself.
    pub fn or_edition(&self, name: Option<&str>) -> Result<Cow<'_, Self>> {
        name.map_or(Ok(Cow::Borrowed(self)), |name| self.edition(name).map(Cow::Owned))
    }

    /// The same puzzles, in the same order, under the settings of one of its editions.
    pub fn edition(&self, name: &str) -> Result<Self> {
        let settings = self.settings.edition_named(name)?.clone();
        let sections = settings.sections.iter().zip(&self.sections);
        let sections = sections
            .map(|(plan, own)| Section { plan: plan.clone(), puzzles: own.puzzles.clone() });
        let mut sections = Vec::from_iter(sections);
        let puzzles = sections.iter_mut().flat_map(|section| &mut section.puzzles);
        puzzles.zip(settings.first_number..).for_each(|(it, number)| it.number = number);
        Ok(Self { sections, settings })
    }
}
