//! Every edition from one seed file and one lock.

use crate::common::{Desk, outside};
use crate::seed_text;

const SECTION: &str = "{ level: easy, size: 7x7, count: 72, per_page: 1 }";
const EDITIONS: &str = "printer: kdp
price: 9.99 USD
isbn: 978-0-306-40615-7
editions:
  hardback: { binding: hardcover, isbn: 978-1-86197-876-9 }
  coil: { printer: lulu, binding: coil }
  stapled: { printer: lulu, binding: saddle, per_page: 4 }
  Large print: { large_print: true, trim: 8.5x11 }
  tablet: { binding: screen }";

#[test]
fn each_edition_has_its_own_folder_facts_and_isbn() {
    let desk = Desk::new();
    desk.write("book.yaml", seed_text(EDITIONS, &[SECTION]));
    let said = desk.ok("build book.yaml").stderr;
    for words in ["72 added", "Edition  hardback", "for a hardcover", "to print", "Royalty"] {
        assert!(said.contains(words), "{words}: {said}");
    }
    for folder in [".", "hardback", "coil", "stapled", "Large print"] {
        assert!(desk.bytes(&format!("output/book/{folder}/cover.pdf")).starts_with(b"%PDF"));
    }
    assert!(!desk.path("output/book/tablet/cover.pdf").exists());
    if outside::available() {
        let isbns = [".", "hardback", "coil"].map(|folder| {
            let words =
                outside::run(&desk, &format!("pdftotext output/book/{folder}/interior.pdf -"));
            ["40615-7", "876-9"].map(|isbn| words.contains(isbn))
        });
        assert_eq!(isbns, [[true, false], [false, true], [false, false]]);
    }

    // An edition is the very book that its settings alone would give from the same lock.
    desk.write(
        "alone.yaml",
        seed_text("printer: lulu\nbinding: coil\nprice: 9.99 USD", &[SECTION]),
    );
    desk.write("alone.lock", desk.bytes("book.lock"));
    desk.ok("build alone.yaml");
    assert!(desk.bytes("output/alone/interior.pdf") == desk.bytes("output/book/coil/interior.pdf"));

    desk.ok("build book.yaml --edition Tablet --out one");
    assert!(desk.bytes("one/tablet/interior.pdf") == desk.bytes("output/book/tablet/interior.pdf"));
    assert!(!desk.path("one/interior.pdf").exists() && !desk.path("one/coil").exists());
    desk.fails("build book.yaml --edition hard", 2, &["no edition `hard`", "hardback, coil"]);
}

#[test]
fn an_impossible_edition_is_refused_before_generating() {
    // Generating these would fail too, and with other words.
    let section = "{ level: expert, size: 5x5, max_run: 3, count: 400 }";
    let cases: [(&str, i32, &[&str]); 6] = [
        ("seed: 2", 2, &["line 5", "cannot have `seed`"]),
        ("sections: []", 2, &["cannot have `sections`"]),
        ("max_run: 4", 2, &["cannot have `max_run`"]),
        ("isbn: 9780306406157", 2, &["another edition has this ISBN"]),
        ("printer: kdp, binding: coil", 1, &["edition other", "coil", "paperback"]),
        ("printer: kdp, binding: hardcover, trim: 5x8", 1, &["edition other", "6x9"]),
    ];
    for (keys, code, words) in cases {
        let desk = Desk::new();
        let lines = format!("seed: 1\nisbn: 0306406152\neditions:\n  other: {{ {keys} }}");
        desk.write("book.yaml", seed_text(&lines, &[section]));
        desk.fails("build book.yaml", code, words);
        assert!(!desk.path("book.lock").exists());
    }
}

#[test]
fn a_failed_edition_leaves_every_old_file() {
    let desk = Desk::new();
    let write = |count: usize| {
        let lines =
            "omit: front_matter\neditions: { a: { trim: a4 }, b: { after: { file: b.typ } } }";
        let section = format!("{{ level: easy, size: 6x6, count: {count} }}");
        desk.write("book.yaml", seed_text(lines, &[&section]));
    };
    let all = || {
        let interiors =
            ["", "a", "b"].map(|it| desk.bytes(&format!("output/book/{it}/interior.pdf")));
        (interiors, desk.bytes("book.lock"))
    };
    write(4);
    desk.write("b.typ", "Fine");
    desk.ok("build book.yaml");
    let before = all();
    write(8);
    desk.write("b.typ", "#unknown");
    desk.fails("build book.yaml", 2, &["edition b", "b.typ"]);
    assert!(all() == before);
}
