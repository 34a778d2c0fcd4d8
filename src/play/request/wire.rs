//! Boards and steps on their way to the page, and games on their way back.

use jiff::civil::Date;
use serde::Deserialize;

use super::answers::{WireBoard, WireStep};
use super::refusal::Refusal;
use crate::explain::{Explanation, Language, step_title, tidied};
use crate::play::Calendar;
use crate::play::verify::{Verified, playable};
use crate::puzzle::{CellId, Digit, DigitSet, Direction, Puzzle};
use crate::solve::{Cut, Level, Step};
use crate::{Error, Result, formats};

pub type Answer<T> = std::result::Result<T, Refusal>;

/// What any request may use.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub language: &'static Language,
    /// Whether steps call cells by letters, and not by row and column.
    pub lettered: bool,
    pub calendar: &'a Calendar,
    pub budget: u64,
}

/// A puzzle to play, with the `date` whose daily puzzle it is. It never holds the answer.
pub fn board(verified: &Verified, date: Option<Date>, language: &'static Language) -> WireBoard {
    let (puzzle, size) = (&verified.puzzle, verified.puzzle.size());
    let runs = puzzle.runs().iter().map(|run| {
        let is_down = run.direction == Direction::Down;
        (run.clue.row, run.clue.col, is_down, run.cells().len(), run.sum)
    });
    let givens = puzzle.givens().map(|(cell, digit)| (cell.index(), digit.get()));
    let outside = size.positions().filter(|&at| puzzle.is_outside(at));
    WireBoard {
        code: formats::to_code(puzzle),
        level: verified.level_name(),
        level_name: level_title(verified.level, language),
        date,
        cols: size.cols,
        rows: size.rows,
        runs: runs.collect(),
        givens: givens.collect(),
        outside: outside.map(|at| (at.row, at.col)).collect(),
    }
}

/// What books call a level.
pub fn level_title(level: Option<Level>, language: &Language) -> &str {
    language.phrase(&format!("level.{}", Level::name_or_beyond(level)))
}

/// Each step in words and as a picture. The steps are applied to `marks` in turn.
pub fn steps(
    puzzle: &Puzzle,
    marks: &mut [DigitSet],
    steps: &[Step],
    context: Context,
) -> Vec<WireStep> {
    let language = context.language;
    let explain = if context.lettered { Explanation::lettered } else { Explanation::by_position };
    let told = |step: &Step| {
        let explanation = explain(puzzle, marks, step, language);
        let cut = |cut: &Cut| (cut.cell.index(), cut.before.index(), cut.after.index());
        let letters =
            explanation.letters.iter().map(|(cell, name)| (cell.index(), name.to_string()));
        let told = WireStep {
            technique: step_title(step, language).into(),
            text: explanation.text(),
            runs: step.runs.iter().map(|run| run.index()).collect(),
            cuts: step.cuts.iter().map(cut).collect(),
            letters: letters.collect(),
            candidates: candidates(puzzle, marks, step),
        };
        step.apply(marks);
        told
    };
    steps.iter().map(told).collect()
}

/// Each cell that a step reads or cuts and that has pencil marks, with those before and after.
fn candidates(puzzle: &Puzzle, marks: &[DigitSet], step: &Step) -> Vec<(usize, usize, usize)> {
    let read = step.runs.iter().flat_map(|&run| puzzle.run(run).cells()).copied();
    let mut cells: Vec<_> = read.chain(step.cuts.iter().map(|cut| cut.cell)).collect();
    cells.sort_unstable();
    cells.dedup();
    let shown = |cell: CellId| {
        let (written, tidy) = (marks[cell.index()], tidied(puzzle, marks, cell));
        let cut = step.cuts.iter().find(|cut| cut.cell == cell).map(|cut| cut.after & tidy);
        // A step that only tidies a cell still has to show what it strikes out.
        let before = if written == DigitSet::ALL || cut == Some(tidy) { written } else { tidy };
        let after = cut.unwrap_or(before);
        (written.is_open() && after != DigitSet::ALL)
            .then(|| (cell.index(), before.index(), after.index()))
    };
    cells.into_iter().filter_map(shown).collect()
}

pub fn sets(numbers: &[u16]) -> Vec<DigitSet> {
    numbers.iter().map(|&bits| DigitSet::from_index(bits.into())).collect()
}

/// A puzzle and the player's digits.
#[derive(Deserialize)]
pub struct Game {
    code: String,
    /// A character for each white cell; `0` is an empty one.
    entries: String,
    /// The player's notes, to print.
    #[serde(default)]
    pub notes: Vec<u16>,
    /// What the last hint left in each cell, for the next to go on from.
    #[serde(default)]
    pub candidates: Vec<u16>,
}

impl Game {
    pub fn read(&self) -> Result<(Puzzle, Vec<Option<Digit>>)> {
        let puzzle = playable(formats::from_code(&self.code)?)?;
        let count = puzzle.cell_count();
        if self.entries.len() != count || !self.entries.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::bad_input(format!("the entries are not {count} digits")));
        }
        Ok((puzzle, self.entries.bytes().map(|byte| Digit::new(byte - b'0')).collect()))
    }
}
