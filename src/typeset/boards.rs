//! Boards on pages. A template only reserves a box labelled `board:NAME`; we fill it from the
//! board's drawing, which spares Typst laying out thousands of cells whose places are known.

use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::layout::{Abs, Em, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::text::{AxisValue, Font, FontInstance, FontVariations, Glyph, Lang, Tag, TextItem};
use typst::visualize::{Cmyk, Color, Curve, FixedStroke, Geometry, LineJoin, ProcessColor, Shape};

use super::document::{self, Document, Place};
use crate::draw::{self, Board, Drawing, Face, Ink, Layer, Length, PlacedGlyph};
use crate::{Error, Result};

/// PDF 1.4 has no number above 32,767, and a gap in a line of text is in thousandths of an em.
const WIDEST_GAP_IN_EMS: f64 = 30.0;

/// Corners are rounded to this many steps in a unit. In the largest cell, a step is one dot at 1200
/// dpi.
const STEPS: f64 = 1000.0;

/// The colour of each [`Ink`].
#[derive(Clone, Debug)]
pub struct Palette([Color; Ink::ALL.len()]);

impl Palette {
    /// Tints of black ink alone.
    pub fn black_ink() -> Self {
        Self(Ink::ALL.map(|ink| black(ink.tint() as f32)))
    }

    /// Black ink, and the drawing's own colour if it has one.
    pub(super) fn of(drawing: &Drawing) -> Self {
        Self(Ink::ALL.map(|ink| match drawing.colour.zip(ink.share_of_colour()) {
            Some((colour, share)) => {
                let [c, m, y, k] = colour.inks().map(|full| (full * share) as f32);
                Color::Process(ProcessColor::Cmyk(Cmyk { c, m, y, k }))
            }
            None => black(ink.tint() as f32),
        }))
    }

    /// The same, with another colour for one ink.
    pub(super) fn with(mut self, ink: Ink, colour: Color) -> Self {
        self.0[ink as usize] = colour;
        self
    }

    pub(super) fn colour(&self, ink: Ink) -> Color {
        self.0[ink as usize].clone()
    }
}

/// A tint of black ink. Typst's other grays come out as ICC colour, which printers charge for.
pub(super) fn black(tint: f32) -> Color {
    Color::Process(ProcessColor::Cmyk(Cmyk { c: 0.0, m: 0.0, y: 0.0, k: tint }))
}

impl Document {
    /// Draws a board in each reserved box, as large as fits. A box too small for its type is an error.
    /// Puzzles take the `palettes` in turn, and other boards take the first.
    pub fn fill_boards<'a>(
        &mut self,
        named: impl Fn(&str) -> Option<&'a Board<'a>> + Sync,
        palettes: &[Palette],
    ) -> Result<()> {
        let fill = |item: &mut FrameItem, place: Place| {
            let Some((name, group)) = reserved(item) else { return Ok(()) };
            let board = named(&name).ok_or_else(|| {
                Error::bad_input(format!("there is no board named `{name}`"))
                    .help("use a board's `name` from the template's data")
            })?;
            let (cols, rows) = board.extent();
            let cell =
                (group.frame.width().to_pt() / cols).min(group.frame.height().to_pt() / rows);
            if cell * place.scale + 0.01 < board.least_cell() {
                return Err(too_small(&name, board));
            }
            let palette = &palettes[turn(&name) % palettes.len()];
            group.frame.push_frame(Point::zero(), frame(&board.draw(cell), palette, cell));
            Ok(())
        };
        let pages = self.pages.par_iter_mut().enumerate().map(|(index, page)| {
            let place = Place { page: index + 1, scale: 1.0 };
            let done = document::edit(&mut page.frame, place, &mut &fill);
            done.map_err(|error| error.at(format_args!("page {}", place.page)))
        });
        // Collected first, so that the error is always the earliest page's.
        pages.collect::<Vec<_>>().into_iter().collect()
    }
}

/// For a puzzle, its hints and its answer: one less than its number. For any other board: 0.
fn turn(name: &str) -> usize {
    let kinds = ["puzzle-", "first-hint-", "second-hint-", "answer-"];
    let number = kinds.iter().find_map(|kind| name.strip_prefix(kind)?.parse::<usize>().ok());
    number.unwrap_or(1).saturating_sub(1)
}

fn too_small(name: &str, board: &Board<'_>) -> Error {
    let needed = Length { points: board.least_cell() * board.extent().0 };
    Error::unmet(format!(
        "the board `{name}` must be {needed} wide for type of {} pt, and has less room",
        board.least_type
    ))
    .help("choose a larger `trim`, or give it more room in your template")
}

