//! The pages of `answers.pdf`, for a book with `answers: separate`.

use super::ink;
use super::numbering::Numbering;
use super::plan::PagePlan;
use super::sheets::BookPuzzles;
use crate::Result;
use crate::book::Answers;
use crate::typeset::document::Document;
use crate::typeset::world::World;

/// Its pages, with empty boxes for the boards. There are none if the answers are in the book.
pub fn set(
    world: &mut World,
    book_puzzles: &BookPuzzles<'_>,
    plan: &PagePlan,
    numbering: &Numbering,
) -> Result<Document> {
    if plan.area.design.answers != Answers::Separate {
        return Ok(Document::default());
    }
    world.provide_json("sheets.json", &book_puzzles.answers_alone(plan, numbering));
    let mut document = world.compile("answers-file.typ")?;
    let pages = document.pages.len();
    ink::prepare(&mut document, &book_puzzles.book.settings, plan.area.design.least_type, world)?;
    // It is not bound, so it needs no blank pages at its end.
    document.pages.truncate(pages);
    // A link to a puzzle's page would lead to that page of this file.
    document.pages.iter_mut().for_each(|page| ink::unlink(&mut page.frame));
    Ok(document)
}
