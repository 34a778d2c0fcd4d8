//! What a build does to a book's puzzles.

use std::collections::{HashMap, HashSet};

use super::lock::Lock;

/// How a book's numbered puzzles differ from those of its last build.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// How many stay in the book.
    pub kept: usize,
    /// How many of those have another number.
    pub moved: usize,
    /// How many join it.
    pub added: usize,
    /// How many of those had been dropped by an earlier edit.
    pub restored: usize,
    /// The old numbers of those that leave it. The lock still holds them.
    pub dropped: Vec<usize>,
}

impl Changes {
    pub(crate) fn between(old: &Lock, new: &Lock) -> Self {
        let mut old_numbers: HashMap<_, _> =
            old.numbered().map(|g| &g.code).zip(old.numbers()).collect();
        let shelved: HashSet<_> = old.shelved().map(|grid| &grid.code).collect();
        let mut changes = Self::default();
        for (grid, number) in new.numbered().zip(new.numbers()) {
            if let Some(old_number) = old_numbers.remove(&grid.code) {
                changes.kept += 1;
                changes.moved += usize::from(old_number != number);
            } else {
                changes.added += 1;
                changes.restored += usize::from(shelved.contains(&grid.code));
            }
        }
        changes.dropped = old_numbers.into_values().collect();
        changes.dropped.sort_unstable();
        changes
    }

    /// Whether every puzzle is where it was.
    pub fn is_empty(&self) -> bool {
        self.moved + self.added + self.dropped.len() == 0
    }

    /// The dropped puzzles' old numbers, as in `3 7-9`.
    pub fn dropped_ranges(&self) -> String {
        ranges(&self.dropped)
    }
}

/// Rising numbers as `replace` takes them: `3 7-9`.
pub fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(" ")
}
