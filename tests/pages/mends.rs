//! A book that cannot be laid out is refused with mends, and each of them works.

use kakuro::book::{Settings, apply_mend};
use kakuro::build::{self, BuildOptions, Cache};
use kakuro::{Error, Result};

use crate::common::Desk;
use crate::{NO_LESSONS, write_seed};

/// The page count of each edition of a seed file's text.
fn pages(desk: &Desk, cache: &Cache, text: &str) -> Result<Vec<usize>> {
    let settings = Settings::parse(text, &desk.path("book.yaml"))?;
    let options = BuildOptions { cache: Some(cache), ..BuildOptions::default() };
    let outputs = build::run(build::plan(&settings, options)?)?;
    Ok(outputs.editions.iter().map(|edition| edition.facts.pages).collect())
}

/// The refusal of a book, and the page counts that its mends lead to. They must change these keys.
#[track_caller]
pub fn mended(desk: &Desk, keys: &str, sections: &[&str], changed: &[&str]) -> (Error, Vec<usize>) {
    write_seed(desk, keys, sections);
    let (text, cache) = (desk.text("book.yaml"), Cache::default());
    let error = pages(desk, &cache, &text).expect_err(keys);
    assert_eq!(Vec::from_iter(error.mends.iter().map(|mend| &mend.key)), changed, "{error}");
    assert!(error.key.is_some(), "{error}");
    let counts = error.mends.iter().map(|mend| {
        let after = pages(desk, &cache, &apply_mend(&text, mend).unwrap());
        after.unwrap_or_else(|again| panic!("{mend:?} leads to {again}"))[0]
    });
    (error.clone(), counts.collect())
}

#[test]
fn a_thin_book_is_told_how_many_puzzles_make_it_just_thick_enough() {
    let desk = Desk::new();
    let (keys, count) = ("printer: kdp\ntrim: 8.5x11", "sections.0.count");
    let (_, pages) = mended(&desk, keys, &["level: easy, size: 7, count: 1"], &[count, "pages"]);
    assert!((24..=26).contains(&pages[0]), "{pages:?}");
    let keys = "printer: kdp\nomit: front_matter\nper_page: 4";
    mended(&desk, keys, &["level: easy, size: 6, count: 22"], &[count, "per_page", "pages"]);
}

#[test]
fn a_thick_book_keeps_nearly_as_many_puzzles_as_fit() {
    let keys = format!("printer: lulu\nbinding: saddle\ntrim: 8.5x11\nhints: true\n{NO_LESSONS}");
    let changed = ["binding", "binding", "binding", "sections.0.per_page", "sections.0.count"];
    let section = "level: easy, size: 6, count: 50, per_page: 1";
    let (error, pages) = mended(&Desk::new(), &keys, &[section], &changed);
    assert!(error.mends[4].costs_puzzles && pages[4] >= 44, "{pages:?}");
}

#[test]
fn large_print_is_offered_a_larger_page_before_smaller_puzzles() {
    let (desk, keys) = (Desk::new(), "large_print: true\nomit: front_matter");
    let changed = ["trim", "large_print", "sections.0.size"];
    let (error, _) = mended(&desk, keys, &["level: easy, size: 12, count: 2"], &changed);
    assert!(error.cause.contains("large print"), "{error}");
    assert_eq!(error.key.as_deref(), Some("trim"));

    // The week is listed from Monday, and starts on a Saturday.
    let week = ["6", "6", "12", "6", "6", "6", "6"].map(|size| format!("{{ size: {size} }}"));
    let daily = format!("level: easy, count: 7, start: 2028-01-01, cycle: [{}]", week.join(", "));
    mended(&desk, keys, &[&daily], &["trim", "large_print", "sections.0.cycle.2.size"]);
}

#[test]
fn a_crowded_page_is_offered_fewer_boards_first() {
    let (desk, section) = (Desk::new(), "level: easy, size: 12, count: 6, per_page: 6");
    let changed = ["per_page", "trim", "sections.0.size"];
    mended(
        &Desk::new(),
        "per_page: 6\nomit: front_matter",
        &["level: easy, size: 12, count: 6"],
        &changed,
    );
    let changed = ["sections.0.per_page", "trim", "sections.0.size"];
    mended(&desk, "omit: front_matter", &[section], &changed);
    let keys = "omit: front_matter\ntrim: a4\neditions: { small: { trim: 6x9 } }";
    mended(&desk, keys, &[section], &["editions.small.per_page", "editions.small.trim"]);
}

#[test]
fn given_digits_cannot_go_to_puzz_link_even_from_a_file() {
    let (desk, keys) = (Desk::new(), "play_at: puzz.link\nomit: front_matter");
    desk.write("own.txt", desk.ok("generate --size 6 --level easy --givens 2 --seed 1").stdout);
    for section in ["from: own.txt", "level: easy, size: 6, count: 1, givens: 2"] {
        let (error, _) = mended(&desk, keys, &[section], &["play_at"]);
        assert_eq!(error.cause, "puzz.link cannot show given digits");
    }
}

#[test]
fn a_page_too_small_for_a_diagram_or_a_title_is_offered_a_larger_one() {
    let (desk, section) = (Desk::new(), "level: medium, size: 5, count: 1");
    mended(&desk, "trim: 4x7\nlarge_print: true", &[section], &["omit", "trim", "large_print"]);
    let subtitle = "Puzzles for Adults ".repeat(30);
    let keys = format!("trim: 5x8\nlarge_print: true\nsubtitle: {subtitle}\n{NO_LESSONS}");
    mended(&desk, &keys, &[section], &["trim", "omit"]);
}

#[test]
fn keys_that_contradict_each_other_are_each_offered_a_change() {
    let (desk, one) = (Desk::new(), ["level: easy, size: 6, count: 2"]);
    mended(&desk, "answers: next\nomit: [front_matter, solutions]", &one, &["answers", "omit"]);
    mended(&desk, "hints: true\nomit: [front_matter, numbers]", &one, &["hints", "omit"]);
    mended(
        &desk,
        &format!("omit: front_matter\nfooter: {}", "word ".repeat(61)),
        &one,
        &["footer"],
    );
    let keys = "answers: separate\nomit: front_matter\neditions: { bare: { omit: solutions } }";
    mended(&desk, keys, &one, &["editions.bare.answers", "editions.bare.omit"]);
}

#[test]
fn a_small_block_is_offered_puzzles_that_fit_beside_their_answers() {
    let keys = "trim: 60x90mm\nanswers: next\nomit: [front_matter, running_heads, page_numbers]";
    let (section, changed) =
        ("level: easy, size: 9, count: 2", ["trim", "answers", "sections.0.size"]);
    let (error, _) = mended(&Desk::new(), keys, &[section], &changed);
    assert!(error.mends[0].value.as_str().unwrap().starts_with("60x"), "{error}");
}
