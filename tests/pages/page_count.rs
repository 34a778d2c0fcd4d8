//! `pages` and `margin`, and the page counts that a build offers.

use kakuro::book::Book;
use kakuro::typeset;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{Desk, cases, seeded};
use crate::mends::mended;
use crate::pdf::Pdf;
use crate::puzzles::check_references;
use crate::{NO_LESSONS, build, write_seed};

const KDP: &str = "printer: kdp\ntrim: 8.5x11";
const LEAN: &str = "omit: [contents, example, techniques, openers]";

/// Writes a book of so many 10x10 puzzles, in three levels.
fn write_bumper(desk: &Desk, keys: &str, count: usize) {
    let third = count / 3;
    let sections = [("easy", third), ("medium", third), ("hard", count - 2 * third)]
        .map(|(level, count)| format!("level: {level}, size: 10x10, count: {count}"));
    write_seed(desk, &format!("{KDP}\n{keys}"), &sections.each_ref().map(String::as_str));
}

#[test]
fn bumper_books_keep_cells_of_seven_and_a_half_millimetres() {
    let desk = Desk::new();
    for (count, omit, pages) in [(500, LEAN, 108), (500, "", 124), (1000, LEAN, 208)] {
        write_bumper(&desk, &format!("{omit}\npages: {pages}"), count);
        let mut book = Book::open(&desk.path("book.yaml")).unwrap();
        for theme in kakuro::book::Theme::all() {
            book.settings.theme = theme;
            let laid_out = typeset::lay_out(&book).unwrap();
            assert_eq!((laid_out.facts.pages, laid_out.places().len()), (pages, 2 * count));
            assert!(laid_out.facts.cells.start().mm() >= 7.5, "{:?}", laid_out.facts.cells);
        }
    }
}

#[test]
fn pages_for_notes_make_up_the_rest() {
    let (desk, section) = (Desk::new(), "level: easy, size: 8x8, count: 12");
    let pdf = build(&desk, &format!("printer: kdp\npages: 40\n{NO_LESSONS}"), &[section]);
    assert_eq!(pdf.pages.len(), 40);
    check_references(&pdf, 12);
    assert_eq!([37, 38].map(|it| pdf.pages[it].text()), ["Notes 38", "Notes 39"]);
    assert!(pdf.pages[37].ink().left < pdf.pages[38].ink().left && pdf.pages[39].is_blank());
    assert!(desk.ok("build book.yaml").stderr.contains("pages for notes"));
}

#[test]
fn too_few_pages_are_refused_with_the_fewest_and_what_omit_saves() {
    let (desk, section) = (Desk::new(), "level: easy, size: 10x10, count: 200");
    let keys = |pages| format!("{KDP}\npages: {pages}");
    let (error, pages) = mended(&desk, &keys(36), &[section], &["pages", "omit", "trim"]);
    assert!(error.cause.ends_with(&format!("at least {}", pages[0])), "{error}");
    assert!(pages[1] == 36 && error.help.as_ref().unwrap().contains("saves"), "{error}");
    write_seed(&desk, &keys(pages[0] - 2), &[section]);
    desk.fails("build book.yaml", 1, &[&format!("at least {}", pages[0])]);
}

#[test]
fn a_count_or_a_margin_that_the_printer_rules_out_is_refused() {
    let (desk, section) = (Desk::new(), "level: easy, size: 6x6, count: 30");
    for (keys, pages) in [
        ("printer: kdp\npages: 31", 32),
        ("printer: kdp\npages: 10", 24),
        ("binding: saddle\npages: 30", 32),
    ] {
        let keys = format!("{keys}\n{NO_LESSONS}");
        assert_eq!(mended(&desk, &keys, &[section], &["pages"]).1, [pages]);
    }
    for margin in ["0.1in", "2in"] {
        let keys = format!("printer: kdp\nmargin: {margin}\n{NO_LESSONS}");
        mended(&desk, &keys, &[section], &["margin"]);
    }
}

#[test]
fn a_count_under_the_printers_least_is_mended_to_one_that_fits() {
    let (keys, section) =
        (format!("{KDP}\npages: 11\n{NO_LESSONS}"), "level: easy, size: 6, count: 40, per_page: 1");
    assert!(mended(&Desk::new(), &keys, &[section], &["pages"]).1[0] > 40);
}

#[test]
fn the_margin_is_the_one_that_is_typed() {
    for (margin, points) in [("0", 0.0), ("10mm", 28.3), ("1in", 72.0)] {
        let keys = format!("margin: {margin}\nomit: [front_matter, solutions]");
        let pdf = build(&Desk::new(), &keys, &["level: easy, size: 12x12, count: 1"]);
        let (page, ink) = (&pdf.pages[0], pdf.pages[0].ink());
        for side in [ink.left, page.width - ink.right] {
            assert!((side - points).abs() < 2.0, "{margin}: {side}");
        }
    }
}

