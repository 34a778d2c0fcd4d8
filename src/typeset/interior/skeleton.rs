//! What the page plan needs to know of a book, and the plan that follows from it.

use std::collections::BTreeSet;

use super::plan::{PagePlan, Planned};
use super::type_area::TypeArea;
use crate::book::{Book, Order, SectionPlan, Settings, lesson};
use crate::solve::Technique;
use crate::typeset::design::Design;

/// A book without its grids. A refusal tries its mends on copies of it.
#[derive(Clone)]
pub struct Skeleton {
    pub settings: Settings,
    /// The puzzles of each section.
    pub puzzles: Vec<Vec<Planned>>,
    /// Whether each section has given digits.
    pub has_givens: Vec<bool>,
    /// Those of the chapter on further techniques.
    pub techniques: BTreeSet<Technique>,
}

impl Skeleton {
    pub fn of(book: &Book) -> Self {
        let (mut puzzles, mut has_givens) = (Vec::new(), Vec::new());
        for section in &book.sections {
            let entries = section.puzzles.iter();
            has_givens.push(entries.clone().any(|it| it.puzzle.has_givens()));
            puzzles.push(
                entries.map(|it| Planned { size: it.puzzle.size(), level: it.level }).collect(),
            );
        }
        let techniques = lesson::further_techniques(book);
        Self { settings: book.settings.clone(), puzzles, has_givens, techniques }
    }

    /// As much as the seed file tells before any puzzle is made or read.
    pub fn asked_by(settings: &Settings) -> Self {
        let sections = settings.sections.iter();
        Self {
            settings: settings.clone(),
            puzzles: sections.clone().map(|it| asked_by(it, it.count().unwrap_or(0))).collect(),
            has_givens: sections.map(|it| it.specs().iter().any(|spec| spec.givens > 0)).collect(),
            techniques: BTreeSet::new(),
        }
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        self.puzzles.iter().map(Vec::len).sum()
    }

    /// The plan for a book that has `other_pages` besides. Its cells are roomy, unless that takes
    /// more pages than the printer binds. It fails with the area that is too small for a board.
    pub fn plan(&self, other_pages: usize) -> Result<PagePlan, Box<TypeArea>> {
        let (options, design) = (self.settings.print_options(), Design::of(&self.settings));
        let can_be_bound = |plan: &PagePlan| {
            options
                .most_pages()
                .is_none_or(|most| options.padded(plan.pages() + other_pages) <= most)
        };
        let roomy = self.plan_in(&design, other_pages).ok().filter(can_be_bound);
        roomy.map_or_else(|| self.plan_in(&design.compact(), other_pages), Ok)
    }

    /// Plans again until the gutter is wide enough. More pages need a wider gutter, which may in
    /// turn make more pages. The gutter only ever widens, so the loop ends.
    fn plan_in(&self, design: &Design, other_pages: usize) -> Result<PagePlan, Box<TypeArea>> {
        let options = self.settings.print_options();
        let area_for = |pages| TypeArea::new(&self.settings, design.clone(), options.padded(pages));
        let mut area = area_for(other_pages);
        loop {
            let plan = PagePlan::new(&self.settings, area.clone(), &self.puzzles).ok_or(area)?;
            area = area_for(plan.pages() + other_pages);
            if area.inside <= plan.area.inside {
                return Ok(plan);
            }
        }
    }
}

/// The puzzles that a section would generate if this were its count, in about their order.
pub fn asked_by(section: &SectionPlan, count: usize) -> Vec<Planned> {
    let specs = section.specs().iter().cycle().take(count);
    let mut puzzles =
        Vec::from_iter(specs.map(|it| Planned { size: it.size, level: Some(it.level) }));
    if section.order == Order::Effort {
        puzzles.sort_by_key(|it| (it.level, it.size.squares()));
    }
    puzzles
}
