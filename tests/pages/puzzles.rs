//! The numbered puzzles and their answers.

use std::collections::BTreeMap;

use kakuro::formats;

use crate::common::Desk;
use crate::pdf::{Page, Pdf};
use crate::printed::{Printed, boards};
use crate::{NO_LESSONS, build};

const SECTIONS: &[&str] = &[
    "level: easy, size: 6x6, count: 15",
    "level: medium, size: 9x7, count: 9, per_page: 2",
    "level: hard, size: 12x12, count: 5, label: Fiendish",
];

/// A board with the two numbers of its caption: its own, and the page that it points to.
struct Captioned<'a> {
    board: Printed<'a>,
    points_to: usize,
}

/// The puzzles, then the answers, by number.
fn numbered(pdf: &Pdf) -> [BTreeMap<usize, Captioned<'_>>; 2] {
    let mut found = [BTreeMap::new(), BTreeMap::new()];
    for board in pdf.pages.iter().flat_map(boards) {
        let caption = board.caption();
        let (side, number, page) = match caption.split(' ').collect::<Vec<_>>()[..] {
            ["Puzzle", number, .., "Answer", "on", "page", page] => (0, number, page),
            [number, "page", page] => (1, number, page),
            _ => continue,
        };
        let old = found[side]
            .insert(number.parse().unwrap(), Captioned { board, points_to: page.parse().unwrap() });
        assert!(old.is_none(), "{caption} is printed twice");
    }
    found
}

/// Holds every caption to the pages that the boards are really on.
#[track_caller]
pub fn check_references(pdf: &Pdf, count: usize) {
    let [puzzles, answers] = numbered(pdf);
    assert!(puzzles.keys().copied().eq(1..=count) && answers.keys().eq(puzzles.keys()));
    for (puzzle, answer) in puzzles.values().zip(answers.values()) {
        assert_eq!(puzzle.points_to, answer.board.page.number);
        assert_eq!(answer.points_to, puzzle.board.page.number);
        assert_eq!(
            [puzzle, answer].map(|it| folio(it.board.page)),
            [answer.points_to, puzzle.points_to]
        );
    }
}

fn folio(page: &Page) -> usize {
    let foot = page.glyphs.iter().filter(|glyph| glyph.rect.bottom > page.ink().bottom - 1.0);
    crate::pdf::text_of(foot).parse().unwrap()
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
        let printed = puzzle.board.puzzle();
        assert_eq!(&printed, locked);
        assert_eq!(answer.board.blocks(), puzzle.board.blocks());
        assert!(printed.is_solved_by(&answer.board.solution().unwrap()));
        assert!(puzzle.board.cell() >= 8.0 / 25.4 * 72.0);
        assert!(puzzle.board.page.links.contains(&puzzle.points_to));
        assert!(answer.board.page.links.contains(&answer.points_to));
    }
    assert!(puzzles[&16].board.caption().starts_with("Puzzle 16 Medium · 9×7"));
    assert!(puzzles[&29].board.caption().starts_with("Puzzle 29 Fiendish · 12×12"));
    assert_eq!(boards(puzzles[&16].board.page).len(), 2);
    assert!(pdf.has_bookmarks);

    let contents = pdf.headed("Contents").text().replace(['.', ' '], "");
    let parts = [
        ("Easy", "Puzzles1to15"),
        ("Medium", "Puzzles16to24"),
        ("Fiendish", "Puzzles25to29"),
        ("Hints", ""),
        ("Solutions", ""),
    ];
    for (part, numbers) in parts {
        let page = pdf.headed(part).number;
        assert_eq!(page % 2, 1, "{part} starts on a left-hand page");
        assert!(contents.contains(&format!("{part}{numbers}{page}")), "{part}, {page}: {contents}");
    }
}

#[test]
fn no_answer_faces_its_puzzle() {
    for count in 1..=2 {
        let section = format!("level: easy, size: 6x6, count: {count}, per_page: 1");
        let pdf = build(&Desk::new(), NO_LESSONS, &[&section]);
        check_references(&pdf, count);
        for puzzle in numbered(&pdf)[0].values() {
            assert_ne!(puzzle.board.page.number / 2, puzzle.points_to / 2);
        }
    }
}

#[test]
fn a_worksheet_is_just_its_sheets() {
    let keys = "trim: letter\nomit: [front_matter]";
    let pdf = build(&Desk::new(), keys, &["level: easy, size: 6x6, count: 8, per_page: 4"]);
    assert_eq!(pdf.pages.iter().map(|page| boards(page).len()).collect::<Vec<_>>(), [4, 4, 8]);
    assert!(pdf.pages[0].text().starts_with("Trial Name"));
    check_references(&pdf, 8);
}

#[test]
fn without_solutions_no_caption_promises_one() {
    let pdf = build(
        &Desk::new(),
        "omit: [front_matter, solutions]",
        &["level: easy, size: 6x6, count: 2"],
    );
    assert_eq!(pdf.pages.len(), 1);
    assert!(pdf.text().contains("Puzzle 2") && !pdf.text().contains("Answer"));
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
