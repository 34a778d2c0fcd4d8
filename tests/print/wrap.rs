//! A cover from elsewhere: the guide to design it on, the finished wrap, and art for the back.

use image::{Rgb, RgbImage};
use kakuro::Result;
use kakuro::book::{Book, apply_mend};
use kakuro::typeset::{LaidOut, View, lay_out};

use crate::common::Desk;
use crate::common::outside;
use crate::pdf::Pdf;
use crate::{COVER, THICK, build, write_book};

const GUIDE: &str = "output/book/cover-guide.png";
const MANY: &str = "{ level: easy, size: 6x6, count: 60, per_page: 1 }";
const GREEN: Rgb<u8> = Rgb([20, 140, 60]);

fn laid_out(desk: &Desk) -> Result<LaidOut> {
    lay_out(&Book::open(&desk.path("book.yaml"))?)
}

fn write_plain(desk: &Desk, name: &str, (width, height): (u32, u32)) {
    RgbImage::from_pixel(width, height, GREEN).save(desk.path(name)).unwrap();
}

/// The pixels of a KDP paperback of 6x9, by KDP's own formula.
fn pixels_for(pages: usize) -> (u32, u32) {
    (((12.25 + 0.002252 * pages as f64) * 300.0).round() as u32, 2775)
}

fn cover_picture(laid_out: &LaidOut) -> RgbImage {
    image::load_from_memory(&laid_out.png(View::Cover, 400).unwrap()).unwrap().into_rgb8()
}

#[test]
fn the_guide_is_the_sheet_at_300_dpi_and_is_itself_a_wrap_that_fits() {
    for lines in [
        "printer: kdp\ncover: { omit: [] }",
        "printer: ingramspark\ntrim: 5x8\ncover: { spine: 0.1in }",
        "printer: lulu\nbinding: hardcover\ncover: { omit: [] }",
        "printer: lulu\nbinding: coil\ntrim: a5\ncover: { omit: [] }",
    ] {
        let desk = Desk::new();
        write_book(&desk, lines, &[THICK]);
        let book = laid_out(&desk).unwrap();
        desk.write("wrap.png", book.cover_guide().unwrap());
        let guide = image::open(desk.path("wrap.png")).unwrap().into_rgb8();
        let (width, height) = book.facts.cover.unwrap().sheet;
        assert_eq!(
            guide.dimensions(),
            ((width * 300.0).round() as u32, (height * 300.0).round() as u32)
        );

        let [back, _, front] = book.cover_panels()[..] else { panic!("{lines}") };
        let at = |x: f64, y: f64| guide[((x / 0.24) as u32, (y / 0.24) as u32)].0;
        assert_eq!(at(back.x / 2.0, 200.0), [255, 190, 196], "the bleed");
        assert_eq!(at(back.x - 0.36, 200.0), [0; 3], "the cut");
        assert_eq!(at(back.x + 4.0, 200.0), [222, 226, 232], "the margin");
        assert_eq!(at(front.x + front.width / 2.0, front.y + 90.0), [255; 3], "a safe area");
        assert_eq!(at(front.x, 184.0), [0, 102, 221], "the fold");
        let barcode = guide.pixels().filter(|it| it.0 == [255, 226, 110]).count();
        assert!((0.97..=1.0).contains(&(barcode as f64 / (600.0 * 360.0))), "{lines}: {barcode}");

        write_book(&desk, &lines.replace("{ ", "{ wrap: wrap.png, "), &[THICK]);
        let warnings = laid_out(&desk).unwrap().warnings;
        assert!(matches!(&warnings[..], [it] if it.contains("guide still shows")), "{warnings:?}");
    }
}

#[test]
fn only_the_barcode_is_printed_on_a_wrap() {
    let desk = Desk::new();
    build(&desk, "printer: kdp", &[THICK]);
    let (width, height) = image::image_dimensions(desk.path(GUIDE)).unwrap();
    // Another resolution will do, with a warning if it is too low.
    write_plain(&desk, "wrap.png", (width / 3, height / 3));
    let lines = "printer: kdp\nauthor: Ann\ncover: { wrap: wrap.png }";
    let said = build(&desk, lines, &[THICK]);
    assert!(said.contains("has 100 dpi") && said.contains("not where the words"), "{said}");
    assert!(!said.contains("still shows"), "{said}");
    assert_eq!(Pdf::read(&desk.bytes(COVER)).text().trim(), "");
    let picture = cover_picture(&laid_out(&desk).unwrap());
    assert!(picture.rows().rev().skip(1).flatten().all(|&it| it == GREEN));

    build(&desk, &format!("{lines}\nisbn: 978-0-306-40615-7"), &[THICK]);
    let text = Pdf::read(&desk.bytes(COVER)).text();
    assert_eq!(text.replace(|c: char| !c.is_alphabetic(), ""), "ISBN");
    if outside::available() {
        outside::assert_sound(&desk, COVER);
    }
}

