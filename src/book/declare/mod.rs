//! How a key of the seed file is declared. The keys themselves are in `settings`.
//!
//! A key is one field of a struct inside [`keys!`]. Reading, suggestions, the schema, the studio's
//! form and the reference page all come from that one declaration.

mod fields;
mod row;
mod values;

pub use fields::{Fields, SeedFile, excerpt, join, locate, nearest};
pub use row::{Declare, Field, Row, derived, from_keys, key};
use serde::Serialize;
pub use values::*;

use super::yaml::plain;
use crate::Result;

/// Declares a struct whose fields are keys.
///
/// ```text
/// /// The book's number in its series.
/// pub volume: Option<usize> = key("Volume", whole(1..=9999), "2").rare(),
/// ```
///
/// The field's name is the key's. The first paragraph of its comment is the help that authors read.
/// [`key`] takes the form's label, the kind of value (see `values.rs`) and an example. The field's
/// type says how many values it takes: an `Option` may be left out, a `Vec` or a `BTreeSet` is a
/// list, and any other is required unless it has a default. A field that is not itself a key is
/// [`derived`], or made [`from_keys`] of another such struct.
macro_rules! keys {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident, called $what:literal {
            $($(#[doc = $doc:literal])+ $field_vis:vis $field:ident: $type:ty = $row:expr,)*
        }
    ) => {
        $(#[$meta])*
        $vis struct $name {
            $($(#[doc = $doc])+ $field_vis $field: $type,)*
        }

        const _: () = {
            use std::sync::LazyLock;
            use $crate::book::declare::{Declare, Field, Fields, Keys, Table};

            struct Declared {
                $($field: Field<$type>,)*
            }
            static DECLARED: LazyLock<Declared> = LazyLock::new(|| Declared {
                $($field: Declare::declare($row, stringify!($field), &[$($doc),+]),)*
            });
            static TABLE: LazyLock<Table> =
                LazyLock::new(|| Table::new($what, &[$(&DECLARED.$field.keys),*]));

            impl Keys for $name {
                fn table() -> &'static Table {
                    &TABLE
                }

                fn from_fields(fields: &Fields) -> $crate::Result<Self> {
                    Ok(Self { $($field: (DECLARED.$field.read)(fields)?,)* })
                }
            }
        };
    };
}

/// A key's name as text, as in `name!(Cover.art)`. It compiles only if the key exists.
macro_rules! name {
    ($table:ident.$key:ident) => {{
        let _ = std::mem::offset_of!($table, $key);
        stringify!($key)
    }};
}

pub(crate) use {keys, name};

/// A struct that was declared by [`keys!`].
pub trait Keys: Sized + 'static {
    fn table() -> &'static Table;

    fn from_fields(fields: &Fields) -> Result<Self>;
}

/// Keys that stand together.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Table {
    /// Its name in messages, as in "a section".
    #[serde(skip)]
    pub what: &'static str,
    /// In the form's order.
    pub keys: Vec<Key>,
}

impl Table {
    pub fn new(what: &'static str, fields: &[&Vec<Key>]) -> Self {
        let mut keys: Vec<Key> = fields.iter().copied().flatten().cloned().collect();
        let mut tab = "";
        for key in &mut keys {
            tab = if key.tab.is_empty() { tab } else { key.tab };
            key.tab = tab;
        }
        Self { what, keys }
    }

    /// The key that `typed` names.
    pub fn key(&self, typed: &str) -> Option<&Key> {
        let typed = plain(typed);
        self.keys.iter().find(|key| key.name.chars().filter(|&c| c != '_').eq(typed.chars()))
    }
}

/// All that is known of a key. The studio's form is built from a list of these.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Key {
    pub name: &'static str,
    /// Its name in the form.
    pub label: &'static str,
    pub help: String,
    /// The form's tab that has it, if it is one of the book's own keys.
    pub tab: &'static str,
    pub kind: Kind,
    /// A valid value, as typed in a seed file.
    pub example: &'static str,
    /// The value that it has when it is left out, as if typed.
    pub default: Option<&'static str>,
    /// What holds when it is left out, in words, if that depends on other keys.
    pub otherwise: Option<&'static str>,
    /// Whether it takes several values. One alone is a list of one.
    pub is_list: bool,
    pub is_required: bool,
    /// Whether the form folds it away.
    pub is_rare: bool,
    /// Whether an edition's card shows it unfolded.
    pub often_differs: bool,
    pub in_edition: InEdition,
    /// The values that are offered.
    pub choices: Vec<Choice>,
    /// The usual endings of a file's name.
    pub extensions: &'static [&'static str],
    /// The keys under it.
    #[serde(rename = "keys")]
    #[cfg_attr(test, ts(type = "Array<Key> | null"))]
    pub table: Option<&'static Table>,
    /// What one table of a list is called, as in "section".
    pub noun: &'static str,
    /// The keys and values that a new table of a list starts with.
    pub starts: Vec<(String, String)>,
    /// The least and the greatest whole number.
    #[serde(skip)]
    pub range: (usize, usize),
    /// Whether its table can seldom do without it, so that a mend never takes it out.
    pub is_needed: bool,
    /// Whether the studio writes it by itself, so that it stays folded away though it is used.
    pub is_automatic: bool,
    /// Whether the book's key of the same name holds when it is left out.
    #[serde(skip)]
    pub falls_to_book: bool,
}

impl Key {
    /// The choice that `typed` names.
    pub fn choice(&self, typed: &str) -> Option<&Choice> {
        let typed = plain(typed);
        self.choices.iter().find(|it| it.spellings.iter().any(|name| plain(name) == typed))
    }
}

/// What a key's value is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "KeyKind"))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A line of words for the page.
    #[default]
    Text,
    /// Paragraphs for the page.
    Prose,
    Switch,
    Whole,
    Choice,
    /// A value with a form of its own, such as a size. With extensions, it may be a file instead.
    Suggested,
    Date,
    Colour,
    File,
    Folder,
    Table,
    /// Names, each with the keys of the book that differ.
    Editions,
}

/// A value that is offered for a key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub name: &'static str,
    /// Its name in the form, where a capital letter will not do.
    pub label: Option<&'static str>,
    /// All the names that are read as it.
    #[serde(skip)]
    pub spellings: Vec<&'static str>,
}

impl Choice {
    pub fn new(name: &'static str, label: Option<&'static str>) -> Self {
        Self { name, label, spellings: vec![name] }
    }
}

/// Whether an edition has the book's value of a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum InEdition {
    /// It has, unless it gives another.
    #[default]
    Inherited,
    /// It has if its binding is the book's, unless it gives another.
    SameBinding,
    /// It has if its language is the book's, unless it gives another.
    SameLanguage,
    /// It never has, as the book's value would be wrong for it.
    Own,
    /// It always has.
    Shared,
}
