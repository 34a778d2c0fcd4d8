//! The keys of one table as they stand in the seed file, and the errors about them.

use std::path::Path;
use std::sync::Arc;

use super::{InEdition, Key, Kind, Table};
use crate::book::yaml::{Child, Cut, Node, NodeKind, QUOTE, plain};
use crate::folder::Folder;
use crate::{Error, Mend, Result};

/// The seed file that is being read.
#[derive(Clone, Copy)]
pub struct SeedFile<'a> {
    pub path: &'a Path,
    /// Where the files that it names are.
    pub files: &'a Arc<dyn Folder>,
    /// The book's own keys, once they are known.
    pub book: Option<&'a Fields<'a>>,
}

/// The keys of one table, checked against those that it may have.
#[derive(Clone)]
pub struct Fields<'a> {
    pub file: SeedFile<'a>,
    table: &'static Table,
    /// The keys that lead to it, as in `sections.0`.
    pub path: String,
    /// The line that it starts on.
    pub line: usize,
    /// If two entries have the same key, the first is used. An edition's come before the book's.
    pub entries: Vec<Entry<'a>>,
}

/// A key as it stands in the file.
#[derive(Clone)]
pub struct Entry<'a> {
    pub key: &'static Key,
    pub path: String,
    pub line: usize,
    pub value: &'a Node,
}

impl<'a> Fields<'a> {
    pub fn new(
        file: SeedFile<'a>,
        node: &'a Node,
        table: &'static Table,
        path: String,
    ) -> Result<Self> {
        let mut fields = Self { file, table, path, line: node.line, entries: Vec::new() };
        let Some(children) = node.entries() else {
            let error = Error::bad_input(format!("{} needs keys with values", table.what));
            return Err(fields.locate_table(error.help(format!(
                "write `key: value`, with a space after the colon, for any of {}",
                fields.names()
            ))));
        };
        for child in children {
            let Some(key) = table.key(&child.key) else {
                return Err(locate(fields.unknown(child, children), &fields.path, child.line));
            };
            let path = join(&fields.path, key.name);
            if let Some(first) = fields.entry(key.name) {
                let cause = format!("`{}` is already given on line {}", key.name, first.line);
                let error = Error::bad_input(cause).help("keep one of the two");
                return Err(locate(error, &path, child.line));
            }
            fields.entries.push(Entry { key, path, line: child.line, value: &child.node });
        }
        Ok(fields)
    }

    /// These keys, with any that are missing inherited from `outer`.
    pub fn within(mut self, outer: &Self) -> Self {
        let inherited = outer.entries.iter().filter(|entry| entry.key.in_edition != InEdition::Own);
        self.entries.extend(inherited.cloned());
        self
    }

    /// The entries that are in effect, without those that are blank.
    pub fn all_given(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.table.keys.iter().filter_map(|key| self.given(key.name))
    }

