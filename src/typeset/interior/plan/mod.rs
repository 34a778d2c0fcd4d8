//! The page plan: which boards share a page, and where each lies on it.
//!
//! It needs only the boards' sizes and levels, so it can refuse a book before a puzzle is
//! generated. Lengths are in points, and places count from the corner of the type area.

mod answers;
mod arrangement;
mod caption;
mod next;
mod puzzles;
mod sheet;

pub use next::{ends_with_answers, rooms_for_puzzles};
pub use puzzles::{Planned, SectionPages};
pub use sheet::{Placement, Sheet};

use super::type_area::TypeArea;
use crate::book::{Answers, Part, Settings};

/// Where every board goes.
#[derive(Clone, Debug, PartialEq)]
pub struct PagePlan {
    pub area: TypeArea,
    /// Each section's pages of puzzles.
    pub sections: Vec<Vec<Sheet>>,
    /// The pages of answers; none if they are left out. With `answers: next`, they are the strips
    /// that answer each page of puzzles.
    pub answers: Vec<Sheet>,
}

impl PagePlan {
    /// Plans these puzzles, a list for each section, unless one would not be legible.
    pub fn new(settings: &Settings, area: TypeArea, puzzles: &[Vec<Planned>]) -> Option<Self> {
        let total = puzzles.iter().map(Vec::len).sum();
        let puzzles_in = |area: &TypeArea| {
            let (mut sections, mut first) = (Vec::new(), 0);
            for (section, puzzles) in settings.sections.iter().zip(puzzles) {
                let pages = SectionPages::new(settings, area, section, total);
                sections.push(pages.sheets(puzzles, first)?);
                first += puzzles.len();
            }
            Some(sections)
        };
        let sizes = settings.sections.iter().zip(puzzles);
        let sizes = sizes.flat_map(|(section, all)| all.iter().map(|it| section.extent(it.size)));
        let sizes: Vec<_> = sizes.filter(|_| settings.includes(Part::Solutions)).collect();
        let (sections, answers) = match area.design.answers {
            Answers::Next => next::sheets(&area, &sizes, puzzles_in)?,
            _ => (puzzles_in(&area)?, answers::sheets(settings, &area, &sizes)),
        };
        Some(Self { area, sections, answers })
    }

    /// With `answers: next`, the answers to this page of puzzles.
    pub fn answers_after(&self, puzzles: &Sheet) -> Option<&Sheet> {
        let first = |sheet: &Sheet| sheet.slots[0].index;
        let found = self.answers.binary_search_by_key(&first(puzzles), first).ok()?;
        (self.area.design.answers == Answers::Next).then(|| &self.answers[found])
    }

    /// The pages that hold boards, and those that open their parts.
    pub fn pages(&self) -> usize {
        let sections =
            self.sections.iter().map(|it| it.len() + usize::from(self.area.design.has_openers));
        let has_opener = !self.answers.is_empty() && self.area.design.has_answer_opener;
        let (design, count) = (&self.area.design, self.sections.len());
        let answers = match design.answers {
            Answers::Back => self.answers.len() + usize::from(has_opener),
            Answers::Next => (0..count).filter(|&it| ends_with_answers(design, it, count)).count(),
            Answers::Separate => 0,
        };
        sections.sum::<usize>() + answers
    }
}
