//! The interior that a printer gets.

use kakuro::book::Settings;
use kakuro::build::{self, BuildOptions, plan};

use crate::common::Desk;
use crate::common::outside::{self, numbers, run};
use crate::{INTERIOR, THICK, seed_text, write_book, write_picture};

/// Checks margins, in inches, on the ink that Ghostscript finds. Returns the page count.
#[track_caller]
fn assert_margins(desk: &Desk, inside: f64, other: f64) -> usize {
    let found = run(desk, &format!("gs -q -r150 -o - -dUseTrimBox -sDEVICE=bbox {INTERIOR}"));
    let boxes = numbers(&found, "HiResBoundingBox");
    for (ink, page) in boxes.iter().zip(1..).filter(|(ink, _)| ink[2] > 0.0) {
        let [left, right] = if page % 2 == 1 { [inside, other] } else { [other, inside] };
        let room = [ink[0], ink[1], 432.0 - ink[2], 648.0 - ink[3]];
        for (room, least) in room.into_iter().zip([left, other, right, other]) {
            assert!(room >= least * 72.0 - 0.5, "page {page}: {ink:?}");
        }
    }
    assert_eq!(boxes[boxes.len() - 1], [0.0; 4], "the last page is blank");
    boxes.len()
}

#[test]
fn each_printer_gets_a_sound_black_ink_interior() {
    if !outside::available() {
        return;
    }
    for (printer, inside, other) in [
        ("kdp", 0.375, 0.25),
        ("ingramspark", 0.5, 0.5),
        ("lulu", 0.5, 0.5),
        ("lulu\nbinding: coil", 0.875, 0.5),
    ] {
        let desk = Desk::new();
        write_picture(&desk, "photo.png", 200, 100);
        let lines = format!(
            "printer: {printer}\ncover: {{ spine: 0.12in }}\nafter: [{{ title: Us, picture: photo.png }}]"
        );
        desk.write("book.yaml", seed_text(&lines, &[THICK]));
        let said = desk.ok("build book.yaml").stderr;
        assert!(said.contains("under the 300 dpi"), "{said}");

        outside::assert_sound(&desk, INTERIOR);
        let pages = assert_margins(&desk, inside, other);
        assert!(pages.is_multiple_of(2) && said.contains(&format!("Pages    {pages}\n")), "{said}");
        let inks =
            numbers(&run(&desk, &format!("gs -q -r30 -o - -sDEVICE=inkcov {INTERIOR}")), "CMYK");
        assert_eq!(inks.len(), pages);
        assert!(inks.iter().all(|ink| ink[..3] == [0.0; 3]), "{inks:?}");
        let text = run(&desk, &format!("gs -q -o - -sDEVICE=txtwrite -dTextFormat=0 {INTERIOR}"));
        let sizes = numbers(&text, "<span").into_iter().map(|span| span[span.len() - 1]);
        let smallest = sizes.reduce(f64::min).unwrap();
        assert!((6.99..12.0).contains(&smallest), "{smallest}");

        let objects = outside::objects(&desk, INTERIOR);
        assert_eq!(objects.matches("/TrimBox").count(), pages);
        assert!(objects.contains("/DeviceGray"));
        let bleed = if printer.starts_with("lulu") { 9.0 } else { 0.0 };
        let info = run(&desk, &format!("pdfinfo -box {INTERIOR}"));
        let [sheet, trimmed] = ["MediaBox", "TrimBox"].map(|key| numbers(&info, key).remove(0));
        assert_eq!(sheet, [0.0, 0.0, 432.0 + 2.0 * bleed, 648.0 + 2.0 * bleed]);
        assert_eq!(trimmed, [bleed, bleed, 432.0 + bleed, 648.0 + bleed]);
        let pdf = lopdf::Document::load(desk.path(INTERIOR)).unwrap();
        for page in pdf.page_iter() {
            let operations = pdf.get_and_decode_page_content(page).unwrap().operations;
            assert!(operations.iter().all(|it| !it.operator.eq_ignore_ascii_case("k")), "CMYK");
        }
        for banned in ["/Annots", "/Outlines", "/ICCBased", "/SMask", "/Transparency", "RGB"] {
            assert!(!objects.contains(banned), "{printer}: {banned}");
        }
        for entry in ["PDF/X-1a:2001", "/GTS_PDFX\"", "/Trapped", "\"pdfversion\": \"1.3\""] {
            assert_eq!(objects.contains(entry), printer == "ingramspark", "{printer}: {entry}");
        }
    }
}

#[test]
fn the_inside_margin_follows_the_final_page_count() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    write_book(&desk, "printer: lulu", &["{ level: easy, size: 6x6, count: 146, per_page: 1 }"]);
    desk.ok("build book.yaml");
    assert!(assert_margins(&desk, 1.0, 0.5) > 150);
}

#[test]
fn a_hundred_of_the_largest_boards_make_a_checked_book() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let section = "{ level: easy, size: 23x31, count: 100 }";
    desk.write("book.yaml", seed_text("printer: kdp\ntrim: 8.5x11", &[section]));
    assert!(desk.ok("build book.yaml").stderr.contains("against KDP's rules"));
    outside::assert_sound(&desk, INTERIOR);
}

