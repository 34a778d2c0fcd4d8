//! The puzzles of the other volumes, which a book must not repeat.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::cache::in_parallel;
use super::lock::{Grid, Lock, Origin};
use super::puzzle_file::PuzzleFile;
use super::settings::Settings;
use crate::folder::identity;
use crate::puzzle::{Fingerprint, Puzzle};
use crate::{Error, Reason, Result};

/// All that the files under `avoid` hold.
#[derive(Default)]
pub struct Series {
    files: Vec<PathBuf>,
    /// The grids that readers have seen, each with its file. Both fingerprints of each are here.
    printed: HashMap<Fingerprint, usize>,
    /// Their dropped and replaced grids. No new puzzle repeats one, but a locked puzzle may: that
    /// is how a repeat between two volumes is mended.
    shelved: Vec<Fingerprint>,
    /// The origin and rank of each of their sections.
    pub streams: Vec<(Origin, usize)>,
    /// The locks of volumes that have not been built.
    pub unbuilt: Vec<PathBuf>,
}

impl Series {
    pub fn open(settings: &Settings) -> Result<Self> {
        // Every volume may carry the same list, its own lock included.
        let mut seen = HashSet::from([identity(&*settings.files, &settings.lock_path())]);
        let mut series = Self::default();
        for name in &settings.avoid {
            let path = settings.file(name);
            if !seen.insert(identity(&*settings.files, &path)) {
                continue;
            }
            match settings.read_text(name) {
                Err(error) if error.reason == Some(Reason::Missing) => {
                    check_is_to_come(settings, &path, error)?;
                    series.unbuilt.push(path);
                }
                text => {
                    series.add(&text?).map_err(|error| settings.in_file(name, error))?;
                    series.files.push(path);
                }
            }
        }
        Ok(series)
    }

    fn add(&mut self, text: &str) -> Result<()> {
        let both = |puzzle: &Puzzle| [Fingerprint::of(puzzle), Fingerprint::with_givens(puzzle)];
        let printed = match PuzzleFile::parse(text)? {
            PuzzleFile::Lock(lock) => {
                self.streams.extend(lock.groups.iter().map(|it| (it.origin.clone(), it.rank)));
                self.shelved.extend(fingerprints(lock.shelved())?);
                in_parallel(&Vec::from_iter(lock.numbered()), |it| Ok(both(&it.puzzle()?)))?
            }
            file => file.puzzles().map(|it| Ok(both(&it?.puzzle))).collect::<Result<_>>()?,
        };
        self.printed.extend(printed.into_iter().flatten().map(|print| (print, self.files.len())));
        Ok(())
    }

    /// The file that has printed this puzzle.
    pub fn file_with(&self, print: Fingerprint) -> Option<&Path> {
        self.printed.get(&print).map(|&index| self.files[index].as_path())
    }

    /// All that a new puzzle must differ from: these, and every grid that `lock` holds.
    pub fn taken_with(&self, lock: &Lock) -> Result<HashSet<Fingerprint>> {
        let own = fingerprints(lock.numbered().chain(lock.shelved()))?;
        Ok(self.printed.keys().chain(&self.shelved).copied().chain(own).collect())
    }
}

/// A missing lock is allowed if its seed file exists and lists this book under `avoid`. Any other
/// missing file may be a mistyped name.
fn check_is_to_come(settings: &Settings, lock: &Path, missing: Error) -> Result<()> {
    if lock.extension().is_none_or(|extension| extension != "lock") {
        return Err(missing);
    }
    let files = &*settings.files;
    let mut seed_files =
        ["yaml", "yml", ""].into_iter().map(|extension| lock.with_extension(extension));
    let Some(seed_file) =
        seed_files.find(|path| files.resolve(path).is_some() && !files.is_folder(path))
    else {
        return Err(missing.help(format!(
            "check the name; a volume that is still to come needs its seed file, {}",
            lock.with_extension("yaml").display()
        )));
    };
    let own = identity(files, &settings.lock_path());
    let other = Settings::load(settings.files.clone(), &seed_file)?;
    if other.avoid.iter().any(|name| identity(files, &other.file(name)) == own) {
        return Ok(());
    }
    Err(missing.help(format!(
        "build {} first, or add this book's lock to its `avoid`",
        seed_file.display()
    )))
}

fn fingerprints<'a>(grids: impl Iterator<Item = &'a Grid>) -> Result<Vec<Fingerprint>> {
    in_parallel(&grids.collect::<Vec<_>>(), |grid| Ok(Fingerprint::of(&grid.puzzle()?)))
}
