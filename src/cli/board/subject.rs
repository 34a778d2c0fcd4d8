//! A puzzle with all that the options need to know of it.

use kakuro::Result;
use kakuro::draw::{Board, LEAST_TYPE, Length};
use kakuro::export::HouseStyle;
use kakuro::puzzle::{CellId, Puzzle, Solution};
use kakuro::solve::{Grade, grade, unique_solution};

use super::args::Args;
use crate::cli::terminal;

pub struct Subject {
    pub puzzle: Puzzle,
    /// Only if an answer or a prize calls for it: any puzzle can be drawn blank.
    pub solution: Option<Solution>,
    pub prize_cells: Vec<CellId>,
}

impl Subject {
    pub fn new(puzzle: Puzzle, args: &Args) -> Result<Self> {
        let must_be_unique = args.solution || args.answers || args.mark.is_some();
        let solution = must_be_unique.then(|| unique_solution(&puzzle)).transpose()?;
        let prize_cells = args.mark.as_ref().map_or(Ok(Vec::new()), |mark| mark.of(&puzzle))?;
        Ok(Self { puzzle, solution, prize_cells })
    }

    /// Its grade, if it has one solution.
    pub fn grade(&self) -> Option<Grade> {
        // A ladder that finishes has proved that too.
        let is_unique = |grade: &Grade| {
            grade.level.is_some()
                || self.solution.is_some()
                || unique_solution(&self.puzzle).is_ok()
        };
        grade(&self.puzzle).ok().filter(is_unique)
    }

    pub fn board(&self, style: &HouseStyle, is_answer: bool) -> Board<'_> {
        style.board(&self.puzzle, &self.prize_cells, self.solution.as_ref().filter(|_| is_answer))
    }
}

/// A small board may be meant as a thumbnail, so it is drawn as asked.
pub fn warn_if_small<'a>(style: &HouseStyle, boards: impl IntoIterator<Item = Board<'a>>) {
    let widths = boards.into_iter().map(|board| board.least_cell() * board.extent().0);
    let least = Length { points: widths.fold(0.0, f64::max) }.mm().ceil();
    if style.width.is_some_and(|width| width.mm() + 1.0 <= least) {
        terminal::tell(format_args!(
            "warning: at this width the digits are under {LEAST_TYPE} pt; for print, use --width \
             {least:.0}mm or more"
        ));
    }
}
