//! Locks outlive the grader. The files in `data/first-samples` are the first release's samples, as
//! it wrote them, and must never change.

use std::path::Path;

use kakuro::book::Book;
use kakuro::formats::to_code;
use kakuro::solve::Level;

use crate::common::Desk;
use crate::lock_file::forged;

fn desk_with(sample: &str) -> Desk {
    let (desk, data) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/book/data"));
    for extension in ["yaml", "lock"] {
        let bytes =
            std::fs::read(data.join(format!("first-samples/{sample}.{extension}"))).unwrap();
        desk.write(&format!("book.{extension}"), bytes);
    }
    desk
}

/// The codes of a lock's `puzzle` lines, read without the library.
pub fn numbered(lock: &str) -> Vec<String> {
    let lines = lock.lines().filter(|line| line.starts_with("puzzle "));
    lines.map(|line| line.rsplit(' ').next().unwrap().into()).collect()
}

fn printed(desk: &Desk) -> Vec<String> {
    let book = Book::open(&desk.path("book.yaml")).unwrap();
    book.puzzles().map(|entry| to_code(&entry.puzzle)).collect()
}

#[test]
fn its_samples_build_with_the_same_puzzles_and_numbers() {
    for (sample, count) in
        [("sampler", 60), ("paperback", 120), ("large-print", 48), ("worksheet", 10)]
    {
        let desk = desk_with(sample);
        let lock = desk.text("book.lock");
        assert!(desk.ok("build book.yaml --locked").stderr.contains(&format!("{count} kept")));
        assert_eq!(printed(&desk), numbered(&lock), "{sample}");
    }
}

#[test]
fn its_lock_loses_nothing_when_it_is_rewritten() {
    let desk = desk_with("worksheet");
    let (seed, lock) = (desk.text("book.yaml"), desk.text("book.lock"));
    desk.ok("build book.yaml --locked");
    assert_eq!(desk.text("book.lock"), lock);
    desk.write("book.yaml", seed.replace("count: 6", "count: 11").replace("count: 4", "count: 2"));
    assert!(desk.ok("build book.yaml").stderr.contains("8 kept, 5 added, 2 dropped"));
    assert!(desk.text("book.lock").starts_with("kakuro-lock 3"));
    desk.write("book.yaml", seed);
    desk.ok("build book.yaml");
    assert_eq!(numbered(&desk.text("book.lock")), numbered(&lock));
}

/// As if the grader had changed beyond recognition: today's calls these puzzles easy, and would
/// put them in the opposite order.
#[test]
fn a_book_keeps_the_levels_and_order_that_another_grader_gave() {
    let desk = desk_with("worksheet");
    let lock = desk.text("book.lock").replace("easy", "hard");
    let mut lines: Vec<_> = lock.lines().collect();
    lines
        .chunk_by_mut(|a, b| a.starts_with("puzzle") && b.starts_with("puzzle"))
        .for_each(<[_]>::reverse);
    let lock = forged(&lines.join("\n"));
    desk.write("book.lock", &lock);
    desk.write("book.yaml", desk.text("book.yaml").replace("easy", "hard"));
    desk.ok("build book.yaml --locked");
    // A new title has the lock written again, now with standings.
    desk.write("book.yaml", desk.text("book.yaml").replace("Warm up", "Warming up"));
    desk.ok("build book.yaml");
    assert!(desk.text("book.lock") != lock && printed(&desk) == numbered(&lock));
    let book = Book::open(&desk.path("book.yaml")).unwrap();
    assert!(
        book.puzzles()
            .all(|it| (it.level, it.grade.level) == (Some(Level::Hard), Some(Level::Easy)))
    );
}

#[test]
fn a_section_by_technique_outlives_the_techniques_level() {
    let desk = Desk::new();
    crate::build(&desk, "", &["{ technique: required-digit, size: 8x8, count: 2 }"]);
    desk.write("book.lock", forged(&desk.text("book.lock").replace("medium", "hard")));
    desk.ok("build book.yaml --locked");
}
