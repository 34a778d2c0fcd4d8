//! The pages inside a book.

mod class_set;
mod codes;
mod dates;
mod figures;
mod filling;
mod front;
mod hints;
mod ink;
mod lessons;
mod links;
mod margins;
mod numbering;
mod own_words;
mod passes;
mod plan;
mod sections;
mod sheets;
mod sums;
#[cfg(test)]
mod tests;
mod type_area;

use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use typst_layout::Page;

pub(super) use self::figures::BoardBox;
use self::own_words::OwnPages;
use self::passes::Draft;
use self::sheets::BookPuzzles;
use self::type_area::TypeArea;
use super::boards::Palette;
use super::document::Document;
use super::picture::{self, Ground};
use super::screen;
use super::world::World;
use crate::Result;
use crate::book::{Book, FontFiles, Section, Settings};
use crate::length::Length;

/// What can be said of a book's length without laying it out.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// The fewest pages that it can have.
    pub least: usize,
    /// The most, unless only Typst can tell that, or whether its boards fit the margins of so many.
    pub most: Option<usize>,
    /// Each section's puzzles to a page.
    pub per_page: Vec<usize>,
}

/// A book's finished pages.
#[derive(Clone, Debug)]
pub struct Interior {
    /// The pages. For a printer: black ink, an even count, a blank last page and no links.
    pub document: Document,
    /// The smallest to the largest cell of the puzzles.
    pub cells: RangeInclusive<Length>,
    /// Each section's puzzles to a page.
    pub per_page: Vec<usize>,
    /// The files that templates read.
    pub files: Vec<PathBuf>,
}

/// Refuses what is sure to fail: a board too small to read, a QR code too dense, a missing font,
/// picture or folder, a character that no font has. Only the puzzles' sizes and levels count.
pub fn estimate(book: &Book) -> Result<Estimate> {
    let (settings, planned) = (&book.settings, margins::planned(book));
    let (_, own_pages) = open(book)?;
    let count = book.puzzles().count();
    let fewest = |area: &TypeArea| *margins::other_pages(settings, area, count).start();
    let most = |area: &TypeArea| {
        margins::other_pages(settings, area, count).end() + own_pages.most_pages(settings, area)
    };
    let with = |other: &dyn Fn(&TypeArea) -> usize| {
        let plan = margins::plan(settings, &planned, other)?;
        lessons::check(settings, &plan.area)?;
        Ok((settings.print_options().padded(plan.pages() + other(&plan.area)), plan.per_page()))
    };
    // The longest book has the widest gutter, so a size that its refusal names is sure to fit.
    let longest: Result<_> = with(&most);
    let (least, per_page) =
        with(&fewest).map_err(|error| longest.clone().err().unwrap_or(error))?;
    Ok(Estimate {
        least: if settings.templates.is_some() { 0 } else { least },
        most: longest.ok().filter(|_| !is_foreign(settings)).map(|(most, _)| most.max(least)),
        per_page,
    })
}

/// Whether a book has Typst or fonts that are not ours, of which nothing is known beforehand.
pub fn is_foreign(settings: &Settings) -> bool {
    settings.has_own_typst() || settings.fonts != FontFiles::default()
}

/// How many pages a book has, for less work than laying it all out.
pub fn count_pages(book: &Book) -> Result<usize> {
    if book.settings.templates.is_some() {
        return Ok(typeset(book)?.document.pages.len());
    }
    let (mut world, _) = open(book)?;
    world.provide_json("hints.json", &hints::compose(book)?.0);
    Ok(passes::draft(&BookPuzzles::of(book), &mut world)?.pages)
}

/// Lays out a whole book.
pub fn typeset(book: &Book) -> Result<Interior> {
    typeset_part(book, None)
}

/// Some of a book's pages, counted from 0, in a screen's colours. They are those of the whole book,
/// but come far sooner, as other pages of boards are not set and no printer's rule is checked.
#[cfg_attr(not(feature = "studio"), allow(dead_code, reason = "only the studio previews"))]
pub fn pages_in(book: &Book, range: Range<usize>) -> Result<Vec<Page>> {
    let mut document = typeset_part(book, Some(range))?.document;
    if book.settings.print_options().for_printer() {
        picture::flatten(&mut document, Ground::Paper)?;
    }
    Ok(document.pages.iter().map(|page| screen::shown(page, None)).collect())
}

/// Checks the seed file's words and files, and shows them to Typst.
fn open(book: &Book) -> Result<(World, OwnPages)> {
    let settings = &book.settings;
    for Section { plan, puzzles } in &book.sections {
        codes::check(settings, plan, &Vec::from_iter(puzzles.iter().map(|it| it.puzzle.size())))?;
    }
    let mut world = World::new(settings)?;
    front::check_glyphs(settings, &world.fonts)?;
    let own_pages = OwnPages::read(settings, &mut world)?;
    world.provide_json("own-pages.json", &own_pages);
    Ok((world, own_pages))
}

fn typeset_part(book: &Book, part: Option<Range<usize>>) -> Result<Interior> {
    let (settings, book_puzzles) = (&book.settings, BookPuzzles::of(book));
    let (mut world, _) = open(book)?;
    let (hints, hint_boards) = hints::compose(book)?;
    world.provide_json("hints.json", &hints);
    let Draft { plan, mut boards, numbering, .. } = passes::draft(&book_puzzles, &mut world)?;
    // Only with our own templates is the draft's numbering sure.
    let mut document = match part.as_ref().filter(|_| settings.templates.is_none()) {
        Some(part) => passes::only(part, &book_puzzles, &plan, &numbering, &mut world)?,
        None => passes::settle(&book_puzzles, &plan, numbering, &mut world)?,
    };
    // Typst remembers all its work. Forgetting it frees that memory for the boards and the PDF,
    // and keeps `build --watch` from piling it up.
    comemo::evict(0);
    filling::codes(&mut document, &book_puzzles)?;
    ink::prepare(&mut document, settings, &world)?;
    if let Some(part) = part {
        document.pages = document.pages.into_iter().take(part.end).skip(part.start).collect();
    }
    boards.extend(hint_boards.into_iter().chain(filling::boards(&book_puzzles, &plan)));
    document.fill_boards(|name| boards.get(name), &Palette::black_ink())?;

    let cells = plan.sections.iter().flatten().flat_map(|sheet| &sheet.slots).map(|slot| slot.cell);
    let (least, most) =
        cells.fold((f64::MAX, 0.0), |(least, most), it| (it.min(least), it.max(most)));
    Ok(Interior {
        document,
        cells: Length { points: least }..=Length { points: most },
        per_page: plan.per_page(),
        files: world.files_read(),
    })
}
