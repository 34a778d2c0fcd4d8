//! The fonts that a book may use: ours, which are embedded, and the author's. Never the system's.

pub mod extra;
mod headings;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontInfo, FontStyle, is_default_ignorable};
use typst::utils::LazyHash;

use self::extra::Pack;
use self::headings::HeadingFonts;
use super::design::Design;
use super::theme;
use crate::book::Settings;
use crate::draw::unreadable_font;
use crate::{Error, Mend, Result};

const JAPANESE_FONT: &str = "get Noto Sans JP, which is free, from \
    https://fonts.google.com/noto/specimen/Noto+Sans+JP; put its files beside the seed file, and \
    name them, as in `fonts: { text: [NotoSansJP-Regular.ttf, NotoSansJP-Bold.ttf] }`";

static EMBEDDED: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let files = [notosans::REGULAR_TTF, notosans::BOLD_TTF, damascene_fonts_inter::INTER_VARIABLE];
    files.into_iter().filter_map(|file| Font::new(Bytes::new(file), 0)).collect()
});

/// The families that a template should ask for, each before those that fill its gaps.
#[derive(Clone, Debug, Serialize)]
pub struct Families {
    /// For running text.
    pub text: Vec<String>,
    /// For titles alone.
    pub headings: Vec<String>,
    /// For captions, tables and page numbers.
    pub labels: Vec<String>,
}

/// Every font of one book.
pub struct FontSet {
    /// The author's first, so that theirs wins over one of ours with the same name.
    all: Vec<Font>,
    /// Those, and then the italic of Inter.
    pub book: LazyHash<FontBook>,
    pub families: Families,
    pub headings: HeadingFonts,
    /// The packs that it does without so far.
    unused: Vec<&'static Pack>,
    /// Japanese has none, and slanted digits among its upright words would look like a mistake.
    has_italics: bool,
    has_used_italic: AtomicBool,
}

impl FontSet {
    pub fn of(settings: &Settings) -> Result<Self> {
        let load = |names: &[PathBuf]| -> Result<Vec<Font>> {
            let files = names.iter().map(|name| read(settings, name));
            Ok(files.collect::<Result<Vec<_>>>()?.concat())
        };
        let (text, headings) = (load(&settings.fonts.text)?, load(&settings.fonts.headings)?);
        let Design { family: ours, plain_type, .. } = Design::of(settings);
        for (key, fonts) in [("fonts.text", &text), ("fonts.headings", &headings)] {
            if let Some(font) = fonts.iter().find(|font| plain_type && is_serif(font)) {
                let family = &font.info().family;
                let cause = format!("large print needs a sans face, and {family} has serifs");
                let error = Error::bad_input(cause).help("choose a font without serifs");
                return Err(settings.at_key(key, error.mend(Mend::remove(key))));
            }
        }
        check_japanese(settings, &text)?;
        let family = |own: &[Font], ours: &str| {
            let own = own.first().map(|font| font.info().family.clone());
            // Left to itself, Typst may fill a Japanese word from two fonts.
            let filler =
                text.first().filter(|_| own.is_none() && settings.language.is_ideographic());
            own.into_iter()
                .chain([ours.into()])
                .chain(filler.map(|it| it.info().family.clone()))
                .collect()
        };
        let families = Families {
            text: family(&text, ours),
            headings: family(&headings, ours),
            labels: family(&[], ours),
        };
        let packs = [
            (&extra::SERIF, ours == theme::SERIF),
            (&extra::NOTO_ITALICS, ours == theme::NOTO),
            (&extra::ROBOTO, ours == theme::ROBOTO),
            (&extra::RARE, false),
        ];
        let chosen = |wanted| packs.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
        let used = load_all(&Vec::from_iter(chosen(true)))?;
        let all = [&text, &headings, &EMBEDDED[..], &used].concat();
        let has_italics = !settings.language.is_ideographic();
        let (book, has_used_italic) = (book_of(&all, has_italics), AtomicBool::default());
        let headings = HeadingFonts::new(settings, headings);
        let unused = chosen(false).collect();
        let mut fonts =
            Self { all, book, families, headings, unused, has_italics, has_used_italic };
        // Typst that is not ours may ask for any family.
        if settings.has_own_typst() {
            fonts.add_rare()?;
        }
        Ok(fonts)
    }

