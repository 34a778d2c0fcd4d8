//! The publisher's logo, read back from the PDF files.

use image::{Rgb, RgbImage, Rgba, RgbaImage};
use kakuro::book::Book;
use kakuro::typeset::{View, lay_out};

use crate::common::Desk;
use crate::common::outside::{self, run};
use crate::{COVER, INTERIOR, THICK, build, seed_text, write_book};

fn svg(body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
         viewBox='0 0 40 20'>{body}</svg>"
    )
}

fn write_with_title_page(desk: &Desk, lines: &str) {
    let omit = "omit: [contents, example, techniques, tables]";
    desk.write("book.yaml", seed_text(&format!("{lines}\n{omit}"), &[THICK]));
}

/// The one picture in a PDF file: its width over its height, its colours, and its pixels an inch.
fn only_picture(desk: &Desk, file: &str) -> (f64, String, f64) {
    let list = run(desk, &format!("pdfimages -list {file}"));
    let [_, _, line] = Vec::from_iter(list.lines())[..] else { panic!("{list}") };
    let fields = Vec::from_iter(line.split_whitespace());
    let number = |index: usize| fields[index].parse::<f64>().unwrap();
    (number(3) / number(4), fields[5].into(), number(12).min(number(13)))
}

#[test]
fn a_logo_is_whole_sharp_and_in_the_printers_inks() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    RgbaImage::from_pixel(120, 60, Rgba([200, 30, 30, 255])).save(desk.path("small.png")).unwrap();
    RgbImage::from_pixel(300, 1200, Rgb([30, 30, 200])).save(desk.path("tall.jpg")).unwrap();
    desk.write("black.svg", svg("<!-- Drawn at home --><circle cx='20' cy='10' r='9'/>"));
    for (theme, printer, logo, shape, on_cover) in [
        ("modern", "kdp", "small.png", 2.0, "rgb"),
        ("classic", "ingramspark", "tall.jpg", 0.25, "cmyk"),
        ("bold", "ingramspark", "black.svg", 2.0, "gray"),
        ("playful", "lulu\nbinding: coil", "black.svg", 2.0, "gray"),
    ] {
        let spine = if printer == "ingramspark" { "cover: { spine: 0.08in }" } else { "" };
        let lines =
            format!("theme: {theme}\nprinter: {printer}\nlogo: {logo}\npublisher: Acme\n{spine}");
        write_with_title_page(&desk, &lines);
        _ = std::fs::remove_file(desk.path("book.lock"));
        let said = desk.ok("build book.yaml").stderr;
        assert!(!said.contains("warning"), "{said}");
        for (file, colours) in [(INTERIOR, "gray"), (COVER, on_cover)] {
            outside::assert_sound(&desk, file);
            let found = only_picture(&desk, file);
            assert!((found.0 / shape - 1.0).abs() < 0.02 && found.2 >= 300.0, "{logo}: {found:?}");
            assert_eq!(found.1, colours, "{logo} in {file}");
            assert!(!outside::objects(&desk, file).contains("Drawn at home"));
        }
    }
}

#[test]
fn a_white_logo_is_seen_on_white_paper() {
    let desk = Desk::new();
    let dark_pixels = |fill: &str| {
        desk.write("logo.svg", svg(&format!("<circle cx='20' cy='10' r='9' fill='{fill}'/>")));
        write_with_title_page(&desk, "logo: logo.svg");
        let book = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
        let page = image::load_from_memory(&book.png(View::Page(0), 432).unwrap()).unwrap();
        page.into_luma8().pixels().filter(|it| it.0[0] < 60).count()
    };
    assert!(dark_pixels("white") > dark_pixels("black") + 1500);
}

#[test]
fn a_logo_on_a_large_canvas_is_printed_as_large_as_one_that_fills_its_file() {
    let desk = Desk::new();
    let red_pixels = |logo: &str| {
        write_with_title_page(&desk, &format!("logo: {logo}"));
        let book = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
        let page = image::load_from_memory(&book.png(View::Page(0), 432).unwrap()).unwrap();
        page.into_rgb8().pixels().filter(|it| it[0] > it[1].saturating_add(100)).count()
    };
    desk.write("full.svg", svg("<rect width='40' height='20' fill='red'/>"));
    desk.write("clear.svg", svg("<rect x='9' y='9' width='10' height='5' fill='red'/>"));
    let colour = |x: u32, y: u32| if x / 600 == 1 && y / 300 == 2 { 0 } else { 255 };
    let white = RgbImage::from_fn(1500, 1500, |x, y| Rgb([255, colour(x, y), colour(x, y)]));
    white.save(desk.path("white.png")).unwrap();
    let full = red_pixels("full.svg");
    for logo in ["clear.svg", "white.png"] {
        assert!(full > 5000 && red_pixels(logo).abs_diff(full) < full / 10, "{logo}");
    }
}

#[test]
fn an_svg_that_is_not_whole_in_itself_is_refused() {
    let desk = Desk::new();
    RgbImage::new(9, 9).save(desk.path("other.png")).unwrap();
    write_book(&desk, "logo: logo.svg", &[THICK]);
    let linked = |name: &str| svg(&format!("<image {name} width='9' height='9'/>"));
    for (text, words) in [
        (linked("href='other.png'"), "links to another file"),
        (linked(&format!("xlink:href='{}'", desk.path("other.png").display())), "another file"),
        (svg("<text y='9'><tspan>Acme</tspan></text>"), "outlines"),
        (svg("<foreignObject><div>Acme</div></foreignObject>"), "outlines"),
        (svg(""), "nothing to see"),
        (svg("<g>"), "damaged"),
        (svg(&format!("{}{}", "<g>".repeat(5000), "</g>".repeat(5000))), "too many layers"),
        ("Acme".into(), "not a PNG, JPEG or SVG"),
    ] {
        desk.write("logo.svg", text);
        desk.fails("build book.yaml", 2, &["logo.svg", words]);
    }
}

#[test]
fn a_logo_that_is_not_printed_is_told_of() {
    let desk = Desk::new();
    desk.write(
        "logo.svg",
        format!("\u{feff}{}", svg("<text> </text><rect width='9' height='9'/>")),
    );
    assert!(build(&desk, "logo: logo.svg", &[THICK]).contains("the logo is not printed"));
    assert!(!build(&desk, "logo: logo.svg\nprinter: kdp", &[THICK]).contains("logo"));
    desk.write("mine/cover/back.typ", include_str!("../pages/data/templates-0.2.0/cover/back.typ"));
    let said = build(&desk, "logo: logo.svg\nprinter: kdp\ntemplates: mine", &[THICK]);
    assert!(said.contains("do not print the logo on the back cover"), "{said}");
}

#[test]
fn a_logo_given_as_art_is_neither_cut_nor_enlarged() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    for (layout, ground) in [("grid", 0), ("frame", 255), ("banner", 255), ("tiles", 0)] {
        let pixel = |x: u32, y: u32| match x.abs_diff(300) < 250 && y.abs_diff(100) < 60 {
            true => Rgba([200, 30, 30, 255]),
            false => Rgba([ground; 4]),
        };
        RgbaImage::from_fn(600, 200, pixel).save(desk.path("art.png")).unwrap();
        let lines = format!("printer: kdp\ncover: {{ art: art.png, layout: {layout} }}");
        assert!(build(&desk, &lines, &[THICK]).contains("looks like a logo"));
        assert_eq!(only_picture(&desk, COVER), (3.0, "rgb".into(), 300.0), "{layout}");
    }
}
