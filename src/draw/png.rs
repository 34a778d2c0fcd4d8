//! A drawing as a PNG that knows its physical size.

use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::drawing::Drawing;
use super::layer::{Ink, Layer, Lettering, Point};
use super::typeface::Segment;
use crate::length::INCH;
use crate::{Error, Result};

/// The most pixels in one picture: 400 MB while it is painted.
const MOST_PIXELS: f64 = 100e6;

impl Drawing {
    /// The drawing as a PNG file of `dpi` pixels an inch: gray, unless it has a colour.
    pub fn png(&self, dpi: u32) -> Result<Vec<u8>> {
        let pixels = |points: f64| (points / INCH * f64::from(dpi)).round().max(1.0);
        let (width, height) = (pixels(self.width), pixels(self.height));
        if width * height > MOST_PIXELS {
            return Err(Error::bad_input(format!(
                "a picture of {width} by {height} pixels is past the limit of 100 million"
            ))
            .help("lower the width or the dpi, or choose SVG or PDF"));
        }
        let mut picture =
            Pixmap::new(width as u32, height as u32).expect("its size is within the limit");
        picture.fill(Color::WHITE);
        let scale =
            Transform::from_scale((width / self.width) as f32, (height / self.height) as f32);
        self.layers.iter().for_each(|layer| self.paint(layer, &mut picture, scale));
        Ok(encode_png(&picture, dpi, self.colour.is_some()))
    }

    fn paint(&self, layer: &Layer, picture: &mut Pixmap, scale: Transform) {
        let paint = |ink: Ink| {
            let ([red, green, blue], mut paint) = (self.rgb(ink), Paint::default());
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            paint
        };
        let (ink, path) = match layer {
            Layer::Fill(fill) => {
                let path = through(&fill.shapes).finish();
                if let Some(path) = path.as_ref().filter(|_| fill.rounding > 0.0) {
                    let (width, line_join) = (2.0 * fill.rounding as f32, LineJoin::Round);
                    let pen = Stroke { width, line_join, ..Stroke::default() };
                    picture.stroke_path(path, &paint(fill.ink), &pen, scale, None);
                }
                (fill.ink, path)
            }
            Layer::Lines(lines) => {
                let stroke = Stroke { width: lines.thickness as f32, ..Stroke::default() };
                (lines.ink, through(&lines.ends).finish().and_then(|it| it.stroke(&stroke, 1.0)))
            }
            Layer::Lettering(lettering) => (lettering.ink, self.outlines(lettering).finish()),
        };
        if let Some(path) = path {
            picture.fill_path(&path, &paint(ink), FillRule::Winding, scale, None);
        }
    }

    fn outlines(&self, lettering: &Lettering) -> PathBuilder {
        let face = self.typeface().face(lettering.weight);
        let (size, mut path) = (face.size(lettering), PathBuilder::new());
        for placed in face.set(lettering) {
            let x = |(ems, _): Point| (placed.at.0 + ems * size) as f32;
            let y = |(_, ems): Point| (placed.at.1 + ems * size) as f32;
            for &segment in &placed.glyph.outline {
                match segment {
                    Segment::Move(to) => path.move_to(x(to), y(to)),
                    Segment::Line(to) => path.line_to(x(to), y(to)),
                    Segment::Quadratic(by, to) => path.quad_to(x(by), y(by), x(to), y(to)),
                    Segment::Cubic(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
                    Segment::Close => path.close(),
                }
            }
        }
        path
    }
}

fn through(lists: &[impl AsRef<[Point]>]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for points in lists.iter().map(AsRef::as_ref) {
        path.move_to(points[0].0 as f32, points[0].1 as f32);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x as f32, y as f32));
        if points.len() > 2 {
            path.close();
        }
    }
    path
}

/// A picture on white paper as a PNG file that knows its size.
pub(crate) fn encode_png(picture: &Pixmap, dpi: u32, in_colour: bool) -> Vec<u8> {
    let pixels = picture.pixels().iter();
    let (kind, bytes): (_, Vec<u8>) = if in_colour {
        (png::ColorType::Rgb, pixels.flat_map(|it| [it.red(), it.green(), it.blue()]).collect())
    } else {
        (png::ColorType::Grayscale, pixels.map(|it| it.green()).collect())
    };
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(kind);
    // Most rows of a grid repeat the row above.
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
    written.expect("writing to memory cannot fail");
    file
}
