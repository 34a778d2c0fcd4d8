//! Each binding's cover, measured against its printer's figures.

use crate::common::Desk;
use crate::common::outside::{self, numbers, run};
use crate::{COVER, INTERIOR, THICK, build, write_book};

/// Builds a book of exactly `pages` pages. Returns its cover's width and height, and how far the
/// trim box lies within that, in inches.
fn cover_of(lines: &str, pages: usize) -> [f64; 3] {
    let desk = Desk::new();
    let build = |more: usize| {
        // A lock would hold a typed spine to the first page count.
        let _ = std::fs::remove_file(desk.path("book.lock"));
        desk.write("more.typ", "More #pagebreak() ".repeat(more) + "The end");
        let said = build(
            &desk,
            &format!("{lines}\nafter: [file: more.typ]"),
            &["{ level: easy, size: 6x6, count: 2 }"],
        );
        numbers(&said, "Pages")[0][0] as usize
    };
    let guess = pages - 8;
    assert_eq!(build(guess + pages - build(guess)), pages);
    [INTERIOR, COVER].into_iter().for_each(|file| outside::assert_sound(&desk, file));
    let info = run(&desk, &format!("pdfinfo -box {COVER}"));
    let [sheet, trimmed] = ["MediaBox", "TrimBox"].map(|key| numbers(&info, key).remove(0));
    [sheet[2], sheet[3], trimmed[0]].map(|points| points / 72.0)
}

#[test]
fn covers_measure_what_their_printers_ask() {
    if !outside::available() {
        return;
    }
    let mm = 1.0 / 25.4;
    let kdp_case = |spine: f64| [12.0 + 40.0 * mm + spine, 9.0 + 36.0 * mm, 15.0 * mm];
    for (lines, pages, wanted) in [
        ("printer: kdp\ntrim: 8.5x11", 200, [17.7, 11.25, 0.125]),
        ("printer: lulu", 210, [920.4 / 72.0, 666.0 / 72.0, 0.125]),
        ("printer: kdp\nbinding: hardcover\npaper: cream", 116, kdp_case(0.479)),
        ("printer: kdp\nbinding: hardcover", 128, kdp_case(0.477)),
        ("printer: lulu\nbinding: casewrap", 84, [14.0, 10.75, 0.75]),
        ("printer: lulu\nbinding: casewrap", 86, [14.25, 10.75, 0.75]),
        ("printer: lulu\nbinding: coil", 40, [12.25, 9.25, 0.125]),
        ("printer: lulu\nbinding: saddle", 24, [12.25, 9.25, 0.125]),
        ("printer: ingramspark\ncover: { spine: 0.1in }", 48, [12.35, 9.25, 0.125]),
    ] {
        let found = cover_of(lines, pages);
        assert!((0..3).all(|it| (found[it] - wanted[it]).abs() < 0.001), "{lines}: {found:?}");
    }
}

#[test]
fn what_is_not_on_offer_is_refused_with_what_is() {
    for (lines, words) in [
        ("printer: kdp\nbinding: coil", "`printer` to lulu"),
        ("printer: ingramspark\nbinding: saddle", "`binding` to paperback"),
        ("binding: hardcover", "`printer` to kdp"),
        ("printer: kdp\nbinding: hardcover\ntrim: letter", "8.25x11"),
        ("printer: kdp\nbinding: hardcover", "`binding` to paperback"),
    ] {
        let desk = Desk::new();
        write_book(&desk, lines, &[THICK]);
        desk.fails("build book.yaml", 1, &["book.yaml", "line ", words]);
        assert!(!desk.path("book.lock").exists());
    }
}

#[test]
fn a_screen_edition_starts_with_its_front_cover() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    build(&desk, "binding: screen\nprinter: kdp", &["{ level: easy, size: 6x6, count: 2 }"]);
    outside::assert_sound(&desk, INTERIOR);
    assert!(!desk.path(COVER).exists());
    assert!(run(&desk, &format!("pdftotext -l 1 {INTERIOR} -")).contains("2 puzzles"));
    let sizes = numbers(&run(&desk, &format!("pdfinfo -l 2 {INTERIOR}")), " size: ");
    assert_eq!([&sizes[0][1..], &sizes[1][1..]], [[432.0, 648.0]; 2]);
}

#[test]
fn a_kdp_paperback_is_told_its_cost_and_royalty() {
    let desk = Desk::new();
    let said = build(&desk, "printer: kdp\nprice: 9.99 USD", &[THICK]);
    for words in ["2.30 USD to print", "October 2026", "at least 4.60 USD", "3.69 USD a copy: 60%"]
    {
        assert!(said.contains(words), "{said}");
    }
    assert!(!build(&desk, "printer: lulu\nprice: £3", &[THICK]).contains("GBP"));
}
