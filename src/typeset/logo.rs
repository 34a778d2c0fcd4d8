//! The publisher's logo, for the title page and the back cover.

use serde::Serialize;

use super::document::Document;
use super::picture::{self, Picture};
use super::world::World;
use crate::Result;
use crate::book::{Part, Settings};
use crate::length::INCH;
use crate::printer::LEAST_DPI;

/// The title page is among so many pages at the start, whatever an author's template puts first.
const FIRST_PAGES: usize = 6;

/// The largest size at which a picture is sharp in print, in points.
#[derive(Debug, Serialize)]
pub struct SharpSize {
    width: f64,
    height: f64,
}

impl SharpSize {
    pub fn of(picture: &Picture) -> Self {
        let points = |pixels: u32| f64::from(pixels) / LEAST_DPI * INCH;
        Self { width: points(picture.width()), height: points(picture.height()) }
    }
}

/// Gives templates the picture named `logo`, and `logo.json`, which is its sharp size or `null`.
pub fn provide(settings: &Settings, world: &mut World) -> Result<()> {
    let logo = settings.logo.as_ref().map(|name| picture::open_logo(settings, name)).transpose()?;
    world.provide_json("logo.json", &logo.as_ref().map(SharpSize::of));
    logo.into_iter().for_each(|logo| world.provide_picture("logo", logo));
    Ok(())
}

/// A warning if the logo is missing where the author would expect it. `back` is the cover, if it
/// has a back that templates set.
pub fn missing(
    settings: &Settings,
    interior: &Document,
    back: Option<&Document>,
) -> Option<String> {
    settings.logo.as_ref()?;
    let has_logo = |document: &Document| {
        let pages = document.pages.iter().take(FIRST_PAGES).cloned().collect();
        Document { pages, ..Document::default() }.labelled().iter().any(|it| it.label == "logo")
    };
    let (inside, outside) = (has_logo(interior), back.map(has_logo));
    let lacking = [
        (settings.includes(Part::Title) && !inside).then_some("the title page"),
        (outside == Some(false)).then_some("the back cover"),
    ];
    let lacking = Vec::from_iter(lacking.into_iter().flatten()).join(" or ");
    if settings.templates.is_some() && !lacking.is_empty() {
        return Some(format!(
            "your templates do not print the logo on {lacking}; `kakuro templates` copies ones that do"
        ));
    }
    (!inside && outside != Some(true))
        .then(|| "the logo is not printed, as there is no title page or back cover for it".into())
}
