//! One planned page.

use crate::puzzle::Size;
use crate::typeset::area::Area;
use crate::typeset::design::CaptionPart;

/// A page of puzzles or of answers. It has at least one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub slots: Vec<Placement>,
    /// What stands on each line of a puzzle's caption.
    pub caption: Vec<Vec<CaptionPart>>,
    /// Whether captions stand beside their boards, and not above them.
    pub is_beside: bool,
    /// The room that the boards cannot use.
    pub notes: Vec<Area>,
}

/// The place of one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Its puzzle's place in the book, from 0.
    pub index: usize,
    pub cell: f64,
    pub has_clues: bool,
    pub board: Area,
    pub caption: Area,
    pub code: Option<Area>,
}

/// The most columns, and the most rows, that the answer to any of these boards shows. Without clues
/// it has none for them.
pub fn shown_cells(sizes: &[Size], has_clues: bool) -> (f64, f64) {
    let shown = |cells: usize| (cells - usize::from(!has_clues)) as f64;
    sizes.iter().fold((0.0, 0.0), |(x, y), it| (x.max(shown(it.cols)), y.max(shown(it.rows))))
}

/// The length of each of `count` equal parts of `whole`, with gaps between them.
pub fn share(whole: f64, count: usize, gap: f64) -> f64 {
    (whole + gap) / count as f64 - gap
}

/// Cells come in quarter points, which are exact in binary and short in a PDF.
pub fn quarter_down(points: f64) -> f64 {
    (points * 4.0 + 1e-6).floor() / 4.0
}
