//! Steps put into words, and the wording of each language.

mod across_runs;
mod language;
mod one_run;
mod words;

pub use language::{Language, Phrases};

use crate::puzzle::{Puzzle, RunId};
use crate::solve::{Evidence, Step, Technique};
use words::Words;

/// Why a step holds and what it changes, in sentences that can be checked on the grid.
pub fn describe(puzzle: &Puzzle, step: &Step, language: &Language) -> String {
    let words = Words { puzzle, language };
    let mut sentences = match &step.evidence {
        Evidence::Run(evidence) => one_run::reasons(words, step, evidence),
        Evidence::Area(area) => across_runs::area_sum(words, &step.runs, area),
        Evidence::XWing { digit, corners } => {
            across_runs::x_wing(words, &step.runs, *digit, corners)
        }
        Evidence::Chain(chain) => across_runs::chain(words, chain),
    };
    sentences.extend(words.outcome(&step.cuts));
    sentences.join(" ")
}

/// A run as readers find it: `16 Across (r3c2–r3c4)`.
pub fn run_name(puzzle: &Puzzle, run: RunId, language: &Language) -> String {
    Words { puzzle, language }.run(run)
}

/// The name that solvers know a technique by.
pub fn technique_name(technique: Technique, language: &Language) -> &str {
    language.phrase(&format!("technique.{}", technique.name()))
}

/// A few sentences that teach a technique.
pub fn technique_summary(technique: Technique, language: &Language) -> &str {
    language.phrase(&format!("technique-summary.{}", technique.name()))
}
