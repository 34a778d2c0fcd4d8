//! A whole book as pages, checked against its printer's rules but not yet written.

use std::path::PathBuf;

use typst_layout::Page;

use super::area::Area;
use super::cover::{self, CoverSheet, LaidOutCover};
use super::document::Document;
use super::facts::{CoverSummary, Facts};
use super::interior::{self, Interior, Layout, PuzzlePlace};
use super::marks::{MarkKind, marks};
use super::picture::{self, Ground};
use super::preflight::offer::{self, rules};
use super::trade_off::{self, TradeOff};
use super::{logo, preflight, screen};
use crate::book::overview::Overview;
use crate::book::{Book, Settings};
use crate::length::INCH;
use crate::printer::{Cost, Currency};
use crate::{Error, Result};

/// One edition's pages and cover.
#[derive(Clone, Debug)]
pub struct LaidOut {
    /// Its measures and cost.
    pub facts: Facts,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
    /// The author's files that templates read.
    pub files_read: Vec<PathBuf>,
    pub(crate) interior: Interior,
    pub(super) cover: Option<LaidOutCover>,
    pub(super) title: String,
}

/// A part of a laid-out book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// A page, counted from 0. Those of `answers.pdf` follow the interior's.
    Page(usize),
    /// The whole sheet of the cover.
    Cover,
    /// The front cover, trimmed.
    Front,
}

/// The quick checks, which need no puzzles: the trim, the size of cells, the files and the glyphs.
pub(crate) fn check(settings: &Settings) -> Result<()> {
    rules(settings)?;
    let (cover, has_back) = (&settings.cover, settings.print_options().for_printer());
    let of_back = cover.wrap.iter().chain(&cover.back_art).filter(|_| has_back);
    for picture in cover.art.iter().chain(of_back).filter(|_| has_cover(settings)) {
        settings.read(picture)?;
    }
    interior::check(settings)
}

/// Lays out a book's pages and its cover, and refuses what its printer would.
pub fn lay_out(book: &Book) -> Result<LaidOut> {
    let (settings, options) = (&book.settings, book.settings.print_options());
    let rules = rules(settings)?;
    let layout = Layout::new(book)?;
    let likely_pages = layout.pages();
    let cover_for = |pages| has_cover(settings).then(|| cover_of(book, pages)).transpose();
    let (interior, cover) = rayon::join(|| layout.finish(None), || cover_for(likely_pages));
    let mut interior = interior?;
    // This comes first, as the stand-in for a missing phrase may break a printer's rule.
    let covers = cover.iter().flatten().map(|it| &it.document);
    settings.check_wording(|| covers.chain([&interior.document]).map(Document::text).collect())?;
    let answer_pages = interior.answer_pages;
    let pages = interior.document.pages.len() - answer_pages;
    if let Some(rules) = rules {
        let document = &mut interior.document;
        let locate = |error: Error| error.at("the interior");
        let blurred = picture::too_coarse(document, Ground::Paper).map_err(locate)?;
        let (own, answers) = document.pages.split_at(pages);
        let faint = preflight::pages::check(own, options, rules).map_err(locate)?;
        preflight::pages::check_answers(answers, options, rules)?;
        document.warnings.extend(blurred.into_iter().chain(faint));
    }
    if let Some(error) = offer::check_price(settings, pages).err().filter(|_| has_cover(settings)) {
        return Err(trade_off::offer_fewer_pages(error, book, &interior.trade_offs()));
    }
    let cover = if pages == likely_pages { cover } else { cover_for(pages) };
    let cover = cover.map_err(|error| without_impossible_pages(book, error))?;
    settings.check_wording(|| cover.iter().map(|it| it.document.text()).collect())?;

    let (mut warnings, mut files_read) =
        (interior.document.warnings.clone(), interior.files.clone());
    if let Some(cover) = &cover {
        warnings.extend(options.doubt_spine(cover.sheet.spine.width, pages));
        warnings.extend_from_slice(&cover.document.warnings);
        files_read.extend_from_slice(&cover.files_read);
    }
    let back = cover.as_ref().filter(|it| rules.is_some() && !it.is_wrap).map(|it| &it.document);
    warnings.extend(settings.english_in_wording());
    warnings.extend(logo::missing(settings, &interior.document, back));
    let summary = |(printer, cover): (_, &LaidOutCover)| CoverSummary {
        printer,
        binding: options.binding,
        sheet: (cover.sheet.width / INCH, cover.sheet.height / INCH),
        spine: cover.sheet.spine.width / INCH,
        has_spine_text: cover.has_spine_text,
        is_wrap: cover.is_wrap,
        has_barcode: settings.isbn.is_some(),
    };
    let cost = Cost::of(options, pages, settings.price.map_or(Currency::Usd, |it| it.currency));
    let facts = Facts {
        pages,
        answer_pages,
        cells: interior.cells.clone(),
        options,
        cover: rules.map(|rules| rules.printer).zip(cover.as_ref()).map(summary),
        cost,
        cheaper: cost
            .map_or(Vec::new(), |it| TradeOff::cheaper(&interior.trade_offs(), it.printing)),
        price: settings.price,
    };
    Ok(LaidOut { facts, warnings, files_read, interior, cover, title: settings.title.clone() })
}

