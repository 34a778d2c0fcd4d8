//! A section's `secret`, and a shape that fixes digits, across edits and swaps.

use kakuro::book::Book;
use kakuro::puzzle::{Position, Sign};

use crate::common::{Desk, TEACHING};
use crate::{EASY, build, locked, write_book};

/// What each puzzle's lettered cells spell.
fn spelt(desk: &Desk) -> Vec<String> {
    let book = Book::open(&desk.path("book.yaml")).unwrap();
    let lines = book.puzzles().map(|entry| {
        let read = |sign: &_| match *sign {
            Sign::Hidden(cell) if entry.puzzle.given(cell).is_some() => "given".into(),
            Sign::Hidden(cell) => entry.solution.0[cell.index()].to_string(),
            Sign::Zero => "0".into(),
            Sign::Gap => " ".into(),
        };
        entry.prize.line.iter().map(read).collect()
    });
    lines.collect()
}

#[test]
fn new_puzzles_and_guests_spell_their_sections_secret() {
    let desk = Desk::new();
    desk.write("own.txt", TEACHING);
    let small = "{ level: easy, size: 6x6, givens: 3, count: 8, secret: 05.06.1978 }";
    let plain = "{ level: easy, size: 7x7, count: 1 }";
    build(&desk, "", &[small, plain, "{ from: own.txt, secret: 0441 }"]);
    assert_eq!(spelt(&desk), [vec!["05 06 1978"; 8], vec!["", "0441"]].concat());
    desk.ok("replace book.yaml 1-8");
    assert_eq!(spelt(&desk)[..8], ["05 06 1978"; 8]);

    write_book(&desk, "", &["{ from: own.txt, secret: 0451 }"]);
    desk.fails("build book.yaml", 1, &["holds a 5", "remove `secret`"]);
}

#[test]
fn a_new_secret_keeps_the_puzzles_that_can_spell_it_and_names_the_others() {
    let desk = Desk::new();
    let (before, _) = build(&desk, "", &[EASY]);
    let with = |secret: &str| EASY.replace(" }", &format!(", secret: {secret} }}"));
    assert_eq!(build(&desk, "", &[&with("10")]).0, before);

    write_book(&desk, "", &[&with("45678")]);
    let said = desk.fails("build book.yaml", 1, &["cannot spell the secret", "set `id`"]).stderr;
    assert_eq!(locked(&desk, "book.lock"), before);
    let command = said.split('`').find_map(|it| it.strip_prefix("kakuro ")).unwrap();
    desk.ok(command);
    desk.ok("build book.yaml");
    assert_eq!(spelt(&desk), ["45678"; 6]);
}

#[test]
fn fixed_digits_stay_through_the_lock_and_a_swap() {
    let desk = Desk::new();
    let section = "{ level: medium, shape: p.txt, count: 3, secret: 1987 }";
    desk.write("p.txt", "???????\n???????\n??1987?\n???????\n???????\n???????");
    let (first, _) = build(&desk, "", &[section]);
    desk.ok("replace book.yaml 2");
    desk.ok("build book.yaml");
    let swapped = locked(&desk, "book.lock");
    assert!(swapped[0] == first[0] && swapped[1] != first[1]);
    assert_eq!(spelt(&desk), ["1987"; 3]);
    for entry in Book::open(&desk.path("book.yaml")).unwrap().puzzles() {
        let lettered = entry.prize.cells.iter().map(|&cell| entry.puzzle.position(cell));
        assert!(lettered.eq((3..7).map(|col| Position::new(3, col))));
    }

    desk.write("p.txt", "???????\n???????\n??1986?\n???????\n???????\n???????");
    assert!(build(&desk, "", &[section]).0.iter().all(|puzzle| !swapped.contains(puzzle)));
}
