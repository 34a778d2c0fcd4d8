//! A lock, or a file of puzzles in any format: wherever one will do, so will the other.

use jiff::civil::Date;

use super::lock::Lock;
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::{Result, formats};

/// The puzzles of a lock, in book order, or of a file in any format that we read.
pub fn read_puzzles(text: &str) -> Box<dyn Iterator<Item = Result<Puzzle>> + Send + '_> {
    match PuzzleFile::parse(text) {
        Ok(file) => Box::new(file.puzzles().map(|listed| Ok(listed?.puzzle))),
        Err(error) => Box::new(std::iter::once(Err(error))),
    }
}

/// The number of a file's first puzzle. It is 1, but for the lock of a book with a `first_number`.
pub fn read_first_number(text: &str) -> usize {
    let Ok(PuzzleFile::Lock(lock)) = PuzzleFile::parse(text) else { return 1 };
    lock.numbers().start
}

/// The date of each puzzle of a lock, in book order. Other files have no dates.
pub fn read_dates(text: &str) -> Vec<Option<Date>> {
    let Ok(PuzzleFile::Lock(lock)) = PuzzleFile::parse(text) else { return Vec::new() };
    let dates = lock.groups.iter().flat_map(|group| {
        group.in_book().map(|slot| group.dates.and_then(|dates| dates.at(slot.arrival - 1)))
    });
    dates.collect()
}

/// The levels with which a lock's book prints its puzzles; `None` is beyond them all.
#[cfg(feature = "studio")]
pub(crate) fn levels_in(lock: &str) -> Result<Vec<Option<Level>>> {
    let groups = Lock::parse(lock)?.groups;
    Ok(groups.iter().flat_map(|it| it.in_book().filter_map(|slot| it.level_of(slot))).collect())
}

pub enum PuzzleFile<'a> {
    Lock(Lock),
    Text(&'a str),
}

/// A puzzle of such a file.
pub struct Listed {
    pub puzzle: Puzzle,
    /// The level that its book printed it with, if the file knows.
    pub level: Option<Option<Level>>,
}

impl<'a> PuzzleFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        Ok(if Lock::recognises(text) { Self::Lock(Lock::parse(text)?) } else { Self::Text(text) })
    }

    pub fn puzzles(self) -> Box<dyn Iterator<Item = Result<Listed>> + Send + 'a> {
        match self {
            Self::Text(text) => Box::new(
                formats::read(text).map(|entry| Ok(Listed { puzzle: entry.puzzle?, level: None })),
            ),
            Self::Lock(lock) => Box::new(lock.groups.into_iter().flat_map(|group| {
                let listed = group.in_book().map(|slot| {
                    Ok(Listed { puzzle: slot.grid.puzzle()?, level: group.level_of(slot) })
                });
                listed.collect::<Vec<_>>()
            })),
        }
    }
}
