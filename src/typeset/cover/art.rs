//! The author's picture on a cover.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::sheet::CoverSheet;
use super::wrap::{self, WrapSpine};
use crate::book::Settings;
use crate::colour::Colour;
use crate::colour::contrast::{LEGIBLE, contrast_of_looks};
use crate::colour::separation::{Inks, appearance};
use crate::length::INCH;
use crate::printer::LEAST_DPI;
use crate::typeset::area::Area;
use crate::typeset::picture::Picture;
use crate::{Error, Mend, Result};

/// Pixels are sampled on a grid with this many to a side.
const SAMPLES: u32 = 48;
/// The share of a finished front that may be cut off without a warning.
const CUT_FROM_FRONT: f64 = 0.05;
/// The same for a picture that a layout sets in a window.
const CUT_FROM_PICTURE: f64 = 0.34;
/// A figure on a plain ground that would lose more than this share is taken for a logo.
const CUT_FROM_LOGO: f64 = 0.2;
/// How many times wider than its front a whole cover is, with the thinnest spine to the thickest.
const WHOLE_COVER: Range<f64> = 1.85..2.7;
/// Width over height for most photos. A thin 6x9 paperback's whole cover has the second too.
const PHOTO_SHAPES: [f64; 5] = [5.0 / 4.0, 4.0 / 3.0, 7.0 / 5.0, 3.0 / 2.0, 16.0 / 9.0];
/// The bleed above and below a paperback's cover together, in points.
const USUAL_BLEEDS: f64 = 0.25 * INCH;

/// Refuses a finished back, spine and front as the picture for one `side`, which would be cut to
/// show its spine down the middle. A wide photo can have that shape too, so the picture must also be
/// said to have the title, or be exactly as tall as a cover at print resolution, or fit the sheet in
/// a shape that no camera gives.
pub fn check_is_one_side(
    art: &Picture,
    (key, side): (&str, Area),
    sheet: &CoverSheet,
    settings: &Settings,
) -> Result<()> {
    let is_as_tall =
        |points: f64| (points / INCH * LEAST_DPI - f64::from(art.height())).abs() < 2.0;
    let is_cover_high =
        [sheet.height, settings.trim.height + USUAL_BLEEDS].into_iter().any(is_as_tall);
    let fits = sheet.back.width > 0.0 && WrapSpine::of(art, sheet).fits(sheet.spine.width);
    let shape = f64::from(art.width()) / f64::from(art.height());
    let is_photo = PHOTO_SHAPES.iter().any(|photo| (shape / photo - 1.0).abs() < 0.002);
    if !(WHOLE_COVER.contains(&stretch(art, sheet.front))
        && (settings.cover.art_has_title || is_cover_high || fits && !is_photo))
    {
        return Ok(());
    }
    let [width, height] =
        [side.width, side.height].map(|side| (side / INCH * LEAST_DPI - 0.01).ceil());
    let error = Error::unmet(format!(
        "this picture has the shape of a whole cover, with back, spine and front, but `{key}` is \
         for one side alone"
    ))
    .help(format!(
        "give a whole cover as `{}`; or cut one side out of it, {width} by {height} pixels, and \
         use that",
        wrap::KEY
    ));
    let as_wrap = fits.then(|| Mend::rename(key, "wrap"));
    Err(settings
        .at_key(key, as_wrap.into_iter().chain([Mend::remove(key)]).fold(error, Error::mend)))
}

/// Whether a picture looks like a logo, which must be neither cut nor enlarged: a figure on a clear
/// ground, or on a plain one in a picture that could not fill the `front`.
pub fn is_logo(art: &Picture, front: Area) -> bool {
    let at = |across, down| art.colour_at(across, down);
    let steps = (0..SAMPLES).map(|step| place(step, 1.0));
    let edge = steps.clone().flat_map(|it| [at(it, 0.0), at(it, 1.0), at(0.0, it), at(1.0, it)]);
    let is_clear = |[.., alpha]: [u8; 4]| alpha < 16;
    let ground = edge.clone().find(|&it| is_clear(it)).unwrap_or(at(0.0, 0.0));
    let is_ground = |it: [u8; 4]| match is_clear(ground) {
        true => is_clear(it),
        false => it.into_iter().zip(ground).all(|(a, b)| a.abs_diff(b) < 12),
    };
    let share_of_edge = edge.filter(|&it| is_ground(it)).count() as f64 / f64::from(4 * SAMPLES);
    let has_figure = steps.clone().any(|x| steps.clone().any(|y| !is_ground(at(x, y))));
    let is_too_small = f64::from(art.width()) < front.width / INCH * LEAST_DPI / 2.0;
    match is_clear(ground) {
        // A logo that is trimmed closely touches its edges here and there.
        true => share_of_edge > 0.4,
        false => {
            share_of_edge > 0.95 && has_figure && (is_too_small || lost(art, front) > CUT_FROM_LOGO)
        }
    }
}

