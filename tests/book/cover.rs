//! The cover, read back from its PDF.

use image::{GrayImage, Rgb, RgbImage};

use crate::common::Desk;
use crate::outside::{self, numbers, run};
use crate::printers::{THICK, write_picture};
use crate::{build, write_book};

const COVER: &str = "output/book/cover.pdf";

/// The part of a 6x9 back cover that is kept for the barcode, at 300 dpi.
fn barcode_space(desk: &Desk) -> GrayImage {
    run(
        desk,
        &format!("pdftoppm -r 300 -x 1164 -y 2304 -W 596 -H 356 -png -singlefile {COVER} space"),
    );
    image::open(desk.path("space.png")).unwrap().into_luma8()
}

/// Reads an EAN-13 by the widths of its bars and gaps, as a scanner does.
fn scan(picture: &GrayImage) -> String {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    let line: Vec<bool> =
        (0..picture.width()).map(|x| picture.get_pixel(x, 180)[0] < 128).collect();
    let runs: Vec<usize> = line.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    let module = runs[1..60].iter().sum::<usize>() as f64 / 95.0;
    assert!(runs.len() == 61 && runs[0] as f64 > 11.0 * module && runs[60] as f64 > 7.0 * module);
    let (mut parities, mut digits) = (String::new(), String::new());
    for code in runs[4..28].chunks(4).chain(runs[33..57].chunks(4)) {
        let widths: String =
            code.iter().map(|&w| (w as f64 / module).round().to_string()).collect();
        let find = |widths: String| WIDTHS.iter().position(|known| *known == widths);
        let odd = find(widths.clone());
        parities.push(if odd.is_some() { 'L' } else { 'G' });
        digits += &odd.or(find(widths.chars().rev().collect())).unwrap().to_string();
    }
    assert_eq!(parities, "LGGLGLLLLLLL", "the first digit is 9");
    format!("9{digits}")
}

#[test]
fn the_sheet_fits_the_pages_and_carries_the_words_and_the_barcode() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let title = r#"#1 *Best* $5 <Kakuro> & "more""#;
    let lines = format!(
        "title: '{title}'\nprinter: kdp\npaper: cream\nisbn: 979-10-90636-07-1\ncover: {{ blurb: A _fine_ @book }}"
    );
    let (_, said) = build(&desk, &lines, &["{ level: easy, size: 6x6, count: 110, per_page: 1 }"]);
    outside::assert_sound(&desk, COVER);
    let width = (12.25 + 0.0025 * numbers(&said, "Pages")[0][0]) * 72.0;
    let info = run(&desk, &format!("pdfinfo -box {COVER}"));
    for (key, wanted) in
        [("MediaBox", [0.0, 0.0, width, 666.0]), ("TrimBox", [9.0, 9.0, width - 9.0, 657.0])]
    {
        let found = &numbers(&info, key)[0];
        assert!((0..4).all(|edge| (found[edge] - wanted[edge]).abs() < 0.011), "{info}");
    }
    let text = run(&desk, &format!("pdftotext -raw {COVER} -")).replace('\n', " ");
    assert_eq!(text.matches(title).count(), 3, "front, spine and back: {text}");
    assert!(text.contains("A _fine_ @book"), "{text}");
    assert_eq!(scan(&barcode_space(&desk)), "9791090636071");
}

#[test]
fn a_thin_book_has_a_bare_spine_and_without_an_isbn_a_clear_space() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    // Wide enough for type, so that only the page count forbids it.
    let (_, said) = build(&desk, "printer: kdp\ncover: { spine: 10mm }", &[THICK]);
    assert!(said.contains("0.394 in is unlikely"), "{said}");
    assert_eq!(run(&desk, &format!("pdftotext {COVER} -")).matches("Sums").count(), 2);
    assert!(barcode_space(&desk).pixels().all(|pixel| pixel[0] == 255));
}

#[test]
fn art_is_flattened_and_for_pdf_x_separated_into_inks() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    write_picture(&desk, "art.png", 245, 370);
    RgbImage::from_pixel(245, 370, Rgb([200, 40, 40])).save(desk.path("art.jpg")).unwrap();
    for (printer, art, space) in [
        ("kdp", "art.png", "rgb"),
        ("ingramspark", "art.png", "cmyk"),
        ("ingramspark", "art.jpg", "cmyk"),
    ] {
        let lines =
            format!("printer: {printer}\ncover: {{ art: {art}, spine: 0.1, accent: '#f80' }}");
        let (_, said) = build(&desk, &lines, &[THICK]);
        assert!(said.contains("has 40 dpi") && said.contains("1838 by 2775 pixels"), "{said}");
        outside::assert_sound(&desk, COVER);
        let pictures = run(&desk, &format!("pdfimages -list {COVER}"));
        assert!(pictures.lines().count() == 3 && pictures.contains(space), "{pictures}");
        run(&desk, &format!("pdftoppm -r 10 -png -singlefile {COVER} small"));
        let Rgb([red, green, _]) =
            image::open(desk.path("small.png")).unwrap().into_rgb8()[(121, 60)];
        assert!(red > 170 && green < 80, "{printer} {art}: {red} {green}");
    }
}

#[test]
fn art_of_another_shape_is_said_to_be_cut() {
    let desk = Desk::new();
    write_picture(&desk, "art.png", 370, 370);
    let (_, said) = build(&desk, "printer: kdp\ncover: { art: art.png }", &[THICK]);
    assert!(said.contains("34% of the cover art is cut off"), "{said}");
}

#[test]
fn words_that_do_not_fit_are_refused() {
    let desk = Desk::new();
    write_book(
        &desk,
        &format!("printer: kdp\ncover: {{ blurb: {} }}", "many words ".repeat(500)),
        &[THICK],
    );
    desk.fails("build book.yaml", 1, &["the cover", "shorten the `blurb`"]);
}
