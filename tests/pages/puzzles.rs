//! The numbered puzzles and their answers.

use std::collections::BTreeMap;

use kakuro::book::Book;
use kakuro::{formats, typeset};

use crate::common::Desk;
use crate::pdf::{Glyph, Page, Pdf, Shape, text_of};
use crate::printed::{Printed, boards};
use crate::{NO_LESSONS, build, write_seed};

const MM: f32 = 72.0 / 25.4;
const SECTIONS: &[&str] = &[
    "level: easy, size: 6x6, count: 15",
    "level: medium, size: 9x7, count: 9, per_page: 2",
    "level: hard, size: 12x12, count: 5, label: Fiendish",
];

/// The words on a page's last line.
pub fn foot(page: &Page) -> String {
    text_of(page.glyphs.iter().filter(|glyph| glyph.rect.bottom > page.ink().bottom - 6.0))
}

/// The words on a page's first line.
pub fn head(page: &Page) -> String {
    text_of(page.glyphs.iter().filter(|glyph| glyph.rect.top < page.ink().top + 6.0))
}

/// The number that starts just above a board or to its left, and the words after it.
fn caption(board: &Printed<'_>) -> Option<(usize, String)> {
    let (page, rect) = (board.page, board.rect);
    let is_label = |glyph: &&Glyph| !glyph.font.contains("Noto");
    let is_above = |it: &&Glyph| {
        (rect.top - 9.0..rect.top).contains(&it.rect.bottom)
            && (rect.left - 1.0..rect.right + 25.0).contains(&it.rect.right)
    };
    let is_beside = |it: &&Glyph| (it.rect.top - rect.top).abs() < 3.0 && it.rect.right < rect.left;
    let mut near = text_of(page.glyphs.iter().filter(is_label).filter(is_above));
    if near.is_empty() {
        near = text_of(page.glyphs.iter().filter(is_label).filter(is_beside));
    }
    let (number, rest) = near.split_once(' ').unwrap_or((&near, ""));
    Some((number.parse().ok()?, rest.into()))
}

/// The puzzles, then the answers, by number. A puzzle's page has a place for a time.
pub fn numbered(pdf: &Pdf) -> [BTreeMap<usize, Printed<'_>>; 2] {
    let mut found = [BTreeMap::new(), BTreeMap::new()];
    for page in &pdf.pages {
        let side = match page.text() {
            text if text.contains("Time") => 0,
            text if text.contains("Solutions") || text.contains("Answer key") => 1,
            _ => continue,
        };
        for board in boards(page) {
            let Some((number, _)) = caption(&board) else { continue };
            assert!(found[side].insert(number, board).is_none(), "{number} is printed twice");
        }
    }
    found
}

/// The first and the last of the pages that a foot names after these words.
pub fn pages_after(page: &Page, words: &str) -> [usize; 2] {
    let foot = foot(page);
    let named = foot.split_once(words).unwrap_or_else(|| panic!("no `{words}` in `{foot}`")).1;
    let ends = named.trim_start_matches(['s', ' ']).split([' ', ',']).next().unwrap().split('–');
    let ends: Vec<usize> = ends.map(|end| end.parse().unwrap()).collect();
    assert_eq!(named.starts_with('s'), words.ends_with("page") && ends.len() > 1, "{foot}");
    [ends[0], ends[ends.len() - 1]]
}

/// Holds every reference and page number to the pages that the boards are really on.
#[track_caller]
pub fn check_references(pdf: &Pdf, count: usize) {
    let [puzzles, answers] = numbered(pdf);
    assert!(puzzles.keys().copied().eq(1..=count), "{:?}", puzzles.keys());
    assert!(answers.keys().eq(puzzles.keys()), "{:?}", answers.keys());
    for (puzzle, answer) in puzzles.values().zip(answers.values()) {
        let together = puzzles.iter().filter(|(_, it)| it.page.number == puzzle.page.number);
        let pages: Vec<_> = together.map(|(number, _)| answers[number].page.number).collect();
        let words = if pages.len() > 1 { "Answers on page" } else { "Answer on page" };
        let words = if foot(puzzle.page).contains("Answer:") { "Answer: p." } else { words };
        assert_eq!(pages_after(puzzle.page, words), [pages[0], pages[pages.len() - 1]]);
        let back = caption(answer).unwrap().1;
        assert!(format!("{back} ").starts_with(&format!("p. {} ", puzzle.page.number)), "{back}");
        for page in [puzzle.page, answer.page] {
            let foot = foot(page);
            let outer = if foot.starts_with(char::is_alphabetic) {
                foot.rsplit(' ').next()
            } else {
                foot.split(' ').next()
            };
            assert_eq!(outer.unwrap(), page.number.to_string());
        }
    }
}

