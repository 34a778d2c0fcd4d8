//! Stand-ins for puzzles that are not yet made, with which a book can be laid out beforehand.
//!
//! A puzzle's size and level settle its place on a page. All else that it adds to its book is
//! lessons, rows in the tables and the words of its hints.

use super::content::{Extreme, NumberedPuzzle, StandIn};
use crate::Result;
use crate::generate::Spec;
use crate::puzzle::{Puzzle, Square};
use crate::solve::{Technique, grade, unique_solution};

/// A stand-in for a puzzle of this kind, with no number or date: the teaching board in a corner of
/// an empty grid.
pub fn stand_in(spec: &Spec, extreme: Extreme) -> Result<NumberedPuzzle> {
    let (corner, size) = (Puzzle::teaching(), spec.size);
    let square = |at| if corner.size().contains(at) { corner.square(at) } else { Square::BLANK };
    let puzzle = Puzzle::new(size, size.positions().map(square).collect())?;
    let (solution, mut grade) = (unique_solution(&puzzle)?, grade(&puzzle)?);
    let givens =
        Vec::from_iter(puzzle.cells().take(spec.givens.min(1)).map(|it| (it, solution[it])));
    let hardest = spec.technique.unwrap_or(spec.level.hardest());
    let (longest_run, is_used): (_, &dyn Fn(&Technique) -> bool) = match extreme {
        Extreme::Least => (2, &|&it| Some(it) == spec.technique),
        Extreme::Most => (spec.max_run.min(size.cols.max(size.rows) - 1), &|&it| it <= hardest),
    };
    grade.techniques = Technique::ALL.iter().copied().filter(is_used).map(|it| (it, 1)).collect();
    Ok(NumberedPuzzle {
        number: 0,
        puzzle: puzzle.with_givens(givens)?,
        solution,
        grade,
        level: Some(spec.level),
        date: None,
        stand_in: Some(StandIn { extreme, run_lengths: 2..=longest_run }),
    })
}
