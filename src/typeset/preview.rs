//! Pages as the studio shows and searches them.

use typst::layout::{Frame, FrameItem};
use typst_layout::Page;

use super::interior::Layout;
use super::laid_out::{LaidOut, View, cover_of};
use super::screen;
use crate::Result;
use crate::book::Book;

/// Enough to tell one passage from another, and few enough to lie on one page.
const COMPARED_LETTERS: usize = 40;

/// A page in a screen's colours.
#[derive(Debug, PartialEq)]
pub struct Svg {
    pub svg: String,
    /// Its size, in points.
    pub width: f64,
    pub height: f64,
}

impl Svg {
    fn of(page: &Page) -> Self {
        let svg = typst_svg::svg(page, &typst_svg::SvgOptions::default());
        Self { svg, width: page.frame.width().to_pt(), height: page.frame.height().to_pt() }
    }
}

/// So many pages from `first`, or the cover, without the work on all the others. `last` is an
/// earlier layout of the book, whose page count gives the cover its spine.
pub fn glimpse(book: &Book, first: View, count: usize, last: &LaidOut) -> Result<Vec<Svg>> {
    let document = match first {
        View::Page(first) => {
            Layout::new(book)?.finish(Some(first..first.saturating_add(count)))?.document
        }
        View::Cover | View::Front => cover_of(book, last.facts.pages)?.document,
    };
    book.settings.check_wording(|| document.text())?;
    Ok(document.pages.iter().map(|page| Svg::of(&screen::shown(page, None))).collect())
}

impl LaidOut {
    /// A part of the book, if it has it.
    pub(crate) fn svg(&self, view: View) -> Option<Svg> {
        self.page(view).as_ref().map(Svg::of)
    }

    /// The pages that have the start of `text`, however it is cased, spaced and punctuated there.
    pub(crate) fn pages_with(&self, text: &str) -> Vec<usize> {
        let wanted: String = letters(text).take(COMPARED_LETTERS).collect();
        let pages = &self.interior.document.pages;
        let has_it = |index: &usize| {
            let mut all = String::new();
            gather(&pages[*index].frame, &mut all);
            all.contains(&wanted)
        };
        (0..pages.len()).filter(has_it).collect()
    }
}

fn gather(frame: &Frame, all: &mut String) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => gather(&group.frame, all),
            FrameItem::Text(text) => all.extend(letters(&text.text)),
            _ => {}
        }
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase)
}
