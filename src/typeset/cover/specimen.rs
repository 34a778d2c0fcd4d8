//! The puzzle that decorates a front cover. It is never one of the book's, as it shows digits.

use std::sync::LazyLock;

use serde::Serialize;

use crate::formats::from_code;
use crate::puzzle::{Direction, Fingerprint, Position, Puzzle, Solution};
use crate::solve::unique_solution;

/// Easy puzzles of 6x6. They are kept here so that covers stay the same when the generator changes.
const CODES: [&str; 4] = [
    "5/5/l7hq4gm30q07lgKP9gIg4",
    "5/5/0Dmg0ejp3gp.08m.ggDbb",
    "5/5/EglJ0D0qghq.0hl.HhPgP",
    "5/5/mb0a0q33q.07mfG3ji4h",
];

static SPECIMENS: LazyLock<[Specimen; 4]> = LazyLock::new(|| {
    CODES.map(|code| {
        let puzzle = from_code(code).expect("it is a puzzle");
        Specimen { solution: unique_solution(&puzzle).expect("it has one solution"), puzzle }
    })
});

pub struct Specimen {
    pub puzzle: Puzzle,
    solution: Solution,
}

/// One square of a specimen, for a template to draw in its own way.
#[derive(Debug, Serialize)]
pub struct SpecimenSquare {
    white: bool,
    across: Option<u8>,
    down: Option<u8>,
    digit: Option<u8>,
}

impl Specimen {
    /// The specimen for a volume of a series. If that is among `puzzles`, it is the next one that
    /// is not.
    pub fn choose<'a>(volume: usize, puzzles: impl Iterator<Item = &'a Puzzle>) -> &'static Self {
        let size = SPECIMENS[0].puzzle.size();
        let taken: Vec<_> = puzzles.filter(|it| it.size() == size).map(Fingerprint::of).collect();
        let in_turn = SPECIMENS.iter().cycle().skip(volume - 1).take(CODES.len());
        in_turn
            .min_by_key(|it| taken.contains(&Fingerprint::of(&it.puzzle)))
            .expect("there are some")
    }

    /// Its rows, with the two runs through the middle filled in, as if a solver had just begun.
    pub fn rows(&self) -> Vec<Vec<SpecimenSquare>> {
        let Self { puzzle, solution } = self;
        let size = puzzle.size();
        let middle = Position { row: (size.rows - 1) / 2, col: (size.cols - 1) / 2 };
        let off_middle = |at: Position| at.row.abs_diff(middle.row) + at.col.abs_diff(middle.col);
        let crossing = puzzle.cells().min_by_key(|&cell| off_middle(puzzle.position(cell)));
        let begun: Vec<_> = crossing.into_iter().flat_map(|it| puzzle.runs_through(it)).collect();
        let square = |at| {
            let cell = puzzle.cell_at(at);
            let is_begun =
                |&cell: &_| puzzle.runs_through(cell).iter().any(|it| begun.contains(it));
            SpecimenSquare {
                white: cell.is_some(),
                across: puzzle.square(at).sum(Direction::Across),
                down: puzzle.square(at).sum(Direction::Down),
                digit: cell.filter(is_begun).map(|cell| solution[cell].get()),
            }
        };
        let row = |row| (0..size.cols).map(|col| square(Position { row, col })).collect();
        (0..size.rows).map(row).collect()
    }
}
