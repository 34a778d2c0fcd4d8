//! What is wrong with a puzzle, as data that the player can put into a reader's language.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

use crate::Error;

/// An error's cause as the name of a phrase and the values that fill it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Translatable {
    /// Its name in the group `refusal` of each language's `player.yaml`.
    pub phrase: &'static str,
    /// What fills the phrase's placeholders.
    pub values: BTreeMap<&'static str, String>,
    /// The row and column of the square at fault, from 1.
    pub square: Option<[usize; 2]>,
    /// The grid as far as it could be read, as grid text with one space between squares.
    pub grid: Option<String>,
}

impl Error {
    /// Names the phrase that says the same to a reader.
    #[must_use]
    pub(crate) fn phrased(
        mut self,
        phrase: &'static str,
        values: &[(&'static str, &dyn Display)],
    ) -> Self {
        let values = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        self.translatable = Some(Translatable { phrase, values, ..Translatable::default() }.into());
        self
    }

    /// Tells a reader which square is at fault. Its row and column count from 0.
    #[must_use]
    pub(crate) fn marking(mut self, row: usize, col: usize) -> Self {
        if let Some(translatable) = &mut self.translatable {
            translatable.square = Some([row + 1, col + 1]);
        }
        self
    }

    /// Adds the grid on which to show the square at fault, if there is such a square.
    #[must_use]
    pub(crate) fn on_grid(mut self, grid: impl FnOnce() -> String) -> Self {
        if let Some(translatable) = self.translatable.as_mut().filter(|it| it.square.is_some()) {
            translatable.grid = Some(grid());
        }
        self
    }
}
