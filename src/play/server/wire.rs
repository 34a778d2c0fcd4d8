//! Boards, steps and games as they travel. `web/page/api.js` has the same types.
//!
//! A cell or a run is its number in the engine's order, and a set of digits is a number in which
//! bit `d - 1` stands for `d`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::explain::{Language, describe, technique_name};
use crate::play::verify::{SIDES, Verified};
use crate::puzzle::{Digit, Direction, Puzzle, Size};
use crate::{Error, Result, formats, solve};

/// A puzzle to play. It never holds the answer.
#[derive(Serialize)]
pub struct Board {
    code: String,
    level: &'static str,
    /// The date whose daily puzzle it is.
    date: Option<Date>,
    cols: usize,
    rows: usize,
    /// The clue's row and column, whether the run goes down, its length and its sum.
    runs: Vec<(usize, usize, bool, usize, Option<u8>)>,
}

impl Board {
    pub fn new(verified: &Verified, date: Option<Date>) -> Self {
        let puzzle = &verified.puzzle;
        let Size { cols, rows } = puzzle.size();
        let runs = puzzle.runs().iter().map(|run| {
            let is_down = run.direction == Direction::Down;
            (run.clue.row, run.clue.col, is_down, run.cells().len(), run.sum)
        });
        let (code, level) = (formats::to_code(puzzle), verified.level_name());
        Self { code, level, date, cols, rows, runs: runs.collect() }
    }
}

#[derive(Serialize)]
pub struct Step {
    technique: &'static str,
    text: String,
    runs: Vec<usize>,
    /// Each cell that it narrows, with the candidates before and after.
    cuts: Vec<[usize; 3]>,
}

impl Step {
    pub fn all(puzzle: &Puzzle, steps: &[solve::Step]) -> Vec<Self> {
        let english = Language::english();
        let cut = |cut: &solve::Cut| [cut.cell.index(), cut.before.index(), cut.after.index()];
        let step = |step: &solve::Step| Self {
            technique: technique_name(step.technique, english),
            text: describe(puzzle, step, english),
            runs: step.runs.iter().map(|run| run.index()).collect(),
            cuts: step.cuts.iter().map(cut).collect(),
        };
        steps.iter().map(step).collect()
    }
}

/// A puzzle and the player's digits.
#[derive(Deserialize)]
pub struct Game {
    code: String,
    /// A character for each white cell; `0` is an empty one.
    entries: String,
}

impl Game {
    pub fn read(&self) -> Result<(Puzzle, Vec<Option<Digit>>)> {
        let puzzle = formats::from_code(&self.code)?;
        puzzle.size().check(SIDES)?;
        let count = puzzle.cell_count();
        if self.entries.len() != count || !self.entries.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::bad_input(format!("the entries are not {count} digits")));
        }
        Ok((puzzle, self.entries.bytes().map(|byte| Digit::new(byte - b'0')).collect()))
    }
}
