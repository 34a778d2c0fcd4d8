//! Laid-out pages as a screen shows them.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use tiny_skia::Pixmap;
use typst::layout::{Abs, Frame, Point, Size};
use typst::visualize::{Color, ProcessColor};
use typst_layout::Page;
use typst_render::RenderOptions;

use super::area::Area;
use super::document::Document;
use crate::colour::separation::appearance;

/// A page in a screen's colours, cut down to `area` if there is one.
pub fn shown(page: &Page, area: Option<Area>) -> Page {
    let mut page = recoloured(page, on_screen);
    if let Some(Area { x, y, width, height }) = area {
        let mut window = Frame::hard(Size::new(Abs::pt(width), Abs::pt(height)));
        window.push_frame(Point::new(Abs::pt(-x), Abs::pt(-y)), page.frame);
        page.frame = window;
    }
    page
}

/// A page in RGB for a file that will be printed. Black ink is pure black, and not the very dark
/// gray that it looks like.
pub fn printable(page: &Page) -> Page {
    recoloured(page, |colour| match colour {
        Color::Process(ProcessColor::Cmyk(inks)) if inks.c + inks.m + inks.y == 0.0 => {
            let gray = (255.0 * (1.0 - inks.k)).round() as u8;
            Color::from_u8(gray, gray, gray, u8::MAX)
        }
        other => on_screen(other),
    })
}

fn recoloured(page: &Page, change: impl Fn(&Color) -> Color) -> Page {
    let mut document = Document { pages: vec![page.clone()], ..Document::default() };
    document.recolour(change).expect("a change of colour cannot fail");
    document.pages.remove(0)
}

/// Converts inks back with the same model that chose them, so that a colour given as RGB looks the
/// same on screen again.
fn on_screen(colour: &Color) -> Color {
    let Color::Process(ProcessColor::Cmyk(inks)) = colour else { return colour.clone() };
    let rgb = appearance([inks.c, inks.m, inks.y, inks.k].map(f64::from));
    let [red, green, blue] = rgb.map(|part| (255.0 * part).round() as u8);
    Color::from_u8(red, green, blue, u8::MAX)
}

/// A page as a picture this many pixels wide.
pub fn pixmap(page: &Page, width: u32) -> Pixmap {
    let pixel_per_pt = (f64::from(width) / page.frame.width().to_pt()).into();
    typst_render::render(page, &RenderOptions { pixel_per_pt, render_bleed: false })
}

/// The same picture without its transparency.
pub fn pixels(page: &Page, width: u32) -> RgbImage {
    let pixmap = pixmap(page, width);
    let opaque = pixmap.data().chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]);
    RgbImage::from_vec(pixmap.width(), pixmap.height(), opaque.collect())
        .expect("the pixels fill the size")
}

/// The same picture as a PNG file.
pub fn png(page: &Page, width: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    pixels(page, width).write_to(&mut file, ImageFormat::Png).expect("memory takes any picture");
    file.into_inner()
}
