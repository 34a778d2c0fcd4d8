//! Builds with no disk behind them.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use kakuro::book::{Book, Settings};
use kakuro::build::{BuildOptions, Cache, Made, plan, run};
use kakuro::folder::Memory;
use kakuro::puzzle::Puzzle;
use kakuro::{Reason, Result};

use crate::common::{Desk, TEACHING};
use crate::{EASY, MEDIUM, seed_text};

/// A book's folder in memory, which keeps the lock from one build to the next.
#[derive(Clone, Default)]
pub struct Shelf(pub Memory);

impl Shelf {
    pub fn settings(&self, text: &str) -> Result<Settings> {
        Settings::parse_in(text, Path::new("book.yaml"), Arc::new(self.0.clone()))
    }

    pub fn try_make(&mut self, lines: &str, sections: &[&str]) -> Result<Made> {
        let settings = self.settings(&seed_text(lines, sections))?;
        let made = plan(&settings, BuildOptions::default())?.make()?;
        self.0.insert("book.lock", made.lock.text.clone());
        Ok(made)
    }

    #[track_caller]
    pub fn make(&mut self, sections: &[&str]) -> Made {
        self.try_make("", sections).unwrap()
    }

    pub fn replace(&mut self, numbers: &[usize]) {
        let settings = self.settings(&seed_text("", &[EASY])).unwrap();
        let (_, lock) =
            kakuro::book::replace(&settings, &numbers.iter().copied().collect()).unwrap();
        self.0.insert("book.lock", lock.text);
    }
}

pub fn puzzles(book: &Book) -> Vec<Puzzle> {
    book.puzzles().map(|entry| entry.puzzle.clone()).collect()
}

#[test]
fn a_book_in_memory_has_the_bytes_of_the_one_on_disk() {
    let lines = "printer: kdp\nhints: true\navoid: ../old/one.txt\nafter: { file: about.md }\n\
                 editions: { tablet: { binding: screen } }";
    let sections = ["{ level: easy, size: 7x7, count: 24, per_page: 1 }", "from: own/guests.txt"];
    let files = [
        ("new/book.yaml", &*seed_text(lines, &sections)),
        ("new/about.md", "Made with *care*."),
        ("new/own/guests.txt", TEACHING),
        ("old/one.txt", "# 16\\ 11\\\n\\17 . .\n\\10 . .\n"),
    ];
    let (desk, mut folder) = (Desk::new(), Memory::default());
    for (name, text) in files {
        desk.write(name, text);
        folder.insert(name, text);
    }
    desk.ok("build new/book.yaml --out out");
    let settings = Settings::load(Arc::new(folder), Path::new("new/book.yaml")).unwrap();
    let outputs = run(plan(&settings, BuildOptions::default()).unwrap()).unwrap();
    assert_eq!(outputs.lock.text, desk.text("new/book.lock"));
    assert_eq!(outputs.files.len(), 4, "two interiors, a cover and its guide");
    for (name, bytes) in outputs.files {
        assert!(bytes == desk.bytes(&format!("out/{}", name.display())), "{name:?}");
    }
}

#[test]
fn a_cache_saves_work_and_changes_no_result() {
    let (shelf, cache, generated) = (Shelf::default(), Cache::default(), Cell::new(0));
    let lock_of = |lines: &str, sections: &[&str], cache| {
        generated.set(0);
        let settings = shelf.settings(&seed_text(lines, sections)).unwrap();
        let progress = |_, total| generated.set(total);
        let options = BuildOptions { cache, progress: Some(&progress), ..Default::default() };
        plan(&settings, options).unwrap().make().unwrap().lock.text
    };
    let more = "{ level: medium, size: 7x7, count: 9 }";
    let drafts: [(&str, &[&str], usize); 4] = [
        ("", &[EASY, MEDIUM], 10),
        ("title: Another", &[EASY, MEDIUM], 0),
        ("", &[EASY, more], 9),
        ("seed: 2", &[EASY, more], 15),
    ];
    for (lines, sections, work) in drafts {
        let cached = lock_of(lines, sections, Some(&cache));
        assert_eq!(generated.get(), work, "{lines} {sections:?}");
        assert_eq!(cached, lock_of(lines, sections, None));
    }
}

#[test]
fn a_build_stops_when_it_is_cancelled() {
    let settings = Shelf::default().settings(&seed_text("", &[EASY])).unwrap();
    let done = Cell::new(0);
    let (progress, cancelled) = (|now, _| done.set(now), || done.get() == 2);
    let options = BuildOptions {
        progress: Some(&progress),
        cancelled: Some(&cancelled),
        ..Default::default()
    };
    let error = plan(&settings, options).and_then(run).unwrap_err();
    assert_eq!((error.reason, done.get()), (Some(Reason::Cancelled), 2));
}
