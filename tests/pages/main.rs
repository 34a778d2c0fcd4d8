//! What a reader sees: single boards, and the pages of built books, read back from their files.

#[path = "../common/mod.rs"]
mod common;

mod all_sets;
mod authors;
mod boards;
mod colour;
mod exports;
mod jobs;
mod lessons;
mod markdown;
mod mends;
mod page_count;
mod pdf;
mod printed;
mod puzzles;
mod random;
mod readers;
mod themes;
mod to_order;
mod wording;

use common::Desk;
use pdf::Pdf;

/// Leaves out what takes longest to make and is tested elsewhere.
const NO_LESSONS: &str = "omit: [example, techniques]";

/// Writes `book.yaml` with these keys and sections.
fn write_seed(desk: &Desk, keys: &str, sections: &[&str]) {
    let title = if keys.starts_with("title:") { "" } else { "title: Trial\n" };
    let sections: String =
        sections.iter().map(|section| format!("  - {{ {section} }}\n")).collect();
    desk.write("book.yaml", format!("{title}seed: 7\n{keys}\nsections:\n{sections}"));
}

/// Builds a book and reads its interior.
#[track_caller]
fn build(desk: &Desk, keys: &str, sections: &[&str]) -> Pdf {
    write_seed(desk, keys, sections);
    desk.ok("build book.yaml --out out");
    Pdf::read(&desk.bytes("out/interior.pdf"))
}