#[test]
fn each_printed_answer_solves_its_own_printed_puzzle() {
    let desk = Desk::new();
    let pdf = build(&desk, &format!("hints: true\n{NO_LESSONS}"), SECTIONS);
    check_references(&pdf, 29);
    let locked = desk.ok("convert book.lock").stdout;
    let locked: Vec<_> = formats::read(&locked).map(|entry| entry.puzzle.unwrap()).collect();
    let [puzzles, answers] = numbered(&pdf);
    for ((puzzle, answer), locked) in puzzles.values().zip(answers.values()).zip(&locked) {
        let printed = puzzle.puzzle();
        assert_eq!(&printed, locked);
        assert_eq!(answer.size.cols, puzzle.size.cols - 1, "an answer has no clue column");
        assert!(printed.is_solved_by(&answer.solution().unwrap()));
        assert!(puzzle.cell() >= 8.5 * MM);
        assert!(answer.page.links.contains(&puzzle.page.number));
    }
    assert!(puzzles[&1].page.links.contains(&answers[&1].page.number));
    assert!(head(puzzles[&16].page).contains("Medium · 9×7"));
    assert!(head(puzzles[&29].page).contains("Fiendish · 12×12"));
    assert_eq!(boards(puzzles[&16].page).len(), 2);
    assert_eq!(puzzles[&16].page.text().matches("Time").count(), 2);
    assert!(pdf.has_bookmarks);

    let contents = pdf.headed("Contents").text().replace(' ', "");
    let parts = [
        ("Easy", "Puzzles1–15"),
        ("Medium", "Puzzles16–24"),
        ("Fiendish", "Puzzles25–29"),
        ("Solutions", ""),
    ];
    for (part, numbers) in parts {
        let page = pdf.headed(part).number;
        assert_eq!(page % 2, 1, "{part} starts on a left-hand page");
        assert!(contents.contains(&format!("{part}{numbers}{page}")), "{part}, {page}: {contents}");
    }
}

#[test]
fn a_puzzle_names_the_pages_of_both_its_hints() {
    let keys = format!("hints: true\n{NO_LESSONS}");
    let pdf = build(&Desk::new(), &keys, &["level: easy, size: 6x6, count: 45, per_page: 1"]);
    let mut named = Vec::new();
    for (number, puzzle) in &numbered(&pdf)[0] {
        let pages = ["Hints on page", "then"].map(|words| pages_after(puzzle.page, words)[0]);
        assert!(pages[0] < pages[1]);
        for page in pages {
            assert!(pdf.pages[page - 1].links.contains(&puzzle.page.number), "{number} on {page}");
        }
        named.push(pages);
    }
    assert_ne!(named[0], named[44]);
}

#[test]
fn the_rating_is_shown_in_solid_marks() {
    let desk = Desk::new();
    let sections = ["level: easy, size: 8x8, count: 2", "level: hard, size: 8x8, count: 3"];
    let pdf = build(&desk, &format!("per_page: 1\n{NO_LESSONS}"), &sections);
    let grades = desk.ok("grade book.lock --json").stdout;
    for (puzzle, grade) in numbered(&pdf)[0].values().zip(grades.lines()) {
        let grade: serde_json::Value = serde_json::from_str(grade).unwrap();
        let bars = puzzle.page.shapes.iter().filter(|it| it.thickness.is_none());
        let is_bar = |it: &&Shape| {
            it.rect.bottom < puzzle.rect.top - 1.0
                && (2.0..4.0).contains(&(it.rect.right - it.rect.left))
        };
        let bars: Vec<_> = bars.filter(is_bar).collect();
        assert_eq!(bars.len(), 10);
        assert_eq!(bars.iter().filter(|it| it.inks[3] == 1.0).count(), grade["rating"]);
    }
}

