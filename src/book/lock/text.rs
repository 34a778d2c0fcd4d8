//! A lock as text: a line for each section and each grid, and a checksum at the end.

use std::collections::{BTreeMap, HashSet};
use std::fmt::{self, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::contents::{Grid, Group, Lock, PuzzleSlot, Standing, damaged};
use super::heading::Heading;
use crate::solve::{Level, NotUnique, unique_solution};
use crate::{Error, Result};

const MAGIC: &str = "kakuro-lock";
/// The version that this release writes. It reads the earlier ones, as every later release must.
const VERSION: u64 = 3;
const NOTICE: &str = "# Written by kakuro. Keep it with the seed file, and do not edit it.";

impl Lock {
    /// Whether `text` is a lock, even one whose first line is damaged. If that were read as a plain
    /// list of short codes, it would give its dropped puzzles too.
    pub fn recognises(text: &str) -> bool {
        lines(text).next().is_some_and(|(_, line)| line.starts_with(MAGIC))
            || text.contains("section {\"place\":")
    }

    /// Whether `text` is a lock of version 1 or 2, which do not name their seed file.
    pub(super) fn is_early(text: &str) -> bool {
        lines(text).next().and_then(|(_, line)| version(line)).is_some_and(|version| version < 3)
    }

    /// The seed file that a lock's text names, read without the work of parsing the rest.
    pub(super) fn seed_file_in(text: &str) -> Option<String> {
        serde_json::from_str(lines(text).nth(1)?.1.strip_prefix("seed-file ")?).ok()
    }

    pub fn parse(text: &str) -> Result<Self> {
        let (mut lock, mut sum, mut lines) = (Self::default(), Checksum::default(), lines(text));
        let (number, first) = lines.next().ok_or_else(|| damaged("it is empty", None))?;
        check_version(first, number)?;
        sum.add(first);
        while let Some((number, line)) = lines.next() {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            if word == "end" {
                if let Some((number, _)) = lines.next() {
                    return Err(damaged("there is more after its `end` line", Some(number)));
                }
                lock.give_ids();
                let is_whole = rest == sum.finish() && lock.groups.iter().all(has_sound_arrivals);
                return if is_whole { Ok(lock) } else { Err(lock.find_change()) };
            }
            sum.add(line);
            lock.add_line(word, rest, number)
                .ok_or_else(|| damaged("this line cannot be read", Some(number)))?;
        }
        Err(damaged("it stops before its `end` line", None))
    }

    /// Whether both give the same book from the same seed file. One may be of an earlier version.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|lock| {
            let headings: Vec<_> = lock.groups.iter().map(Heading::of).collect();
            let codes: Vec<_> = lock.numbered().map(|grid| &grid.code).collect();
            (headings, codes, lock.numbers(), &lock.editions, &lock.spines)
        });
        one == other
    }

    fn add_line(&mut self, word: &str, rest: &str, number: usize) -> Option<()> {
        let grid = |code: &str| Grid { code: code.to_owned(), line: Some(number) };
        match (word, &rest.split(' ').collect::<Vec<_>>()[..]) {
            ("section", _) => {
                self.groups.push(serde_json::from_str::<Heading>(rest).ok()?.group()?);
            }
            ("puzzle" | "dropped", [arrival, standing @ .., code]) => {
                let standing = match *standing {
                    [] => None,
                    [effort, level] => Some(read_standing(effort, level)?),
                    _ => return None,
                };
                let (arrival, in_book) = (arrival.parse().ok()?, word == "puzzle");
                let slot = PuzzleSlot { arrival, in_book, standing, grid: grid(code) };
                self.groups.last_mut()?.slots.push(slot);
            }
            ("replaced", [code]) => self.groups.last_mut()?.replaced.push(grid(code)),
            ("seed-file", _) => self.seed_file = Some(serde_json::from_str(rest).ok()?),
            ("first-number", [first]) => {
                self.skipped_numbers = first.parse::<u32>().ok()?.checked_sub(1)? as usize;
            }
            ("edition", _) => self.editions.append(&mut serde_json::from_str(rest).ok()?),
            ("spine", _) => self.spines.append(&mut serde_json::from_str(rest).ok()?),
            // Version 2 kept a history of its sections, which the order of its groups makes needless.
            ("pairing", _) => {}
            ("lesson", [name, code]) => self.lessons.push(((*name).into(), grid(code))),
            _ => return None,
        }
        Some(())
    }

    /// The error for a wrong checksum. The checksum cannot say which line changed, but a changed
    /// grid nearly always lacks a unique solution, so look for one that does.
    fn find_change(&self) -> Error {
        let fault = |grid: &Grid| match grid.puzzle().map(|puzzle| unique_solution(&puzzle)) {
            Err(error) => Some(error),
            Ok(Ok(_) | Err(NotUnique::OutOfBudget { .. })) => None,
            Ok(Err(why)) => Some(grid.damaged(&format!("this puzzle is wrong, as {why}"))),
        };
        self.numbered().chain(self.shelved()).find_map(fault).unwrap_or_else(|| {
            damaged("a line has been changed, moved or lost since it was written", None)
        })
    }
}

