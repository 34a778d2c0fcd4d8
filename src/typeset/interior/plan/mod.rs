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
mod spending;
#[cfg(test)]
mod tests;

pub use next::{ends_with_answers, rooms_for_puzzles};
pub use puzzles::{Planned, SectionPages, VISIBLE_GAIN};
pub use sheet::{Placement, Sheet, quarter_down};
pub use spending::Spent;

use self::answers::AnswerPages;
use self::spending::{Spending, each};
use super::type_area::TypeArea;
use crate::book::{Answers, PER_PAGE, Part, Settings};
use crate::puzzle::Size;
use crate::typeset::design::Design;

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
    /// Plans these puzzles, a list for each section, with as many to a page as stay roomy. It is
    /// `None` if one would not be legible.
    pub fn new(settings: &Settings, area: TypeArea, puzzles: &[Vec<Planned>]) -> Option<Self> {
        let puzzles_in = |area: &TypeArea| {
            let (mut sections, mut first) = (Vec::new(), 0);
            for (pages, puzzles) in SectionPages::all(settings, area, puzzles) {
                let most = each(puzzles, |it| pages.per_page(it));
                sections.push(pages.sheets(puzzles, &most, first)?);
                first += puzzles.len();
            }
            Some(sections)
        };
        let sizes = answer_sizes(settings, puzzles);
        let (sections, answers) = if area.design.answers == Answers::Next {
            next::sheets(&area, &sizes, 0, puzzles_in)?
        } else {
            let answers = AnswerPages::new(settings, &area, &sizes);
            (puzzles_in(&area)?, answers.sheets(answers.easy_pages()))
        };
        Some(Self { area, sections, answers })
    }

    /// The roomiest plan that takes at most so many pages with its blanks, or else the shortest.
    pub fn within(
        settings: &Settings,
        area: TypeArea,
        puzzles: &[Vec<Planned>],
        pages: usize,
    ) -> Option<Self> {
        let (sizes, most) = (answer_sizes(settings, puzzles), *PER_PAGE.end());
        if area.design.answers == Answers::Next {
            let framing = framing_pages(&area.design, puzzles.len());
            let most_blanks = if area.design.opens_on_right { puzzles.len() } else { 0 };
            let enough = pages.saturating_sub(framing + most_blanks);
            // The strip may have no room for the answers to the fullest pages.
            let (sections, answers) = [most, 6, 4, 2, 1].into_iter().find_map(|most| {
                next::sheets(&area, &sizes, enough, |area| {
                    Spending::new(settings, area, puzzles, most)?.sheets(pages, pages)
                })
            })?;
            return Some(Self { area, sections, answers });
        }
        let answers = AnswerPages::new(settings, &area, &sizes);
        let [fewest, easy] = pages_of_answers(&area.design, answers);
        let sections = Spending::new(settings, &area, puzzles, most)?
            .sheets(pages.saturating_sub(fewest), pages.saturating_sub(easy))?;
        let mut plan = Self { area: area.clone(), sections, answers: Vec::new() };
        let taken = plan.pages() + plan.blanks() + usize::from(area.design.has_answer_opener);
        plan.answers = answers.sheets(match area.design.answers {
            Answers::Back => pages.saturating_sub(taken),
            _ => answers.easy_pages(),
        });
        Some(plan)
    }

    /// Some of the plans that `within` can give, the shortest first. Their pages include answers.
    pub fn stages(settings: &Settings, area: &TypeArea, puzzles: &[Vec<Planned>]) -> Vec<Spent> {
        if area.design.answers == Answers::Next {
            let plans = [0, usize::MAX].map(|it| Self::within(settings, area.clone(), puzzles, it));
            let spent = |plan: Self| Spent {
                pages: plan.pages() + plan.blanks(),
                least_cell: plan.least_cell(),
            };
            return plans.into_iter().flatten().map(spent).collect();
        }
        let sizes = answer_sizes(settings, puzzles);
        let answers = pages_of_answers(&area.design, AnswerPages::new(settings, area, &sizes));
        let spending = Spending::new(settings, area, puzzles, *PER_PAGE.end());
        spending.map_or(Vec::new(), |it| it.stages(answers))
    }

    /// With `answers: next`, the answers to this page of puzzles.
    pub fn answers_after(&self, puzzles: &Sheet) -> Option<&Sheet> {
        let first = |sheet: &Sheet| sheet.slots[0].index;
        let found = self.answers.binary_search_by_key(&first(puzzles), first).ok()?;
        (self.area.design.answers == Answers::Next).then(|| &self.answers[found])
    }

    /// The pages that hold boards, and those that open their parts.
    pub fn pages(&self) -> usize {
        let design = &self.area.design;
        let answers = if design.answers == Answers::Back { self.answers.len() } else { 0 };
        let sheets: usize = self.sections.iter().map(Vec::len).sum();
        sheets + framing_pages(design, self.sections.len()) + with_opener(design, answers)
    }

    /// The blank pages that our templates leave after its sections.
    pub fn blanks(&self) -> usize {
        blanks(&self.area.design, &Vec::from_iter(self.sections.iter().map(Vec::len)))
    }

    /// The places of its puzzles, in order.
    pub fn puzzles(&self) -> impl Iterator<Item = &Placement> {
        self.sections.iter().flatten().flat_map(|sheet| &sheet.slots)
    }

    /// The smallest cell of any puzzle.
    pub fn least_cell(&self) -> f64 {
        self.puzzles().map(|it| it.cell).fold(f64::MAX, f64::min)
    }

    /// Whether each of its puzzles has the cell that its level wants.
    pub fn is_roomy(&self, puzzles: &[Vec<Planned>]) -> bool {
        let mut pairs = self.puzzles().zip(puzzles.iter().flatten());
        pairs.all(|(place, puzzle)| place.cell >= self.area.design.wanted_cell(puzzle.level))
    }
}

fn answer_sizes(settings: &Settings, puzzles: &[Vec<Planned>]) -> Vec<Size> {
    let sizes = settings.sections.iter().zip(puzzles);
    let sizes = sizes.flat_map(|(section, all)| all.iter().map(|it| section.extent(it.size)));
    sizes.filter(|_| settings.includes(Part::Solutions)).collect()
}

/// The pages at the back of the book for the smallest answers, and for ones that are easy to read.
fn pages_of_answers(design: &Design, answers: AnswerPages<'_>) -> [usize; 2] {
    match design.answers {
        Answers::Back => {
            [answers.fewest_pages(), answers.easy_pages()].map(|it| with_opener(design, it))
        }
        _ => [0, 0],
    }
}

fn with_opener(design: &Design, answer_pages: usize) -> usize {
    answer_pages + usize::from(answer_pages > 0 && design.has_answer_opener)
}

/// The pages that open the sections, and with `answers: next` those that close them.
fn framing_pages(design: &Design, sections: usize) -> usize {
    let closed = (0..sections).filter(|&it| ends_with_answers(design, it, sections));
    let closed = if design.answers == Answers::Next { closed.count() } else { 0 };
    closed + if design.has_openers { sections } else { 0 }
}

/// The blank pages after sections of so many sheets, if the next part opens on the right.
fn blanks(design: &Design, sheets: &[usize]) -> usize {
    let framing = 1 + usize::from(design.answers == Answers::Next);
    let ends_on_the_right = sheets.iter().filter(|&sheets| (sheets + framing) % 2 == 1);
    ends_on_the_right
        .filter(|_| design.has_openers && design.bound && design.opens_on_right)
        .count()
}
