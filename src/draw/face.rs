//! The typeface of every board: Noto Sans, whose figures all have one width.

use std::sync::LazyLock;

use ttf_parser::GlyphId;

use super::{Ink, Letter, Lettering, Point};

/// The height of a figure, in ems.
pub(super) const FIGURE_HEIGHT: f64 = 0.714;
/// The width of a figure, in ems. A little under the font's own, so that a sum reads as one number.
pub(super) const FIGURE_WIDTH: f64 = 0.55;

/// A weight of the boards' typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The usual weight.
    Regular,
    /// For white on black, which thins in print.
    Bold,
}

impl Face {
    /// The font file.
    pub const fn file(self) -> &'static [u8] {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF][self as usize]
    }

    pub(super) fn font(self) -> &'static ttf_parser::Face<'static> {
        static FONTS: LazyLock<[ttf_parser::Face<'static>; 2]> = LazyLock::new(|| {
            [Face::Regular, Face::Bold]
                .map(|face| ttf_parser::Face::parse(face.file(), 0).expect("the font is embedded"))
        });
        &FONTS[self as usize]
    }

    /// The number of a character's glyph in the font file.
    pub fn glyph(self, character: char) -> GlyphId {
        static ASCII: LazyLock<[Vec<GlyphId>; 2]> = LazyLock::new(|| {
            let glyph = |face: Face, c| face.font().glyph_index(c).unwrap_or_default();
            [Face::Regular, Face::Bold].map(|face| ('\0'..='~').map(|c| glyph(face, c)).collect())
        });
        ASCII[self as usize].get(character as usize).copied().unwrap_or_default()
    }

    /// How far a character moves the pen, in ems.
    fn advance(self, character: char) -> f64 {
        if character.is_ascii_digit() {
            return FIGURE_WIDTH;
        }
        let units = self.font().glyph_hor_advance(self.glyph(character)).unwrap_or_default();
        f64::from(units) / f64::from(self.font().units_per_em())
    }
}

impl Lettering {
    pub(super) fn new(ink: Ink, face: Face, size: f64) -> Self {
        Self { ink, face, size, letters: Vec::new() }
    }

    /// Adds `text`, centred on a point.
    pub(super) fn centre(&mut self, text: &str, at: Point) {
        self.centre_spaced(text, 0.0, at);
    }

    /// The same, with `space` ems between its characters.
    pub(super) fn centre_spaced(&mut self, text: &str, space: f64, (x, y): Point) {
        let advance = |character| (self.face.advance(character) + space) * self.size;
        let mut x = x - (text.chars().map(advance).sum::<f64>() - space * self.size) / 2.0;
        let baseline = y + FIGURE_HEIGHT * self.size / 2.0;
        for character in text.chars() {
            self.letters.push(Letter { character, at: (x, baseline) });
            x += advance(character);
        }
    }
}
