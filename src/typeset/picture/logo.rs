//! A logo's pixels. Nothing in them is clear, so the logo looks the same on any page or cover.

use std::ops::Range;

use typst::foundations::Bytes;
use typst::visualize::ExchangeFormat;

use super::decode::Source;
use super::pixels::{Channels, Pixels};
use super::{svg, unusable};
use crate::Result;
use crate::colour::separation::lightness;

/// A colour that is lighter than this, out of 255, is lost on white paper.
const PALE: f64 = 220.0;
/// A JPEG's white margin is speckled, but no darker than this.
const NEARLY_WHITE: u8 = 240;
/// The border of the black ground behind a pale logo, as a share of its shorter side.
const BORDER: f64 = 0.15;
/// An empty margin is cut away if the logo can then be this many times as large.
const WIDE_MARGIN: f64 = 1.5;
/// Limits the pixels that are drawn for a speck on a large canvas.
const MOST_ZOOM: f64 = 5.0;

/// A PNG, JPEG or SVG file on white, or on black if white would hide it. It is scaled to fit
/// about `room` pixels across and down, but only an SVG is enlarged.
pub fn decode(file: &Bytes, room: [u16; 2]) -> Result<Pixels> {
    let fitting = |[x, y]: [f64; 2]| (f64::from(room[0]) / x).min(f64::from(room[1]) / y);
    let read = |zoom: f64| match ExchangeFormat::detect(file) {
        Some(_) => Source::File(file.clone()).decode(|it| zoom * fitting(it)).map(|it| it.1),
        None => svg::decode(file, |it| zoom * fitting(it)),
    };
    let mut pixels = read(1.0)?;
    let whole = [pixels.width, pixels.height].map(|side| side as f64);
    let zoom = fitting(figure(&pixels)?.map(|it| it.len() as f64)) / fitting(whole);
    if zoom > WIDE_MARGIN {
        pixels = read(zoom.min(MOST_ZOOM))?;
        let [across, down] = figure(&pixels)?;
        pixels =
            pixels.picked([across.len(), down.len()], |x, y| (across.start + x, down.start + y));
    }
    let flat = match has_pale_outline(&pixels) {
        true => with_border(&pixels).on_colour([0; 3]),
        false => pixels.on_colour([u8::MAX; 3]),
    };
    // A gray picture is printed in black ink alone, which stays sharp if the press misaligns.
    let is_gray = flat.colours().all(|[red, green, blue, _]| red == green && green == blue);
    Ok(if is_gray { flat.on_paper() } else { flat })
}

/// The columns and the rows between its empty margins, which are clear, or else white.
fn figure(pixels: &Pixels) -> Result<[Range<usize>; 2]> {
    let is_on_clear = pixels.colours().any(|[.., alpha]| alpha == 0);
    let is_drawn = |&(_, [rgb @ .., alpha]): &(usize, [u8; 4])| {
        alpha > 0 && (is_on_clear || rgb.iter().any(|&part| part < NEARLY_WHITE))
    };
    let mut drawn = pixels.colours().enumerate().filter(is_drawn).map(|(index, _)| index);
    let first = drawn.next().ok_or_else(|| unusable("there is nothing to see in it"))?;
    let (mut left, mut right, mut last) = (first % pixels.width, first % pixels.width, first);
    for index in drawn {
        let x = index % pixels.width;
        (left, right, last) = (left.min(x), right.max(x), index);
    }
    Ok([left..right + 1, first / pixels.width..last / pixels.width + 1])
}

/// Whether most of the pixels that border on clear ones are pale.
fn has_pale_outline(pixels: &Pixels) -> bool {
    let is_clear = |&[.., alpha]: &[u8; 4]| alpha < 128;
    let (mut pale, mut dark) = (0, 0);
    for (left, right) in pixels.colours().zip(pixels.colours().skip(1)) {
        if is_clear(&left) != is_clear(&right) {
            let [rgb @ .., _] = if is_clear(&left) { right } else { left };
            *if lightness(rgb.map(f64::from)) > PALE { &mut pale } else { &mut dark } += 1;
        }
    }
    pale > dark
}

fn with_border(pixels: &Pixels) -> Pixels {
    let border = (BORDER * pixels.width.min(pixels.height) as f64).ceil() as usize;
    let (width, height) = (pixels.width + 2 * border, pixels.height + 2 * border);
    let mut colours = vec![[0; 4]; width * height];
    for (index, colour) in pixels.colours().enumerate() {
        colours[(index / pixels.width + border) * width + index % pixels.width + border] = colour;
    }
    Pixels { width, height, channels: Channels::Rgba, bytes: colours.into_flattened() }
}
