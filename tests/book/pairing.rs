//! Which section, and which date, gets which puzzles after an edit.

use kakuro::puzzle::Puzzle;

use crate::common::Desk;
use crate::memory::{Shelf, puzzles};
use crate::{EASY, MEDIUM, locked, seed_text};

fn easy(keys: &str) -> String {
    let count = if keys.contains("count") { "" } else { "count: 6," };
    format!("{{ level: easy, size: 6x6, {count} {keys} }}")
}

fn try_make(shelf: &mut Shelf, sections: &[&str]) -> kakuro::Result<Vec<Puzzle>> {
    let sections: Vec<_> = sections.iter().map(|keys| easy(keys)).collect();
    let made = shelf.try_make("", &Vec::from_iter(sections.iter().map(String::as_str)))?;
    Ok(puzzles(&made.book))
}

#[track_caller]
fn make(shelf: &mut Shelf, sections: &[&str]) -> Vec<Puzzle> {
    try_make(shelf, sections).unwrap()
}

#[test]
fn like_sections_keep_their_own_puzzles() {
    let [monday, tuesday, short] = ["title: Monday", "title: Tuesday", "count: 2"].map(easy);
    let [a, b] = ["id: a", "id: b"].map(easy);
    // Each edit leaves the last section alone, and gives where its puzzles now start.
    let edits: [(&[&str], &[&str], usize); 9] = [
        (&[&monday, &tuesday], &[&tuesday], 0),
        (&[&monday, &tuesday], &[&tuesday, &monday], 0),
        (&[EASY, EASY], &[MEDIUM, EASY], 4),
        (&[EASY, EASY], &[MEDIUM, EASY, EASY], 10),
        (&[EASY, EASY], &[&a, &b], 6),
        (&[&short, EASY], &[EASY], 0),
        (&[&short, EASY], &[EASY, EASY], 6),
        (&[&a, &b], &[&b], 0),
        (&[&a, &b], &[&b, &a], 0),
    ];
    for (before, after, start) in edits {
        let mut shelf = Shelf::default();
        let [old, new] = [before, after].map(|it| puzzles(&shelf.make(it).book));
        assert!(new[start..start + 6] == old[old.len() - 6..], "{before:?} to {after:?}");
        assert!(puzzles(&shelf.make(before).book) == old, "back from {after:?}");
    }
}

#[test]
fn new_titles_change_nothing() {
    for (count, titles) in [(10, ["Week 2", "Week 3"]), (10, ["Week 2", "Week 1"]), (6, ["A", "B"])]
    {
        let mut shelf = Shelf::default();
        let [before, after] = [["Week 1", "Week 2"], titles].map(|[one, two]| {
            make(&mut shelf, &[&format!("title: {one}"), &format!("title: {two}, count: {count}")])
        });
        assert!(before == after, "{titles:?}");
    }
}

#[test]
fn another_id_is_another_section() {
    let mut shelf = Shelf::default();
    let [first, second, again] =
        ["id: jan", "id: feb", "id: jan"].map(|it| make(&mut shelf, &[it]));
    assert!(first == again && !first.iter().any(|puzzle| second.contains(puzzle)));
}

#[test]
fn an_unclear_edit_is_refused_and_each_id_that_it_names_works() {
    let edits: [(&[&[&str]], &[&str]); 5] = [
        (&[&["", ""]], &[""]),
        (
            &[&["title: Easy"], &["title: Sunday"], &["title: Saturday", "title: Sunday"]],
            &["title: Easy"],
        ),
        (&[&["title: Week 1", "title: Week 2"]], &["title: Week 2", "title: Week 3"]),
        (&[&["count: 6", "count: 2"]], &["count: 2", "count: 6"]),
        (&[&["start: 2028-01-01", "start: 2028-01-01"]], &["start: 2028-01-01"]),
    ];
    for (history, now) in edits {
        let mut shelf = Shelf::default();
        let books: Vec<_> = history.iter().map(|it| make(&mut shelf, it)).collect();
        let error = try_make(&mut shelf, now).unwrap_err();
        assert!(error.mends.len() >= 2, "{error}");
        for (number, mend) in error.mends.iter().enumerate() {
            let (id, mut mended) = (mend.value.as_str().unwrap(), now.to_vec());
            assert!(error.help.as_ref().unwrap().contains(id));
            let index: usize = mend.key.split('.').nth(1).unwrap().parse().unwrap();
            let with_id = format!("id: {id}, {}", now[index]);
            mended[index] = &with_id;
            let book = make(&mut shelf.clone(), &mended);
            // The first choice is that of the oldest section.
            assert!(number > 0 || books[0].contains(&book[0]), "{now:?}");
            assert!(number > 0 || now.len() > 1 || book == books[0][..6], "{now:?}");
        }
    }
}

