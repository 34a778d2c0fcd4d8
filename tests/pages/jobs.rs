//! Books of other kinds: dated, for a tablet, for a class, and with QR codes.

use kakuro::formats;

use crate::common::{Desk, outside};
use crate::printed::boards;
use crate::puzzles::{check_references, foot, head, numbered};
use crate::{NO_LESSONS, build, write_seed};

#[test]
fn a_dated_book_has_its_months_in_the_contents_and_the_running_heads() {
    let cycle = "cycle: [{ level: easy, size: 6x6 }, { level: medium, size: 7x7 }]";
    let section = format!("title: Winter, start: 2028-01-27, count: 37, {cycle}");
    let pdf = build(&Desk::new(), NO_LESSONS, &[&section]);
    check_references(&pdf, 37);
    let puzzles = &numbered(&pdf)[0];
    let contents = pdf.headed("Contents").text();
    for (numbers, month, day) in [
        (1..=5, "January", "Thursday, January 27"),
        (6..=34, "February", "Tuesday, February 1"),
        (35..=37, "March", "Wednesday, March 1"),
    ] {
        let first = puzzles[numbers.start()].page;
        assert!(first.text().contains(day), "{}", first.text());
        assert!(contents.contains(&format!("{month} 2028 {}", first.number)), "{contents}");
        assert!(numbers.into_iter().all(|it| head(puzzles[&it].page).contains(month)));
    }
    assert!(pdf.headed("Winter").text().contains("Ring each day"));

    let german = build(&Desk::new(), &format!("language: de\n{NO_LESSONS}"), &[&section]).text();
    assert!(german.contains("Dienstag, 29. Februar") && german.contains("März 2028"));
}

