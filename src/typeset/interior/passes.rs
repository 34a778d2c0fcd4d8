//! The runs of Typst that a book takes: a draft for its page numbers, and then the book.

use std::ops::Range;

use super::figures::{BoardBox, Boards};
use super::filling::{EMBLEM, emblem};
use super::front::{self, BookData};
use super::numbering::{self, Numbering};
use super::plan::PagePlan;
use super::sheets::BookPuzzles;
use super::{lessons, links, margins};
use crate::typeset::document::Document;
use crate::typeset::theme::styled;
use crate::typeset::world::World;
use crate::{Error, Result};

const TEMPLATE: &str = "book.typ";

/// What a draft tells of the whole book.
pub struct Draft {
    pub plan: PagePlan,
    pub lesson_boards: Boards<'static>,
    pub numbering: Numbering,
    /// Its page count, with the blanks that a printer needs.
    pub pages: usize,
}

/// Finds the margins and every board's page from a draft, which skips most pages of boards. So
/// the whole book is laid out once, with its page references known.
pub fn draft(book_puzzles: &BookPuzzles<'_>, world: &mut World) -> Result<Draft> {
    let (book, count) = (book_puzzles.book, book_puzzles.puzzles.len());
    let (settings, planned) = (&book.settings, margins::planned(book));
    let emblem = BoardBox::of(EMBLEM, &styled(settings, emblem()));
    let (mut plan, mut allowed_for) = (margins::plan(settings, &planned, 0)?, 0);
    loop {
        lessons::check(settings, &plan.area)?;
        let (lessons, lesson_boards) = lessons::compose(book, &plan.area);
        let short = numbering::shortened(&plan);
        world.provide_json(
            "book.json",
            &BookData::new(settings, &plan.area, world.fonts(), &emblem),
        );
        world.provide_json("lessons.json", &lessons);
        world.provide_json(
            "sheets.json",
            &book_puzzles.sheets(&short, &Numbering::read(&[], count), None),
        );
        let document = world.compile(TEMPLATE)?;
        let pages = document.pages.len() + plan.pages() - short.pages();
        let padded = settings.print_options().padded(pages);
        // The other pages may call for a wider gutter, or for more puzzles to a page.
        let other = pages.saturating_sub(plan.pages());
        if other > allowed_for {
            let next = margins::plan(settings, &planned, other)?;
            if next != plan {
                (plan, allowed_for) = (next, other);
                continue;
            }
        }
        let boxes = document.labelled();
        front::check_room(settings, &boxes)?;
        let numbering = Numbering::read(&boxes, count).extended(&plan, &short);
        return Ok(Draft { plan, lesson_boards, numbering, pages: padded });
    }
}

/// Lays out the whole book until every board is on the page that is printed for it. With our
/// templates that is at once; an author's may add pages that the draft does not have.
pub fn settle(
    book_puzzles: &BookPuzzles<'_>,
    plan: &PagePlan,
    mut numbering: Numbering,
    world: &mut World,
) -> Result<Document> {
    for _ in 0..4 {
        world.provide_json("sheets.json", &book_puzzles.sheets(plan, &numbering, None));
        let mut document = world.compile(TEMPLATE)?;
        let boxes = document.labelled();
        let actual = Numbering::read(&boxes, book_puzzles.puzzles.len());
        if actual == numbering {
            links::resolve(&mut document, &boxes);
            return Ok(document);
        }
        numbering = actual;
    }
    Err(restless())
}

/// Lays out the book with blank pages in place of the sheets outside `part`.
pub fn only(
    part: &Range<usize>,
    book_puzzles: &BookPuzzles<'_>,
    plan: &PagePlan,
    numbering: &Numbering,
    world: &mut World,
) -> Result<Document> {
    world.provide_json("sheets.json", &book_puzzles.sheets(plan, numbering, Some(part)));
    world.compile(TEMPLATE)
}

fn restless() -> Error {
    Error::bad_input("the templates move boards to other pages each time page numbers change")
        .help("keep each sheet of boards to one page")
}
