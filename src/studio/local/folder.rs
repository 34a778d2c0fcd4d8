//! The part of this computer's disk that is the book's.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::book::lock_path;
use crate::files::{self, INPUT_LIMIT_MIB, Staged};
use crate::folder::{Disk, Folder};
use crate::studio::archive::is_hidden;
use crate::studio::host::Texts;
use crate::studio::message::File;
use crate::studio::values;
use crate::{Error, Reason, Result};

/// A seed file and its lock as they are on disk.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stored {
    seed: Option<String>,
    lock: Option<String>,
}

/// The seed file's folder, and whatever its books named elsewhere when the studio started. The
/// page cannot widen that, so it cannot have any other file printed in a preview.
#[derive(Debug)]
pub struct BookFolder {
    pub seed_file: PathBuf,
    pub lock_file: PathBuf,
    root: PathBuf,
    elsewhere: Vec<PathBuf>,
}

impl BookFolder {
    pub fn of(seed_file: &Path, elsewhere: Vec<PathBuf>) -> Result<Self> {
        let ending = seed_file.extension().unwrap_or_default().to_ascii_lowercase();
        if seed_file.is_dir() || ending != "yaml" && ending != "yml" {
            return Err(Error::bad_input("this is not a seed file")
                .at(seed_file.display())
                .help("name a file that ends in .yaml, as in `kakuro studio book.yaml`"));
        }
        let root = files::folder_of(seed_file).canonicalize().map_err(|error| {
            Error::bad_input(format!("cannot open its folder: {error}"))
                .at(seed_file.display())
                .help("check the name, or make the folder first")
        })?;
        let text = files::read_text(seed_file, INPUT_LIMIT_MIB).unwrap_or_default();
        let book = values::of_text(&text).unwrap_or_default();
        let lock_file = lock_path(&Disk, seed_file, book["seed"].as_str());
        Ok(Self { seed_file: seed_file.into(), lock_file, root, elsewhere })
    }

    pub fn load(&self) -> Result<Stored> {
        let [seed, lock] =
            self.paths().map(|path| match files::read_text(&path, INPUT_LIMIT_MIB) {
                Err(error) if error.reason == Some(Reason::Missing) => Ok(None),
                text => text.map(Some),
            });
        Ok(Stored { seed: seed?, lock: lock? })
    }

    /// Saves `next` if `was` is still what is on disk. If it is not, gives what is.
    pub fn save(&self, next: &Texts, was: &Stored) -> Result<Option<Stored>> {
        let [seed_file, lock_file] = self.paths();
        // The lock is saved first, because the new lock also works with the old seed file.
        let texts = [
            (&lock_file, next.lock.as_ref(), &was.lock),
            (&seed_file, Some(&next.seed), &was.seed),
        ];
        let changed = texts.into_iter().filter(|(_, text, old)| *text != old.as_ref());
        let staged = changed.filter_map(|(path, text, _)| text.map(|text| stage(path, text)));
        let staged = staged.collect::<Result<Vec<_>>>()?;
        let turn = files::take_turn(&self.root);
        let now = self.load()?;
        if now != *was {
            return Ok(Some(now));
        }
        Staged::commit_all(staged)?;
        drop(turn);
        // The book is saved even if this fails, as it does while the seed file has a mistake.
        let _ = crate::build::remove_outdated(&self.seed_file, None);
        Ok(None)
    }

    /// Writes all of `files` beside the seed file, or none if one would replace another.
    pub fn add(&self, files: &[File]) -> Result<()> {
        let paths: Vec<_> =
            files.iter().map(|it| self.seed_file.with_file_name(&it.name)).collect();
        let is_taken = |path: &Path| {
            Error::bad_input("another file has this name already")
                .at(path.display())
                .help("start the studio in an empty folder, or move that file")
        };
        let mut new = Vec::new();
        for (path, file) in paths.iter().zip(files) {
            match self.read(path, INPUT_LIMIT_MIB) {
                Ok(bytes) if bytes == file.bytes => {}
                Ok(_) => return Err(is_taken(path)),
                Err(error) if error.reason == Some(Reason::Missing) => new.push((path, file)),
                Err(error) => return Err(error),
            }
        }
        new.into_iter().try_for_each(|(path, file)| {
            Staged::new(path, &file.bytes)?
                .commit_new()?
                .then_some(())
                .ok_or_else(|| is_taken(path))
        })
    }

    pub fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        // Never list the book's own folder or one above it. It may be the author's home folder, of
        // which the book is a small part.
        if Disk.resolve(folder).is_none_or(|folder| self.root.starts_with(folder)) {
            return Vec::new();
        }
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let paths =
            entries.filter(|entry| self.allows(&entry.path())).flat_map(|entry| {
                match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    true => self.files_in(&entry.path()),
                    false => Vec::from_iter(Some(entry.path()).filter(|path| path.is_file())),
                }
            });
        paths.collect()
    }

    fn paths(&self) -> [PathBuf; 2] {
        [self.seed_file.clone(), self.lock_file.clone()]
    }

    /// A name that nothing has yet is judged by the nearest folder around it.
    fn allows(&self, path: &Path) -> bool {
        let resolve = |path: &Path| Disk.resolve(&Path::new(".").join(path));
        let Some(real) = path.ancestors().find_map(resolve) else { return false };
        let within =
            |root| real.strip_prefix(root).is_ok_and(|rest| !rest.iter().any(is_hidden_part));
        self.elsewhere.iter().chain([&self.root]).any(within)
    }
}

/// An author makes a lock read-only to keep a published book as it is.
fn stage(path: &Path, text: &str) -> Result<Staged> {
    if files::is_read_only(path) {
        let error = Error::unmet("it is read-only").at(path.display());
        return Err(error.help("undo the change, or allow changes to the file"));
    }
    Staged::new(path, text.as_bytes())
}

fn is_hidden_part(part: &std::ffi::OsStr) -> bool {
    is_hidden(&part.to_string_lossy())
}

impl Folder for BookFolder {
    fn read(&self, path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
        if self.allows(path) {
            return Disk.read(path, limit_mib);
        }
        Err(Error::bad_input(
            "the studio reads no file that is hidden, or outside the book's folder",
        )
        .at(path.display())
        .help("drop the file on this page; or leave its name here, and start the studio again"))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        Disk.resolve(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.allows(path) && Disk.is_folder(path)
    }
}
