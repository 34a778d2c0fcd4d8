//! What a lock holds.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeFrom;

use serde::{Deserialize, Serialize};

use crate::book::settings::Dates;
use crate::generate::Spec;
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::{Error, Reason, Result, formats};

#[derive(Clone, Debug, Default)]
pub struct Lock {
    /// The book's sections in order, then the dropped ones, the last to be dropped first.
    pub groups: Vec<Group>,
    /// The name of the seed file that it belongs to, unless that is the lock's name with `.yaml`.
    pub seed_file: Option<String>,
    /// How far past 1 the puzzles' numbers start.
    pub skipped_numbers: usize,
    /// Each edition as it was last built.
    pub editions: Printings,
    /// Each edition that has a typed spine, as it was when that width was typed.
    pub spines: Printings,
    /// The grids that version 1 printed as lessons, by name. No new puzzle repeats one.
    pub lessons: Vec<(String, Grid)>,
}

/// By the edition's name in lower case. The book itself has the empty name.
pub type Printings = BTreeMap<String, Printing>;

/// The measures of an edition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printing {
    pub pages: usize,
    /// The size of the cover's sheet, if it has a printer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cover: Option<String>,
    /// The keys of the seed file that the cover's size depends on, with their values.
    pub keys: BTreeMap<String, String>,
}

/// The puzzles that were made or read for one section.
#[derive(Clone, Debug)]
pub struct Group {
    pub origin: Origin,
    /// The section's `id`, or one that the lock has given it.
    pub id: String,
    /// Whether the seed file gave that id.
    pub is_id_typed: bool,
    /// Tells apart the random streams of groups with one origin.
    pub rank: usize,
    /// The section's place, title and count when it was last in the book.
    pub place: usize,
    pub title: Option<String>,
    pub count: usize,
    /// The dates of a section of generated puzzles. A slot's date is worked out from its `arrival`.
    /// Versions 1 and 2 stored no dates.
    pub dates: Option<Dates>,
    /// Those in the book are in its order.
    pub slots: Vec<PuzzleSlot>,
    /// Puzzles that `replace` took out, which must never come back.
    pub replaced: Vec<Grid>,
}

/// What settles which puzzles a section has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Generated { specs: Vec<Spec>, seed: String },
    Files { names: Vec<String>, level: Option<Level> },
}

/// A place for one puzzle in a section. When `replace` gives it another grid, it keeps its
/// `Standing`, and so its position.
#[derive(Clone, Debug)]
pub struct PuzzleSlot {
    /// The order in which it joined its group, from 1. In a dated group, it says which of the dates
    /// the puzzle has. A lower `count` drops the latest arrivals, whatever their effort.
    pub arrival: usize,
    pub in_book: bool,
    /// Version 1 stored none.
    pub standing: Option<Standing>,
    pub grid: Grid,
}

/// How a puzzle was graded when it joined the book. Order and captions follow this, so that they
/// stay the same if a later release grades differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub effort: u32,
    pub level: Option<Level>,
}

/// A puzzle's short code, and its line if it came from a lock.
#[derive(Clone, Debug)]
pub struct Grid {
    pub code: String,
    pub(super) line: Option<usize>,
}

impl Lock {
    /// The puzzles of the book, in order.
    pub fn numbered(&self) -> impl Iterator<Item = &Grid> {
        self.groups.iter().flat_map(Group::in_book).map(|slot| &slot.grid)
    }

    /// The numbers of those puzzles.
    pub fn numbers(&self) -> RangeFrom<usize> {
        self.skipped_numbers + 1..
    }

    /// The grids that have no number: dropped and replaced puzzles, and old lessons.
    pub fn shelved(&self) -> impl Iterator<Item = &Grid> {
        let puzzles = self.groups.iter().flat_map(|group| {
            let dropped = group.slots.iter().filter(|slot| !slot.in_book);
            dropped.map(|slot| &slot.grid).chain(&group.replaced)
        });
        puzzles.chain(self.lessons.iter().map(|(_, grid)| grid))
    }

    /// Gives an id to each group that has none.
    pub fn give_ids(&mut self) {
        let used: HashSet<_> = self.groups.iter().map(|group| group.id.clone()).collect();
        let nameless = self.groups.iter_mut().filter(|group| group.id.is_empty());
        let unused = own_ids().filter(|id| !used.contains(id));
        nameless.zip(unused).for_each(|(group, id)| group.id = id);
    }
}

/// The ids that a lock gives out, such as `s9e377`. They are scrambled, so that an author who makes
/// up an id does not hit on another section's. Seed files hold them, so they must never change.
pub fn own_ids() -> impl Iterator<Item = String> {
    (1u64..).map(|number| own_id(number * 0x9e377))
}

/// An id of that form, from any number.
pub fn own_id(number: u64) -> String {
    format!("s{:05x}", number % 0x10_0000)
}

/// Whether `id` has the form of those that a lock gives out.
pub fn is_own_id(id: &str) -> bool {
    id.strip_prefix('s').is_some_and(|hex| hex.len() == 5 && u32::from_str_radix(hex, 16).is_ok())
}

impl Group {
    pub fn in_book(&self) -> impl Iterator<Item = &PuzzleSlot> {
        self.slots.iter().filter(|slot| slot.in_book)
    }

    pub fn is_in_book(&self) -> bool {
        self.in_book().next().is_some()
    }

    /// The arrivals for which a puzzle must be generated. Dates can leave gaps.
    pub fn missing(&self) -> Vec<usize> {
        let filled: HashSet<_> = self.slots.iter().map(|slot| slot.arrival).collect();
        (1..=self.count).filter(|arrival| !filled.contains(arrival)).collect()
    }

    /// Adds a puzzle to the book.
    pub fn add(&mut self, arrival: usize, grid: Grid, standing: Standing) {
        self.slots.push(PuzzleSlot { arrival, in_book: true, standing: Some(standing), grid });
    }

    /// The level that a slot's puzzle is printed with, if the lock knows it.
    pub fn level_of(&self, slot: &PuzzleSlot) -> Option<Option<Level>> {
        let asked = || self.origin.spec_of(slot.arrival).map(|spec| Some(spec.level));
        slot.standing.map(|standing| standing.level).or_else(asked)
    }
}

impl Origin {
    /// The kind of the puzzle with this `arrival`, from 1; `None` if it comes from a file.
    pub fn spec_of(&self, arrival: usize) -> Option<&Spec> {
        let Self::Generated { specs, .. } = self else { return None };
        Some(&specs[(arrival - 1) % specs.len()])
    }
}

impl Grid {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { code: formats::to_code(puzzle), line: None }
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        formats::from_code(&self.code).map_err(|error| self.damaged(&error.cause))
    }

    pub fn damaged(&self, cause: &str) -> Error {
        damaged(cause, self.line)
    }

    /// Places `error` at its line in the lock.
    pub fn locate(&self, error: Error) -> Error {
        at_line(error, self.line)
    }
}

pub(super) fn damaged(cause: &str, line: Option<usize>) -> Error {
    let error = Error::bad_input(format!("the lock is damaged: {cause}")).help(
        "restore it from a backup or version control; if you delete it, `build` makes new puzzles",
    );
    at_line(error.because(Reason::DamagedLock), line)
}

fn at_line(error: Error, line: Option<usize>) -> Error {
    line.into_iter().fold(error, |error, line| error.at(format_args!("line {line}")))
}
