//! Fills, lines and placed words. Lengths are in points, from the top left corner.

/// A place: right, then down.
pub type Point = (f64, f64);

/// The height of a figure that a drawing leaves room for, in ems.
pub(super) const FIGURE_HEIGHT: f64 = 0.714;
/// The width of a figure that a drawing leaves room for, in ems.
pub(super) const FIGURE_WIDTH: f64 = 0.55;

/// What a part is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// White cells, and white type or lines on a black block.
    Paper,
    /// Tinted white cells, and dimmed blocks.
    Highlight,
    /// Gray or coloured blocks.
    Block,
    /// Digits.
    Solid,
    /// Dimmed lines and digits.
    Faded,
    /// The grid's lines and black blocks. In a colour book they are a dark colour.
    Dark,
    /// What points something out: the outlines of runs and the tabs under letters.
    Mark,
    /// Hatching, the darker part of a tile, and the stroke through a candidate.
    Shade,
}

impl Ink {
    /// Every ink.
    pub const ALL: [Self; 8] = [
        Self::Paper,
        Self::Highlight,
        Self::Block,
        Self::Solid,
        Self::Faded,
        Self::Dark,
        Self::Mark,
        Self::Shade,
    ];

    /// Its share of black, from 0 to 1.
    pub const fn tint(self) -> f64 {
        [0.0, 0.1, 0.25, 1.0, 0.5, 1.0, 1.0, 0.5][self as usize]
    }

    /// The share of a board's own colour that takes the place of black in it.
    pub(crate) const fn share_of_colour(self) -> Option<f64> {
        match self {
            Self::Highlight => Some(0.2),
            Self::Block => Some(1.0),
            Self::Paper | Self::Solid | Self::Faded | Self::Dark | Self::Mark | Self::Shade => None,
        }
    }
}

/// Shapes filled with one ink.
#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    /// The ink.
    pub ink: Ink,
    /// The corners of each shape.
    pub shapes: Vec<Vec<Point>>,
    /// How far each shape spreads past its sides, which is also the radius of its corners.
    pub rounding: f64,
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

/// A weight of type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    /// The usual weight.
    Regular,
    /// For emphasis, and for white type on black, which looks thinner in print.
    Bold,
}

/// A number or a letter in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Digits and Latin letters.
    pub text: String,
    /// The middle of its figures.
    pub centre: Point,
}

/// Labels of one ink, weight and size.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// The ink.
    pub ink: Ink,
    /// The weight.
    pub weight: Weight,
    /// The type size.
    pub size: f64,
    /// The labels, in reading order.
    pub labels: Vec<Label>,
}

/// One coat of a drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    /// Paper, blocks and tints.
    Fill(Fill),
    /// The grid, diagonals and outlines.
    Lines(Lines),
    /// Clues, entries, pencil marks and letters.
    Lettering(Lettering),
}

impl Layer {
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Fill(fill) => fill.shapes.is_empty(),
            Self::Lines(lines) => lines.ends.is_empty(),
            Self::Lettering(lettering) => lettering.labels.is_empty(),
        }
    }
}