/// The colour that covers most of a picture. One that is mostly clear has none.
pub fn main_colour(art: &Picture) -> Option<Colour> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for sample in 0..SAMPLES * SAMPLES {
        let [across, down] = [sample % SAMPLES, sample / SAMPLES].map(|step| place(step, 1.0));
        let [red, green, blue, alpha] = art.colour_at(across, down);
        let rgb = [red, green, blue];
        alike.entry((alpha > 127).then_some(rgb.map(|part| part / 48))).or_default().push(rgb);
    }
    let (kind, most) = alike.into_iter().max_by_key(|(_, pixels)| pixels.len())?;
    let total = |part: usize| most.iter().map(|rgb| f64::from(rgb[part])).sum::<f64>();
    kind.map(|_| Colour::Rgb([0, 1, 2].map(|part| total(part) / most.len() as f64 / 255.0)))
}

/// The top of a picture that fills the front, as far down as words can be read on it.
#[derive(Debug, Serialize)]
pub struct Sky {
    /// How far that is, in points.
    depth: f64,
    /// The colour for those words.
    ink: Inks,
}

impl Sky {
    /// The sky of a picture, for whichever of `inks` can be read furthest down. A picture of a very
    /// different shape from the front has none.
    pub fn of(art: &Picture, front: Area, inks: &[Inks]) -> Option<Self> {
        let stretch = stretch(art, front);
        let is_legible = |ink: Inks, col, row| {
            let colour = art.colour_at(place(col, 1.0 / stretch), place(row, stretch));
            let [rgb @ .., alpha] = colour.map(|part| f64::from(part) / 255.0);
            alpha == 1.0 && contrast_of_looks(appearance(ink), rgb) >= LEGIBLE
        };
        let sky = |&ink: &Inks| {
            // A star or a bird here and there hides no word.
            let is_calm =
                |&row: &u32| (0..SAMPLES).filter(|&col| !is_legible(ink, col, row)).count() < 3;
            let rows = (0..SAMPLES).take_while(is_calm).count();
            Self { depth: front.height * rows as f64 / f64::from(SAMPLES), ink }
        };
        let deepest = inks.iter().rev().map(sky).max_by(|a, b| a.depth.total_cmp(&b.depth));
        deepest.filter(|_| lost(art, front) <= CUT_FROM_PICTURE)
    }
}

/// How far along a side a sample lies, when the samples span the middle `share` of that side.
fn place(step: u32, share: f64) -> f64 {
    0.5 + ((f64::from(step) + 0.5) / f64::from(SAMPLES) - 0.5) * share.min(1.0)
}

/// How many times wider the picture is than a window of the same height.
fn stretch(art: &Picture, window: Area) -> f64 {
    f64::from(art.width()) / f64::from(art.height()) / (window.width / window.height)
}

/// The share of the picture that is cut off as it fills a window.
fn lost(art: &Picture, window: Area) -> f64 {
    let stretch = stretch(art, window);
    1.0 - stretch.min(1.0 / stretch)
}

/// A warning if much of a picture, which it calls `name`, is lost as it fills its window.
pub fn cropping(name: &str, art: &Picture, window: Area, is_whole_front: bool) -> Option<String> {
    let lost = lost(art, window);
    (lost > if is_whole_front { CUT_FROM_FRONT } else { CUT_FROM_PICTURE }).then(|| {
        let (lost, width, height) = (100.0 * lost, window.width / INCH, window.height / INCH);
        format!("{lost:.0}% of {name} is cut off to fill {width:.3} by {height:.3} inches")
    })
}
