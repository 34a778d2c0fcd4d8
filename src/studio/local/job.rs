//! One request at work on this computer's files, which the page can watch and cancel.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::folder::BookFolder;
use crate::build::{self, Outputs};
use crate::folder::Folder;
use crate::studio::host::{BuildProgress, Host};
use crate::studio::intake::is_own;
use crate::studio::message::File;
use crate::{Error, Result};

pub struct Job {
    folder: Arc<BookFolder>,
    progress: Mutex<Option<BuildProgress>>,
    is_cancelled: AtomicBool,
}

impl Job {
    pub fn new(folder: Arc<BookFolder>) -> Self {
        Self { folder, progress: Mutex::default(), is_cancelled: false.into() }
    }

    pub fn latest(&self) -> Option<BuildProgress> {
        self.progress.lock().ok().and_then(|progress| *progress)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Host for Job {
    fn seed_file(&self) -> &Path {
        &self.folder.seed_file
    }

    fn lock_file(&self) -> PathBuf {
        self.folder.lock_file.clone()
    }

    fn is_locked(&self) -> bool {
        crate::files::is_read_only(&self.folder.lock_file)
    }

    fn folder(&self) -> Arc<dyn Folder> {
        self.folder.clone()
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.folder.files_in(folder)
    }

    fn names_in_folder(&self) -> Vec<String> {
        let entries = std::fs::read_dir(crate::files::folder_of(self.seed_file()));
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.filter_map(|name| name.into_string().ok()).collect()
    }

    fn keep(&self, files: &[File]) -> Result<()> {
        if let Some(File { name, .. }) = files.iter().find(|file| is_own(self, &file.name)) {
            return Err(Error::bad_input(format!("the book has another file called `{name}`"))
                .help("start the studio with another name, as in `kakuro studio volume-2.yaml`"));
        }
        self.folder.add(files)
    }

    fn deliver(&self, outputs: &Outputs, notes: &mut Vec<String>) -> Result<Option<PathBuf>> {
        let folder = build::output_folder(self.seed_file())?;
        notes.extend(build::save(outputs, &folder)?);
        Ok(Some(std::path::absolute(&folder).unwrap_or(folder)))
    }

    fn progress(&self, progress: BuildProgress) {
        if let Ok(mut latest) = self.progress.lock() {
            *latest = Some(progress);
        }
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}
