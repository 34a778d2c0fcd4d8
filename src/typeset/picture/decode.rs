//! From a picture's file to upright pixels in sRGB.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::pixels::{Channels, Pixels};
use super::{WORTH_SCALING, logo, profile, unusable};
use crate::Result;

/// More than a phone's 108 megapixels. Decoding takes three or four bytes for each.
const MOST_MEGAPIXELS: usize = 120;

/// Gives the scale that is wanted for a picture of this upright size.
type ScaleFor<'a> = &'a dyn Fn([f64; 2]) -> f64;

/// Where a picture comes from.
#[derive(Clone, Hash)]
pub enum Source {
    /// A file that the seed file names.
    File(Bytes),
    /// Such a file that is a logo, with the most pixels that it needs across and down.
    Logo(Bytes, [u16; 2]),
    /// A picture that an author's own Typst has loaded.
    Typst(RasterImage),
}

/// Pixels as a file holds them, and what it says about showing them.
struct Stored {
    /// These may be fewer than the file's own.
    pixels: Pixels,
    /// The width and height of the file's own pixels, once upright.
    size: [usize; 2],
    profile: Option<Vec<u8>>,
    orientation: Orientation,
}

impl Stored {
    fn upright(pixels: Pixels, profile: Option<Vec<u8>>) -> Self {
        let size = [pixels.width, pixels.height];
        Self { pixels, size, profile, orientation: Orientation::NoTransforms }
    }
}

impl Source {
    pub fn bytes(&self) -> &Bytes {
        match self {
            Self::File(bytes) | Self::Logo(bytes, _) => bytes,
            Self::Typst(raster) => raster.data(),
        }
    }

    pub fn is_jpeg(&self) -> bool {
        match self {
            Self::File(bytes) => ExchangeFormat::detect(bytes) == Some(ExchangeFormat::Jpg),
            Self::Logo(..) => false,
            Self::Typst(raster) => raster.format() == ExchangeFormat::Jpg.into(),
        }
    }

    /// Its upright size, and its pixels at about the scale that `scale_for` gives for that size.
    pub fn decode(&self, scale_for: impl Fn([f64; 2]) -> f64) -> Result<([usize; 2], Pixels)> {
        let Stored { mut pixels, size, profile, orientation } = self.stored(&scale_for)?;
        let stored_size = [pixels.width, pixels.height];
        let decoded_scale = turned(stored_size, orientation)[0] as f64 / size[0] as f64;
        // Scaling comes first, so that the other steps have fewer pixels to work on.
        let scale = scale_for(size.map(|side| side as f64)) / decoded_scale;
        if scale <= WORTH_SCALING {
            let scaled = stored_size.map(|side| (side as f64 * scale).ceil() as usize);
            pixels = pixels.scaled(stored_size.map(|side| 0.0..side as f64), scaled);
        }
        Ok((size, upright(profile::to_srgb(pixels, profile.as_deref())?, orientation)))
    }

    fn stored(&self, scale_for: ScaleFor) -> Result<Stored> {
        match self {
            Self::File(bytes) if self.is_jpeg() => jpeg(bytes, scale_for),
            Self::File(bytes) => png(bytes),
            Self::Logo(bytes, room) => Ok(Stored::upright(logo::decode(bytes, *room)?, None)),
            Self::Typst(raster) => {
                let profile = raster.icc().map(|profile| profile.to_vec());
                // Typst's own pixels are upright, but it has lost the inks of a JPEG in CMYK.
                if self.is_jpeg() {
                    return Ok(Stored { profile, ..jpeg(raster.data(), scale_for)? });
                }
                Ok(Stored::upright(raster.dynamic().as_ref().clone().into(), profile))
            }
        }
    }
}