    fn entry(&self, name: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.name == name)
    }

    /// A key with nothing after it counts as left out.
    pub fn given(&self, name: &str) -> Option<&Entry<'a>> {
        self.entry(name).filter(|entry| !entry.value.is_blank())
    }

    fn key(&self, name: &str) -> &'static Key {
        self.table.key(name).expect("the name is that of a declared key")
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

    /// The error for a key that must be there and is not.
    pub fn lacks(&self, name: &str) -> Error {
        let Key { example, is_needed, .. } = *self.key(name);
        let error = Error::bad_input(format!("{} has no `{name}`", self.table.what));
        let error = match is_needed {
            true => error.mend(Mend::set("", example)),
            false => error.help(format!("give it one, such as `{name}: {example}`")),
        };
        self.locate(name, error)
    }

    /// The values of a key, or its default, as parsed by `read`.
    pub fn values<T>(&self, key: &Key, read: &dyn Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let books = || self.file.book.filter(|_| key.falls_to_book)?.given(key.name);
        let Some(entry) = self.given(key.name).or_else(books) else {
            return key.default.into_iter().map(read).collect();
        };
        let one = |item, node| {
            let text = entry.text_of(node);
            let value = text.and_then(|text| read(text).map_err(|it| with_mend(it, key, text)));
            value.map_err(|error| entry.locate(error, item, node))
        };
        if key.is_list && entry.value.kind == NodeKind::List {
            return entry.value.items().enumerate().map(|(at, node)| one(Some(at), node)).collect();
        }
        Ok(vec![one(None, entry.value)?])
    }

    /// The keys under a key. An edition's are merged with the book's, one by one.
    pub fn table(&self, name: &str) -> Result<Self> {
        let (table, path) = (self.inner(name), join(&self.path, name));
        let mut merged = Self { table, path, entries: Vec::new(), ..*self };
        let layers = self.entries.iter().filter(|entry| entry.key.name == name);
        for entry in layers.take_while(|entry| !entry.value.is_blank()) {
            let layer = Self::new(self.file, entry.value, table, entry.path.clone())?;
            merged = if layer.path == merged.path { layer } else { merged.within(&layer) };
        }
        Ok(merged)
    }

    /// A list of tables.
    pub fn tables(&self, name: &str) -> impl Iterator<Item = Result<Self>> {
        let (file, table) = (self.file, self.inner(name));
        self.given(name).into_iter().flat_map(move |entry| {
            entry.value.items().enumerate().map(move |(index, node)| {
                Self::new(file, node, table, format!("{}.{index}", entry.path))
            })
        })
    }

    fn inner(&self, name: &str) -> &'static Table {
        self.key(name).table.expect("the key is declared as a table")
    }

    fn names(&self) -> String {
        Vec::from_iter(self.table.keys.iter().map(|key| key.name)).join(", ")
    }

    /// The error for a key that the table cannot have.
    fn unknown(&self, child: &Child, siblings: &[Child]) -> Error {
        let (typed, names) = (excerpt(&child.key), self.table.keys.iter().map(|key| key.name));
        let error = Error::bad_input(format!("`{typed}` is not a key of {}", self.table.what));
        let lacks_space = |name: &&str| plain(&typed).starts_with(&format!("{}:", plain(name)));
        if let Some(name) = names.clone().find(lacks_space) {
            return error.help(format!("put a space after the colon of `{name}:`"));
        }
        let others = format!("choose from {}", self.names());
        if child.node.is_blank() {
            return error.help(format!("{others}; inside {{ }}, text with a comma needs quotes"));
        }
        // A mend's path has dots between its keys, and numbers for the items of lists.
        if child.key.contains('.') || !child.key.contains(char::is_alphabetic) {
            return error.help(others);
        }
        let path = join(&self.path, &child.key);
        // A key that only stands in the wrong place is no misspelling of another.
        let has_it = |table: &Table| table.key(&child.key).is_some();
        let home = self.table.keys.iter().find(|key| key.table.is_some_and(has_it));
        let home = home.map(|key| format!("move it under `{}`", key.name)).or_else(|| {
            let book = self.file.book.filter(|book| has_it(book.table));
            book.map(|_| "move it to the start of a line, among the book's own keys".into())
        });
        if let Some(help) = home {
            return error.help(help).mend(Mend::remove(path));
        }
        let is_free = |name: &&str| siblings.iter().all(|it| plain(&it.key) != plain(name));
        match nearest(&typed, names.filter(is_free)) {
            Some(name) => error.mend(Mend::rename(path, name)),
            None => error.help(others).mend(Mend::remove(path)),
        }
    }
}

impl Entry<'_> {
    /// The text of its value, or of one item of it.
    fn text_of<'n>(&self, node: &'n Node) -> Result<&'n str> {
        // Only free text can lose its end unnoticed.
        let is_free = matches!(self.key.kind, Kind::Text | Kind::Prose) || node.text.is_empty();
        if let Some(cut) = node.cut.as_ref().filter(|_| is_free) {
            let cause =
                "YAML drops the words after a ` #` or a first `&`, so it would be cut short";
            let help = format!("{QUOTE}; if that is a note, move it to a line of its own");
            let error = Error::bad_input(cause).help(help);
            return Err(match cut {
                Cut::OnItsLine(whole) => error.mend(Mend::set("", &**whole)),
                Cut::Elsewhere => error,
            });
        }
        node.is_text().then(|| node.text.trim()).ok_or_else(|| {
            Error::bad_input("one value belongs here, not a list or more keys").help(QUOTE)
        })
    }

    /// Places an error about its value, or about one item of it.
    fn locate(&self, mut error: Error, item: Option<usize>, node: &Node) -> Error {
        if let Some(item) = item {
            error.mends.iter_mut().for_each(|mend| mend.key.insert_str(0, &format!(".{item}")));
        }
        locate(error.at(self.key.name), &self.path, node.line)
    }
}

/// Adds a mend to the error for a value that cannot be read, unless the value's reader has added
/// one.
fn with_mend(error: Error, key: &Key, typed: &str) -> Error {
    let names = key.choices.iter().map(|choice| choice.name);
    // Only names are suggested. A number or a size that is spelt almost the same is no likely
    // correction.
    let meant = nearest(typed, names.filter(|name| name.starts_with(char::is_alphabetic)));
    match meant.or(key.is_needed.then_some(key.example)) {
        _ if !error.mends.is_empty() => error,
        Some(value) => error.mend(Mend::set("", value)),
        None if key.is_required => error,
        None => error.mend(Mend::remove("")),
    }
}

/// The name that `typed` is probably a slip for.
pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = plain(&excerpt(typed));
    let likeness = |name: &&str| strsim::jaro_winkler(&typed, &plain(name));
    names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > 0.7)
}

/// Places `error` at a line, and names the key to change. If a mend's key is empty or starts with a
/// dot, it is taken as relative to `path`.
pub fn locate(mut error: Error, path: &str, line: usize) -> Error {
    let is_relative = |key: &str| key.is_empty() || key.starts_with('.');
    for mend in error.mends.iter_mut().filter(|mend| is_relative(&mend.key)) {
        mend.key.insert_str(0, path);
    }
    let key = (!path.is_empty()).then(|| path.to_owned());
    Error { key, line: Some(line), ..error.at(format_args!("line {line}")) }
}

pub fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}.{name}") }
}

/// As much of an author's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
