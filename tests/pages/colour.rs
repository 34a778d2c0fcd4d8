//! Colour inside a book.

use kakuro::book::{Book, Theme};
use kakuro::typeset::{self, View};

use crate::common::Desk;
use crate::pdf::Pdf;
use crate::{NO_LESSONS, build, write_seed};

const SECTION: &str = "level: easy, size: 6x6, count: 4";

/// A page as the studio and the listing show it.
fn shown(desk: &Desk, page: impl Fn(&typeset::LaidOut) -> usize) -> image::RgbImage {
    let pages = typeset::lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
    image::load_from_memory(&pages.png(View::Page(page(&pages)), 400).unwrap()).unwrap().into()
}

#[test]
fn colour_reaches_every_page_of_each_theme_and_moves_no_word() {
    let desk = Desk::new();
    for theme in Theme::all().map(Theme::name) {
        let keys = format!("theme: {theme}\nhints: true\nomit: [copyright, example]");
        let black = build(&desk, &format!("{keys}\ncolor: false"), &[SECTION]);
        let coloured = build(&desk, &format!("{keys}\ncolor: true"), &[SECTION]);
        assert!(black.pages.iter().all(|page| !page.has_colour), "{theme}");
        assert!(coloured.pages.iter().all(|page| page.has_colour || page.is_blank()), "{theme}");
        assert_eq!(coloured.pages.len(), black.pages.len(), "{theme}");
        let last = |pdf: &Pdf| pdf.pages.last().unwrap().text();
        assert_eq!(last(&coloured), last(&black));
    }
}

#[test]
fn an_authors_colour_takes_the_place_of_all_the_themes() {
    let desk = Desk::new();
    for theme in Theme::all().map(Theme::name) {
        build(&desk, &format!("theme: {theme}\ncolor: '#008000'\n{NO_LESSONS}"), &[SECTION]);
        let page = shown(&desk, |pages| pages.places()[0].page);
        let is_green = |[red, green, blue]: [u8; 3]| green > red.max(blue).saturating_add(20);
        assert!(page.pixels().filter(|it| is_green(it.0)).count() > 2000, "{theme}");
        assert!(page.pixels().all(|it| it[0].max(it[2]) <= it[1].saturating_add(4)), "{theme}");
    }
}

#[test]
fn a_picture_keeps_its_colours() {
    let desk = Desk::new();
    let orange = image::Rgb([250_u8, 120, 10]);
    image::RgbImage::from_pixel(60, 40, orange).save(desk.path("photo.png")).unwrap();
    build(
        &desk,
        &format!("color: navy\nafter: [{{ picture: photo.png }}]\n{NO_LESSONS}"),
        &[SECTION],
    );
    let page = shown(&desk, |pages| pages.facts.pages - 1);
    assert!(page.pixels().filter(|&&it| it == orange).count() > 10_000);
}

#[test]
fn a_printers_pages_stay_black() {
    let desk = Desk::new();
    let section = "level: easy, size: 6x6, count: 20, per_page: 1";
    for keys in ["color: teal\nprinter: kdp", "editions: { shop: { color: true, printer: kdp } }"] {
        write_seed(&desk, keys, &[section]);
        desk.fails("build book.yaml", 2, &["black ink", "remove `color`", "`printer` to none"]);
    }
    let has_colour = |file: &str| Pdf::read(&desk.bytes(file)).pages.iter().any(|it| it.has_colour);
    let editions = "editions: { shop: { printer: kdp }, tablet: { binding: screen } }";
    build(&desk, &format!("color: teal\n{editions}\n{NO_LESSONS}"), &[section]);
    assert!(has_colour("out/interior.pdf") && !has_colour("out/shop/interior.pdf"));
    let tablet = Pdf::read(&desk.bytes("out/tablet/interior.pdf"));
    assert!(tablet.pages.last().unwrap().has_colour);

    let editions = "editions: { download: { printer: none, color: true } }";
    build(&desk, &format!("printer: kdp\n{editions}\n{NO_LESSONS}"), &[section]);
    assert!(!has_colour("out/interior.pdf") && has_colour("out/download/interior.pdf"));
}

#[test]
fn the_templates_of_0_2_0_take_colour() {
    let old = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/pages/data/templates-0.2.0");
    let desk = Desk::new();
    for name in ["ornaments.typ", "themes/bold.typ", "style.typ"] {
        desk.write(&format!("mine/{name}"), old.get_file(name).unwrap().contents());
        let keys = format!("theme: bold\ncolor: true\ntemplates: mine\n{NO_LESSONS}");
        assert!(build(&desk, &keys, &[SECTION]).pages.last().unwrap().has_colour, "{name}");
    }
}
