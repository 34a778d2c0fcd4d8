//! Refusing a headings font that lacks a letter of a word, which would be set in two faces.

use typst::layout::{Abs, Frame, FrameItem, Point};
use typst::text::{Font, TextItem};

use crate::book::Settings;
use crate::typeset::document::Document;
use crate::{Error, Mend, Result};

const KEY: &str = "fonts.headings";

/// The author's fonts for headings.
pub struct HeadingFonts {
    faces: Vec<Font>,
    /// The refusal, at its place in the seed file, without its cause.
    refusal: Error,
}

impl HeadingFonts {
    pub fn new(settings: &Settings, faces: Vec<Font>) -> Self {
        let refusal = Error::unmet("")
            .help("choose a font that has every letter of the book's titles")
            .mend(Mend::remove(KEY));
        Self { faces, refusal: settings.at_key(KEY, refusal) }
    }

    /// Refuses pages on which another font has filled in a letter of a heading's word.
    pub fn check(&self, document: &Document) -> Result<()> {
        let Some(face) = self.faces.first() else { return Ok(()) };
        let Some(letter) = document.pages.iter().find_map(|page| self.filled_in(&page.frame))
        else {
            return Ok(());
        };
        let cause = format!(
            "the headings font {} has no `{letter}`, so a word would be set in two faces",
            face.info().family
        );
        Err(Error { cause, ..self.refusal.clone() })
    }

    fn filled_in(&self, frame: &Frame) -> Option<char> {
        let mut before: Option<(Point, &TextItem)> = None;
        frame.items().find_map(|(at, item)| match item {
            FrameItem::Group(group) => self.filled_in(&group.frame),
            FrameItem::Text(text) => {
                let (end, left) = before.replace((*at + Point::with_x(text.width()), text))?;
                let is_joined = (end - *at).hypot() < Abs::pt(0.01);
                self.lacked_between(left, text).filter(|_| is_joined)
            }
            _ => None,
        })
    }

    /// Looks at two letters that meet in a word. If one is set in these fonts and they lack the
    /// other, returns the other.
    fn lacked_between(&self, left: &TextItem, right: &TextItem) -> Option<char> {
        let letters = [left.text.chars().next_back()?, right.text.chars().next()?];
        let other = match [left, right].map(|text| self.faces.contains(text.font.font())) {
            [true, false] => letters[1],
            [false, true] => letters[0],
            _ => return None,
        };
        let is_lacked = !self.faces.iter().any(|it| it.info().coverage.contains(other.into()));
        (is_lacked && letters.iter().all(|letter| letter.is_alphabetic())).then_some(other)
    }
}
