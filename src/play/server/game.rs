//! Starting, checking, hinting and printing a game.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

use super::failure::{Answer, Body};
use super::wire::{Board, Game, Step};
use super::{Shared, daily, reference};
use crate::draw::{self, ClueStyle};
use crate::explain::{Language, run_name};
use crate::formats;
use crate::generate::{Spec, generate};
use crate::play::verify::only_solution;
use crate::play::{self, Outcome, Verified, verify};
use crate::puzzle::DigitSet;

#[derive(Deserialize)]
pub struct NewGame {
    size: String,
    level: String,
    seed: Option<String>,
}

pub async fn new(State(site): Shared, body: Body<NewGame>) -> Answer<Json<Board>> {
    let Json(NewGame { size, level, seed }) = body?;
    let spec = Spec::new(size.parse()?, level.parse()?);
    spec.size.check(reference::NEW_GAME_SIDES)?;
    let seed = seed.map_or_else(play::secret_seed, Ok)?;
    let puzzle = site.lanes.generating.run(|| generate(spec, &seed)).await?.puzzle;
    Ok(Json(Board::new(&Verified { puzzle, level: Some(spec.level) }, None)))
}

#[derive(Deserialize)]
pub struct Import {
    text: String,
    /// The date whose daily puzzle a saved game claims to be.
    date: Option<String>,
}

pub async fn import(State(site): Shared, body: Body<Import>) -> Answer<Json<Board>> {
    let Json(Import { text, date }) = body?;
    let board = site.lanes.reason(|budget| {
        let puzzle = formats::read_one(&text)?;
        let claimed = date.as_ref().and_then(|date| daily::published(&site, date));
        Ok(match claimed.filter(|daily| daily.verified.puzzle == puzzle) {
            Some(daily) => Some(Board::new(&daily.verified, Some(daily.date))),
            None => verify(&puzzle, budget)?.map(|verified| Board::new(&verified, None)),
        })
    });
    board.await.map(Json)
}

#[derive(Serialize)]
pub struct Verdict {
    wrong: Vec<usize>,
    solved: bool,
}

pub async fn check(State(site): Shared, body: Body<Game>) -> Answer<Json<Verdict>> {
    let (puzzle, entries) = body?.read()?;
    let solution = site.lanes.reason(|budget| only_solution(&puzzle, budget)).await?;
    let is_wrong = |&cell: &usize| entries[cell].is_some_and(|digit| digit != solution.0[cell]);
    let wrong: Vec<_> = (0..entries.len()).filter(is_wrong).collect();
    Ok(Json(Verdict { solved: wrong.is_empty() && !entries.contains(&None), wrong }))
}

#[derive(Serialize)]
pub struct Hint {
    steps: Vec<Step>,
    end: End,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum End {
    Place { cell: usize, digit: u8 },
    Stalled,
    Contradiction { run: usize, name: String },
    Solved,
}

pub async fn hint(State(site): Shared, body: Body<Game>) -> Answer<Json<Hint>> {
    let (puzzle, entries) = body?.read()?;
    let hint = site.lanes.reason(|budget| Ok(play::hint(&puzzle, &entries, budget).ok())).await?;
    let end = match hint.outcome {
        Outcome::Place(cell, digit) => End::Place { cell: cell.index(), digit: digit.get() },
        Outcome::Stalled => End::Stalled,
        Outcome::Contradiction(run) => End::Contradiction {
            run: run.index(),
            name: run_name(&puzzle, run, Language::english()),
        },
        Outcome::Solved => End::Solved,
    };
    Ok(Json(Hint { steps: Step::all(&puzzle, &hint.steps), end }))
}

#[derive(Deserialize)]
pub struct Sheet {
    #[serde(flatten)]
    game: Game,
    #[serde(default)]
    notes: Vec<u16>,
}

/// The board as SVG, with no more on it than the request holds. The page scales it to the paper.
pub async fn sheet(State(site): Shared, body: Body<Sheet>) -> Answer<impl IntoResponse> {
    /// A 13x13 board fills the sheet at about this size, so its lines print at their own weight.
    const CELL_POINTS: f64 = 36.0;
    let Json(Sheet { game, notes }) = body?;
    let (puzzle, entries) = game.read()?;
    let marks = notes.into_iter().map(|bits| DigitSet::from_index(bits.into())).collect();
    let style = ClueStyle::Hatched;
    let board = draw::Board { entries, marks, style, ..draw::Board::new(&puzzle) };
    let svg = site.lanes.errands.run(|| Ok(board.draw(CELL_POINTS).svg())).await?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg))
}
