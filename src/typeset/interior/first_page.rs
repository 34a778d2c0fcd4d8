//! Starting a book's pages at the number that `first_page` gives.
//!
//! The templates are run after that many blank pages, which are then taken away. So page numbers,
//! contents and left and right pages are all true, and no template needs to know.

use std::num::NonZeroUsize;

use typst::layout::FrameItem;
use typst::model::Destination;

use crate::Result;
use crate::typeset::document::Document;
use crate::typeset::world::World;

const START: &str = "first-page.typ";

/// The book's pages, of which the first has the number `first`.
pub fn compile(world: &mut World, first: usize) -> Result<Document> {
    let before = first - 1;
    if before == 0 {
        return world.compile("book.typ");
    }
    world.provide(START, format!("#(page[] * {before})\n#include \"book.typ\"").into());
    let mut document = world.compile(START)?;
    document.pages.drain(..before);
    document.show_page_numbers();
    document.edit(|item, _| {
        if let FrameItem::Link(Destination::Position(target), _) = item {
            let page = target.page.get().saturating_sub(before);
            target.page = NonZeroUsize::new(page).unwrap_or(NonZeroUsize::MIN);
        }
        Ok(())
    })?;
    Ok(document)
}
