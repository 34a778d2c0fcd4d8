//! The kinds of value that a key can have, each with its reader.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::row::Row;
use super::{Choice, Fields, Key, Keys, Kind, excerpt};
use crate::book::yaml::{Document, plain};
use crate::{Error, Mend, Result};

/// Single values, which `read` parses. It may look at the other keys of their table.
pub fn read_by<T: 'static>(
    kind: Kind,
    read: impl Fn(&str, &Fields) -> Result<T> + Send + Sync + 'static,
) -> Row<T> {
    Row::new(Key { kind, ..Key::default() }, move |fields, key| {
        fields.values(key, &|text| read(text, fields))
    })
}

/// Single values, which `parse` makes out.
pub fn parsed<T: 'static>(kind: Kind, parse: fn(&str) -> Result<T>) -> Row<T> {
    read_by(kind, move |text, _| parse(text))
}

impl<T: 'static> Row<T> {
    /// The values that the form offers.
    pub fn offering(self, names: impl IntoIterator<Item = &'static str>) -> Self {
        self.offering_labelled(names.into_iter().map(|name| Choice::new(name, None)))
    }

    pub fn offering_labelled(self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.with(|key| key.choices = choices.into_iter().collect())
    }

    /// It may name a file, which usually has one of these endings.
    pub fn naming_files(self, extensions: &'static [&'static str]) -> Self {
        self.with(|key| key.extensions = extensions)
    }
}

/// A line of words.
pub fn text() -> Row<String> {
    parsed(Kind::Text, |text| Ok(text.into()))
}

/// Paragraphs.
pub fn prose() -> Row<String> {
    parsed(Kind::Prose, |text| Ok(text.into()))
}

/// True or false. It is false when it is left out.
pub fn switch() -> Row<bool> {
    let [on, off] = [(["true", "yes", "on"], true), (["false", "no", "off"], false)]
        .map(|(names, value)| names.map(|name| (name, value)));
    labelled(&[on, off].concat(), |is_on| Some(if is_on { "Yes" } else { "No" }))
        .with(|key| key.kind = Kind::Switch)
        .or("false")
}

/// One of `options`, by name. A value's further names follow its usual one.
pub fn choice<T>(options: &[(&'static str, T)]) -> Row<T>
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    labelled(options, |_| None)
}

/// A [`choice`] that has other words for some values in the form.
pub fn labelled<T>(options: &[(&'static str, T)], label: fn(T) -> Option<&'static str>) -> Row<T>
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let choices = options.chunk_by(|(_, one), (_, other)| one == other).map(|names| Choice {
        spellings: names.iter().map(|&(name, _)| name).collect(),
        ..Choice::new(names[0].0, label(names[0].1))
    });
    let (choices, options) = (Vec::from_iter(choices), options.to_vec());
    let names = Vec::from_iter(choices.iter().map(|choice| choice.name)).join(", ");
    let read = move |text: &str, _: &Fields| {
        let found = options.iter().find(|(name, _)| plain(name) == plain(text));
        found.map(|&(_, value)| value).ok_or_else(|| {
            Error::bad_input(format!("`{}` is not one of the choices", excerpt(text)))
                .help(format!("choose from {names}"))
        })
    };
    read_by(Kind::Choice, read).offering_labelled(choices)
}

/// A whole number.
pub fn whole(range: RangeInclusive<usize>) -> Row<usize> {
    let (least, most) = range.into_inner();
    let read = move |text: &str, _: &Fields| {
        // A comma is taken only as in 1,000, since 2,5 is a fraction in much of the world.
        let number = match text.split_once(',') {
            Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}").parse(),
            _ => text.parse::<usize>(),
        };
        let error = || {
            Error::bad_input(format!("it cannot be `{}`", excerpt(text)))
                .help(format!("choose a whole number from {least} to {most}"))
        };
        match number {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            Ok(number) => Err(error().mend(Mend::set("", number.clamp(least, most)))),
            Err(_) => Err(error()),
        }
    };
    read_by(Kind::Whole, read).with(|key| key.range = (least, most))
}

/// A file, which usually has one of these endings.
pub fn file(extensions: &'static [&'static str]) -> Row<PathBuf> {
    parsed(Kind::File, path).naming_files(extensions)
}

/// A file's name. Either slash separates folders, so a book moves between systems.
pub fn path(text: &str) -> Result<PathBuf> {
    if text.is_empty() {
        return Err(Error::bad_input("a file's name is missing").help("name it"));
    }
    Ok(text.replace('\\', "/").into())
}

/// The keys of `K`.
pub fn table<K: Keys>() -> Row<K> {
    let key = Key { kind: Kind::Table, table: Some(K::table()), ..Key::default() };
    Row::new(key, |fields, key| Ok(vec![K::from_fields(&fields.table(key.name)?)?]))
}

/// A list of tables, each of which the form calls a `noun`. `start` has the keys of a new one.
pub fn tables<K: Keys>(noun: &'static str, start: &str) -> Row<K> {
    let start = Document::parse(start).ok().and_then(|it| it.root).expect("our YAML is valid");
    let starts = start.children.iter().map(|it| (it.key.to_string(), it.node.text.to_string()));
    let key = Key { noun, starts: starts.collect(), ..table::<K>().key };
    Row::new(key, |fields, key| fields.tables(key.name).map(|it| K::from_fields(&it?)).collect())
}

impl<T: 'static> Row<T> {
    /// Leaves the field empty, for code that knows more of the book to fill.
    pub fn read_later<U: 'static>(self) -> Row<U> {
        Row::new(self.key, |_, _| Ok(Vec::new()))
    }
}