#[test]
fn a_book_that_its_printer_would_refuse_changes_no_file() {
    let section = |count| format!("{{ level: easy, size: 5x5, count: {count}, per_page: 6 }}");
    let long_blurb = format!("printer: kdp\ncover: {{ blurb: {} }}", "many words ".repeat(900));
    let long_title = format!("title: {}\nprinter: kdp", "many words ".repeat(300));
    let cases = [
        ("printer: lulu\ntrim: 8x10", 140, 1, "8x10 is not one of Lulu's trims"),
        ("printer: kdp\ntrim: letter", 5000, 1, "binds at most 590"),
        ("printer: kdp\ncover: { blurb: 数 }", 140, 2, "no font has"),
        ("printer: ingramspark", 140, 2, "spine"),
        (&long_blurb, 140, 1, "shorten the blurb"),
        (&long_title, 140, 1, "shorten the `title`"),
        ("printer: kdp\ncover: { background: white, text: white }", 140, 1, "could not be read"),
        ("printer: kdp\ncover: { art: book.yaml }", 140, 2, "PNG or JPEG"),
        ("printer: ingramspark\ncover: { spine: 1, text: cmyk 90 90 90 90 }", 140, 1, "240"),
    ];
    for (lines, count, code, words) in cases {
        let desk = Desk::new();
        write_book(&desk, lines, &[&section(count)]);
        desk.fails("build book.yaml", code, &["book.yaml", words, "help:"]);
        assert!(!desk.path("output").exists() && !desk.path("book.lock").exists());
    }
}

#[test]
fn an_authors_own_typst_is_held_to_the_same_rules() {
    let few = "{ level: hard, size: 8x8, count: 2 }";
    let cases = [
        ("printer: kdp\nbinding: hardcover\nafter: [file: long.txt]", few, "needs at least 76"),
        ("printer: lulu\nbinding: saddle\nafter: [file: long.txt]", THICK, "binds at most 48"),
        ("printer: lulu\nbinding: saddle\ntemplates: long", few, "binds at most 48"),
        ("after: [file: wrong.typ]", few, "wrong.typ, line 2"),
        ("templates: wrong", few, "answers.typ, line 1"),
    ];
    for (lines, section, words) in cases {
        let desk = Desk::new();
        desk.write("long.txt", "A line.\n\n".repeat(600));
        desk.write("long/hints.typ", "#let hints() = for _ in range(50) { page[More] }");
        desk.write("wrong.typ", "Thanks\n#nobody");
        desk.write("wrong/answers.typ", "#let solutions(..) = nothing");
        write_book(&desk, lines, &[section]);
        let settings = Settings::open(&desk.path("book.yaml")).unwrap();
        let error = plan(&settings, BuildOptions::default()).and_then(build::run).expect_err(lines);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_title_page_that_is_too_full_is_refused() {
    for theme in ["modern", "classic", "bold", "playful"] {
        let desk = Desk::new();
        let write = |trim, words: usize| {
            let subtitle = "Puzzles for Adults ".repeat(words / 3);
            let lines = format!(
                "theme: {theme}\ntrim: {trim}\nlarge_print: true\nauthor: Ann Author\n\
                 subtitle: {subtitle}\nomit: [rules, tables, how_to_solve, example]"
            );
            desk.write("book.yaml", seed_text(&lines, &["{ level: easy, size: 5x5, count: 1 }"]));
            let settings = Settings::open(&desk.path("book.yaml")).unwrap();
            plan(&settings, BuildOptions::default()).and_then(build::run).err()
        };
        assert!(write("5x8", 90).unwrap().to_string().contains("shorten the `subtitle`"));
        // KDP allows a title and a subtitle 200 characters.
        assert_eq!(write("5x8", 30), None);
        assert_eq!(write("8.25x6", 30), None);
    }
}

#[test]
fn help_for_one_edition_leaves_the_puzzles_that_another_needs() {
    let desk = Desk::new();
    let lines =
        "printer: lulu\nbinding: saddle\neditions: { gift: { printer: kdp, binding: hardcover } }";
    write_book(&desk, lines, &["{ level: easy, size: 6x6, count: 80, per_page: 1 }"]);
    desk.fails("build book.yaml", 1, &["binds at most 48", "try: set `binding` to paperback"]);
}

#[test]
fn a_book_is_judged_by_the_pages_that_it_really_has() {
    let desk = Desk::new();
    // Only its lessons on hard techniques bring it up to KDP's 24 pages.
    let section = "{ level: hard, size: 8x8, count: 6, per_page: 1 }";
    desk.write("book.yaml", seed_text("printer: kdp", &[section]));
    desk.ok("build book.yaml");
}

#[test]
fn a_page_of_the_authors_that_breaks_a_rule_is_refused() {
    let desk = Desk::new();
    write_book(&desk, "printer: kdp\nafter: [file: own.typ]", &[THICK]);
    let cases = [
        ("#place(dx: -0.6in, rect(width: 6in))", "margins"),
        ("#rect(fill: gradient.linear(red, blue))", "refuses"),
    ];
    for (markup, words) in cases {
        desk.write("own.typ", markup);
        desk.fails("build book.yaml", 1, &["the interior", words]);
    }
}
