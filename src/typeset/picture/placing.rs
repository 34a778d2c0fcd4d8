//! Fitting each picture on the pages to its place.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use typst::foundations::Bytes;
use typst::layout::{FrameItem, Point, Size};
use typst::visualize::{ExchangeFormat, Image, ImageKind, Paint, RasterImage};

use super::cache::Cache;
use super::decode::Source;
use super::pixels::Pixels;
use super::{Picture, WORTH_SCALING, svg, unusable};
use crate::printer::LEAST_DPI;
use crate::typeset::document::Document;
use crate::{Error, Result};

/// Widths are rounded up to a multiple of this many pixels, and what a window hides is cut off in
/// steps of one part in this many. A place that changes a little then needs no new picture.
const STEP: f64 = 32.0;
/// A logo, an SVG or a PDF has sharp edges, so it is drawn finer than a photo.
const DRAWING_DPI: f64 = 600.0;
/// A large drawing is drawn less finely, to keep to this many pixels: an A4 page at 400 dpi.
const DRAWING_PIXELS: f64 = 16e6;

/// What pictures are printed on.
#[derive(Clone, Copy, Hash)]
pub enum Ground {
    /// The interior's paper, in black ink.
    Paper,
    /// The cover's background, in red, green and blue.
    Cover([u8; 3]),
}

/// The pictures that templates have been given.
pub struct Pictures {
    /// Each with the file that Typst lays out in its place.
    provided: Mutex<Vec<(Bytes, Picture)>>,
    /// Without one, pictures keep their colours and their clear parts.
    pub ground: Option<Ground>,
}

impl Pictures {
    pub fn on(ground: Option<Ground>) -> Self {
        Self { provided: Mutex::default(), ground }
    }

    /// The file that Typst must lay out in the place of `picture`.
    pub fn stand_in(&self, picture: Picture) -> Bytes {
        let file = picture.stand_in();
        self.provided().push((file.clone(), picture));
        file
    }

    /// What an author's own Typst gets when it reads `file`. Typst decodes a picture on every run,
    /// and goes by the file's ending, so a large PNG or JPEG has a smaller one as its stand-in.
    pub fn for_own_typst(&self, file: Bytes) -> Bytes {
        let is_ours = matches!(
            ExchangeFormat::detect(&file),
            Some(ExchangeFormat::Png | ExchangeFormat::Jpg)
        );
        // A picture that cannot be used is refused when it is set, where its page is known.
        let picture = is_ours.then(|| Picture::new(Source::File(file.clone())).ok()).flatten();
        let Some((smaller, picture)) = picture.and_then(|it| Some((it.smaller_file()?, it))) else {
            return file;
        };
        if self.standing_for(&smaller).is_none() {
            self.provided().push((smaller.clone(), picture));
        }
        smaller
    }

    fn standing_for(&self, file: &Bytes) -> Option<Picture> {
        self.provided().iter().find(|(stand_in, _)| stand_in == file).map(|(_, it)| it.clone())
    }

    fn provided(&self) -> MutexGuard<'_, Vec<(Bytes, Picture)>> {
        self.provided.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces every picture on the pages with a new one that is made for its place.
    pub fn finish(&self, document: &mut Document) -> Result<()> {
        check_tilings(document)?;
        // A group is visited before its contents, so a picture that it has fitted comes next.
        let mut is_fitted = false;
        document.edit(|item, place| {
            let fit = |image: &Image, size, window| -> Result<_> {
                let fitted = self.fitted(image, size, window, place.scale);
                let (new, offset, size) =
                    fitted.map_err(|it| it.at(format!("page {}", place.page)))?;
                Ok((Image::new(new, None, image.scaling()), offset, size))
            };
            match item {
                // Typst sets a picture that is cut to fill a window alone in a clipping group.
                FrameItem::Group(group) if group.clip.is_some() => {
                    let frame = &mut group.frame;
                    if let [(at, FrameItem::Image(image, size, span))] = frame.items().as_slice() {
                        let (at, span) = (*at, *span);
                        let (image, offset, size) = fit(image, *size, (-at, frame.size()))?;
                        frame.clear();
                        frame.push(at + offset, FrameItem::Image(image, size, span));
                        is_fitted = true;
                    }
                }
                FrameItem::Image(..) if is_fitted => is_fitted = false,
                FrameItem::Image(image, size, _) => {
                    *image = fit(image, *size, (Point::zero(), *size))?.0
                }
                _ => {}
            }
            Ok(())
        })
    }

