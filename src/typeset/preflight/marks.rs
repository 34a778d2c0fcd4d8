//! Where the ink of a page lies.

use serde::Serialize;
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Transform};

/// A rectangle, in points from the top left corner of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// Less than a press can place, and more than rounding leaves.
    const SLACK: f64 = 0.05;

    pub fn inset(self, x: f64, y: f64) -> Self {
        let (width, height) = (self.width - 2.0 * x, self.height - 2.0 * y);
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn holds(self, other: Self) -> bool {
        let room = self.inset(-Self::SLACK, -Self::SLACK);
        (room.x <= other.x && other.right() <= room.right())
            && (room.y <= other.y && other.bottom() <= room.bottom())
    }

    pub fn meets(self, other: Self) -> bool {
        (self.x < other.right() && other.x < self.right())
            && (self.y < other.bottom() && other.y < self.bottom())
    }

    /// The upright rectangle around `rect`, once moved by `transform`.
    fn around(rect: Rect, transform: Transform) -> Self {
        let (a, b) = (rect.min, rect.max);
        let corners = [a, b, Point::new(a.x, b.y), Point::new(b.x, a.y)];
        let corners = corners.map(|corner| corner.transform(transform));
        let min = corners.into_iter().fold(corners[0], Point::min);
        let size = corners.into_iter().fold(corners[0], Point::max) - min;
        let [x, y, width, height] = [min.x, min.y, size.x, size.y].map(Abs::to_pt);
        Self { x, y, width, height }
    }
}

/// One thing that is printed.
pub struct Mark<'a> {
    pub area: Area,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// Words, with their size in points.
    Text(&'a str, f64),
    /// A shape, with its outline's thickness in points.
    Shape(Option<f64>),
    /// A board or a barcode, whose type and lines were checked as it was drawn.
    Figure,
    Picture,
}

/// Everything printed in a page's frame.
pub fn marks(frame: &Frame) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    collect(frame, Transform::identity(), None, &mut marks);
    marks
}

fn collect<'a>(frame: &'a Frame, outer: Transform, clip: Option<Area>, marks: &mut Vec<Mark<'a>>) {
    let scale = (outer.sx.get() * outer.sy.get() - outer.kx.get() * outer.ky.get()).abs().sqrt();
    let whole = |size: typst::layout::Size| Rect::new(Point::zero(), size.to_point());
    for (position, item) in frame.items() {
        let mut transform = outer.pre_concat(Transform::translate(position.x, position.y));
        let (rect, kind) = match item {
            FrameItem::Group(group) => {
                transform = transform.pre_concat(group.transform);
                let rect = whole(group.frame.size());
                let label = group.label.map(|label| label.resolve());
                if !label.is_some_and(|name| name.starts_with("board:") || &*name == "barcode") {
                    let own_clip = group.clip.as_ref().map(|_| Area::around(rect, transform));
                    collect(&group.frame, transform, clip.or(own_clip), marks);
                    continue;
                }
                (rect, Kind::Figure)
            }
            FrameItem::Text(text) => {
                (text.bbox(), Kind::Text(&text.text, text.size.to_pt() * scale))
            }
            FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                let thickness = shape.stroke.as_ref().map(|line| line.thickness.to_pt() * scale);
                (shape.bbox(true), Kind::Shape(thickness))
            }
            FrameItem::Image(_, size, _) => (whole(*size), Kind::Picture),
            _ => continue,
        };
        // Spaces have no bounds.
        if rect.min.x.to_pt().is_finite() {
            let area = Area::around(rect, transform);
            marks.push(Mark { area: clip.filter(|clip| !clip.holds(area)).unwrap_or(area), kind });
        }
    }
}
