//! Where the parts of a cover lie.

use serde::Serialize;

use crate::length::INCH;
use crate::printer::{LEAST_DPI, Rules, Trim};
use crate::typeset::area::Area;

/// The barcode space in inches. It is KDP's, which holds IngramSpark's of 1.75 by 1.
const BARCODE_SPACE: (f64, f64) = (2.0, 1.2);

/// The back, the spine and the front, side by side inside the bleed. Lengths are in points.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct CoverSheet {
    pub width: f64,
    pub height: f64,
    pub back: Area,
    pub spine: Area,
    pub front: Area,
    /// The strip on each side of the spine that is creased or punched.
    pub hinge: f64,
    /// Where words may lie. The spine has no such place if the printer allows it no text.
    pub back_words: Area,
    pub spine_words: Option<Area>,
    pub front_words: Area,
    pub barcode: Area,
    /// The page count that the spine is for.
    #[serde(skip)]
    pub pages: usize,
}

impl CoverSheet {
    pub fn new(rules: &Rules, trim: Trim, spine_width: f64, pages: usize) -> Self {
        let [bleed, hinge, margin] = [rules.bleed, rules.hinge, rules.cover_margin].map(points);
        let side = trim.width + points(rules.overhang.0);
        let height = trim.height + points(rules.overhang.1);
        let panel = |x, width| Area { x, y: bleed, width, height };
        let back = panel(bleed, side);
        let spine = panel(back.right(), spine_width);
        let front = panel(spine.right(), side);
        let clearance = rules.spine_text_clearance(pages, spine_width / INCH);
        let barcode = Area {
            x: spine.x - hinge - points(rules.barcode_margin.0) - points(BARCODE_SPACE.0),
            y: back.bottom() - points(rules.barcode_margin.1) - points(BARCODE_SPACE.1),
            width: points(BARCODE_SPACE.0),
            height: points(BARCODE_SPACE.1),
        };
        Self {
            width: front.right() + bleed,
            height: front.bottom() + bleed,
            back,
            spine,
            front,
            hinge,
            back_words: panel(back.x, side - hinge).inset(margin, margin),
            spine_words: clearance.map(|clearance| spine.inset(points(clearance), margin)),
            front_words: panel(front.x + hinge, side - hinge).inset(margin, margin),
            barcode,
            pages,
        }
    }

    /// A front with no bleed, for a screen. The other parts have no size.
    pub fn front_alone(Trim { width, height }: Trim) -> Self {
        let front = Area { x: 0.0, y: 0.0, width, height };
        let none = Area { width: 0.0, ..front };
        Self {
            width,
            height,
            back: none,
            spine: none,
            front,
            hinge: 0.0,
            back_words: none,
            spine_words: None,
            front_words: front,
            barcode: none,
            pages: 0,
        }
    }

    /// The front out to the sheet's edges.
    pub fn front_with_bleed(&self) -> Area {
        Area { x: self.front.x, y: 0.0, width: self.width - self.front.x, height: self.height }
    }

    /// The back out to the sheet's edges.
    pub fn back_with_bleed(&self) -> Area {
        Area { x: 0.0, y: 0.0, width: self.spine.x, height: self.height }
    }

    /// Its width and height in pixels, at print resolution.
    pub fn pixels(&self) -> [u32; 2] {
        [self.width, self.height].map(|side| (side / INCH * LEAST_DPI).round() as u32)
    }

    /// How far its colour runs past the edges of the finished cover.
    pub fn bleed(&self) -> f64 {
        self.back.x
    }
}

fn points(inches: f64) -> f64 {
    inches * INCH
}
