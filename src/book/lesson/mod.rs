//! What a book teaches, and where.

pub mod basics;
pub mod example;
mod topic;

use std::collections::BTreeSet;

use rayon::prelude::*;
pub use topic::Topic;

use super::{Book, NumberedPuzzle, Part, Section, SectionPlan, Settings, hint};
use crate::solve::{Level, Technique};

/// The technique whose lesson opens a section. Loose sheets have lessons only if they are asked for.
pub fn opening(settings: &Settings, plan: &SectionPlan) -> Option<Technique> {
    let parts = [Part::Title, Part::Techniques];
    let has_lessons = settings.printer.is_some() || parts.iter().any(|&it| settings.includes(it));
    plan.technique().filter(|_| has_lessons)
}

/// The techniques for the chapter "Further techniques", simplest first. They are those above easy
/// that a puzzle needs, or that its hint names, before any section has taught them.
pub fn further_techniques(book: &Book) -> BTreeSet<Technique> {
    if !book.settings.includes(Part::Techniques) {
        return BTreeSet::new();
    }
    let (mut taught, mut needed) = (BTreeSet::new(), BTreeSet::new());
    for Section { plan, puzzles, .. } in &book.sections {
        taught.extend(opening(&book.settings, plan));
        let used = puzzles.iter().flat_map(|entry| entry.grade.techniques.keys().copied());
        needed.extend(used.filter(|it| it.level() > Level::Easy && !taught.contains(it)));
    }
    let mut taught = needed.clone();
    for Section { plan, puzzles, .. } in book.sections.iter().filter(|_| book.settings.hints) {
        taught.extend(opening(&book.settings, plan));
        // A hint names the plainest technique of its level, which the grader may not have used.
        let may_name_another = |entry: &&NumberedPuzzle| {
            let Some(hardest) = entry.grade.hardest else { return false };
            let mut own = hardest.level().techniques().iter().filter(|&&it| it <= hardest);
            hardest.level() > Level::Easy && own.any(|it| !taught.contains(it))
        };
        let named: Vec<_> =
            puzzles.par_iter().filter(may_name_another).filter_map(hint::technique).collect();
        needed.extend(named.into_iter().filter(|&it| taught.insert(it)));
    }
    needed
}
