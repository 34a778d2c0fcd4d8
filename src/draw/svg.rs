//! A drawing as SVG.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use svg::Document;
use svg::node::Node;
use svg::node::element::path::Data;
use svg::node::element::{Definitions, Group, Path, Text, Use};

use super::drawing::Drawing;
use super::layer::{FIGURE_HEIGHT, Ink, Layer, Lettering, Point, Weight};
use super::typeface::Segment;
use crate::length::Length;

/// The units to the em of a glyph's outline, fine enough for whole numbers.
const EM: f64 = 2048.0;

impl Drawing {
    /// The drawing as an SVG document of its exact physical size. Digits are outlines, so it needs
    /// no font.
    pub fn svg(&self) -> String {
        let mut outlines = BTreeMap::new();
        let mut document = self.document(|lettering| self.glyphs(lettering, &mut outlines));
        let definitions =
            outlines.into_values().fold(Definitions::new(), |all, (_, it)| all.add(it));
        document.append(definitions);
        format!("{document}\n")
    }

    /// The same with its digits as text, so that a program which calls only this embeds no font.
    pub fn svg_in_system_font(&self) -> String {
        format!("{}\n", self.document(text))
    }

    fn document(&self, mut set: impl FnMut(&Lettering) -> Group) -> Document {
        let mm = |points| format!("{}mm", short(Length { points }.mm()));
        let mut document = Document::new()
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
            .set("width", mm(self.width))
            .set("height", mm(self.height))
            .set("viewBox", (0, 0, short(self.width), short(self.height)));
        for layer in &self.layers {
            match layer {
                Layer::Fill(fill) => {
                    let shapes = fill.shapes.iter();
                    let data = shapes.fold(Data::new(), |data, shape| through(data, shape).close());
                    let mut path = Path::new().set("fill", self.hex(fill.ink)).set("d", data);
                    if fill.rounding > 0.0 {
                        path.assign("stroke", self.hex(fill.ink));
                        path.assign("stroke-width", short(2.0 * fill.rounding));
                        path.assign("stroke-linejoin", "round");
                    }
                    document.append(path);
                }
                Layer::Lines(lines) => {
                    let data =
                        lines.ends.iter().fold(Data::new(), |data, ends| through(data, ends));
                    let path = Path::new().set("fill", "none").set("stroke", self.hex(lines.ink));
                    document
                        .append(path.set("stroke-width", short(lines.thickness)).set("d", data));
                }
                Layer::Lettering(it) => document.append(set(it).set("fill", self.hex(it.ink))),
            }
        }
        document
    }

    /// Refers to each character's outline, which it adds to `outlines` with its id.
    fn glyphs(
        &self,
        lettering: &Lettering,
        outlines: &mut BTreeMap<(Weight, char), (String, Path)>,
    ) -> Group {
        let face = self.typeface().face(lettering.weight);
        let scale = face.size(lettering) / EM;
        let group = Group::new().set("transform", format!("scale({})", scale as f32));
        face.set(lettering).fold(group, |group, placed| {
            let known = outlines.entry((lettering.weight, placed.character));
            let (id, _) = known.or_insert_with(|| define(&placed.glyph.outline));
            let (x, y) = ((placed.at.0 / scale).round(), (placed.at.1 / scale).round());
            group.add(Use::new().set("xlink:href", format!("#{id}")).set("x", x).set("y", y))
        })
    }

    fn hex(&self, ink: Ink) -> String {
        let [red, green, blue] = self.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// An outline's id and path. The id is derived from the shape, so several drawings can share a web
/// page whatever their fonts.
fn define(outline: &[Segment]) -> (String, Path) {
    let units = |points: &[Point]| -> Vec<f32> {
        points.iter().flat_map(|&(x, y)| [x, y]).map(|ems| (ems * EM).round() as f32).collect()
    };
    let data = outline.iter().fold(Data::new(), |data, &segment| match segment {
        Segment::Move(to) => data.move_to(units(&[to])),
        Segment::Line(to) => data.line_to(units(&[to])),
        Segment::Quadratic(by, to) => data.quadratic_curve_to(units(&[by, to])),
        Segment::Cubic(first, second, to) => data.cubic_curve_to(units(&[first, second, to])),
        Segment::Close => data.close(),
    });
    let path = Path::new().set("d", data);
    let hash = Sha256::digest(path.to_string());
    let id = format!("k{:08x}", u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]));
    (id.clone(), path.set("id", id))
}

fn text(lettering: &Lettering) -> Group {
    let group = Group::new()
        .set("font-family", "Noto Sans, Arial, sans-serif")
        .set("font-size", short(lettering.size))
        .set("font-weight", if lettering.weight == Weight::Bold { "bold" } else { "normal" })
        .set("text-anchor", "middle");
    lettering.labels.iter().fold(group, |group, label| {
        let (x, baseline) = (label.centre.0, label.centre.1 + FIGURE_HEIGHT * lettering.size / 2.0);
        group.add(Text::new(&label.text).set("x", short(x)).set("y", short(baseline)))
    })
}

fn through(data: Data, points: &[Point]) -> Data {
    let place = |&(x, y): &Point| (short(x), short(y));
    points[1..].iter().map(place).fold(data.move_to(place(&points[0])), Data::line_to)
}

fn short(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0) as f32
}
