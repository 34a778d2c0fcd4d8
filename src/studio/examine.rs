//! Finding out what a dropped file is, and whether it is sound, before anything is stored.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::archive;
use super::host::{Host, Texts};
use super::intake::{bare_name, free_names};
use super::list::is_seed_file;
use super::message::File;
use super::preview::Previews;
use crate::book::{Lock, Settings, read_puzzles};
use crate::explain::Language;
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::folder::Memory;
use crate::{Error, Reason, Result, typeset};

/// A book in which one file can be read, whatever mistakes the author's own book has.
const BLANK_BOOK: &str =
    "title: Kakuro\nseed: 1\nsections: [{ level: easy, size: 6x6, count: 1 }]\n";

/// What a file holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Content {
    /// In pixels.
    Picture {
        width: u32,
        height: u32,
    },
    Drawing,
    /// `relatives` are the files of the same family among those that the book has.
    Font {
        family: String,
        relatives: Vec<String>,
    },
    Puzzles,
    /// A book's lock, or its zip, of which only the lock is used.
    Lock {
        count: usize,
    },
    /// A seed file, or a zip without exactly one lock.
    Books,
    Words,
    Wording,
    Other,
}

/// What `file` is, and the file that the book would take for it. `fonts` are the book's font files.
pub fn examine(host: &dyn Host, file: File, fonts: &[String]) -> Result<(Content, File)> {
    let given = bare_name(&file.name)?.to_owned();
    let (stem, ending) = given.rsplit_once('.').unwrap_or((&given, ""));
    let in_file = |error: Error| match &error.place {
        Some(place) if place.contains(&given) => error,
        _ => error.at(&given),
    };
    let mut file = File { name: given.clone(), ..file };
    if ending.eq_ignore_ascii_case("zip") {
        let Some(bytes) = only_lock(&file.bytes).map_err(in_file)? else {
            return Ok((Content::Books, File { bytes: Vec::new(), ..file }));
        };
        file = File { name: format!("{stem}.lock"), bytes };
    }
    let content = content_of(host, &file, fonts).map_err(in_file)?;
    let name = free_names(host, std::slice::from_ref(&file))?.0.remove(0);
    Ok((content, File { name, ..file }))
}

/// Lays out a book whose folder has the `offered` files too, only to see whether it can be done.
pub fn try_out(
    host: &dyn Host,
    previews: &Previews,
    (draft, edition): (&Texts, Option<String>),
    offered: Vec<File>,
) -> Result<()> {
    let book = previews.make_edition(host, &draft.settings_with(host, offered)?, edition)?.book;
    typeset::lay_out(&book).map(drop).map_err(|error| book.settings.in_edition(error))
}

fn content_of(host: &dyn Host, File { name, bytes }: &File, fonts: &[String]) -> Result<Content> {
    let ending = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    Ok(match ending.as_str() {
        "png" | "jpg" | "jpeg" => {
            let picture = typeset::open_picture(&book_with(name, bytes)?, Path::new(name))?;
            Content::Picture { width: picture.width(), height: picture.height() }
        }
        "svg" => Content::Drawing,
        "ttf" | "otf" | "ttc" | "woff" | "woff2" => {
            let family = family_of(name, bytes)?;
            let is_relative = |name: &&String| {
                let bytes =
                    host.folder().read(&host.seed_file().with_file_name(name), INPUT_LIMIT_MIB);
                bytes.and_then(|bytes| family_of(name, &bytes)).is_ok_and(|it| it == family)
            };
            let relatives = fonts.iter().filter(is_relative).cloned().collect();
            Content::Font { family, relatives }
        }
        "md" | "markdown" | "typ" => files::decode(bytes).map(|_| Content::Words)?,
        "yaml" | "yml" if is_seed_file(name, &files::decode(bytes)?) => Content::Books,
        "yaml" | "yml" if is_wording(&files::decode(bytes)?) => Content::Wording,
        "txt" | "lock" | "csv" | "json" => {
            let text = files::decode(bytes)?;
            match puzzles_in(&text) {
                Err(_) if ending == "txt" && is_wording(&text) => Content::Wording,
                Err(_) if ending == "txt" && is_prose(&text) => Content::Words,
                Err(error) if error.reason == Some(Reason::DamagedLock) => {
                    let help = Some("copy it again, or drop its book's zip here".into());
                    return Err(Error { help, ..error });
                }
                content => content?,
            }
        }
        _ => Content::Other,
    })
}

fn puzzles_in(text: &str) -> Result<Content> {
    match read_puzzles(text).try_fold(0, |count, puzzle| puzzle.map(|_| count + 1))? {
        0 => Err(Error::bad_input("it has no puzzles").help("check that this is the right file")),
        count if Lock::recognises(text) => Ok(Content::Lock { count }),
        _ => Ok(Content::Puzzles),
    }
}

fn is_wording(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once(':')?.0));
    keys.any(|key| Language::english().phrases().contains_key(key))
}

/// Puzzles are written mostly in digits and signs, and their addresses and codes hold digits too.
fn is_prose(text: &str) -> bool {
    let words = text.split_whitespace();
    let is_word = |word: &&str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !word.contains(char::is_numeric)
    };
    2 * words.clone().filter(is_word).count() > words.count()
}

/// The lock of the one book in a zip. The locks of the volumes that it avoids have no seed file there.
fn only_lock(zip: &[u8]) -> Result<Option<Vec<u8>>> {
    let files = archive::unpack(zip)?;
    let has_seed_file = |lock: &&File| {
        let Some(stem) = lock.name.strip_suffix(".lock") else { return false };
        let names = ["", ".yaml", ".yml"].map(|ending| format!("{stem}{ending}"));
        files.iter().any(|file| names.iter().any(|name| name.eq_ignore_ascii_case(&file.name)))
    };
    Ok(match files.iter().filter(has_seed_file).collect::<Vec<_>>()[..] {
        [only] => Some(only.bytes.clone()),
        _ => None,
    })
}

fn family_of(name: &str, bytes: &[u8]) -> Result<String> {
    let mut settings = book_with(name, bytes)?;
    settings.fonts.headings = vec![PathBuf::from(name)];
    Ok(typeset::FontSet::of(&settings)?.families.headings.remove(0))
}

fn book_with(name: &str, bytes: &[u8]) -> Result<Settings> {
    let mut folder = Memory::default();
    folder.insert(name, bytes);
    Settings::parse_in(BLANK_BOOK, Path::new("book.yaml"), Arc::new(folder))
}
