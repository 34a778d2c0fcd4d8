//! Where each key stands in the seed file, so that an error found later can point at it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::Settings;
use crate::book::declare::{self, Fields, InEdition, Keys, Kind, join, name};
use crate::{Error, Mend, Result};

#[derive(Debug, Default)]
pub struct Places {
    /// By the keys that lead to a setting: those that give it, which may be an edition's, and the line.
    keys: HashMap<String, (String, usize)>,
    /// Each file or folder that is named, with the keys that lead to it.
    files: Vec<(PathBuf, String)>,
    /// For an edition, its path, as in `editions.hardback`, and its line.
    edition: Option<(String, usize)>,
    /// For an edition, the book's keys that it would have if it gave none of its own.
    handed_down: HashSet<String>,
}

impl Places {
    pub fn of(keys: &Fields) -> Result<Self> {
        let mut places = Self::default();
        if !keys.path.is_empty() {
            places.edition = Some((keys.path.clone(), keys.line));
            let books = keys.entries.iter().filter(|entry| entry.path == entry.key.name);
            for entry in books {
                let inner = entry.value.children.iter();
                let inner = inner.filter_map(|child| entry.key.table?.key(&child.key));
                let inner = inner.filter(|key| key.in_edition != InEdition::Own);
                places.handed_down.extend(inner.map(|key| join(&entry.path, key.name)));
                places.handed_down.insert(entry.path.clone());
            }
        }
        places.add(keys, "").map(|()| places)
    }

    fn add(&mut self, table: &Fields, path: &str) -> Result<()> {
        for entry in table.all_given() {
            let (name, key) = (entry.key.name, join(path, entry.key.name));
            if entry.key.kind == Kind::Table && entry.key.is_list {
                for (index, item) in table.tables(name).enumerate() {
                    let (item, key) = (item?, format!("{key}.{index}"));
                    self.add(&item, &key)?;
                    self.keys.insert(key, (item.path, item.line));
                }
            } else if entry.key.kind == Kind::Table {
                self.add(&table.table(name)?, &key)?;
            } else if entry.key.kind == Kind::Folder || !entry.key.extensions.is_empty() {
                let names = table.values(entry.key, &declare::path)?.into_iter();
                let names = names.filter(|it| entry.key.choice(&it.to_string_lossy()).is_none());
                self.files.extend(names.map(|name| (name, key.clone())));
            }
            self.keys.insert(key, (entry.path.clone(), entry.line));
        }
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.contains_key(key)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(name, _)| name.as_path())
    }

    /// Places `error` at a key, or at the nearest table around it if it is not given. In an edition,
    /// a key that the edition could give is placed there, even if its value is the book's.
    pub fn locate(&self, key: &str, error: Error) -> Error {
        let mut around = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
        let given = around.find_map(|outer| Some((self.keys.get(outer)?, &key[outer.len()..])));
        let given = given.map(|((path, line), rest)| (format!("{path}{rest}"), *line));
        let own = self.own_key(key).zip(self.edition.as_ref().map(|&(_, line)| line));
        let moved = own.filter(|(own, _)| given.as_ref().is_none_or(|(path, _)| path != own));
        match moved.or(given) {
            Some((path, line)) => declare::locate(error, &path, line),
            None => Error { key: Some(key.into()), ..error },
        }
    }

    /// Makes an error's key and mends those of this edition. A mend that would change the
    /// whole book could break it, so the help tells of that one and it is not offered.
    pub fn confine(&self, error: Error) -> Error {
        let Some((edition, _)) = &self.edition else { return error };
        let (mut mends, mut help) = (Vec::<Mend>::new(), Vec::from_iter(error.help));
        let has_mends = !error.mends.is_empty();
        for mut mend in error.mends {
            // An edition can give its sections a `per_page`, but cannot take theirs away.
            let is_theirs = |key: &String| {
                let own = self.keys.get(name!(Settings.per_page)).map(|(path, _)| path);
                mend.value.is_null() && key.ends_with(name!(Settings.per_page)) && own != Some(key)
            };
            let Some(key) = self.own_key(&mend.key).filter(|key| !is_theirs(key)) else {
                help.push(format!("for every edition at once, you could {mend}"));
                continue;
            };
            let name = key.get(edition.len() + 1..).unwrap_or_default();
            // Without a key of its own, the edition would have the book's value again.
            if mend.value.is_null() && self.handed_down.contains(name) {
                let default = Settings::table().key(name).and_then(|key| key.default);
                mend.value = default.unwrap_or_default().into();
            }
            mend.key = key;
            mends.extend((!mends.contains(&mend)).then_some(mend));
        }
        if has_mends && mends.is_empty() {
            mends.push(Mend::remove(edition));
        }
        let help = (!help.is_empty()).then(|| help.join("\n  help: "));
        let key = error.key.map(|key| {
            let first = mends.first().map(|mend| mend.key.clone());
            self.own_key(&key).or(first).unwrap_or_else(|| edition.clone())
        });
        Error { key, help, mends, ..error }
    }

    /// The path of the key that sets `key` for this edition alone, if one does.
    fn own_key(&self, key: &str) -> Option<String> {
        let (edition, _) = self.edition.as_ref()?;
        let parts: Vec<_> = key.split('.').collect();
        let (first, per_page) = (Settings::table().key(parts[0])?, name!(Settings.per_page));
        let is_own = |name| self.keys.get(name).is_some_and(|(path, _)| path.starts_with(edition));
        match parts[1..] {
            _ if first.kind == Kind::Editions => Some(key.into()),
            [_, last] if last == per_page => Some(join(edition, per_page)),
            _ if first.in_edition == InEdition::Shared => None,
            // An edition can replace the book's whole list, but not one item of it.
            [_, ..] if first.is_list && !is_own(first.name) => None,
            _ => Some(join(edition, key)),
        }
    }

    /// Gives an error about a file the key that names it. Its words stay.
    pub fn with_key_of(&self, name: &Path, error: Error) -> Error {
        let key = self.files.iter().find(|(file, _)| file == name);
        match key.and_then(|(_, key)| self.keys.get(key)) {
            Some((path, line)) => Error { key: Some(path.clone()), line: Some(*line), ..error },
            None => error,
        }
    }
}
