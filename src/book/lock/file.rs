//! A book's lock as it was read, and as it should be next.

use std::path::{Path, PathBuf};

use super::contents::{Lock, Origin};
use super::path::name_to_store;
use crate::book::Settings;
use crate::files::INPUT_LIMIT_MIB;
use crate::folder::Folder;
use crate::{Error, Reason, Result};

/// A book's lock as it was when work began.
#[derive(Debug)]
pub struct LockFile {
    path: PathBuf,
    text: Option<String>,
    /// The seed file's name, as the next lock stores it.
    seed_file: Option<String>,
    /// Empty if the book has no puzzles yet.
    pub lock: Lock,
}

/// The lock that goes with a build's outputs.
#[derive(Clone, Debug)]
pub struct NextLock {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
    /// Whether that differs from the lock that was read.
    pub is_changed: bool,
    earlier: Option<String>,
    pub(crate) lock: Lock,
}

impl LockFile {
    pub fn open(settings: &Settings) -> Result<Self> {
        let (files, path) = (&*settings.files, settings.lock_path());
        let text = read(files, &path)?;
        let lock = match &text {
            Some(text) => Lock::parse(text).map_err(|error| error.at(path.display()))?,
            None => share_of_common_lock(settings).unwrap_or_default(),
        };
        Ok(Self { seed_file: name_to_store(&settings.path), path, text, lock })
    }

    pub fn exists(&self) -> bool {
        !self.lock.groups.is_empty()
    }

    /// Places an error about it, or about one of its grids.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.path.display())
    }

    /// The next lock file, which holds `lock`. If `lock` says the same as this one, the file stays
    /// as it is, even if it is of an earlier version.
    pub fn followed_by(&self, lock: &Lock) -> Result<NextLock> {
        let mut next = self.unchanged();
        let is_its_own = self.text.is_some() && self.lock.seed_file == self.seed_file;
        if !is_its_own || !lock.says_the_same_as(&self.lock) {
            next.lock = Lock { seed_file: self.seed_file.clone(), ..lock.clone() };
            next.rewrite()?;
        }
        Ok(next)
    }

    /// The next lock file, for a build that must not change it.
    pub fn unchanged(&self) -> NextLock {
        let lock = Lock { seed_file: self.seed_file.clone(), ..self.lock.clone() };
        let text = self.text.clone().unwrap_or_else(|| lock.to_string());
        let (path, earlier) = (self.path.clone(), self.text.clone());
        NextLock { path, text, is_changed: false, earlier, lock }
    }
}

/// Releases 0.1 and 0.2 gave `vol.3` and `vol.4` the one lock `vol.lock`. When one of them has kept
/// that file, the other starts its own lock with the puzzles there that came from its seed.
fn share_of_common_lock(settings: &Settings) -> Option<Lock> {
    let path = settings.path.with_extension("lock");
    let is_avoided = settings.avoid.iter().any(|name| settings.file(name) == path);
    let text = read(&*settings.files, &path).ok()?.filter(|_| !is_avoided)?;
    let Lock { mut groups, lessons, .. } = Lock::parse(&text).ok()?;
    groups.retain(
        |it| matches!(&it.origin, Origin::Generated { seed, .. } if *seed == settings.seed),
    );
    Some(Lock { groups, lessons, ..Lock::default() })
}

impl NextLock {
    /// Whether the lock that was read is from a release that recorded no page counts.
    pub(crate) fn follows_an_early_lock(&self) -> bool {
        self.earlier.as_deref().is_some_and(Lock::is_early)
    }

    /// Brings the text up to date, after a change to `lock`.
    pub(crate) fn rewrite(&mut self) -> Result<()> {
        (self.text, self.is_changed) = (self.lock.to_string(), true);
        if self.text.len() as u64 > INPUT_LIMIT_MIB << 20 {
            let cause = format!("the lock would pass the limit of {INPUT_LIMIT_MIB} MiB");
            let error = Error::bad_input(cause).help("split the book into volumes");
            return Err(error.at(self.path.display()));
        }
        Ok(())
    }

    /// Refuses if the lock in `files` has changed since it was read for this build.
    pub(crate) fn check_is_next_in(&self, files: &dyn Folder) -> Result<()> {
        let now = read(files, &self.path)?;
        if now == self.earlier || now.as_ref() == Some(&self.text) {
            return Ok(());
        }
        let error = Error::unmet("another program has changed it meanwhile").help("try again");
        Err(error.at(self.path.display()).because(Reason::Outdated))
    }
}

pub(super) fn read(files: &dyn Folder, path: &Path) -> Result<Option<String>> {
    match files.read_text(path, INPUT_LIMIT_MIB) {
        Err(error) if error.reason == Some(Reason::Missing) => Ok(None),
        text => text.map(Some),
    }
}
