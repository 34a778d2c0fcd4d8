//! Shapes and outlined glyphs as PowerPoint's freeform shapes.

use std::fmt::Write;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use typst::layout::{Abs, Point, Ratio, Transform};
use typst::text::{Glyph, TextItem};
use typst::visualize::{Curve, CurveItem, FixedStroke, Geometry, LineCap, LineJoin, Paint, Shape};

use super::words::is_bold;
use super::{emu, fill, hundredths, position};
use crate::typeset::area::Area;

/// One freeform shape.
pub struct Figure<'a> {
    /// Each command's element, with its points on the page.
    commands: Vec<(&'static str, Vec<Point>)>,
    /// From the points that are added to the page.
    transform: Transform,
    fill: Option<&'a Paint>,
    stroke: Option<&'a FixedStroke>,
}

impl<'a> Figure<'a> {
    pub fn of_shape(shape: &'a Shape, transform: Transform) -> Self {
        let (fill, stroke) = (shape.fill.as_ref(), shape.stroke.as_ref());
        let mut figure = Self { commands: Vec::new(), transform, fill, stroke };
        let curve = match &shape.geometry {
            Geometry::Line(to) => &Curve(vec![CurveItem::Line(*to)]),
            Geometry::Rect(size) => &Curve::rect(*size),
            Geometry::Curve(curve) => curve,
        };
        if !matches!(curve.0.first(), Some(CurveItem::Move(_)) | None) {
            figure.add("moveTo", [Point::zero()]);
        }
        for item in &curve.0 {
            match *item {
                CurveItem::Move(to) => figure.add("moveTo", [to]),
                CurveItem::Line(to) => figure.add("lnTo", [to]),
                CurveItem::Cubic(first, second, to) => {
                    figure.add("cubicBezTo", [first, second, to])
                }
                CurveItem::Close => figure.add("close", []),
            }
        }
        figure
    }

    pub fn of_text(text: &'a TextItem, transform: Transform) -> Self {
        let mut figure =
            Self { commands: Vec::new(), transform, fill: Some(&text.fill), stroke: None };
        let mut x = Abs::zero();
        for glyph in &text.glyphs {
            let (right, up) = (glyph.x_offset.at(text.size), glyph.y_offset.at(text.size));
            let (face, id) = stand_in(text, glyph).unwrap_or((text.font.ttf(), GlyphId(glyph.id)));
            let scale = Ratio::new(text.size.to_pt() / f64::from(face.units_per_em()));
            figure.transform = transform
                .pre_concat(Transform::translate(x + right, -up))
                .pre_concat(Transform::scale(scale, -scale));
            face.outline_glyph(id, &mut figure);
            x += glyph.x_advance.at(text.size);
        }
        figure
    }

    fn add<const N: usize>(&mut self, element: &'static str, points: [Point; N]) {
        self.commands.push((element, points.map(|it| it.transform(self.transform)).into()));
    }

    /// Its place, outline, fill and stroke; `None` if it would show nothing.
    pub fn xml(&self) -> Option<String> {
        self.fill.or(self.stroke.map(|stroke| &stroke.paint))?;
        let points = self.commands.iter().flat_map(|(_, points)| points).copied();
        let corner = points.clone().reduce(Point::min)?;
        // A path may not be empty in either direction.
        let size = (points.reduce(Point::max)? - corner).max(Point::splat(Abs::pt(0.01)));
        let mut path = String::new();
        for (element, points) in &self.commands {
            let _ = write!(path, "<a:{element}>");
            for point in points.iter().map(|&point| point - corner) {
                let _ = write!(
                    path,
                    r#"<a:pt x="{}" y="{}"/>"#,
                    hundredths(point.x),
                    hundredths(point.y)
                );
            }
            let _ = write!(path, "</a:{element}>");
        }
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(Abs::to_pt);
        Some(format!(
            r#"<p:spPr>{}<a:custGeom><a:pathLst><a:path w="{}" h="{}">{path}</a:path></a:pathLst></a:custGeom>{}{}</p:spPr>"#,
            position(Area { x, y, width, height }),
            hundredths(size.x),
            hundredths(size.y),
            fill(self.fill),
            self.line(),
        ))
    }

    fn line(&self) -> String {
        let Some(stroke) = self.stroke else { return "<a:ln><a:noFill/></a:ln>".into() };
        let scale = self.transform.sx.get().hypot(self.transform.ky.get());
        let (width, paint) = (emu(stroke.thickness.to_pt() * scale), fill(Some(&stroke.paint)));
        let cap = match stroke.cap {
            LineCap::Butt => "flat",
            LineCap::Round => "rnd",
            LineCap::Square => "sq",
        };
        let dash = if stroke.dash.is_some() { "sysDot" } else { "solid" };
        let join = if stroke.join == LineJoin::Round { "round" } else { "miter" };
        format!(
            r#"<a:ln w="{width}" cap="{cap}">{paint}<a:prstDash val="{dash}"/><a:{join}/></a:ln>"#
        )
    }
}

/// A variable font's strokes overlap, and PowerPoint leaves a hole wherever two do. So such a
/// glyph is taken from Noto Sans.
fn stand_in<'a>(text: &TextItem, glyph: &Glyph) -> Option<(&'a Face<'a>, GlyphId)> {
    static NOTO: LazyLock<[Face<'_>; 2]> = LazyLock::new(|| {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|it| Face::parse(it, 0).expect("it is a font"))
    });
    let character =
        text.text[glyph.range()].parse().ok().filter(|_| text.font.ttf().is_variable())?;
    let face = &NOTO[usize::from(is_bold(text))];
    Some((face, face.glyph_index(character)?))
}

fn point(x: f32, y: f32) -> Point {
    Point::new(Abs::pt(x.into()), Abs::pt(y.into()))
}

impl OutlineBuilder for Figure<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add("moveTo", [point(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add("lnTo", [point(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add("quadBezTo", [point(x1, y1), point(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add("cubicBezTo", [point(x1, y1), point(x2, y2), point(x, y)]);
    }

    fn close(&mut self) {
        self.add("close", []);
    }
}
