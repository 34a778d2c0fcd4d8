//! Finding words that are printed over other words, or over a puzzle.

use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Transform};
use typst::text::TextItem;

use crate::typeset::area::Area;

/// The share of a letter's box that is left out on each side. Kerned and slanted letters, and
/// close lines, reach this far into each other's boxes without touching.
const RIM: f64 = 0.2;

/// Some words in one font on one line, or a puzzle.
struct Run {
    name: String,
    /// The middle of each letter.
    letters: Vec<Area>,
}

/// What a message calls the first two things on a page that overlap.
pub fn find(page: &Frame) -> Option<[String; 2]> {
    let mut runs = Vec::new();
    collect(page, Transform::identity(), &mut runs);
    let meet = |a: &Run, b: &Run| {
        a.letters.iter().any(|letter| b.letters.iter().any(|other| letter.meets(*other)))
    };
    runs.iter().enumerate().find_map(|(index, run)| {
        let other = runs[..index].iter().find(|other| meet(run, other))?;
        Some([run.name.clone(), other.name.clone()])
    })
}

fn collect(frame: &Frame, outer: Transform, runs: &mut Vec<Run>) {
    for (at, item) in frame.items() {
        let transform = outer.pre_concat(Transform::translate(at.x, at.y));
        match item {
            FrameItem::Group(group) => {
                let transform = transform.pre_concat(group.transform);
                if group.label.is_some_and(|label| label.resolve().starts_with("board:")) {
                    let board = Rect::new(Point::zero(), group.frame.size().to_point());
                    let letters = vec![Area::around(board, transform)];
                    runs.push(Run { name: "the sample puzzle".into(), letters });
                } else {
                    collect(&group.frame, transform, runs);
                }
            }
            FrameItem::Text(text) => runs.push(Run {
                name: format!("`{}`", text.text.trim().chars().take(40).collect::<String>()),
                letters: letters(text).map(|letter| Area::around(letter, transform)).collect(),
            }),
            _ => {}
        }
    }
}

/// The middle of each letter and digit. An accent or a comma may rightly stand over its neighbour.
fn letters(text: &TextItem) -> impl Iterator<Item = Rect> {
    let mut pen = Abs::zero();
    text.glyphs.iter().filter_map(move |glyph| {
        let origin = Point::new(pen + glyph.x_offset.at(text.size), -glyph.y_offset.at(text.size));
        pen += glyph.x_advance.at(text.size);
        let is_letter = text.text[glyph.range()].starts_with(char::is_alphanumeric);
        let ink = text.font.ttf().glyph_bounding_box(ttf_parser::GlyphId(glyph.id));
        let ink = ink.filter(|_| is_letter && glyph.x_advance.get() > 0.0)?;
        let length = |units: i16| text.font.to_em(units).at(text.size);
        let corner = |x, y| origin + Point::new(length(x), -length(y));
        let (min, max) = (corner(ink.x_min, ink.y_max), corner(ink.x_max, ink.y_min));
        let rim = (max - min) * RIM;
        Some(Rect::new(min + rim, max - rim))
    })
}
