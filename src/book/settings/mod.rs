//! The seed file: all that an author says about a book.

pub(crate) mod fields;
mod isbn;
mod places;
mod play_at;
mod read;
mod section;
pub(crate) mod yaml;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use isbn::Isbn;
pub use play_at::PlayAt;
pub(super) use section::too_many_puzzles;
pub use section::{Dates, SectionPlan, Supply};

use self::places::Places;
use super::choices::{CoverLayout, CoverPart, Part, Theme};
use crate::colour::Colour;
use crate::draw::ClueStyle;
use crate::explain::Language;
use crate::files::{INPUT_LIMIT_MIB, folder_of, has_extension};
use crate::folder::{Disk, Folder};
use crate::printer::{Binding, Paper, Price, PrintOptions, Printer, Trim};
use crate::{Error, Result};

/// The most that a seed file may hold, in MiB.
const SEED_LIMIT_MIB: u64 = 1;

/// A checked seed file, with its defaults filled in. Files are named as typed: see [`Settings::file`].
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where the seed file is.
    pub path: PathBuf,
    /// Where it, and every file that it names, is read from.
    pub files: Arc<dyn Folder>,
    /// The book's title.
    pub title: String,
    /// A line under the title.
    pub subtitle: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// The name that its volumes share.
    pub series: Option<String>,
    /// Its number in the series.
    pub volume: Option<usize>,
    /// The imprint.
    pub publisher: Option<String>,
    /// The text that every random choice comes from.
    pub seed: String,
    /// The size of a page.
    pub trim: Trim,
    /// Who prints it; `None` for a screen or a home printer.
    pub printer: Option<Printer>,
    /// The paper, which sets the spine's width.
    pub paper: Paper,
    /// How it is bound.
    pub binding: Binding,
    /// The list price.
    pub price: Option<Price>,
    /// The design of its pages and cover.
    pub theme: Theme,
    /// Whether every glyph is 16 pt or more.
    pub large_print: bool,
    /// The language of all wording.
    pub language: &'static Language,
    /// Whether hint pages come before the solutions.
    pub hints: bool,
    /// Whether it is loose sheets, each with the rules in short. It then has no front matter.
    pub class_set: bool,
    /// Where each puzzle's QR code leads.
    pub play_at: Option<PlayAt>,
    /// Locks or puzzle files whose puzzles this book must not repeat.
    pub avoid: Vec<PathBuf>,
    /// The words of a dedication page.
    pub dedication: Option<String>,
    /// The author's own words for the copyright page.
    pub copyright: Option<String>,
    /// The book's number.
    pub isbn: Option<Isbn>,
    /// The author's pages before the puzzles.
    pub before: Vec<OwnPage>,
    /// The author's pages at the end of the book.
    pub after: Vec<OwnPage>,
    /// The parts to leave out.
    pub omit: BTreeSet<Part>,
    /// The author's fonts.
    pub fonts: FontFiles,
    /// How clue cells are filled.
    pub clue_style: ClueStyle,
    /// A folder of templates that take the place of ours.
    pub templates: Option<PathBuf>,
    /// The cover's colours, art and words.
    pub cover: Cover,
    /// The sections, in book order. There is at least one.
    pub sections: Vec<SectionPlan>,
    /// The edition's name; `None` for the book itself.
    pub edition: Option<String>,
    /// The book's other editions. They have its sections, and no editions of their own.
    pub editions: Vec<Settings>,
    places: Arc<Places>,
}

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
    pub fn with_editions(&self) -> impl Iterator<Item = &Self> {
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

    /// Says which edition `error` is about, if this is not the book itself.
    pub fn in_edition(&self, error: Error) -> Error {
        self.edition.iter().fold(error, |error, name| error.at(format_args!("the edition {name}")))
    }

    /// What a printer needs to know of it.
    pub fn print_options(&self) -> PrintOptions {
        let Self { printer, binding, paper, trim, .. } = *self;
        PrintOptions { printer, binding, paper, trim }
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

/// A page, or several, of the author's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPage {
    /// Its heading.
    pub title: Option<String>,
    /// Plain text. A blank line starts a paragraph.
    pub text: Option<String>,
    /// A file with the page's words: Markdown (`.md`), Typst markup (`.typ`) or plain text.
    pub file: Option<PathBuf>,
    /// A PNG or JPEG file.
    pub picture: Option<PathBuf>,
    /// Words under the picture.
    pub caption: Option<String>,
}

/// Font files, by what they set. An empty list keeps our font.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FontFiles {
    /// The faces of one family, for running text.
    pub text: Vec<PathBuf>,
    /// The faces of one family, for titles, headings and captions.
    pub headings: Vec<PathBuf>,
}

/// What the author says about the cover.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cover {
    /// Its design; `None` leaves it to the theme.
    pub layout: Option<CoverLayout>,
    /// The colour of the whole sheet.
    pub background: Option<Colour>,
    /// The colour of highlights.
    pub accent: Option<Colour>,
    /// The colour of the words.
    pub text: Option<Colour>,
    /// A PNG or JPEG file for the front.
    pub art: Option<PathBuf>,
    /// Whether the art has the title on it already, so that none is printed over it.
    pub art_has_title: bool,
    /// The words on the back, in Markdown.
    pub blurb: Option<String>,
    /// The spine's width in points, in place of the computed one.
    pub spine: Option<f64>,
    /// The automatic parts to leave off.
    pub omit: BTreeSet<CoverPart>,
}
