//! Which file is a seed file's lock, so that no two books share one.

use std::path::{Path, PathBuf};

use super::contents::Lock;
use super::file::read;
use crate::files::has_extension;
use crate::folder::Folder;

/// The path of a seed file's lock. It is `book.lock` for `book.yaml` or `book.yml`. If one of those
/// already owns `book.lock`, the other gets its full name plus `.lock`, as in `book.yml.lock`. So
/// does a file with any other ending: `vol.3` has `vol.3.lock`.
///
/// A lock of release 0.1 or 0.2 does not name its seed file. The book's `seed`, if known, is used
/// to tell whether such a lock is this book's.
pub fn lock_path(files: &dyn Folder, seed_file: &Path, seed: Option<&str>) -> PathBuf {
    let (short, long) = (seed_file.with_extension("lock"), long_name(seed_file));
    let exists = |path: &Path| files.resolve(path).is_some();
    if seed_file.extension().is_some() && exists(&long) {
        return long;
    }
    let is_usual = seed_file.extension().is_none()
        || ["yaml", "yml"].iter().any(|ending| has_extension(seed_file, ending));
    let is_other = |other: &Path| exists(other) && files.resolve(other) != files.resolve(seed_file);
    let is_its_own = match read(files, &short).ok().flatten() {
        None => is_usual,
        Some(text) if Lock::is_early(&text) => {
            let has_rival =
                ["yaml", "yml"].iter().any(|it| is_other(&seed_file.with_extension(it)));
            is_usual && !has_rival || seed.is_none_or(|seed| may_be_from(&text, seed))
        }
        Some(text) => {
            // A lock that was copied under another name still names its first seed file.
            let named = Lock::seed_file_in(&text).map(|name| seed_file.with_file_name(name));
            let named = named.filter(|owner| owner.file_stem() == seed_file.file_stem());
            let owner = named.unwrap_or_else(|| seed_file.with_extension("yaml"));
            owner == seed_file || is_usual && !is_other(&owner)
        }
    };
    if is_its_own { short } else { long }
}

/// The name by which a lock knows its seed file; `None` for the usual one, so that a book can be
/// renamed without a change to its lock.
pub(super) fn name_to_store(seed_file: &Path) -> Option<String> {
    let is_usual = seed_file.extension().is_some_and(|ending| ending == "yaml");
    seed_file.file_name().filter(|_| !is_usual).map(|name| name.to_string_lossy().into())
}

fn long_name(seed_file: &Path) -> PathBuf {
    let ending = seed_file.extension().unwrap_or_default().to_string_lossy();
    seed_file.with_extension(format!("{ending}.lock"))
}

/// Whether a lock has puzzles from this seed, or has no generated puzzles at all.
fn may_be_from(text: &str, seed: &str) -> bool {
    const KEY: &str = "\"seed\":";
    !text.contains(KEY) || text.contains(&format!("{KEY}{}", serde_json::Value::from(seed)))
}
