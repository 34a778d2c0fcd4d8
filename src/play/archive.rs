//! The daily puzzles on disk: a folder with one small file for each date.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::Calendar;
use super::daily::{Daily, StoredDaily, VERSION, parse_date};
use crate::{Error, Result, files, formats};

const FILE_LIMIT_MIB: u64 = 1;
/// An empty file that publishers lock. Windows cannot lock the folder itself.
const TURN_FILE: &str = ".publishing";

/// A folder of daily puzzles. A published date never changes, and no puzzle appears twice.
#[derive(Clone, Debug)]
pub struct Archive {
    folder: PathBuf,
}

impl Archive {
    /// The archive in `folder`, which need not exist until something is published.
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    /// The archive in `folder`, which must exist.
    pub fn open(folder: &Path) -> Result<Self> {
        if folder.is_dir() {
            return Ok(Self::at(folder));
        }
        Err(Error::bad_input("there is no such folder")
            .at(folder.display())
            .help("check the name, or start an archive with `kakuro publish --archive DIR`"))
    }

    /// The puzzles up to `today`, and what is wrong with each file that had to be left out.
    pub fn calendar(&self, today: Date) -> Result<(Calendar, Vec<Error>)> {
        let mut calendar = Calendar::default();
        let damaged = self.update(&mut calendar, today)?;
        Ok((calendar, damaged))
    }

    /// Reads only the dates that `calendar` lacks, as a published date never changes.
    pub(super) fn update(&self, calendar: &mut Calendar, today: Date) -> Result<Vec<Error>> {
        let dates = self.dates()?;
        calendar.today = today;
        calendar.days.retain(|date, _| *date <= today && dates.binary_search(date).is_ok());
        let mut damaged = Vec::new();
        for date in dates.into_iter().filter(|&date| date <= today) {
            if !calendar.days.contains_key(&date) {
                match self.read(date) {
                    Ok(daily) => calendar.days.extend(daily.map(|daily| (date, daily))),
                    Err(error) => damaged.push(error),
                }
            }
        }
        Ok(damaged)
    }

    /// Every date that has a file, in order.
    pub(super) fn dates(&self) -> Result<Vec<Date>> {
        let entries = match fs::read_dir(&self.folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => {
                return Err(Error::bad_input(format!("cannot read it as a folder: {error}"))
                    .at(self.folder.display())
                    .help("name the folder that holds the daily puzzles"));
            }
        };
        let date = |entry: fs::DirEntry| {
            parse_date(entry.file_name().to_str()?.strip_suffix(".json")?).ok()
        };
        let mut dates: Vec<_> = entries.flatten().filter_map(date).collect();
        dates.sort_unstable();
        Ok(dates)
    }

    /// The puzzle of `date`, if it has one.
    pub fn read(&self, date: Date) -> Result<Option<Daily>> {
        let path = self.path(date);
        // A link is not followed: it could lead out of the folder.
        if !path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Ok(None);
        }
        let text = files::read_text(&path, FILE_LIMIT_MIB)?;
        parse(&text, date).map(Some).map_err(|error| error.at(path.display()))
    }

    /// Waits until no other process is publishing here, and holds them off until it is dropped.
    pub(super) fn take_turn(&self) -> Result<File> {
        let lock = || {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(self.folder.join(TURN_FILE))?;
            file.lock().map(|()| file)
        };
        lock().map_err(|error: io::Error| {
            Error::bad_input(format!("cannot write there: {error}"))
                .at(self.folder.display())
                .help("choose a folder that you may write to")
        })
    }

    /// Adds all these days or none. The caller has its turn, and has seen that the dates are free.
    pub(super) fn add(&self, days: &[&Daily]) -> Result<()> {
        let file = |daily: &&Daily| {
            let json = serde_json::to_string_pretty(&StoredDaily::new(daily));
            (self.path(daily.date), json.expect("text always serialises") + "\n")
        };
        let written: Vec<_> = days.iter().map(file).collect();
        // A link counts as no puzzle, but writing would follow it out of the folder.
        if let Some((link, _)) = written.iter().find(|(path, _)| path.is_symlink()) {
            return Err(Error::bad_input("this is a link, not a daily puzzle")
                .at(link.display())
                .help("remove it, and publish again"));
        }
        files::write_all(&written)
    }

    fn path(&self, date: Date) -> PathBuf {
        self.folder.join(format!("{date}.json"))
    }
}

fn parse(text: &str, date: Date) -> Result<Daily> {
    let damaged = |cause: &str| {
        Error::bad_input(format!("this daily puzzle is damaged: {cause}"))
            .help("restore the file from a backup")
    };
    formats::refuse_newer(text, VERSION)?;
    let stored: StoredDaily = serde_json::from_str(text).map_err(|e| damaged(&e.to_string()))?;
    let daily = stored.open().map_err(|error| damaged(&error.cause))?;
    if daily.date != date {
        return Err(damaged(&format!("it holds the puzzle of {}", daily.date)));
    }
    Ok(daily)
}
