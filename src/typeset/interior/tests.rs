use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Drafted, Estimate, count_pages, estimate, pages_in};
use crate::book::{Book, Cache, Draft, Extreme, Settings};
use crate::build::{BuildOptions, plan};
use crate::folder::Memory;
use crate::typeset::{View, lay_out, screen};

fn book(keys: &str, sections: &str) -> Book {
    let mut folder = Memory::default();
    folder.insert("book.yaml", format!("title: Trial\nseed: 7\n{keys}\nsections: {sections}"));
    let settings = Settings::load(Arc::new(folder), Path::new("book.yaml")).unwrap();
    plan(&settings, BuildOptions::default()).unwrap().make().unwrap().book
}

#[test]
fn a_few_pages_set_alone_are_those_of_the_whole_book() {
    let book = book(
        "printer: kdp\nhints: true\nomit: [example, techniques]",
        "[{ level: easy, size: 6x6, count: 30, per_page: 1 },
          { level: easy, size: 7x7, count: 26, start: 2028-01-02, every: week }]",
    );
    let whole = lay_out(&book).unwrap();
    let last = whole.facts.pages;
    for range in [2..4, 21..23, 50..52, last - 6..last + 2] {
        let pages = pages_in(&book, range.clone()).unwrap();
        assert_eq!(pages.len(), range.end.min(last) - range.start);
        for (page, index) in pages.iter().zip(range) {
            let within = whole.png(View::Page(index), 432).unwrap();
            assert!(screen::png(page, 432) == within, "page {}", index + 1);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(2027),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_estimate_and_the_stand_ins_bound_the_real_page_count(
        trim in select(&["5.5x8.5", "6x9", "a4", "letter"][..]),
        theme in select(&["modern", "classic", "bold", "playful"][..]),
        language in select(&["en", "de", "fr", "es"][..]),
        omit in select(&["", "", "front_matter", "example, techniques"][..]),
        binding in select(&["paperback", "coil", "screen"][..]),
        large_print: bool,
        hints: bool,
        words in 1..900usize,
        level in select(&["easy", "medium", "hard"][..]),
        count in 1..=40usize,
    ) {
        let keys = format!(
            "trim: {trim}\ntheme: {theme}\nlanguage: {language}\nomit: [{omit}]\nbinding: {binding}\n\
             large_print: {large_print}\nhints: {hints}\nafter: [text: {}]",
            "Many more. ".repeat(words)
        );
        let book = book(&keys, &format!("[{{ level: {level}, size: 8x8, count: {count} }}]"));
        let draft = Draft::new(&book.settings, Cache::default()).unwrap();
        let stand_ins = [Extreme::Least, Extreme::Most].map(|it| draft.book(it).unwrap());
        let Estimate { least, most, .. } = estimate(&stand_ins[1]).unwrap();
        let [shortest, longest] = stand_ins.map(|it| count_pages(&it).unwrap());
        let pages = Drafted::new(&book).unwrap().finish().unwrap().document.pages.len();
        prop_assert!((least..=most.unwrap()).contains(&pages), "{least} {pages} {most:?}");
        prop_assert!((shortest..=longest).contains(&pages), "{shortest} {pages} {longest}");
    }
}
