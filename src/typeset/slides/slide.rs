//! One page as one slide.

use std::io::Cursor;

use typst::layout::{Frame, FrameItem, Point, Rect, Size, Transform};
use typst::visualize::{Image, ImageKind, Paint};
use typst_layout::Page;

use super::figure::Figure;
use super::words::Line;
use super::{escaped, fill, placement, position};
use crate::typeset::area::Area;

/// A slide that is being written.
#[derive(Default)]
pub struct Slide {
    xml: String,
    /// As PNG files. The slide's first link is to its layout, and these follow.
    pictures: Vec<Vec<u8>>,
    /// The words that can be edited. They go on top of everything else.
    lines: Vec<Line>,
    /// The boards, and the filled shapes that words may stand on.
    boxes: Vec<Area>,
    shapes: usize,
}

/// What a slide, a layout and a master all hold.
pub fn shape_tree(background: Option<&Paint>, shapes: &str) -> String {
    let background = match background {
        Some(_) => format!("<p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>", fill(background)),
        None => String::new(),
    };
    format!(
        r#"<p:cSld>{background}<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree></p:cSld>"#
    )
}

impl Slide {
    /// A page's XML and its pictures.
    pub fn of(page: &Page) -> (String, Vec<Vec<u8>>) {
        let whole = area(page.frame.size(), Transform::identity());
        let mut slide = Self { boxes: vec![whole], ..Self::default() };
        slide.add_frame(&page.frame, Transform::identity(), false);
        for line in std::mem::take(&mut slide.lines) {
            slide.add_shape("Words", r#" txBox="1""#, &line.xml(&slide.boxes));
        }
        (shape_tree(page.fill_or_transparent().as_ref(), &slide.xml), slide.pictures)
    }

    fn add_frame(&mut self, frame: &Frame, outer: Transform, is_in_board: bool) {
        for (at, item) in frame.items() {
            let transform = outer.pre_concat(Transform::translate(at.x, at.y));
            match item {
                FrameItem::Group(group) => {
                    let transform = transform.pre_concat(group.transform);
                    let label = group.label.map(|label| label.resolve());
                    match label.as_ref().and_then(|label| label.strip_prefix("board:")) {
                        Some(name) => self.add_board(name, &group.frame, transform),
                        None => self.add_frame(&group.frame, transform, is_in_board),
                    }
                }
                // As outlines, a board's digits need no font and cannot slip out of their cells.
                FrameItem::Text(text) if is_in_board || !is_upright(transform) => {
                    self.add_figure("Digits", Figure::of_text(text, transform));
                }
                FrameItem::Text(text) => Line::add(&mut self.lines, text, transform),
                FrameItem::Shape(shape, _) => {
                    if shape.fill.is_some() && !is_in_board {
                        self.boxes.push(Area::around(shape.bbox(false), transform));
                    }
                    self.add_figure("Shape", Figure::of_shape(shape, transform));
                }
                FrameItem::Image(image, size, _) => self.add_picture(image, area(*size, transform)),
                FrameItem::Link(..) | FrameItem::Tag(_) => {}
            }
        }
    }

    /// A board is a group, so that it moves and scales as one thing.
    fn add_board(&mut self, name: &str, frame: &Frame, transform: Transform) {
        let (name, area) = (self.name(name), area(frame.size(), transform));
        let [outer, inner] = [["off", "ext"], ["chOff", "chExt"]].map(|it| placement(it, area));
        self.boxes.push(area);
        self.xml += &format!(
            "<p:grpSp><p:nvGrpSpPr>{name}<p:cNvGrpSpPr><a:grpSpLocks noChangeAspect=\"1\"/>\
             </p:cNvGrpSpPr><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{outer}{inner}</a:xfrm>\
             </p:grpSpPr>"
        );
        self.add_frame(frame, transform, true);
        self.xml += "</p:grpSp>";
    }

    fn add_figure(&mut self, name: &str, figure: Figure<'_>) {
        figure.xml().inspect(|xml| self.add_shape(name, "", xml));
    }

    fn add_shape(&mut self, name: &str, attributes: &str, body: &str) {
        let name = self.name(name);
        self.xml += &format!(
            "<p:sp><p:nvSpPr>{name}<p:cNvSpPr{attributes}/><p:nvPr/></p:nvSpPr>{body}</p:sp>"
        );
    }

    fn add_picture(&mut self, image: &Image, area: Area) {
        let ImageKind::Raster(raster) = image.kind() else { return };
        let mut png = Cursor::new(Vec::new());
        raster
            .dynamic()
            .write_to(&mut png, image::ImageFormat::Png)
            .expect("memory takes any picture");
        self.pictures.push(png.into_inner());
        let (name, link, position) =
            (self.name("Picture"), self.pictures.len() + 1, position(area));
        self.xml += &format!(
            "<p:pic><p:nvPicPr>{name}<p:cNvPicPr/><p:nvPr/></p:nvPicPr><p:blipFill>\
             <a:blip r:embed=\"rId{link}\"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>\
             <p:spPr>{position}<a:prstGeom prst=\"rect\"/></p:spPr></p:pic>"
        );
    }

    /// A shape's name, with an id that no other has. The first id is the slide's own.
    fn name(&mut self, name: &str) -> String {
        self.shapes += 1;
        format!(r#"<p:cNvPr id="{}" name="{}"/>"#, self.shapes + 1, escaped(name))
    }
}

fn area(size: Size, transform: Transform) -> Area {
    Area::around(Rect::new(Point::zero(), size.to_point()), transform)
}

fn is_upright(transform: Transform) -> bool {
    let Transform { sx, sy, kx, ky, .. } = transform;
    kx.is_zero() && ky.is_zero() && sx == sy && sx.get() > 0.0
}
