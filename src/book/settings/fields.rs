//! Reading typed values from the keys of one table.

use std::path::PathBuf;

use super::yaml::{Node, QUOTE, Value};
use crate::book::keys::{InEdition, Key, Kind, Table, WhenAbsent, plain, spellings};
use crate::{Error, Result};

/// The keys of one table, checked against those that it may have.
#[derive(Clone)]
pub struct Fields<'a> {
    table: &'static Table,
    /// The keys that lead to it, as in `sections.0`.
    pub path: String,
    /// The line that it starts on.
    pub line: usize,
    /// Of entries with one key, the first holds: an edition's come before the book's.
    entries: Vec<Setting<'a>>,
}

/// A key as it stands in the file.
#[derive(Clone)]
pub struct Setting<'a> {
    pub key: &'static Key,
    pub path: String,
    pub line: usize,
    pub value: &'a Node,
}

impl<'a> Fields<'a> {
    pub fn new(node: &'a Node, table: &'static Table, path: String) -> Result<Self> {
        let mut fields = Self { table, path, line: node.line, entries: Vec::new() };
        let what = table.what;
        let Value::Table(items) = &node.value else {
            let error = Error::bad_input(format!("{what} needs keys with values")).help(format!(
                "write `key: value`, with a space after the colon, for any of {}",
                names(table)
            ));
            return Err(locate(error, &fields.path, node.line));
        };
        for pair in items.chunks_exact(2) {
            let (typed, line, value) = (pair[0].text(), pair[0].line, &pair[1]);
            let Some(key) = table.key(typed) else {
                let cause = format!("`{}` is not a key of {what}", excerpt(typed));
                let mut help = suggest(typed, table);
                if value.is_blank() {
                    help += "\n  help: inside { }, text with a comma needs quotes";
                }
                return Err(locate(Error::bad_input(cause).help(help), &fields.path, line));
            };
            let path = join(&fields.path, key.name);
            if let Some(first) = fields.entry(key.name) {
                let cause = format!("`{}` is already given on line {}", key.name, first.line);
                return Err(locate(
                    Error::bad_input(cause).help("keep one of the two"),
                    &path,
                    line,
                ));
            }
            fields.entries.push(Setting { key, path, line, value });
        }
        Ok(fields)
    }

    /// These keys, and for the rest those that `outer` hands down.
    pub fn within(mut self, outer: &Self) -> Self {
        let inherited = outer.entries.iter().filter(|entry| entry.key.in_edition != InEdition::Own);
        self.entries.extend(inherited.cloned());
        self
    }

    /// These keys but one.
    pub fn without(mut self, name: &str) -> Self {
        self.entries.retain(|entry| entry.key.name != name);
        self
    }

    /// The entries that hold, without those that are blank.
    pub fn entries(&self) -> impl Iterator<Item = &Setting<'a>> {
        self.table.keys().filter_map(|key| self.given(key.name))
    }

    fn entry(&self, name: &str) -> Option<&Setting<'a>> {
        self.entries.iter().find(|entry| entry.key.name == name)
    }

    /// Whether a key is there, even with nothing after it.
    pub fn has(&self, name: &str) -> bool {
        self.entry(name).is_some()
    }

    /// A key with nothing after it counts as absent.
    pub fn given(&self, name: &str) -> Option<&Setting<'a>> {
        self.entry(name).filter(|entry| !entry.value.is_blank())
    }

    fn key(&self, name: &str) -> &'static Key {
        self.table.keys().find(|key| key.name == name).expect("every key that is read has a row")
    }

    /// Places `error` at a key, or at the table if it has no such key.
    pub fn locate(&self, name: &str, error: Error) -> Error {
        match self.entry(name) {
            Some(entry) => locate(error, &entry.path, entry.line),
            None => locate(error, &join(&self.path, name), self.line),
        }
    }

    /// Places `error` at the table as a whole.
    pub fn locate_table(&self, error: Error) -> Error {
        locate(error, &self.path, self.line)
    }

    /// The single value of a key, as `read` makes it out.
    pub fn get<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        self.given(name).map(|entry| entry.read(entry.value, &read)).transpose()
    }

    /// Like [`Self::get`], with the table's default. A key that has none must be given.
    pub fn value<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        match (self.get(name, &read)?, self.key(name).when_absent) {
            (Some(value), _) => Ok(value),
            (None, WhenAbsent::Value(default)) => read(default),
            (None, _) => Err(self.lacks(name)),
        }
    }

    /// The error for a key that must be there and is not.
    pub fn lacks(&self, name: &str) -> Error {
        let help = format!("give it one, such as `{name}: {}`", self.key(name).example);
        self.locate(
            name,
            Error::bad_input(format!("{} has no `{name}`", self.table.what)).help(help),
        )
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.get(name, |text| Ok(text.to_owned()))
    }

    /// The reader of a key's whole number, which holds it to the table's range.
    pub fn whole(&self, name: &str) -> impl Fn(&str) -> Result<usize> + use<> {
        let Kind::Whole(least, most) = self.key(name).kind else {
            unreachable!("{name} is no number")
        };
        move |text| whole(text, least, most)
    }

    /// A list of single values.
    pub fn list<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let Some(entry) = self.given(name) else { return Ok(Vec::new()) };
        entry.value.items().iter().map(|node| entry.read(node, &read)).collect()
    }

    /// The keys under a key. An edition's are merged with the book's, one by one.
    pub fn table(&self, name: &str) -> Result<Self> {
        let (table, path) = (self.inner(name), join(&self.path, name));
        let mut merged = Self { table, path, line: self.line, entries: Vec::new() };
        let layers = self.entries.iter().filter(|entry| entry.key.name == name);
        for entry in layers.take_while(|entry| !entry.value.is_blank()) {
            let layer = Self::new(entry.value, table, entry.path.clone())?;
            merged = if layer.path == merged.path { layer } else { merged.within(&layer) };
        }
        Ok(merged)
    }

    /// A list of tables.
    pub fn tables(&self, name: &str) -> impl Iterator<Item = Result<Self>> {
        let table = self.inner(name);
        self.given(name).into_iter().flat_map(move |entry| {
            let items = entry.value.items().iter().enumerate();
            items
                .map(move |(index, node)| Self::new(node, table, format!("{}.{index}", entry.path)))
        })
    }

    fn inner(&self, name: &str) -> &'static Table {
        let Kind::Table(table) = self.key(name).kind else { unreachable!("{name} is no table") };
        table
    }
}

