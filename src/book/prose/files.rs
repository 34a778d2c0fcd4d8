//! Reading the words that a seed file names, and finding their pictures.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Illustration, Prose, foreign, markdown};
use crate::book::Settings;
use crate::files::{self, has_extension};
use crate::{Error, Mend, Result};

const BLURB: &str = "cover.blurb";

/// Where some words are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin<'a> {
    /// In a file, named as in the seed file.
    File(&'a Path),
    /// In the seed file's `cover.blurb`.
    Blurb,
}

impl Prose {
    /// The words of a file that the seed file names: Markdown, or else plain text. The names of
    /// their pictures and anchors start with `name`.
    pub fn read(settings: &Settings, file: &Path, name: &str) -> Result<Self> {
        let bytes = settings.read(file)?;
        let read = || {
            foreign::check_document(file, &bytes)?;
            let text = files::decode(&bytes)?;
            if is_markdown(file) { Self::markdown(&text, name) } else { Ok(Self::plain(&text)) }
        };
        read().map_err(|error| settings.in_file(file, error))
    }

    /// The author's blurb, or else ours.
    pub fn blurb(settings: &Settings) -> Result<Self> {
        let Some(text) = settings.cover.blurb.as_deref() else {
            // A phrase is never markup.
            let paragraphs = settings.language.phrase("cover.blurb").split("\n\n").map(str::trim);
            return Ok(Self(
                paragraphs.filter(|it| !it.is_empty()).map(super::Passage::of).collect(),
            ));
        };
        let blurb = Self::markdown(text, "blurb").map_err(|error| {
            let mended = foreign::without_html(text);
            let is_mended = Self::markdown(&mended, "blurb").is_ok();
            let error = if is_mended { error.mend(Mend::set(BLURB, mended)) } else { error };
            Origin::Blurb.locate(settings, error)
        });
        Ok(blurb?.with_notes_at_end())
    }
}

impl Origin<'_> {
    /// Places an error about these words. Its own place, if it has one, is a line of them.
    pub fn locate(self, settings: &Settings, error: Error) -> Error {
        match self {
            Self::File(file) => settings.in_file(file, error),
            Self::Blurb => {
                let place = error.place.as_ref().map(|line| format!("the blurb's {line}"));
                settings.at_key(BLURB, Error { place, ..error })
            }
        }
    }

    /// The file of one of the pictures in these words, named as the seed file would name it.
    pub fn picture_file(self, settings: &Settings, picture: &Illustration) -> Result<PathBuf> {
        let address = &picture.address;
        let cause = match self.places_for(address).iter().find(|it| self.has(settings, it)) {
            Some(file) => return Ok(file.clone()),
            None if is_on_the_web(address) => "this picture is not in a file of its own".into(),
            None => format!("the picture `{}` is not in the book's folder", unescaped(address)),
        };
        let beside = match self {
            Self::File(file) => format!("`{}`", file.display()),
            Self::Blurb => "the seed file".into(),
        };
        Err(Error::bad_input(cause)
            .help(format!("save it beside {beside}, and give its name here")))
    }

    /// Where a picture may be: at its address, or beside the words. The studio puts all the files
    /// that it is given into one folder, and some editors write the whole path on their computer.
    fn places_for(self, address: &str) -> Vec<PathBuf> {
        let path = PathBuf::from(unescaped(address).replace('\\', "/"));
        let places = [Some(&*path).filter(|it| it.is_relative()), path.file_name().map(Path::new)];
        let places = places.into_iter().flatten().filter(|_| !is_on_the_web(address));
        places.map(|place| self.folder().join(place)).collect()
    }

    fn folder(&self) -> &Path {
        match self {
            Self::File(file) => file.parent().unwrap_or(file),
            Self::Blurb => Path::new(""),
        }
    }

    /// Whether a file is in the book's folder or in that of these words. Markdown may be someone
    /// else's work, so it must not reach the author's other files.
    fn has(self, settings: &Settings, file: &Path) -> bool {
        let resolve = |path: &Path| settings.files.resolve(&settings.folder().join(path));
        let Some(file) = resolve(file).filter(|it| !settings.files.is_folder(it)) else {
            return false;
        };
        [Path::new(""), self.folder()].into_iter().flat_map(resolve).any(|it| file.starts_with(it))
    }
}

/// The pictures that an edition's Markdown names, as the seed file would name them. For one that
/// is missing, these are the places where it may be put.
pub fn picture_files(settings: &Settings) -> Vec<PathBuf> {
    let pages = settings.before.iter().chain(&settings.after).map(|page| &page.file);
    let files = pages.chain(settings.sections.iter().map(|section| &section.file)).flatten();
    let files = BTreeSet::from_iter(files.filter(|file| is_markdown(file)));
    let texts =
        files.iter().filter_map(|it| Some((Origin::File(it), settings.read_text(it).ok()?)));
    let mut found = Vec::new();
    for (origin, text) in texts.chain(settings.cover.blurb.clone().map(|it| (Origin::Blurb, it))) {
        for address in markdown::picture_addresses(&text) {
            let places = origin.places_for(&address);
            let is_missing = |it: &PathBuf| settings.files.resolve(&settings.file(it)).is_none();
            match places.iter().find(|it| origin.has(settings, it)) {
                Some(file) => found.push(file.clone()),
                None => found.extend(places.into_iter().filter(is_missing)),
            }
        }
    }
    found
}

pub(super) fn is_markdown(file: &Path) -> bool {
    ["md", "markdown", "mdown", "mkd", "mkdn", "mdx", "qmd", "rmd"]
        .iter()
        .any(|ending| has_extension(file, ending))
}

fn is_on_the_web(address: &str) -> bool {
    ["http:", "https:", "data:", "//"].iter().any(|start| address.starts_with(start))
}

/// An address with its `%20` and the like turned back into characters.
pub(super) fn unescaped(address: &str) -> String {
    let mut pieces = address.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(piece.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
