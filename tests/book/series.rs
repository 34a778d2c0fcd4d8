//! Volumes that share nothing.

use std::collections::HashSet;

use kakuro::puzzle::Puzzle;
use kakuro::solve::{Solutions, count_solutions};

use crate::common::Desk;
use crate::{EASY, build, locked, seed_text, write_book};

/// The least of a solved grid's sixteen disguises, found without the library's fingerprint.
pub fn essence(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let Ok(Solutions::One(solution)) = count_solutions(puzzle) else { panic!("not unique") };
    let size = puzzle.size();
    let mut grid = vec![vec![0; size.cols - 1]; size.rows - 1];
    for (cell, digit) in puzzle.cells().zip(solution.to_string().bytes()) {
        grid[puzzle.position(cell).row - 1][puzzle.position(cell).col - 1] = digit - b'0';
    }
    let mut disguises = Vec::new();
    for turn in 0..8 {
        if turn % 2 == 0 {
            grid.reverse();
        } else {
            grid =
                (0..grid[0].len()).map(|col| grid.iter().map(|row| row[col]).collect()).collect();
        }
        let twin = grid.iter().map(|row| row.iter().map(|digit| (10 - digit) % 10).collect());
        disguises.extend([grid.clone(), twin.collect()]);
    }
    disguises.into_iter().min().unwrap()
}

#[test]
fn two_volumes_of_one_seed_share_nothing() {
    let desk = Desk::new();
    let sections =
        ["{ level: easy, size: 6x6, count: 100 }", "{ level: medium, size: 8x8, count: 100 }"];
    desk.write("one.yaml", seed_text("", &sections));
    desk.write("two.yaml", seed_text("avoid: [one.lock]", &sections));
    desk.ok("build one.yaml");
    desk.ok("build two.yaml");
    let all = [locked(&desk, "one.lock"), locked(&desk, "two.lock")].concat();
    assert_eq!(all.len(), 400);
    assert!(desk.text("two.lock").contains(r#""rank":1"#), "it does not retrace volume one");
    assert_eq!(all.iter().map(essence).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn a_file_of_the_very_puzzles_that_the_seed_gives_is_avoided() {
    let (first, desk) = (Desk::new(), Desk::new());
    let (issued, _) = build(&first, "", &[EASY]);
    desk.write("issued.txt", first.ok("convert book.lock").stdout);
    let (puzzles, _) = build(&desk, "avoid: issued.txt", &[EASY]);
    assert!(!puzzles.iter().any(|puzzle| issued.contains(puzzle)));
}

#[test]
fn a_locked_repeat_is_an_error_whose_help_works() {
    let desk = Desk::new();
    let (first, _) = build(&desk, "", &[EASY]);
    desk.write("one.lock", desk.bytes("book.lock"));
    write_book(&desk, "avoid: [one.lock, ./book.lock]", &[EASY]);
    desk.fails("build book.yaml", 1, &["one.lock", "`kakuro replace book.yaml 1-6`"]);
    desk.ok("replace book.yaml 1-6");
    desk.ok("build book.yaml");
    assert!(!locked(&desk, "book.lock").iter().any(|puzzle| first.contains(puzzle)));

    // The first volume keeps the puzzles that the second gave up.
    desk.write("one.yaml", desk.bytes("book.yaml"));
    desk.ok("build one.yaml --locked");
}

#[test]
fn other_given_digits_make_no_new_puzzle() {
    let (desk, kind) = (Desk::new(), "level: easy, size: 4x4, max_sum: 10, givens: 1");
    let section = |count| format!("{{ {kind}, count: {count} }}");
    let (first, _) = build(&desk, "", &[&section(8)]);
    desk.write("one.lock", desk.bytes("book.lock"));

    // The kind runs out, and the count that is offered works.
    let mut shelf = crate::memory::Shelf::default();
    shelf.0.insert("one.lock", desk.bytes("one.lock"));
    let error = shelf.try_make("avoid: one.lock", &[&section(170)]).unwrap_err();
    assert!(error.cause.contains("no more could be found"), "{error}");
    let fewer = error.mends.iter().find(|mend| mend.key == "sections.0.count").unwrap();
    let made = shelf.try_make("avoid: one.lock", &[&section(fewer.value.as_u64().unwrap())]);
    let all = [first, crate::memory::puzzles(&made.unwrap().book)].concat();
    assert_eq!(all.iter().map(essence).collect::<HashSet<_>>().len(), all.len());

    let twins = ["1 .", ". 3"].map(|row| crate::common::TEACHING.replacen(". .", row, 1));
    desk.write("own.txt", twins.join("\n"));
    write_book(&desk, "", &["from: own.txt"]);
    desk.fails("build book.yaml", 1, &["repeats puzzle 1", "given digits"]);
    desk.write("own.txt", &twins[0]);
    desk.write("issued.txt", &twins[1]);
    write_book(&desk, "avoid: issued.txt", &["from: own.txt"]);
    desk.fails("build book.yaml", 1, &["is also in issued.txt"]);
}

#[test]
fn a_missing_or_damaged_volume_is_an_error() {
    let desk = Desk::new();
    write_book(&desk, "avoid: [one.lock]", &[EASY]);
    desk.fails("build book.yaml", 2, &["one.lock", "cannot read"]);
    desk.write("one.lock", "kakuro-lock 1\n");
    desk.fails("build book.yaml", 2, &["one.lock", "damaged"]);
}

#[test]
fn a_whole_series_carries_one_list() {
    let desk = Desk::new();
    let write = |volume: usize, list: &str| {
        let lines = format!("omit: front_matter\navoid: [{list}]");
        desk.write(&format!("vol{volume}/book.yaml"), seed_text(&lines, &[EASY]));
    };
    let list = "../vol1/book.lock, ../vol2/book.lock, ../vol3/book.lock";
    (1..=3).for_each(|volume| write(volume, list));
    for volume in [1, 3, 2, 1] {
        desk.ok(&format!("build vol{volume}/book.yaml"));
    }
    let all = (1..=3).flat_map(|volume| locked(&desk, &format!("vol{volume}/book.lock")));
    assert_eq!(all.map(|puzzle| essence(&puzzle)).collect::<HashSet<_>>().len(), 18);

    for mistyped in ["../vol2/bok.lock", "../vlo2/book.lock", "../vol2/book.lok"] {
        write(1, mistyped);
        desk.fails("build vol1/book.yaml", 2, &[mistyped, "no such file"]);
    }
    // A volume that would not return the favour must be built first.
    write(4, "");
    write(1, "../vol4/book.lock");
    desk.fails("build vol1/book.yaml", 2, &["vol4/book.yaml first"]);
}

#[test]
fn every_link_of_a_labelled_list_is_avoided() {
    let (first, desk) = (Desk::new(), Desk::new());
    let (issued, _) = build(&first, "", &[EASY]);
    let links = first.ok("convert book.lock --format url").stdout;
    let labels = ["@", "Puzzle 2: @", "3. @", "- @", "Easy,@", "[six](@)"];
    let list = labels.iter().zip(links.lines()).map(|(label, link)| label.replace('@', link));
    desk.write("issued.txt", list.collect::<Vec<_>>().join("\n"));
    let (puzzles, _) = build(&desk, "avoid: issued.txt", &[EASY]);
    assert!(!puzzles.iter().any(|puzzle| issued.contains(puzzle)));
}
