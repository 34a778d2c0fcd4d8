//! An author's own fonts, on a single board and in headings.

use crate::common::outside::{self, run};
use crate::common::{Desk, TEACHING};
use crate::{THICK, write_book};

/// A variable font of digits and the letters A to Z, whose default weight is its thinnest.
const THIN_DEFAULT: &[u8] = include_bytes!("data/thin-default.ttf");

fn desk_with(font: &[u8]) -> Desk {
    let desk = Desk::new();
    desk.write("board.txt", TEACHING);
    desk.write("own.ttf", font);
    desk
}

/// The ink that the answer's digits add to a board, given a way to draw it as `board.png`.
fn ink_of_digits(font: &[u8], draw: impl Fn(&Desk, &str)) -> f64 {
    let desk = desk_with(font);
    let [empty, solved] = ["", " --solution"].map(|more| {
        draw(&desk, &format!("board board.txt --font own.ttf{more}"));
        let board = image::open(desk.path("board.png")).unwrap().into_luma8();
        board.iter().map(|&gray| f64::from(255 - gray)).sum::<f64>() / board.len() as f64
    });
    solved - empty
}

#[test]
fn a_variable_font_is_set_at_its_regular_weight() {
    // With its axis renamed, nothing sets its weight.
    let mut thin = THIN_DEFAULT.to_vec();
    for at in (0..THIN_DEFAULT.len()).filter(|&at| THIN_DEFAULT[at..].starts_with(b"wght")) {
        thin[at] = b'x';
    }
    let png = |desk: &Desk, line: &str| drop(desk.ok(&format!("{line} -o board.png")));
    let regular = ink_of_digits(THIN_DEFAULT, png);
    assert!(regular > 2.0 * ink_of_digits(&thin, png));
    if outside::available() {
        let in_pdf = ink_of_digits(THIN_DEFAULT, |desk, line| {
            desk.ok(&format!("{line} -o board.pdf"));
            run(desk, "pdftoppm -r 300 -png -singlefile board.pdf board");
        });
        assert!((0.8..1.2).contains(&(in_pdf / regular)), "{in_pdf} {regular}");
    }
}

#[test]
fn a_board_asks_for_lining_figures() {
    // With its old-style figures renamed, asking for lining ones shows.
    let font = typst_assets::fonts().next().unwrap();
    let mut renamed = font.to_vec();
    for at in 0..font.len() - 4 {
        match &font[at..at + 4] {
            b"onum" => renamed[at] = b'l',
            b"lnum" => renamed[at] = b'k',
            _ => {}
        }
    }
    let [lining, old_style] = [font, &renamed].map(|font| {
        let desk = desk_with(font);
        desk.ok("board board.txt --font own.ttf -o board.svg");
        desk.text("board.svg")
    });
    assert!(lining != old_style);
}

#[test]
fn a_web_font_is_named_for_what_it_is() {
    for (start, name) in [("wOFF", "a WOFF font"), ("wOF2", "a WOFF2 font")] {
        let desk = desk_with(format!("{start}\0\x01\0\0").as_bytes());
        desk.fails("board board.txt --font own.ttf -o board.svg", 2, &[name, ".ttf or .otf"]);
        write_book(&desk, "fonts: { text: own.ttf }", &[THICK]);
        desk.fails("build book.yaml", 2, &[name, "own.ttf"]);
    }
}

#[test]
fn a_heading_is_never_set_in_two_faces() {
    let desk = desk_with(THIN_DEFAULT);
    let write = |title: &str| {
        let lines =
            format!("title: {title}\ntheme: bold\nprinter: kdp\nfonts: {{ headings: own.ttf }}");
        write_book(&desk, &lines, &[THICK]);
    };
    write("KAKURO ÉTÉ");
    desk.fails("build book.yaml", 1, &["Segments has no `É`", "two faces"]);
    // A sign between words may come from another font.
    write("KAKURO & MORE");
    desk.ok("build book.yaml");
}
