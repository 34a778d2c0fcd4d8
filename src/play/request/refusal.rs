//! Why a request has no answer.

use serde::Serialize;
use serde_json::Value;

use crate::puzzle::Puzzle;
use crate::solve::NotUnique;
use crate::{Error, ErrorKind, Translatable};

/// The largest playable board, as indented JSON, fits.
pub const BODY_LIMIT_KIB: usize = 256;

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// What a program goes by. The page words each kind in the player's language.
    pub kind: RefusalKind,
    /// The same in English.
    pub error: Box<Error>,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RefusalKind {
    /// The request lacks a field, or has one of the wrong type.
    Malformed,
    /// The request is past the limit of size.
    TooLarge,
    /// There is no such request, or no puzzle for the day.
    Missing,
    /// A value, such as the puzzle, cannot be read or is past a limit.
    Unreadable,
    /// No puzzle of the size and level could be made.
    Unmet,
    /// The puzzle has no solution.
    NoSolution {
        /// How far apart its Across and Down totals are, if they differ.
        difference: Option<u32>,
    },
    /// The puzzle has several solutions.
    Several {
        /// The row and column of a cell in which two differ, from 1.
        at: [usize; 2],
        /// Its digit in each.
        digits: [u8; 2],
    },
    /// The work ran out of budget.
    TooHard,
    /// The server has too much work waiting.
    Busy,
}

/// A refusal as it travels. Its `place`, `cause` and `cure` are in English.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WireRefusal {
    why: RefusalKind,
    place: Option<String>,
    cause: String,
    cure: Option<String>,
    /// The cause for the page to translate, if there is more to say than `why` does.
    translatable: Option<Box<Translatable>>,
}

impl Refusal {
    pub(in crate::play) fn new(kind: RefusalKind, error: Error) -> Self {
        Self { kind, error: error.into() }
    }

    pub(in crate::play) fn too_large() -> Self {
        let cause = format!("this is larger than the limit of {BODY_LIMIT_KIB} KiB");
        Self::new(RefusalKind::TooLarge, Error::bad_input(cause).help("give one puzzle at a time"))
    }

    /// Why `puzzle` cannot be played, with its grid if one cell shows why.
    pub(super) fn of(why: NotUnique, puzzle: &Puzzle) -> Self {
        let Self { kind, error } = why.into();
        Self::new(kind, error.on_grid(|| puzzle.sketch(puzzle.givens())))
    }

    /// As it travels.
    pub fn to_json(&self) -> Value {
        let Error { place, cause, help, translatable, .. } = (*self.error).clone();
        super::to_json(WireRefusal { why: self.kind, place, cause, cure: help, translatable })
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error.kind {
            ErrorKind::BadInput => Self::new(RefusalKind::Unreadable, error),
            ErrorKind::Unmet => Self::new(RefusalKind::Unmet, error),
        }
    }
}

impl From<NotUnique> for Refusal {
    fn from(why: NotUnique) -> Self {
        let kind = match why {
            NotUnique::NoSolution { totals_differ_by: difference } => {
                RefusalKind::NoSolution { difference }
            }
            NotUnique::Several { at, digits } => RefusalKind::Several {
                at: [at.row + 1, at.col + 1],
                digits: digits.map(|digit| digit.get()),
            },
            NotUnique::OutOfBudget { .. } => RefusalKind::TooHard,
        };
        let error = Error::from(why);
        Self::new(
            kind,
            match why {
                NotUnique::Several { at, digits: [a, b] } => {
                    error.phrased("several", &[("a", &a), ("b", &b)]).marking(at.row, at.col)
                }
                NotUnique::NoSolution { totals_differ_by: Some(difference) } => {
                    error.phrased("totalsDiffer", &[("difference", &difference)])
                }
                _ => error,
            },
        )
    }
}
