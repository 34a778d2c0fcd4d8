//! No two covers are alike, and a series still matches.

use std::collections::HashSet;

use kakuro::book::Book;
use kakuro::typeset::lay_out;
use serde_json::Value;

use crate::common::{Desk, outside};

/// What the cover's templates are told about a book with these lines.
fn cover_data(desk: &Desk, lines: &str, section: &str) -> Value {
    // A template cannot write a file, so this one hands its data over in an error.
    let data = "(..cover, blurb: none, words: none, count: cover.words.title-count)";
    let template = format!(
        "#let cover = json(\"cover.json\")\n#assert(false, message: json.encode({data}, pretty: false))"
    );
    desk.write("mine/cover.typ", template);
    let keys = "binding: screen\ntemplates: mine\nomit: front_matter";
    desk.write("book.yaml", format!("{lines}\n{keys}\nsections: [{{ level: easy, {section} }}]"));
    let cause = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap_err().cause;
    serde_json::from_str(&cause[cause.find('{').unwrap()..]).unwrap()
}

fn different(covers: &[Value], key: &str) -> usize {
    HashSet::<_>::from_iter(covers.iter().map(|cover| cover[key].to_string())).len()
}

fn squares(cover: &Value) -> impl Iterator<Item = &Value> {
    cover["specimen"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap())
}

#[test]
fn titles_and_seeds_give_other_fronts_and_volumes_only_other_puzzles() {
    let desk = Desk::new();
    let covers = |lines: &str| {
        let cover =
            |n: u32| cover_data(&desk, &lines.replace('N', &n.to_string()), "size: 6, count: 1");
        Vec::from_iter((1..=8).map(cover))
    };
    let counts =
        |covers: Vec<_>| ["specimen", "choices", "colours"].map(|it| different(&covers, it));
    assert_eq!(counts(covers("title: Sums N\nseed: 1")), [8, 8, 1]);
    assert_eq!(counts(covers("title: Sums\nseed: N")), [8, 8, 4]);
    assert_eq!(counts(covers("title: Sums N\nseed: N\nseries: Pencils\nvolume: N")), [8, 1, 4]);
    assert_eq!(counts(covers("title: Sums\nseed: N\nvolume: N")), [8, 1, 4]);
    assert_eq!(counts(covers("title: Sums N\nseed: N\nseries: Pencils")), [8, 1, 1]);
}

#[test]
fn a_book_of_shapes_shows_one_and_no_digit_that_its_author_fixed() {
    let desk = Desk::new();
    desk.write("own.txt", " ??\n?7??\n????\n ??");
    for (shape, has_digits) in [("heart", true), ("star", true), ("own.txt", false)] {
        let cover = cover_data(&desk, "title: Sums\nseed: 1", &format!("shape: {shape}, count: 2"));
        assert!(squares(&cover).any(|it| it["outside"] == true), "{shape}");
        assert_eq!(squares(&cover).any(|it| !it["digit"].is_null()), has_digits, "{shape}");
        assert_eq!(cover["sample"]["columns"], if has_digits { 11.0 } else { 5.0 }, "{shape}");
    }
}

#[test]
fn the_count_is_found_in_the_title() {
    let desk = Desk::new();
    let count = |title: &str, more: &str| {
        let lines = format!("title: '{title}'\nseed: 1\n{more}");
        cover_data(&desk, &lines, "size: 6, count: 12")["count"].take()
    };
    assert_eq!(count("12 Kakuro", ""), "12");
    assert_eq!(count("Kakuro: 12+ sums", ""), "12+");
    assert_eq!(count("112 Sums", ""), Value::Null);
    if let Some(font) = outside::japanese_font() {
        desk.write("gothic.ttf", font);
        assert_eq!(count("カックロ12問", "fonts: { text: gothic.ttf }"), "12");
    }
}