fn png(file: &[u8]) -> Result<Stored> {
    if ExchangeFormat::detect(file) != Some(ExchangeFormat::Png) {
        return Err(unusable("it is not a PNG or JPEG"));
    }
    let mut header = PngDecoder::new(Cursor::new(file)).map_err(unusable)?;
    let (width, height) = header.dimensions();
    check_size(width as usize, height as usize)?;
    let orientation = header.orientation().map_err(unusable)?;
    Ok(Stored {
        size: turned([width as usize, height as usize], orientation),
        profile: header.icc_profile().map_err(unusable)?,
        orientation,
        pixels: image::load_from_memory_with_format(file, ImageFormat::Png)
            .map_err(unusable)?
            .into(),
    })
}

/// The `image` crate would turn inks into RGB without their profile, so this calls its decoder.
fn jpeg(file: &[u8], scale_for: ScaleFor) -> Result<Stored> {
    if is_cut_short(file) {
        return Err(unusable("its file is cut short"));
    }
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(unusable)?;
    let (width, height) = decoder.dimensions().expect("its headers are read");
    check_size(width, height)?;
    let (space, channels) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (ColorSpace::Luma, Channels::Gray),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::Cmyk),
        _ => (ColorSpace::RGB, Channels::Rgb),
    };
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    let size = turned([width, height], orientation);
    // A progressive file needs as much memory again as its pixels, so a huge photo is halved as it
    // is decoded.
    let is_halved = decoder.input_colorspace() == Some(ColorSpace::YCbCr)
        && scale_for(size.map(|side| side as f64)) <= 0.5;
    let options = options.jpeg_set_scale(is_halved.then_some(JpegScale::Half));
    decoder.set_options(options.jpeg_set_out_colorspace(space));
    let (width, height) = decoder.output_dimensions().expect("its headers are read");
    let mut bytes = decoder.decode().map_err(unusable)?;
    if bytes.len() != width * height * channels.count() {
        return Err(unusable("its pixels do not fill its size"));
    }
    if channels == Channels::Cmyk {
        // A JPEG stores full ink as 0.
        bytes.iter_mut().for_each(|ink| *ink = u8::MAX - *ink);
    }
    let pixels = Pixels { width, height, channels, bytes };
    Ok(Stored { pixels, size, profile: decoder.icc_profile(), orientation })
}

fn check_size(width: usize, height: usize) -> Result<()> {
    if !(1..=MOST_MEGAPIXELS * 1_000_000).contains(&width.saturating_mul(height)) {
        let cause = format!(
            "it has {width} by {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels"
        );
        return Err(unusable(cause).help("save a smaller copy: print needs 300 pixels an inch"));
    }
    Ok(())
}

/// Whether a JPEG stops before its end. The decoder would pad such a file with gray.
fn is_cut_short(mut rest: &[u8]) -> bool {
    loop {
        rest = match *rest {
            [0xff, 0xd9, ..] => return false,
            // A segment gives its length, and may hold a thumbnail with an end of its own.
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return true,
        };
    }
}

/// EXIF numbers the eight orientations so that the last four lie on their side.
fn swaps_sides(orientation: Orientation) -> bool {
    orientation.to_exif() > 4
}

/// The width and height of a picture once it is upright.
fn turned([width, height]: [usize; 2], orientation: Orientation) -> [usize; 2] {
    if swaps_sides(orientation) { [height, width] } else { [width, height] }
}

fn upright(stored: Pixels, orientation: Orientation) -> Pixels {
    let (Pixels { width, height, .. }, exif) = (&stored, orientation.to_exif());
    let (width, height, is_on_side) = (*width, *height, swaps_sides(orientation));
    if exif == 1 {
        return stored;
    }
    let (runs_left, runs_up) = (matches!(exif, 2 | 3 | 7 | 8), matches!(exif, 3 | 4 | 6 | 7));
    stored.picked(turned([width, height], orientation), |x, y| {
        let (x, y) = if is_on_side { (y, x) } else { (x, y) };
        (if runs_left { width - 1 - x } else { x }, if runs_up { height - 1 - y } else { y })
    })
}
