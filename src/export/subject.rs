//! A puzzle with all that its pictures and its row of the index need to know.

use super::{HouseStyle, PrizeCells, Side};
use crate::Result;
use crate::draw::Board;
use crate::puzzle::{Prize, Puzzle, Solution};
use crate::solve::{Grade, grade_and_solve, unique_solution};

/// A puzzle to draw.
#[derive(Clone, Debug)]
pub struct Subject {
    pub(super) puzzle: Puzzle,
    /// Both are there only if it has exactly one solution.
    pub(super) solution: Option<Solution>,
    pub(super) grade: Option<Grade>,
    pub(super) prize: Prize,
}

impl Subject {
    /// Any puzzle can be drawn blank. An answer or a prize needs exactly one solution.
    pub fn new(puzzle: Puzzle, needs_answer: bool, prize: Option<&PrizeCells>) -> Result<Self> {
        let must_be_unique = needs_answer || prize.is_some();
        let solution = must_be_unique.then(|| unique_solution(&puzzle)).transpose()?;
        Self { puzzle, solution, grade: None, prize: Prize::default() }.with_prize(prize)
    }

    /// The same, with its grade, for an index.
    pub fn graded(puzzle: Puzzle, needs_answer: bool, prize: Option<&PrizeCells>) -> Result<Self> {
        // If grading finishes the puzzle, it has proved that there is one solution.
        let (grade, solved) = grade_and_solve(&puzzle).ok().unzip();
        let solution = match solved.flatten().map_or_else(|| unique_solution(&puzzle), Ok) {
            Err(why) if needs_answer || prize.is_some() => return Err(why.into()),
            solution => solution.ok(),
        };
        let grade = grade.filter(|_| solution.is_some());
        Self { puzzle, solution, grade, prize: Prize::default() }.with_prize(prize)
    }

    fn with_prize(self, prize: Option<&PrizeCells>) -> Result<Self> {
        let Some((cells, solution)) = prize.zip(self.solution.as_ref()) else { return Ok(self) };
        Ok(Self { prize: cells.of(&self.puzzle, solution)?, ..self })
    }

    /// One side of it, in a house style.
    pub fn board(&self, style: &HouseStyle, side: Side) -> Board<'_> {
        let solution = self.solution.as_ref().filter(|_| side == Side::Answer);
        style.board(&self.puzzle, &self.prize, solution)
    }
}
