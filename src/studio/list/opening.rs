//! Taking in the books of a zip, or of loose files, beside those that are there already.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::{Listed, NewBook, free_name, is_seed_file, numbered, title_in, values_of};
use crate::book::Settings;
use crate::book::declare::{Keys, Table};
use crate::book::yaml::Document;
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::folder::Memory;
use crate::studio::archive;
use crate::studio::host::Host;
use crate::studio::intake::{bare_name, is_markdown, is_own, with_new_names};
use crate::studio::message::File;
use crate::studio::values;
use crate::{Error, Result};

/// The endings of files that only an author's own Typst reads. The keys declare the others.
const TEMPLATE_ENDINGS: [&str; 6] = ["yaml", "yml", "toml", "svg", "gif", "webp"];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    book: NewBook,
    /// Whether the list has this very book already, under this name.
    #[serde(rename = "isKnown")]
    is_known: bool,
}

/// A book as it came, with the name that it will have.
struct Found {
    /// Its folder in the zip: empty, or with a `/` at its end.
    folder: String,
    /// What other books of the zip call its lock.
    lock_name: String,
    opened: Opened,
}

/// The books among `chosen`, and their other files, each named `N/name` for the number of its book.
/// A book or a file whose name is taken gets another, and the files that name it follow.
pub fn open(
    host: &dyn Host,
    list: &[Listed],
    chosen: Vec<File>,
) -> Result<(Vec<Opened>, Vec<File>)> {
    let mut all = BTreeMap::new();
    for file in chosen {
        if ending(&file.name) == "zip" {
            let files = archive::unpack(&file.bytes).map_err(|error| error.at(&file.name))?;
            all.extend(files.into_iter().map(|it| (it.name, it.bytes)));
        } else {
            all.insert(bare_name(&file.name)?.into(), file.bytes);
        }
    }
    let found = take_books(host, list, &mut all)?;
    let (mut placed, mut added) = (HashMap::new(), BTreeMap::new());
    let (mut files, mut seeds) = (Vec::new(), Vec::new());
    for (index, it) in found.iter().enumerate() {
        // Of two books with one name, the one in the same folder is meant.
        let (near, far): (Vec<_>, Vec<_>) = found.iter().partition(|to| to.folder == it.folder);
        let lock_of = |to: &Found| (to.lock_name.clone(), lock_name(&to.opened.book.name));
        let mut names: HashMap<_, _> = far.into_iter().chain(near).map(lock_of).collect();
        let is_alone = found.iter().filter(|other| other.folder == it.folder).count() == 1;
        let mut own = Vec::from_iter(files_of(it, &all, is_alone).filter(|_| !it.opened.is_known));
        own.sort_by_key(|(name, _)| is_markdown(name));
        for (name, bytes) in own {
            let bytes = with_new_names(name, bytes, &names);
            let (new, is_there) = place(host, &found, &mut placed, name, bytes.clone());
            // The lock of a book in the list is read from that book, so that it stays up to date.
            if !(is_there && list.iter().any(|it| it.lock_name.as_ref() == Some(&new))) {
                files.push((index, File { name: new.clone(), bytes: bytes.to_vec() }));
            }
            if !is_there {
                added.insert(new.clone(), bytes);
            }
            names.insert(name.into(), new);
        }
        seeds.push(with_names(&it.opened.book.seed, &names));
    }
    let added = added.into_iter().map(|(name, bytes)| File { name, bytes: bytes.into() });
    host.keep(&Vec::from_iter(added))?;
    let numbered =
        |(index, file): (_, File)| File { name: format!("{index}/{}", file.name), ..file };
    let opened = found.into_iter().zip(seeds).map(|(Found { opened, .. }, seed)| Opened {
        book: NewBook { seed, ..opened.book },
        ..opened
    });
    Ok((opened.collect(), files.into_iter().map(numbered).collect()))
}

