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
use crate::puzzle::{DigitSet, Puzzle, Size, combinations};
use crate::solve::{Level, Technique, trace};

/// The sides of a new game, which bound what one request can cost.
pub const NEW_GAME_SIDES: RangeInclusive<usize> = *Spec::SIDES.start()..=20;
/// The sizes on the menu, as columns and rows. The upright one fills a phone.
const MENU: [(usize, usize); 7] = [(6, 6), (8, 8), (10, 10), (9, 12), (13, 13), (16, 16), (20, 20)];

pub async fn choices(State(site): Shared) -> Json<Value> {
    let sizes = MENU.map(|(cols, rows)| {
        let size = Size { cols, rows };
        let levels = Level::ALL.into_iter().filter(|&level| Spec::new(size, level).check().is_ok());
        json!({ "size": size.to_string(), "levels": levels.map(Level::name).collect::<Vec<_>>() })
    });
    Json(json!({ "sizes": sizes, "hasDaily": site.archive.is_some() }))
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
