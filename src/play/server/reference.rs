//! What is the same for every player: the games on offer, a sum's sets and the lesson.

use std::ops::RangeInclusive;

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::failure::Answer;
use super::wire::{Board, Step};
use crate::explain::{Language, technique_name, technique_summary};
use crate::generate::Spec;
use crate::play::Verified;
use crate::puzzle::{DigitSet, Puzzle, combinations};
use crate::solve::{Level, Technique, trace};

/// The sides of a new game, which bound what one request can cost.
pub const NEW_GAME_SIDES: RangeInclusive<usize> = *Spec::SIDES.start()..=20;
/// The sizes on the menu, each of which holds every level. The upright one fills a phone.
const SIZES: [&str; 7] = ["6x6", "8x8", "10x10", "9x12", "13x13", "16x16", "20x20"];

pub async fn choices(State(site): Shared) -> Json<Value> {
    let levels = Level::ALL.map(Level::name);
    Json(json!({ "sizes": SIZES, "levels": levels, "hasDaily": site.archive.is_some() }))
}

#[derive(Deserialize)]
pub struct Run {
    length: usize,
    sum: u8,
    placed: usize,
}

/// The sets that make a run's sum and hold its placed digits.
pub async fn sets(Query(Run { length, sum, placed }): Query<Run>) -> Json<Vec<usize>> {
    let placed = DigitSet::from_index(placed);
    let sets = combinations::sets(length, sum).iter().filter(|&&set| placed.is_within(set));
    Json(sets.map(|set| set.index()).collect())
}

pub async fn lesson() -> Answer<Json<Value>> {
    let puzzle = Puzzle::teaching();
    let steps = Step::all(&puzzle, &trace(&puzzle)?.steps);
    let english = Language::english();
    let techniques = Technique::ALL.iter().map(|&technique| {
        json!({
            "level": technique.level().name(),
            "name": technique_name(technique, english),
            "summary": technique_summary(technique, english),
        })
    });
    let board = Board::new(&Verified { puzzle, level: Some(Level::Easy) }, None);
    Ok(Json(json!({ "board": board, "steps": steps, "techniques": techniques.collect::<Value>() })))
}
