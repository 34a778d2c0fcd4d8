//! The typeface of a board's digits.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use sha2::{Digest, Sha256};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::name_id::FAMILY;
use ttf_parser::{GlyphId, Tag};

use super::layer::{FIGURE_HEIGHT, FIGURE_WIDTH, Lettering, Point, Weight};
use crate::{Error, Result};

/// Figures stand a little closer than in running text, so that a sum reads as one number. In ems.
const TIGHTENING: f64 = 0.022;
/// How much larger than the room left for them figures can be before they near a line.
const SLACK: f64 = 1.08;
/// The optical size at which a variable font is set, in points: that of a sum in a book.
const OPTICAL_SIZE: f32 = 10.0;

/// A regular and a bold font for a board's digits. It is cheap to clone.
#[derive(Clone)]
pub struct Typeface([Arc<Face>; 2]);

/// One font, with the glyphs that boards use.
pub(crate) struct Face {
    #[cfg_attr(not(feature = "book"), expect(dead_code, reason = "only a PDF embeds it"))]
    pub file: Cow<'static, [u8]>,
    /// Where a variable font is set on its axes.
    #[cfg_attr(not(feature = "book"), expect(dead_code, reason = "only a PDF embeds it"))]
    pub axes: Vec<(Tag, f32)>,
    /// Tells fonts apart without reading them again.
    digest: [u8; 32],
    /// By ASCII code.
    glyphs: Vec<Glyph>,
    /// In ems.
    figure_height: f64,
    /// Under 1 for a font whose figures would not fit the room left for them.
    scale: f64,
}

/// A character's shape and width, in ems.
#[derive(Default)]
pub(crate) struct Glyph {
    pub id: u16,
    advance: f64,
    pub outline: Vec<Segment>,
}

/// A part of an outline, with y running down.
#[derive(Clone, Copy)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Quadratic(Point, Point),
    Cubic(Point, Point, Point),
    Close,
}

/// A glyph at the left end of its baseline.
pub(crate) struct PlacedGlyph<'a> {
    pub character: char,
    pub glyph: &'a Glyph,
    pub at: Point,
}

impl Typeface {
    /// The typeface of two TrueType or OpenType files, which may be the same. A variable font is
    /// set at the regular and the bold weight.
    pub fn new(regular: Cow<'static, [u8]>, bold: Cow<'static, [u8]>) -> Result<Self> {
        Ok(Self([Face::new(regular, 400.0)?.into(), Face::new(bold, 700.0)?.into()]))
    }

    pub(super) fn noto_sans() -> &'static Self {
        static NOTO_SANS: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::new(notosans::REGULAR_TTF.into(), notosans::BOLD_TTF.into())
                .expect("the font is embedded")
        });
        &NOTO_SANS
    }

    pub(crate) fn face(&self, weight: Weight) -> &Face {
        &self.0[weight as usize]
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a.digest == b.digest)
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Typeface").finish_non_exhaustive()
    }
}

impl Hash for Face {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl Face {
    fn new(file: Cow<'static, [u8]>, weight: f32) -> Result<Self> {
        let has_name = |font: &ttf_parser::Face| {
            let mut families = font.names().into_iter().filter(|name| name.name_id == FAMILY);
            families.any(|name| name.is_unicode())
        };
        let font = ttf_parser::Face::parse(&file, 0).ok().filter(has_name);
        let mut font = font.ok_or_else(|| unreadable_font(&file))?;
        let axes = axes(&font, weight);
        for &(axis, value) in &axes {
            font.set_variation(axis, value);
        }
        let em = f64::from(font.units_per_em());
        let glyph = |character: char| {
            let id = font.glyph_index(character).filter(|_| character.is_alphanumeric())?;
            let id = if character.is_ascii_digit() { lining(&font, id) } else { id };
            let mut outline = GlyphPath { segments: Vec::new(), em };
            font.outline_glyph(id, &mut outline)?;
            let advance = f64::from(font.glyph_hor_advance(id)?) / em - TIGHTENING;
            Some(Glyph { id: id.0, advance, outline: outline.segments })
        };
        let glyphs: Vec<_> = ('\0'..='z').map(|c| glyph(c).unwrap_or_default()).collect();
        let mut needed = ('0'..='9').chain('A'..='Z');
        if let Some(lacking) = needed.find(|&c| glyphs[c as usize].outline.is_empty()) {
            return Err(Error::bad_input(format!("this font has no `{lacking}`"))
                .help("choose one that has the digits and the capital letters"));
        }
        let eight = font.glyph_bounding_box(GlyphId(glyphs['8' as usize].id));
        // The overshoot of its curves is the same above and below.
        let figure_height = eight.map_or(0.0, |it| f64::from(it.y_max) + f64::from(it.y_min)) / em;
        let widest = ('0'..='9').map(|c| glyphs[c as usize].advance).fold(0.0, f64::max);
        let excess = (widest / FIGURE_WIDTH).max(figure_height / FIGURE_HEIGHT) / SLACK;
        Ok(Self {
            digest: Sha256::new_with_prefix(&file)
                .chain_update(weight.to_le_bytes())
                .finalize()
                .into(),
            axes,
            file,
            glyphs,
            figure_height,
            scale: 1.0 / excess.max(1.0),
        })
    }

