//! Sections that take their puzzles from files: the author's own, or other books' locks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use super::cache::{Cache, in_parallel};
use super::choices::MOST_PUZZLES;
use super::lock::{Grid, Group, Lock, Standing};
use super::puzzle_file::{Listed, PuzzleFile};
use super::settings::{Settings, too_many_puzzles};
use crate::puzzle::{Fingerprint, Puzzle};
use crate::solve::Level;
use crate::{Error, Reason, Result};

/// Why two puzzles that look different may be one.
pub const DISGUISES: &str = "perhaps with other given digits, turned, mirrored, or with each digit replaced by 10 minus that digit";

/// Reads the files of a book's sections, and remembers what the author should hear of them.
pub struct Guests<'a> {
    settings: &'a Settings,
    cache: &'a Cache,
    /// By file, the puzzles that a section's `level` left out.
    passed_over: BTreeMap<&'a PathBuf, HashMap<String, Option<Level>>>,
    warnings: Vec<String>,
}

/// A puzzle that a section takes.
struct Guest {
    /// Its number in its file.
    number: usize,
    grid: Grid,
    fingerprint: Fingerprint,
    /// The fingerprint that is looked up among earlier guests to find a repeat. For a locked puzzle
    /// it includes the given digits, so that the puzzle stays unless those are the same too.
    sought: Fingerprint,
    standing: Standing,
    /// Whether its file says what level it has.
    has_level: bool,
}

impl<'a> Guests<'a> {
    pub fn new(settings: &'a Settings, cache: &'a Cache) -> Self {
        Self { settings, cache, passed_over: BTreeMap::new(), warnings: Vec::new() }
    }

    /// Makes `group` hold the puzzles of these files, in their order. While a file is missing, the
    /// group stays as it was locked.
    pub fn admit(
        &mut self,
        group: &mut Group,
        names: &'a [PathBuf],
        level: Option<Level>,
    ) -> Result<()> {
        let (mut guests, mut others, mut first_in) = (Vec::new(), Vec::new(), HashMap::new());
        for (file, name) in names.iter().enumerate() {
            let path = self.settings.file(name);
            let text = match self.settings.read_text(name) {
                Err(error) if error.reason == Some(Reason::Missing) && group.is_in_book() => {
                    self.warnings.push(format!(
                        "{} is missing, so its section has the puzzles in the lock",
                        path.display()
                    ));
                    return Ok(());
                }
                text => text?,
            };
            let in_file = |error| self.settings.in_file(name, error);
            for guest in self.read(&text, group, level.is_some()).map_err(in_file)? {
                if level.is_some() && guest.standing.level != level {
                    let passed_over = self.passed_over.entry(name).or_default();
                    passed_over.insert(guest.grid.code.clone(), guest.standing.level);
                    // A puzzle that is left out is locked with its level too. Otherwise a later
                    // release might grade it differently and add it to the book.
                    others.extend((!guest.has_level).then_some(guest));
                    continue;
                }
                let place = (file, guest.number);
                let first = *first_in.entry(guest.sought).or_insert(place);
                first_in.entry(guest.fingerprint).or_insert(place);
                match first {
                    _ if first == place => guests.push(guest),
                    (other, first) if other == file && !guest.has_level => {
                        let cause = format!("it repeats puzzle {first} of this file, {DISGUISES}");
                        let error = Error::unmet(cause).help("remove one of the two");
                        return Err(in_file(at_puzzle(guest.number)(error)));
                    }
                    // Published volumes cannot be mended.
                    (other, first) => self.warnings.push(format!(
                        "puzzle {} of {} repeats puzzle {first} of {}, so it is printed once",
                        guest.number,
                        path.display(),
                        self.settings.file(&names[other]).display()
                    )),
                }
            }
        }
        seat(group, guests, others);
        Ok(())
    }