/// Takes away the mend that would fit a book to its wrap, if the book cannot have so many pages.
fn without_impossible_pages(book: &Book, mut error: Error) -> Error {
    if error.key.as_ref().is_some_and(|key| key.ends_with(cover::WRAP)) {
        error.mends.retain(|mend| {
            let Some(pages) = mend.value.as_u64() else { return true };
            let mut other = book.clone();
            (other.settings.pages, other.settings.cover.wrap) = (Some(pages as usize), None);
            lay_out(&other).is_ok_and(|it| it.facts.pages as u64 == pages)
        });
    }
    error
}

impl LaidOut {
    /// A PNG file of the cover's sheet with its cuts, folds, safe areas and barcode, if the book has
    /// a printer.
    pub fn cover_guide(&self) -> Option<Vec<u8>> {
        let CoverSummary { printer, binding, .. } = self.facts.cover?;
        Some(
            self.cover
                .as_ref()?
                .guide(&format!("{printer} {binding}, {}", self.facts.options.trim)),
        )
    }

    /// The back, the spine and the front within [`View::Cover`], if the book has a printer.
    pub fn cover_panels(&self) -> Vec<Area> {
        let sheet = self.facts.cover.and(self.cover.as_ref()).map(|cover| &cover.sheet);
        sheet.into_iter().flat_map(|sheet| [sheet.back, sheet.spine, sheet.front]).collect()
    }

    /// Where every puzzle and answer is, in page order.
    pub fn places(&self) -> Vec<PuzzlePlace> {
        self.interior.places.clone()
    }

    /// The name and place of each board on a page.
    pub(crate) fn boards(&self, page: usize) -> Vec<(String, Area)> {
        let marks = marks(&self.interior.document.pages[page].frame).into_iter();
        let boards = marks.filter_map(|mark| match mark.kind {
            MarkKind::Board(name) => Some((name, mark.area)),
            _ => None,
        });
        boards.collect()
    }

    /// A part as a PNG file this many pixels wide, if the book has that part.
    pub fn png(&self, view: View, width: u32) -> Option<Vec<u8>> {
        self.page(view).map(|page| screen::png(&page, width))
    }

    /// A part in a screen's colours, if the book has it.
    pub(crate) fn page(&self, view: View) -> Option<Page> {
        let cover = self.cover.as_ref();
        let (page, area) = match view {
            View::Page(index) => (self.interior.document.pages.get(index)?, None),
            View::Cover => (&cover?.document.pages[0], None),
            View::Front => (&cover?.document.pages[0], Some(cover?.sheet.front)),
        };
        Some(screen::shown(page, area))
    }
}

/// The front cover of any book, in a screen's colours.
pub(crate) fn front_of(book: &Book) -> Result<Page> {
    let (settings, puzzles) = (&book.settings, Vec::from_iter(book.puzzles()));
    let sheet = CoverSheet::front_alone(settings.trim);
    let cover = cover::lay_out(settings, &Overview::of(book), &puzzles, sheet, None)?;
    settings.check_wording(|| cover.document.text())?;
    Ok(screen::shown(&cover.document.pages[0], None))
}

/// Whether a build writes a cover: a printer's file, or a screen edition's first page.
fn has_cover(settings: &Settings) -> bool {
    let options = settings.print_options();
    options.for_printer() && !options.is_insert() || options.is_screen()
}

pub(super) fn cover_of(book: &Book, pages: usize) -> Result<LaidOutCover> {
    let (settings, puzzles) = (&book.settings, Vec::from_iter(book.puzzles()));
    cover::lay_out(
        settings,
        &Overview::of(book),
        &puzzles,
        sheet(settings, pages)?,
        rules(settings)?,
    )
}

fn sheet(settings: &Settings, pages: usize) -> Result<CoverSheet> {
    let Some(rules) = rules(settings)? else { return Ok(CoverSheet::front_alone(settings.trim)) };
    offer::check_price(settings, pages)?;
    let spine = settings.print_options().spine(settings.cover.spine, pages);
    let spine = spine.map_err(|error| settings.at_key("cover.spine", error))?;
    Ok(CoverSheet::new(rules, settings.trim, spine, pages))
}
