//! From laid-out pages to the PDF files that an author uploads.

use typst::layout::{Abs, FrameItem, Sides};
use typst::model::{Destination, Numbering};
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
    /// The cover, if the book has a printer.
    pub cover: Option<Vec<u8>>,
}

impl LaidOut {
    /// Writes the PDF files, and checks a printer's on their very bytes.
    pub fn pdfs(self) -> Result<Files> {
        let (options, front) = (self.facts.options, self.page(View::Front));
        let Self { mut interior, cover, title, .. } = self;
        let Some((rules, LaidOutCover { document: cover, sheet, .. })) =
            options.rules()?.zip(cover)
        else {
            if let Some(front) = front.filter(|_| options.is_screen()) {
                put_first(front, &mut interior.document)?;
            }
            return Ok(Files { interior: interior.document.pdf(PdfStandard::V_1_7)?, cover: None });
        };
        let write = |document: Document, sheet, bleed, is_cover| {
            let bytes = finish::for_printer(document, rules, &title, bleed)?;
            preflight::file::check(&bytes, &Expected { sheet, is_cover }, rules).map(|()| bytes)
        };
        let bleed = rules.interior_bleed * INCH;
        let page = (options.trim.width + 2.0 * bleed, options.trim.height + 2.0 * bleed);
        let (interior, cover) = rayon::join(
            || write(in_gray_with_bleed(interior.document, bleed)?, page, bleed, false),
            || write(cover, (sheet.width, sheet.height), sheet.bleed(), true),
        );
        Ok(Files {
            interior: interior.map_err(|error| error.at("the interior"))?,
            cover: Some(cover.map_err(|error| error.at("the cover"))?),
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
    let arabic = Numbering::Pattern("1".parse().expect("it is a pattern"));
    document.pages.iter_mut().for_each(|page| page.numbering = Some(arabic.clone()));
    document.pages.insert(0, front);
    Ok(())
}
