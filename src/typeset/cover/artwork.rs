//! Opening the pictures that the seed file names for the cover.

use std::path::PathBuf;

use super::sheet::CoverSheet;
use super::{art, wrap};
use crate::Result;
use crate::book::Settings;
use crate::typeset::picture::{self, Picture};

/// The author's pictures for a cover. With a wrap, there are no others.
#[derive(Default)]
pub struct Artwork {
    pub wrap: Option<Picture>,
    pub art: Option<Picture>,
    /// Whether `art` is a logo.
    pub is_logo: bool,
    pub back_art: Option<Picture>,
}

impl Artwork {
    pub fn open(settings: &Settings, sheet: &CoverSheet, has_back: bool) -> Result<Self> {
        let cover = &settings.cover;
        if let Some(name) = cover.wrap.as_ref().filter(|_| has_back) {
            let wrap = picture::open(settings, name)?;
            wrap::check(&wrap, sheet, settings)?;
            return Ok(Self { wrap: Some(wrap), ..Self::default() });
        }
        let open = |name: Option<&PathBuf>, place| -> Result<_> {
            let Some(name) = name else { return Ok(None) };
            let art = picture::open(settings, name)?;
            art::check_is_one_side(&art, place, sheet, settings).map(|()| Some(art))
        };
        let (front, back) = (sheet.front_with_bleed(), sheet.back_with_bleed());
        let art = open(cover.art.as_ref(), ("cover.art", front))?;
        let is_logo =
            !cover.art_has_title && art.as_ref().is_some_and(|it| art::is_logo(it, front));
        let logo =
            cover.art.as_ref().filter(|_| is_logo).map(|it| picture::open_large_logo(settings, it));
        let back_art =
            open(cover.back_art.as_ref().filter(|_| has_back), ("cover.back_art", back))?;
        Ok(Self { wrap: None, art: logo.transpose()?.or(art), is_logo, back_art })
    }
}
