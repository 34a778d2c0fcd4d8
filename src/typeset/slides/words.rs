//! Lines of words as text boxes that can be edited.

use typst::layout::{Abs, Em, Transform};
use typst::text::{FontStyle, Tag, TextItem};

use super::{escaped, fill, hundredths, position};
use crate::typeset::area::Area;
use crate::typeset::theme::SERIF;

/// In most fonts, the middle of a line is this many ems above its baseline.
const MIDDLE: f64 = 0.355;
/// Words that are further apart than this many ems get boxes of their own.
const WIDEST_SPACE: f64 = 0.4;
/// A weight from which a font counts as bold.
const BOLD: f32 = 600.0;

/// Words that follow each other on one baseline.
pub struct Line {
    area: Area,
    baseline: f64,
    runs: String,
}

impl Line {
    /// Adds words to the last line if they go on with it, or else starts a new one.
    pub fn add(lines: &mut Vec<Self>, text: &TextItem, transform: Transform) {
        let (x, baseline, scale) = (transform.tx.to_pt(), transform.ty.to_pt(), transform.sx.get());
        let (size, width) = (scale * text.size.to_pt(), scale * text.width().to_pt());
        let goes_on = |line: &&mut Self| {
            (line.baseline - baseline).abs() < 0.1
                && (line.area.height - 2.0 * size).abs() < 0.1
                && (x - line.area.right()).abs() < WIDEST_SPACE * size
        };
        if let Some(line) = lines.last_mut().filter(goes_on) {
            let space = if x - line.area.right() > 0.1 * size { " " } else { "" };
            line.runs += &run(text, space, scale);
            line.area.width = x + width - line.area.x;
        } else if !text.text.trim().is_empty() {
            let area = Area { x, y: baseline - (MIDDLE + 1.0) * size, width, height: 2.0 * size };
            lines.push(Self { area, baseline, runs: run(text, "", scale) });
        }
    }

    /// The box never wraps. If the words are edited or the font is missing, they stay in the middle
    /// or at the right end of any of the `boxes` that they line up with.
    pub fn xml(&self, boxes: &[Area]) -> String {
        let own = self.area;
        let side_of = |it: &Area| {
            let (before, after) = (own.x - it.x, it.right() - own.right());
            let is_on_it = (it.y..it.bottom()).contains(&self.baseline);
            let ends_with_it = (-1.5..if is_on_it { own.height } else { 1.5 }).contains(&after);
            let is_centred = (before - after).abs() < 1.0;
            // A small shape elsewhere on the page lines up only by chance.
            let belongs = is_on_it || it.height > 3.0 * own.height;
            (belongs && before > 0.0 && (is_centred || ends_with_it)).then_some(is_centred)
        };
        let side = boxes.iter().filter_map(side_of).max();
        let side = side.map_or("l", |is_centred| if is_centred { "ctr" } else { "r" });
        format!(
            r#"<p:spPr>{}<a:prstGeom prst="rect"/></p:spPr><p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr><a:p><a:pPr algn="{side}"/>{}</a:p></p:txBody>"#,
            position(self.area),
            self.runs,
        )
    }
}

fn run(text: &TextItem, before: &str, scale: f64) -> String {
    let (info, size) = (text.font.font().info(), text.size * scale);
    let [bold, italic] = [is_bold(text), info.variant.style != FontStyle::Normal].map(u8::from);
    let capitals = if is_in_small_capitals(text) { "small" } else { "none" };
    // Where the font is not installed, this says whether a serif or a sans should replace it.
    let kind = if info.family == SERIF { 18 } else { 34 };
    let (family, words) = (escaped(&info.family), escaped(&text.text));
    format!(
        r#"<a:r><a:rPr lang="{}" sz="{}" b="{bold}" i="{italic}" cap="{capitals}" spc="{}">{}<a:latin typeface="{family}" pitchFamily="{kind}"/><a:ea typeface="{family}"/></a:rPr><a:t>{before}{words}</a:t></a:r>"#,
        text.lang.as_str(),
        hundredths(size.max(Abs::pt(1.0))),
        hundredths(tracking(text).at(size)),
        fill(Some(&text.fill)),
    )
}

pub fn is_bold(text: &TextItem) -> bool {
    let weight = text.font.variations().0.iter().find(|(tag, _)| *tag == Tag::from_bytes(b"wght"));
    let weight = weight
        .map_or(text.font.font().info().variant.weight.to_number().into(), |(_, value)| value.0);
    weight >= BOLD
}

/// Small capitals are small letters that are printed with other glyphs than their usual ones.
fn is_in_small_capitals(text: &TextItem) -> bool {
    let mut small = text.glyphs.iter().filter_map(|glyph| {
        let letter = text.text[glyph.range()].parse().ok().filter(char::is_ascii_lowercase)?;
        Some(text.font.ttf().glyph_index(letter)?.0 != glyph.id)
    });
    small.next() == Some(true) && small.all(|is_other| is_other)
}

/// The space that was added to each letter. The median leaves out kerning.
fn tracking(text: &TextItem) -> Em {
    let added =
        text.glyphs.iter().filter_map(|it| Some(it.x_advance - text.font.x_advance(it.id)?));
    let mut added = Vec::from_iter(added);
    added.sort();
    added.get(added.len() / 2).copied().unwrap_or_default()
}
