//! What the library answers the page. A test writes the page's types, `wire.d.ts`, from these.

use serde::Serialize;
use serde_json::Value;

use super::delivery::Delivery;
use super::examine::Content;
use super::form_words::{in_form_words, place_in_form, take_swaps};
use super::list::{Card, NewBook, Opened};
use crate::typeset::Area;
use crate::{Error, Mend, Reason};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Reply {
    Answer(Answer),
    Refusal { problem: Problem },
}

/// One for each request, under the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", content = "answer", rename_all = "lowercase")]
pub enum Answer {
    Wake(()),
    Start(NewBook),
    Open(Vec<Opened>),
    Next(NewBook),
    Omnibus(NewBook),
    Duplicate(NewBook),
    Card(Card),
    Files(()),
    Pack(()),
    Examine(Content),
    Try(()),
    /// The name that each file has in the book's folder.
    Add(Vec<String>),
    Edit(Edited),
    Preview(Box<Summary>),
    /// The edition's warnings.
    Check(Vec<String>),
    Pages(Vec<Picture>),
    /// Each page as SVG.
    Glimpse(Vec<String>),
    Puzzle(PuzzleDetails),
    Find(Vec<usize>),
    /// The lock after the swap.
    Swap(String),
    Export(Delivery),
    /// Notes on the boards.
    Boards(Vec<String>),
    Guide(()),
    Wording(()),
    /// The name of the zip.
    Copy(String),
}

/// An error in the form's words.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    place: Option<String>,
    cause: String,
    help: Option<String>,
    /// Its field, as in `sections.0.count`.
    key: Option<String>,
    /// Its line in the seed file.
    line: Option<usize>,
    edition: Option<String>,
    mends: Vec<Mend>,
    /// The puzzles that can be swapped to end it.
    swaps: Vec<usize>,
    cancelled: bool,
}

impl From<Error> for Problem {
    fn from(Error { place, cause, help, key, line, edition, mends, reason, .. }: Error) -> Self {
        let cancelled = reason == Some(Reason::Cancelled);
        let mut help = help;
        let swaps = help.as_mut().map(take_swaps).unwrap_or_default();
        // A mistake in the text itself can only be mended there, by its lines and keys.
        if key.is_none() && line.is_some() {
            return Self { place, cause, help, key, line, edition, mends, swaps, cancelled };
        }
        let [cause, help] = [&cause, help.as_deref().unwrap_or_default()]
            .map(|text| in_form_words(text, key.as_deref()));
        let help = Some(help).filter(|help| !help.is_empty());
        let place = match key {
            Some(_) => place.and_then(|place| place_in_form(&place, edition.as_deref())),
            None => place,
        };
        Self { place, cause, help, key, line, edition, mends, swaps, cancelled }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edited {
    pub seed: String,
    /// The seed file's values as a tree of text; null while it is not valid YAML.
    #[cfg_attr(test, ts(type = "any"))]
    pub values: Option<Value>,
}

/// One edition, laid out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Preview"))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The lock that a build would save.
    pub lock: Option<String>,
    /// Whether every puzzle is where the old lock has it.
    pub same_puzzles: bool,
    pub dropped: Option<Dropped>,
    pub title: String,
    pub edition: Option<String>,
    pub editions: Vec<String>,
    /// The pages that can be shown. Those of `answers.pdf` come last.
    pub pages: usize,
    /// The number that the first of them carries. An even one is a left-hand page.
    pub first_page: usize,
    /// Whether its pages face each other.
    pub is_bound: bool,
    pub has_cover: bool,
    pub is_screen: bool,
    /// Why this edition's files cannot be made, though its pages can be shown.
    pub obstacle: Option<Problem>,
    /// Other page counts, the fewest first.
    pub trade_offs: Vec<TradeOff>,
    /// Short facts, which are always in view.
    pub facts: Vec<(&'static str, String)>,
    pub details: Vec<(&'static str, String)>,
    pub checks: Vec<String>,
    pub warnings: Vec<String>,
    pub sections: Vec<SectionSpan>,
    pub puzzles: Vec<PuzzleRating>,
    /// The page on which they start.
    pub answers: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TradeOff {
    pub pages: usize,
    /// The smallest, in millimetres.
    pub cell: f64,
    pub cost: Option<String>,
    pub royalty: Option<String>,
}

/// The puzzles that would leave the book.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dropped {
    pub count: usize,
    pub numbers: String,
}

/// A section, and the numbers of its first and last puzzles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SectionSpan {
    pub title: String,
    pub first: usize,
    pub last: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleRating {
    pub rating: u8,
    pub level: &'static str,
    pub page: Option<usize>,
    /// As in 2028-01-31.
    pub date: Option<String>,
}

/// A page or the cover. Its lengths are in points.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub svg: String,
    pub width: f64,
    pub height: f64,
    pub boards: Vec<BoardPlace>,
    /// Where a cover is cut and folded.
    pub guides: Vec<Area>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardPlace {
    pub number: usize,
    pub is_answer: bool,
    pub area: Area,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleDetails {
    pub level: &'static str,
    pub size: String,
    pub rating: u8,
    /// The hardest first, each with how often it is used.
    pub techniques: Vec<(String, u32)>,
    /// As SVG, like the solution.
    pub board: String,
    pub solution: String,
}

#[cfg(all(test, feature = "server"))]
#[test]
fn browser_types_of_the_studio_are_current() {
    use super::{
        assets::Catalog,
        host::BuildProgress,
        local::{Shelved, Stored},
        request::Request,
    };
    type Wire = (Request, Reply, Catalog, BuildProgress, Stored, Shelved);
    crate::browser_types::assert_current::<Wire>("web/studio/wire.d.ts");
}