#[test]
fn boards_grow_into_the_page() {
    for (trim, section, per_page, least_mm) in [
        ("letter", "level: easy, size: 8x8", 4, 10.5),
        ("letter", "level: hard, size: 10x10", 2, 11.0),
        ("letter", "level: hard, size: 14x14", 1, 12.5),
        ("6x9", "level: easy, size: 8x8", 2, 11.0),
        ("6x9", "level: hard, size: 10x10", 1, 11.9),
    ] {
        let keys = format!("trim: {trim}\n{NO_LESSONS}");
        let pdf = build(&Desk::new(), &keys, &[&format!("{section}, count: 4")]);
        let first = &numbered(&pdf)[0][&1];
        assert_eq!(boards(first.page).len(), per_page, "{trim}, {section}");
        assert!(first.cell() >= least_mm * MM, "{trim}, {section}: {}", first.cell() / MM);
    }
}

#[test]
fn an_omnibus_gives_each_size_its_own_layout_and_takes_no_more_pages() {
    let desk = Desk::new();
    let mut pages = 0;
    for (volume, size) in [("one", "6x6"), ("two", "13x13")] {
        let section = |level| format!("level: {level}, size: {size}, count: 8");
        pages += build(&desk, NO_LESSONS, &[&section("easy"), &section("medium")]).pages.len();
        std::fs::rename(desk.path("book.lock"), desk.path(&format!("{volume}.lock"))).unwrap();
    }
    let section = |level| format!("from: [one.lock, two.lock], level: {level}");
    let pdf = build(&desk, NO_LESSONS, &[&section("easy"), &section("medium")]);
    assert!(pdf.pages.len() < pages);
    check_references(&pdf, 32);
    for puzzle in numbered(&pdf)[0].values() {
        assert_eq!(boards(puzzle.page).len(), if puzzle.size.cols == 6 { 4 } else { 1 });
    }
    assert!(pdf.headed("Easy").text().contains("6×6–13×13"));
}

#[test]
fn no_answer_faces_its_puzzle() {
    for count in 1..=2 {
        let section = format!("level: easy, size: 6x6, count: {count}, per_page: 1");
        let pdf = build(&Desk::new(), NO_LESSONS, &[&section]);
        check_references(&pdf, count);
        let [puzzles, answers] = numbered(&pdf);
        assert_ne!(puzzles[&count].page.number / 2, answers[&1].page.number / 2);
    }
}

#[test]
fn without_solutions_no_page_promises_one() {
    let keys = "omit: [front_matter, solutions]";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 6x6, count: 2"]);
    assert_eq!((pdf.pages.len(), boards(&pdf.pages[0]).len()), (1, 2));
    assert!(!pdf.text().contains("Answer"));
}

#[test]
fn the_same_files_give_the_same_bytes_anywhere() {
    let (here, there) = (Desk::new(), Desk::new());
    build(&here, "hints: true", &["level: medium, size: 7x7, count: 12"]);
    there.write("deep/er/book.yaml", here.bytes("book.yaml"));
    for _fresh_then_locked in 0..2 {
        there.ok("build deep/er/book.yaml --out out --jobs 1");
        assert!(here.bytes("out/interior.pdf") == there.bytes("out/interior.pdf"));
    }
}

#[test]
fn a_page_holds_any_number_of_boards_up_to_twelve() {
    let desk = Desk::new();
    write_seed(&desk, "trim: letter\nomit: front_matter", &["level: easy, size: 6x6, count: 12"]);
    let mut book = Book::open(&desk.path("book.yaml")).unwrap();
    for count in 1..=12 {
        book.settings.sections[0].per_page = Some(count);
        let places = typeset::lay_out(&book).unwrap().places();
        let areas = Vec::from_iter(places.iter().filter(|it| it.page == 0).map(|it| it.area));
        assert_eq!(areas.len(), count);
        for (index, a) in areas.iter().enumerate() {
            assert!(a.x + a.width < 612.0 - 36.0 && a.y + a.height < 792.0 - 36.0, "{count}");
            assert!(areas[..index].iter().all(|b| a.x > b.x + b.width || a.y > b.y + b.height));
        }
    }
}