#[test]
fn a_build_names_counts_that_earn_more_and_each_keeps_its_promise() {
    let desk = Desk::new();
    write_bumper(&desk, "price: 9.99 USD", 390);
    let said = desk.ok("build book.yaml").stderr;
    let mut book = Book::open(&desk.path("book.yaml")).unwrap();
    let facts = typeset::lay_out(&book).unwrap().facts;
    let own = facts.cost.unwrap().royalty(facts.price.unwrap()).unwrap().1;
    assert!(!facts.cheaper.is_empty());
    for other in facts.cheaper {
        assert!(said.contains(&other.to_string()), "{said}");
        book.settings.pages = Some(other.pages);
        let then = typeset::lay_out(&book).unwrap().facts;
        assert!(then.pages == other.pages && *then.cells.start() >= other.least_cell);
        let royalty = then.cost.unwrap().royalty(then.price.unwrap()).unwrap().1;
        assert!(Some(royalty) == other.royalty && royalty.cents > own.cents);
    }
}

#[test]
fn a_book_too_long_for_its_price_is_offered_fewer_pages() {
    let keys = format!("{KDP}\nprice: 5.99 USD\n{NO_LESSONS}");
    let section = "level: easy, size: 12x12, count: 220";
    let (error, pages) = mended(&Desk::new(), &keys, &[section], &["price", "pages"]);
    assert!(pages[1] < pages[0] && error.help.unwrap().contains("and earns"));
}

#[test]
fn a_thin_book_is_spread_over_its_printers_least_count() {
    let keys = format!("printer: kdp\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, &["level: easy, size: 6x6, count: 20"]);
    assert_eq!(pdf.pages.len(), 24);
    check_references(&pdf, 20);
}

#[test]
fn no_page_before_the_first_section_is_blank_but_the_last() {
    let keys = "printer: kdp\ndedication: For Ann\nbefore: [{ text: Welcome }]\nper_page: 1";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 6x6, count: 12"]);
    assert!(!pdf.pages[..pdf.headed("Easy").number - 2].iter().any(|it| it.is_blank()));
}

#[test]
fn the_templates_of_0_2_0_give_the_count_too() {
    let desk = Desk::new();
    let old = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/pages/data/templates-0.2.0");
    for file in old.files().chain(old.dirs().flat_map(|folder| folder.files())) {
        desk.write(&format!("mine/{}", file.path().display()), file.contents());
    }
    let sections = ["level: easy, size: 9x9, count: 31", "level: easy, size: 8x8, count: 30"];
    for pages in [32, 90] {
        let keys = format!("templates: mine\nprinter: kdp\npages: {pages}\n{NO_LESSONS}");
        assert_eq!(build(&desk, &keys, &sections).pages.len(), pages);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(cases(10)) })]

    #[test]
    fn any_book_gets_its_count_or_the_fewest_that_works(
        keys in [
            select(&["trim: 6x9", "trim: 7x10", "trim: letter", "trim: a4"][..]),
            select(&["theme: modern", "theme: classic", "theme: bold", "theme: playful"][..]),
            select(&["", "printer: kdp", "printer: lulu\nbinding: coil", "binding: saddle"][..]),
            select(&["", "hints: true", "large_print: true", "language: fr", "footer: Ours"][..]),
            select(&["", "", "answers: separate", "first_number: 990", "play_at: example.com"][..]),
        ],
        sizes in [6..=8usize, 6..=8],
        counts in [1..=70usize, 1..=70],
        sheets in 6..=20usize,
    ) {
        let (desk, mut pages) = (Desk::new(), 4 * sheets);
        let sections = [0, 1].map(|it| format!("level: easy, size: {}, count: {}", sizes[it], counts[it]));
        let run = |pages| {
            let keys = format!("{}\npages: {pages}\n{NO_LESSONS}", keys.join("\n"));
            write_seed(&desk, &keys, &[&sections[0], &sections[1]]);
            desk.run("build book.yaml --out out")
        };
        let mut built = run(pages);
        if let Some((_, rest)) = built.stderr.split_once("it needs at least ") {
            pages = rest.split_whitespace().next().unwrap().parse().unwrap();
            built = run(pages);
        }
        prop_assert_eq!(built.code, Some(0), "{}", built.stderr);
        let pdf = Pdf::read(&desk.bytes("out/interior.pdf"));
        prop_assert_eq!(pdf.pages.len(), pages);
        let least = if keys.contains(&"large_print: true") { 15.99 } else { 6.99 };
        prop_assert!(pdf.pages.iter().flat_map(|it| &it.glyphs).all(|it| it.size >= least));
    }
}
