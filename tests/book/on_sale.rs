//! A book on sale keeps its page count and its cover's size, and a typed spine does not go stale.

use kakuro::Result;
use kakuro::build::{BuildOptions, Outputs, plan, run};

use crate::common::Desk;
use crate::memory::Shelf;
use crate::{saved, seed_text};

const SECTION: &str = "{ level: easy, size: 6x6, count: 24, per_page: 1 }";
const MORE: &str = "after: [{ text: One }, { text: Two }, { text: Three }, { text: Four }]";

fn build(shelf: &mut Shelf, lines: &str, options: BuildOptions) -> Result<Outputs> {
    let settings =
        shelf.settings(&seed_text(&format!("{lines}\nomit: front_matter"), &[SECTION]))?;
    let outputs = run(plan(&settings, options)?)?;
    shelf.0.insert("book.lock", outputs.lock.text.clone());
    Ok(outputs)
}

#[test]
fn locked_refuses_another_page_count_and_an_ordinary_build_tells_of_it() {
    let desk = Desk::new();
    crate::build(&desk, "printer: kdp", &[SECTION]);
    let before = saved(&desk);
    crate::write_book(&desk, &format!("printer: kdp\n{MORE}"), &[SECTION]);
    desk.fails(
        "build book.yaml --locked",
        1,
        &["the page count from", "the cover's size from", "undo"],
    );
    assert!(saved(&desk) == before);

    let writable = std::fs::metadata(desk.path("book.lock")).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    std::fs::set_permissions(desk.path("book.lock"), read_only).unwrap();
    desk.fails("build book.yaml", 1, &["the page count from", "read-only"]);
    std::fs::set_permissions(desk.path("book.lock"), writable).unwrap();

    assert!(desk.ok("build book.yaml").stderr.contains("this build changes the page count"));
    assert!(!desk.ok("build book.yaml --locked").stderr.contains("warning"));
}

#[test]
fn pages_keeps_a_book_at_its_count_through_an_edit() {
    let (mut shelf, usual) = (Shelf::default(), BuildOptions::default());
    let locked = BuildOptions { locked: true, ..usual };
    let pages =
        build(&mut shelf, &format!("printer: kdp\n{MORE}"), usual).unwrap().editions[0].facts.pages;
    let error = build(&mut shelf, "printer: kdp", locked).unwrap_err();
    assert_eq!(error.mends, [kakuro::Mend::set("pages", pages)]);
    build(&mut shelf, &format!("printer: kdp\npages: {pages}"), locked).unwrap();
}

#[test]
fn each_edition_is_held_to_its_own_last_build() {
    let (mut shelf, usual) = (Shelf::default(), BuildOptions::default());
    let [book, cream] = ["", "paper: cream\n"]
        .map(|line| format!("{line}printer: kdp\neditions: {{ Big: {{ trim: 8x10 }} }}"));
    build(&mut shelf, &book, usual).unwrap();
    let locked = BuildOptions { locked: true, ..usual };
    let error = build(&mut shelf, &cream, locked).unwrap_err();
    assert_eq!(error.mends, [kakuro::Mend::set("paper", "white")]);
    assert!(error.cause.contains("cover") && !error.cause.contains("page count"), "{error}");

    let one = build(&mut shelf, &cream, BuildOptions { edition: Some("big"), ..usual }).unwrap();
    assert!(
        one.warnings.iter().any(|it| it.starts_with("for the edition Big, this build changes"))
    );
    build(&mut shelf, &cream, BuildOptions { edition: Some("big"), ..locked }).unwrap();
    build(&mut shelf, &cream, locked).unwrap_err();
}

#[test]
fn a_typed_spine_holds_only_for_what_it_was_typed_for() {
    let (mut shelf, usual) = (Shelf::default(), BuildOptions::default());
    let book = |lines: &str, spine: &str| format!("{lines}\ncover: {{ {spine} }}");
    build(&mut shelf, &book("printer: ingramspark", "spine: 0.07in"), usual).unwrap();
    build(&mut shelf, &book("printer: ingramspark\nauthor: Ann", "spine: 0.07in"), usual).unwrap();
    for (lines, words) in [
        (&*format!("printer: ingramspark\n{MORE}"), "pages"),
        ("printer: ingramspark\npaper: cream", "`paper: white`"),
        ("printer: kdp", "`printer: ingramspark`"),
    ] {
        let mut shelf = shelf.clone();
        let error = build(&mut shelf, &book(lines, "spine: 0.07in"), usual).unwrap_err();
        assert!(error.cause.contains("was typed for") && error.cause.contains(words), "{error}");
        assert_eq!([error.key.as_deref().unwrap(), &error.mends[0].key], ["cover.spine"; 2]);
        let spine = error.mends[0].value.as_str().map(|width| format!("spine: {width}"));
        build(&mut shelf, &book(lines, &spine.unwrap_or_default()), usual).unwrap();
    }
}
