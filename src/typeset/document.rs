//! Pages that are laid out but not yet written.

use typst::foundations::{Content, Smart};
use typst::introspection::Tag;
use typst::layout::{Frame, FrameItem, Point, Rect, Sides, Transform};
use typst::model::{Document as _, DocumentInfo, HeadingElem, Numbering};
use typst::visualize::{Color, Paint};
use typst_layout::{Page, PagedDocument};
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::area::Area;
use crate::{Error, Result};

/// Pages that can still be edited.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The pages, in order.
    pub pages: Vec<Page>,
    /// The title and the author.
    pub info: DocumentInfo,
    /// What Typst warned of, each with its place.
    pub warnings: Vec<String>,
}

/// Where an item is.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Its page, from 1.
    pub page: usize,
    /// How much the groups around it enlarge it.
    pub scale: f64,
}

/// A box to which a template gave a label of ours, such as `board:puzzle-1`.
#[derive(Clone, Debug)]
pub struct Labelled {
    pub label: String,
    /// Its page, from 1.
    pub page: usize,
    pub area: Area,
}

impl Labelled {
    /// The name by which a link can lead to it, if it is a board or an anchor.
    pub fn target(&self) -> Option<&str> {
        self.label.strip_prefix("board:").or_else(|| self.label.strip_prefix("anchor:"))
    }
}

impl Document {
    pub(super) fn new(paged: &PagedDocument) -> Self {
        Self { pages: paged.pages().to_vec(), info: paged.info().clone(), ..Self::default() }
    }

    /// Adds a page that is this frame, and is numbered on from the last.
    pub(super) fn push_page(&mut self, frame: Frame) {
        let last = self.pages.last();
        self.pages.push(Page {
            frame,
            bleed: Sides::default(),
            fill: Smart::Auto,
            numbering: last.and_then(|it| it.numbering.clone()),
            supplement: Content::empty(),
            number: last.map_or(1, |it| it.number + 1),
        });
    }

    /// Has a PDF reader call each page by its printed number, and not by its place in the file.
    pub(super) fn show_page_numbers(&mut self) {
        let arabic = Numbering::Pattern("1".parse().expect("it is a pattern"));
        self.pages.iter_mut().for_each(|page| page.numbering = Some(arabic.clone()));
    }

    /// Every labelled box, in page order.
    pub(super) fn labelled(&self) -> Vec<Labelled> {
        let mut found = Vec::new();
        for (it, page) in self.pages.iter().zip(1..) {
            find_labelled(&it.frame, Transform::identity(), page, &mut found);
        }
        found
    }

    /// All the text on its pages and in its bookmarks, run together.
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        self.pages.iter().for_each(|page| gather_text(&page.frame, &mut text));
        text
    }

    /// Visits every item, each group before its contents, until one visit fails.
    pub fn edit(
        &mut self,
        mut visit: impl FnMut(&mut FrameItem, Place) -> Result<()>,
    ) -> Result<()> {
        let mut pages = self.pages.iter_mut().zip(1..);
        pages.try_for_each(|(it, page)| edit(&mut it.frame, Place { page, scale: 1.0 }, &mut visit))
    }

    /// Changes every plain colour of text, shapes and pages.
    pub fn recolour(&mut self, change: impl Fn(&Color) -> Color) -> Result<()> {
        self.edit_paints(|paint, _| {
            if let Paint::Solid(colour) = paint {
                *colour = change(colour);
            }
            Ok(())
        })
    }

    /// Visits every fill and stroke of text, shapes and pages, each with its page's number.
    pub(super) fn edit_paints(
        &mut self,
        mut visit: impl FnMut(&mut Paint, usize) -> Result<()>,
    ) -> Result<()> {
        for (page, number) in self.pages.iter_mut().zip(1..) {
            if let Smart::Custom(Some(fill)) = &mut page.fill {
                visit(fill, number)?;
            }
        }
        self.edit(|item, place| {
            let (fill, stroke) = match item {
                FrameItem::Text(text) => (Some(&mut text.fill), &mut text.stroke),
                FrameItem::Shape(shape, _) => (shape.fill.as_mut(), &mut shape.stroke),
                _ => return Ok(()),
            };
            fill.into_iter()
                .chain(stroke.as_mut().map(|stroke| &mut stroke.paint))
                .try_for_each(|paint| visit(paint, place.page))
        })
    }

    /// Writes the PDF. It has no date, so the same pages give the same bytes.
    pub fn pdf(self, version: PdfStandard) -> Result<Vec<u8>> {
        let options = PdfOptions {
            creator: Smart::Custom(Some(concat!("kakuro ", env!("CARGO_PKG_VERSION")).into())),
            standards: PdfStandards::new(&[version]).expect("one version conflicts with nothing"),
            tagged: false,
            ..PdfOptions::default()
        };
        typst_pdf::pdf(&PagedDocument::new(self.pages.into(), self.info), &options).map_err(
            |errors| {
                Error::bad_input(format!("cannot write the PDF: {}", errors[0].message))
                    .help("check the book's own fonts, pictures and templates")
            },
        )
    }
}

fn gather_text(frame: &Frame, text: &mut String) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => gather_text(&group.frame, text),
            FrameItem::Text(words) => text.push_str(&words.text),
            FrameItem::Tag(Tag::Start(element, ..)) => {
                text.extend(
                    element.to_packed::<HeadingElem>().map(|it| it.body.plain_text().to_string()),
                );
            }
            _ => {}
        }
    }
}

fn find_labelled(frame: &Frame, outer: Transform, page: usize, found: &mut Vec<Labelled>) {
    for (at, item) in frame.items() {
        let FrameItem::Group(group) = item else { continue };
        let transform =
            outer.pre_concat(Transform::translate(at.x, at.y)).pre_concat(group.transform);
        found.extend(group.label.map(|label| Labelled {
            label: label.resolve().to_string(),
            page,
            area: Area::around(Rect::new(Point::zero(), group.frame.size().to_point()), transform),
        }));
        find_labelled(&group.frame, transform, page, found);
    }
}

/// Visits every item of one frame.
pub(super) fn edit(
    frame: &mut Frame,
    place: Place,
    visit: &mut impl FnMut(&mut FrameItem, Place) -> Result<()>,
) -> Result<()> {
    let mut result = Ok(());
    // `retain` is a frame's only way to lend out its items.
    frame.retain(|item| {
        if result.is_ok() {
            result = visit(item, place).and_then(|()| {
                let FrameItem::Group(group) = item else { return Ok(()) };
                let by = group.transform;
                let area = by.sx.get() * by.sy.get() - by.kx.get() * by.ky.get();
                edit(
                    &mut group.frame,
                    Place { scale: place.scale * area.abs().sqrt(), ..place },
                    visit,
                )
            });
        }
        true
    });
    result
}
