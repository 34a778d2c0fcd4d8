//! One description of a board, and its SVG and PNG.
//!
//! A [`Board`] says what to show. Its [`Drawing`] holds only fills, lines and placed words, so the
//! SVG, the PNG and the pages of a book all show the same thing and know no Kakuro rules.
//!
//! ```
//! use kakuro::{draw::Board, puzzle::Puzzle};
//!
//! let svg = Board::new(&Puzzle::teaching()).draw_to_width("30mm".parse()?).svg();
//! assert!(svg.contains(r#"width="30mm""#));
//! # Ok::<(), kakuro::Error>(())
//! ```

mod board;
mod drawing;
mod layer;
mod png;
mod sketch;
mod style;
mod svg;
mod typeface;
mod window;

pub use crate::length::Length;
pub use board::{Board, LARGE_TYPE, LEAST_LINE, LEAST_TYPE};
pub use drawing::Drawing;
pub use layer::{Fill, Ink, Label, Layer, Lettering, Lines, Point, Weight};
#[cfg(feature = "book")]
pub(crate) use png::encode_png;
pub use style::{Border, ClueStyle};
pub use typeface::Typeface;
#[cfg(feature = "book")]
pub(crate) use typeface::{Face, PlacedGlyph, unreadable_font};
pub use window::Window;
