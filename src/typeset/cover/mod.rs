//! The cover: back, spine and front on one sheet, or for a screen the front alone.

mod art;
mod barcode;
mod colours;
mod fit;
mod overlap;
mod sheet;
mod specimen;
mod words;

use std::path::PathBuf;

use serde::Serialize;

use self::art::Sky;
use self::barcode::Barcode;
use self::colours::Colours;
pub use self::sheet::CoverSheet;
use self::specimen::{Specimen, SpecimenSquare};
use self::words::Words;
use super::author_prose;
use super::design::Design;
use super::document::Document;
use super::fonts::Families;
use super::interior::BoardBox;
use super::marks::{Mark, MarkKind, marks};
use super::picture::{self, Ground};
use super::theme;
use super::world::World;
use crate::book::overview::Overview;
use crate::book::prose::{Origin, Prose};
use crate::book::{CoverLayout, CoverPart, NumberedPuzzle, Settings};
use crate::colour::separation::appearance;
use crate::draw::{Board, ClueStyle};
use crate::printer::{Binding, Rules};
use crate::{Mend, Result};

/// The widest that the sample on the back may be, in points, with its sums at their least size.
const WIDEST_SAMPLE: f64 = 170.0;
/// A fold may be up to 1/16 inch out of place, so the colour must not change near it. The spine's
/// colour runs this many points past each fold, which is wide enough to look deliberate wherever
/// the fold falls.
const SPINE_REACH: f64 = 12.0;

/// A cover that is laid out, in inks and with nothing transparent.
#[derive(Clone, Debug)]
pub struct LaidOutCover {
    /// Its one page.
    pub document: Document,
    pub sheet: CoverSheet,
    pub has_spine_text: bool,
    /// The author's files that its templates read.
    pub files_read: Vec<PathBuf>,
}

/// What the cover's templates read as `cover.json`. docs/reference/cover.md describes it.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct CoverData<'a> {
    theme: &'a str,
    layout: &'a str,
    language: &'a str,
    fonts: &'a Families,
    /// The least size of type inside the book, in points.
    least_type: f64,
    front_only: bool,
    /// How far the spine's colour runs round each fold, in points. It is 0 where there is no fold.
    spine_reach: f64,
    sheet: &'a CoverSheet,
    colours: &'a Colours,
    words: Words<'a>,
    blurb: Prose,
    has_own_blurb: bool,
    specimen: Vec<Vec<SpecimenSquare>>,
    sample: Option<BoardBox>,
    /// Whether there is a picture, named `cover-art`.
    art: bool,
    art_has_title: bool,
    sky: Option<Sky>,
    /// Whether the barcode space must be white.
    barcode_space: bool,
    barcode: Option<Barcode>,
}

/// Lays out a cover, and refuses what its printer would. Without `rules` it is the front alone.
/// `puzzles` may be none, to learn before they are made whether the author's words fit.
pub fn lay_out(
    settings: &Settings,
    overview: &Overview,
    puzzles: &[&NumberedPuzzle],
    sheet: CoverSheet,
    rules: Option<&Rules>,
) -> Result<LaidOutCover> {
    let attempt = |settings: &Settings| lay_out_as_set(settings, overview, puzzles, &sheet, rules);
    attempt(settings).map_err(|mut error| {
        if !fit::is_about_room(&error) {
            return error;
        }
        let works = |(_, layout): &&(&str, CoverLayout)| {
            let mut other = settings.clone();
            other.cover.layout = Some(*layout);
            attempt(&other).is_ok()
        };
        if let Some((name, _)) = CoverLayout::NAMES.iter().find(works) {
            error.mends.insert(0, Mend::set("cover.layout", *name));
        }
        error
    })
}

