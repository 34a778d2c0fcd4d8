//! A whole path in words, as `kakuro explain` prints it.

use serde::Serialize;

use super::words::{StepWords, paragraph};
use super::{Language, outcome, reasons, sentences, step_title, tidied};
use crate::puzzle::{DigitSet, Puzzle};
use crate::solve::{Cut, Path, Step, Technique};

/// One step in words, with what it changes. Cells are named like `r6c2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line<'a> {
    /// The [name](Technique::name) of its technique.
    pub technique: &'static str,
    /// That technique's level.
    pub level: &'static str,
    /// What readers call it.
    pub title: &'a str,
    /// Why it holds, and what it changes.
    pub text: String,
    /// The candidates that it rules out. A digit that is placed in one of a cell's runs is no
    /// longer a candidate there, and is never listed.
    pub removes: Vec<Removal>,
    /// The digits that it places.
    pub places: Vec<Placement>,
    /// 1 or 2, if that printed hint points to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<u8>,
}

/// Candidates that a cell loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Removal {
    /// The cell.
    pub cell: String,
    /// The candidates, smallest first.
    pub digits: Vec<u8>,
}

/// A digit that goes into a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    /// The cell.
    pub cell: String,
    /// The digit.
    pub digit: u8,
}

/// A line for each step. A step that both hints point to takes two: what it crosses out, and then
/// the digit that this leaves.
pub fn lines<'a>(puzzle: &Puzzle, path: &Path, language: &'a Language) -> Vec<Line<'a>> {
    let (mut marks, mut lines) = (puzzle.starting_marks(), Vec::new());
    for (index, step) in path.steps.iter().enumerate() {
        let words = StepWords { marks: &marks, ..StepWords::new(puzzle, language) };
        let hint = path.hinted.and_then(|hinted| hinted.iter().position(|&it| it == index));
        let line = Line {
            technique: step.technique.name(),
            level: step.technique.level().name(),
            title: step_title(step, language),
            text: paragraph(sentences(words, step)),
            removes: removals(puzzle, &marks, step),
            places: placements(puzzle, step),
            hint: hint.map(|hint| hint as u8 + 1),
        };
        if path.hinted == Some([index; 2]) && step.technique > Technique::RunCombinations {
            let text = paragraph(
                [reasons(words, step), vec![outcome::before_placing(words, step)]].concat(),
            );
            let last = Line {
                technique: Technique::LastCandidate.name(),
                level: Technique::LastCandidate.level().name(),
                title: language.phrase("step.last-candidate-title"),
                text: outcome::placed(words, step).unwrap_or_default(),
                removes: Vec::new(),
                places: line.places.clone(),
                hint: Some(2),
            };
            lines.extend([Line { text, places: Vec::new(), ..line }, last]);
        } else {
            lines.push(line);
        }
        step.apply(&mut marks);
    }
    lines
}

fn removals(puzzle: &Puzzle, marks: &[DigitSet], step: &Step) -> Vec<Removal> {
    let removal = |cut: &Cut| Removal {
        cell: puzzle.position(cut.cell).to_string(),
        digits: (tidied(puzzle, marks, cut.cell) - cut.after).iter().map(|it| it.get()).collect(),
    };
    step.cuts.iter().map(removal).filter(|it| !it.digits.is_empty()).collect()
}

fn placements(puzzle: &Puzzle, step: &Step) -> Vec<Placement> {
    let named = step.placements().map(|(cell, digit)| (puzzle.position(cell), digit.get()));
    named.map(|(cell, digit)| Placement { cell: cell.to_string(), digit }).collect()
}
