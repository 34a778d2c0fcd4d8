//! Margins, type sizes and ink, measured from the PDF.

use crate::common::Desk;
use crate::pdf::Pdf;
use crate::{NO_LESSONS, build, write_seed};

/// Holds every page to these least margins, in inches, and this least type size.
#[track_caller]
pub fn measure(pdf: &Pdf, inside: f32, other: f32, least_type: f32) {
    for page in pdf.pages.iter().filter(|page| !page.is_blank()) {
        let (ink, number) = (page.ink(), page.number);
        let (left, right) = (ink.left, page.width - ink.right);
        let (at_spine, at_edge) = if number % 2 == 1 { (left, right) } else { (right, left) };
        assert!(at_spine >= inside * 72.0, "page {number} is {at_spine} pt from the spine");
        let least = at_edge.min(ink.top).min(page.height - ink.bottom);
        assert!(least >= other * 72.0, "page {number} is {least} pt from an edge");
        assert!(!page.has_colour, "page {number}");
        for glyph in &page.glyphs {
            assert!(glyph.size >= least_type - 0.001, "page {number}: {glyph:?}");
        }
        for shape in &page.shapes {
            assert!(shape.thickness.is_none_or(|it| it >= 0.749), "page {number}: {shape:?}");
        }
    }
}

#[test]
fn a_printer_gets_its_margins_for_the_final_page_count() {
    // Lulu wants an inch at the spine from 151 pages. The boards alone take fewer than that.
    let keys = format!("printer: lulu\ntrim: 6x9\nhints: true\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, &["level: easy, size: 6x6, count: 128, per_page: 1"]);
    assert!((151..175).contains(&pdf.pages.len()), "{} pages", pdf.pages.len());
    measure(&pdf, 1.0, 0.5, 7.0);
    crate::puzzles::check_references(&pdf, 128);
}

#[test]
fn a_printer_gets_whole_leaves_a_blank_last_page_and_no_links() {
    for count in [20, 21] {
        let desk = Desk::new();
        let keys = format!(
            "printer: kdp\ndedication: For you\nafter: [{{ title: About, text: Me. }}]\n{NO_LESSONS}"
        );
        let pdf =
            build(&desk, &keys, &[&format!("level: easy, size: 6x6, count: {count}, per_page: 1")]);
        assert!(pdf.pages.len().is_multiple_of(2) && pdf.pages.last().unwrap().is_blank());
        assert!(pdf.pages.windows(3).all(|pages| !pages.iter().all(|page| page.is_blank())));
        assert!(!pdf.has_bookmarks && pdf.pages.iter().all(|page| page.links.is_empty()));
        measure(&pdf, 0.74, 0.5, 7.0);
    }
}

#[test]
fn large_print_holds_every_glyph_to_16_points_and_has_the_puzzles_soon() {
    let desk = Desk::new();
    for (trim, language, by_page) in [("5x8", "de", 16), ("6x9", "es", 14), ("letter", "en", 12)] {
        let keys = format!(
            "large_print: true\nhints: true\ntrim: {trim}\nlanguage: {language}\nauthor: A. Setter"
        );
        let pdf = build(&desk, &keys, &["level: hard, size: 8x8, count: 3, title: Start"]);
        measure(&pdf, 0.74, 0.5, 16.0);
        assert!(pdf.headed("Start").number < by_page, "{trim}: {}", pdf.headed("Start").number);
    }
}

#[test]
fn large_print_names_every_page_that_a_sheets_answers_are_on() {
    let keys = "trim: 8.5x11\nlarge_print: true\nomit: [front_matter]";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 8x8, count: 14"]);
    // Puzzles 9 and 10 share a sheet, and their answers do not.
    assert_eq!(crate::puzzles::pages_after(&pdf.pages[4], "Answer: p."), [8, 9]);
    assert_eq!(crate::printed::boards(&pdf.pages[7]).len(), 9);
}

#[test]
fn a_board_too_small_to_read_is_refused_with_the_largest_that_fits() {
    for (keys, per_page, floor) in
        [("", "", "7 pt"), ("", "per_page: 6", "7 pt"), ("large_print: true", "", "16 pt")]
    {
        let desk = Desk::new();
        let keys = format!("{keys}\nomit: [example, techniques]\ntrim: 5x8");
        let section = |size: &str| format!("level: easy, size: {size}, count: 1, {per_page}");
        write_seed(&desk, &keys, &[&section("50x50")]);
        let refusal = desk.fails("build book.yaml", 2, &["book.yaml, line", "50x50", floor]).stderr;
        assert!(!desk.path("book.lock").exists());

        let largest =
            refusal.split("that fits is ").nth(1).unwrap().split_whitespace().next().unwrap();
        let (cols, rows) = largest.split_once('x').unwrap();
        let [cols, rows] = [cols, rows].map(|side| side.parse::<usize>().unwrap());
        for larger in [format!("{}x{rows}", cols + 1), format!("{cols}x{}", rows + 1)] {
            write_seed(&desk, &keys, &[&section(&larger)]);
            desk.fails("build book.yaml", 2, &[floor]);
        }
        measure(
            &build(&desk, &keys, &[&section(largest)]),
            0.74,
            0.5,
            floor[..2].trim().parse().unwrap(),
        );
    }
}

#[test]
fn long_words_stay_on_the_page() {
    let long = "Donaudampfschifffahrtsgesellschaft WWWWWWWW ".repeat(4);
    let keys = format!("title: {long}\nsubtitle: {long}\nauthor: {long}\ntrim: 5x8\n{NO_LESSONS}");
    let section = format!("level: easy, size: 6x6, count: 4, title: {long}, label: 'Hard: {long}'");
    let pdf = build(&Desk::new(), &keys, &[&section]);
    measure(&pdf, 0.74, 0.5, 7.0);
    assert!(pdf.pages[0].text().starts_with(long.trim()));
}

#[test]
fn the_size_that_a_refusal_names_allows_for_a_long_books_gutter() {
    let desk = Desk::new();
    let book = |size| {
        format!(
            "title: T\nseed: 1\nprinter: lulu\nsections: [{{level: easy, size: {size}, count: 450}}]"
        )
    };
    for size in [25, 20] {
        desk.write("book.yaml", book(size));
        desk.fails("build book.yaml", 2, &["the largest size that fits is 18x"]);
    }
}
