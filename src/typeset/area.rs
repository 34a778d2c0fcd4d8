//! Rectangles on a page.

use serde::Serialize;
use typst::layout::{Abs, Point, Rect, Transform};

/// A rectangle, in points from the top left corner of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Area {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its size across.
    pub width: f64,
    /// Its size down.
    pub height: f64,
}

impl Area {
    /// The tolerance in comparisons, in points. It is too small to show in print, and larger than
    /// any rounding error.
    const SLACK: f64 = 0.05;

    pub(super) fn inset(self, x: f64, y: f64) -> Self {
        let (width, height) = (self.width - 2.0 * x, self.height - 2.0 * y);
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    pub(super) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(super) fn holds(self, other: Self) -> bool {
        let room = self.inset(-Self::SLACK, -Self::SLACK);
        (room.x <= other.x && other.right() <= room.right())
            && (room.y <= other.y && other.bottom() <= room.bottom())
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (self.x < other.right() && other.x < self.right())
            && (self.y < other.bottom() && other.y < self.bottom())
    }

    /// The upright rectangle around `rect`, once moved by `transform`.
    pub(super) fn around(rect: Rect, transform: Transform) -> Self {
        let (a, b) = (rect.min, rect.max);
        let corners = [a, b, Point::new(a.x, b.y), Point::new(b.x, a.y)];
        let corners = corners.map(|corner| corner.transform(transform));
        let min = corners.into_iter().fold(corners[0], Point::min);
        let size = corners.into_iter().fold(corners[0], Point::max) - min;
        let [x, y, width, height] = [min.x, min.y, size.x, size.y].map(Abs::to_pt);
        Self { x, y, width, height }
    }
}
