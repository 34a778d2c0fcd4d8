//! What the page plan needs to know of a book, and the plan that follows from it.

use std::collections::BTreeSet;

use super::plan::{PagePlan, Planned};
use super::type_area::TypeArea;
use crate::book::{Book, Order, SectionPlan, Settings, lesson};
use crate::solve::Technique;
use crate::typeset::design::{Design, PENCIL_CELL};

/// Captions and gaps are made small only if cells then grow by this factor.
const CLOSE_GAIN: f64 = 1.05;
/// Margins are made narrow only if that saves one page in so many, and this many pages in all.
const NARROW_SAVING: (usize, usize) = (5, 24);

/// A book without its grids. A refusal tries its mends on copies of it.
#[derive(Clone, Debug)]
pub struct Skeleton {
    pub settings: Settings,
    /// The puzzles of each section.
    pub puzzles: Vec<Vec<Planned>>,
    /// Whether each section has given digits.
    pub has_givens: Vec<bool>,
    /// Those of the chapter on further techniques.
    pub techniques: BTreeSet<Technique>,
    /// Whether `pages` is the printer's least count, and not the author's wish. Roomy cells are then
    /// enough for the book to keep its usual design.
    pub is_spread: bool,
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
        Self { settings: book.settings.clone(), puzzles, has_givens, techniques, is_spread: false }
    }

    /// As much as the seed file tells before any puzzle is made or read.
    pub fn asked_by(settings: &Settings) -> Self {
        let sections = settings.sections.iter();
        Self {
            settings: settings.clone(),
            puzzles: sections.clone().map(|it| asked_by(it, it.count().unwrap_or(0))).collect(),
            has_givens: sections.map(|it| it.specs().iter().any(|spec| spec.givens > 0)).collect(),
            techniques: BTreeSet::new(),
            is_spread: false,
        }
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        self.puzzles.iter().map(Vec::len).sum()
    }

    /// The plan for a book that has `other_pages` besides. It fails with the area that is too small
    /// for a board.
    pub fn plan(&self, other_pages: usize) -> Result<PagePlan, Box<TypeArea>> {
        if let Some(pages) = self.settings.pages {
            return self.plan_for(pages, [other_pages; 2]);
        }
        let design = Design::of(&self.settings);
        let usual = self.roomy_plan(&design, other_pages);
        let cell = usual.as_ref().map_or(0.0, PagePlan::least_cell);
        // A printer charges for each page, so a long book gives up its margins if more boards then
        // share a page with cells as large.
        if let Some(usual) = usual.as_ref().ok().filter(|_| self.settings.printer.is_some())
            && let Ok(narrow) = self.roomy_plan(&design.clone().narrow(&self.settings), other_pages)
            && narrow.least_cell() >= cell
            && narrow.pages() + (usual.pages() / NARROW_SAVING.0).max(NARROW_SAVING.1)
                <= usual.pages()
        {
            return Ok(narrow);
        }
        if cell >= PENCIL_CELL {
            return usual;
        }
        match self.roomy_plan(&design.close(), other_pages) {
            Ok(close) if close.least_cell() >= CLOSE_GAIN * cell => Ok(close),
            close => usual.or(close),
        }
    }

    /// The design that leaves the most room for boards, of those that `plan` chooses from.
    pub fn closest_design(&self) -> Design {
        let design = Design::of(&self.settings);
        if self.settings.pages.is_some() { design.dense(&self.settings) } else { design.close() }
    }

    /// The plan whose cells are roomy, unless that takes more pages than the printer binds.
    fn roomy_plan(&self, design: &Design, other_pages: usize) -> Result<PagePlan, Box<TypeArea>> {
        let options = self.settings.print_options();
        let can_be_bound = |plan: &PagePlan| {
            options
                .most_pages()
                .is_none_or(|most| options.padded(plan.pages() + other_pages) <= most)
        };
        let plan_in = |design: &Design| {
            let plan = |area| PagePlan::new(&self.settings, area, &self.puzzles);
            self.plan_in(design, 0, other_pages, plan)
        };
        let roomy = plan_in(design).ok().filter(can_be_bound);
        roomy.map_or_else(|| plan_in(&design.clone().compact()), Ok)
    }

    /// Plans a book of at least `least_pages` again until its gutter is wide enough. More pages need
    /// a wider gutter, which may in turn make more pages. The gutter only widens, so the loop ends.
    pub fn plan_in(
        &self,
        design: &Design,
        least_pages: usize,
        other_pages: usize,
        plan: impl Fn(TypeArea) -> Option<PagePlan>,
    ) -> Result<PagePlan, Box<TypeArea>> {
        let options = self.settings.print_options();
        let area_for = |pages| {
            TypeArea::new(&self.settings, design.clone(), options.padded(pages).max(least_pages))
        };
        let mut area = area_for(other_pages);
        loop {
            let plan = plan(area.clone()).ok_or(area)?;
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
