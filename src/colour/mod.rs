//! A colour as people write it, and its inks.

#[cfg(feature = "book")]
pub(crate) mod contrast;
#[cfg(feature = "book")]
pub(crate) mod pixels;
pub(crate) mod separation;
#[cfg(feature = "book")]
pub(crate) mod tones;

use std::str::FromStr;

use crate::{Error, Result};

/// A colour as the author gave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    /// Red, green and blue, as on a screen, from 0 to 1.
    Rgb([f64; 3]),
    /// Cyan, magenta, yellow and black ink, in percent.
    Cmyk([u8; 4]),
}

impl Colour {
    /// A deep blue.
    pub const NAVY: Self = Self::Cmyk([100, 72, 10, 48]);
    /// The colour of a book's paper.
    pub(crate) const CREAM: Self = Self::Cmyk([0, 3, 15, 0]);

    /// The colours that have names.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// Its cyan, magenta, yellow and black ink, from 0 to 1. Black and the grays are one ink, so
    /// that small type stays sharp if the press misaligns its inks.
    pub fn inks(self) -> [f64; 4] {
        match self {
            Self::Rgb([red, green, blue]) if red == green && green == blue => separation::gray(red),
            Self::Rgb(rgb) => separation::separate(rgb),
            Self::Cmyk(percents) => percents.map(|percent| f64::from(percent) / 100.0),
        }
    }

    /// Its red, green and blue on a screen, from 0 to 1.
    pub fn rgb(self) -> [f64; 3] {
        match self {
            Self::Rgb(rgb) => rgb,
            Self::Cmyk(_) => separation::appearance(self.inks()),
        }
    }
}

const NAMED: [(&str, Colour); 14] = [
    ("black", Colour::Cmyk([0, 0, 0, 100])),
    ("white", Colour::Cmyk([0, 0, 0, 0])),
    ("cream", Colour::CREAM),
    ("gray", Colour::Cmyk([0, 0, 0, 55])),
    ("navy", Colour::NAVY),
    ("blue", Colour::Cmyk([92, 55, 0, 0])),
    ("teal", Colour::Cmyk([90, 20, 42, 25])),
    ("green", Colour::Cmyk([85, 20, 90, 30])),
    ("yellow", Colour::Cmyk([0, 20, 92, 0])),
    ("orange", Colour::Cmyk([0, 58, 95, 0])),
    ("red", Colour::Cmyk([8, 96, 85, 12])),
    ("pink", Colour::Cmyk([0, 62, 12, 0])),
    ("purple", Colour::Cmyk([70, 90, 0, 5])),
    ("brown", Colour::Cmyk([30, 65, 85, 45])),
];

impl FromStr for Colour {
    type Err = Error;

    /// Reads `#1b3a5c`, `1B3A5C`, `#fc0`, `cmyk(100, 60, 0, 40)` or a name.
    fn from_str(text: &str) -> Result<Self> {
        // A form's box or a Windows terminal passes on the quotes that a seed file needs.
        let plain = text.trim_matches(['\'', '"']).to_lowercase().replace("grey", "gray");
        let named = NAMED.iter().find(|(name, _)| *name == plain).map(|&(_, colour)| colour);
        named.or_else(|| inks(&plain).map(Self::Cmyk)).or_else(|| hex(&plain)).ok_or_else(|| {
            let names: Vec<_> = Self::names().collect();
            Error::bad_input(format!("`{text}` is not a colour")).help(format!(
                "write '#1b3a5c' or 'cmyk(100, 60, 0, 40)' in quotes, or one of {}",
                names.join(", ")
            ))
        })
    }
}

fn inks(text: &str) -> Option<[u8; 4]> {
    let parts = text.strip_prefix("cmyk")?.split(['(', ')', ',', '%', ' ']);
    let inks = parts.filter(|part| !part.is_empty()).map(|p| p.parse().ok().filter(|&i| i <= 100));
    inks.collect::<Option<Vec<u8>>>()?.try_into().ok()
}

fn hex(text: &str) -> Option<Colour> {
    let digits = text.trim_start_matches('#').chars().map(|c| c.to_digit(16));
    let parts = match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => [r, g, b].map(|digit| 17 * digit),
        [r, r2, g, g2, b, b2] => [16 * r + r2, 16 * g + g2, 16 * b + b2],
        _ => return None,
    };
    Some(Colour::Rgb(parts.map(|part| f64::from(part) / 255.0)))
}
