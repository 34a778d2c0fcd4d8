//! Steps put into words, and the wording of each language.
//!
//! ```
//! use kakuro::explain::{Explanation, Language};
//! use kakuro::{puzzle::Puzzle, solve::path};
//!
//! let puzzle = Puzzle::teaching();
//! let (step, marks) = (&path(&puzzle)?.steps[0], puzzle.starting_marks());
//! assert_eq!(
//!     Explanation::lettered(&puzzle, &marks, step, Language::english()).text(),
//!     "4 Across has two cells, so it can only be 1+3. 3 Down has two cells, so it can only be \
//!      1+2. Only 1 suits both runs, so it goes in A, where they cross."
//! );
//! # Ok::<(), kakuro::Error>(())
//! ```

mod across_runs;
mod chain;
mod easy;
mod language;
mod lesson;
mod one_run;
mod outcome;
mod own_wording;
pub(crate) mod phrase;
mod sets;
mod solution;
mod words;

pub use language::{Language, Phrases};
pub use lesson::Lesson;
pub use solution::{Line, Placement, Removal, lines};
pub use words::tidied;

use std::cell::RefCell;

use crate::puzzle::{CellId, Digit, DigitSet, Puzzle, RunId};
use crate::solve::{Evidence, Level, Step, Technique};
use words::{LETTERS, StepWords, paragraph};

/// Why a step holds and what it changes, in sentences that can be checked on the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The cells that the sentences call by a letter, from A on.
    pub letters: Vec<(CellId, char)>,
    /// The points that it makes, each a sentence or two. A capital that stands alone in one is always a cell's letter.
    pub sentences: Vec<String>,
}

impl Explanation {
    /// Words to stand beside a board that shows the letters, outlines the step's runs, and has
    /// the [`tidied`] candidates of their cells. `marks` are the candidates just before the step.
    pub fn lettered(puzzle: &Puzzle, marks: &[DigitSet], step: &Step, language: &Language) -> Self {
        let words = StepWords { marks, runs: &step.runs, ..StepWords::new(puzzle, language) };
        // A chain is lettered in the order in which it is followed.
        let in_reading_order = step.technique != Technique::Chain;
        Self::with_letters(words, in_reading_order, &|words| sentences(words, step))
    }

    /// Words that need no diagram: cells are named like `r6c2`, with their candidates.
    pub fn by_position(
        puzzle: &Puzzle,
        marks: &[DigitSet],
        step: &Step,
        language: &Language,
    ) -> Self {
        let words = StepWords { marks, ..StepWords::new(puzzle, language) };
        Self { letters: Vec::new(), sentences: sentences(words, step) }
    }

    /// The reasons for each of the digits that the basic moves place in turn, told from the
    /// digits already placed, so that it can be followed without pencil marks.
    pub fn of_placements(
        puzzle: &Puzzle,
        marks: &[DigitSet],
        placements: &[(CellId, Digit)],
        language: &Language,
    ) -> Self {
        Self::with_letters(StepWords::new(puzzle, language), false, &|words| {
            let mut marks = marks.to_vec();
            let tell = |&(cell, digit): &(CellId, Digit)| {
                let told = easy::placement(StepWords { marks: &marks, ..words }, cell, digit);
                marks[cell.index()] = digit.into();
                told
            };
            placements.iter().flat_map(tell).collect()
        })
    }

    /// The sentences as one paragraph.
    pub fn text(&self) -> String {
        paragraph(&self.sentences)
    }

    /// The step is worded twice. The first time only finds which cells are named, so that just
    /// those get letters.
    fn with_letters(
        words: StepWords<'_>,
        in_reading_order: bool,
        tell: &dyn Fn(StepWords<'_>) -> Vec<String>,
    ) -> Self {
        let named = RefCell::new(Vec::new());
        let lettered = StepWords { lettered: Some(&named), ..words };
        tell(lettered);
        if named.borrow().len() > LETTERS.len() {
            return Self { letters: Vec::new(), sentences: tell(words) };
        }
        if in_reading_order {
            named.borrow_mut().sort();
        }
        let sentences = tell(lettered);
        Self { letters: named.take().into_iter().zip(LETTERS.chars()).collect(), sentences }
    }
}

fn sentences(words: StepWords<'_>, step: &Step) -> Vec<String> {
    let mut said = reasons(words, step);
    // The basic moves tell each change along with its reason.
    said.extend((step.technique.level() > Level::Easy).then(|| outcome::crossed_out(words, step)));
    said
}

fn reasons(words: StepWords<'_>, step: &Step) -> Vec<String> {
    match &step.evidence {
        _ if step.technique.level() == Level::Easy => easy::reasons(words, step),
        Evidence::Run(evidence) => one_run::reasons(words, step, evidence.digits),
        Evidence::Area(area) => across_runs::area_sum(words, &step.runs, area),
        Evidence::XWing { digit, corners } => {
            across_runs::x_wing(words, &step.runs, *digit, corners)
        }
        Evidence::Chain(evidence) => chain::reasons(words, evidence),
    }
}

/// The heading of a step, which is usually the name of its technique. The exception is a step that
/// fills a cell because its other candidates are all placed in its two runs: that cell need not be
/// a run's last empty one.
pub fn step_title<'a>(step: &Step, language: &'a Language) -> &'a str {
    match (step.technique, step.runs.len()) {
        (Technique::LastCandidate, 2) => language.phrase("step.last-candidate-title"),
        (technique, _) => technique_name(technique, language),
    }
}

/// A run as readers find it without a diagram: `16 Across (r3c2–r3c4)`.
pub fn run_name(puzzle: &Puzzle, run: RunId, language: &Language) -> String {
    StepWords::new(puzzle, language).run(run)
}

/// A run as readers find it beside a diagram: `16 Across`.
pub fn clue_name(puzzle: &Puzzle, run: RunId, language: &Language) -> String {
    StepWords::new(puzzle, language).clue(run)
}

/// The name that solvers know a technique by.
pub fn technique_name(technique: Technique, language: &Language) -> &str {
    language.phrase(&format!("technique.{}", technique.name()))
}

/// A few sentences that teach a technique.
pub fn technique_summary(technique: Technique, language: &Language) -> &str {
    language.phrase(&format!("technique-summary.{}", technique.name()))
}