    /// The font at this place in `book`.
    pub fn get(&self, index: usize) -> Option<Font> {
        self.all.get(index).cloned().or_else(|| {
            self.has_used_italic.store(true, Relaxed);
            extra::INTER_ITALIC.load().ok()?.first().cloned()
        })
    }

    /// Fails if Typst had to do without a font, which a browser has still to fetch.
    pub fn check_loaded(&self) -> Result<()> {
        if self.has_used_italic.load(Relaxed) {
            extra::INTER_ITALIC.load()?;
        }
        Ok(())
    }

    /// Adds all our other fonts, and tells whether there were any.
    pub fn add_rare(&mut self) -> Result<bool> {
        let more = load_all(&std::mem::take(&mut self.unused))?;
        self.all.extend_from_slice(&more);
        self.book = book_of(&self.all, self.has_italics);
        Ok(!more.is_empty())
    }

    /// Refuses text with a character that no font has.
    pub fn check_glyphs(&self, text: &str) -> Result<()> {
        let has =
            |fonts: &[Font], c: char| fonts.iter().any(|it| it.info().coverage.contains(c.into()));
        let drawn = text.chars().filter(|&c| !c.is_whitespace() && !is_default_ignorable(c));
        for character in drawn.filter(|&c| !has(&self.all, c)) {
            if !has(&load_all(&self.unused)?, character) {
                return Err(missing_glyph(character));
            }
        }
        Ok(())
    }
}

fn book_of(fonts: &[Font], has_italics: bool) -> LazyHash<FontBook> {
    let infos = fonts.iter().map(|font| font.info().clone()).chain([inter_italic()]);
    // Typst finds a font by its place in the list, so an italic is renamed and not left out.
    let hide_italic = |mut info: FontInfo| {
        if !has_italics && info.variant.style != FontStyle::Normal {
            info.family.push_str(" (italic)");
        }
        info
    };
    LazyHash::new(FontBook::from_infos(infos.map(hide_italic)))
}

/// Refuses a Japanese book whose text has no Japanese font. We embed none, as they are large.
fn check_japanese(settings: &Settings, text: &[Font]) -> Result<()> {
    let is_japanese =
        |font: &Font| "あア合".chars().all(|c| font.info().coverage.contains(c.into()));
    if settings.language.code() != "ja" || text.iter().any(is_japanese) {
        return Ok(());
    }
    let error = Error::bad_input(
        "a book in Japanese needs a Japanese font for its text, and kakuro has none",
    );
    Err(settings.at_key("fonts.text", error.help(JAPANESE_FONT)))
}

/// What Typst needs to know of Inter's italic before it is loaded.
fn inter_italic() -> FontInfo {
    let mut info = EMBEDDED.last().expect("Inter is embedded").info().clone();
    info.variant.style = FontStyle::Italic;
    info
}

/// Asks for every pack before it fails for any, so that a browser fetches them together.
fn load_all(packs: &[&Pack]) -> Result<Vec<Font>> {
    let loaded: Vec<_> = packs.iter().map(|pack| pack.load()).collect();
    Ok(loaded.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn is_serif(font: &Font) -> bool {
    let FontInfo { family, flags, .. } = font.info();
    flags.contains(FontFlags::SERIF) || family.contains("Serif") && !family.contains("Sans")
}

/// The error for a character that would print as an empty box.
pub fn missing_glyph(character: char) -> Error {
    Error::bad_input(format!(
        "no font has the character `{character}` (U+{:04X})",
        u32::from(character)
    ))
    .help("remove it, or name a font file that has it under `fonts` in the seed file")
}

/// The faces in a font file: at least one.
fn read(settings: &Settings, name: &Path) -> Result<Vec<Font>> {
    let file = Bytes::new(settings.read(name)?);
    let faces: Vec<_> = Font::iter(file.clone()).collect();
    if faces.is_empty() {
        return Err(settings.in_file(name, unreadable_font(&file)));
    }
    Ok(faces)
}
