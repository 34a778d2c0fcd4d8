//! The seed file, the lock and the puzzles of a book.

pub mod hint;
pub mod lesson;
pub mod lock;
pub mod pages;
mod seed;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub use seed::{
    Colour, Cover, Fonts, INCH, Isbn, MOST_PUZZLES, OwnPage, Paper, Part, Printer, SectionPlan,
    Seed, Source, Trim,
};

use crate::Result;
use crate::generate::{Batch, Generated};
use crate::puzzle::{Puzzle, Solution};
use crate::solve::{Grade, grade};

/// A seed file with all its puzzles, each proved to have one solution.
#[derive(Clone, Debug)]
pub struct Book {
    /// What the author asked for.
    pub seed: Seed,
    /// The sections, in book order. None is empty.
    pub sections: Vec<Section>,
    /// The grids that lessons are told on, by name. None is a numbered puzzle.
    pub lessons: BTreeMap<String, Puzzle>,
}

/// A section with its puzzles.
#[derive(Clone, Debug)]
pub struct Section {
    /// What the author asked for.
    pub plan: SectionPlan,
    /// Its puzzles, in book order.
    pub puzzles: Vec<Entry>,
}

/// A numbered puzzle.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its number in the book, from 1.
    pub number: usize,
    /// The grid.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
    /// What it takes to solve.
    pub grade: Grade,
}

impl Book {
    /// The book of a seed file. Nothing is written.
    pub fn open(seed_file: &Path) -> Result<Self> {
        let seed = Seed::open(seed_file)?;
        let (mut sections, mut seen, mut numbers) = (Vec::new(), HashSet::new(), 1..);
        for plan in &seed.sections {
            let Source::Generated { spec, count } = plan.source else { continue };
            let mut batch = Batch::new(spec, &seed.seed, 0)?;
            batch.expect(count);
            let mut puzzles = Vec::new();
            for number in numbers.by_ref().take(count) {
                let Generated { puzzle, solution } = batch.next_new(&mut seen)?;
                puzzles.push(Entry { number, grade: grade(&puzzle)?, puzzle, solution });
            }
            sections.push(Section { plan: plan.clone(), puzzles });
        }
        Ok(Self { seed, sections, lessons: BTreeMap::new() })
    }

    /// Every numbered puzzle, in book order.
    pub fn puzzles(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.sections.iter().flat_map(|section| &section.puzzles)
    }
}
