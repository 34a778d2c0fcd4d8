//! Keeping Typst from measuring everything twice.
//!
//! Typst lays a book out again once it knows where each heading fell, and reuses all that does not
//! depend on that. But whatever a template measures does depend on it, as Typst looks for its twin
//! on the pages in case it shows a counter. Our templates measure no counters, so we find no twins.

use std::num::NonZeroUsize;

use typst::diag::{SourceResult, StrResult};
use typst::ecow::{EcoString, EcoVec};
use typst::engine::Engine;
use typst::foundations::{Content, Label, Output, Selector, StyleChain, Target};
use typst::introspection::{DocumentPosition, Introspector, Location};
use typst::model::Numbering;
use typst::syntax::VirtualPath;
use typst_layout::PagedDocument;

/// Pages for which measurements hold from one layout to the next.
pub struct MeasuredOnce(pub PagedDocument);

impl Output for MeasuredOnce {
    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        PagedDocument::create(engine, content, styles).map(Self)
    }

    fn introspector(&self) -> &dyn Introspector {
        self
    }
}

macro_rules! as_the_pages_do {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(fn $name(&self, $($argument: $kind),*) -> $answer {
            Output::introspector(&self.0).$name($($argument),*)
        })*
    };
}

impl Introspector for MeasuredOnce {
    fn locator(&self, _: u128, _: Location) -> Option<Location> {
        None
    }

    as_the_pages_do! {
        query(selector: &Selector) -> EcoVec<Content>;
        query_first(selector: &Selector) -> Option<Content>;
        query_unique(selector: &Selector) -> StrResult<Content>;
        query_label(label: Label) -> StrResult<&Content>;
        query_labelled() -> EcoVec<Content>;
        query_count_before(selector: &Selector, end: Location) -> usize;
        label_count(label: Label) -> usize;
        pages(location: Location) -> Option<NonZeroUsize>;
        page(location: Location) -> Option<NonZeroUsize>;
        position(location: Location) -> Option<DocumentPosition>;
        page_numbering(location: Location) -> Option<&Numbering>;
        page_supplement(location: Location) -> Option<&Content>;
        anchor(location: Location) -> Option<&EcoString>;
        document(location: Location) -> Option<Location>;
        path(location: Location) -> Option<&VirtualPath>;
    }
}
