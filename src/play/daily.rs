//! One date's puzzle, and how it is stored.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Verified;
use crate::{Error, Result, formats};

pub(super) const VERSION: u32 = 1;

/// Today in this machine's time zone, or in the one that `TZ` names.
pub fn today() -> Result<Date> {
    let zone = match std::env::var_os("TZ") {
        Some(name) => TimeZone::try_system().map_err(|_| {
            Error::bad_input(format!("TZ is `{}`, which is not a time zone", name.display()))
                .help("name a region and a city, as in TZ=Europe/Berlin, or leave TZ unset")
        })?,
        None => TimeZone::system(),
    };
    Ok(zone.to_datetime(jiff::Timestamp::now()).date())
}

/// Reads a date written as `YYYY-MM-DD` and in no other way, so that it is safe as a file's name.
pub fn parse_date(text: &str) -> Result<Date> {
    let is_plain = |date: &Date| date.year() >= 0 && date.to_string() == text;
    text.parse().ok().filter(is_plain).ok_or_else(|| {
        Error::bad_input(format!("`{}` is not a date", text.escape_debug()))
            .help("write the year, month and day, as in 2027-03-09")
    })
}

/// One date's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The date.
    pub date: Date,
    /// The puzzle, with the level that it had when it was published.
    pub verified: Verified,
}

/// A [`Daily`] as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredDaily {
    version: u32,
    date: Date,
    level: String,
    code: String,
}

impl StoredDaily {
    pub fn new(Daily { date, verified }: &Daily) -> Self {
        let (level, code) = (verified.level_name().into(), formats::to_code(&verified.puzzle));
        Self { version: VERSION, date: *date, level, code }
    }

    pub fn open(&self) -> Result<Daily> {
        if self.version > VERSION {
            return Err(Error::bad_input("a newer release wrote it").help("update kakuro"));
        }
        let puzzle = formats::from_code(&self.code)?;
        let level = (self.level != "beyond").then(|| self.level.parse()).transpose()?;
        Ok(Daily { date: self.date, verified: Verified { puzzle, level } })
    }
}