    /// Every puzzle of a file, proved. Those that `group` has locked keep their locked effort and
    /// level.
    fn read(&self, text: &str, group: &Group, is_filtered: bool) -> Result<Vec<Guest>> {
        let mut listed = Vec::new();
        for (puzzle, number) in PuzzleFile::parse(text)?.puzzles().zip(1..) {
            let fits = is_filtered || number <= MOST_PUZZLES;
            let puzzle = if fits { puzzle } else { Err(too_many_puzzles()) };
            listed.push((puzzle.map_err(at_puzzle(number))?, number));
        }
        let slots = group.slots.iter();
        let locked: HashMap<_, _> =
            slots.filter_map(|slot| Some((&slot.grid.code, slot.standing?))).collect();
        let cache = self.cache;
        in_parallel(&listed, |(Listed { puzzle, level }, number)| {
            let grid = Grid::of(puzzle);
            let standing = locked.get(&grid.code).copied().map_or_else(
                || {
                    // What a book has printed is taken as it is.
                    level.map_or_else(|| check(puzzle), |_| Ok(()))?;
                    let graded = cache.prove(puzzle)?.standing();
                    Ok(Standing { level: level.unwrap_or(graded.level), ..graded })
                },
                Ok,
            );
            let (number, fingerprint) = (*number, Fingerprint::of(puzzle));
            let is_locked = locked.contains_key(&grid.code);
            Ok(Guest {
                sought: if is_locked { Fingerprint::with_givens(puzzle) } else { fingerprint },
                number,
                grid,
                fingerprint,
                standing: standing.map_err(at_puzzle(number))?,
                has_level: level.is_some(),
            })
        })
    }

    /// All that the author should hear, once `lock` has every section's puzzles.
    pub fn warnings(mut self, lock: &Lock) -> Vec<String> {
        let printed: HashSet<_> = lock.numbered().map(|grid| &grid.code).collect();
        for (name, mut puzzles) in self.passed_over {
            puzzles.retain(|code, _| !printed.contains(code));
            let levels: BTreeSet<_> = puzzles.values().copied().collect();
            let levels: Vec<_> = levels.into_iter().map(Level::name_or_beyond).collect();
            self.warnings.extend((!puzzles.is_empty()).then(|| {
                format!(
                    "{} of the puzzles of {} are left out, as no section takes their level: {}",
                    puzzles.len(),
                    self.settings.file(name).display(),
                    levels.join(", ")
                )
            }));
        }
        let mut told = HashSet::new();
        self.warnings.retain(|warning| told.insert(warning.clone()));
        self.warnings
    }
}

fn at_puzzle(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.at(format_args!("puzzle {number}"))
}

/// Makes `guests`, in their order, the group's puzzles in the book. The `others` are stored in the
/// lock, but not printed.
fn seat(group: &mut Group, guests: Vec<Guest>, others: Vec<Guest>) {
    let mut locked: HashSet<_> = group.slots.iter().map(|slot| slot.grid.code.clone()).collect();
    let places: HashMap<_, _> = guests.iter().map(|it| it.grid.code.clone()).zip(0..).collect();
    for Guest { grid, standing, .. } in guests.into_iter().chain(others) {
        if locked.insert(grid.code.clone()) {
            group.add(group.slots.len() + 1, grid, standing);
        }
    }
    group.slots.iter_mut().for_each(|slot| slot.in_book = places.contains_key(&slot.grid.code));
    group.slots.sort_by_cached_key(|slot| places.get(&slot.grid.code).copied());
}

/// Refuses a puzzle that breaks the rules as the book prints them.
fn check(puzzle: &Puzzle) -> Result<()> {
    for run in puzzle.runs() {
        let (cause, help) = match (run.cells(), run.sum) {
            ([_], _) => ("has only one cell", "make it longer, or make the cell a block"),
            (_, None) => ("has no sum", "give it one"),
            _ => continue,
        };
        let error = Error::unmet(format!("its {:?} run {cause}", run.direction));
        return Err(error.at(puzzle.position(run.cells()[0])).help(help));
    }
    puzzle.check_one_part()
}
