//! What a book offers, in its own language: the facts for its back cover and its shop listing.

use std::collections::HashMap;

use serde::Serialize;

use super::{Answers, Book, Every, NumberedPuzzle, Part, Section, Settings};
use crate::explain::{Language, technique_name};
use crate::puzzle::Size;
use crate::solve::Level;

/// A book's facts, as a shopper reads them.
#[derive(Clone, Debug)]
pub struct Overview {
    pub count: usize,
    /// The names of its easiest and its hardest level.
    pub levels: [String; 2],
    /// What it has, a phrase each, the best first.
    pub features: Vec<String>,
    pub sections: Vec<SectionOverview>,
}

/// One section's facts.
#[derive(Clone, Debug, Serialize)]
pub struct SectionOverview {
    /// Its heading inside the book.
    pub name: String,
    pub levels: String,
    pub sizes: String,
    pub count: usize,
}

impl Overview {
    pub fn of(book: &Book) -> Self {
        let (settings, count) = (&book.settings, book.puzzles().count());
        let section = |(section, name): (&Section, String)| SectionOverview {
            name,
            levels: section.level_names(&settings.language),
            sizes: section.sizes(),
            count: section.puzzles.len(),
        };
        let needs_no_guess = book.puzzles().all(|entry| entry.level.is_some());
        Self {
            count,
            levels: level_ends(book.puzzles(), &settings.language),
            features: features(settings, count, needs_no_guess),
            sections: book.sections.iter().zip(book.section_headings()).map(section).collect(),
        }
    }

    /// `Easy to Hard`.
    pub fn level_range(&self, language: &Language) -> String {
        range(&self.levels, language)
    }
}

impl Book {
    /// Each section's heading. Untitled ones of the same name are told apart by their sizes.
    pub fn section_headings(&self) -> Vec<String> {
        let language = &self.settings.language;
        let name = |section: &Section| match (&section.plan.title, section.plan.technique()) {
            (Some(title), _) => title.clone(),
            (None, Some(technique)) if section.plan.label.is_none() => {
                technique_name(technique, language).into()
            }
            (None, _) => section.level_names(language),
        };
        let names: Vec<_> = self.sections.iter().map(name).collect();
        let mut uses = HashMap::<_, usize>::new();
        names.iter().for_each(|name| *uses.entry(name).or_default() += 1);
        let heading = |(section, name): (&Section, &String)| match section.plan.title {
            None if uses[name] > 1 => format!("{name} {}", section.sizes()),
            _ => name.clone(),
        };
        self.sections.iter().zip(&names).map(heading).collect()
    }
}

impl Section {
    /// Its level or levels, as its captions name them.
    pub(crate) fn level_names(&self, language: &Language) -> String {
        let ours = || range(&level_ends(self.puzzles.iter(), language), language);
        self.plan.label.clone().unwrap_or_else(ours)
    }

    /// `8×8`, or `8×8–12×12`.
    pub(crate) fn sizes(&self) -> String {
        let sizes = self.puzzles.iter().map(|entry| entry.puzzle.size());
        let area = |size: &Size| (size.cols * size.rows, size.cols);
        let ends = [sizes.clone().min_by_key(area), sizes.max_by_key(area)];
        let mut ends =
            Vec::from_iter(ends.iter().flatten().map(|it| format!("{}×{}", it.cols, it.rows)));
        ends.dedup();
        ends.join("–")
    }
}

fn level_name(level: Option<Level>, language: &Language) -> &str {
    language.phrase(&format!("level.{}", Level::name_or_beyond(level)))
}

fn level_ends<'a>(
    puzzles: impl Iterator<Item = &'a NumberedPuzzle> + Clone,
    language: &Language,
) -> [String; 2] {
    let ranks = puzzles.map(|entry| (entry.level.is_none(), entry.level));
    [ranks.clone().min(), ranks.max()]
        .map(|end| level_name(end.and_then(|it| it.1), language).into())
}

fn range([first, last]: &[String; 2], language: &Language) -> String {
    if first == last {
        return first.into();
    }
    language.say("cover.range", &[("first", &first), ("last", &last)])
}

fn features(settings: &Settings, count: usize, needs_no_guess: bool) -> Vec<String> {
    let is_dated = |every| {
        settings.sections.iter().all(|plan| plan.dates.is_some_and(|dates| dates.every == every))
    };
    let has_lessons = settings.includes(Part::HowToSolve) || settings.includes(Part::Example);
    // A download comes with answers.pdf, but a printed book does not.
    let lacks_answers =
        settings.answers == Answers::Separate && settings.print_options().for_printer();
    let features = [
        ("one-puzzle", count == 1),
        ("puzzles", count > 1),
        ("large-print", settings.large_print),
        ("daily", is_dated(Every::Day)),
        ("weekly", is_dated(Every::Week)),
        ("logic", needs_no_guess),
        ("lessons", has_lessons),
        ("hints", settings.hints),
        ("answers", settings.includes(Part::Solutions) && !lacks_answers),
        ("tables", settings.includes(Part::Tables)),
        ("codes", settings.play_at.is_some()),
    ];
    let say = |name| settings.language.say(&format!("feature.{name}"), &[("count", &count)]);
    features.into_iter().filter(|&(_, has)| has).map(|(name, _)| say(name)).collect()
}
