//! The colours inside a book: the theme's colour design, in the theme's colours or the author's.

use serde::Serialize;
use typst::visualize::Color;

use super::boards::Palette;
use crate::book::{Colouring, Settings};
use crate::colour::Colour;
use crate::colour::tones::Tones;
use crate::draw::Ink;

/// `colours.json`: the tones of each part of the design.
#[derive(Serialize)]
pub struct Colours {
    heads: Tones,
    marks: Tones,
    ratings: Tones,
    /// Puzzles take these in turn.
    boards: Vec<Tones>,
}

impl Colours {
    /// `None` for a book in black ink.
    pub fn of(settings: &Settings) -> Option<Self> {
        let own = match settings.color {
            Colouring::Black => return None,
            Colouring::OfTheme => None,
            Colouring::Own(colour) => Some(colour),
        };
        let design = &settings.theme.traits.colours;
        let tones = |rgb: [u8; 3]| {
            Tones::of(own.unwrap_or(Colour::Rgb(rgb.map(|part| f64::from(part) / 255.0))))
        };
        Some(Self {
            heads: tones(design.heads),
            marks: tones(design.marks),
            ratings: tones(design.ratings),
            boards: design.boards.iter().copied().map(tones).collect(),
        })
    }
}

/// The palettes that a book's puzzles take in turn. Digits are black in all of them.
pub fn palettes(settings: &Settings) -> Vec<Palette> {
    let Some(Colours { marks, boards, .. }) = Colours::of(settings) else {
        return vec![Palette::black_ink()];
    };
    let palette = |board: Tones| {
        let inks = [
            (Ink::Highlight, board.pale),
            (Ink::Block, board.tint),
            (Ink::Shade, board.mid),
            (Ink::Dark, board.dark),
            (Ink::Mark, marks.deep),
        ];
        inks.into_iter().fold(Palette::black_ink(), |palette, (ink, [red, green, blue])| {
            palette.with(ink, Color::from_u8(red, green, blue, u8::MAX))
        })
    };
    boards.into_iter().map(palette).collect()
}
