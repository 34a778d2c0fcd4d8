//! An author's list of books: starting one from another, and taking them all in or out.
//!
//! On either host the list works as one folder, in which a book names another by its lock.

mod card;
mod opening;
mod packing;
mod volumes;

#[cfg(not(target_arch = "wasm32"))]
pub use card::jpeg;
pub use card::{Card, card};
pub use opening::{Opened, open};
pub use packing::pack;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use volumes::{copy, next_volume, omnibus};

use super::host::Host;
use super::values;
use crate::book::yaml::{Edit, PathPart};

/// The most characters of a title that go into a file's name.
const LONGEST_NAME: usize = 60;

/// A book of the list, as its host knows it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    /// Its seed file's name.
    pub name: String,
    /// The name by which other books read its puzzles, once it has some.
    pub lock_name: Option<String>,
    pub seed: String,
}

/// A book for the page to add to the list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewBook {
    /// A name for its seed file that no other book has.
    pub name: String,
    pub title: String,
    pub seed: String,
    pub lock: Option<String>,
}

impl NewBook {
    /// A book that is named for its title and its volume.
    fn titled(host: &dyn Host, list: &[Listed], seed: String, lock: Option<String>) -> Self {
        let name = free_name(host, &stem_for(&seed), list, &[]);
        Self { name, title: title_in(&seed), seed, lock }
    }

    /// A book from a starter. It takes the name that the studio was started with, if any is free.
    pub fn started(host: &dyn Host, list: &[Listed], seed: String) -> Self {
        let book = Self::titled(host, list, seed, None);
        let wanted = host.seed_file().file_name().unwrap_or_default().to_string_lossy();
        let lock = host.lock_file();
        let names = [&wanted, &lock.file_name().unwrap_or_default().to_string_lossy()];
        if wanted.is_empty() || names.iter().any(|name| is_taken(name, list)) {
            book
        } else {
            Self { name: wanted.into(), ..book }
        }
    }
}

/// A seed file's title and volume as a file's name, in letters that every system takes.
pub fn stem_for(seed: &str) -> String {
    let book = values_of(seed);
    let (title, volume) = (text(&book, "title"), text(&book, "volume"));
    let title = if title.ends_with(volume) { title.into() } else { format!("{title} {volume}") };
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem: String = Vec::from_iter(words).join("-").chars().take(LONGEST_NAME).collect();
    if stem.is_empty() { "book".into() } else { stem.trim_end_matches('-').into() }
}

/// Whether a book has this name, or reads a lock of this name, as it may that of a deleted book.
fn is_taken(name: &str, list: &[Listed]) -> bool {
    let is_read = |it: &Listed| name.ends_with(".lock") && it.seed.contains(name);
    list.iter().any(|it| it.name.to_lowercase() == name.to_lowercase() || is_read(it))
}

/// A seed file's name that no book, seed file or lock has, and that is none of the `others`.
fn free_name(host: &dyn Host, stem: &str, list: &[Listed], others: &[&str]) -> String {
    let is_free = |stem: &String| {
        ["yaml", "yml", "lock"].map(|ending| format!("{stem}.{ending}")).iter().all(|name| {
            host.folder().resolve(&host.seed_file().with_file_name(name)).is_none()
                && !is_taken(name, list)
                && !others.iter().any(|other| other.to_lowercase() == name.to_lowercase())
        })
    };
    numbered(stem).find(is_free).expect("the names never run out") + ".yaml"
}

/// `art`, `art-2`, `art-3` and so on.
fn numbered(stem: &str) -> impl Iterator<Item = String> {
    [stem.into()].into_iter().chain((2..).map(move |number| format!("{stem}-{number}")))
}

/// Whether a YAML file is a book's seed file, perhaps one with a mistake. A wording file has
/// `sections` too.
pub fn is_seed_file(name: &str, text: &str) -> bool {
    let book = values::of_text(text);
    let has = |key: &str| match &book {
        Some(book) => book.get(key).is_some(),
        None => text.lines().any(|line| line.starts_with(key)),
    };
    let is_yaml = [".yaml", ".yml"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    is_yaml && has("sections") && (has("title") || has("seed"))
}

/// A seed file's title, or nothing if it cannot be read.
pub fn title_in(seed: &str) -> String {
    text(&values_of(seed), "title").into()
}

fn values_of(seed: &str) -> Value {
    values::of_text(seed).unwrap_or_default()
}

fn text<'a>(table: &'a Value, key: &str) -> &'a str {
    table[key].as_str().unwrap_or_default()
}

fn items<'a>(table: &'a Value, key: &str) -> &'a [Value] {
    table[key].as_array().map_or(&[], Vec::as_slice)
}

/// The path of a key such as `sections.0.count`.
pub fn path(key: &str) -> Vec<PathPart> {
    let part =
        |part: &str| part.parse().map_or_else(|_| PathPart::Key(part.into()), PathPart::Item);
    key.split('.').map(part).collect()
}

pub fn set(key: &str, text: impl ToString) -> Edit {
    Edit::Set { path: path(key), text: text.to_string() }
}

pub fn remove(key: &str) -> Edit {
    Edit::Remove { path: path(key), keep: 0 }
}