/// Takes every seed file and its lock out of `all`.
fn take_books(
    host: &dyn Host,
    list: &[Listed],
    all: &mut BTreeMap<String, Vec<u8>>,
) -> Result<Vec<Found>> {
    let mut found: Vec<Found> = Vec::new();
    let yaml_files = all.keys().filter(|name| matches!(&*ending(name), "yaml" | "yml"));
    for path in Vec::from_iter(yaml_files.cloned()) {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |at| at + 1));
        let has = |name: &String| all.contains_key(&format!("{folder}{name}"));
        let lock = [format!("{name}.lock"), lock_name(name)].into_iter().find(has);
        let Ok(seed) = files::decode(&all[&path]) else { continue };
        if lock.is_none() && !is_seed_file(name, &seed) {
            continue;
        }
        all.remove(&path);
        let lock_name = lock.unwrap_or_else(|| lock_name(name));
        let lock = all.remove(&format!("{folder}{lock_name}"));
        let lock = lock.map(|it| files::decode(&it).map_err(|error| error.at(&lock_name)));
        let lock = lock.transpose()?;
        let known = list.iter().find(|it| {
            let there = it.lock_name.as_ref().and_then(|name| read(host, name));
            it.seed == seed && there.as_deref() == lock.as_ref().map(String::as_bytes)
        });
        let taken = Vec::from_iter(found.iter().map(|it| &*it.opened.book.name));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let name = known.map_or_else(|| free_name(host, stem, list, &taken), |it| it.name.clone());
        let book = NewBook { name, title: title_in(&seed), seed, lock };
        let opened = Opened { book, is_known: known.is_some() };
        found.push(Found { folder: folder.into(), lock_name, opened });
    }
    if found.is_empty() {
        return Err(Error::bad_input("there is no book among these files").help(
            "choose a zip from the studio, or a book's `.yaml` file with its `.lock` file and its \
             pictures",
        ));
    }
    Ok(found)
}

/// The files of a book's folder that are the book's. Whatever else a zip holds must not reach the
/// author's folder.
fn files_of<'a>(
    it: &'a Found,
    all: &'a BTreeMap<String, Vec<u8>>,
    is_alone: bool,
) -> impl Iterator<Item = (&'a str, &'a [u8])> {
    let seed = it.opened.book.seed.replace('\\', "/");
    let inside = |(name, bytes): (&'a String, &'a Vec<u8>)| {
        Some((name.strip_prefix(&it.folder)?, bytes.as_slice()))
    };
    let inside = all.iter().filter_map(inside);
    // Of a shared folder it takes what it names, unless its Typst or a mistake hides what that is.
    let named = (!is_alone).then(|| {
        let mut folder = Memory::default();
        let is_text = |(name, _): &(&str, _)| matches!(&*ending(name), "txt" | "md" | "markdown");
        inside.clone().filter(is_text).for_each(|(name, bytes)| folder.insert(name, bytes));
        let seed = &it.opened.book.seed;
        let settings = Settings::parse_in(seed, Path::new("book.yaml"), Arc::new(folder)).ok()?;
        (!settings.has_own_typst()).then(|| settings.named_files())
    });
    inside.filter(move |&(name, _)| match &named {
        Some(Some(named)) if named.iter().any(|it| it == Path::new(name)) => true,
        Some(Some(_)) => seed.contains(name),
        _ => is_used_by_books(&ending(name)) || seed.contains(name),
    })
}

/// The first name for a file that is free, or that has its bytes already, and which of the two.
fn place<'a>(
    host: &dyn Host,
    books: &[Found],
    placed: &mut HashMap<String, (String, Cow<'a, [u8]>)>,
    name: &str,
    bytes: Cow<'a, [u8]>,
) -> (String, bool) {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let fit = |stem: String| {
        let name = stem + ending;
        let lower = name.to_lowercase();
        let is_a_books = |it: &Found| {
            let own = it.opened.book.name.to_lowercase();
            !it.opened.is_known && (lower == lock_name(&own) || lower == own)
        };
        let fits = match (placed.get(&lower), read(host, &name)) {
            _ if books.iter().any(is_a_books) => false,
            (_, Some(there)) => return (there == *bytes).then_some((name, true)),
            (Some((spelling, other)), None) => *spelling == name && *other == bytes,
            (None, None) => !is_own(host, &name),
        };
        fits.then_some((name, false))
    };
    let (name, is_there) = numbered(stem).find_map(fit).expect("the names never run out");
    placed.insert(name.to_lowercase(), (name.clone(), bytes));
    (name, is_there)
}

/// The seed file with each file that it names under its new name.
fn with_names(seed: &str, names: &HashMap<String, String>) -> String {
    let edits = values::replacing(&values_of(seed), &[], names);
    let edited = Document::edited(seed, &edits).ok().filter(|_| !edits.is_empty());
    edited.map_or(seed.into(), |document| document.text())
}

fn read(host: &dyn Host, name: &str) -> Option<Vec<u8>> {
    host.folder().read(&host.seed_file().with_file_name(name), INPUT_LIMIT_MIB).ok()
}

fn lock_name(seed_file: &str) -> String {
    Path::new(seed_file).with_extension("lock").to_string_lossy().into()
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

fn is_used_by_books(ending: &str) -> bool {
    fn takes(table: &Table, ending: &str) -> bool {
        table.keys.iter().any(|key| {
            key.extensions.contains(&ending) || key.table.is_some_and(|it| takes(it, ending))
        })
    }
    TEMPLATE_ENDINGS.contains(&ending) || takes(Settings::table(), ending)
}
