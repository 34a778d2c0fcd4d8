//! The pages for notes that bring a book up to its `pages`.

use serde_json::json;

use crate::Result;
use crate::typeset::document::Document;
use crate::typeset::world::World;

/// More pages than this are unlikely to be what the author meant.
const MOST_UNREMARKED: usize = 8;

/// Adds pages until the document has so many. Its first page has the number `first_page`.
///
/// They are set apart from the book, so an author's `book.typ` need not know of them.
pub fn add(
    document: &mut Document,
    world: &mut World,
    pages: usize,
    first_page: usize,
) -> Result<()> {
    let count = pages.saturating_sub(document.pages.len());
    if count == 0 {
        return Ok(());
    }
    let first = first_page + document.pages.len();
    world.provide_json("notes.json", &json!({ "first": first, "count": count }));
    let mut notes = world.compile("notes.typ")?.pages;
    for page in notes.drain(notes.len().saturating_sub(count)..) {
        document.push_page(page.frame);
    }
    if count > MOST_UNREMARKED {
        document.warnings.push(format!(
            "the book ends with {count} pages for notes, as its boards cannot use them\n  help: \
             lower `pages`, or add puzzles"
        ));
    }
    Ok(())
}
