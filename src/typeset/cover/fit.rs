//! Whether a cover's words fit, and keep to where the printer allows them.

use typst::layout::Frame;

use super::overlap;
use super::sheet::CoverSheet;
use crate::book::Settings;
use crate::draw::LEAST_TYPE;
use crate::typeset::marks::{Mark, MarkKind};
use crate::{Error, ErrorKind, Mend, Result};

/// The key of a refusal that is about the design as a whole.
const LAYOUT: &str = "cover.layout";
/// The keys of words that a cover can do without.
const OPTIONAL_WORDS: [&str; 5] = ["subtitle", "author", "series", "publisher", "cover.blurb"];

/// Whether it is one of this file's refusals, which another layout may avoid.
pub fn is_about_room(error: &Error) -> bool {
    let mut keys = [LAYOUT, "title"].into_iter().chain(OPTIONAL_WORDS);
    // An edition's key starts with its name.
    let has_key = |key| error.key.as_ref().is_some_and(|it| it.ends_with(key));
    error.kind == ErrorKind::Unmet && keys.any(has_key)
}

/// Refuses words that overlap. With the author's own templates it gives a warning, as they may
/// mean to, for a shadow or a watermark.
pub fn check_overlap(page: &Frame, settings: &Settings) -> Result<Option<String>> {
    let Some([upper, lower]) = overlap::find(page) else { return Ok(None) };
    let cause = format!("on the cover, {upper} is printed over {lower}");
    if settings.templates.is_some() {
        return Ok(Some(cause));
    }
    let error = Error::unmet(cause).help("shorten the cover's words, or choose a larger page size");
    Err(settings.at_key(LAYOUT, error))
}

/// Refuses the first of the author's words that a template has marked as having no room.
pub fn check_room(marks: &[Mark], settings: &Settings) -> Result<()> {
    let overflows = |mark: &Mark| match &mark.kind {
        MarkKind::CoverPart(name) => name.strip_prefix("overflow:").map(str::to_owned),
        _ => None,
    };
    let Some(key) = marks.iter().find_map(overflows) else { return Ok(()) };
    let name = key.rsplit('.').next().unwrap_or_default();
    let error = Error::unmet(format!("the {name} is too long for the cover"))
        .help(format!("shorten the {name}, or choose a larger page size"));
    let removal = OPTIONAL_WORDS.contains(&&*key).then(|| Mend::remove(&key));
    Err(settings.at_key(&key, removal.into_iter().fold(error, Error::mend)))
}

/// Refuses words that are too small, or near an edge, a fold or the barcode space. Returns whether
/// any are on the spine.
pub fn check_words(
    marks: &[Mark],
    sheet: &CoverSheet,
    has_barcode_space: bool,
    settings: &Settings,
) -> Result<bool> {
    let mut has_spine_text = false;
    for mark in marks {
        let MarkKind::Text(_, size) = mark.kind else { continue };
        let is_on_spine = sheet.spine_words.is_some_and(|room| room.holds(mark.area));
        let is_on_back = sheet.back_words.holds(mark.area)
            && !(has_barcode_space && sheet.barcode.meets(mark.area));
        let fault = if size < LEAST_TYPE - 0.01 {
            format!("is {size:.1} pt, and printers need {LEAST_TYPE}")
        } else if !is_on_spine && !is_on_back && !sheet.front_words.holds(mark.area) {
            "is too near an edge, a fold or the barcode".into()
        } else {
            has_spine_text |= is_on_spine;
            continue;
        };
        let error = Error::unmet(format!("on the cover, {} {fault}", mark.name()))
            .help("shorten it, or change your own font or template that sets it");
        return Err(settings.at_key(LAYOUT, error));
    }
    Ok(has_spine_text)
}
