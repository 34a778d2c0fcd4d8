//! What a book's saved files were made from, so that a later command can tell if they are current.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::output_folder::Owner;
use crate::book::{Lock, Settings};
use crate::output::{Source, digest, digest_of_file};
use crate::typeset;

/// Where one edition's PDF files, or its listing, came from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    pub edition: Option<String>,
    pub is_listing: bool,
    /// The author's files that templates read, named from the seed file's folder.
    files_read: Vec<String>,
    /// The digest of the release, the settings, the puzzles and the author's files.
    inputs: String,
}

impl Origin {
    /// Where the author's files are that templates read.
    pub fn files_read(&self, settings: &Settings) -> impl Iterator<Item = PathBuf> {
        self.files_read.iter().map(|name| settings.file(name.as_ref()))
    }
}

impl Source for Origin {
    const RECORD: &str = ".kakuro-book.json";
    type Owner = Owner;
}

/// The book as it is now.
pub struct Inputs<'a> {
    settings: &'a Settings,
    pub puzzles: String,
    /// The digests of the author's files, which editions share.
    files: HashMap<PathBuf, Option<String>>,
}

impl<'a> Inputs<'a> {
    pub fn new(settings: &'a Settings, lock: &str) -> Self {
        Self { settings, puzzles: digest_of_puzzles(lock), files: HashMap::new() }
    }

    /// The origin of files that have just been made.
    pub fn origin(&mut self, edition: Option<&str>, is_listing: bool, read: &[PathBuf]) -> Origin {
        let folder = self.settings.path.parent().unwrap_or(Path::new(""));
        let from_folder = |path: &PathBuf| match path.strip_prefix(folder) {
            Ok(inside) => inside.display().to_string(),
            Err(_) => std::path::absolute(path).unwrap_or_default().display().to_string(),
        };
        let mut files_read = Vec::from_iter(read.iter().map(from_folder));
        files_read.sort();
        files_read.dedup();
        let inputs = self.digest(edition, &files_read).unwrap_or_default();
        Origin { edition: edition.map(String::from), is_listing, files_read, inputs }
    }

    /// Whether making those files again would give the same ones.
    pub fn are_those_of(&mut self, origin: &Origin) -> bool {
        self.digest(origin.edition.as_deref(), &origin.files_read).as_ref() == Some(&origin.inputs)
    }

    /// There is none for an edition that the book no longer has.
    fn digest(&mut self, edition: Option<&str>, files_read: &[String]) -> Option<String> {
        let mut editions = self.settings.with_editions();
        let mut settings = editions.find(|it| it.edition.as_deref() == edition)?.clone();
        settings.editions.clear();
        let file = |name: &Path| settings.file(name);
        let mut paths = settings.named_files();
        // These only decide which puzzles are made, and the puzzles have their own digest.
        paths.retain(|path| settings.avoid.iter().all(|name| file(name) != *path));
        paths.extend(files_read.iter().map(|name| file(name.as_ref())));
        // A template that the author adds was not there to be read last time.
        for folder in settings.templates.iter().map(|folder| file(folder)) {
            paths.extend(typeset::templates().map(|(name, _)| folder.join(name)));
        }
        let files = Vec::from_iter(paths.into_iter().map(|path| {
            self.files.entry(path).or_insert_with_key(|path| digest_of_file(path)).clone()
        }));
        let inputs = (env!("CARGO_PKG_VERSION"), &settings.typed, &self.puzzles, files);
        serde_json::to_vec(&inputs).ok().map(digest)
    }
}

/// The digest of a lock's numbered puzzles, whatever else it holds.
pub fn digest_of_puzzles(lock: &str) -> String {
    let lock = Lock::parse(lock).unwrap_or_default();
    digest(Vec::from_iter(lock.numbered().map(|grid| &*grid.code)).join("\n"))
}