#[test]
fn a_wrap_for_another_spine_is_refused_with_mends_that_work() {
    let desk = Desk::new();
    write_book(&desk, "printer: kdp", &[MANY]);
    let today = laid_out(&desk).unwrap().facts.pages;
    let (width, height) = pixels_for(today);
    write_book(&desk, "printer: kdp\ncover: { wrap: wrap.png }", &[MANY]);
    let seed = desk.text("book.yaml");
    // Sixty puzzles, one to a page, cannot take as few as 30 pages.
    for (pages, is_possible) in [(today + 4, true), (30, false)] {
        desk.write("book.yaml", &seed);
        write_plain(&desk, "wrap.png", pixels_for(pages));
        let error = laid_out(&desk).unwrap_err();
        assert_eq!(error.key.as_deref(), Some("cover.wrap"));
        for words in [format!("fit {pages} pages"), format!("needs {width} by {height}")] {
            assert!(error.cause.contains(&words), "{error}");
        }
        assert_eq!(error.mends[0].key == "pages", is_possible, "{error}");
        desk.ok("build book.yaml --guide guide.png");
        desk.fails("build book.yaml --guide wrap.png", 2, &["would be lost"]);
        assert_eq!(image::image_dimensions(desk.path("guide.png")).unwrap(), (width, height));
        for mend in &error.mends {
            desk.write("book.yaml", apply_mend(&seed, mend).unwrap());
            laid_out(&desk).unwrap();
        }
    }
}

#[test]
fn a_picture_of_another_height_is_offered_no_page_count() {
    let desk = Desk::new();
    write_book(&desk, "printer: kdp\ncover: { wrap: wrap.png }", &[MANY]);
    for (size, words) in
        [((3660, 2700), "the bleed"), ((400, 295), "same proportions"), ((613, 925), "front alone")]
    {
        write_plain(&desk, "wrap.png", size);
        let said = desk.fails("build book.yaml", 1, &[words, "build book.yaml --guide"]).stderr;
        assert!(!said.contains("would fit") && !said.contains("`pages`"), "{said}");
    }
}

#[test]
fn a_wrap_given_as_art_is_offered_its_own_key() {
    let desk = Desk::new();
    write_book(&desk, "printer: kdp", &[MANY]);
    let (width, height) = pixels_for(laid_out(&desk).unwrap().facts.pages);
    write_plain(&desk, "wrap.png", (width / 3, height / 3));
    for key in ["art", "back_art"] {
        write_book(&desk, &format!("printer: kdp\ncover: {{ {key}: wrap.png }}"), &[MANY]);
        let error = laid_out(&desk).unwrap_err();
        assert!(error.cause.contains("a whole cover"), "{error}");
        desk.write("book.yaml", apply_mend(&desk.text("book.yaml"), &error.mends[0]).unwrap());
        assert!(laid_out(&desk).unwrap().facts.cover.unwrap().is_wrap);
    }
}

#[test]
fn an_edition_does_not_take_the_books_wrap() {
    let desk = Desk::new();
    let editions =
        "editions: { flat: { printer: lulu, binding: coil }, tablet: { binding: screen } }";
    build(&desk, "printer: kdp", &[THICK]);
    let (width, height) = image::image_dimensions(desk.path(GUIDE)).unwrap();
    write_plain(&desk, "wrap.png", (width / 3, height / 3));
    build(&desk, &format!("printer: kdp\ncover: {{ wrap: wrap.png }}\n{editions}"), &[THICK]);
    assert!(Pdf::read(&desk.bytes("output/book/flat/cover.pdf")).text().contains("Sums"));
}

#[test]
fn art_fills_the_back_and_the_words_leave_its_top_clear() {
    let desk = Desk::new();
    write_plain(&desk, "back.png", (245, 370));
    for layout in ["grid", "frame", "banner", "tiles"] {
        let cover = format!("layout: {layout}, back_art: back.png, blurb: Put the kettle on.");
        build(&desk, &format!("printer: kdp\npublisher: Acme\ncover: {{ {cover} }}"), &[THICK]);
        let text = Pdf::read(&desk.bytes(COVER)).text();
        assert!(text.contains("kettle") && text.contains("ACME"), "{text}");
        let picture = cover_picture(&laid_out(&desk).unwrap());
        assert!((0..190).all(|x| (0..130).all(|y| picture[(x, y)] == GREEN)), "{layout}");
    }
}
