//! What the studio needs of the place where a book is kept.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::message::File;
use crate::book::Settings;
use crate::build::Outputs;
use crate::folder::{Folder, identity};
use crate::{Error, Reason, Result, files};

/// A computer's folder, or a browser's memory.
pub trait Host {
    fn seed_file(&self) -> &Path;

    /// The files that the book may read.
    fn folder(&self) -> Arc<dyn Folder>;

    /// The files in a folder that the book names, however deep.
    fn files_in(&self, folder: &Path) -> Vec<PathBuf>;

    /// The names of all that is in the seed file's own folder.
    fn names_in_folder(&self) -> Vec<String>;

    /// Adds files beside the seed file. It replaces none.
    fn keep(&self, files: &[File]) -> Result<()>;

    /// Saves the outputs where a build would, and tells where, if the host has such a place. It
    /// adds `notes` on any files there that it removed or moved.
    fn deliver(&self, outputs: &Outputs, notes: &mut Vec<String>) -> Result<Option<PathBuf>>;

    /// Tells the author how far the work has come.
    fn progress(&self, progress: BuildProgress);

    /// Whether the author has asked for the work to stop.
    fn is_cancelled(&self) -> bool;

    /// Names the next stage of the work, unless it has been cancelled.
    fn begin(&self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::unmet("it was cancelled").because(Reason::Cancelled));
        }
        self.progress(BuildProgress { stage, done, total });
        Ok(())
    }

    fn lock_file(&self) -> PathBuf {
        self.seed_file().with_extension("lock")
    }

    /// Whether the author has made the lock read-only, to keep the book as it is.
    fn is_locked(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuildProgress {
    pub stage: &'static str,
    pub done: usize,
    pub total: usize,
}

/// A book as the page has it, saved or not.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Draft"))]
pub struct Texts {
    pub seed: String,
    pub lock: Option<String>,
}

impl Texts {
    /// The settings that a build would have if both texts were saved.
    pub fn settings(&self, host: &dyn Host) -> Result<Settings> {
        self.settings_with(host, Vec::new())
    }

    /// The same, if the book's folder had the `offered` files too.
    pub fn settings_with(&self, host: &dyn Host, offered: Vec<File>) -> Result<Settings> {
        let own = [
            (host.seed_file().to_owned(), Some(self.seed.clone().into())),
            (host.lock_file(), self.lock.clone().map(Vec::from)),
        ];
        let beside = |File { name, bytes }| (host.seed_file().with_file_name(name), Some(bytes));
        let files = own.into_iter().chain(offered.into_iter().map(beside)).collect();
        Settings::load(Arc::new(Overlay { files, below: host.folder() }), host.seed_file())
    }
}

/// A folder in which some files have other contents, or are absent.
#[derive(Debug)]
struct Overlay {
    files: Vec<(PathBuf, Option<Vec<u8>>)>,
    below: Arc<dyn Folder>,
}

impl Overlay {
    fn bytes(&self, path: &Path) -> Option<Option<&[u8]>> {
        let is_it = |name: &Path| name == path || Path::new(".").join(name) == path;
        self.files.iter().find(|(name, _)| is_it(name)).map(|(_, bytes)| bytes.as_deref())
    }
}

impl Folder for Overlay {
    fn read(&self, path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
        let Some(bytes) = self.bytes(path) else { return self.below.read(path, limit_mib) };
        bytes
            .ok_or_else(files::missing)
            .and_then(|bytes| files::read_limited(bytes, limit_mib))
            .map_err(|error| error.at(path.display()))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        match self.bytes(path) {
            Some(bytes) => bytes.map(|_| identity(&*self.below, path)),
            None => self.below.resolve(path),
        }
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.below.is_folder(path)
    }
}
