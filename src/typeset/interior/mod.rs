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
use self::figures::Boards;
use self::own_words::OwnPages;
use self::passes::Draft;
use self::plan::Planned;
use self::sheets::BookPuzzles;
use super::boards::Palette;
use super::document::Document;
use super::picture::{self, Ground};
use super::screen;
use super::world::World;
use crate::Result;
use crate::book::{Book, Settings};
use crate::length::Length;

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

/// Refuses what no choice of puzzles could mend: a board too small to read, a QR code too dense, a
/// missing font, picture or folder, a character that no font has.
pub fn check(settings: &Settings) -> Result<()> {
    let asked = Vec::from_iter(settings.sections.iter().map(Planned::asked_by));
    open(settings, &asked)?;
    lessons::check(settings, &margins::plan(settings, &asked, 0)?.area)
}

/// Some of a book's pages, counted from 0, in a screen's colours. They are those of the whole book,
/// but come far sooner, as other pages of boards are not set and no printer's rule is checked.
#[cfg_attr(not(feature = "studio"), allow(dead_code, reason = "only the studio previews"))]
pub fn pages_in(book: &Book, range: Range<usize>) -> Result<Vec<Page>> {
    let mut document = Drafted::new(book)?.set(Some(range))?.document;
    if book.settings.print_options().for_printer() {
        picture::flatten(&mut document, Ground::Paper)?;
    }
    Ok(document.pages.iter().map(|page| screen::shown(page, None)).collect())
}

/// Checks the seed file's words and files, and shows them to Typst.
fn open(settings: &Settings, puzzles: &[Vec<Planned>]) -> Result<World> {
    for (section, puzzles) in settings.sections.iter().zip(puzzles) {
        codes::check(settings, section, &Vec::from_iter(puzzles.iter().map(|it| it.size)))?;
    }
    let mut world = World::new(settings)?;
    front::check_glyphs(settings, &world.fonts)?;
    let own_pages = OwnPages::read(settings, &mut world)?;
    world.provide_json("own-pages.json", &own_pages);
    Ok(world)
}

/// A book whose margins and page numbers are known, and whose pages of boards are still to set.
pub struct Drafted<'a> {
    book_puzzles: BookPuzzles<'a>,
    world: World,
    draft: Draft,
    hint_boards: Boards<'a>,
}

impl<'a> Drafted<'a> {
    pub fn new(book: &'a Book) -> Result<Self> {
        let mut world = open(&book.settings, &margins::planned(book))?;
        let book_puzzles = BookPuzzles::of(book);
        let (hints, hint_boards) = hints::compose(book)?;
        world.provide_json("hints.json", &hints);
        let draft = passes::draft(&book_puzzles, &mut world)?;
        Ok(Self { book_puzzles, world, draft, hint_boards })
    }

    /// Its page count, unless an author's templates add pages that the draft does not have.
    pub fn pages(&self) -> usize {
        self.draft.pages
    }

    /// Lays out the whole book.
    pub fn finish(self) -> Result<Interior> {
        self.set(None)
    }

    fn set(self, part: Option<Range<usize>>) -> Result<Interior> {
        let Self { book_puzzles, mut world, draft, hint_boards } = self;
        let Draft { plan, lesson_boards, numbering, .. } = draft;
        let settings = &book_puzzles.book.settings;
        // Only with our own templates is the draft's numbering sure.
        let mut document = match part.as_ref().filter(|_| settings.templates.is_none()) {
            Some(part) => passes::only(part, &book_puzzles, &plan, &numbering, &mut world)?,
            None => passes::settle(&book_puzzles, &plan, numbering, &mut world)?,
        };
        let fill = || {
            filling::codes(&mut document, &book_puzzles)?;
            ink::prepare(&mut document, settings, &world)?;
            if let Some(part) = part {
                document.pages.truncate(part.end);
                document.pages.drain(..part.start.min(document.pages.len()));
            }
            let mut boards: Boards<'_> = hint_boards;
            boards.extend(lesson_boards.into_iter().chain(filling::boards(&book_puzzles, &plan)));
            document.fill_boards(|name| boards.get(name), &Palette::black_ink())
        };
        // Typst remembers all its work. Forgetting it frees that memory for the boards and the PDF,
        // and keeps `build --watch` from piling it up.
        rayon::join(|| comemo::evict(0), fill).1?;

        let slots = plan.sections.iter().flatten().flat_map(|sheet| &sheet.slots);
        let (least, most) = slots
            .fold((f64::MAX, 0.0), |(least, most), it| (it.cell.min(least), it.cell.max(most)));
        Ok(Interior {
            document,
            cells: Length { points: least }..=Length { points: most },
            per_page: plan.per_page(),
            files: world.files_read(),
        })
    }
}