impl Setting<'_> {
    /// Reads its value, or one item of it.
    fn read<T>(&self, node: &Node, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        // Only free text can lose its end unnoticed.
        let is_text = matches!(self.key.kind, Kind::Text | Kind::Prose);
        match &node.value {
            Value::Text { text, is_cut: true } if is_text || text.is_empty() => {
                let cause =
                    "YAML drops the words after a ` #` or a first `&`, so it would be cut short";
                let help = format!("{QUOTE}; if that is a note, move it to a line of its own");
                Err(Error::bad_input(cause).help(help))
            }
            Value::Text { text, .. } => read(text.trim()),
            _ => {
                Err(Error::bad_input("one value belongs here, not a list or more keys").help(QUOTE))
            }
        }
        .map_err(|error| locate(error.at(self.key.name), &self.path, node.line))
    }
}

/// Places `error` at a line, and names the key to change.
pub fn locate(error: Error, path: &str, line: usize) -> Error {
    let key = (!path.is_empty()).then(|| path.to_owned());
    Error { key, line: Some(line), ..error.at(format_args!("line {line}")) }
}

pub fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}.{name}") }
}

pub fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

fn names(table: &Table) -> String {
    table.keys().map(|key| key.name).collect::<Vec<_>>().join(", ")
}

fn suggest(typed: &str, table: &Table) -> String {
    let (typed, known) = (plain(&excerpt(typed)), || table.keys().map(|key| key.name));
    if let Some(name) = known().find(|name| typed.starts_with(&format!("{}:", plain(name)))) {
        return format!("put a space after the colon of `{name}:`");
    }
    let likeness = |name: &&str| strsim::jaro_winkler(&typed, &plain(name));
    let nearest = known().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|name| likeness(name) > 0.7) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("choose from {}", names(table)),
    }
}

/// The reader of one of `options`, by name.
pub fn choice<T: Copy + PartialEq>(options: &[(&'static str, T)]) -> impl Fn(&str) -> Result<T> {
    move |text| {
        let found = options.iter().find(|(name, _)| plain(name) == plain(text));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = spellings(options).iter().map(|names| names[0]).collect();
            Error::bad_input(format!("`{}` is not one of the choices", excerpt(text)))
                .help(format!("choose from {}", names.join(", ")))
        })
    }
}

pub fn switch(text: &str) -> Result<bool> {
    let [on, off] = [(["true", "yes", "on"], true), (["false", "no", "off"], false)]
        .map(|(names, value)| names.map(|name| (name, value)));
    choice(&[on, off].concat())(text)
}

fn whole(text: &str, least: usize, most: usize) -> Result<usize> {
    // A comma is taken only as in 1,000, since 2,5 is a fraction in much of the world.
    let digits = match text.split_once(',') {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}"),
        _ => text.to_owned(),
    };
    digits.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| {
        Error::bad_input(format!("it cannot be `{}`", excerpt(text)))
            .help(format!("choose a whole number from {least} to {most}"))
    })
}

/// A file's name. Either slash separates folders, so a book moves between systems.
pub fn path(text: &str) -> Result<PathBuf> {
    if text.is_empty() {
        return Err(
            Error::bad_input("a file's name is missing").help("name it, or remove the item")
        );
    }
    Ok(text.replace('\\', "/").into())
}
