//! Locks that are old, new, damaged or forged.

use kakuro::book::{Book, read_puzzles};
use proptest::prelude::*;
use proptest::sample::Index;
use sha2::{Digest, Sha256};

use crate::common::{Desk, seeded};
use crate::{locked, saved};

/// Written by the first release. These three files must never change.
const SEED: &str = include_str!("data/first-release.yaml");
const LOCK: &str = include_str!("data/first-release.lock");
const PUZZLES: &str = include_str!("data/first-release.txt");

fn desk_with(lock: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("book.yaml", SEED);
    desk.write("book.lock", lock);
    desk
}

/// Gives an altered lock a true checksum, so that the checks behind it are reached.
pub fn forged(text: &str) -> String {
    let counts =
        |line: &&str| !line.is_empty() && !line.starts_with('#') && !line.starts_with("end");
    let body: String =
        text.lines().map(str::trim).filter(counts).flat_map(|line| [line, "\n"]).collect();
    let sum: String = Sha256::digest(&body)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{body}end {sum}\n")
}

#[test]
fn the_first_releases_lock_gives_the_same_puzzles_however_it_was_saved() {
    let wanted: Vec<_> =
        kakuro::formats::read(PUZZLES).map(|entry| entry.puzzle.unwrap()).collect();
    for text in [LOCK.to_owned(), format!("\u{feff}{}", LOCK.replace('\n', " \r\n"))] {
        let desk = desk_with(&text);
        desk.ok("build book.yaml --locked");
        assert!(desk.ok("build book.yaml").stderr.contains("0 added, 0 dropped"));
        assert_eq!(desk.ok("convert book.lock --format json").stdout.lines().count(), wanted.len());
        let book = Book::open(&desk.path("book.yaml")).unwrap();
        assert!(book.puzzles().map(|entry| &entry.puzzle).eq(&wanted));
    }
}

#[test]
fn a_lock_without_its_first_line_is_not_a_list_of_codes() {
    let desk = desk_with(LOCK.split_once('\n').unwrap().1);
    desk.fails("convert book.lock", 2, &["damaged"]);
}

#[test]
fn a_newer_lock_is_refused_by_name() {
    let desk = desk_with("kakuro-lock 4\nanything at all\n");
    for command in ["build book.yaml", "replace book.yaml 1", "convert book.lock"] {
        desk.fails(command, 2, &["book.lock", "version 4", "newer release"]);
    }
}

#[test]
fn a_damaged_lock_is_an_error_and_is_left_alone() {
    let desk = desk_with(LOCK);
    desk.ok("build book.yaml");
    let [_, interior] = saved(&desk);
    let (index, line) = LOCK.lines().enumerate().find(|(_, l)| l.starts_with("puzzle")).unwrap();
    let (place, code) = (format!("line {}", index + 1), line.rsplit(' ').next().unwrap());
    let cases = [
        (String::new(), "empty"),
        (LOCK[..LOCK.find("lesson").unwrap()].to_owned(), "stops before"),
        (LOCK.replace(&format!("{line}\n"), ""), "lost"),
        (LOCK.replace(line, &format!("<<<<<<< HEAD\n{line}")), &place),
        (LOCK.replace(code, "2/2/n5555"), &place),
        (LOCK.replace("\"first\"", "\"firs\""), "changed"),
        (forged(&LOCK.replace(code, "2/2/n5555")), "more than one solution"),
        (forged(&LOCK.replace(code, "2/2/n3746")), "is not 6x6"),
    ];
    for (text, words) in cases {
        desk.write("book.lock", &text);
        desk.fails("build book.yaml", 2, &["book.lock", "damaged", words, "backup"]);
        assert!(saved(&desk) == [text.into_bytes(), interior.clone()]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_change_of_a_character_gives_other_puzzles(at: Index, by in "[ -~\n]?") {
        let mut text = LOCK.to_owned();
        let at = at.index(text.len());
        text.replace_range(at..=at, &by);
        if let Ok(puzzles) = read_puzzles(&text).collect::<Result<Vec<_>, _>>() {
            prop_assert!(puzzles == locked(&desk_with(LOCK), "book.lock"));
        }
    }

    #[test]
    fn a_forged_lock_never_panics_or_changes_the_count(
        edits in prop::collection::vec((any::<Index>(), 0..90usize, "[0-9a-z \n]{0,2}|99999999999"), 1..3),
    ) {
        let mut text = LOCK.to_owned();
        for (at, len, by) in edits {
            let at = at.index(text.len());
            text.replace_range(at..(at + if len < 60 { len % 2 } else { len }).min(text.len()), &by);
        }
        if let Ok(book) = Book::open(&desk_with(forged(&text)).path("book.yaml")) {
            prop_assert_eq!(book.sections[0].puzzles.len(), 4);
        }
    }
}
