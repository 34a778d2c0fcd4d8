//! The archive's rules: which puzzle a date gets, and that it keeps it.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::verify::{Verified, playable, verify};
use super::{Archive, Calendar, Daily};
use crate::generate::{Batch, Spec, fresh_seed};
use crate::puzzle::{Fingerprint, Puzzle, Size};
use crate::solve::{DEFAULT_BUDGET, Level};
use crate::{Error, Result};

/// The side and level of each day from Monday: the week grows harder, and Sunday is long.
const WEEK: [(usize, Level); 7] = [
    (8, Level::Easy),
    (10, Level::Easy),
    (8, Level::Medium),
    (10, Level::Medium),
    (10, Level::Hard),
    (10, Level::Expert),
    (13, Level::Medium),
];

/// The puzzle that a date should get.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A new one.
    New {
        /// By default, that of the day of the week.
        size: Option<Size>,
        /// Likewise.
        level: Option<Level>,
        /// By default random, so that one day's puzzle tells nothing of the next.
        seed: Option<String>,
    },
    /// The publisher's own, which is proved and graded first.
    Own(Puzzle),
}

/// What [`Archive::publish`] did.
#[derive(Clone, Debug)]
pub struct Published {
    /// The date's puzzle.
    pub daily: Daily,
    /// `false` if the date had it already.
    pub is_new: bool,
    /// The other dates' files that could not be read, and so not compared with it.
    pub damaged: Vec<Error>,
}

impl Archive {
    /// Gives `date` a puzzle that no other date has. A scheduled job may run twice, so a date
    /// that has one already is no failure, unless it is not the one `wanted`.
    pub fn publish(&self, date: Date, wanted: &Wanted) -> Result<Published> {
        let _turn = self.take_turn()?;
        if let Some(daily) = self.read(date)? {
            if !wanted.is_met_by(&daily.verified) {
                return Err(taken(date).help("choose another --date"));
            }
            return Ok(Published { daily, is_new: false, damaged: Vec::new() });
        }
        let (others, damaged) = self.calendar(Date::MAX)?;
        let daily = Daily { date, verified: wanted.puzzle(date, &others)? };
        self.add(&[&daily])?;
        Ok(Published { daily, is_new: true, damaged })
    }

    /// Publishes puzzles that are already proved, such as a book's: all of them, or none. It gives
    /// how many dates were new, and what is wrong with each file that could not be compared.
    pub fn publish_all(&self, days: &[Daily]) -> Result<(usize, Vec<Error>)> {
        let _turn = self.take_turn()?;
        let (others, damaged) = self.calendar(Date::MAX)?;
        let mut date_of: HashMap<_, _> =
            others.days().map(|it| (fingerprint(it), it.date)).collect();
        let (mut new, mut dates) = (Vec::new(), HashSet::new());
        for daily in days {
            let (date, puzzle) = (daily.date, &daily.verified.puzzle);
            if !dates.insert(date) {
                return Err(Error::bad_input(format!(
                    "{date} has two puzzles, but a day takes one"
                ))
                .help("choose one section with --section"));
            }
            match self.read(date)? {
                Some(old) if old.verified.puzzle == *puzzle => continue,
                Some(_) => return Err(taken(date).help("publish into another --archive")),
                None => playable(puzzle.clone()).map_err(|error| error.at(date))?,
            };
            if let Some(twin) = date_of.insert(fingerprint(daily), date) {
                return Err(repeat_of(twin).at(date).help("swap it with `kakuro replace`"));
            }
            new.push(daily);
        }
        self.add(&new)?;
        Ok((new.len(), damaged))
    }

    /// The days up to `today`, to replace the `earlier` export. No day of that export is lost: it
    /// refuses if the archive lacks one, and keeps those whose files are damaged.
    pub fn export(&self, today: Date, earlier: &Calendar) -> Result<(Calendar, Vec<Error>)> {
        let (dates, (mut calendar, damaged)) = (self.dates()?, self.calendar(today)?);
        for old in earlier.days() {
            let kept = calendar.days.entry(old.date).or_insert_with(|| old.clone());
            if kept.verified.puzzle != old.verified.puzzle
                || dates.binary_search(&old.date).is_err()
            {
                let cause = format!("it has a puzzle for {} that this archive lacks", old.date);
                return Err(Error::unmet(cause).at(Calendar::FILE).help(format!(
                    "check --archive; to take days off the site, delete {} and export again",
                    Calendar::FILE
                )));
            }
        }
        Ok((calendar, damaged))
    }
}

fn fingerprint(daily: &Daily) -> Fingerprint {
    Fingerprint::of(&daily.verified.puzzle)
}

fn taken(date: Date) -> Error {
    Error::unmet(format!("{date} has another puzzle, and a published date never changes"))
}

fn repeat_of(date: Date) -> Error {
    Error::unmet(format!("this is the puzzle of {date}"))
}

impl Wanted {
    fn puzzle(&self, date: Date, others: &Calendar) -> Result<Verified> {
        match self {
            Self::New { size, level, seed } => {
                let (side, usual) = WEEK[date.weekday().to_monday_zero_offset() as usize];
                let size = size.unwrap_or(Size { cols: side, rows: side });
                let level = level.unwrap_or(usual);
                let seed = seed.clone().map_or_else(|| fresh_seed().map(|n| n.to_string()), Ok)?;
                let mut batch = Batch::new(Spec::new(size, level), &format!("{seed} {date}"), 0)?;
                let puzzle = batch.next_new(&mut others.days().map(fingerprint).collect())?.puzzle;
                Ok(Verified { puzzle, level: Some(level) })
            }
            Self::Own(puzzle) => {
                let own = Fingerprint::of(puzzle);
                match others.days().find(|day| fingerprint(day) == own) {
                    Some(twin) => Err(repeat_of(twin.date).help("choose another")),
                    None => Ok(verify(playable(puzzle.clone())?, DEFAULT_BUDGET)?),
                }
            }
        }
    }

    fn is_met_by(&self, old: &Verified) -> bool {
        match self {
            Self::New { size, level, .. } => {
                size.is_none_or(|size| size == old.puzzle.size())
                    && level.is_none_or(|level| Some(level) == old.level)
            }
            Self::Own(puzzle) => *puzzle == old.puzzle,
        }
    }
}
