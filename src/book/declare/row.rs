//! One declaration: a key with its reader, and the field that holds what is read.

use std::collections::BTreeSet;

use super::{Fields, InEdition, Key, Keys, Kind};
use crate::Result;

type ReadValues<T> = Box<dyn Fn(&Fields, &Key) -> Result<Vec<T>> + Send + Sync>;
type ReadField<F> = Box<dyn Fn(&Fields) -> Result<F> + Send + Sync>;

/// A key whose values are of type `T`.
pub struct Row<T> {
    pub(super) key: Key,
    read: ReadValues<T>,
}

/// A key with its name in the form, its kind of value, and a valid value as typed.
pub fn key<T>(label: &'static str, mut value: Row<T>, example: &'static str) -> Row<T> {
    (value.key.label, value.key.example) = (label, example);
    value
}

impl<T: 'static> Row<T> {
    pub(super) fn new(
        key: Key,
        read: impl Fn(&Fields, &Key) -> Result<Vec<T>> + Send + Sync + 'static,
    ) -> Self {
        Self { key, read: Box::new(read) }
    }

    pub(super) fn with(mut self, change: impl FnOnce(&mut Key)) -> Self {
        change(&mut self.key);
        self
    }

    /// When it is left out, it is read as if this had been typed.
    pub fn or(self, default: &'static str) -> Self {
        self.with(|key| key.default = Some(default))
    }

    /// Says in words what holds when it is left out.
    pub fn or_as(self, words: &'static str) -> Self {
        self.with(|key| key.otherwise = Some(words))
    }

    /// When it is left out, its value is worked out as these words say.
    pub fn or_else(self, words: &'static str, value: fn(&Fields) -> T) -> Self {
        let Self { key, read } = self.or_as(words);
        Self::new(key, move |fields, key| {
            Ok(vec![read(fields, key)?.pop().unwrap_or_else(|| value(fields))])
        })
    }

    /// When it is left out, the book's key of the same name holds.
    pub fn or_the_books(self) -> Self {
        self.or_as("The book's").with(|key| key.falls_to_book = true)
    }

    /// For a list that must not be empty.
    pub fn required(self) -> Self {
        self.with(|key| key.is_required = true)
    }

    /// Its table can seldom do without it, so a mend offers the example and never takes it out.
    pub fn needed(self) -> Self {
        self.with(|key| key.is_needed = true)
    }

    /// The form folds it away.
    pub fn rare(self) -> Self {
        self.with(|key| key.is_rare = true)
    }

    /// The studio writes it by itself, so the form folds it away even when it is used.
    pub fn automatic(self) -> Self {
        self.rare().with(|key| key.is_automatic = true)
    }

    /// It is the first key of one of the form's tabs.
    pub fn starts_tab(self, tab: &'static str) -> Self {
        self.with(|key| key.tab = tab)
    }

    /// An edition's card shows it unfolded.
    pub fn often_differs(self) -> Self {
        self.with(|key| key.often_differs = true)
    }

    pub fn in_edition(self, rule: InEdition) -> Self {
        self.with(|key| key.in_edition = rule)
    }
}

impl<T: Copy + 'static> Row<&'static [T]> {
    /// For a list in which one name may stand for several values.
    pub fn flattened(self) -> Row<T> {
        let Self { key, read } = self;
        Row::new(key, move |fields, key| Ok(read(fields, key)?.concat()))
    }
}

/// A field of type `F`, and the keys that it is read from.
pub struct Field<F> {
    pub keys: Vec<Key>,
    pub read: ReadField<F>,
}

/// A field that has no key.
pub fn derived<F: 'static>(read: fn(&Fields) -> Result<F>) -> Field<F> {
    Field { keys: Vec::new(), read: Box::new(read) }
}

/// A field that is made from the keys of `K`, which are typed beside those of the field's struct.
pub fn from_keys<K: Keys, F: 'static>(make: fn(K, &Fields) -> Result<F>) -> Field<F> {
    let read = move |fields: &Fields| make(K::from_fields(fields)?, fields);
    Field { keys: K::table().keys.clone(), read: Box::new(read) }
}

/// What may stand after the `=` of a field of type `F`.
pub trait Declare<F> {
    fn declare(self, name: &'static str, comment: &[&str]) -> Field<F>;
}

impl<F> Declare<F> for Field<F> {
    fn declare(self, _: &'static str, _: &[&str]) -> Self {
        self
    }
}

impl<T: 'static, F: Holds<T> + 'static> Declare<F> for Row<T> {
    fn declare(self, name: &'static str, comment: &[&str]) -> Field<F> {
        let Self { mut key, read } = self;
        let help: String = comment.iter().copied().take_while(|line| !line.is_empty()).collect();
        (key.name, key.help) = (name, help.trim().trim_end_matches('.').into());
        key.is_list = F::IS_LIST && key.kind != Kind::Editions;
        let has_default = key.default.or(key.otherwise).is_some() || key.table.is_some();
        key.is_required |= F::of(Vec::new()).is_none() && !has_default;
        let keys = vec![key.clone()];
        let read =
            move |fields: &Fields| F::of(read(fields, &key)?).ok_or_else(|| fields.lacks(name));
        Field { keys, read: Box::new(read) }
    }
}

/// A type of field that can hold a key's values, which are of type `T`.
pub trait Holds<T>: Sized {
    const IS_LIST: bool = false;

    /// `None` if it needs a value, and there is none.
    fn of(values: Vec<T>) -> Option<Self>;
}

impl<T> Holds<T> for T {
    fn of(mut values: Vec<T>) -> Option<Self> {
        values.pop()
    }
}

impl<T> Holds<T> for Option<T> {
    fn of(mut values: Vec<T>) -> Option<Self> {
        Some(values.pop())
    }
}

impl<T> Holds<T> for Vec<T> {
    const IS_LIST: bool = true;

    fn of(values: Vec<T>) -> Option<Self> {
        Some(values)
    }
}

impl<T: Ord> Holds<T> for BTreeSet<T> {
    const IS_LIST: bool = true;

    fn of(values: Vec<T>) -> Option<Self> {
        Some(values.into_iter().collect())
    }
}
