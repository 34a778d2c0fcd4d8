//! The seed files that an author starts from. Those of a kind are the samples in `books/`.

use std::str::FromStr;

use super::yaml::plain;
use crate::{Error, Result};

/// A seed file that builds unedited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter {
    name: &'static str,
    label: &'static str,
    description: &'static str,
    sample: &'static str,
}

macro_rules! sample {
    ($name:literal, $label:literal, $description:literal) => {
        Starter {
            name: $name,
            label: $label,
            description: $description,
            sample: include_str!(concat!("../../books/", $name, ".yaml")),
        }
    };
}

impl Starter {
    /// One for each job.
    pub const ALL: [Self; 9] = [
        sample!("paperback", "Paperback", "A book for Amazon KDP, from easy to expert"),
        sample!("bumper", "Bumper book", "500 puzzles in 108 pages, for a good royalty at KDP"),
        sample!("large-print", "Large print", "Big grids and clear numbers"),
        sample!("daily", "A puzzle a day", "A year of dated puzzles, harder as each week goes on"),
        sample!("course", "Course", "Learn a move, then solve puzzles that need it"),
        sample!("classroom", "Class set", "A different sheet for each pupil, and one answer key"),
        sample!("magazine", "Magazine", "A year of weekly puzzles for your own layout"),
        sample!("printable", "Printable", "A download in Letter and A4, with the answers apart"),
        sample!("newspaper", "Newspaper", "A block for each day, with yesterday's answer"),
    ];

    /// A small book for a home printer, with the usual settings as notes.
    pub const PLAIN: Self = Self {
        name: "plain",
        label: "A plain book",
        description: "A small book for a home printer",
        sample: include_str!("starter.yaml"),
    };

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its name as a heading.
    pub const fn label(self) -> &'static str {
        self.label
    }

    /// What it makes, in a few words.
    pub const fn description(self) -> &'static str {
        self.description
    }

    /// Its text. Each book needs a seed of its own, or all would have the same puzzles.
    pub fn text(self, seed: u64) -> String {
        let line = |line: &str| match line.starts_with("seed:") {
            true => format!("seed: {seed}\n"),
            false => format!("{line}\n"),
        };
        self.sample.lines().map(line).collect()
    }
}

impl FromStr for Starter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|starter| plain(starter.name) == plain(text)).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not a kind of book"))
                .help(format!("choose from {}", Self::ALL.map(Self::name).join(", ")))
        })
    }
}
