//! Lighter and darker tones of one colour, for the pages of a book.
//!
//! Each tone has a fixed range of lightness, whatever the colour. So type stays legible on it,
//! and a page that is printed in gray looks much like the same page in black ink.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Colour;
use super::contrast::contrast_of_looks;
use super::separation::{Rgb, lightness};

/// Red, green and blue, from 0 to 255.
pub type Tone = [u8; 3];

const WHITE: Rgb = [1.0; 3];
/// Black ink, as a screen shows it.
const BLACK: Rgb = [0.13; 3];
/// WCAG's least contrast for small type.
const READABLE: f64 = 4.5;
/// Tones that we make are no more saturated than this, or they would glare on a screen.
const MOST_SATURATION: f64 = 0.85;
/// The hue that yellows take as they darken. Dark yellow itself is a muddy green.
const AMBER: Rgb = [1.0, 0.6, 0.0];

/// The tones of one colour, from the lightest to the darkest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Tones {
    /// Behind a panel of text.
    pub pale: Tone,
    /// Behind black sums. It is dark enough to tell a block from a white cell.
    pub tint: Tone,
    /// For ornaments and dimmed parts.
    pub mid: Tone,
    /// For small type on white, and behind white type.
    pub deep: Tone,
    /// For a board's lines and dark blocks.
    pub dark: Tone,
    /// The colour itself as far as possible, for large areas that carry type.
    pub full: Tone,
    /// Whether type on `full` must be black. Otherwise it is white.
    pub is_light: bool,
}

impl Tones {
    pub fn of(colour: Colour) -> Self {
        let rgb = colour.rgb();
        let (deep, is_light) = (tone(rgb, 0.0..=0.45), lightness(rgb) > 0.62);
        Self {
            pale: tone(rgb, 0.93..=0.95),
            tint: tone(rgb, 0.78..=0.85),
            mid: tone(rgb, 0.5..=0.6),
            deep,
            dark: tone(rgb, 0.0..=0.2),
            full: if is_light { tone(rgb, 0.68..=0.92) } else { deep },
            is_light,
        }
    }
}

/// The colour nearest to `rgb` in the same hue whose lightness is in `range`.
fn tone(rgb: Rgb, range: RangeInclusive<f64>) -> Tone {
    let (least, most) = range.into_inner();
    // Pure green and pure red look far lighter on a screen than they print in gray.
    let is_too_light = |it: Rgb| {
        lightness(it) > most || most < 0.5 && contrast_of_looks(it, WHITE) < READABLE + 0.1
    };
    let is_too_dark = |it: Rgb| {
        lightness(it) < least || least > 0.6 && contrast_of_looks(it, BLACK) < READABLE + 0.1
    };
    let shades = shades(rgb, most <= 0.6);
    let found = if is_too_light(rgb) {
        shades.rev().find(|&it| !is_too_light(it))
    } else if is_too_dark(rgb) {
        shades.into_iter().find(|&it| !is_too_dark(it))
    } else {
        None
    };
    found.unwrap_or(rgb).map(|part| (255.0 * part).round() as u8)
}

/// The colours of the same hue and saturation, as in HSL, from black to white.
fn shades(rgb: Rgb, is_for_dark: bool) -> impl DoubleEndedIterator<Item = Rgb> {
    let (low, high) = (rgb.into_iter().fold(1.0, f64::min), rgb.into_iter().fold(0.0, f64::max));
    let chroma = (high - low).max(f64::EPSILON);
    let hue = rgb.map(|part| (part - low) / chroma);
    let is_yellow = hue[0] > 0.8 && hue[1] > AMBER[1];
    let hue = if is_yellow && is_for_dark { AMBER } else { hue };
    // HSL calls an off-white fully saturated, but its tones should be nearly gray.
    let saturation =
        (chroma / (1.0 - (high + low - 1.0).abs())).min(4.0 * chroma).min(MOST_SATURATION);
    (0..=u8::MAX).map(move |step| {
        let level = f64::from(step) / 255.0;
        let chroma = saturation * (1.0 - (2.0 * level - 1.0).abs());
        hue.map(|part| level + (part - 0.5) * chroma)
    })
}
