//! The runs that a book's puzzles really have, and the combination tables for them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::book::Book;
use crate::puzzle::combinations::{self, LARGEST_SUM};
use crate::puzzle::{Digit, DigitSet};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Runs {
    /// The fewest and the most cells in a run.
    shortest: Option<usize>,
    longest: Option<usize>,
    /// For each length, the sums that have one set, and those that have two.
    one_set: Vec<SumTable>,
    two_sets: Vec<SumTable>,
    /// Every sum of every length. It is empty unless the author asks for it.
    all_sets: Vec<SumTable>,
}

#[derive(Serialize)]
struct SumTable {
    cells: usize,
    sums: Vec<SumSets>,
}

#[derive(Serialize)]
struct SumSets {
    sum: u8,
    sets: Vec<Vec<u8>>,
}

impl Runs {
    pub fn of(book: &Book) -> Self {
        let runs = book.puzzles().flat_map(|entry| entry.puzzle.runs());
        let lengths: BTreeSet<_> = runs.map(|run| run.cells().len()).collect();
        let limits =
            book.settings.sections.iter().map(|plan| {
                plan.specs().iter().map(|spec| spec.max_sum).max().unwrap_or(LARGEST_SUM)
            });
        let largest = limits.max().unwrap_or(LARGEST_SUM);
        let tables = |count| {
            let tables = lengths.iter().map(|&cells| {
                SumTable::of(cells, |it| it.sum <= largest && it.sets.len() == count)
            });
            tables.filter(|table| !table.sums.is_empty()).collect()
        };
        Self {
            shortest: lengths.first().copied(),
            longest: lengths.last().copied(),
            one_set: tables(1),
            two_sets: tables(2),
            all_sets: (2..=9)
                .filter(|_| book.settings.all_sets)
                .map(|cells| SumTable::of(cells, |_| true))
                .collect(),
        }
    }
}

impl SumTable {
    /// The wanted sums of a run of so many cells.
    fn of(cells: usize, is_wanted: impl Fn(&SumSets) -> bool) -> Self {
        let digits = |set: &DigitSet| set.iter().map(Digit::get).collect();
        let with_sets = |sum| SumSets {
            sum,
            sets: combinations::sets(cells, sum).iter().map(digits).collect(),
        };
        Self { cells, sums: combinations::sums(cells).map(with_sets).filter(is_wanted).collect() }
    }
}
