//! Files that an author brings: a whole book, or something for the one that is open.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::archive;
use super::host::Host;
use super::message::File;
use super::values;
use crate::book::Settings;
use crate::book::declare::{Keys, Table};
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::{Error, Reason, Result};

/// The endings of files that only an author's own Typst reads. The keys declare the others.
const TEMPLATE_ENDINGS: [&str; 6] = ["yaml", "yml", "toml", "svg", "gif", "webp"];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    /// The seed file's name.
    name: String,
    seed: String,
    lock: Option<String>,
}

/// The book in a zip or among loose files, and its other files, which the host now has too.
pub fn open(host: &dyn Host, chosen: Vec<File>) -> Result<(Opened, Vec<File>)> {
    let mut all = Vec::new();
    for file in chosen {
        if ending(&file.name) == "zip" {
            all.extend(archive::unpack(&file.bytes).map_err(|error| error.at(&file.name))?);
        } else {
            all.push(File { name: bare_name(&file.name)?.into(), ..file });
        }
    }
    let seed_file = all.swap_remove(find_seed_file(&all)?);
    let (folder, name) = seed_file.name.split_at(seed_file.name.rfind('/').map_or(0, |at| at + 1));
    let inside =
        |File { name, bytes }| Some(File { name: name.strip_prefix(folder)?.into(), bytes });
    let mut others: Vec<_> = all.into_iter().filter_map(inside).collect();
    let lock_names = [format!("{name}.lock").into(), Path::new(name).with_extension("lock")];
    let named = |name: &PathBuf| others.iter().position(|file| Path::new(&file.name) == name);
    let lock = lock_names.iter().find_map(named);
    let lock = lock.map(|index| text_of(&others.remove(index))).transpose()?;
    let seed = text_of(&seed_file)?;
    // Whatever else a zip holds is no part of the book, and must not reach the author's folder.
    others.retain(|file| is_used_by_books(&ending(&file.name)) || is_named(&seed, &file.name));
    host.keep(&others)?;
    Ok((Opened { name: name.into(), seed, lock }, others))
}

/// Adds files to the book's folder, and gives the name that each has there.
pub fn add(host: &dyn Host, chosen: Vec<File>) -> Result<(Vec<String>, Vec<File>)> {
    let (mut names, mut added) = (Vec::new(), Vec::<File>::new());
    for File { name, bytes } in chosen {
        let bytes = files::read_limited(&*bytes, INPUT_LIMIT_MIB).map_err(|e| e.at(&name))?;
        let name = bare_name(&name)?;
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        // Undo must find the old file, so one with the same name and other bytes gets a number.
        for name in [name.into()].into_iter().chain((2..).map(|n| format!("{stem}-{n}{ending}"))) {
            let path = host.seed_file().with_file_name(&name);
            if is_own(host, &name) || added.iter().any(|file| file.name == name) {
                continue;
            }
            match host.folder().read(&path, INPUT_LIMIT_MIB) {
                Ok(there) if there == bytes => {}
                Err(error) if error.reason == Some(Reason::Missing) => {
                    added.push(File { name: name.clone(), bytes });
                }
                Err(error) if host.folder().resolve(&path).is_none() => return Err(error),
                _ => continue,
            }
            names.push(name);
            break;
        }
    }
    host.keep(&added)?;
    Ok((names, added))
}

/// Whether the book's seed file or lock has this name, even on a disk that ignores case.
pub fn is_own(host: &dyn Host, name: &str) -> bool {
    let own = [host.seed_file().to_owned(), host.lock_file()];
    own.iter().any(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// Of the YAML files nearest the top, the one that is a book.
fn find_seed_file(all: &[File]) -> Result<usize> {
    let is_yaml = |index: &usize| matches!(&*ending(&all[*index].name), "yaml" | "yml");
    let depth = |index: &usize| all[*index].name.matches('/').count();
    let mut found: Vec<_> = (0..all.len()).filter(is_yaml).collect();
    let top = found.iter().map(depth).min();
    found.retain(|index| Some(depth(index)) == top);
    if found.len() > 1 {
        let values = |index: usize| values::of_text(&text_of(&all[index]).ok()?);
        found.retain(|&index| values(index).is_some_and(|it| it.get("sections").is_some()));
    }
    match found[..] {
        [only] => Ok(only),
        [] => Err(Error::bad_input("there is no seed file among these files").help(
            "choose a zip from the studio, or a `.yaml` file together with its lock and pictures",
        )),
        _ => {
            let names: Vec<_> =
                found.iter().map(|&index| format!("`{}`", all[index].name)).collect();
            Err(Error::bad_input(format!("there is more than one book here: {}", names.join(", ")))
                .help("choose one seed file, together with its lock and pictures"))
        }
    }
}

/// A file's name without its folders.
fn bare_name(name: &str) -> Result<&str> {
    let bare = name.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    if bare.is_empty() || archive::is_hidden(bare) || !archive::stays_inside(bare) {
        let cause = format!("a book's file cannot be called `{}`", name.escape_debug());
        return Err(Error::bad_input(cause).help("give it a name with no colon or opening dot"));
    }
    Ok(bare)
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

fn text_of(file: &File) -> Result<String> {
    files::decode(&file.bytes).map_err(|error| error.at(&file.name))
}

fn is_named(seed: &str, name: &str) -> bool {
    seed.replace('\\', "/").contains(name)
}

fn is_used_by_books(ending: &str) -> bool {
    fn takes(table: &Table, ending: &str) -> bool {
        table.keys.iter().any(|key| {
            key.extensions.contains(&ending) || key.table.is_some_and(|it| takes(it, ending))
        })
    }
    TEMPLATE_ENDINGS.contains(&ending) || takes(Settings::table(), ending)
}
