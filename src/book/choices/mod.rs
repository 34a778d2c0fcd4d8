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
        ]
    };

    /// Each part, with its usual name in a seed file.
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let usual = Self::NAMES.chunk_by(|one, other| one.1 == other.1).map(|names| names[0]);
        usual.filter(|(_, parts)| parts.len() == 1).map(|(name, parts)| (name, parts[0]))
    }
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
