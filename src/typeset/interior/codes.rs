//! The QR codes of `play_at`. A template reserves a box labelled `code:N`, which we fill.

use qrcodegen::{QrCode, QrCodeEcc};
use typst::layout::{Abs, Frame, FrameItem, Point};
use typst::model::{Destination, Url};
use typst::visualize::{Curve, FixedStroke, Geometry, Shape};

use crate::book::{PlayAt, SectionPlan, Settings};
use crate::generate::Spec;
use crate::puzzle::{Puzzle, Size};
use crate::typeset::boards::{black, enlarged};
use crate::{Error, Mend, Result};

/// The least side of a code's squares, in points: 0.34 mm, or four dots at 300 dpi.
const LEAST_MODULE: f64 = 0.96;
/// The bytes that each version of QR code holds, from 1. Phones give up on larger ones.
const CAPACITIES: [usize; 25] = [
    17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858,
    929, 1003, 1091, 1171, 1273,
];
/// The side of the smallest code, in points. A phone must come too close to focus on less.
const LEAST_SIDE: f64 = 42.0;

/// The side, in points, that holds the code of any puzzle of this size; 0 if the book has none.
pub fn side(settings: &Settings, section: &SectionPlan, size: Size) -> f64 {
    settings.play_at.as_ref().map_or(0.0, |play_at| {
        let length = longest_link(play_at, section, size);
        let version = 1 + CAPACITIES.partition_point(|&most| most < length);
        (LEAST_MODULE * (17 + 4 * version) as f64).max(LEAST_SIDE)
    })
}

/// The most characters in a link to a board of this size.
fn longest_link(play_at: &PlayAt, section: &SectionPlan, size: Size) -> usize {
    let address = play_at.link(&Puzzle::teaching()).map_or(0, |link| link.len());
    // A clue takes two characters, and a blank or a run's white cells one. No more than every
    // other cell is a clue, as each run has two cells or more.
    let clues = 5 * (size.cols - 1) * (size.rows - 1) / 4 + size.cols + size.rows;
    let more = |spec: &Spec| 2 * spec.givens + spec.shape.map_or(0, |_| 2 * size.rows);
    address + clues + section.specs().iter().map(more).max().unwrap_or(0)
}

/// Whether a phone can scan the code of any puzzle of this size.
pub fn scans(settings: &Settings, section: &SectionPlan, size: Size) -> bool {
    let most = CAPACITIES[CAPACITIES.len() - 1];
    settings.play_at.as_ref().is_none_or(|play_at| longest_link(play_at, section, size) <= most)
}

/// Draws the code of a link into its box, where a click opens it too.
pub fn draw(link: &str, frame: &mut Frame) -> Result<()> {
    let side = frame.width().min(frame.height());
    let module = |code: &QrCode| side / f64::from(code.size());
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
    // Modules may be a quarter smaller than planned and still scan. That leaves room for given
    // digits in an author's own puzzles.
    let code =
        code.filter(|code| module(code).to_pt() >= 0.75 * LEAST_MODULE).ok_or_else(|| {
            Error::unmet("its QR code would be too dense to scan").mend(Mend::remove("play_at"))
        })?;
    let module = module(&code);
    frame.push(Point::with_y(module / 2.0), enlarged(in_modules(&code), module.to_pt()));
    if let Ok(url) = Url::new(link) {
        frame.push(Point::zero(), FrameItem::Link(Destination::Url(url), frame.size()));
    }
    Ok(())
}

/// A code's dark squares, drawn as thick lines along each row, at one point to a square. Lines with
/// whole-number ends take a fifth of the work to write that rectangles would.
fn in_modules(code: &QrCode) -> Shape {
    let at = |x: i32, y: i32| Point::new(Abs::pt(x.into()), Abs::pt(y.into()));
    let mut lines = Curve::new();
    for y in 0..code.size() {
        for x in 0..=code.size() {
            match (code.get_module(x - 1, y), code.get_module(x, y)) {
                (false, true) => lines.move_(at(x, y)),
                (true, false) => lines.line(at(x, y)),
                _ => {}
            }
        }
    }
    Geometry::Curve(lines).stroked(FixedStroke::from_pair(black(1.0), Abs::pt(1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_capacities_are_the_librarys() {
        for (most, version) in CAPACITIES.into_iter().zip(1..) {
            let of = |length| QrCode::encode_text(&"a".repeat(length), QrCodeEcc::Low).unwrap();
            assert_eq!([most, most + 1].map(|it| of(it).version().value()), [version, version + 1]);
        }
    }
}
