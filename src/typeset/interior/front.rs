//! `book.json`: what templates read of the seed file.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::BoardBox;
use super::type_area::{ShortRules, TypeArea};
use crate::Result;
use crate::book::prose::Prose;
use crate::book::{Part, Settings};
use crate::explain::Phrases;
use crate::typeset::fonts::{Families, FontSet};

/// The share of a running head that the book's title may take.
const TITLE_SHARE: f64 = 0.62;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct BookData<'a> {
    title: &'a str,
    /// The title, if it can share a line with other words.
    running_head: Option<String>,
    subtitle: Option<&'a str>,
    author: Option<&'a str>,
    series: Option<&'a str>,
    volume: Option<usize>,
    publisher: Option<&'a str>,
    dedication: Option<Prose>,
    copyright: Option<Prose>,
    isbn: Option<String>,
    theme: &'static str,
    language: &'a str,
    words: &'a Phrases,
    large_print: bool,
    /// Whether links are kept, as they are for all but a printer.
    links: bool,
    has_codes: bool,
    short_rules: Option<ShortRules>,
    trim: PageSize,
    area: AreaData<'a>,
    fonts: Families,
    parts: BTreeMap<String, bool>,
    /// A small solved board.
    emblem: &'a BoardBox,
}

#[derive(Serialize)]
struct AreaData<'a> {
    #[serde(flatten)]
    area: &'a TypeArea,
    screen: bool,
}

#[derive(Serialize)]
struct PageSize {
    width: f64,
    height: f64,
}

impl<'a> BookData<'a> {
    pub fn new(
        settings: &'a Settings,
        area: &'a TypeArea,
        fonts: &Families,
        emblem: &'a BoardBox,
    ) -> Self {
        Self {
            title: &settings.title,
            running_head: area
                .head_words(&settings.title, TITLE_SHARE * area.width)
                .filter(|_| area.design.title_in_head),
            subtitle: settings.subtitle.as_deref(),
            author: settings.author.as_deref(),
            series: settings.series.as_deref(),
            volume: settings.volume,
            publisher: settings.publisher.as_deref(),
            dedication: settings.dedication.as_deref().map(Prose::lines),
            copyright: settings.copyright.as_deref().map(Prose::plain),
            isbn: settings.isbn.as_ref().map(ToString::to_string),
            theme: settings.theme.name(),
            language: settings.language.code(),
            words: settings.language.phrases(),
            large_print: settings.large_print,
            links: !settings.print_options().for_printer(),
            has_codes: settings.play_at.is_some(),
            short_rules: area.short_rules(settings),
            trim: PageSize { width: settings.trim.width, height: settings.trim.height },
            area: AreaData { area, screen: settings.print_options().is_screen() },
            fonts: fonts.clone(),
            parts: Part::all()
                .map(|(name, it)| (name.replace('_', "-"), settings.includes(it)))
                .collect(),
            emblem,
        }
    }
}

/// Refuses a character of the seed file's own words that no font has.
pub fn check_glyphs(settings: &Settings, fonts: &FontSet) -> Result<()> {
    let in_part = |part, text| Some(text).filter(|_| settings.includes(part)).flatten();
    let has_notice = settings.includes(Part::Copyright) || settings.printer.is_none();
    let mut texts = vec![
        ("title".into(), Some(&settings.title)),
        ("subtitle".into(), in_part(Part::Title, settings.subtitle.as_ref())),
        ("author".into(), in_part(Part::Title, settings.author.as_ref())),
        ("series".into(), in_part(Part::Title, settings.series.as_ref())),
        ("publisher".into(), settings.publisher.as_ref()),
        ("footer".into(), settings.footer.as_ref()),
        ("dedication".into(), settings.dedication.as_ref()),
        ("copyright".into(), settings.copyright.as_ref().filter(|_| has_notice)),
        (
            "cover.blurb".into(),
            settings.cover.blurb.as_ref().filter(|_| settings.printer.is_some()),
        ),
    ];
    for section in &settings.sections {
        texts.push((section.key("title"), section.title.as_ref()));
        texts.push((section.key("label"), section.label.as_ref()));
    }
    texts.into_iter().try_for_each(|(key, text): (String, _)| {
        let checked = text.map_or(Ok(()), |text| fonts.check_glyphs(text));
        checked.map_err(|error| settings.at_key(&key, error))
    })
}
