//! The one way in for a picture. No byte of its file reaches an output: its pixels are turned
//! upright, converted to sRGB, scaled down to their place and encoded again.
//!
//! Typst lays out an empty stand-in of the same shape, so that it never decodes the file.
//! [`Pictures::finish`] then replaces every picture on the pages.

mod cache;
mod decode;
mod logo;
mod pixels;
mod placing;
mod profile;
mod svg;

use std::path::Path;
use std::sync::Arc;

use typst::foundations::Bytes;
use typst::layout::FrameItem;
use typst::utils::hash128;

use self::cache::Cache;
use self::decode::Source;
use self::pixels::Pixels;
pub use self::placing::{Ground, Pictures};
use super::document::Document;
use crate::book::Settings;
use crate::printer::LEAST_DPI;
use crate::{Error, Result};

/// The pixels to a side that are kept for judging a picture's colours.
const SAMPLES: usize = 192;
/// The copy that is kept in memory covers this many pixels, which is an A4 hardcover's front.
const KEPT: [f64; 2] = [2800.0, 4100.0];
/// A picture that would keep more than this share of its width is not scaled down. That would blur
/// it and save little.
const WORTH_SCALING: f64 = 0.85;

/// The pixels for a logo: 1.5 by 0.75 inches at 440 dpi. More would slow every build.
const LOGO: [u16; 2] = [660, 330];
/// The same for a logo on the front: 4 inches at 300 dpi.
const LARGE_LOGO: [u16; 2] = [1200, 1200];

/// A picture that has been read and found sound.
#[derive(Clone)]
pub struct Picture {
    source: Source,
    digest: u128,
    /// Its width and height in pixels, once upright.
    size: [usize; 2],
    samples: Arc<Pixels>,
}

/// Reads a picture that the seed file names.
pub fn open(settings: &Settings, name: &Path) -> Result<Picture> {
    open_as(Source::File, settings, name)
}

/// Reads a logo, which may be an SVG too.
pub fn open_logo(settings: &Settings, name: &Path) -> Result<Picture> {
    open_as(|file| Source::Logo(file, LOGO), settings, name)
}

/// Reads a logo that is given as the cover's art, where it is larger.
pub fn open_large_logo(settings: &Settings, name: &Path) -> Result<Picture> {
    open_as(|file| Source::Logo(file, LARGE_LOGO), settings, name)
}

fn open_as(source: fn(Bytes) -> Source, settings: &Settings, name: &Path) -> Result<Picture> {
    let source = source(Bytes::new(settings.read(name)?));
    Picture::new(source).map_err(|error| settings.in_file(name, error))
}

impl Picture {
    fn new(source: Source) -> Result<Self> {
        let digest = hash128(&source);
        let (size, samples) = Cache::lock().get((digest, "samples"), |cache| {
            let (size, pixels) = decoded(cache, &source, digest, false)?;
            Ok(((size, Arc::new(pixels.samples(SAMPLES))), 4 * SAMPLES * SAMPLES))
        })?;
        Ok(Self { source, digest, size, samples })
    }

    /// In pixels, once upright.
    pub fn width(&self) -> u32 {
        self.size[0] as u32
    }

    /// In pixels, once upright.
    pub fn height(&self) -> u32 {
        self.size[1] as u32
    }

    /// Its red, green, blue and opacity at a share of the way across and down.
    pub fn colour_at(&self, across: f64, down: f64) -> [u8; 4] {
        let [x, y] = [across, down].map(|it| ((it * SAMPLES as f64) as usize).min(SAMPLES - 1));
        self.samples.rgba(x, y)
    }

    /// What Typst lays out in its place.
    fn stand_in(&self) -> Bytes {
        let Self { size: [width, height], digest, .. } = self;
        Bytes::from_string(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" id="{digest:x}"/>"#
        ))
    }

    /// A smaller file of the same format, if the picture is larger than most places need.
    fn smaller_file(&self) -> Option<Bytes> {
        if kept_scale(self.size.map(|side| side as f64)) == 1.0 {
            return None;
        }
        let file = Cache::lock().get(self.digest, |cache| {
            let file = self.pixels(cache, 0.0)?.encode(self.source.is_jpeg());
            let bytes = file.len();
            Ok((Bytes::new(file), bytes))
        });
        file.ok()
    }

    /// Its pixels, at least `width` of them across.
    fn pixels(&self, cache: &mut Cache, width: f64) -> Result<Arc<Pixels>> {
        let [whole_width, height] = self.size.map(|side| side as f64);
        let scale = kept_scale([whole_width, height]);
        let is_whole = scale < 1.0 && width > whole_width * scale;
        Ok(decoded(cache, &self.source, self.digest, is_whole)?.1)
    }
}

/// A picture's upright size, and its pixels: all of them, or the copy that suits most places.
fn decoded(
    cache: &mut Cache,
    source: &Source,
    digest: u128,
    is_whole: bool,
) -> Result<([usize; 2], Arc<Pixels>)> {
    cache.get((digest, is_whole), |_| {
        let (size, pixels) = source.decode(|size| if is_whole { 1.0 } else { kept_scale(size) })?;
        let bytes = pixels.bytes.len();
        Ok(((size, Arc::new(pixels)), bytes))
    })
}

fn kept_scale([width, height]: [f64; 2]) -> f64 {
    let scale = (KEPT[0] / width).max(KEPT[1] / height);
    if scale > WORTH_SCALING { 1.0 } else { scale }
}

fn unusable(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("cannot use this picture: {cause}"))
        .help("save the picture again as a PNG or JPEG file, in sRGB")
}

/// A warning for each picture that has too few pixels for print.
pub fn too_coarse(document: &mut Document, ground: Ground) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    document.edit(|item, place| {
        let FrameItem::Image(image, size, _) = item else { return Ok(()) };
        let name = match ground {
            Ground::Paper => format!("the picture on page {}", place.page),
            Ground::Cover(_) => "the cover's picture".into(),
        };
        let [width, height] = [size.x, size.y].map(|side| side.to_inches() * place.scale);
        let dpi = (image.width() / width).min(image.height() / height).round();
        if dpi < LEAST_DPI {
            let pixels = |inches: f64| (inches * LEAST_DPI - 0.01).ceil();
            warnings.push(format!(
                "{name} has {dpi} dpi, under the {LEAST_DPI} dpi that printers ask for, and may \
                 look blurred; use one of {} by {} pixels or more",
                pixels(width),
                pixels(height)
            ));
        }
        Ok(())
    })?;
    warnings.dedup();
    Ok(warnings)
}
