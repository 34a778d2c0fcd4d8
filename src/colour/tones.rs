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
/// WCAG's least contrast for small type, with a little to spare for rounding.
const READABLE: f64 = 4.6;
/// Tones that we make are no more saturated than this, or they would glare on a screen.
const MOST_SATURATION: f64 = 0.85;
/// The hues that yellows take in light and in dark tones. Darkened yellow itself looks green.
const GOLD: Rgb = [1.0, 0.8, 0.0];
const AMBER: Rgb = [1.0, 0.6, 0.0];
/// The darkest tone of a yellow. Whole boards in brown would look faded.
const CHARCOAL: Tone = [40, 35, 30];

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
        let (deep, is_light) = (tone(rgb, 0.0..=0.45, READABLE), lightness(rgb) > 0.62);
        Self {
            pale: tone(rgb, 0.93..=0.95, 1.0),
            tint: tone(rgb, 0.78..=0.85, 1.3),
            mid: tone(rgb, 0.5..=0.6, 2.0),
            deep,
            dark: if is_yellow(rgb) { CHARCOAL } else { tone(rgb, 0.0..=0.2, READABLE) },
            full: if is_light { tone(rgb, 0.68..=0.92, 1.0) } else { deep },
            is_light,
        }
    }
}

/// The colour nearest to `rgb` in the same hue whose lightness is in `range`, and whose contrast
/// with white paper is at least `on_white`.
fn tone(rgb: Rgb, range: RangeInclusive<f64>, on_white: f64) -> Tone {
    let (least, most) = range.into_inner();
    // Pure green and pure red look far lighter on a screen than they print in gray.
    let is_too_light = |it: Rgb| lightness(it) > most || contrast_of_looks(it, WHITE) < on_white;
    let is_too_dark =
        |it: Rgb| lightness(it) < least || least > 0.6 && contrast_of_looks(it, BLACK) < READABLE;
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
    let (low, high) = extremes(rgb);
    let chroma = (high - low).max(f64::EPSILON);
    let hue = match is_yellow(rgb) {
        true if is_for_dark => AMBER,
        true if hue(rgb)[1] > GOLD[1] => GOLD,
        _ => hue(rgb),
    };
    // HSL calls an off-white fully saturated, but its tones should be nearly gray.
    let saturation =
        (chroma / (1.0 - (high + low - 1.0).abs())).min(4.0 * chroma).min(MOST_SATURATION);
    (0..=u8::MAX).map(move |step| {
        let level = f64::from(step) / 255.0;
        let chroma = saturation * (1.0 - (2.0 * level - 1.0).abs());
        hue.map(|part| level + (part - 0.5) * chroma)
    })
}

/// The least and the greatest of its red, green and blue.
fn extremes(rgb: Rgb) -> (f64, f64) {
    (rgb.into_iter().fold(1.0, f64::min), rgb.into_iter().fold(0.0, f64::max))
}

/// The purest colour of the same hue.
fn hue(rgb: Rgb) -> Rgb {
    let (low, high) = extremes(rgb);
    rgb.map(|part| (part - low) / (high - low).max(f64::EPSILON))
}

fn is_yellow(rgb: Rgb) -> bool {
    let [red, green, _] = hue(rgb);
    red > 0.8 && green > AMBER[1]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG's relative luminance, with the true curve of sRGB.
    fn luminance(rgb: Rgb) -> f64 {
        let linear =
            |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2])
    }

    /// The lower of two contrasts: on a screen, and from a printer that turns colours to gray.
    fn least_contrast(a: Tone, b: Tone) -> f64 {
        let in_colour = [a, b].map(|tone| tone.map(|part| f64::from(part) / 255.0));
        let in_gray = in_colour.map(|rgb| [lightness(rgb); 3]);
        let contrast = |pair: [Rgb; 2]| {
            let [a, b] = pair.map(|rgb| luminance(rgb) + 0.05);
            a.max(b) / a.min(b)
        };
        contrast(in_colour).min(contrast(in_gray))
    }

    #[test]
    fn with_any_colour_type_is_legible_and_blocks_show_in_colour_and_in_gray() {
        let (black, white) = ([35, 31, 32], [255; 3]);
        let screen = (0..18_u32.pow(3))
            .map(|n| Colour::Rgb([n / 324, n / 18 % 18, n % 18].map(|it| f64::from(it) / 17.0)));
        let inks = (0..5_u32.pow(4))
            .map(|n| Colour::Cmyk([n / 125, n / 25, n / 5, n].map(|it| 25 * (it % 5) as u8)));
        for colour in screen.chain(inks) {
            let Tones { pale, tint, mid, deep, dark, full, is_light } = Tones::of(colour);
            for (name, one, other, least) in [
                ("sums on a block", black, tint, 7.0),
                ("text on a panel", black, pale, 12.0),
                ("a heading", deep, white, 4.5),
                ("a heading on a panel", deep, pale, 3.7),
                ("white sums on a dark block", white, dark, 7.0),
                ("a triangle on a dark block", tint, dark, 3.0),
                ("type on a slab", if is_light { black } else { white }, full, 4.5),
                ("a struck candidate on its stroke", black, mid, 3.0),
                ("a block beside a cell", tint, white, 1.25),
                ("an ornament", mid, white, 1.8),
            ] {
                let contrast = least_contrast(one, other);
                assert!(contrast >= least, "{name} in {colour:?} has a contrast of {contrast}");
            }
        }
    }

    #[test]
    fn a_colour_that_suits_a_place_is_used_there_as_it_was_given() {
        let tones = |text: &str| Tones::of(text.parse().unwrap());
        assert_eq!(tones("#1b3a5c").deep, [0x1b, 0x3a, 0x5c]);
        assert_eq!(tones("#1b3a5c").full, [0x1b, 0x3a, 0x5c]);
        assert_eq!(tones("#ffd700").full, [0xff, 0xd7, 0]);
        assert_eq!(tones("#b0d4f0").tint, [0xb0, 0xd4, 0xf0]);
    }
}
