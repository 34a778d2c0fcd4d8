//! A square picture for a shop, with the cover and some pages laid on a table.

use typst::foundations::Smart;
use typst::layout::{Abs, Angle, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{Color, Curve, Geometry};
use typst_layout::Page;

/// The picture's side, in points. The places below are in the same units.
const SIDE: f64 = 100.0;
/// Shadows are so many faint layers, each a little larger than the last.
const SHADOW_LAYERS: u8 = 8;

/// Where a page lies: its middle, the most room that it takes, and its angle in degrees.
struct Place([f64; 2], [f64; 2], f64);

const FRONT: Place = Place([31.0, 50.0], [52.0, 84.0], -3.0);
const ONLY_PAGE: [Place; 1] = [Place([73.0, 52.0], [46.0, 74.0], 4.0)];
const TWO_PAGES: [Place; 2] =
    [Place([76.5, 27.0], [37.0, 47.0], 4.0), Place([77.5, 73.0], [37.0, 47.0], -2.0)];

/// The front, beside the first and the last of `pages`.
pub fn page(front: &Page, pages: &[Page]) -> Page {
    let mut table = Frame::hard(Size::splat(Abs::pt(SIDE)));
    let places = if pages.len() > 1 { &TWO_PAGES[..] } else { &ONLY_PAGE };
    for (page, place) in pages.first().into_iter().chain(pages.last()).zip(places) {
        lay(&mut table, page, place);
    }
    lay(&mut table, front, &FRONT);
    let fill = Smart::Custom(Some(Color::from_u8(233, 227, 217, u8::MAX).into()));
    Page { frame: table, fill, ..front.clone() }
}

fn lay(table: &mut Frame, page: &Page, &Place([x, y], [width, height], angle): &Place) {
    let size = page.frame.size();
    let scale = (width / size.x.to_pt()).min(height / size.y.to_pt());
    let fill = |size, paint| FrameItem::Shape(Geometry::Rect(size).filled(paint), Span::detached());
    let mut sheet = Frame::soft(size);
    for layer in 1..=SHADOW_LAYERS {
        let spread = Abs::pt(0.09 * f64::from(layer) / scale);
        let shadow = fill(size + Size::splat(2.0 * spread), Color::from_u8(0, 0, 0, 7).into());
        sheet.push(Point::new(-0.6 * spread, -0.3 * spread), shadow);
    }
    sheet.push(Point::zero(), fill(size, page.fill_or_white().unwrap_or(Color::WHITE.into())));
    let trimmed = GroupItem { clip: Some(Curve::rect(size)), ..GroupItem::new(page.frame.clone()) };
    sheet.push(Point::zero(), FrameItem::Group(trimmed));
    let transform = Transform::rotate(Angle::deg(angle))
        .pre_concat(Transform::scale(Ratio::new(scale), Ratio::new(scale)))
        .pre_concat(Transform::translate(-size.x / 2.0, -size.y / 2.0));
    let placed = GroupItem { transform, ..GroupItem::new(sheet) };
    table.push(Point::new(Abs::pt(x), Abs::pt(y)), FrameItem::Group(placed));
}
