//! What the page receives. A test writes `web/page/wire.d.ts` from these types.
//!
//! A cell or a run is its number in the engine's order, and a set of digits is a number in which
//! bit `d - 1` stands for `d`.

use jiff::civil::Date;
use serde::Serialize;

/// A puzzle to play. It never holds the answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WireBoard {
    pub code: String,
    pub level: &'static str,
    pub level_name: &'static str,
    /// The day whose daily puzzle it is.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub date: Option<Date>,
    pub cols: usize,
    pub rows: usize,
    /// For each run: its clue's row and column, whether it goes down, its length and its sum.
    pub runs: Vec<(usize, usize, bool, usize, Option<u8>)>,
    /// Each cell with its digit.
    pub givens: Vec<(usize, u8)>,
    /// The row and column of each block outside a shaped board.
    pub outside: Vec<(usize, usize)>,
}

/// A step in words and as a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WireStep {
    pub technique: String,
    pub text: String,
    pub runs: Vec<usize>,
    /// Each cell that it changes, with its set before and after.
    pub cuts: Vec<(usize, usize, usize)>,
    /// Each cell that the text names, with its letter.
    pub letters: Vec<(usize, String)>,
    /// Each cell whose candidates are drawn, with its set before and after.
    pub candidates: Vec<(usize, usize, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WireHint {
    pub steps: Vec<WireStep>,
    /// Which of them is the key step.
    pub key: Option<usize>,
    pub end: HintEnd,
    /// What the steps leave in each cell.
    pub candidates: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum HintEnd {
    Place { cell: usize, digit: u8 },
    Stalled { cell: usize, digit: u8 },
    Mistaken { count: usize },
    Solved,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// The cells whose entries are wrong.
    pub wrong: Vec<usize>,
    pub solved: bool,
}

/// The games on offer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub sizes: Vec<&'static str>,
    pub levels: Vec<&'static str>,
    pub level_names: Vec<&'static str>,
    pub has_daily: bool,
    /// The code of today's puzzle.
    pub today: Option<String>,
    /// The code of the latest daily puzzle, which is today's if today has one.
    pub latest: Option<String>,
}

/// One month of daily puzzles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Month {
    #[cfg_attr(test, ts(as = "String"))]
    pub today: Date,
    /// The first day of the whole archive.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub first: Option<Date>,
    pub days: Vec<MonthDay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MonthDay {
    #[cfg_attr(test, ts(as = "String"))]
    pub date: Date,
    pub code: String,
    pub size: String,
    pub level: &'static str,
    pub level_name: &'static str,
}

/// What How to play shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub board: WireBoard,
    pub steps: Vec<WireStep>,
    pub techniques: Vec<LessonTechnique>,
    /// The length, sum and set of each sum that has only one set.
    pub sums: Vec<(usize, u8, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonTechnique {
    pub level: &'static str,
    pub level_name: &'static str,
    pub name: String,
    pub summary: String,
}

#[cfg(test)]
mod tests {
    use super::super::refusal::WireRefusal;
    use super::*;
    use crate::browser_types::assert_current;

    #[test]
    fn the_browser_types_are_current() {
        type Answers = (WireBoard, WireHint, Verdict, Choices, Month, Lesson, WireRefusal);
        assert_current::<Answers>("web/page/wire.d.ts");
    }
}
