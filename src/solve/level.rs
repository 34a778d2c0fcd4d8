//! The four levels.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A puzzle's level: the lowest group of techniques that finishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Run combinations and crossings.
    Easy,
    /// Ruling sets out, required digits and last pairs.
    Medium,
    /// Everything that one run can tell.
    Hard,
    /// Reasoning across runs.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in seed files, on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The name of a puzzle's level, or `beyond` if the techniques do not finish it.
    pub fn name_or_beyond(level: Option<Self>) -> &'static str {
        level.map_or("beyond", Self::name)
    }

    /// The fewest open cells that a run must have for this level's rule to find more than the rule
    /// of the level below.
    pub(crate) const fn fewest_open_cells(self) -> usize {
        [0, 2, 3, 3][self as usize]
    }

    /// The next easier level.
    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not a level"))
                .help("choose easy, medium, hard or expert")
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
