//! Seed files, locks, series and printers, through the real binary.

#[path = "../common/mod.rs"]
mod common;

mod editing;
mod editions;
mod first_release;
mod guests;
mod hard_conditions;
mod keys;
mod lock_file;
mod memory;
mod mends;
mod omnibus;
mod on_sale;
mod pairing;
mod sameness;
mod samples;
mod saving;
mod second_release;
mod secrets;
mod sections;
mod seed_file;
mod series;
mod undo;

use common::Desk;
use kakuro::book::read_puzzles;
use kakuro::puzzle::Puzzle;

const EASY: &str = "{ level: easy, size: 6x6, count: 6 }";
const MEDIUM: &str = "{ level: medium, size: 7x7, count: 4 }";

/// A seed file with these lines and sections.
fn seed_text(lines: &str, sections: &[&str]) -> String {
    let seed = if lines.contains("seed:") { "" } else { "seed: 1\n" };
    let title = if lines.starts_with("title:") { "" } else { "title: Sums\n" };
    format!("{title}{seed}{lines}\nsections:\n  - {}\n", sections.join("\n  - "))
}

/// Writes `book.yaml` with no front matter, which is quick to build.
fn write_book(desk: &Desk, lines: &str, sections: &[&str]) {
    desk.write("book.yaml", seed_text(&format!("{lines}\nomit: front_matter"), sections));
}

/// Builds such a book. Returns its puzzles and what the build said.
#[track_caller]
fn build(desk: &Desk, lines: &str, sections: &[&str]) -> (Vec<Puzzle>, String) {
    write_book(desk, lines, sections);
    let said = desk.ok("build book.yaml").stderr;
    (locked(desk, "book.lock"), said)
}

fn locked(desk: &Desk, name: &str) -> Vec<Puzzle> {
    read_puzzles(&desk.text(name)).map(Result::unwrap).collect()
}

/// The lock and the interior of `book.yaml`.
fn saved(desk: &Desk) -> [Vec<u8>; 2] {
    ["book.lock", "output/book/interior.pdf"].map(|name| desk.bytes(name))
}
