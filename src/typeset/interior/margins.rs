//! The plan and the margins, which depend on each other through the page count.

use super::plan::{Cells, PagePlan, Planned, refusal};
use super::type_area::TypeArea;
use crate::Result;
use crate::book::{Book, NumberedPuzzle, Settings};
use crate::puzzle::Size;

/// What a plan needs to know of a book's puzzles.
pub fn planned(book: &Book) -> Vec<Vec<Planned>> {
    let planned = |it: &NumberedPuzzle| Planned { size: it.puzzle.size(), level: it.level };
    book.sections.iter().map(|section| section.puzzles.iter().map(planned).collect()).collect()
}

/// The plan with the gutter that a book needs if it has `other_pages` besides.
pub fn plan(settings: &Settings, puzzles: &[Vec<Planned>], other_pages: usize) -> Result<PagePlan> {
    bindable(settings, puzzles, other_pages).map_err(|area| {
        // The refusal names a size that fits, so it must allow for the gutter of such a book.
        let cut_to = |side: usize| -> Vec<Vec<_>> {
            let cut = |it: &Planned| Planned {
                size: Size { cols: it.size.cols.min(side), rows: it.size.rows.min(side) },
                ..*it
            };
            puzzles.iter().map(|section| section.iter().map(cut).collect()).collect()
        };
        let fitting =
            (4..=50).rev().find_map(|side| bindable(settings, &cut_to(side), other_pages).ok());
        let wider = fitting.map(|plan| plan.area).filter(|it| it.inside > area.inside);
        refusal(settings, &wider.unwrap_or(area), puzzles)
    })
}

/// The plan with roomy cells, unless that is more pages than the printer binds.
fn bindable(
    settings: &Settings,
    puzzles: &[Vec<Planned>],
    other: usize,
) -> std::result::Result<PagePlan, TypeArea> {
    let roomy = widened(settings, puzzles, Cells::Roomy, other)?;
    let pages = settings.print_options().padded(roomy.pages() + other);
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
    other: usize,
) -> std::result::Result<PagePlan, TypeArea> {
    let mut area = TypeArea::new(settings, 0);
    loop {
        let plan = PagePlan::new(settings, area, puzzles, cells).ok_or(area)?;
        area = TypeArea::new(settings, settings.print_options().padded(plan.pages() + other));
        if area.inside <= plan.area.inside {
            return Ok(plan);
        }
    }
}
