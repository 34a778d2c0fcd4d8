//! A picture's pixels, and the arithmetic on them.

use std::ops::Range;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ExtendedColorType, ImageEncoder};

use crate::colour::separation::lightness;

/// High enough that a second encoding does not show in print.
const JPEG_QUALITY: u8 = 92;

/// What the bytes of one pixel are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Gray,
    GrayAlpha,
    Rgb,
    Rgba,
    Cmyk,
}

impl Channels {
    fn colour_type(self) -> ExtendedColorType {
        match self {
            Self::Gray => ExtendedColorType::L8,
            Self::GrayAlpha => ExtendedColorType::La8,
            Self::Rgb => ExtendedColorType::Rgb8,
            Self::Rgba => ExtendedColorType::Rgba8,
            Self::Cmyk => ExtendedColorType::Cmyk8,
        }
    }

    pub fn count(self) -> usize {
        self.colour_type().channel_count().into()
    }

    pub fn has_alpha(self) -> bool {
        matches!(self, Self::GrayAlpha | Self::Rgba)
    }
}

/// Rows of pixels, from the top.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub channels: Channels,
    pub bytes: Vec<u8>,
}

impl From<DynamicImage> for Pixels {
    fn from(image: DynamicImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let (channels, bytes) = match image.color().channel_count() {
            1 => (Channels::Gray, image.into_luma8().into_raw()),
            2 => (Channels::GrayAlpha, image.into_luma_alpha8().into_raw()),
            3 => (Channels::Rgb, image.into_rgb8().into_raw()),
            _ => (Channels::Rgba, image.into_rgba8().into_raw()),
        };
        Self { width, height, channels, bytes }
    }
}

impl Pixels {
    /// One pixel of a picture that is not in inks.
    pub fn rgba(&self, x: usize, y: usize) -> [u8; 4] {
        let count = self.channels.count();
        rgba(&self.bytes[(y * self.width + x) * count..][..count])
    }

    /// All the pixels of such a picture, in reading order.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 4]> {
        self.bytes.chunks_exact(self.channels.count()).map(rgba)
    }

    /// A picture of this size, each of whose pixels is the one at the place that `source` gives.
    pub fn picked(
        &self,
        [width, height]: [usize; 2],
        source: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        let count = self.channels.count();
        let mut bytes = Vec::with_capacity(width * height * count);
        for y in 0..height {
            for (x, y) in (0..width).map(|x| source(x, y)) {
                bytes.extend_from_slice(&self.bytes[(y * self.width + x) * count..][..count]);
            }
        }
        Self { width, height, channels: self.channels, bytes }
    }

    /// Evenly spaced pixels, `side` of them across and down.
    pub fn samples(&self, side: usize) -> Self {
        self.picked([side; 2], |x, y| (x * self.width / side, y * self.height / side))
    }

    /// A part of the picture at a smaller size. Each new pixel is the mean of the area that it
    /// covers. This holds one row at a time, where the `image` crate's filters hold the whole
    /// picture again as floats.
    pub fn scaled(&self, [across, down]: [Range<f64>; 2], [width, height]: [usize; 2]) -> Self {
        let whole = [self.width, self.height];
        if [width, height] == whole && [&across, &down] == whole.map(|it| 0.0..it as f64).each_ref()
        {
            return Self { bytes: self.bytes.clone(), ..*self };
        }
        let (count, has_alpha) = (self.channels.count(), self.channels.has_alpha());
        let row_length = self.width * count;
        let columns = Vec::from_iter((0..width).map(|x| shares(&across, x, width, self.width)));
        let mut bytes = Vec::with_capacity(width * height * count);
        // With room after its end, every pixel can be read as four numbers, which is faster.
        let mut sums = vec![0.0; row_length + 4];
        for y in 0..height {
            sums.fill(0.0);
            for (row, share) in shares(&down, y, height, self.height) {
                let row = &self.bytes[row * row_length..][..row_length];
                if has_alpha {
                    add_by_opacity(&mut sums, row, count, share);
                } else {
                    sums.iter_mut().zip(row).for_each(|(sum, &it)| *sum += share * f32::from(it));
                }
            }
            for column in &columns {
                let mut pixel = [0.0; 4];
                for &(x, share) in column {
                    let four = &sums[x * count..][..4];
                    pixel = std::array::from_fn(|part| pixel[part] + share * four[part]);
                }
                if has_alpha {
                    let opacity = pixel[count - 1].max(f32::MIN_POSITIVE);
                    pixel[..count - 1].iter_mut().for_each(|part| *part /= opacity);
                }
                bytes.extend(pixel[..count].iter().map(|part| (part + 0.5) as u8));
            }
        }
        Self { width, height, channels: self.channels, bytes }
    }

    /// The picture in gray, on white paper.
    pub fn on_paper(self) -> Self {
        let gray = |[red, green, blue, alpha]: [u8; 4]| {
            over((lightness([red, green, blue].map(f64::from)) + 0.5) as u8, alpha, u8::MAX)
        };
        let bytes = self.colours().map(gray).collect();
        Self { channels: Channels::Gray, bytes, ..self }
    }

    /// The picture with this colour showing through its clear parts.
    pub fn on_colour(self, ground: [u8; 3]) -> Self {
        if !self.channels.has_alpha() {
            return self;
        }
        let flat = |pixel: [u8; 4]| [0, 1, 2].map(|part| over(pixel[part], pixel[3], ground[part]));
        Self { channels: Channels::Rgb, bytes: self.colours().flat_map(flat).collect(), ..self }
    }

    /// A JPEG or else a PNG file, which holds nothing but these pixels.
    pub fn encode(&self, is_jpeg: bool) -> Vec<u8> {
        let (width, height) = (self.width as u32, self.height as u32);
        let (mut file, colours) = (Vec::new(), self.channels.colour_type());
        if is_jpeg {
            let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
            encoder.write_image(&self.bytes, width, height, colours)
        } else {
            PngEncoder::new(&mut file).write_image(&self.bytes, width, height, colours)
        }
        .expect("the format takes such pixels");
        file
    }
}

fn rgba(pixel: &[u8]) -> [u8; 4] {
    match *pixel {
        [gray] => [gray, gray, gray, u8::MAX],
        [gray, alpha] => [gray, gray, gray, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    }
}

fn over(part: u8, alpha: u8, ground: u8) -> u8 {
    let [part, alpha, ground] = [part, alpha, ground].map(u32::from);
    ((part * alpha + ground * (255 - alpha) + 127) / 255) as u8
}

/// Weighs each colour by its opacity, so that the hidden colour of clear pixels leaves no fringe.
fn add_by_opacity(sums: &mut [f32], row: &[u8], count: usize, share: f32) {
    for (sums, pixel) in sums.chunks_exact_mut(count).zip(row.chunks_exact(count)) {
        let opacity = share * f32::from(pixel[count - 1]);
        (0..count - 1).for_each(|part| sums[part] += opacity * f32::from(pixel[part]));
        sums[count - 1] += opacity;
    }
}

/// The old pixels that new pixel `index` of `count` covers along `span`, each with its share.
fn shares(span: &Range<f64>, index: usize, count: usize, side: usize) -> Vec<(usize, f32)> {
    let step = (span.end - span.start) / count as f64;
    let from = span.start + step * index as f64;
    let share = |old: usize| ((from + step).min(old as f64 + 1.0) - from.max(old as f64)) / step;
    let covered = from as usize..((from + step).ceil() as usize).min(side);
    covered.map(|old| (old, share(old) as f32)).collect()
}
