//! What we enforce on every page, whoever wrote its template: legible type, black ink, and for a
//! printer no links and a blank leaf at the end.

use typst::layout::{Frame, FrameItem};
use typst::text::TextItem;
use typst::visualize::{Color, ProcessColor};

use crate::book::Settings;
use crate::typeset::boards::black;
use crate::typeset::document::{Document, Place};
use crate::typeset::world::World;
use crate::{Error, Result};

pub fn prepare(
    document: &mut Document,
    settings: &Settings,
    least_type: f64,
    world: &World,
) -> Result<()> {
    let options = settings.print_options();
    let for_printer = options.for_printer();
    document.edit(|item, place| match item {
        FrameItem::Text(text) => check_size(text, place, least_type, world),
        _ => Ok(()),
    })?;
    document.recolour(|colour| in_black_ink(colour, for_printer))?;
    if for_printer {
        document.pages.iter_mut().for_each(|page| unlink(&mut page.frame));
    }
    let size = document.pages[0].frame.size();
    for _ in document.pages.len()..options.padded(document.pages.len()) {
        document.push_page(Frame::hard(size));
    }
    Ok(())
}

fn check_size(text: &TextItem, place: Place, least: f64, world: &World) -> Result<()> {
    let size = text.size.to_pt() * place.scale;
    if size + 0.01 >= least || text.text.trim().is_empty() {
        return Ok(());
    }
    let own = text.glyphs.first().and_then(|glyph| world.own_place(glyph.span.0.into()));
    Err(Error::unmet(format!(
        "`{}` is set in {size:.1} pt, and this book's least is {least} pt",
        text.text
    ))
    .at(own.unwrap_or(format!("page {}", place.page)))
    .help("make it larger"))
}

/// A gray, or for a printer any colour, as the tint of black ink that looks as dark on white.
fn in_black_ink(colour: &Color, for_printer: bool) -> Color {
    match colour {
        Color::Process(ProcessColor::Cmyk(inks)) if inks.c + inks.m + inks.y == 0.0 => {
            black(inks.k)
        }
        _ if for_printer || matches!(colour, Color::Process(ProcessColor::Luma(_))) => {
            let gray = colour.to_luma();
            black(((1.0 - gray.luma) * gray.alpha).clamp(0.0, 1.0))
        }
        _ => colour.clone(),
    }
}

/// Removes links, and the tags from which bookmarks are made.
pub fn unlink(frame: &mut Frame) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            unlink(&mut group.frame);
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
}
