//! Swapping single puzzles of a locked book.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::lock::{Grid, Group, LockFile, NextLock, Origin};
use super::secrets;
use super::series::Series;
use super::settings::Settings;
use super::top_up::batch_for;
use crate::generate::Batch;
use crate::puzzle::{Fingerprint, Puzzle, Secret};
use crate::solve::grade;
use crate::{Error, Result};

/// A new puzzle is of like effort when it is within one part in this many of the old.
const LIKENESS: u32 = 25;
/// Past this many candidates the nearest is taken. Each is aimed to within about a fifth.
const MOST_CANDIDATES: usize = 32;

/// One swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replacement {
    /// The puzzle's number.
    pub number: usize,
    /// The effort of the puzzle that left.
    pub old_effort: u32,
    /// The effort of the puzzle that took its place.
    pub new_effort: u32,
}

/// Swaps the puzzles that have these numbers in the book's lock for new ones of like effort. Every
/// other puzzle keeps its place. Nothing is written. With an edition's settings, the numbers are
/// those of that edition.
pub fn replace(
    settings: &Settings,
    numbers: &BTreeSet<usize>,
) -> Result<(Vec<Replacement>, NextLock)> {
    let file = LockFile::open(settings)?;
    let first = match settings.edition {
        Some(_) => settings.first_number,
        None => file.lock.numbers().start,
    };
    check(&file, first, numbers).map_err(|error| error.at(settings.path.display()))?;
    let mut lock = file.lock.clone();
    let mut taken = Series::open(settings)?.taken_with(&lock).map_err(|e| file.locate(e))?;
    let (mut swaps, mut all_numbers) = (Vec::new(), first..);
    let secrets = secrets::by_code(settings, &lock)?;
    for group in &mut lock.groups {
        let slots = (0..group.slots.len()).filter(|&slot| group.slots[slot].in_book);
        let chosen = slots.zip(&mut all_numbers).filter(|(_, number)| numbers.contains(number));
        let chosen: Vec<_> = chosen.collect();
        swaps.extend(
            swap(group, &chosen, &secrets, &mut taken).map_err(|error| file.locate(error))?,
        );
    }
    Ok((swaps, file.followed_by(&lock)?))
}

fn check(file: &LockFile, first: usize, numbers: &BTreeSet<usize>) -> Result<()> {
    if !file.exists() {
        return Err(Error::bad_input("the book has no lock, so no puzzles to replace")
            .help("run `kakuro build` on it first"));
    }
    let last = first + file.lock.numbered().count() - 1;
    match numbers.iter().find(|number| !(first..=last).contains(number)) {
        Some(number) => Err(Error::bad_input(format!("the book has no puzzle {number}"))
            .help(format!("choose from {first} to {last}"))),
        None => Ok(()),
    }
}

/// Swaps the `chosen` slots of one group, each given with its puzzle's number.
fn swap(
    group: &mut Group,
    chosen: &[(usize, usize)],
    secrets: &HashMap<String, &Secret>,
    taken: &mut HashSet<Fingerprint>,
) -> Result<Vec<Replacement>> {
    let Some((_, first)) = chosen.first() else { return Ok(Vec::new()) };
    let seed = match &group.origin {
        Origin::Generated { seed, .. } => format!("{seed}\nreplacement {}", group.replaced.len()),
        Origin::Files { names, .. } => {
            let cause = format!("puzzle {first} is one of your own, from {}", names.join(" or "));
            return Err(Error::bad_input(cause).help("change it there, and build again"));
        }
    };
    let (mut batches, mut swaps) = (HashMap::new(), Vec::new());
    for &(slot, number) in chosen {
        let Some(&spec) = group.origin.spec_of(group.slots[slot].arrival) else { continue };
        let secret = secrets.get(&group.slots[slot].grid.code).copied();
        let batch = match batches.entry((spec, secret.map(Secret::digits))) {
            Entry::Occupied(batch) => batch.into_mut(),
            Entry::Vacant(place) => place.insert(batch_for(group, &spec, &seed)?.spelling(secret)),
        };
        let old = group.slots[slot].grid.puzzle()?;
        let old_effort = grade(&old)?.effort;
        let (new, new_effort) = next_like(batch, &old, old_effort, taken)?;
        group.replaced.push(std::mem::replace(&mut group.slots[slot].grid, Grid::of(&new)));
        swaps.push(Replacement { number, old_effort, new_effort });
    }
    Ok(swaps)
}

/// A new puzzle to replace `old`, whose effort is `effort`. Returns the nearest in effort that it
/// finds, with that puzzle's effort.
fn next_like(
    batch: &mut Batch,
    old: &Puzzle,
    effort: u32,
    taken: &mut HashSet<Fingerprint>,
) -> Result<(Puzzle, u32)> {
    let mut candidate = || -> Result<_> {
        let puzzle = batch.next_near(old, taken)?.puzzle;
        grade(&puzzle).map(|grade| (puzzle, grade.effort))
    };
    let (mut nearest, mut unused) = (candidate()?, Vec::new());
    while nearest.1.abs_diff(effort) > effort / LIKENESS && unused.len() + 1 < MOST_CANDIDATES {
        let Ok(mut other) = candidate() else { break };
        if other.1.abs_diff(effort) < nearest.1.abs_diff(effort) {
            std::mem::swap(&mut nearest, &mut other);
        }
        unused.push(Fingerprint::of(&other.0));
    }
    // Release the candidates that were not chosen. A small board has few puzzles, and a later swap
    // may need them.
    for fingerprint in &unused {
        taken.remove(fingerprint);
    }
    Ok(nearest)
}
