//! What the first screen shows of a book. The page stores it, so that a long list opens at once.

use image::codecs::jpeg::JpegEncoder;
use serde::Serialize;
use typst_layout::Page;

use crate::Result;
use crate::book::Cache;
use crate::build::{self, BuildOptions};
use crate::studio::host::{Host, Texts};
use crate::studio::message::File;
use crate::typeset::{self, View};

/// Twice the width at which the first screen shows a page, for fine screens.
const PICTURE_PIXELS: u32 = 240;
/// The starters' pictures count towards the static site's first visit.
const JPEG_QUALITY: u8 = 80;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// Each in a few words, such as "120 puzzles".
    facts: Vec<String>,
}

/// A book's facts, with its front cover or its first page. It generates nothing, so a book that
/// lacks some of its puzzles has no picture.
pub fn card(host: &dyn Host, draft: &Texts, cache: &Cache) -> Result<(Card, Option<File>)> {
    let settings = draft.settings(host)?;
    let mut facts = Vec::new();
    let plan = build::plan(&settings, BuildOptions { cache: Some(cache), ..Default::default() })?;
    if plan.missing() > 0 {
        facts.push("Open it to make its puzzles".into());
        return Ok((Card { facts }, None));
    }
    let book = plan.make()?.book;
    let laid_out = typeset::lay_out(&book)?;
    for (count, noun) in [(book.puzzles().count(), "puzzle"), (laid_out.facts.pages, "page")] {
        facts.push(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    }
    facts.extend(settings.printer.map(|printer| printer.label().into()));
    let page = laid_out.page(View::Front).or_else(|| laid_out.page(View::Page(0)));
    Ok((Card { facts }, page.as_ref().map(jpeg)))
}

/// A page as the first screen shows it.
pub fn jpeg(page: &Page) -> File {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
        .encode_image(&typeset::pixels(page, PICTURE_PIXELS))
        .expect("memory takes any picture");
    File { name: String::new(), bytes }
}
