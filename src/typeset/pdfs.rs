//! From laid-out pages to the PDF files that an author uploads.

use typst::layout::{Abs, FrameItem, Sides};
use typst::model::Destination;
use typst::visualize::{Color, Luma, ProcessColor};
use typst_layout::Page;
use typst_pdf::PdfStandard;

use super::cover::LaidOutCover;
use super::document::Document;
use super::laid_out::{LaidOut, View};
use super::preflight::file::Expected;
use super::{finish, preflight};
use crate::Result;
use crate::length::INCH;

/// The bytes of one edition's files.
#[derive(Clone, Debug)]
pub struct Files {
    /// The pages inside the cover. A screen edition's start with its front.
    pub interior: Vec<u8>,
    /// The answers, if they have a file of their own.
    pub answers: Option<Vec<u8>>,
    /// The cover, if it is a whole book for a printer.
    pub cover: Option<Vec<u8>>,
}

impl LaidOut {
    /// Writes the PDF files, and checks a printer's on their very bytes.
    pub fn pdfs(self) -> Result<Files> {
        let (options, front) = (self.facts.options, self.page(View::Front));
        let Self { interior, cover, title, facts, .. } = self;
        let mut interior = interior.document;
        let pages = interior.pages.split_off(facts.pages);
        let answers = Some(Document { pages, info: interior.info.clone(), warnings: Vec::new() })
            .filter(|it| !it.pages.is_empty());
        let Some(rules) = options.rules()? else {
            if let Some(front) = front.filter(|_| options.is_screen()) {
                put_first(front, &mut interior)?;
            }
            let write = |document: Document| document.pdf(PdfStandard::V_1_7);
            let (interior, answers) = rayon::join(|| write(interior), || answers.map(write));
            return Ok(Files { interior: interior?, answers: answers.transpose()?, cover: None });
        };
        let write = |document: Document, bleed, expected: Expected| {
            let bytes = finish::for_printer(document, rules, &title, bleed)?;
            preflight::file::check(&bytes, &expected, rules).map(|()| bytes)
        };
        let bleed = rules.interior_bleed * INCH;
        let sheet = (options.trim.width + 2.0 * bleed, options.trim.height + 2.0 * bleed);
        let write_pages = |document, is_whole_book| {
            let expected = Expected { sheet, is_cover: false, is_whole_book };
            write(in_gray_with_bleed(document, bleed)?, bleed, expected)
        };
        let write_cover = |LaidOutCover { document, sheet, .. }| {
            let size = (sheet.width, sheet.height);
            let expected = Expected { sheet: size, is_cover: true, is_whole_book: false };
            write(document, sheet.bleed(), expected)
        };
        let (interior, (answers, cover)) = rayon::join(
            || write_pages(interior, !options.is_insert()),
            || (answers.map(|it| write_pages(it, false)), cover.map(write_cover)),
        );
        Ok(Files {
            interior: interior.map_err(|error| error.at("the interior"))?,
            answers: answers.transpose().map_err(|error| error.at("the answers"))?,
            cover: cover.transpose().map_err(|error| error.at("the cover"))?,
        })
    }
}

/// The interior as printers ask for it: in grayscale, with `bleed` points of blank paper all round.
fn in_gray_with_bleed(mut document: Document, bleed: f64) -> Result<Document> {
    // Laying out has turned every colour into a tint of black ink.
    document.recolour(|colour| match colour {
        Color::Process(ProcessColor::Cmyk(inks)) => {
            Color::Process(ProcessColor::Luma(Luma::new(1.0 - inks.k, 1.0)))
        }
        other => other.clone(),
    })?;
    document.pages.iter_mut().for_each(|page| page.bleed = Sides::splat(Abs::pt(bleed)));
    Ok(document)
}

/// Puts a page before the first. The others keep their numbers, and links their targets.
fn put_first(front: Page, document: &mut Document) -> Result<()> {
    document.edit(|item, _| {
        if let FrameItem::Link(Destination::Position(target), _) = item {
            target.page = target.page.saturating_add(1);
        }
        Ok(())
    })?;
    document.show_page_numbers();
    document.pages.insert(0, front);
    Ok(())
}
