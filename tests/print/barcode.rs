//! The barcode, scanned from the rendered cover.

use image::GrayImage;

use crate::common::Desk;
use crate::common::outside::{self, run};
use crate::{COVER, THICK, build};

/// The part of a 6x9 back cover that is kept for the barcode, at 600 dpi.
fn barcode_space(desk: &Desk) -> GrayImage {
    let area = "-x 2327 -y 4607 -W 1196 -H 716";
    run(desk, &format!("pdftoppm -r 600 {area} -png -singlefile {COVER} space"));
    image::open(desk.path("space.png")).unwrap().into_luma8()
}

/// Reads both codes by the widths of their bars and gaps, as a scanner does. Gives their digits
/// and their parities.
fn scan(picture: &GrayImage) -> [(String, String); 2] {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    let is_black = |x, y| picture.get_pixel(x, y)[0] < 128;
    let line: Vec<bool> = (0..picture.width()).map(|x| is_black(x, 360)).collect();
    let runs: Vec<usize> = line.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    let modules = |pixels: usize| 95.0 * pixels as f64 / runs[1..60].iter().sum::<usize>() as f64;
    assert_eq!(runs.len(), 93);
    let clear = [0, 60, 92].map(|run| modules(runs[run]));
    assert!(clear[0] >= 11.0 && (7.0..=12.0).contains(&clear[1]) && clear[2] >= 5.0, "{clear:?}");
    let in_first_digit = (runs[..5].iter().sum::<usize>() + runs[5] / 2) as u32;
    let column: Vec<bool> = (0..picture.height()).map(|y| is_black(in_first_digit, y)).collect();
    let height = column.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap();
    assert!(modules(height + 1) >= 69.24, "{}", modules(height));

    let read = |code: &[usize]| {
        let widths: String = code[..4].iter().map(|&w| modules(w).round().to_string()).collect();
        let find = |widths: String| WIDTHS.iter().position(|known| *known == widths);
        let odd = find(widths.clone());
        let digit = odd.or(find(widths.chars().rev().collect())).unwrap();
        (digit.to_string(), if odd.is_some() { 'L' } else { 'G' })
    };
    let number = runs[4..28].chunks(4).chain(runs[33..57].chunks(4));
    [number.map(read).unzip(), runs[64..92].chunks(6).map(read).unzip()]
}

#[test]
fn the_barcode_gives_the_isbn_and_a_price_in_dollars() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    for (lines, price, parities) in [
        ("price: $24.95", "52495", "GLGLL"),
        ("price: 7.99 GBP", "90000", "LGLGL"),
        ("price: $24.95\ncover: { omit: price }", "90000", "LGLGL"),
    ] {
        build(&desk, &format!("printer: kdp\nisbn: 979-10-90636-07-1\n{lines}"), &[THICK]);
        let [number, add_on] = scan(&barcode_space(&desk));
        assert_eq!(
            number,
            ("791090636071".into(), "LGGLGLLLLLLL".into()),
            "these tell the first 9"
        );
        assert_eq!(add_on, (price.into(), parities.into()));
    }
}

#[test]
fn without_an_isbn_the_space_is_clear_in_every_layout() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    for layout in ["grid", "frame", "banner", "tiles"] {
        build(&desk, &format!("printer: kdp\ncover: {{ layout: {layout} }}"), &[THICK]);
        assert!(barcode_space(&desk).pixels().all(|pixel| pixel[0] == 255), "{layout}");
    }
}
