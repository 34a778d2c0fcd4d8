//! A finished back, spine and front in one picture.

use super::sheet::CoverSheet;
use crate::book::Settings;
use crate::length::INCH;
use crate::printer::LEAST_DPI;
use crate::typeset::picture::Picture;
use crate::{Error, Mend, Result};

/// The key of a wrap.
pub const KEY: &str = "cover.wrap";
/// The pixels by which a side may be out, as programs round in different ways. At 300 dpi, one more
/// leaf of paper adds more than this to a spine.
const ROUNDING: f64 = 1.25;
/// No printer binds a wider spine, in points.
const WIDEST_SPINE: f64 = 3.5 * INCH;

/// The spine that a picture was made for, if it is a whole cover as tall as the sheet.
pub struct WrapSpine {
    /// Its width, in points. It is negative for a picture that is too narrow to be a wrap.
    width: f64,
    /// How far rounding to pixels may have put that out.
    doubt: f64,
}

impl WrapSpine {
    pub fn of(picture: &Picture, sheet: &CoverSheet) -> Self {
        let [width, height] = [picture.width(), picture.height()].map(f64::from);
        let usual = INCH / LEAST_DPI;
        // At any other resolution, the size of a pixel follows from a height that was rounded too.
        let (pixel, doubt) = match (sheet.height / usual - height).abs() <= ROUNDING {
            true => (usual, ROUNDING * usual),
            false => (sheet.height / height, 2.0 * ROUNDING * usual.max(sheet.height / height)),
        };
        Self { width: width * pixel - (sheet.width - sheet.spine.width), doubt }
    }

    pub fn fits(&self, spine: f64) -> bool {
        (self.width - spine).abs() <= self.doubt
    }

    /// The page count that gives this spine, by the printer's figures. Of several that give the
    /// same spine, it is the nearest to `today`.
    fn pages(&self, settings: &Settings, today: usize) -> Option<usize> {
        let options = settings.print_options();
        let counts = options.page_limits()?.filter(|it| it % options.page_multiple() == 0);
        let spines =
            counts.filter_map(|it| Some((it, options.spine(settings.cover.spine, it).ok()?)));
        let miss =
            |&(pages, spine): &(usize, f64)| ((spine - self.width).abs(), pages.abs_diff(today));
        let fitting = spines.filter(|&(_, spine)| self.fits(spine));
        let nearest =
            fitting.min_by(|a, b| miss(a).partial_cmp(&miss(b)).expect("they are finite"));
        nearest.map(|(pages, _)| pages)
    }
}

/// Refuses a wrap that was made for another sheet. The caller must test the mend for `pages`, as
/// the book may not fit in so many.
pub fn check(wrap: &Picture, sheet: &CoverSheet, settings: &Settings) -> Result<()> {
    let spine = WrapSpine::of(wrap, sheet);
    if spine.fits(sheet.spine.width) {
        return Ok(());
    }
    let ([width, height], size) = (sheet.pixels(), [wrap.width(), wrap.height()].map(f64::from));
    // At any other height, it was not made for this sheet with another spine.
    let is_as_tall = |dpi: u32| (sheet.height / INCH * f64::from(dpi) - size[1]).abs() <= ROUNDING;
    let is_as_tall = [72, 96, 192].into_iter().chain((50..=1200).step_by(50)).any(is_as_tall);
    let pages = spine.pages(settings, sheet.pages).filter(|_| is_as_tall);
    let inches = |points: f64| format!("{:.3} in", points / INCH);
    let has_spine = sheet.spine.width > 0.0;
    let made_for = match pages {
        Some(pages) => format!(", which would fit {pages} pages"),
        None if is_as_tall && has_spine && (0.0..WIDEST_SPINE).contains(&spine.width) => {
            format!(", which would fit a spine of {}", inches(spine.width))
        }
        None if (sheet.front.height / INCH * LEAST_DPI - size[1]).abs() <= ROUNDING => {
            ", which leaves out the bleed".into()
        }
        None => String::new(),
    };
    let book = match has_spine {
        true => format!("of {} pages, with a spine of {},", sheet.pages, inches(sheet.spine.width)),
        false => "of this size".into(),
    };
    let cure = match size[0] < size[1] {
        true => {
            "a wrap is the back, the spine and the front side by side; give a front alone as \
             `cover.art`, with `cover.art_has_title`"
        }
        false => "make it again at that size, or in the same proportions",
    };
    let seed_file = settings.path.display();
    let edition = settings.edition.as_ref().map_or(String::new(), |it| format!(" --edition {it}"));
    let error = Error::unmet(format!(
        "the wrap has {} by {} pixels{made_for}, but a book {book} needs {width} by {height}",
        size[0], size[1]
    ))
    .help(format!(
        "{cure}; for a guide to design it on, build without `cover.wrap`, or run \
         `kakuro build {seed_file}{edition} --guide guide.png`"
    ));
    let mends = pages.map(|pages| Mend::set("pages", pages)).into_iter().chain([Mend::remove(KEY)]);
    Err(settings.at_key(KEY, mends.fold(error, Error::mend)))
}
