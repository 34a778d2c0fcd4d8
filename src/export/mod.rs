//! Boards as files of their own, for a magazine's or a worksheet's layout.

mod folder;
mod index;
mod subject;

use std::str::FromStr;

pub use folder::{Side, index_files, save_boards};
pub use index::{IndexRow, index_csv, index_for_indesign};
pub use subject::Subject;

pub use crate::solve::PrizeCells;

use crate::colour::Colour;
use crate::draw::{Board, ClueStyle, Typeface};
use crate::length::Length;
use crate::puzzle::{Prize, Puzzle, Solution};
use crate::{Error, Result, typeset};

/// The side of a cell when no width is asked for: room for pencil marks.
const USUAL_CELL: Length = Length::from_mm(9.0);

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// Outlines, which need no font.
    Svg,
    /// Pixels.
    Png,
    /// Inks, with the font embedded.
    Pdf,
}

impl FileType {
    /// The end of its files' names.
    pub const fn extension(self) -> &'static str {
        ["svg", "png", "pdf"][self as usize]
    }
}

impl FromStr for FileType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |kind: &Self| kind.extension().eq_ignore_ascii_case(text);
        [Self::Svg, Self::Png, Self::Pdf].into_iter().find(named).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not a kind of file that boards are drawn as"))
                .help("choose svg, png or pdf")
        })
    }
}

/// How a publication draws all its boards.
#[derive(Clone, Debug)]
pub struct HouseStyle {
    /// How blocks are printed.
    pub clue_style: ClueStyle,
    /// The blocks' colour.
    pub colour: Option<Colour>,
    /// The digits' typeface.
    pub typeface: Option<Typeface>,
    /// Whether an answer keeps its sums.
    pub answers_have_clues: bool,
    /// The exact width, in place of 9 mm a cell.
    pub width: Option<Length>,
    /// A PNG's pixels an inch.
    pub dpi: u32,
}

impl HouseStyle {
    /// A puzzle with its prize cells lettered from A, or with `solution` its answer.
    pub fn board<'a>(
        &self,
        puzzle: &'a Puzzle,
        prize: &Prize,
        solution: Option<&Solution>,
    ) -> Board<'a> {
        let board = Board {
            style: self.clue_style,
            colour: self.colour,
            typeface: self.typeface.clone(),
            ..Board::new(puzzle).with_prize(prize)
        };
        match solution {
            None => board,
            Some(solution) if self.answers_have_clues => board.solved(solution),
            Some(solution) => board.without_clues().solved(solution),
        }
    }

    /// The bytes of a board's file.
    pub fn file(&self, board: &Board<'_>, kind: FileType) -> Result<Vec<u8>> {
        let drawing = match self.width {
            Some(width) => board.draw_to_width(width),
            None => board.draw(USUAL_CELL.points),
        };
        match kind {
            FileType::Svg => Ok(drawing.svg().into_bytes()),
            FileType::Png => drawing.png(self.dpi),
            FileType::Pdf => typeset::board_pdf(&drawing),
        }
    }
}