#[test]
fn a_date_keeps_its_puzzle_whatever_becomes_of_its_section() {
    let [december, january, february, march] = [
        "start: 2027-12-01, count: 31",
        "start: 2028-01-01, count: 31",
        "start: 2028-02-01, count: 29",
        "start: 2028-03-01, count: 31",
    ];
    let mut shelf = Shelf::default();
    let year = make(&mut shelf, &[january, february, march]);
    assert!(make(&mut shelf, &[february, march]) == year[31..]);
    assert!(make(&mut shelf, &[december, january, february, march])[31..] == year);
    assert!(make(&mut shelf, &["start: 2028-01-01, count: 91"]) == year);
    assert!(
        make(&mut shelf, &["start: 2028-01-03, count: 2, every: week"])
            == [2, 9].map(|day| year[day].clone())
    );
    assert!(make(&mut shelf, &[january, february, march]) == year);
    assert!(!make(&mut shelf, &["start: 2029-01-01"]).iter().any(|puzzle| year.contains(puzzle)));

    let sizes = ["5x6", "6x5", "6x6", "6x6", "6x7", "7x6", "7x7"];
    let week = format!("cycle: [{}]", sizes.map(|size| format!("{{ size: {size} }}")).join(", "));
    for kind in ["", &week] {
        let mut shelf = Shelf::default();
        let first = make(&mut shelf, &[&format!("start: 2028-01-01, count: 10, {kind}")]);
        assert!(
            make(&mut shelf, &[&format!("start: 2027-12-31, count: 11, {kind}")])[1..] == first
        );
    }
}

#[test]
fn an_earlier_date_that_can_get_no_puzzle_is_not_told_to_lower_the_count() {
    // There is only one puzzle of this kind.
    let from = |start| format!("{{ level: easy, size: 4x4, max_sum: 6, start: {start} }}");
    let mut shelf = Shelf::default();
    shelf.make(&[&from("2028-01-02, count: 1")]);
    let error = shelf.try_make("", &[&from("2028-01-01, count: 2")]).unwrap_err();
    assert!(error.cause.contains("could be found") && error.mends.is_empty(), "{error}");
}

#[test]
fn no_two_seed_files_share_a_lock() {
    for (names, locks) in [
        (["vol.3", "vol.4"], ["vol.3.lock", "vol.4.lock"]),
        (["book.yaml", "book.yml"], ["book.lock", "book.yml.lock"]),
        (["book.yml", "book.yaml"], ["book.lock", "book.yaml.lock"]),
    ] {
        let desk = Desk::new();
        for (name, seed) in names.iter().zip(["seed: 1", "seed: 2"]) {
            desk.write(name, seed_text(&format!("{seed}\nomit: front_matter"), &[EASY]));
            assert!(desk.ok(&format!("build {name}")).stderr.contains("6 added, 0 dropped"));
        }
        for name in names {
            desk.ok(&format!("build {name} --locked"));
        }
        assert!(locked(&desk, locks[0]) != locked(&desk, locks[1]));
    }
    // A book keeps its lock when its ending changes.
    let desk = Desk::new();
    desk.write("book.yml", seed_text("omit: front_matter", &[EASY]));
    desk.ok("build book.yml");
    std::fs::rename(desk.path("book.yml"), desk.path("book.yaml")).unwrap();
    desk.ok("build book.yaml --locked");
}
