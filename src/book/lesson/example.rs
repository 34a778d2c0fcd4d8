//! The worked example: an easy puzzle, in which every digit is accounted for.

use std::sync::LazyLock;

use super::topic::Topic;
use crate::draw::Board;
use crate::explain::{Explanation, Language, Lesson};
use crate::formats::from_code;
use crate::puzzle::{CellId, Puzzle, Solution};
use crate::solve::{Technique, unique_solution};

/// No two of its runs have the same name, and each of its crossings is of runs with few sets.
static GRID: LazyLock<(Puzzle, Solution)> = LazyLock::new(|| {
    let puzzle = from_code("4/4/.f4l8bp.l..7bA6").expect("the code is well formed");
    let solution = unique_solution(&puzzle).expect("it has one solution");
    (puzzle, solution)
});

/// What follows the first crossing: each stage's name in the wording, and its cells in turn.
const STAGES: [(&str, &[usize]); 3] =
    [("finish", &[1, 4]), ("restart", &[3, 2, 7]), ("end", &[6, 5, 8, 9])];

/// The puzzle, blank and solved.
pub fn before_and_after() -> [Board<'static>; 2] {
    let (puzzle, solution) = &*GRID;
    [Board::new(puzzle), Board::new(puzzle).solved(solution)]
}

/// Whether a board shows this puzzle.
pub fn is_on(board: &Board<'_>) -> bool {
    *board.puzzle == GRID.0
}

/// Its opening, its first crossing, and then every other digit.
pub fn stages(language: &Language) -> Vec<Topic> {
    let (puzzle, solution) = &*GRID;
    let title = |name| language.phrase(&format!("example.{name}-title")).to_owned();
    let lead = |name| language.phrase(&format!("example.{name}")).to_owned();
    let [opening, mut crossing] =
        [Technique::OneSet, Technique::Crossing].map(|it| Lesson::first_use(puzzle, it));
    // Leave out the other cells that this step settles. The next stage tells those.
    crossing.step.cuts.retain(|cut| !cut.after.is_open());
    let mut marks = puzzle.starting_marks();
    crossing.step.placements().for_each(|(cell, digit)| marks[cell.index()] = digit.into());

    let mut topics = Vec::new();
    for (name, lesson) in [("opening", opening), ("crossing", crossing)] {
        let mut topic = Topic::step(&lesson, language);
        // The crossing uses the run from the opening stage, so keep that run outlined.
        topic.board.runs.extend(topics.iter().flat_map(|it: &Topic| it.board.runs.clone()));
        topics.push(Topic { title: title(name), lead: lead(name), ..topic });
    }
    for (name, cells) in STAGES {
        let cells: Vec<_> = cells.iter().copied().map(CellId::new).collect();
        let placements: Vec<_> = cells.iter().map(|&cell| (cell, solution[cell])).collect();
        let Explanation { letters, sentences } =
            Explanation::of_placements(puzzle, &marks, &placements, language);
        placements.iter().for_each(|&(cell, digit)| marks[cell.index()] = digit.into());
        let board = Board { letters, ..Board::new(puzzle).pencilled(&marks) };
        topics.push(Topic { title: title(name), lead: lead(name), sentences, board, tip: None });
    }
    topics
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::DigitSet;
    use crate::solve::RunEvidence;

    #[test]
    fn each_digit_follows_by_a_basic_move_from_those_before_it() {
        let (puzzle, solution) = &*GRID;
        let first = Lesson::first_use(puzzle, Technique::Crossing).step;
        let later = STAGES.iter().flat_map(|stage| stage.1).map(|&index| CellId::new(index));
        let mut marks = puzzle.starting_marks();
        for cell in first.placements().map(|(cell, _)| cell).chain(later) {
            let [across, down] = puzzle.runs_through(cell).map(|run| {
                RunEvidence::of(puzzle, &marks, run).sets.into_iter().collect::<DigitSet>()
            });
            assert!(marks[cell.index()].is_open());
            assert_eq!((across & down).single(), Some(solution[cell]), "{cell:?}");
            marks[cell.index()] = solution[cell].into();
        }
        assert_eq!(Solution::from_marks(&marks).as_ref(), Some(solution));
    }

    #[test]
    fn a_clue_names_one_run() {
        let runs = GRID.0.runs();
        for (index, run) in runs.iter().enumerate() {
            assert!(
                runs[..index].iter().all(|it| (it.sum, it.direction) != (run.sum, run.direction))
            );
        }
    }
}
