//! A diagram with the words that explain it.

use crate::draw::{Board, Window};
use crate::explain::{Explanation, Language, Lesson, technique_name, technique_summary, tidied};
use crate::puzzle::{CellId, DigitSet, Puzzle, RunId};
use crate::solve::Technique;

/// One point of a lesson.
#[derive(Clone, Debug)]
pub struct Topic {
    pub title: String,
    /// The idea, in general.
    pub lead: String,
    /// How it goes on this board, whose letters they use.
    pub sentences: Vec<String>,
    pub board: Board<'static>,
    /// Where to look for it, for a reader who is about to practise it.
    pub tip: Option<String>,
}

impl Topic {
    pub fn technique(technique: Technique, language: &Language) -> Self {
        Self::step(&Lesson::of(technique), language)
    }

    /// The lesson that opens a section. A section with no title of its own is already named after
    /// the technique, so its lesson gets a general heading.
    pub fn opening(technique: Technique, has_title: bool, language: &Language) -> Self {
        let topic = Self::technique(technique, language);
        Self {
            title: if has_title {
                topic.title
            } else {
                language.phrase("techniques.how-title").into()
            },
            tip: Some(language.phrase(&format!("technique-tip.{technique}")).into()),
            ..topic
        }
    }

    /// The step's runs with their candidates, and what it removes struck out. The rest of the grid
    /// is dimmed.
    pub fn step(Lesson { puzzle, marks, step }: &Lesson, language: &Language) -> Self {
        let Explanation { letters, sentences } =
            Explanation::lettered(puzzle, marks, step, language);
        let mut after = marks.clone();
        step.apply(&mut after);
        // In a blank cell there is nothing to strike out: the step pencils its digits in.
        let shown = |cell: CellId| match marks[cell.index()] {
            DigitSet::ALL if after[cell.index()] == DigitSet::ALL => DigitSet::ALL,
            DigitSet::ALL => tidied(puzzle, &after, cell),
            _ => tidied(puzzle, marks, cell),
        };
        let before: Vec<_> = puzzle.cells().map(shown).collect();
        let struck = |cell: CellId| match marks[cell.index()] {
            DigitSet::ALL => DigitSet::EMPTY,
            _ => before[cell.index()] - after[cell.index()],
        };
        Self {
            title: technique_name(step.technique, language).into(),
            lead: technique_summary(step.technique, language).into(),
            sentences,
            tip: None,
            board: Board {
                struck: puzzle.cells().map(struck).collect(),
                letters,
                runs: step.runs.clone(),
                faded: true,
                window: surroundings(puzzle, &step.runs),
                ..Board::new(puzzle).pencilled(&before)
            },
        }
    }
}

/// All of a small grid. Of a wider one, the runs and a column on each side.
fn surroundings(puzzle: &Puzzle, runs: &[RunId]) -> Window {
    /// More columns would leave the words beside them too little room.
    const WIDEST: usize = 5;
    let size = puzzle.size();
    if size.cols <= WIDEST {
        return Window::whole(size);
    }
    let Window { rows, cols } = Window::around(puzzle, runs);
    Window { rows, cols: cols.start.saturating_sub(1)..size.cols.min(cols.end + 1) }
}