    /// The new picture for one of `size` that shows through `window`, with its offset and size.
    /// `scale` is how much the groups around it enlarge it.
    fn fitted(
        &self,
        image: &Image,
        size: Size,
        window: (Point, Size),
        scale: f64,
    ) -> Result<(RasterImage, Point, Size)> {
        let inches = [size.x, size.y].map(|side| side.to_inches().abs() * scale);
        let provided = match image.kind() {
            ImageKind::Raster(raster) => match self.standing_for(raster.data()) {
                None => Some(Picture::new(Source::Typst(raster.clone()))?),
                found => found,
            },
            ImageKind::Svg(svg) => self.standing_for(svg.data()),
            ImageKind::Pdf(_) => None,
        };
        let Some(picture) = provided else {
            return Ok((self.drawn(image, inches)?, Point::zero(), size));
        };
        let [width, height] = picture.size;
        let (corner, room) = window;
        let across = shown(corner.x / size.x, room.x / size.x, width);
        let down = shown(corner.y / size.y, room.y / size.y, height);
        let share = |pixels: usize, of: usize| pixels as f64 / of as f64;
        let offset =
            Point::new(size.x * share(across.start, width), size.y * share(down.start, height));
        let size =
            Size::new(size.x * share(across.len(), width), size.y * share(down.len(), height));

        let dpi = if matches!(picture.source, Source::Logo(..)) { DRAWING_DPI } else { LEAST_DPI };
        let needed = (inches[0] * dpi).max(inches[1] * dpi * share(width, height));
        let needed = (needed / STEP).ceil().max(1.0) * STEP;
        let needed = if needed > WORTH_SCALING * width as f64 { width } else { needed as usize };
        Ok((self.scaled(&picture, [across, down], needed)?, offset, size))
    }

    /// A part of a picture, at the scale at which the whole would be `width` pixels wide.
    fn scaled(
        &self,
        picture: &Picture,
        part: [Range<usize>; 2],
        width: usize,
    ) -> Result<RasterImage> {
        Cache::lock().get((picture.digest, &part, width, self.ground), |cache| {
            let kept = picture.pixels(cache, width as f64)?;
            let [whole_width, whole_height] = picture.size;
            let in_kept = |side: usize, kept_side: usize| {
                let convert = |at: usize| at as f64 * kept_side as f64 / picture.size[side] as f64;
                convert(part[side].start)..convert(part[side].end)
            };
            let scaled = |it: &Range<usize>| it.len() as f64 * width as f64 / whole_width as f64;
            let size = part.each_ref().map(|it| scaled(it).ceil() as usize);
            let pixels = kept.scaled([in_kept(0, kept.width), in_kept(1, kept.height)], size);
            // A lossless file stays so, unless it is a photo that has been scaled down. Flat
            // artwork takes far less than a byte for each pixel.
            let is_photo = !matches!(picture.source, Source::Logo(..))
                && picture.source.bytes().len() > whole_width * whole_height;
            self.encoded(pixels, picture.source.is_jpeg() || is_photo && width < whole_width)
        })
    }

    /// An SVG or PDF as pixels, since its file may hold comments, and photos with their metadata.
    fn drawn(&self, image: &Image, inches: [f64; 2]) -> Result<RasterImage> {
        let dpi = DRAWING_DPI.min((DRAWING_PIXELS / (inches[0] * inches[1])).sqrt());
        let sides = inches.map(|side| (side * dpi).ceil().clamp(1.0, f64::from(u16::MAX)) as u32);
        let draw = |_: &mut _| self.encoded(svg::draw(image, sides), false);
        Cache::lock().get((image, sides, self.ground), draw)
    }

    /// The pixels on their ground as a picture for Typst, and the bytes that it takes.
    fn encoded(&self, pixels: Pixels, may_lose: bool) -> Result<(RasterImage, usize)> {
        let pixels = match self.ground {
            Some(Ground::Paper) => pixels.on_paper(),
            Some(Ground::Cover(colour)) => pixels.on_colour(colour),
            None => pixels,
        };
        let fits_jpeg = pixels.width.max(pixels.height) <= u16::MAX.into();
        let is_jpeg = may_lose && fits_jpeg && !pixels.channels.has_alpha();
        let file = pixels.encode(is_jpeg);
        let bytes = file.len() + pixels.bytes.len();
        drop(pixels);
        let format = if is_jpeg { ExchangeFormat::Jpg } else { ExchangeFormat::Png };
        Ok((RasterImage::plain(Bytes::new(file), format).map_err(unusable)?, bytes))
    }
}

/// Refuses a picture inside a tiling. Typst lets us read a tiling but not change it, so the
/// picture's own file would be published, with its metadata.
fn check_tilings(document: &mut Document) -> Result<()> {
    document.edit_paints(|paint, page| {
        let Paint::Tiling(tiling) = paint else { return Ok(()) };
        let refusal = Error::bad_input("a picture cannot be used inside a `tiling`")
            .at(format_args!("page {page}"))
            .help("set the picture with `image` alone, or repeat it in a `grid`");
        let mut tile = Document::default();
        tile.push_page(tiling.frame().clone());
        check_tilings(&mut tile).map_err(|_| refusal.clone())?;
        tile.edit(|item, _| match item {
            FrameItem::Image(..) => Err(refusal.clone()),
            _ => Ok(()),
        })
    })
}

/// The pixels of a side that show in a window, whose start and length are shares of that side.
fn shown(start: f64, length: f64, side: usize) -> Range<usize> {
    let pixel = |steps: f64| (steps.clamp(0.0, STEP) / STEP * side as f64) as usize;
    let pixels = pixel((start * STEP).floor())..pixel(((start + length) * STEP).ceil());
    if pixels.is_empty() { 0..side } else { pixels }
}