fn lay_out_as_set(
    settings: &Settings,
    overview: &Overview,
    puzzles: &[&NumberedPuzzle],
    sheet: &CoverSheet,
    rules: Option<&Rules>,
) -> Result<LaidOutCover> {
    let (cover, mut world) = (&settings.cover, World::new(settings)?);
    let has = |part| !cover.omit.contains(&part);
    let art = cover.art.as_ref().map(|name| picture::open(settings, name)).transpose()?;
    if let Some(art) = &art {
        art::check_is_front(art, sheet, settings)?;
        world.provide_picture("cover-art", art.clone());
    }
    let colours = Colours::new(settings, rules, art.as_ref().and_then(art::main_colour))?;
    let ground =
        Ground::Cover(appearance(colours.background).map(|part| (255.0 * part + 0.5) as u8));
    world.pictures.ground = rules.map(|_| ground);
    let specimen = |turn| Specimen::choose(turn, puzzles.iter().map(|entry| &entry.puzzle));
    let volume = settings.volume.unwrap_or(1);
    // Not the front's, which is partly solved.
    let (number, sample) = sample(settings, puzzles, specimen(volume + 2));
    let has_blurb = cover.blurb.is_some() || has(CoverPart::Blurb);
    let blurb = if has_blurb { Prose::blurb(settings)? } else { Prose::default() };
    author_prose::provide(&blurb, Origin::Blurb, settings, &mut world)?;

    let (fonts, price) = (world.fonts().clone(), settings.price.filter(|_| has(CoverPart::Price)));
    let barcode_space = rules.is_some_and(|rules| rules.adds_barcode) || settings.isbn.is_some();
    let has_folds = rules.is_some() && settings.binding != Binding::Coil;
    let data = CoverData {
        theme: settings.theme.name(),
        layout: layout_name(settings),
        language: settings.language.code(),
        fonts: &fonts,
        least_type: Design::of(settings).least_type,
        front_only: rules.is_none(),
        spine_reach: if has_folds { SPINE_REACH } else { 0.0 },
        sheet,
        colours: &colours,
        words: Words::new(settings, overview, number),
        blurb,
        has_own_blurb: cover.blurb.is_some(),
        specimen: specimen(volume).rows(),
        sample: has(CoverPart::Sample).then(|| BoardBox::of("sample", &sample)),
        art: art.is_some(),
        art_has_title: cover.art_has_title && art.is_some(),
        sky: art.as_ref().and_then(|art| {
            Sky::of(art, sheet.front_with_bleed(), &colours.for_art(cover.text.is_some()))
        }),
        barcode_space,
        barcode: settings.isbn.as_ref().map(|isbn| Barcode::new(isbn, price)),
    };
    world.provide_json("cover.json", &data);
    let mut document = world.compile("cover.typ").map_err(|error| error.at("the cover"))?;
    document.recolour(colours::in_inks)?;
    document.fill_boards(|_| Some(&sample), &[colours.palette()])?;
    if rules.is_some() {
        let blurred = picture::too_coarse(&mut document, ground)?;
        document.warnings.extend(blurred);
    }

    let marks = marks(&document.pages[0].frame);
    fit::check_room(&marks, settings)?;
    let has_spine_text =
        rules.is_some() && fit::check_words(&marks, sheet, barcode_space, settings)?;
    let overlap = fit::check_overlap(&document.pages[0].frame, settings)?;
    let is_window = |mark: &&Mark| matches!(&mark.kind, MarkKind::CoverPart(name) if name == "art");
    let window = art.zip(marks.iter().find(is_window));
    let cut = window.and_then(|(art, it)| art::cropping(&art, it.area, cover.art_has_title));
    document.warnings.extend(cut.into_iter().chain(overlap));
    let sheet = sheet.clone();
    Ok(LaidOutCover { document, sheet, has_spine_text, files_read: world.files_read() })
}

fn layout_name(settings: &Settings) -> &'static str {
    let layout = settings.cover.layout.unwrap_or(settings.theme.traits.cover_layout);
    CoverLayout::NAMES[layout as usize].0
}

/// The unsolved puzzle for the back: the book's first that is small enough, with its number, or
/// else the specimen.
fn sample<'a>(
    settings: &Settings,
    puzzles: &[&'a NumberedPuzzle],
    specimen: &'a Specimen,
) -> (Option<usize>, Board<'a>) {
    let board =
        |puzzle| Board { style: ClueStyle::Gray, ..theme::styled(settings, Board::new(puzzle)) };
    let is_small = |entry: &&&NumberedPuzzle| {
        let size = entry.puzzle.size();
        let cell = Design::of(settings).least_cell();
        size.cols.max(size.rows) as f64 * cell <= WIDEST_SAMPLE
    };
    match puzzles.iter().find(is_small) {
        Some(entry) => (Some(entry.number), board(&entry.puzzle)),
        None => (None, board(&specimen.puzzle)),
    }
}
