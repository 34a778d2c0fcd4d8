//! The puzzles on a cover: the specimen that decorates the front, and the sample on the back. Only
//! a puzzle that is made for the cover shows any digits, so no answer is given away.

use std::collections::HashSet;

use serde::Serialize;

use super::variety;
use crate::Result;
use crate::book::{NumberedPuzzle, Settings, Supply};
use crate::generate::{Batch, Generated, Shape, Spec};
use crate::puzzle::{Direction, Fingerprint, Position, Puzzle, Size, Solution};
use crate::solve::Level;
use crate::typeset::design::Design;

/// The widest that a square sample may be, in points, with its sums at their least size.
const WIDEST_SAMPLE: f64 = 170.0;
/// The side of a square puzzle that is made for a cover. A front may have one more.
const SIDE: usize = 6;
/// The side of a shape on the front, at which it is easy to recognise.
const SHAPE_ON_FRONT: usize = 13;
/// The side of a shape on the back, which is the least that can be generated.
const SHAPE_ON_BACK: usize = 11;
/// A square specimen is the one with the most white cells among so many, as blocks look dull.
const CANDIDATES: usize = 3;

/// One square of a specimen, for a template to draw in its own way.
#[derive(Debug, Default, Serialize)]
pub struct SpecimenSquare {
    white: bool,
    /// Whether it is beyond the edge of a shape.
    outside: bool,
    across: Option<u8>,
    down: Option<u8>,
    digit: Option<u8>,
}

/// Chooses the puzzles for one book's cover.
pub struct CoverPuzzles<'a> {
    settings: &'a Settings,
    puzzles: &'a [&'a NumberedPuzzle],
    /// The smallest shaped puzzle, if at least half of the book's are shaped.
    shaped: Option<&'a NumberedPuzzle>,
}

impl<'a> CoverPuzzles<'a> {
    pub fn of(settings: &'a Settings, puzzles: &'a [&'a NumberedPuzzle]) -> Self {
        let shaped = puzzles.iter().copied().filter(|entry| entry.puzzle.has_outline());
        let is_book_of_shapes = 2 * shaped.clone().count() >= puzzles.len();
        let shaped = shaped.min_by_key(|entry| side_of(entry)).filter(|_| is_book_of_shapes);
        Self { settings, puzzles, shaped }
    }

    /// The rows of the front's puzzle, which always form a square.
    pub fn front(&self, is_larger: bool) -> Result<Vec<Vec<SpecimenSquare>>> {
        let Generated { puzzle, solution } = match (self.shaped, self.built_in_shape()) {
            (None, _) => self.made("front", SIDE + usize::from(is_larger), None)?,
            (Some(_), shape @ Some(_)) => self.made("front", SHAPE_ON_FRONT, shape)?,
            // An author's own shape may fix digits of the answer, so it is shown unsolved.
            (Some(entry), None) => return Ok(rows(&entry.puzzle, None)),
        };
        Ok(rows(&puzzle, Some(&solution)))
    }

    /// The puzzle for the back: the book's first that is small enough, with its number, or else one
    /// that is made for it.
    pub fn sample(&self) -> Result<(Option<usize>, Puzzle)> {
        let own = |entry: &NumberedPuzzle| (Some(entry.number), entry.puzzle.clone());
        let made = |side, shape| Ok((None, self.made("back", side, shape)?.puzzle));
        let cell = Design::of(self.settings).least_cell();
        match (self.shaped, self.built_in_shape()) {
            (Some(entry), shape @ Some(_)) if side_of(entry) > SHAPE_ON_BACK + 1 => {
                made(SHAPE_ON_BACK, shape)
            }
            (Some(entry), _) => Ok(own(entry)),
            (None, _) => {
                let small =
                    self.puzzles.iter().find(|it| side_of(it) as f64 * cell <= WIDEST_SAMPLE);
                small.map_or_else(|| made(SIDE, None), |entry| Ok(own(entry)))
            }
        }
    }

    /// The first of our own shapes that a section asks for.
    fn built_in_shape(&self) -> Option<Shape> {
        let specs = self.settings.sections.iter().flat_map(|section| match &section.supply {
            Supply::Generated { specs, .. } => &specs[..],
            Supply::Files { .. } => &[],
        });
        specs.filter_map(|spec| spec.shape).find(|shape| shape.size().is_none())
    }

    /// An easy puzzle that is not in the book. `place` gives each side of the cover its own.
    fn made(&self, place: &str, side: usize, shape: Option<Shape>) -> Result<Generated> {
        let size = Size { cols: side, rows: side };
        let seed = format!("{place} {}", variety::identity(self.settings));
        let mut batch = Batch::new(Spec { shape, ..Spec::new(size, Level::Easy) }, &seed, 0)?;
        let same_size = self.puzzles.iter().map(|it| &it.puzzle).filter(|it| it.size() == size);
        let mut taken = HashSet::from_iter(same_size.map(Fingerprint::of));
        let candidates = (0..if shape.is_some() { 1 } else { CANDIDATES })
            .map(|_| batch.next_new(&mut taken))
            .collect::<Result<Vec<_>>>()?;
        Ok(candidates.into_iter().max_by_key(|it| it.puzzle.cell_count()).expect("there is one"))
    }
}

fn side_of(entry: &NumberedPuzzle) -> usize {
    entry.puzzle.size().cols.max(entry.puzzle.size().rows)
}

/// A puzzle in the middle of a square. With a solution, the two runs through its middle are filled
/// in, as if a solver had just begun.
fn rows(puzzle: &Puzzle, solution: Option<&Solution>) -> Vec<Vec<SpecimenSquare>> {
    let size = puzzle.size();
    let middle = Position { row: (size.rows - 1) / 2, col: (size.cols - 1) / 2 };
    let off_middle = |at: Position| at.row.abs_diff(middle.row) + at.col.abs_diff(middle.col);
    let crossing = puzzle.cells().min_by_key(|&cell| off_middle(puzzle.position(cell)));
    let begun: Vec<_> = crossing.into_iter().flat_map(|it| puzzle.runs_through(it)).collect();
    let is_begun = |&cell: &_| puzzle.runs_through(cell).iter().any(|it| begun.contains(it));
    let side = size.cols.max(size.rows);
    let square = |row: usize, col: usize| {
        let within = |at: usize, of: usize| at.checked_sub((side - of) / 2).filter(|&it| it < of);
        let at = Position { row: within(row, size.rows)?, col: within(col, size.cols)? };
        let cell = puzzle.cell_at(at);
        Some(SpecimenSquare {
            white: cell.is_some(),
            outside: puzzle.is_outside(at),
            across: puzzle.square(at).sum(Direction::Across),
            down: puzzle.square(at).sum(Direction::Down),
            digit: cell.filter(is_begun).zip(solution).map(|(cell, all)| all[cell].get()),
        })
    };
    let outside = || SpecimenSquare { outside: true, ..SpecimenSquare::default() };
    let row = |row| (0..side).map(|col| square(row, col).unwrap_or_else(outside)).collect();
    (0..side).map(row).collect()
}
