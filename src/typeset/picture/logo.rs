//! A logo's pixels. Nothing in them is clear, so the logo looks the same on any page or cover.

use typst::foundations::Bytes;
use typst::visualize::ExchangeFormat;

use super::decode::Source;
use super::pixels::{Channels, Pixels};
use super::{svg, unusable};
use crate::Result;
use crate::colour::separation::lightness;

/// A colour that is lighter than this, out of 255, is lost on white paper.
const PALE: f64 = 220.0;
/// The border of the black ground behind a pale logo, as a share of its shorter side.
const BORDER: f64 = 0.15;

/// A PNG, JPEG or SVG file on white, or on black if white would hide it. It is scaled to fit
/// about `room` pixels across and down, but only an SVG is enlarged.
pub fn decode(file: &Bytes, room: [u16; 2]) -> Result<Pixels> {
    let scale_for = |[x, y]: [f64; 2]| (f64::from(room[0]) / x).min(f64::from(room[1]) / y);
    let pixels = match ExchangeFormat::detect(file) {
        Some(_) => Source::File(file.clone()).decode(scale_for)?.1,
        None => svg::decode(file, scale_for)?,
    };
    if pixels.channels.has_alpha() && pixels.colours().all(|[.., alpha]| alpha == 0) {
        return Err(unusable("there is nothing to see in it"));
    }
    let flat = match has_pale_outline(&pixels) {
        true => with_border(&pixels).on_colour([0; 3]),
        false => pixels.on_colour([u8::MAX; 3]),
    };
    // A gray picture is printed in black ink alone, which stays sharp if the press misaligns.
    let is_gray = flat.colours().all(|[red, green, blue, _]| red == green && green == blue);
    Ok(if is_gray { flat.on_paper() } else { flat })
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
