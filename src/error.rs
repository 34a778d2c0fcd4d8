//! The one error type: a place, a cause, help and mends.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Translatable;

/// The result of anything that can fail for a reason the user can act on.
pub type Result<T> = std::result::Result<T, Error>;

/// Whether the input was wrong, or was fine and the answer is no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input is wrong or past a limit.
    BadInput,
    /// The request is well formed but cannot be met: not unique, not reachable, not printable.
    Unmet,
}

/// A cause that a caller treats in a way of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The solver's budget ran out, so nothing is known of the puzzle.
    OutOfBudget,
    /// The caller asked for the work to stop.
    Cancelled,
    /// A file does not exist.
    Missing,
    /// Another program holds a file, so the same call may work later.
    Busy,
    /// A lock is not as it was written.
    DamagedLock,
    /// The book needs a change to a lock that must stay as it is.
    Locked,
    /// Another program has saved the lock meanwhile, so the work must start again.
    Outdated,
}

/// A failure, worded for someone who is not a programmer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Which kind of failure this is.
    pub kind: ErrorKind,
    /// The file, line or cell, widest first.
    pub place: Option<String>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it, as far as no mend says so.
    pub help: Option<String>,
    /// The cause, if it is one that callers act on.
    pub reason: Option<Reason>,
    /// The seed file's key to change, as in `sections.0.size`. Items count from 0.
    pub key: Option<String>,
    /// The seed file's line to change.
    pub line: Option<usize>,
    /// The edition that fails, if it is not the book itself.
    pub edition: Option<String>,
    /// Changes to the seed file, any one of which ends this failure. The best comes first.
    pub mends: Vec<Mend>,
    /// The cause for the player to translate, if a reader can meet this failure.
    pub translatable: Option<Box<Translatable>>,
}

/// A change to one key of the seed file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mend {
    /// The key, as in `sections.0.size`. Items count from 0.
    pub key: String,
    /// The value that would work, or a list of values. `Null` removes the key.
    #[cfg_attr(test, ts(type = "string | number | boolean | string[] | null"))]
    pub value: Value,
    /// The key's right name, if it is misspelt. Its value then stays as it is.
    pub new_name: Option<String>,
    /// Whether puzzles would leave the book.
    pub costs_puzzles: bool,
}

impl Mend {
    /// Gives a key a value.
    pub fn set(key: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { key: key.into(), value: value.into(), new_name: None, costs_puzzles: false }
    }

    /// Takes a key out.
    pub fn remove(key: impl Into<String>) -> Self {
        Self::set(key, Value::Null)
    }

    /// Gives a misspelt key its right name.
    pub fn rename(key: impl Into<String>, name: impl Into<String>) -> Self {
        Self { new_name: Some(name.into()), ..Self::remove(key) }
    }

    /// Says that puzzles would leave the book.
    #[must_use]
    pub fn costing_puzzles(self) -> Self {
        Self { costs_puzzles: true, ..self }
    }
}

/// As advice to someone who edits the seed file: ``set `size` to 8x8 in section 2``.
impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // From the widest: editions and items of lists, and then the key in the last of them.
        let (mut places, mut key) = (Vec::new(), String::new());
        for part in self.key.split('.') {
            places.push(match (&*key, part.parse::<u32>().map(|index| u64::from(index) + 1)) {
                ("editions", _) => format!("the edition {part}"),
                ("sections", Ok(number)) => format!("section {number}"),
                (list, Ok(number)) => format!("item {number} of `{list}`"),
                _ => {
                    key = if key.is_empty() { part.into() } else { format!("{key}.{part}") };
                    continue;
                }
            });
            key.clear();
        }
        let what =
            if key.is_empty() { places.pop().unwrap_or_default() } else { format!("`{key}`") };
        match (&self.new_name, &self.value) {
            (Some(name), _) => write!(f, "change {what} to `{name}`")?,
            (None, Value::Null) => write!(f, "remove {what}")?,
            (None, value) => write!(f, "set {what} to {}", as_typed(value))?,
        }
        places.iter().rev().try_for_each(|place| write!(f, " in {place}"))?;
        f.write_str(if self.costs_puzzles { " (this takes puzzles out of the book)" } else { "" })
    }
}

/// A value on one line, as it can be pasted into the seed file, even between `{` and `}`.
fn as_typed(value: &Value) -> String {
    let is_plain = |text: &str| {
        text.starts_with(char::is_alphanumeric)
            && !text.contains(['#', ':', ',', '[', ']', '{', '}'])
    };
    match value {
        // JSON's quotes and `\n` are YAML's too.
        Value::String(text) if text.contains(char::is_control) => value.to_string(),
        Value::String(text) if is_plain(text) => text.clone(),
        Value::String(text) => format!("'{}'", text.replace('\'', "''")),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(as_typed)).join(", "))
        }
        other => other.to_string(),
    }
}

impl Error {
    /// The input is wrong or past a limit.
    pub fn bad_input(cause: impl Into<String>) -> Self {
        Self {
            kind: ErrorKind::BadInput,
            place: None,
            cause: cause.into(),
            help: None,
            reason: None,
            key: None,
            line: None,
            edition: None,
            mends: Vec::new(),
            translatable: None,
        }
    }

    /// The request is well formed but cannot be met.
    pub fn unmet(cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unmet, ..Self::bad_input(cause) }
    }

    /// Adds a place in front of the one already known, so callers can widen it on the way up.
    #[must_use]
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.place = Some(match self.place {
            Some(inner) => format!("{place}, {inner}"),
            None => place.to_string(),
        });
        self
    }

    /// Says what to do about it.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Offers a mend. Those that cost no puzzle stay in front of those that do.
    #[must_use]
    pub fn mend(mut self, mend: Mend) -> Self {
        self.mends.push(mend);
        self.mends.sort_by_key(|mend| mend.costs_puzzles);
        self
    }

    /// Gives it a cause that callers can act on.
    #[must_use]
    pub fn because(self, reason: Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.cause)?;
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))?;
        let words = std::iter::once(" try").chain(std::iter::repeat("  or"));
        words.zip(&self.mends).try_for_each(|(word, mend)| write!(f, "\n  {word}: {mend}"))
    }
}

impl std::error::Error for Error {}
