//! The looks that a board can have.

use std::str::FromStr;

use crate::{Error, Result};

/// How blocks and clue cells are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClueStyle {
    /// Black sums on a 25% tint.
    #[default]
    Gray,
    /// White sums on black.
    Black,
    /// Black sums on white, with the rest hatched. It uses the least ink.
    Hatched,
    /// Black sums in gray triangles, on black.
    Triangles,
    /// Black sums in pale triangles, on a 25% tint.
    TwoTone,
    /// Black sums on rounded tiles in two grays. Only the white cells are ruled, so there is no border.
    Tiles,
}

impl ClueStyle {
    /// Every style.
    pub const ALL: [Self; 6] =
        [Self::Gray, Self::Black, Self::Hatched, Self::Triangles, Self::TwoTone, Self::Tiles];

    /// Its name in seed files and on the command line.
    pub const fn name(self) -> &'static str {
        ["gray", "black", "hatched", "triangles", "two-tone", "tiles"][self as usize]
    }
}

impl FromStr for ClueStyle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let wanted = text.trim().to_lowercase().replace("grey", "gray").replace([' ', '_'], "-");
        Self::ALL.into_iter().find(|style| style.name() == wanted).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not a style of clue cell"))
                .help("choose gray, black, hatched, triangles, two-tone or tiles")
        })
    }
}

/// The line around a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Border {
    /// Twice as thick as the grid.
    #[default]
    Regular,
    /// A little thicker than the grid.
    Thin,
    /// Three times as thick as the grid.
    Heavy,
    /// With round corners.
    Round,
}

impl Border {
    /// Its thickness, in grid lines, where the cells have room for it.
    pub(super) const fn lines(self) -> f64 {
        [2.0, 1.3, 3.2, 2.6][self as usize]
    }
}
