//! The themes. Each is one file in `templates/themes/`, found by its name.
//!
//! The file is a Typst template. It starts with a comment in JSON, which holds what must be known
//! of the theme before any template runs.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::choices::CoverLayout;
use crate::draw::{Border, ClueStyle};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/themes");

static NAMES: LazyLock<Vec<(&str, Theme)>> = LazyLock::new(|| {
    let theme = |file: &'static File<'_>| {
        let name = file.path().to_str()?.strip_suffix(".typ")?;
        let (json, _) = split(file.contents_utf8()?);
        let traits = serde_json::from_str(json).unwrap_or_else(|error| panic!("{name}: {error}"));
        Some((name, Theme { name, traits: Box::leak(Box::new(traits)) }))
    };
    let mut all = Vec::from_iter(FILES.files().filter_map(theme));
    all.sort_by_key(|(_, theme)| theme.traits.place);
    all
});

/// A whole design of pages and cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    pub(crate) traits: &'static Traits,
}

/// What a theme settles outside its template.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Traits {
    /// Its place in lists, from 1.
    place: u8,
    description: &'static str,
    /// One of our font families.
    pub family: &'static str,
    pub clue_style: ClueStyle,
    pub border: Border,
    pub colours: PageColours,
    pub cover_layout: CoverLayout,
    /// Backgrounds and accents, in percent of each ink. Volumes take them in turn, so that a
    /// shopper can tell them apart where the number is too small to read.
    pub cover_colours: Vec<[[u8; 4]; 2]>,
}

/// The colours of a theme's pages, each as red, green and blue. An author's own colour takes the
/// place of them all.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PageColours {
    pub heads: [u8; 3],
    /// What lessons and hints point out.
    pub marks: [u8; 3],
    pub ratings: [u8; 3],
    /// Puzzles take these in turn.
    pub boards: Vec<[u8; 3]>,
}

impl Theme {
    /// Every theme, the default first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(_, theme)| theme)
    }

    pub(super) fn names() -> &'static [(&'static str, Self)] {
        &NAMES
    }

    /// Its name in seed files.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What it looks like, in a few words.
    pub const fn description(self) -> &'static str {
        self.traits.description
    }
}

impl Default for Theme {
    fn default() -> Self {
        NAMES[0].1
    }
}

/// A template's opening comment in JSON, which is empty if it has none, and the rest of it.
pub(crate) fn split(template: &str) -> (&str, &str) {
    let parts = template.strip_prefix("/*").and_then(|rest| rest.split_once("*/"));
    parts.map_or(("", template), |(json, rest)| (json, rest.trim_start()))
}
