//! Seed files as people type them, and their mistakes.

use std::path::Path;

use kakuro::book::{Isbn, Settings};
use kakuro::colour::Colour;
use kakuro::printer::Trim;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{Desk, seeded};
use crate::{EASY, seed_text};

const CLEAN: &str = "title: Sums
seed: 1
trim: 6x9
printer: ingramspark
large_print: true
avoid: [old/one.lock]
sections:
  - level: easy
    size: 10x10
    count: 1000
    per_page: 2
";

fn parse(text: &str) -> kakuro::Result<Settings> {
    Settings::parse(text, Path::new("book.yaml"))
}

#[test]
fn ordinary_forms_read_as_the_clean_file() {
    let desk = Desk::new();
    let read = |bytes: &[u8]| {
        desk.write("book.yaml", bytes);
        let Settings { title, seed, trim, printer, large_print, avoid, sections, .. } =
            Settings::open(&desk.path("book.yaml")).unwrap();
        (
            title,
            seed,
            trim,
            printer,
            large_print,
            avoid,
            sections[0].supply.clone(),
            sections[0].per_page,
        )
    };
    let clean = read(CLEAN.as_bytes());
    let swaps = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        ("title", "\u{feff}title"),
        ("title", "---\nTitle"),
        (
            "\n  - level: easy\n    size: 10x10\n    count: 1000\n    per_page: 2",
            "\n\t- level: easy\n\t  size: 10x10\n\t  count: 1000\n\t  per_page: 2",
        ),
        ("    ", "\t"),
        ("    ", "\u{a0} \u{a0} "),
        (": ", ":\t"),
        (": ", ":\u{a0}"),
        ("  ", "\t"),
        ("title", "```yaml\ntitle"),
        ("easy", "Easy"),
        ("easy", "easy #the first"),
        ("10x10", "10 X 10"),
        ("10x10", "10×10"),
        ("10x10", "10"),
        ("1000", "1,000"),
        ("6x9", "6 x 9 in"),
        ("6x9", "6\" × 9\""),
        ("ingramspark", "Ingram Spark"),
        ("large_print: true", "Large Print: Yes"),
        ("per_page", "per-page"),
        ("[old/one.lock]", "old\\one.lock"),
        ("seed: 1", "seed: '1'\nauthor:\nformat: 1"),
    ];
    for (from, to) in swaps {
        assert_eq!(read(CLEAN.replace(from, to).as_bytes()), clean, "{to:?}");
    }
    let notepad = format!("\u{feff}{CLEAN}");
    assert_eq!(read(&notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
}

#[test]
fn a_date_is_read_in_every_form_that_has_one_meaning() {
    for text in
        ["2028-03-01", "2028/3/1", "2028.03.01", "1 March 2028", "1 mar 2028", "March 1, 2028"]
    {
        let settings = parse(&CLEAN.replace("per_page: 2", &format!("start: {text}"))).unwrap();
        assert_eq!(settings.sections[0].date(0), Some(jiff::civil::date(2028, 3, 1)), "{text}");
    }
}

#[test]
fn text_is_kept_as_typed() {
    for text in ["2027", "No", "1.10", "007", "null", "0x1F", "2027-01-01", "C#", "Sums, and more"]
    {
        let seed =
            parse(&seed_text(&format!("title: {text}\nseed: {text}  # a note"), &[EASY])).unwrap();
        assert_eq!((&*seed.title, &*seed.seed), (text, text));
    }
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_help() {
    let cases = [
        ("trim:", "tirm:", 3, "change `tirm` to `trim`"),
        ("count:", "cuont:", 10, "change `cuont` to `count` in section 1"),
        ("trim: 6x9", "secret: 1987", 3, "move it under `sections`"),
        ("trim: 6x9", "cover: { logo: a.png }", 3, "among the book's own keys"),
        ("easy", "eazy", 8, "easy, medium, hard or expert"),
        ("10x10", "ten", 9, "COLSxROWS"),
        ("1000", "2,5", 10, "whole number"),
        ("per_page: 2", "per_page: 13", 11, "from 1 to 12"),
        ("level: easy", "label: A", 8, "no `level`"),
        ("per_page: 2", "from: own.txt", 9, "cannot have `size`"),
        ("6x9", "170x240", 3, "170x240mm"),
        ("ingramspark", "acme", 4, "kdp, ingramspark, lulu"),
        ("true", "maybe", 5, "true, false"),
        ("Sums", "Kakuro #2", 1, "quotes"),
        ("Sums", "Kakuro #Two", 1, "quotes"),
        ("Sums", "Kakuro  #2", 1, "quotes"),
        ("Sums", "Kakuro # 2", 1, "quotes"),
        ("trim: 6x9", "cover:\n  blurb: Share with #KakuroWeekend and win", 4, "quotes"),
        ("trim: 6x9", "cover:\n  blurb: Share with\n    #KakuroWeekend", 4, "quotes"),
        ("trim: 6x9", "cover:\n  accent:  #ff8800", 4, "quotes"),
        ("trim: 6x9", "isbn: 979-0-2600-0043-8", 3, "printed music"),
        ("per_page: 2", "start: 01/02/2028", 11, "the year, the month and the day"),
        ("per_page: 2", "start: 2027-02-29", 11, "not a date"),
        ("  - level", "\t- level", 9, "line 8 starts with a tab"),
        ("trim: 6x9", "editions:\n  hardback:", 4, "hardback has no settings"),
        ("per_page: 2", "technique: chain", 8, "set `level` to expert in section 1"),
        ("Sums", "#1 Best", 1, "quotes"),
        ("Sums", "Kakuro: More", 1, "quotes"),
        ("Sums", "*Best* sums", 1, "quotes"),
        ("Sums", "&more sums", 1, "quotes"),
        ("Sums", "!Sums here", 1, "quotes"),
        ("Sums", "[Sums]", 1, "quotes"),
        ("Sums", "“Sums: More”", 1, "quotes"),
        ("trim: 6x9", "after: { title: Hard, harder }", 3, "comma needs quotes"),
        ("trim: 6x9", "seed: 2", 3, "already given on line 2"),
        ("trim: 6x9", "isbn: 978-0-306-40615-8", 3, "mistyped digit"),
        ("trim: 6x9", "cover:\n  accent: #ff8800", 4, "quotes"),
        ("trim: 6x9", "format: 2\nfuture: 1", 3, "newer release"),
        ("seed: 1\n", "", 1, "no `seed`"),
    ];
    for (from, to, line, words) in cases {
        let error = parse(&CLEAN.replace(from, to)).expect_err(to);
        let text = error.to_string();
        assert!(text.starts_with(&format!("book.yaml, line {line}")), "{to}: {text}");
        assert!(text.contains(words) && text.lines().count() > 1, "{to}: {text}");
    }
}

#[test]
fn trims_isbns_and_colours_read_in_their_usual_forms() {
    let trim = |text: &str| text.parse::<Trim>().unwrap().to_string();
    let trims = ["A4", "US Letter", "5,5 x 8,5", "17x24 cm", "170mm x 240mm", "148x210mm"];
    assert_eq!(trims.map(trim), ["a4", "8.5x11", "5.5x8.5", "170x240mm", "170x240mm", "a5"]);
    for text in ["978-0-306-40615-7", "ISBN-13: 978 0 306 40615 7", "0-306-40615-2"] {
        assert_eq!(text.parse::<Isbn>().unwrap().to_string(), "978-0-306-40615-7");
    }
    assert_eq!(
        "080442957x".parse::<Isbn>().unwrap().digits(),
        [9, 7, 8, 0, 8, 0, 4, 4, 2, 9, 5, 7, 3]
    );
    for text in ["", "0-306-40615-3", "4006381333931", "97803064061X7"] {
        assert!(text.parse::<Isbn>().is_err(), "{text}");
    }
    for text in ["#FF0000", "f00"] {
        assert_eq!(text.parse(), Ok(Colour::Rgb([1.0, 0.0, 0.0])));
    }
    assert_eq!("CMYK(100%, 72%, 10%, 48%)".parse(), Ok(Colour::NAVY));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_edit_of_a_seed_file_panics(
        edits in prop::collection::vec((any::<Index>(), 0..12usize, "[-:#&*!|>'\"\\[\\]{},?% \t\r\n0-9xX.ßİ×é\u{0}\u{feff}]{0,4}"), 1..5),
    ) {
        let more = "isbn: 0-306-40615-2\ncover: { spine: 9mm, accent: '#f80', text: cmyk 0 0 0 0 }\nafter:\n- text: |\n    a\n";
        let mut text: Vec<char> = CLEAN.chars().chain(more.chars()).collect();
        for (at, len, by) in edits {
            let at = at.index(text.len());
            text.splice(at..(at + len / 3).min(text.len()), by.chars());
        }
        if let Err(error) = parse(&text.into_iter().collect::<String>()) {
            prop_assert!(error.help.is_some() || !error.mends.is_empty(), "{error}");
        }
    }
}
