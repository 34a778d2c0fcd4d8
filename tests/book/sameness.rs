//! What stays the same.

use std::fs;

use kakuro::solve::grade;

use crate::common::Desk;
use crate::{EASY, MEDIUM, build, saved, seed_text, write_book};

#[test]
fn the_bytes_do_not_depend_on_folder_jobs_or_lock() {
    let (first, second) = (Desk::new(), Desk::new());
    let text = seed_text(
        "printer: ingramspark\nhints: true\ncover: { spine: 0.12 }",
        &["{ level: easy, size: 6x6, count: 28, per_page: 1 }", MEDIUM],
    );
    first.write("book.yaml", &text);
    second.write("deep/er/book.yaml", &text);
    first.ok("build book.yaml --jobs 1");
    for options in ["--jobs 5", "--locked"] {
        second.ok(&format!("build deep/er/book.yaml --out elsewhere {options}"));
        assert!(first.bytes("book.lock") == second.bytes("deep/er/book.lock"));
        for name in ["interior.pdf", "cover.pdf"] {
            let path = format!("elsewhere/{name}");
            assert!(first.bytes(&format!("output/book/{name}")) == second.bytes(&path), "{name}");
            fs::remove_file(second.path(&path)).unwrap();
        }
    }
}

#[test]
fn sections_are_sorted_by_effort_and_have_their_level() {
    let (puzzles, _) = build(&Desk::new(), "", &[EASY, MEDIUM]);
    for (section, level) in [(&puzzles[..6], "easy"), (&puzzles[6..], "medium")] {
        let grades: Vec<_> = section.iter().map(|puzzle| grade(puzzle).unwrap()).collect();
        assert!(grades.is_sorted_by_key(|grade| grade.effort));
        assert!(grades.iter().all(|grade| grade.name() == level));
    }
}

#[test]
fn the_title_the_look_and_other_sections_change_no_puzzle() {
    let desk = Desk::new();
    let (before, _) = build(&desk, "", &[EASY, MEDIUM]);
    let look = "title: Other\ntrim: a4\nlanguage: de\nclue_style: black\nhints: true";
    build(&desk, look, &[EASY, "{ level: medium, size: 7x7, count: 4, label: Fair, per_page: 1 }"]);
    assert!(crate::locked(&desk, "book.lock") == before);
    for desk in [desk, Desk::new()] {
        let (after, _) = build(&desk, look, &["{ level: hard, size: 8x8, count: 2 }", MEDIUM]);
        assert!(after[2..] == before[6..]);
    }
}

#[test]
fn raising_the_count_keeps_the_puzzles_and_says_that_numbers_moved() {
    let desk = Desk::new();
    let (before, _) = build(&desk, "", &[EASY, MEDIUM]);
    let (after, said) = build(&desk, "", &["{ level: easy, size: 6x6, count: 15 }", MEDIUM]);
    assert!(
        before[..6].iter().all(|puzzle| after[..15].contains(puzzle)) && after[15..] == before[6..]
    );
    assert!(after[..15].is_sorted_by_key(|puzzle| grade(puzzle).unwrap().effort));
    assert!(
        said.contains("numbers moved") && said.contains("10 kept, 9 added, 0 dropped"),
        "{said}"
    );
}

#[test]
fn locked_fails_rather_than_change_the_lock() {
    let desk = Desk::new();
    write_book(&desk, "", &[EASY]);
    desk.fails("build book.yaml --locked", 1, &["there is no lock"]);
    build(&desk, "", &[EASY, MEDIUM]);
    let before = saved(&desk);
    for sections in [&[EASY][..], &[MEDIUM, EASY], &[EASY, MEDIUM, EASY]] {
        write_book(&desk, "", sections);
        desk.fails("build book.yaml --locked", 1, &["book.lock", "--locked"]);
        assert!(saved(&desk) == before);
    }
    write_book(&desk, "", &["{ level: easy, size: 6x6, count: 6, title: First }", MEDIUM]);
    desk.ok("build book.yaml --locked");
    assert!(saved(&desk)[0] == before[0] && saved(&desk)[1] != before[1]);
}
