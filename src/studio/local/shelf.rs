//! The books of one folder, and the notes that the page keeps on each.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::Serialize;

use super::folder::BookFolder;
use crate::book::{Settings, lock_path};
use crate::files::{self, INPUT_LIMIT_MIB, folder_of};
use crate::folder::{Disk, Folder};
use crate::studio::archive::{is_hidden, stays_inside};
use crate::studio::list::{Listed, is_seed_file, title_in};
use crate::{Error, Result};

/// Holds only what the page can do without, such as the pictures of covers.
const NOTES: &str = ".kakuro-studio";
const DELETED: &str = "deleted-books";
/// A larger file is no seed file, so it is not read to find out.
const SEED_LIMIT_MIB: u64 = 1;

/// The folder of the seed file that the studio was started with.
pub struct Shelf {
    first: PathBuf,
    /// What its books named outside it at the start.
    elsewhere: Vec<PathBuf>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelved {
    #[serde(flatten)]
    pub book: Listed,
    title: String,
    /// When its seed file or its lock was last saved, in milliseconds from 1970.
    changed: f64,
}

impl Shelf {
    pub fn around(seed_file: &Path) -> Result<Self> {
        let mut shelf = Self { first: seed_file.into(), elsewhere: Vec::new() };
        shelf.book(None)?.load()?;
        let books = shelf.books().into_iter().map(|it| seed_file.with_file_name(it.book.name));
        let named = books.flat_map(|path| Settings::open(&path)).flat_map(|it| it.named_files());
        shelf.elsewhere = named.filter_map(|path| Disk.resolve(&path)).collect();
        Ok(shelf)
    }

    /// The book with this seed file, which need not exist yet. Without a name, the first book.
    pub fn book(&self, name: Option<&str>) -> Result<BookFolder> {
        let path = name.map(|name| plain(name).map(|name| self.first.with_file_name(name)));
        BookFolder::of(&path.unwrap_or(Ok(self.first.clone()))?, self.elsewhere.clone())
    }

    /// The same on each start, and for no other folder.
    pub fn place(&self) -> String {
        Disk.resolve(folder_of(&self.first)).unwrap_or_default().display().to_string()
    }

    pub fn books(&self) -> Vec<Shelved> {
        let entries = fs::read_dir(folder_of(&self.first)).into_iter().flatten().flatten();
        entries.filter_map(|entry| self.shelved(entry.file_name().into_string().ok()?)).collect()
    }

    fn shelved(&self, name: String) -> Option<Shelved> {
        let path = self.first.with_file_name(plain(&name).ok()?);
        let is_yaml = ["yaml", "yml"].iter().any(|ending| files::has_extension(&path, ending));
        let seed = is_yaml.then(|| files::read_text(&path, SEED_LIMIT_MIB))?.ok()?;
        let lock = Some(lock_path(&Disk, &path, None)).filter(|lock| lock.is_file());
        if path != self.first && lock.is_none() && !is_seed_file(&name, &seed) {
            return None;
        }
        let times = lock.iter().chain([&path]).filter_map(|it| it.metadata().ok()?.modified().ok());
        let changed =
            times.max()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64;
        let lock_name = lock.and_then(|lock| Some(lock.file_name()?.to_str()?.into()));
        Some(Shelved { title: title_in(&seed), book: Listed { name, lock_name, seed }, changed })
    }

    /// Moves a book's seed file and lock to a folder from which they can be fetched back. If other
    /// books read the lock, they keep it.
    pub fn forget(&self, book: &BookFolder, keeps_lock: bool) -> Result<()> {
        let name = book.seed_file.file_name().unwrap_or_default().to_string_lossy();
        let folders = (1..).map(|n| self.first.with_file_name(DELETED).join(format!("{name}-{n}")));
        let folder = folders.into_iter().find(|it| !it.exists()).expect("the names never run out");
        let paths = [&book.seed_file, &book.lock_file].into_iter().filter(|path| path.is_file());
        for path in paths.clone() {
            let bytes = files::read_bytes(path, INPUT_LIMIT_MIB)?;
            files::write(&folder.join(path.file_name().unwrap_or_default()), &bytes)?;
        }
        for path in paths.filter(|&path| !keeps_lock || *path == book.seed_file) {
            fs::remove_file(path).map_err(|error| files::unwritable(path, &error))?;
        }
        // There may be no notes.
        let _ = fs::remove_dir_all(self.notes(&book.seed_file));
        Ok(())
    }

    /// A note on the book with this seed file. It is empty if there is none.
    pub fn read_note(&self, seed_file: &Path, kind: &str) -> Result<Vec<u8>> {
        let path = self.notes(seed_file).join(plain(kind)?);
        Ok(files::read_bytes(&path, INPUT_LIMIT_MIB).unwrap_or_default())
    }

    pub fn keep_note(&self, seed_file: &Path, kind: &str, note: &[u8]) -> Result<()> {
        files::write(&self.notes(seed_file).join(plain(kind)?), note)
    }

    fn notes(&self, seed_file: &Path) -> PathBuf {
        self.first.with_file_name(NOTES).join(seed_file.file_name().unwrap_or_default())
    }
}

/// Refuses a name that is not that of a visible file in the folder itself.
fn plain(name: &str) -> Result<&str> {
    if name.is_empty() || name.contains('/') || is_hidden(name) || !stays_inside(name) {
        return Err(Error::bad_input("no book of this folder can have that name")
            .help("go to the list of your books, and open it from there"));
    }
    Ok(name)
}
