//! Keeping Typst from measuring everything twice.
//!
//! Typst lays a book out again once it knows where each heading fell, and reuses all that does not
//! depend on that. But all that a template measures does depend on it: Typst looks for the same
//! content on the pages, in case it shows a counter. In a book in which nothing is counted that
//! search can change no size, so we skip it.

use std::num::NonZeroUsize;

use typst::diag::{SourceResult, StrResult};
use typst::ecow::{EcoString, EcoVec};
use typst::engine::Engine;
use typst::foundations::{Content, Label, NativeElement, Output, Selector, StyleChain, Target};
use typst::introspection::{Count, Counter, DocumentPosition, Introspector, Location, State};
use typst::math::EquationElem;
use typst::model::{FigureElem, FootnoteElem, HeadingElem, Numbering};
use typst::syntax::VirtualPath;
use typst_layout::PagedDocument;

/// Pages for which measurements hold from one layout to the next.
pub struct MeasuredOnce {
    pub pages: PagedDocument,
    /// Whether a counter or a state changes anywhere, as at a footnote or a numbered heading.
    has_counters: bool,
}

impl Output for MeasuredOnce {
    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        let pages = PagedDocument::create(engine, content, styles)?;
        let all = |selector| Output::introspector(&pages).query(&selector);
        let counted = [HeadingElem::ELEM, FigureElem::ELEM, FootnoteElem::ELEM, EquationElem::ELEM];
        let steps = |it: Content| it.with::<dyn Count>().is_some_and(|it| it.update().is_some());
        let has_counters = counted.into_iter().flat_map(|it| all(it.select())).any(steps)
            || [Counter::select_any(), State::select_any()]
                .into_iter()
                .any(|it| !all(it).is_empty());
        Ok(Self { pages, has_counters })
    }

    fn introspector(&self) -> &dyn Introspector {
        self
    }
}

macro_rules! as_the_pages_do {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(fn $name(&self, $($argument: $kind),*) -> $answer {
            Output::introspector(&self.pages).$name($($argument),*)
        })*
    };
}

impl Introspector for MeasuredOnce {
    fn locator(&self, key: u128, base: Location) -> Option<Location> {
        self.has_counters.then(|| Output::introspector(&self.pages).locator(key, base))?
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
