//! `cover-guide.png`: the cover's sheet with its cuts, folds, safe areas and barcode, to design on.
//!
//! Every build writes it, and it has ten million pixels or more. So it has a small palette, and
//! only those rows are painted that differ from the row above.

use std::io::Write;
use std::ops::Range;

use tiny_skia::{FillRule, Mask, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::sheet::CoverSheet;
use crate::length::INCH;
use crate::printer::LEAST_DPI;
use crate::typeset::area::Area;
use crate::typeset::picture::Picture;

/// The thickness of a line, in points: three pixels.
const LINE: f64 = 0.72;
/// The length of a fold's dashes and of the gaps between them, in points.
const DASH: f64 = 9.0;

/// An index into [`PALETTE`].
#[derive(Clone, Copy)]
enum Tint {
    Bleed,
    Margin,
    Safe,
    Barcode,
    Fold,
    Black,
}

const PALETTE: [[u8; 3]; 6] =
    [[255, 190, 196], [222, 226, 232], [255, 255, 255], [255, 226, 110], [0, 102, 221], [0, 0, 0]];

/// A rectangle of pixels in one tint. With a mask, only the pixels that the mask covers.
struct Patch {
    across: Range<usize>,
    down: Range<usize>,
    tint: Tint,
    mask: Option<Mask>,
}

/// The guide's file. `edition` says in a few words which book it is for.
pub fn png(sheet: &CoverSheet, edition: &str) -> Vec<u8> {
    let [width, height] = sheet.pixels();
    let mut patches = Vec::from_iter(areas(sheet).map(|(area, tint)| Patch::new(area, tint)));
    patches.extend(captions(sheet, edition));
    encode(&patches, width, height).expect("writing to memory cannot fail")
}

/// Whether a file is one that [`png()`] wrote, for any book. It is known by its palette.
pub fn is_cover_guide(file: &[u8]) -> bool {
    let palette = PALETTE.as_flattened();
    file.windows(palette.len()).take(200).any(|bytes| bytes == palette)
}

/// Whether a wrap still shows the guide that it was designed on: in its bleed, or for the barcode.
pub fn shows_in(wrap: &Picture, sheet: &CoverSheet) -> bool {
    let has = |x: f64, y: f64, tint: Tint| {
        let colour = wrap.colour_at(x / sheet.width, y / sheet.height);
        // A JPEG shifts colours a little.
        PALETTE[tint as usize].into_iter().zip(colour).all(|(ours, its)| ours.abs_diff(its) < 4)
    };
    let Area { x, y, width, height } = sheet.barcode;
    has(0.0, 0.0, Tint::Bleed) || has(x + width / 4.0, y + height / 4.0, Tint::Barcode)
}

/// The tinted areas and the lines, from the bottom up.
fn areas(sheet: &CoverSheet) -> impl Iterator<Item = (Area, Tint)> {
    let cut = Area { width: sheet.front.right() - sheet.back.x, ..sheet.back };
    let safe = [Some(sheet.back_words), sheet.spine_words, Some(sheet.front_words)];
    let safe = safe.into_iter().flatten().filter(|area| area.width > 0.0);
    let dashes = (0..(sheet.height / DASH / 2.0).ceil() as usize).flat_map(|dash| {
        let y = 2.0 * DASH * dash as f64;
        [sheet.spine.x, sheet.front.x].map(|x| Area {
            x: x - LINE / 2.0,
            y,
            width: LINE,
            height: DASH,
        })
    });
    [(cut.inset(-LINE, -LINE), Tint::Black), (cut, Tint::Margin)]
        .into_iter()
        .chain(safe.map(|area| (area, Tint::Safe)))
        .chain([(sheet.barcode, Tint::Barcode)])
        .chain(dashes.map(|area| (area, Tint::Fold)))
}

/// The words on the guide: the sizes on the front, and what the colours mean on the back.
fn captions(sheet: &CoverSheet, edition: &str) -> Vec<Patch> {
    let [width, height] = sheet.pixels();
    let [across, down, spine] = [sheet.width, sheet.height, sheet.spine.width].map(|it| it / INCH);
    let mut sizes = vec![
        format!("{width} × {height} pixels at {LEAST_DPI} dpi"),
        format!("{across:.3} × {down:.3} in"),
        edition.into(),
    ];
    if spine > 0.0 {
        sizes.push(format!("{} pages, with a spine of {spine:.3} in", sheet.pages));
    }
    let key = [
        "Pink: cut off or folded in. Fill it with your picture.",
        "Black line: the edge of the finished cover.",
        "Blue dashes: where the back and the front end.",
        "Gray: too near an edge or a fold for words.",
        "White: safe for words.",
        "Yellow: keep it clear for the barcode.",
    ];
    let face = Face::parse(notosans::REGULAR_TTF, 0).expect("the font is embedded");
    let size = (sheet.front_words.width / 26.0).min(14.0);
    let mut patches = Vec::from_iter(Patch::words(&face, "Barcode", 12.0, sheet.barcode, 0.0));
    for (room, name, lines) in [
        (sheet.back_words, "BACK", key.map(String::from).to_vec()),
        (sheet.front_words, "FRONT", sizes),
    ] {
        patches.extend(Patch::words(&face, name, 2.4 * size, room, -7.0 * size));
        for (line, place) in lines.iter().zip(-2..) {
            patches.extend(Patch::words(&face, line, size, room, 1.7 * size * f64::from(place)));
        }
    }
    patches
}

impl Patch {
    fn new(area: Area, tint: Tint) -> Self {
        let (across, down) =
            (pixel(area.x)..pixel(area.right()), pixel(area.y)..pixel(area.bottom()));
        Self { across, down, tint, mask: None }
    }

    /// A line of words of `size` points, which is `drop` points below the middle of `room`.
    fn words(face: &Face, words: &str, size: f64, room: Area, drop: f64) -> Option<Self> {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        for glyph in words.chars().filter_map(|it| face.glyph_index(it)) {
            face.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(face.glyph_hor_advance(glyph)?);
        }
        let em = pixel(size) as f32;
        let scale = em / f32::from(face.units_per_em());
        let mut mask = Mask::new((pen.x * scale) as u32 + 1, (1.3 * em) as u32)?;
        let upright = Transform::from_row(scale, 0.0, 0.0, -scale, 0.0, em);
        mask.fill_path(&pen.path.finish()?, FillRule::Winding, false, upright);
        let span = |middle: f64, length: u32| {
            let start = pixel(middle).saturating_sub(length as usize / 2);
            start..start + length as usize
        };
        Some(Self {
            across: span(room.x + room.width / 2.0, mask.width()),
            down: span(room.y + room.height / 2.0 + drop, mask.height()),
            tint: Tint::Black,
            mask: Some(mask),
        })
    }

    /// Whether its part of row `y` may differ from the row above.
    fn changes_at(&self, y: usize) -> bool {
        y == self.down.start || y == self.down.end || self.mask.is_some() && self.down.contains(&y)
    }

    fn paint(&self, y: usize, row: &mut [u8]) {
        let Some(pixels) = row.get_mut(self.across.clone()) else { return };
        let Some(mask) = &self.mask else { return pixels.fill(self.tint as u8) };
        let covers = &mask.data()[(y - self.down.start) * pixels.len()..];
        for (pixel, &cover) in pixels.iter_mut().zip(covers) {
            *pixel = if cover > 0 { self.tint as u8 } else { *pixel };
        }
    }
}

fn pixel(points: f64) -> usize {
    (points / INCH * LEAST_DPI).round() as usize
}

fn encode(patches: &[Patch], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::Up);
    let per_metre = (LEAST_DPI / 0.0254).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let (mut row, mut packed) = (vec![0; width.next_multiple_of(2) as usize], Vec::new());
    for y in 0..height as usize {
        if y == 0 || patches.iter().any(|patch| patch.changes_at(y)) {
            row.fill(Tint::Bleed as u8);
            patches.iter().filter(|it| it.down.contains(&y)).for_each(|it| it.paint(y, &mut row));
            packed = row.as_chunks().0.iter().map(|[left, right]| left << 4 | right).collect();
        }
        stream.write_all(&packed)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}

/// Gathers the outlines of a line of letters, in the font's units.
struct Pen {
    path: PathBuilder,
    /// Where the next letter starts.
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
