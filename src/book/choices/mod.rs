//! The choices that a seed file offers. Of a value's names, the first is the one that is shown.

mod cover;

pub use cover::{CoverLayout, CoverPart};

/// The most puzzles that a book may hold.
pub const MOST_PUZZLES: usize = 5000;

/// The values of `per_page`.
pub(crate) const PER_PAGE: std::ops::RangeInclusive<usize> = 1..=12;

/// A part of the book that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The title page.
    Title,
    /// The copyright page.
    Copyright,
    /// The table of contents.
    Contents,
    /// The rules.
    Rules,
    /// The combination tables.
    Tables,
    /// The basic moves.
    HowToSolve,
    /// The worked example.
    Example,
    /// The lessons on further techniques.
    Techniques,
    /// The answers.
    Solutions,
    /// The pages that open each section and the answers.
    Openers,
    /// The ruled lines for a solver's sums.
    Notes,
    /// The number of each puzzle.
    Numbers,
    /// The date of each puzzle.
    Dates,
    /// The level of each puzzle.
    Level,
    /// The rating of each puzzle.
    Rating,
    /// The line for a solver's time.
    Time,
    /// The line for a solver's name on a loose sheet.
    NameLine,
    /// The page numbers.
    PageNumbers,
    /// The words at the top of each page.
    RunningHeads,
    /// The words that tell which page has a puzzle's hints or answer.
    References,
}

impl Part {
    pub(super) const FRONT_MATTER: &[Self] = {
        use Part::*;
        &[Title, Copyright, Contents, Rules, Tables, HowToSolve, Example, Techniques]
    };
    pub(super) const NAMES: &[(&str, &[Self])] = {
        use Part::*;
        &[
            ("title", &[Title]),
            ("title_page", &[Title]),
            ("copyright", &[Copyright]),
            ("contents", &[Contents]),
            ("rules", &[Rules]),
            ("tables", &[Tables]),
            ("how_to_solve", &[HowToSolve]),
            ("example", &[Example]),
            ("worked_example", &[Example]),
            ("techniques", &[Techniques]),
            ("solutions", &[Solutions]),
            ("answers", &[Solutions]),
            ("front_matter", Self::FRONT_MATTER),
            ("openers", &[Openers]),
            ("notes", &[Notes]),
            ("numbers", &[Numbers]),
            ("puzzle_numbers", &[Numbers]),
            ("dates", &[Dates]),
            ("date", &[Dates]),
            ("level", &[Level]),
            ("rating", &[Rating]),
            ("time", &[Time]),
            ("name_line", &[NameLine]),
            ("page_numbers", &[PageNumbers]),
            ("running_heads", &[RunningHeads]),
            ("headers", &[RunningHeads]),
            ("references", &[References]),
        ]
    };

    /// Each part, with its usual name in a seed file.
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let usual = Self::NAMES.chunk_by(|one, other| one.1 == other.1).map(|names| names[0]);
        usual.filter(|(_, parts)| parts.len() == 1).map(|(name, parts)| (name, parts[0]))
    }
}

/// Where the answers are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answers {
    /// Together, after the puzzles.
    Back,
    /// Each page's answers are on the page after it.
    Next,
    /// In a file of their own.
    Separate,
}

impl Answers {
    pub(super) const NAMES: &[(&str, Self)] =
        &[("back", Self::Back), ("next", Self::Next), ("separate", Self::Separate)];
}

/// Another form in which a build writes the pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Export {
    /// PowerPoint slides of the puzzles and the answers.
    Pptx,
    /// A picture of each page.
    Png,
    /// A PDF of each page.
    Pdf,
}

impl Export {
    pub(super) const NAMES: &[(&str, Self)] =
        &[("pptx", Self::Pptx), ("powerpoint", Self::Pptx), ("png", Self::Png), ("pdf", Self::Pdf)];
}

/// How a section's puzzles follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The least effort first.
    Effort,
    /// As their file has them, or as they were made.
    File,
    /// So that every page has about the same total effort.
    Even,
}

impl Order {
    pub(super) const NAMES: &[(&str, Self)] =
        &[("effort", Self::Effort), ("file", Self::File), ("even", Self::Even)];
}

/// The time from one dated puzzle to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Every {
    /// A day.
    Day,
    /// Seven days.
    Week,
}

impl Every {
    pub(super) const NAMES: &[(&str, Self)] =
        &[("day", Self::Day), ("daily", Self::Day), ("week", Self::Week), ("weekly", Self::Week)];
}
