//! Reading the archive. Nothing here writes to it, or shows a date before its day.

use axum::Json;
use axum::extract::{Path, Query, State};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::failure::{Answer, Failure};
use super::wire::Board;
use super::{Shared, Site};
use crate::play::{Daily, parse_date, today};

/// The puzzle of `date`. A future, missing or damaged one is equally absent, so that players learn
/// nothing of what is to come, or of the server's files.
pub fn published(site: &Site, date: &str) -> Option<Daily> {
    let date = parse_date(date).ok().filter(|&date| date <= today())?;
    site.archive.as_ref()?.read(date).ok()?
}

pub async fn puzzle(State(site): Shared, Path(date): Path<String>) -> Answer<Json<Board>> {
    let daily = site.lanes.errands.run(|| Ok(published(&site, &date))).await?;
    let daily = daily.ok_or_else(|| Failure::not_found("there is no puzzle for that day"))?;
    Ok(Json(Board::new(&daily.verified, Some(daily.date))))
}

#[derive(Deserialize)]
pub struct Month {
    /// `YYYY-MM`; this month if left out.
    month: Option<String>,
}

#[derive(Serialize)]
pub struct Calendar {
    today: Date,
    /// The earliest date with a puzzle, past which the calendar need not turn back.
    first: Option<Date>,
    days: Vec<Day>,
}

#[derive(Serialize)]
struct Day {
    date: Date,
    size: String,
    level: &'static str,
}

pub async fn calendar(State(site): Shared, Query(query): Query<Month>) -> Answer<Json<Calendar>> {
    let today = today();
    let month = query.month.map(|month| parse_date(&format!("{month}-01"))).transpose()?;
    let month = month.unwrap_or(today.first_of_month());
    let calendar = site.lanes.errands.run(|| {
        let mut dates = site.archive.as_ref().and_then(|a| a.dates().ok()).unwrap_or_default();
        dates.retain(|&date| date <= today);
        let days = (dates.iter().filter(|date| date.first_of_month() == month))
            .filter_map(|date| published(&site, &date.to_string()))
            .map(|Daily { date, verified }| Day {
                date,
                size: verified.puzzle.size().to_string(),
                level: verified.level_name(),
            });
        Ok(Calendar { today, first: dates.first().copied(), days: days.collect() })
    });
    calendar.await.map(Json)
}
