//! Pages as PowerPoint slides, for a book that is put together in another program.

mod figure;
mod package;
mod slide;
mod words;

use std::collections::BTreeSet;

use quick_xml::escape::escape;
use typst::layout::Abs;
use typst::visualize::Paint;

use super::area::Area;
use super::laid_out::LaidOut;
use super::screen;
use crate::{Error, Result};

/// PowerPoint's unit of length is this part of a point.
const EMU_PER_POINT: f64 = 12_700.0;

impl LaidOut {
    /// A PowerPoint file with a slide for each page of puzzles or answers. Boards are shapes, and
    /// the other words can be edited.
    pub fn slides(&self) -> Result<Vec<u8>> {
        let pages = BTreeSet::from_iter(self.interior.places.iter().map(|place| place.page));
        let pages = Vec::from_iter(
            pages.into_iter().map(|it| screen::printable(&self.interior.document.pages[it])),
        );
        package::write(&pages, self.facts.options.trim)
            .map_err(|error| Error::unmet(format!("cannot write the slides: {error}")))
    }
}

fn emu(points: f64) -> i64 {
    (points * EMU_PER_POINT).round() as i64
}

fn hundredths(length: Abs) -> i64 {
    (length.to_pt() * 100.0).round() as i64
}

/// Where a shape stands, as `a:off` and `a:ext`, or under the two other names.
fn placement([offset, extent]: [&str; 2], area: Area) -> String {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(emu);
    format!(r#"<a:{offset} x="{x}" y="{y}"/><a:{extent} cx="{width}" cy="{height}"/>"#)
}

fn position(area: Area) -> String {
    format!("<a:xfrm>{}</a:xfrm>", placement(["off", "ext"], area))
}

/// A plain fill. An author's gradient gives its first colour, and a tiling none.
fn fill(paint: Option<&Paint>) -> String {
    let colour = match paint {
        Some(Paint::Solid(colour)) => colour,
        Some(Paint::Gradient(gradient)) => &gradient.stops_ref()[0].0,
        Some(Paint::Tiling(_)) | None => return "<a:noFill/>".into(),
    };
    let [red, green, blue, alpha] = colour.to_rgb().into_format::<u8, u8>().into();
    let alpha = u32::from(alpha) * 100_000 / 255;
    format!(
        r#"<a:solidFill><a:srgbClr val="{red:02X}{green:02X}{blue:02X}"><a:alpha val="{alpha}"/></a:srgbClr></a:solidFill>"#
    )
}

/// Words as XML, which has no way to write control characters.
fn escaped(words: &str) -> String {
    escape(words.replace(|it: char| it.is_control() || it == '\u{ad}', "")).into_owned()
}
