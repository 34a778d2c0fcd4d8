//! The plan and the margins, which depend on each other through the page count.

use std::ops::RangeInclusive;

use super::plan::{Cells, PagePlan, Planned, refusal};
use super::type_area::TypeArea;
use crate::Result;
use crate::book::{Book, NumberedPuzzle, Part, Settings};
use crate::puzzle::Size;

/// The fewest and the most pages of each part in ordinary type, with a blank before it.
const PARTS: [(Part, usize, usize); 8] = [
    (Part::Title, 1, 1),
    (Part::Copyright, 1, 1),
    (Part::Contents, 1, 2),
    (Part::Rules, 1, 3),
    (Part::Tables, 0, 2),
    (Part::HowToSolve, 1, 2),
    (Part::Example, 1, 3),
    (Part::Techniques, 0, 8),
];
/// The room of a page for which [`PARTS`] is counted, in square ems: 6 by 9 inches.
const USUAL_PAGE: f64 = 1450.0;
/// The least and the most room that a puzzle's two hints take, likewise.
const HINTS: (f64, f64) = (30.0, 260.0);

/// The fewest to the most pages that our templates set around the boards and their openers.
pub fn other_pages(settings: &Settings, area: &TypeArea, puzzles: usize) -> RangeInclusive<usize> {
    let page = area.width * area.height / area.text_size.powi(2);
    let parts = PARTS.iter().filter(|part| settings.includes(part.0));
    let (fewest, most) =
        parts.fold((0, 0), |(fewest, most), part| (fewest + part.1, most + part.2));
    let own =
        settings.before.len() + settings.after.len() + usize::from(settings.dedication.is_some());
    let hints = |room: f64| if settings.hints { 2.0 + puzzles as f64 * room / page } else { 0.0 };
    let lessons = settings.sections.iter().filter(|it| it.technique().is_some()).count();
    let sections = settings.sections.len();
    let contents =
        (sections + settings.sections.iter().filter(|it| it.dates.is_some()).count() * 12) / 15;
    let flowing =
        (most + lessons + contents) as f64 * (USUAL_PAGE / page).max(1.0) + hints(HINTS.1);
    let blanks = if area.bound { 4 + sections * usize::from(area.has_openers) } else { 0 };
    let fewest = if area.loose { 0 } else { fewest };
    fewest + own + hints(HINTS.0) as usize..=flowing.ceil() as usize + 2 * own + blanks
}

/// What a plan needs to know of a book's puzzles.
pub fn planned(book: &Book) -> Vec<Vec<Planned>> {
    let planned = |it: &NumberedPuzzle| Planned { size: it.puzzle.size(), level: it.level };
    book.sections.iter().map(|section| section.puzzles.iter().map(planned).collect()).collect()
}

/// The plan with the gutter that a book needs if it has `other_pages` besides.
pub fn plan(
    settings: &Settings,
    puzzles: &[Vec<Planned>],
    other_pages: impl Fn(&TypeArea) -> usize,
) -> Result<PagePlan> {
    bindable(settings, puzzles, &other_pages).map_err(|area| {
        // The refusal names a size that fits, so it must allow for the gutter of such a book.
        let cut_to = |side: usize| -> Vec<Vec<_>> {
            let cut = |it: &Planned| Planned {
                size: Size { cols: it.size.cols.min(side), rows: it.size.rows.min(side) },
                ..*it
            };
            puzzles.iter().map(|section| section.iter().map(cut).collect()).collect()
        };
        let fitting =
            (4..=50).rev().find_map(|side| bindable(settings, &cut_to(side), &other_pages).ok());
        let wider = fitting.map(|plan| plan.area).filter(|it| it.inside > area.inside);
        refusal(settings, &wider.unwrap_or(area), puzzles)
    })
}

/// The plan with roomy cells, unless that might be more pages than the printer binds.
fn bindable(
    settings: &Settings,
    puzzles: &[Vec<Planned>],
    other: &impl Fn(&TypeArea) -> usize,
) -> std::result::Result<PagePlan, TypeArea> {
    let roomy = widened(settings, puzzles, Cells::Roomy, other)?;
    let count = puzzles.iter().map(Vec::len).sum();
    let pages = roomy.pages() + other_pages(settings, &roomy.area, count).end();
    match settings.print_options().most_pages() {
        Some(most) if pages > most => widened(settings, puzzles, Cells::Compact, other),
        _ => Ok(roomy),
    }
}

/// Margins only ever widen, so the search for them ends. It fails with the area that is too small.
fn widened(
    settings: &Settings,
    puzzles: &[Vec<Planned>],
    cells: Cells,
    other: &impl Fn(&TypeArea) -> usize,
) -> std::result::Result<PagePlan, TypeArea> {
    let mut area = TypeArea::new(settings, 0);
    loop {
        let plan = PagePlan::new(settings, area, puzzles, cells).ok_or(area)?;
        area =
            TypeArea::new(settings, settings.print_options().padded(plan.pages() + other(&area)));
        if area.inside <= plan.area.inside {
            return Ok(plan);
        }
    }
}
