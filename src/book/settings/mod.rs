//! The seed file: all that an author says about a book.

mod book;
mod colouring;
mod contradictions;
mod isbn;
pub(super) mod kind_mends;
mod parts;
mod places;
mod play_at;
mod read;
mod section;
mod supply;
mod wording;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use book::Settings;
pub use colouring::Colouring;
pub use isbn::Isbn;
pub use parts::{Cover, FontFiles, OwnPage};
pub use play_at::PlayAt;
pub(super) use section::too_many_puzzles;
pub use section::{Dates, SectionPlan};
pub use supply::Supply;

use super::choices::Part;
use crate::files::{INPUT_LIMIT_MIB, folder_of, has_extension};
use crate::folder::{Disk, Folder};
use crate::printer::PrintOptions;
use crate::{Error, Result};

/// The most that a seed file may hold, in MiB.
const SEED_LIMIT_MIB: u64 = 1;
const PICTURE_FILES: &[&str] = &["png", "jpg", "jpeg"];
const PUZZLE_FILES: &[&str] = &["txt", "lock", "csv", "json"];

impl Settings {
    /// Reads and checks a seed file on disk.
    pub fn open(path: &Path) -> Result<Self> {
        Self::load(Arc::new(Disk), path)
    }

    /// Reads and checks a seed file in any folder.
    pub fn load(files: Arc<dyn Folder>, path: &Path) -> Result<Self> {
        Self::parse_in(&files.read_text(path, SEED_LIMIT_MIB)?, path, files)
    }

    /// Checks the text of the seed file at `path` on disk.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        Self::parse_in(text, path, Arc::new(Disk))
    }

    /// Checks the text of the seed file at `path` in any folder.
    pub fn parse_in(text: &str, path: &Path, files: Arc<dyn Folder>) -> Result<Self> {
        read::settings(text, path, files).map_err(|error| error.at(path.display()))
    }

    /// The book itself, and then each of its other editions.
    pub fn with_editions(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(&self.editions)
    }

    /// The edition of this name, in any letter case.
    pub fn edition_named(&self, name: &str) -> Result<&Self> {
        let names = self.editions.iter().flat_map(|edition| edition.edition.as_deref());
        let found = names.clone().position(|other| other.to_lowercase() == name.to_lowercase());
        found.map(|index| &self.editions[index]).ok_or_else(|| {
            let help = match names.collect::<Vec<_>>().join(", ") {
                names if names.is_empty() => "add it under `editions`".into(),
                names => format!("choose from {names}"),
            };
            let error = Error::bad_input(format!("the book has no edition `{name}`"));
            self.at_key("editions", error.help(help))
        })
    }

    /// Says which edition `error` is about, if this is not the book itself. Its key and its mends
    /// become the edition's own, so that following them leaves the book and the other editions alone.
    pub fn in_edition(&self, error: Error) -> Error {
        match self.edition.as_ref().filter(|_| error.edition.is_none()) {
            Some(name) => Error { edition: Some(name.clone()), ..self.places.confine(error) }
                .at(format_args!("the edition {name}")),
            None => error,
        }
    }

    /// What a printer needs to know of it.
    pub fn print_options(&self) -> PrintOptions {
        let Self { printer, binding, paper, trim, first_page, .. } = *self;
        PrintOptions { printer, binding, paper, trim, first_page }
    }

    /// The folder that holds the seed file.
    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    /// Where a file that the seed file names is.
    pub fn file(&self, name: &Path) -> PathBuf {
        self.path.with_file_name(name)
    }

    /// The bytes of a file that the seed file names.
    pub fn read(&self, name: &Path) -> Result<Vec<u8>> {
        let bytes = self.files.read(&self.file(name), INPUT_LIMIT_MIB);
        bytes.map_err(|error| self.places.with_key_of(name, error))
    }

    /// The text of a file that the seed file names.
    pub fn read_text(&self, name: &Path) -> Result<String> {
        let text = self.files.read_text(&self.file(name), INPUT_LIMIT_MIB);
        text.map_err(|error| self.places.with_key_of(name, error))
    }

    /// Places `error` in a file that the seed file names.
    pub fn in_file(&self, name: &Path, error: Error) -> Error {
        self.places.with_key_of(name, error.at(self.file(name).display()))
    }

    /// Where the book's lock is.
    pub fn lock_path(&self) -> PathBuf {
        super::lock_path(&*self.files, &self.path, Some(&self.seed))
    }

    /// Every file and folder that it names, and the pictures that its Markdown names.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let names = self.with_editions().flat_map(|edition| edition.places.files());
        let pictures = self.with_editions().flat_map(super::prose::picture_files);
        let names = names.map(Path::to_owned).chain(pictures);
        Vec::from_iter(names.map(|name| self.file(&name)).collect::<BTreeSet<_>>())
    }

    /// Whether the book has this part.
    pub fn includes(&self, part: Part) -> bool {
        !self.omit.contains(&part)
    }

    /// Whether a reader can find a page by its number. Pages that go in another book may be given
    /// their numbers there.
    pub(crate) fn has_numbered_pages(&self) -> bool {
        self.includes(Part::PageNumbers) || self.first_page.is_some()
    }

    /// Whether the author has written any Typst: templates, or a page.
    pub(crate) fn has_own_typst(&self) -> bool {
        let pages = self.before.iter().chain(&self.after).map(|page| &page.file);
        let mut files = pages.chain(self.sections.iter().map(|section| &section.file)).flatten();
        self.templates.is_some() || files.any(|file| has_extension(file, "typ"))
    }

    /// Places `error` at a section's line in the seed file.
    pub fn locate(&self, section: &SectionPlan, error: Error) -> Error {
        self.at_key(&format!("sections.{}", section.index), error)
    }

    /// Places `error` at a key of the seed file, such as `cover.blurb`.
    pub fn at_key(&self, key: &str, error: Error) -> Error {
        self.places.locate(key, error).at(self.path.display())
    }

    /// Whether the seed file gives this key a value.
    pub fn is_given(&self, key: &str) -> bool {
        self.places.has(key)
    }
}