/// Whether its arrivals count from 1, and all differ.
fn has_sound_arrivals(group: &Group) -> bool {
    let mut seen = HashSet::from([0]);
    group.slots.iter().all(|slot| seen.insert(slot.arrival))
}

fn read_standing(effort: &str, level: &str) -> Option<Standing> {
    let mut levels = Level::ALL.into_iter().map(Some).chain([None]);
    let level = levels.find(|&known| Level::name_or_beyond(known) == level)?;
    Some(Standing { effort: effort.parse().ok()?, level })
}

/// The lines that count, with their numbers. Editors and version control may change the rest.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn version(first_line: &str) -> Option<u64> {
    first_line.strip_prefix(MAGIC)?.trim().parse().ok()
}

fn check_version(line: &str, number: usize) -> Result<()> {
    match version(line) {
        Some(1..=VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(Error::bad_input(format!(
            "this lock has format version {newer}, from a newer release; kakuro {} reads up to \
             version {VERSION}",
            env!("CARGO_PKG_VERSION")
        ))
        .help("install a newer release of kakuro, and keep the lock as it is")),
        _ => Err(damaged(&format!("it does not start with `{MAGIC} {VERSION}`"), Some(number))),
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{MAGIC} {VERSION}\n{NOTICE}\n");
        self.seed_file.iter().try_for_each(|name| writeln!(text, "seed-file {}", json(name)))?;
        if self.skipped_numbers > 0 {
            writeln!(text, "first-number {}", self.numbers().start)?;
        }
        for group in &self.groups {
            writeln!(text, "\nsection {}", json(&Heading::of(group)))?;
            for PuzzleSlot { arrival, in_book, standing, grid } in &group.slots {
                write!(text, "{} {arrival}", if *in_book { "puzzle" } else { "dropped" })?;
                if let Some(Standing { effort, level }) = standing {
                    write!(text, " {effort} {}", Level::name_or_beyond(*level))?;
                }
                writeln!(text, " {}", grid.code)?;
            }
            group.replaced.iter().try_for_each(|grid| writeln!(text, "replaced {}", grid.code))?;
        }
        text.push('\n');
        for (word, printings) in [("edition", &self.editions), ("spine", &self.spines)] {
            for entry in printings {
                writeln!(text, "{word} {}", json(&BTreeMap::from([entry])))?;
            }
        }
        for (name, grid) in &self.lessons {
            writeln!(text, "lesson {name} {}", grid.code)?;
        }
        let mut sum = Checksum::default();
        lines(&text).for_each(|(_, line)| sum.add(line));
        writeln!(f, "{text}end {}", sum.finish())
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a lock holds only text and numbers")
}

/// The first 16 hexadecimal digits of the SHA-256 of the lines, each ended by a line feed.
#[derive(Default)]
struct Checksum(Sha256);

impl Checksum {
    fn add(&mut self, line: &str) {
        self.0.update(line);
        self.0.update("\n");
    }

    fn finish(self) -> String {
        self.0.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
