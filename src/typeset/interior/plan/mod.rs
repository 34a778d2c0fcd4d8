//! The page plan: which boards share a page, and where each lies on it.
//!
//! It needs only the boards' sizes and levels, so it can refuse a book before a puzzle is
//! generated. Lengths are in points, and places count from the corner of the type area.

mod answers;
mod arrangement;
mod caption;
mod puzzles;
mod sheet;

pub use puzzles::{Planned, SectionPages};
pub use sheet::{Placement, Sheet};

use super::type_area::TypeArea;
use crate::book::{Part, Settings};

/// Where every board goes.
#[derive(Clone, Debug, PartialEq)]
pub struct PagePlan {
    pub area: TypeArea,
    /// Each section's pages of puzzles.
    pub sections: Vec<Vec<Sheet>>,
    /// The pages of answers; none if they are left out.
    pub answers: Vec<Sheet>,
}

impl PagePlan {
    /// Plans these puzzles, a list for each section, unless one would not be legible.
    pub fn new(settings: &Settings, area: TypeArea, puzzles: &[Vec<Planned>]) -> Option<Self> {
        let total = puzzles.iter().map(Vec::len).sum();
        let (mut sections, mut first) = (Vec::new(), 0);
        for (section, puzzles) in settings.sections.iter().zip(puzzles) {
            let pages = SectionPages::new(settings, &area, section, total);
            sections.push(pages.sheets(puzzles, first)?);
            first += puzzles.len();
        }
        let sizes = settings.sections.iter().zip(puzzles);
        let sizes = sizes.flat_map(|(section, all)| all.iter().map(|it| section.extent(it.size)));
        let sizes: Vec<_> = sizes.filter(|_| settings.includes(Part::Solutions)).collect();
        Some(Self { answers: answers::sheets(settings, &area, &sizes), area, sections })
    }

    /// The pages that hold boards, and those that open their parts.
    pub fn pages(&self) -> usize {
        let sections =
            self.sections.iter().map(|it| it.len() + usize::from(self.area.design.has_openers));
        let has_opener = !self.answers.is_empty() && self.area.design.has_answer_opener;
        sections.sum::<usize>() + self.answers.len() + usize::from(has_opener)
    }
}