#[test]
fn a_book_too_long_for_its_printer_shares_its_pages() {
    // Lulu staples 48 pages, and these have one to a page in any other binding.
    let keys = format!("printer: lulu\nbinding: saddle\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, &["level: medium, size: 10x10, count: 44"]);
    assert_eq!(boards(numbered(&pdf)[0][&1].page).len(), 2);
    assert!(pdf.pages.len() <= 48);
}

#[test]
fn a_screen_has_no_gutter_and_no_blank_and_links_puzzle_hint_and_answer() {
    let keys = format!("binding: screen\nhints: true\ndedication: For you\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, &["level: easy, size: 9x9, count: 4"]);
    assert!(!pdf.pages.iter().any(|page| page.is_blank()));
    let [puzzles, answers] = numbered(&pdf);
    assert_eq!(puzzles.len(), 4);
    for (puzzle, answer) in puzzles.values().zip(answers.values()) {
        let page = puzzle.page;
        assert!((puzzle.rect.left - (page.width - puzzle.rect.right)).abs() < 1.0);
        assert!(puzzle.rect.left < 30.0 && foot(page).contains("Hint 1 Hint 2 Answer"));
        let [contents, first, second, last] = [0, 1, 2, 3].map(|nth| {
            let mut links = page.links.clone();
            links.sort();
            &pdf.pages[links[nth] - 1]
        });
        assert_eq!(
            [contents.number, last.number],
            [pdf.headed("Contents").number, answer.page.number]
        );
        assert!([first, second, last].iter().all(|it| it.links.contains(&page.number)));
    }
}

#[test]
fn a_class_set_has_the_rules_on_every_sheet_and_one_key() {
    let keys = "trim: letter\nclass_set: true";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 6x6, count: 28, order: even"]);
    assert_eq!(pdf.pages.len(), 29);
    for sheet in &pdf.pages[..28] {
        assert!(head(sheet).starts_with("Trial Name"));
        assert!(sheet.text().contains("Never use a digit twice"));
        let [example, _] = &boards(sheet)[..] else { panic!("page {}", sheet.number) };
        assert!(example.puzzle().is_solved_by(&example.solution().unwrap()));
    }
    assert_eq!(boards(&pdf.pages[28]).len(), 28);
    assert!(!pdf.text().contains("page") && !pdf.text().contains("p. "));
}

#[test]
fn a_worksheet_is_just_its_sheets() {
    let keys = "trim: letter\nomit: [front_matter]";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 6x6, count: 8, per_page: 4"]);
    assert_eq!(pdf.pages.iter().map(|page| boards(page).len()).collect::<Vec<_>>(), [4, 4, 8]);
    assert!(head(&pdf.pages[0]).starts_with("Trial Name"));
    check_references(&pdf, 8);
}

#[test]
fn a_printable_has_its_imprint_on_every_sheet_and_no_line_for_a_name() {
    let (desk, section) = (Desk::new(), ["level: easy, size: 6x6, count: 8, per_page: 4"]);
    let keys = "trim: letter\nomit: [front_matter]\npublisher: Pencil Press";
    for (large_print, least_type) in [(false, 7.0), (true, 16.0)] {
        let keys = format!("{keys}\nlarge_print: {large_print}\ncopyright: For your own use.");
        let pdf = build(&desk, &keys, &section);
        assert!(pdf.pages.iter().all(|page| foot(page) == "For your own use. · Pencil Press"));
        assert!(!pdf.text().contains("Name"));
        crate::readers::measure(&pdf, 0.5, 0.5, least_type);
    }
    // A long notice is printed once, at the end.
    let pdf = build(&desk, &format!("{keys}\ncopyright: {}", "No copies. ".repeat(60)), &section);
    assert_eq!(pdf.text().matches("No copies.").count(), 60);
    assert!(pdf.pages.last().unwrap().text().contains("Published by Pencil Press"));
}

#[test]
fn qr_codes_read_back_at_300_dpi_as_their_puzzles() {
    for (address, sections) in [
        ("example.com/kakuro", ["size: 6x6, count: 4, givens: 2", "size: 23x31, count: 1"]),
        ("puzz.link", ["size: 8x8, count: 2", "size: 14x14, count: 1"]),
    ] {
        let desk = Desk::new();
        let keys = format!("trim: letter\nplay_at: {address}\nomit: [front_matter, solutions]");
        let sections = sections.map(|it| format!("level: easy, {it}"));
        let pdf = build(&desk, &keys, &[&sections[0], &sections[1]]);
        assert!(pdf.pages.iter().all(|page| page.pictures == 0 && !page.has_colour));
        if !outside::available() {
            continue;
        }
        let read_page = |page: usize| {
            let range = format!("-f {page} -l {page} -singlefile");
            outside::run(&desk, &format!("pdftoppm -r 300 -gray {range} out/interior.pdf page"));
            outside::run(&desk, "zbarimg -q --raw --nodbus -Sdisable -Sqrcode.enable page.pgm")
        };
        let with_boards = (1..).zip(&pdf.pages).filter(|(_, page)| !boards(page).is_empty());
        let links: String = with_boards.map(|(number, _)| read_page(number)).collect();
        assert!(
            links.lines().all(|link| link.starts_with(&format!("https://{address}/"))),
            "{links}"
        );
        let codes = |text: &str| {
            let mut codes =
                Vec::from_iter(formats::read(text).map(|it| formats::to_code(&it.puzzle.unwrap())));
            codes.sort();
            codes
        };
        assert_eq!(codes(&links), codes(&desk.ok("convert book.lock").stdout));
    }
}

#[test]
fn a_code_that_could_not_be_scanned_is_refused_before_generating() {
    let desk = Desk::new();
    write_seed(&desk, "trim: a4\nplay_at: example.com", &["level: easy, size: 40x40, count: 1"]);
    desk.fails(
        "build book.yaml",
        2,
        &["book.yaml, line", "too dense", "the largest size that fits is 30x33"],
    );
    write_seed(&desk, "play_at: puzz.link", &["level: easy, size: 6x6, givens: 2, count: 1"]);
    desk.fails("build book.yaml", 2, &["puzz.link cannot show given digits"]);
    assert!(!desk.path("book.lock").exists());
}

#[test]
fn a_book_of_very_many_sections_spends_no_pages_on_opening_them() {
    let pdf =
        build(&Desk::new(), NO_LESSONS, &["level: easy, size: 7x7, count: 1, title: Day"; 61]);
    assert!(pdf.pages.len() < 85, "{} pages", pdf.pages.len());
    let last = numbered(&pdf)[0][&61].page.number;
    assert!(pdf.text().contains(&format!("Day Puzzle 61 {last}")));
}
