//! The shapes that a board can take: built in, or drawn by an author.

mod clashes;
mod figure;
mod outline;
mod picture;

use std::fmt;
use std::str::FromStr;

pub(super) use clashes::name_digits;
use figure::{FIGURES, Figure};
pub(super) use outline::{BitLines, LINES, Outline, Role, Symmetry};

use crate::puzzle::{Digit, Position, Size};
use crate::{Error, Result};

/// What starts the one-line form of a drawn shape, whose rows follow with `/` between them.
const DRAWN: &str = "picture:";

/// Where a board's white cells may lie.
///
/// It prints as one line without spaces, which [`FromStr`] reads back.
///
/// ```
/// use kakuro::generate::Shape;
///
/// let shape = Shape::from_picture(" ??\n????\n????\n ??")?;
/// assert_eq!(shape.size(), Some("5x5".parse()?));
/// assert_eq!(shape.to_string().parse(), Ok(shape));
/// # Ok::<(), kakuro::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(ShapeKind);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "a box would stop `Spec` from being copied")]
enum ShapeKind {
    BuiltIn(&'static Figure),
    Drawn(Outline),
}

impl Shape {
    /// The built-in shapes.
    pub const NAMES: [&str; 6] = {
        let [a, b, c, d, e, f] = &FIGURES;
        [a.name, b.name, c.name, d.name, e.name, f.name]
    };
    /// A size at which every built-in shape is easy to recognise, and works at every level.
    pub const USUAL_SIZE: Size = Size { cols: 15, rows: 15 };

    /// The built-in shape of this name.
    pub fn named(name: &str) -> Option<Self> {
        let figure = FIGURES.iter().find(|figure| figure.name.eq_ignore_ascii_case(name.trim()))?;
        Some(Self(ShapeKind::BuiltIn(figure)))
    }

    /// Reads a picture in text: `?` where the generator chooses, `.` for a white cell, `#` for a
    /// block, and a space or `-` outside. A digit is a white cell with that digit in the answer. A
    /// puzzle in grid text gives its pattern of blocks.
    pub fn from_picture(text: &str) -> Result<Self> {
        picture::read(text).map(|outline| Self(ShapeKind::Drawn(outline)))
    }

    /// The size that a picture fixes, with the clue row and column. A built-in shape has none.
    pub fn size(&self) -> Option<Size> {
        match &self.0 {
            ShapeKind::BuiltIn(_) => None,
            ShapeKind::Drawn(outline) => Some(outline.size),
        }
    }

    /// The digits that a picture fixes in the answer, in reading order.
    pub fn digits(&self) -> Vec<(Position, Digit)> {
        match &self.0 {
            ShapeKind::BuiltIn(_) => Vec::new(),
            ShapeKind::Drawn(outline) => outline.digits().collect(),
        }
    }

    /// The shape on a board of `size`.
    pub(super) fn outline(&self, size: Size) -> Result<Outline> {
        match &self.0 {
            ShapeKind::BuiltIn(figure) => figure.outline(size),
            ShapeKind::Drawn(outline) if outline.size == size => Ok(*outline),
            ShapeKind::Drawn(outline) => Err(Error::bad_input(format!(
                "the picture makes a board of {}, with its clue row and column, and not {size}",
                outline.size
            ))
            .help(format!("leave the size out, or make it {}", outline.size))),
        }
    }

    /// What a message calls it.
    pub(super) fn label(&self) -> String {
        match &self.0 {
            ShapeKind::BuiltIn(figure) => format!("the shape of a {}", figure.name),
            ShapeKind::Drawn(_) => "the shape of the picture".into(),
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.strip_prefix(DRAWN) {
            Some(rows) => Self::from_picture(&rows.replace('/', "\n")),
            None => Self::named(text).ok_or_else(|| {
                Error::bad_input(format!("`{text}` is not a built-in shape"))
                    .help(format!("choose one of {}", Self::NAMES.join(", ")))
            }),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            ShapeKind::BuiltIn(figure) => f.write_str(figure.name),
            ShapeKind::Drawn(outline) => write!(f, "{DRAWN}{}", picture::rows(outline).join("/")),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
