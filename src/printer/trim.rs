//! Trims and lengths as people type them.

use std::fmt;
use std::str::FromStr;

use crate::length::{INCH, MM, quantity};
use crate::{Error, Mend, Result};

/// A newspaper's narrowest column. It is a hair under 50 mm, so that 5 cm is sure to pass.
const LEAST_SIDE: f64 = 49.999 * MM;

/// The size of a finished page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// Across.
    pub width: f64,
    /// Down.
    pub height: f64,
}

impl Trim {
    /// ISO A4.
    pub const A4: Self = Self { width: 210.0 * MM, height: 297.0 * MM };
    /// ISO A5.
    pub const A5: Self = Self { width: 148.0 * MM, height: 210.0 * MM };
    /// US Letter.
    pub const LETTER: Self = Self::inches(8.5, 11.0);

    /// The trims to offer first, as they are typed.
    pub const COMMON: &[&str] = &["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11", "a5", "a4"];

    /// The trim of this many inches.
    pub const fn inches(width: f64, height: f64) -> Self {
        Self { width: width * INCH, height: height * INCH }
    }

    /// Whether it is smaller than any book's page, as a newspaper's block is.
    pub(crate) fn is_small(self) -> bool {
        self.width.min(self.height) < 4.0 * INCH
    }

    /// Whether the two are one size, to the nearest hundredth of an inch.
    pub fn is_about(self, other: Self) -> bool {
        (self.width - other.width).abs().max((self.height - other.height).abs()) < 0.005 * INCH
    }
}

impl FromStr for Trim {
    type Err = Error;

    /// Reads `6x9`, `6 x 9 in`, `6" × 9"`, `170x240mm`, `A4` or `US Letter`.
    fn from_str(text: &str) -> Result<Self> {
        const HELP: &str = "write inches as 6x9 or millimetres as 170x240mm, or a4, a5 or letter";
        let plain = text.to_lowercase().replace("by", "x").replace(['×', '*'], "x");
        let measured = || {
            let (width, height) = plain.split_once('x')?;
            let ((width, own_unit), (height, unit)) = (quantity(width)?, quantity(height)?);
            let unit = unit.or(own_unit).unwrap_or(INCH);
            Some(Self { width: width * own_unit.unwrap_or(unit), height: height * unit })
        };
        let trim = match plain.replace([' ', '-', '_'], "").as_str() {
            "a4" | "dina4" => Self::A4,
            "a5" | "dina5" => Self::A5,
            "letter" | "usletter" => Self::LETTER,
            _ => measured()
                .ok_or_else(|| Error::bad_input(format!("`{text}` is not a trim")).help(HELP))?,
        };
        let sides = [trim.width, trim.height];
        let is_allowed = |side: f64| (LEAST_SIDE..=20.0 * INCH).contains(&side);
        if sides.into_iter().all(is_allowed) {
            return Ok(trim);
        }
        // Sides of 50 inches or more were meant as millimetres.
        let unit = if sides.iter().all(|side| is_allowed(side / INCH * MM)) { INCH } else { MM };
        let [width, height] = sides.map(|side| (side / unit).round().clamp(50.0, 507.0));
        Err(Error::bad_input(format!("`{text}` has a side under 50 mm or over 20 inches"))
            .help(HELP)
            .mend(Mend::set("", format!("{width}x{height}mm"))))
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = |unit: f64| [self.width, self.height].map(|s| (s / unit * 1e3).round() / 1e3);
        match (sides(INCH), sides(MM)) {
            _ if *self == Self::A4 => f.write_str("a4"),
            _ if *self == Self::A5 => f.write_str("a5"),
            (_, [w, h]) if w.fract() == 0.0 && h.fract() == 0.0 => write!(f, "{w}x{h}mm"),
            ([w, h], _) => write!(f, "{w}x{h}"),
        }
    }
}

/// A spine's width in points, from inches unless a unit is named.
pub(crate) fn spine(text: &str) -> Result<f64> {
    let width = quantity(text).map(|(number, unit)| number * unit.unwrap_or(INCH));
    width.filter(|width| (0.01 * INCH..=3.5 * INCH).contains(width)).ok_or_else(|| {
        Error::bad_input(format!("`{text}` is not the width of a spine"))
            .help("write up to 3.5 inches with its unit, such as 0.45in or 11.4mm")
    })
}
