//! The pages inside a book.

mod answers_file;
mod codes;
mod dates;
mod figures;
mod filling;
mod first_page;
mod front;
mod hints;
mod ink;
mod layout;
mod lessons;
mod links;
mod notes;
mod numbering;
mod own_templates;
mod own_words;
mod page_count;
mod plan;
mod refusal;
mod sections;
mod sheets;
mod skeleton;
mod sums;
#[cfg(all(test, feature = "studio"))]
mod tests;
mod type_area;

use std::ops::RangeInclusive;
use std::path::PathBuf;

pub(super) use self::figures::BoardBox;
pub(super) use self::layout::Layout;
use self::own_words::OwnPages;
use self::skeleton::Skeleton;
use super::area::Area;
use super::document::Document;
use super::trade_off::TradeOff;
use super::world::World;
use crate::Result;
use crate::book::Settings;
use crate::length::Length;

/// A book's finished pages.
#[derive(Clone, Debug)]
pub struct Interior {
    /// The pages. For a printer: black ink, an even count, a blank last page and no links.
    pub document: Document,
    /// How many of them, at the end, are those of `answers.pdf`.
    pub answer_pages: usize,
    /// Whether it has left and right pages.
    #[cfg(feature = "studio")]
    pub is_bound: bool,
    /// The smallest to the largest cell of the puzzles.
    pub cells: RangeInclusive<Length>,
    /// Where every puzzle and answer is, in page order.
    pub places: Vec<PuzzlePlace>,
    /// The files that templates read.
    pub files: Vec<PathBuf>,
    skeleton: Skeleton,
    /// The pages outside the plan, without the blanks after sections.
    other_pages: usize,
}

impl Interior {
    pub(super) fn settings(&self) -> &Settings {
        &self.skeleton.settings
    }

    /// The fewest pages for each size of cell that the book could have, the fewest first.
    pub(super) fn trade_offs(&self) -> Vec<TradeOff> {
        let counts = self.skeleton.page_counts(self.other_pages).into_iter();
        counts.map(|count| TradeOff::new(self.settings(), count)).collect()
    }
}

/// Where a numbered puzzle, or its answer, is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzlePlace {
    /// The puzzle's number.
    pub number: usize,
    /// Whether this is its answer.
    pub is_answer: bool,
    /// The page, counted from 0.
    pub page: usize,
    /// The board on that page.
    pub area: Area,
}

/// Refuses what no choice of puzzles could mend: a board too small to read, a QR code too dense, a
/// missing font, picture or folder, a character that no font has.
pub fn check(settings: &Settings) -> Result<()> {
    open(settings)?;
    refusal::page_count::check_margin(settings)?;
    refusal::fit::plan(&Skeleton::asked_by(settings), [0; 2]).map(drop)
}

/// Checks the seed file's words and files, and shows them to Typst.
fn open(settings: &Settings) -> Result<World> {
    let mut world = World::new(settings)?;
    front::check_glyphs(settings, &world.fonts)?;
    let own_pages = OwnPages::read(settings, &mut world)?;
    world.provide_json("own-pages.json", &own_pages);
    Ok(world)
}