    /// The size at which it sets `lettering`.
    pub fn size(&self, lettering: &Lettering) -> f64 {
        lettering.size * self.scale
    }

    /// Each character of `lettering` in its place.
    pub fn set<'a>(&'a self, lettering: &'a Lettering) -> impl Iterator<Item = PlacedGlyph<'a>> {
        let size = self.size(lettering);
        lettering.labels.iter().flat_map(move |label| {
            let glyphs = label.text.chars().filter_map(|c| Some((c, self.glyphs.get(c as usize)?)));
            let width = glyphs.clone().map(|(_, glyph)| glyph.advance).sum::<f64>() + TIGHTENING;
            let (x, y) = label.centre;
            let (mut pen, baseline) = (x - width * size / 2.0, y + self.figure_height * size / 2.0);
            glyphs.map(move |(character, glyph)| {
                let at = (pen, baseline);
                pen += glyph.advance * size;
                PlacedGlyph { character, glyph, at }
            })
        })
    }
}

/// The refusal of a file that cannot be read as a font.
pub(crate) fn unreadable_font(file: &[u8]) -> Error {
    let web_format = match file.get(..4) {
        Some(b"wOFF") => "WOFF",
        Some(b"wOF2") => "WOFF2",
        _ => {
            return Error::bad_input("this is not a font")
                .help("name a TrueType or OpenType file: .ttf, .otf or .ttc");
        }
    };
    Error::bad_input(format!("this is a {web_format} font, which is packed for web pages"))
        .help("use the same font's desktop file, which ends in .ttf or .otf")
}

/// A variable font's own default may be any style, even its thinnest, so each axis is set.
fn axes(font: &ttf_parser::Face, weight: f32) -> Vec<(Tag, f32)> {
    let setting = |axis: ttf_parser::VariationAxis| {
        let wanted = match &axis.tag.to_bytes() {
            b"wght" => weight,
            b"wdth" => 100.0,
            b"opsz" => OPTICAL_SIZE,
            _ => return None,
        };
        Some((axis.tag, wanted.max(axis.min_value).min(axis.max_value)))
    };
    font.variation_axes().into_iter().filter_map(setting).collect()
}

/// A digit's lining form, which is as tall as the others, if the font has one besides this.
fn lining(font: &ttf_parser::Face, digit: GlyphId) -> GlyphId {
    let substitute = |subtable: SubstitutionSubtable| {
        let SubstitutionSubtable::Single(single) = subtable else { return None };
        let index = single.coverage().get(digit)?;
        match single {
            SingleSubstitution::Format1 { delta, .. } => {
                Some(GlyphId(digit.0.wrapping_add_signed(delta)))
            }
            SingleSubstitution::Format2 { substitutes, .. } => substitutes.get(index),
        }
    };
    let found = font.tables().gsub.and_then(|table| {
        let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"lnum"))?;
        let mut lookups = feature.lookup_indices.into_iter().filter_map(|it| table.lookups.get(it));
        lookups.find_map(|lookup| lookup.subtables.into_iter().find_map(substitute))
    });
    found.unwrap_or(digit)
}

struct GlyphPath {
    segments: Vec<Segment>,
    em: f64,
}

impl GlyphPath {
    fn point(&self, x: f32, y: f32) -> Point {
        (f64::from(x) / self.em, -f64::from(y) / self.em)
    }
}

impl ttf_parser::OutlineBuilder for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segments.push(Segment::Quadratic(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second) = (self.point(x1, y1), self.point(x2, y2));
        self.segments.push(Segment::Cubic(first, second, self.point(x, y)));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
