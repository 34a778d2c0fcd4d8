//! The cover: back, spine and front on one sheet, or for a screen the front alone.

mod art;
mod artwork;
mod barcode;
mod colours;
mod fit;
mod guide;
mod overlap;
mod sheet;
mod specimen;
mod variety;
mod words;
mod wrap;

use std::path::PathBuf;

use serde::Serialize;

use self::art::Sky;
use self::artwork::Artwork;
use self::barcode::Barcode;
use self::colours::Colours;
pub use self::guide::is_cover_guide;
pub use self::sheet::CoverSheet;
use self::specimen::{CoverPuzzles, SpecimenSquare};
use self::words::Words;
pub use self::wrap::KEY as WRAP;
use super::author_prose;
use super::design::Design;
use super::document::Document;
use super::fonts::Families;
use super::interior::BoardBox;
use super::logo::{self, SharpSize};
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

/// A fold may be up to 1/16 inch out of place, so the colour must not change near it. The spine's
/// colour runs this many points past each fold, which is wide enough to look deliberate wherever
/// the fold falls.
const SPINE_REACH: f64 = 12.0;

const ART_IS_LOGO: &str = "the cover art looks like a logo, so it is printed whole and is not \
    enlarged; give it as `logo` to have it on the back and the title page";

/// A cover that is laid out, in inks and with nothing transparent.
#[derive(Clone, Debug)]
pub struct LaidOutCover {
    /// Its one page.
    pub document: Document,
    pub sheet: CoverSheet,
    pub has_spine_text: bool,
    /// Whether it is the author's finished picture, whose words we cannot check.
    pub is_wrap: bool,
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
    /// Numbers from 0 to 255 for a layout's small choices. The first sets the specimen's size.
    choices: [u8; 8],
    specimen: Vec<Vec<SpecimenSquare>>,
    sample: Option<BoardBox>,
    /// Whether there is a picture, named `cover-art`.
    art: bool,
    art_has_title: bool,
    /// If that picture is a logo, the largest size at which it is sharp.
    art_logo: Option<SharpSize>,
    sky: Option<Sky>,
    /// Whether there is a picture named `cover-back-art`.
    back_art: bool,
    /// Whether the barcode space must be white.
    barcode_space: bool,
    barcode: Option<Barcode>,
}

impl LaidOutCover {
    /// The PNG file of its sheet's cuts, folds, safe areas and barcode. `edition` is printed on it.
    pub fn guide(&self, edition: &str) -> Vec<u8> {
        guide::png(&self.sheet, edition)
    }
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
    let Artwork { wrap, art, is_logo, back_art } = Artwork::open(settings, sheet, rules.is_some())?;
    for (name, picture) in
        [("cover-wrap", &wrap), ("cover-art", &art), ("cover-back-art", &back_art)]
    {
        picture.iter().for_each(|picture| world.provide_picture(name, picture.clone()));
    }
    logo::provide(settings, &mut world)?;
    let filling = art.as_ref().filter(|_| !is_logo);
    let colours = Colours::new(settings, rules, filling.and_then(art::main_colour))?;
    let behind = if wrap.is_some() { [1.0; 3] } else { appearance(colours.background) };
    let ground = Ground::Cover(behind.map(|part| (255.0 * part + 0.5) as u8));
    world.pictures.ground = rules.map(|_| ground);
    let (choices, cover_puzzles) =
        (variety::choices(settings), CoverPuzzles::of(settings, puzzles));
    let (number, sample) = cover_puzzles.sample()?;
    let sample = Board { style: ClueStyle::Gray, ..theme::styled(settings, Board::new(&sample)) };
    let has_blurb = cover.blurb.is_some() || has(CoverPart::Blurb);
    let blurb = if has_blurb { Prose::blurb(settings)? } else { Prose::default() };
    author_prose::provide(&blurb, Origin::Blurb, settings, &mut world)?;

    let (fonts, price) = (world.fonts().clone(), settings.price.filter(|_| has(CoverPart::Price)));
    // A printer that adds a barcode to a wrap adds the white behind it too.
    let barcode_space =
        rules.is_some_and(|rules| rules.adds_barcode && wrap.is_none()) || settings.isbn.is_some();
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
        choices,
        specimen: cover_puzzles.front(choices[0] % 2 == 1)?,
        sample: has(CoverPart::Sample).then(|| BoardBox::of("sample", &sample)),
        art: art.is_some(),
        art_has_title: cover.art_has_title && art.is_some(),
        art_logo: art.as_ref().filter(|_| is_logo).map(SharpSize::of),
        back_art: back_art.is_some(),
        sky: filling.and_then(|art| {
            Sky::of(art, sheet.front_with_bleed(), &colours.for_art(cover.text.is_some()))
        }),
        barcode_space,
        barcode: settings.isbn.as_ref().map(|isbn| Barcode::new(isbn, price)),
    };
    world.provide_json("cover.json", &data);
    let template = if wrap.is_some() { "cover/wrap.typ" } else { "cover.typ" };
    let mut document = world.compile(template).map_err(|error| error.at("the cover"))?;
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
    let window = |name: &str| {
        let is_named = |mark: &&Mark| matches!(&mark.kind, MarkKind::CoverPart(it) if it == name);
        marks.iter().find(is_named).map(|mark| mark.area)
    };
    let front = filling.zip(window("art"));
    let warnings = [
        front.and_then(|(art, it)| art::cropping("the cover art", art, it, cover.art_has_title)),
        is_logo.then(|| ART_IS_LOGO.into()),
        back_art.and_then(|art| match window("back-art") {
            Some(window) => art::cropping("the art on the back", &art, window, false),
            None => Some("your `cover.typ` does not print `cover.back_art`".into()),
        }),
        (cover.wrap.is_some() && wrap.is_none())
            .then(|| "`cover.wrap` is not used, as the book has no printer".into()),
        (wrap.as_ref().is_some_and(|wrap| guide::shows_in(wrap, sheet)))
            .then(|| "the guide still shows in your wrap; delete it from your design".into()),
        overlap,
    ];
    document.warnings.extend(warnings.into_iter().flatten());
    let (sheet, is_wrap) = (sheet.clone(), wrap.is_some());
    Ok(LaidOutCover { document, sheet, has_spine_text, is_wrap, files_read: world.files_read() })
}

fn layout_name(settings: &Settings) -> &'static str {
    let layout = settings.cover.layout.unwrap_or(settings.theme.traits.cover_layout);
    CoverLayout::NAMES[layout as usize].0
}
