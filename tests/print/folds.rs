//! A cover's folds, and words that meet on it.

use image::{Rgb, RgbImage};
use kakuro::book::Book;
use kakuro::typeset::{View, lay_out};

use crate::common::Desk;
use crate::{THICK, build, write_book};

/// How far a fold may lie from its place, in points.
const DRIFT: f64 = 4.5;
const PIXELS_A_POINT: f64 = 2.0;

#[test]
fn no_colour_changes_where_a_fold_may_fall() {
    let desk = Desk::new();
    // It changes only from top to bottom, so any change across a fold is the design's.
    let art = RgbImage::from_fn(49, 74, |_, y| Rgb([200 - y as u8, 3 * y as u8, 150]));
    art.save(desk.path("art.png")).unwrap();
    let arts = ["", ", art: art.png", ", art: art.png, art_has_title: true"];
    let books = [
        ("printer: kdp", ", spine: 0.07in", THICK),
        ("printer: ingramspark\nisbn: 978-0-306-40615-7", ", spine: 0.6in", THICK),
        ("printer: lulu\nbinding: saddle", "", "{ level: easy, size: 6x6, count: 8, per_page: 1 }"),
        ("printer: kdp", ", spine: 0.3in", "{ level: easy, size: 6x6, count: 80, per_page: 1 }"),
    ];
    for (turn, layout) in ["grid", "frame", "banner", "tiles"].into_iter().enumerate() {
        for (index, (printer, spine, section)) in books.into_iter().enumerate() {
            let art = arts[(turn + index) % arts.len()];
            let lines = format!("{printer}\nvolume: 3\ncover: {{ layout: {layout}{spine}{art} }}");
            write_book(&desk, &lines, &[section]);
            let laid_out = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
            let [back, spine, front] = laid_out.cover_panels()[..] else { panic!("{lines}") };
            let width = front.x + front.width + back.x;
            let png = laid_out.png(View::Cover, (width * PIXELS_A_POINT) as u32).unwrap();
            let sheet = image::load_from_memory(&png).unwrap().into_rgb8();
            let column = |points: f64| points / width * f64::from(sheet.width());
            for fold in [spine.x, front.x] {
                let zone = column(fold - DRIFT).ceil() as u32..column(fold + DRIFT) as u32;
                for (x, y) in
                    zone.clone().flat_map(|x| (1..sheet.height() - 1).map(move |y| (x, y)))
                {
                    let (first, here) = (sheet[(zone.start, y)], sheet[(x, y)]);
                    let is_alike = (0..3).all(|part| first[part].abs_diff(here[part]) <= 8);
                    assert!(is_alike, "{lines}: {first:?} and {here:?} at {x}, {y}");
                }
            }
        }
    }
}

#[test]
fn words_over_other_words_are_noticed() {
    let desk = Desk::new();
    let said = |drop: u32| {
        let front = format!(
            "#import \"parts.typ\": *\n#let spine = (:)\n#let back(contents) = none\n\
             #let front() = {{ at(600pt, 99pt, text(20pt)[First]); at(602pt, {drop}pt, text(20pt)[Second]) }}"
        );
        desk.write("mine/cover/grid.typ", front);
        build(&desk, "printer: kdp\ntemplates: mine", &[THICK])
    };
    assert!(said(104).contains("`Second` is printed over `First`"));
    assert!(!said(114).contains("printed over"));
}

#[test]
fn words_with_no_room_are_refused_with_mends_that_work() {
    let desk = Desk::new();
    let lines = format!("printer: kdp\nseries: {}", "W".repeat(90));
    write_book(&desk, &lines, &[THICK]);
    let seed = desk.text("book.yaml");
    let cover = || lay_out(&Book::open(&desk.path("book.yaml"))?);
    let error = cover().unwrap_err();
    assert_eq!(error.key.as_deref(), Some("series"));
    assert!(!error.mends.is_empty());
    for mend in &error.mends {
        desk.write("book.yaml", kakuro::book::apply_mend(&seed, mend).unwrap());
        cover().unwrap();
    }
}
