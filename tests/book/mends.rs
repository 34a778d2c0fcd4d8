//! Advice as data: each mend, applied to the seed file, ends its refusal.

use kakuro::book::{Settings, apply_mend};
use kakuro::{Error, Mend};

use crate::memory::Shelf;

const BOOK: &str = "# Mine
title: Sums
seed: 1
play_at: puzz.link
large_print: true
omit:
  - contents
before: [{ picture: a.png }]
sections:
  - { level: easy, size: 8x8, count: 2 }  # first
";

fn read(text: &str) -> kakuro::Result<Settings> {
    Shelf::default().settings(text)
}

#[test]
fn every_mend_of_a_mistake_gives_a_seed_file_that_reads() {
    let section = |keys: &str| format!("  - {{ count: 1, {keys} }}");
    let cases = [
        ("Tirm: a4".into(), "change `Tirm` to `trim`"),
        ("zzz: 1".into(), "remove `zzz`"),
        ("paper: creme".into(), "set `paper` to cream"),
        ("volume: 10000".into(), "set `volume` to 9999"),
        ("trim: 85x125".into(), "set `trim` to 85x125mm"),
        ("trim: 45x120mm".into(), "set `trim` to 50x120mm"),
        ("class_set: true\nanswers: next".into(), "set `answers` to back"),
        ("editions: { a: { answers: next, omit: [solutions] } }".into(), "set `answers` to back"),
        ("editions: { a: { hints: true, omit: [numbers] } }".into(), "set `hints` to"),
        ("isbn: 12".into(), "remove `isbn`"),
        ("author: Ann #1".into(), "set `author` to 'Ann #1'"),
        ("cover:\n  accent: #ff8800".into(), "set `cover.accent` to '#ff8800'"),
        ("cover: { omit: [count, levles] }".into(), "set item 2 of `cover.omit` to levels"),
        ("after: { text: A, caption: B }".into(), "remove `caption` in item 1 of `after`"),
        ("after: [{}]".into(), "remove item 1 of `after`"),
        ("editions: { 2027: { seed: 2 } }".into(), "remove `seed` in the edition 2027"),
        ("editions:\n  big:".into(), "remove the edition big"),
        ("editions: { big: { trim: huge } }".into(), "remove `trim` in the edition big"),
        (section("size: 8"), "set `level` to easy in section 2"),
        (section("level: hrad, size: 8"), "set `level` to hard in section 2"),
        (section("level: easy, size: 99"), "set `size` to 10x10 in section 2"),
        (section("from: own.txt"), "remove `count` in section 2"),
        (section("level: easy, size: 8, every: week"), "remove `every` in section 2"),
        (section("level: easy, size: 8, start: 2028-01-01, order: even"), "remove `order`"),
        (section("level: easy, size: 8, technique: x-wing"), "set `level` to"),
        (section("level: easy, size: 6, givens: 40"), "set `givens` to 10 in section 2"),
        (section("level: easy, size: 4x30"), "set `size` to 17x17"),
        (
            section("level: easy, cycle: [{ size: 8 }, { size: 4x9, max_run: 3 }]"),
            "item 2 of `cycle`",
        ),
        (
            "  - { level: easy, size: 8, count: 5000 }".into(),
            "4998 in section 2 (this takes puzzles",
        ),
        ("  - { id: a, from: x }\n  - { id: a, from: y }".into(), "set `id` to a-2 in section 3"),
    ];
    for (more, words) in cases {
        let text = format!("{BOOK}{more}\n");
        let error = read(&text).expect_err(&more);
        assert!(error.mends.first().is_some_and(|it| it.to_string().contains(words)), "{error}");
        assert_eq!(error.edition.is_some(), more.starts_with("editions"), "{error}");
        for mend in &error.mends {
            let mended = apply_mend(&text, mend).unwrap();
            read(&mended).unwrap_or_else(|error| panic!("{mend}: {error}\n{mended}"));
            assert!(mended.contains("# Mine") && mended.contains("# first"), "{mended}");
            assert!(mended.matches('#').count() <= text.matches('#').count(), "{mended}");
        }
    }
}

#[test]
fn the_value_that_is_printed_can_be_pasted_into_the_seed_file() {
    let blurbs = ["**Bold** words", "One, two", "- One\n- Two", "[It's] {here}", "\"So\"", "A: #1"];
    for blurb in blurbs {
        let said = Mend::set("cover.blurb", blurb).to_string();
        let value = said.strip_prefix("set `cover.blurb` to ").unwrap();
        for cover in [format!("cover: {{ blurb: {value} }}"), format!("cover:\n  blurb: {value}")] {
            let settings = read(&format!("{BOOK}{cover}\n")).expect(&cover);
            assert_eq!(settings.cover.blurb.as_deref(), Some(blurb));
        }
    }
}

#[test]
fn a_mend_can_set_a_whole_list() {
    let mended = apply_mend(BOOK, &Mend::set("omit", ["rules", "tables"])).unwrap();
    assert_eq!(mended, BOOK.replace("\n  - contents", " [rules, tables]"));
}

#[test]
fn following_the_refusal_of_an_edition_leaves_the_book_alone() {
    let text = format!("{BOOK}trim: a4\neditions:\n  big: {{ paper: cream }}\n");
    let big = read(&text).unwrap().editions.remove(0);
    let refusal = |mend| big.in_edition(big.at_key("trim", Error::unmet("no").mend(mend)));
    let error = big.in_edition(refusal(Mend::set("trim", "a5")));
    assert_eq!((error.key.as_deref(), error.line), (Some("editions.big.trim"), Some(13)));
    assert_eq!(error.to_string().matches("the edition big").count(), 2, "{error}");

    let follow = |mend| {
        let mended = apply_mend(&text, &refusal(mend).mends[0]).unwrap();
        assert!(mended.starts_with(&format!("{BOOK}trim: a4\n")), "{mended}");
        read(&mended).unwrap().editions.pop()
    };
    assert_eq!(follow(Mend::set("trim", "a5")).unwrap().trim.to_string(), "a5");
    assert_eq!(follow(Mend::set("sections.0.per_page", 1)).unwrap().sections[0].per_page, Some(1));
    assert_eq!(follow(Mend::remove("play_at")).unwrap().play_at, None);
    assert!(!follow(Mend::remove("large_print")).unwrap().large_print);
    for shared in [Mend::set("sections.0.count", 9), Mend::remove("before.0.picture")] {
        assert!(refusal(shared.clone()).help.unwrap().contains(&shared.to_string()));
        assert!(follow(shared).is_none());
    }
}

#[test]
fn a_kind_that_cannot_be_made_is_mended_in_its_own_place() {
    let days = "{}, {}, {}, { size: 5x7, max_run: 3 }, {}, {}, {}";
    let text = format!(
        "{{ title: T, seed: 1, sections: {{ level: easy, size: 6, count: 7, start: 2028-01-01,
          cycle: [{days}] }} }}"
    );
    let make = |text: &str| kakuro::build::plan(&read(text)?, Default::default())?.make().map(drop);
    let error = make(&text).unwrap_err();
    assert!(error.mends[0].key.starts_with("sections.0.cycle.3."), "{error}");
    make(&apply_mend(&text, &error.mends[0]).unwrap()).unwrap();
}
