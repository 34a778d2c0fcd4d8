//! Fills, lines and placed characters. Lengths are in points, from the top left corner.

use super::Face;

/// A place: right, then down.
pub type Point = (f64, f64);

/// What a part is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// White cells, and whatever is reversed out of a black one.
    Paper,
    /// The cells of a highlighted run.
    Highlight,
    /// Gray blocks.
    Block,
    /// Lines, digits and black blocks.
    Solid,
}

impl Ink {
    /// Its share of black, from 0 to 1.
    pub const fn tint(self) -> f64 {
        [0.0, 0.1, 0.25, 1.0][self as usize]
    }
}

/// Shapes filled with one ink.
#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    /// The ink.
    pub ink: Ink,
    /// The corners of each shape.
    pub shapes: Vec<Vec<Point>>,
}

/// Straight lines of one ink and thickness. Each stops square at its two points.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    /// The ink.
    pub ink: Ink,
    /// The thickness.
    pub thickness: f64,
    /// The ends of each line.
    pub ends: Vec<[Point; 2]>,
}

/// One character in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    /// The character.
    pub character: char,
    /// The left end of its baseline.
    pub at: Point,
}

/// Characters of one ink, face and size.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// The ink.
    pub ink: Ink,
    /// The typeface.
    pub face: Face,
    /// The type size.
    pub size: f64,
    /// The characters, in reading order.
    pub letters: Vec<Letter>,
}

/// A board at one physical size. It is painted in the order of its fields, on [`Ink::Paper`].
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// The whole width.
    pub width: f64,
    /// The whole height.
    pub height: f64,
    /// Blocks and highlights.
    pub fills: Vec<Fill>,
    /// The grid, diagonals and outlines.
    pub lines: Vec<Lines>,
    /// Clues, entries, pencil marks and labels.
    pub lettering: Vec<Lettering>,
}