fn reserved(item: &mut FrameItem) -> Option<(String, &mut GroupItem)> {
    let FrameItem::Group(group) = item else { return None };
    Some((group.label?.resolve().strip_prefix("board:")?.to_owned(), group))
}

/// A drawing as a frame, with its shapes measured in units of `unit` points. If the unit is a cell,
/// most numbers are whole or repeat, and so are quick to write and compress.
pub(super) fn frame(drawing: &Drawing, palette: &Palette, unit: f64) -> Frame {
    let in_units = |points: f64| (points / unit * STEPS).round() / STEPS;
    let corner = |(x, y): draw::Point| point((in_units(x), in_units(y)));
    let mut frame = Frame::soft(Size::new(Abs::pt(drawing.width), Abs::pt(drawing.height)));
    for layer in &drawing.layers {
        let mut curve = Curve::new();
        let shape = match layer {
            Layer::Fill(fill) => {
                for corners in &fill.shapes {
                    curve.move_(corner(corners[0]));
                    corners[1..].iter().for_each(|&next| curve.line(corner(next)));
                    curve.close();
                }
                let ink = palette.colour(fill.ink);
                let pen = FixedStroke::from_pair(ink.clone(), Abs::pt(2.0 * fill.rounding / unit));
                let stroke =
                    (fill.rounding > 0.0).then_some(FixedStroke { join: LineJoin::Round, ..pen });
                Shape { stroke, ..Geometry::Curve(curve).filled(ink) }
            }
            Layer::Lines(lines) => {
                for &[from, to] in &lines.ends {
                    curve.move_(corner(from));
                    curve.line(corner(to));
                }
                let (ink, thickness) = (palette.colour(lines.ink), Abs::pt(lines.thickness / unit));
                Geometry::Curve(curve).stroked(FixedStroke::from_pair(ink, thickness))
            }
            Layer::Lettering(lettering) => {
                let face = drawing.typeface().face(lettering.weight);
                let (size, glyphs) = (face.size(lettering), Vec::from_iter(face.set(lettering)));
                let is_near = |a: &PlacedGlyph, b: &PlacedGlyph| {
                    (b.at.0 - a.at.0).abs() <= WIDEST_GAP_IN_EMS * size
                };
                // A glyph's place in its item's text is a 16-bit number.
                for run in glyphs.chunk_by(is_near).flat_map(|run| run.chunks(u16::MAX.into())) {
                    let text = text(run, font(face), size, palette.colour(lettering.ink));
                    frame.push(point(run[0].at), FrameItem::Text(text));
                }
                continue;
            }
        };
        frame.push(Point::zero(), enlarged(shape, unit));
    }
    frame
}

/// A shape whose lengths count in units of so many points.
pub(super) fn enlarged(shape: Shape, unit: f64) -> FrameItem {
    let mut frame = Frame::soft(Size::zero());
    frame.push(Point::zero(), FrameItem::Shape(shape, Span::detached()));
    let transform = Transform::scale(Ratio::new(unit), Ratio::new(unit));
    FrameItem::Group(GroupItem { transform, ..GroupItem::new(frame) })
}

fn point((x, y): draw::Point) -> Point {
    Point::new(Abs::pt(x), Abs::pt(y))
}

/// Many glyphs as one item, which is far cheaper to write than an item each.
fn text(run: &[PlacedGlyph], font: FontInstance, size: f64, ink: Color) -> TextItem {
    let ems = |points| Em::new(points / size);
    let glyphs = run.iter().zip(0..u16::MAX).map(|(placed, index)| Glyph {
        id: placed.glyph.id,
        x_advance: ems(run.get(usize::from(index) + 1).map_or(0.0, |it| it.at.0 - placed.at.0)),
        x_offset: Em::zero(),
        y_advance: Em::zero(),
        y_offset: ems(run[0].at.1 - placed.at.1),
        range: index..index + 1,
        span: (Span::detached(), 0),
    });
    TextItem {
        font,
        size: Abs::pt(size),
        fill: ink.into(),
        stroke: None,
        lang: Lang::ENGLISH,
        region: None,
        text: run.iter().map(|placed| placed.character).collect(),
        glyphs: glyphs.collect(),
    }
}

#[comemo::memoize]
fn font(face: &Face) -> FontInstance {
    let font = Font::new(Bytes::new(face.file.clone()), 0).expect("it has been read as a font");
    let variant = font.info().variant;
    let axes =
        face.axes.iter().map(|(axis, at)| (Tag::from_bytes(&axis.to_bytes()), AxisValue(*at)));
    font.instantiate(variant, Abs::pt(10.0), &FontVariations(axes.collect()))
}
