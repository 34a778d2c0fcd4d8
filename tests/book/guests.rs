//! Sections of the author's own puzzles.

use kakuro::formats::read_one;

use crate::common::{Desk, TEACHING};
use crate::{EASY, build, saved, write_book};

/// Its solution is 9 7 / 8 6: the teaching board's, with every digit taken from 10.
const TWIN: &str = "# 17\\ 13\\\n\\16 . .\n\\14 . .\n";
const SECOND: &str = "# 16\\ 11\\\n\\17 . .\n\\10 . .\n";
const GUESTS: &str = "{ title: Guests, from: own.txt }";

#[test]
fn guests_are_locked_and_follow_their_file() {
    let desk = Desk::new();
    desk.write("own.txt", format!("{TEACHING}\n{SECOND}"));
    let (both, _) = build(&desk, "", &[EASY, GUESTS]);
    assert!([TEACHING, SECOND].iter().all(|text| both[6..].contains(&read_one(text).unwrap())));
    let before = saved(&desk);

    std::fs::remove_file(desk.path("own.txt")).unwrap();
    assert!(desk.ok("build book.yaml --locked").stderr.contains("own.txt is missing"));
    assert!(saved(&desk) == before);

    desk.write("own.txt", SECOND);
    let (one, said) = build(&desk, "", &[EASY, GUESTS]);
    assert!(one[6..] == [read_one(SECOND).unwrap()] && said.contains("1 dropped"), "{said}");
    desk.write("own.txt", format!("{SECOND}\n{TEACHING}"));
    desk.ok("build book.yaml");
    assert!(saved(&desk) == before);
}

#[test]
fn an_unfit_guest_is_refused_by_file_and_number() {
    let desk = Desk::new();
    write_book(&desk, "", &[GUESTS]);
    desk.fails("build book.yaml", 2, &["own.txt", "cannot read"]);
    let cases = [
        ("# 5\\ 5\\\n\\5 . .\n\\5 . .", 1, "r2c2: it has more than one solution"),
        ("# 3\\ 7\\ 5\\\n\\9 . . .\n\\6 . . #", 1, "r2c4: its Down run has only one cell"),
        ("# 3\\ 7\\\n\\4 . .\n# . .", 1, "r3c2: its Across run has no sum"),
        ("# 3\\ 3\\\n\\17 . .\n\\17 . .", 1, "no solution"),
        ("# 3\\ 7\\ # 16\\ 11\\\n\\4 . . \\17 . .\n\\6 . . \\10 . .", 1, "part"),
        (TWIN, 1, "repeats puzzle 1"),
        ("# 3\\ 7\\\n\\18 . .\n\\6 . .", 2, "3 to 17"),
    ];
    for (text, code, words) in cases {
        desk.write("own.txt", format!("{TEACHING}\n{text}"));
        desk.fails("build book.yaml", code, &["own.txt, puzzle 2", words]);
        assert!(!desk.path("book.lock").exists());
    }
}

#[test]
fn a_guest_repeats_neither_another_section_nor_another_volume() {
    let desk = Desk::new();
    desk.write("own.txt", TEACHING);
    desk.write("twin.txt", TWIN);
    write_book(&desk, "", &[GUESTS, "from: twin.txt"]);
    desk.fails("build book.yaml", 1, &["book.yaml, line 7", "also in section 1"]);
    write_book(&desk, "avoid: twin.txt", &[GUESTS]);
    desk.fails("build book.yaml", 1, &["also in twin.txt"]);
}

#[test]
fn the_generator_gives_way_to_a_guest() {
    let first = Desk::new();
    let (made, _) = build(&first, "", &[EASY]);
    let desk = Desk::new();
    desk.write("own.txt", first.ok("convert book.lock").stdout);
    let (puzzles, _) = build(&desk, "", &[EASY, GUESTS]);
    assert!(made.iter().all(|guest| puzzles[6..].contains(guest) && !puzzles[..6].contains(guest)));
}
