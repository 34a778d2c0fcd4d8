//! The daily puzzles that players may see.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::daily::{Daily, StoredDaily, VERSION};
use crate::puzzle::Puzzle;
use crate::{Result, formats};

/// The daily puzzles up to today. It never holds a later one, so none can be shown or exported.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    pub(super) today: Date,
    pub(super) days: BTreeMap<Date, Daily>,
}

#[derive(Serialize, Deserialize)]
struct StoredCalendar {
    version: u32,
    days: Vec<StoredDaily>,
}

impl Calendar {
    /// The name of the file in a static site that holds [`to_json`](Self::to_json).
    pub const FILE: &str = "daily.json";

    /// Reads an export, for a player in whose time zone it is `today`. A file that is cut short or
    /// damaged gives the days that can still be read. Only that of a newer release is refused.
    pub fn from_json(text: &str, today: Date) -> Result<Self> {
        formats::refuse_newer(text, VERSION)?;
        let days = readable_days(text);
        // A day has begun once its publisher has exported it, wherever the player is.
        Ok(Self { today: days.keys().copied().fold(today, Date::max), days })
    }

    /// The export that a reader should keep. A whole `fresh` one replaces the `kept` one, and any
    /// other only adds its readable days to it.
    pub fn merge(kept: &str, fresh: &str) -> String {
        let mut days = readable_days(fresh);
        let is_whole = serde_json::from_str::<StoredCalendar>(fresh)
            .is_ok_and(|stored| stored.version <= VERSION && stored.days.len() == days.len());
        if !is_whole {
            days = readable_days(kept).into_iter().chain(days).collect();
        }
        Self { days, ..Self::default() }.to_json()
    }

    /// Every day in one file, for a static site.
    pub fn to_json(&self) -> String {
        let days = self.days().map(StoredDaily::new).collect();
        let stored = StoredCalendar { version: VERSION, days };
        serde_json::to_string(&stored).expect("text always serialises") + "\n"
    }

    /// Its puzzles, from the earliest.
    pub fn days(&self) -> impl ExactSizeIterator<Item = &Daily> {
        self.days.values()
    }

    pub(super) fn day_of(&self, puzzle: &Puzzle) -> Option<&Daily> {
        self.days().find(|daily| daily.verified.puzzle == *puzzle)
    }
}

/// Reads each day on its own. A day has no braces inside it, so its own two are enough to find it.
fn readable_days(text: &str) -> BTreeMap<Date, Daily> {
    let day = |piece: &str| {
        let object = &piece[piece.rfind('{')?..];
        let daily = serde_json::from_str::<StoredDaily>(object).ok()?.open().ok()?;
        Some((daily.date, daily))
    };
    text.split_inclusive('}').filter_map(day).collect()
}
