//! `kakuro listing`.

use kakuro::book::Book;
use kakuro::typeset::{View, lay_out};

use crate::common::Desk;
use crate::{THICK, seed_text, write_book};

const SECTIONS: [&str; 2] = [
    "{ title: Morning, level: easy, size: 6x6, count: 20, per_page: 1 }",
    "{ level: medium, size: 7x7, count: 8, per_page: 1 }",
];

#[test]
fn a_listing_has_a_front_sample_pages_and_the_books_facts() {
    let desk = Desk::new();
    let lines = "printer: kdp\nhints: true\nauthor: Ann\ncover: { blurb: A **fine** book. }";
    desk.write("book.yaml", seed_text(lines, &SECTIONS));
    desk.ok("build book.yaml");
    let said = desk.ok("listing book.yaml").stderr;
    assert!(said.contains("low-content") && said.contains("black ink on white paper"), "{said}");
    assert!(said.contains("Do not tick \"Yes, my cover has a barcode\""), "{said}");
    let front = image::image_dimensions(desk.path("output/book/listing/front.jpg")).unwrap();
    assert!(front.0 == 1707 && front.1.abs_diff(2560) <= 1, "{front:?}");

    let laid_out = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
    let puzzles: Vec<_> = laid_out.places().into_iter().filter(|it| !it.is_answer).collect();
    let sample = |number: usize| desk.bytes(&format!("output/book/listing/sample-{number}.png"));
    for (number, puzzle) in (1..).zip([1, 11, 21, 25]) {
        let page = laid_out.png(View::Page(puzzles[puzzle - 1].page), 1200);
        assert!(page == Some(sample(number)), "sample {number} is not puzzle {puzzle}'s page");
    }
    let mut lessons = (0..puzzles[0].page).rev().map(|page| laid_out.png(View::Page(page), 1200));
    assert!(lessons.any(|page| page == Some(sample(5))));

    let text = desk.text("output/book/listing/listing.txt");
    assert!(!text.contains("download") && !text.contains("printable"), "{text}");
    for words in [
        "== Author ==\nAnn\n",
        "== Description ==\nA fine book.\n",
        "• 28 puzzles, each with exactly one solution\n",
        "• Morning (Easy): 20 puzzles, 6×6\n• Medium: 8 puzzles, 7×7\n",
        "• Hints",
        &format!("Paperback, {} pages, 6 × 9 in (152 × 229 mm)", laid_out.facts.pages),
    ] {
        assert!(text.contains(words), "no `{words}` in {text}");
    }
}

#[test]
fn any_book_is_listed_in_its_own_language_and_claims_only_what_it_has() {
    let desk = Desk::new();
    for (language, has, lacks) in [
        ("en", "A puzzle with exactly one solution", "Hints"),
        ("de", "Ein Rätsel mit genau einer Lösung", "Tipps"),
        ("fr", "Une grille à solution unique", "indices"),
        ("es", "Un kakuro con solución única", "Pistas"),
    ] {
        write_book(
            &desk,
            &format!("language: {language}"),
            &["{ level: easy, size: 6x6, count: 1 }"],
        );
        desk.ok("listing book.yaml --out shop");
        let text = desk.text("shop/listing/listing.txt");
        assert!(text.contains(has) && !text.contains(lacks), "{text}");
        assert_eq!(desk.path("shop/listing").read_dir().unwrap().count(), 4);
    }
}

#[test]
fn an_edition_is_listed_in_its_own_folder() {
    let desk = Desk::new();
    write_book(&desk, "editions: { flat: { printer: lulu, binding: coil } }", &[THICK]);
    desk.ok("listing book.yaml --edition flat");
    assert!(desk.text("output/book/flat/listing/listing.txt").contains("Coil-bound"));
    desk.fails("listing book.yaml --edition round", 2, &["flat"]);
}

#[test]
fn a_book_with_no_printer_is_listed_as_a_download() {
    let desk = Desk::new();
    write_book(&desk, "trim: letter", &["{ level: easy, size: 6x6, count: 1 }"]);
    desk.ok("listing book.yaml");
    let text = desk.text("output/book/listing/listing.txt");
    assert!(text.contains("PDF to print at home, ") && !text.contains("Paperback"), "{text}");
    assert!(text.contains("• Paper size: US Letter\n") && !text.contains("separate"), "{text}");

    let editions =
        "{ a4: { trim: a4 }, small: { trim: 170x240mm }, pad: { binding: screen, trim: a5 } }";
    let lines = format!("trim: letter\nanswers: separate\neditions: {editions}");
    write_book(&desk, &lines, &["{ level: easy, size: 6x6, count: 1 }"]);
    desk.ok("listing book.yaml");
    let text = desk.text("output/book/listing/listing.txt");
    for words in [
        "• Paper sizes: US Letter, A4, 170 × 240 mm\n",
        "• The answers are in a separate PDF file\n",
        "Nothing is sent by post",
        "printable kakuro",
    ] {
        assert!(text.contains(words), "no `{words}` in {text}");
    }

    // The square has the front's colour on its left, and a page's paper and ink on its right.
    let open = |name| image::open(desk.path("output/book/listing").join(name)).unwrap().into_rgb8();
    let (front, square) = (open("front.jpg"), open("square.jpg"));
    assert_eq!(square.dimensions(), (2000, 2000));
    let share = |across: std::ops::Range<u32>, colour: [u8; 3]| {
        let is_it = |x, y| (0..3).all(|part| square[(x, y)][part].abs_diff(colour[part]) < 20);
        let places = across.clone().flat_map(|x| (500..1500).map(move |y| (x, y)));
        places.filter(|&(x, y)| is_it(x, y)).count() as f64 / (1000 * across.len()) as f64
    };
    assert!(share(200..1000, front[(9, 9)].0) > 0.3);
    assert!(share(1250..1850, [255; 3]) > 0.4 && share(1250..1850, [33; 3]) > 0.002);
}
