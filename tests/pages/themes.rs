//! The four themes.

use kakuro::book::{Book, Theme};
use kakuro::typeset::{self, View};

use crate::common::{Desk, assert_looks_like};
use crate::readers::measure;
use crate::{NO_LESSONS, build};

/// Puzzles from a file, which no change to the generator can alter.
const PUZZLES: &str = include_str!("themes/puzzles.txt");

#[test]
fn a_spread_of_each_theme_looks_as_it_did() {
    let desk = Desk::new();
    desk.write("puzzles.txt", PUZZLES);
    for theme in Theme::all().map(Theme::name) {
        let keys = format!(
            "title: Trial\nseed: 1\ntheme: {theme}\nomit: [copyright, contents, rules, tables, how_to_solve, example, techniques]"
        );
        desk.write(
            "book.yaml",
            format!("{keys}\nsections: [{{ from: puzzles.txt, order: file, title: Sunday }}]"),
        );
        let pages = typeset::lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
        let mut spread = image::GrayImage::new(560, 420);
        for (page, x) in [(2, 0), (3, 280)] {
            let page = image::load_from_memory(&pages.png(View::Page(page), 280).unwrap()).unwrap();
            image::imageops::replace(&mut spread, &page.into_luma8(), x, 0);
        }
        let mut png = std::io::Cursor::new(Vec::new());
        spread.write_to(&mut png, image::ImageFormat::Png).unwrap();
        assert_looks_like(&format!("tests/pages/themes/{theme}.png"), png.get_ref());
    }
}

#[test]
fn every_theme_keeps_the_printers_rules_and_the_large_print_floor() {
    let desk = Desk::new();
    let words = "series: Sums\nvolume: 2\nauthor: A. Setter\npublisher: Grid Press\nhints: true";
    let sections =
        ["level: easy, size: 6x6, count: 12, per_page: 1", "level: hard, size: 8x8, count: 9"];
    for (theme, language) in
        Theme::all().map(Theme::name).zip(["fr", "es", "de", "en"].iter().cycle())
    {
        for (large_print, least_type) in [(false, 7.0), (true, 16.0)] {
            let keys = format!("theme: {theme}\nlanguage: {language}\nlarge_print: {large_print}");
            let pdf =
                build(&desk, &format!("{keys}\nprinter: kdp\ntrim: 5.5x8.5\n{words}"), &sections);
            measure(&pdf, 0.72, 0.5, least_type);
            let mut glyphs = pdf.pages.iter().flat_map(|page| &page.glyphs);
            assert!(!large_print || !glyphs.any(|it| it.font.contains("Serif")), "{theme}");
        }
    }
}

#[test]
fn each_theme_has_a_family_of_its_own() {
    let desk = Desk::new();
    for (theme, family) in Theme::all().zip(["Inter", "Libertinus", "Roboto", "Noto"]) {
        let keys = format!("theme: {}\n{NO_LESSONS}", theme.name());
        let pdf = build(&desk, &keys, &["level: easy, size: 6x6, count: 2"]);
        let glyphs = pdf.pages.iter().flat_map(|page| &page.glyphs);
        let mut letters = glyphs.filter(|it| it.text.chars().any(char::is_lowercase)).peekable();
        assert!(letters.peek().is_some() && letters.all(|it| it.font.contains(family)), "{family}");
    }
}

#[test]
fn a_display_face_sets_only_titles() {
    let desk = Desk::new();
    let is_mono =
        |file: &&[u8]| typst::text::FontInfo::new(file, 0).unwrap().family.contains("Mono");
    desk.write("festive.ttf", typst_assets::fonts().find(is_mono).unwrap());
    let keys = format!("fonts: {{ headings: festive.ttf }}\nauthor: Me\n{NO_LESSONS}");
    let pdf = build(&desk, &keys, &["level: easy, size: 6x6, count: 2"]);
    let glyphs = pdf.pages.iter().flat_map(|page| &page.glyphs);
    let set: String =
        glyphs.filter(|it| it.font.contains("Mono")).map(|it| it.text.trim()).collect();
    assert_eq!(set, "TrialContentsTherulesCombinationtablesHowtosolveEasySolutions");
}
