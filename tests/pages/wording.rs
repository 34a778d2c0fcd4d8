//! An author's own phrases, a language of their own, and Japanese.

use kakuro::explain::{Language, Phrases};

use crate::common::{Desk, outside};
use crate::{NO_LESSONS, build, write_seed};

const SMALL: &str = "level: easy, size: 5x5, count: 2";
const DATED: &str = "level: expert, size: 7x7, count: 2, start: 2028-01-31";
const BUILD: &str = "build book.yaml --out out";
/// A book that prints nearly every kind of phrase.
const FULL: &str = "hints: true\nprinter: lulu\nbinding: coil\nauthor: Ana\nseries: S\nvolume: 2";

/// The phrases of a book in English, each changed by `change`. JSON is YAML too.
fn reworded(change: impl Fn(&str, &str) -> Option<String>) -> String {
    let mut file = Phrases::new();
    for (group, phrases) in Language::english().phrases() {
        for (name, phrase) in phrases {
            let key = format!("{group}.{name}");
            let own = if key == "cover.spine-reads" { None } else { change(&key, phrase) };
            file.entry(group.clone()).or_default().extend(own.map(|own| (name.clone(), own)));
        }
    }
    serde_json::to_string_pretty(&file).unwrap()
}

#[test]
fn the_printed_file_has_every_phrase_and_gives_its_language_back() {
    let desk = Desk::new();
    for language in Language::all() {
        let file = desk.ok(&format!("wording --language {}", language.code())).stdout;
        assert!(file.contains("# Before the line on which a solver writes their time.\n"));
        desk.write("own.yaml", file);
        write_seed(&desk, "language: tlh\nwording: own.yaml", &[SMALL]);
        let settings = kakuro::book::Settings::open(&desk.path("book.yaml")).unwrap();
        let [mut own, mut ours] = [&settings.language, language].map(|it| it.phrases().clone());
        for phrases in [&mut own, &mut ours] {
            phrases.get_mut("language").unwrap().retain(|name, _| !name.contains("name"));
        }
        assert_eq!(own, ours);
    }
}

#[test]
fn one_phrase_is_changed_however_the_file_was_saved() {
    let (desk, file) = (Desk::new(), "Puzzles:\n\ttime: Zeit für mich\n  \nanswers:\n");
    let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    for bytes in
        [file.into(), windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    {
        desk.write("own.yaml", bytes);
        let text = build(&desk, &format!("wording: own.yaml\n{NO_LESSONS}"), &[SMALL]).text();
        assert!(text.contains("Zeit für mich") && text.contains("Solutions"));
    }
}

#[test]
fn the_quotes_of_a_word_processor_are_read_as_straight_ones() {
    let desk = Desk::new();
    write_seed(&desk, "wording: own.yaml", &[SMALL]);
    for (typed, read) in [
        ("“My time”", "My time"),
        ("\"My time”", "My time"),
        ("„Zeit“", "Zeit"),
        (r#""My "best" \"time\"""#, r#"My "best" "time""#),
        ("\"“Time”\" # was \"T\"", "“Time”"),
    ] {
        desk.write("own.yaml", format!("puzzles:\n  time: {typed}"));
        let book = kakuro::book::Settings::open(&desk.path("book.yaml")).unwrap();
        assert_eq!(book.language.phrase("puzzles.time"), read);
    }
}

#[test]
fn english_that_is_left_in_another_language_is_told_of() {
    assert!(Language::all().iter().all(|language| language.left_in_english().is_empty()));
    let desk = Desk::new();
    desk.write("own.yaml", desk.ok("wording").stdout);
    for (language, is_told) in [("en", false), ("de", true), ("sv", true)] {
        write_seed(
            &desk,
            &format!("language: {language}\nwording: own.yaml\n{NO_LESSONS}"),
            &[SMALL],
        );
        assert_eq!(desk.ok(BUILD).stderr.contains("own.yaml are in English"), is_told);
    }
}

#[test]
fn the_rules_explain_a_secret_if_the_book_has_one() {
    let desk = Desk::new();
    for (secret, is_told) in [("", false), (", secret: 1", true)] {
        let text = build(&desk, "omit: [example, tables]", &[&format!("{SMALL}{secret}")]).text();
        assert_eq!(text.contains("lettered"), is_told);
    }
}

#[test]
fn only_an_edition_in_the_language_of_the_book_has_its_wording() {
    let desk = Desk::new();
    desk.write("own.yaml", "puzzles:\n  time: My time");
    let keys =
        "wording: own.yaml\neditions:\n  same: { language: English }\n  other:\n    language";
    write_seed(&desk, &format!("{keys}: de"), &[SMALL]);
    let book = kakuro::book::Settings::open(&desk.path("book.yaml")).unwrap();
    let time = |name| book.edition_named(name).unwrap().language.phrase("puzzles.time");
    assert_eq!([time("same"), time("other")], ["My time", "Zeit"]);

    write_seed(&desk, &format!("{keys}: sv"), &[SMALL]);
    desk.fails(BUILD, 2, &["other", "no wording in the language `sv`"]);
}

#[test]
fn a_mistake_is_refused_with_its_line_and_a_cure() {
    let desk = Desk::new();
    write_seed(&desk, "wording: own.yaml", &[SMALL]);
    for (file, line, words) in [
        ("puzles:\n  time: T", 1, "did you mean `puzzles`?"),
        ("puzzles:\n  time: T\n  numbr: N", 3, "did you mean `number`?"),
        ("puzzles:\ntime: T", 2, "under a line `puzzles:`"),
        ("puzzles.time: T", 1, "under a line `puzzles:`"),
        ("puzzles:\n  number: 'No. {numbr}'", 2, "did you mean {number}?"),
        ("puzzles:\n  number: 'No. {number'", 2, "lacks the placeholder {number}"),
        ("puzzles:\n  time: 'a {} b'", 2, "{} is not one of its placeholders"),
        ("puzzles:\n  number: {number}", 2, "double quotes"),
        ("puzzles:\n  number: No. #{number} #1", 2, "placeholder {number}"),
        ("puzzles:\n  hints: '{second} {first}'", 2, "once each"),
        ("puzzles:\n  time: A\n  Time: B", 3, "already given on line 2"),
        ("puzzles: Time", 1, "indented under it"),
        ("dates:\n  months: a b c", 2, "12 names"),
        ("cover:\n  spine-reads: oben", 2, "up or down"),
        ("puzzles:\n  time: \"T", 2, "not valid YAML"),
    ] {
        desk.write("own.yaml", file);
        desk.fails(BUILD, 2, &[&format!("own.yaml, line {line}"), words]);
    }
    write_seed(&desk, "language: sv", &[SMALL]);
    desk.fails(BUILD, 2, &["`wording`"]);
    write_seed(&desk, "language: Swedish\nwording: own.yaml", &[SMALL]);
    desk.fails(BUILD, 2, &["line 3", "two or three letters"]);
}

#[test]
fn every_phrase_is_text_and_never_markup() {
    const SIGNS: &str = r"}#a*$(\[<b>&|{";
    let (desk, has_room) = (Desk::new(), |key: &str| key != "dates.initials");
    desk.write(
        "own.yaml",
        reworded(|key, phrase| has_room(key).then(|| format!("{phrase}{SIGNS}"))),
    );
    let text = build(&desk, &format!("wording: own.yaml\n{FULL}"), &[DATED]).text();
    for words in ["Contents", "The rules", "Solutions", "First hints", "4 Across"] {
        assert!(text.replace('\u{a0}', " ").contains(&format!("{words}{SIGNS}")), "{words}");
    }
    desk.ok("listing book.yaml --out out");
    let listing = desk.text("out/listing/listing.txt");
    assert!(["== Title", "put down."].iter().all(|it| listing.contains(&format!("{it}{SIGNS}"))));
}

#[test]
fn a_new_language_needs_just_the_phrases_that_the_book_prints() {
    let (desk, keys) = (Desk::new(), format!("language: sv-FI\nwording: own.yaml\n{FULL}"));
    desk.write("own.yaml", desk.ok("wording --language sv").stdout);
    write_seed(&desk, &keys, &[DATED]);
    let refusal = desk.fails(BUILD, 2, &["own.yaml", "`sv` lacks"]).stderr;
    let listed = |key: &str| refusal.split([' ', ',', '\n']).any(|word| word == key);
    assert!(["rules.title", "dates.day", "dates.months", "cover.blurb"].into_iter().all(listed));
    assert!(["dates.months-in-year", "dates.first-day"].into_iter().all(listed));
    assert!(!["puzzles.name", "field.title", "level.easy"].into_iter().any(listed));

    // Every Latin letter outside the placeholders becomes a Greek one.
    let greek = |phrase: &str| {
        let mut is_name = false;
        String::from_iter(phrase.chars().map(|letter| {
            is_name = letter == '{' || is_name && letter != '}';
            if letter.is_ascii_alphabetic() && !is_name { 'ι' } else { letter }
        }))
    };
    desk.write("own.yaml", reworded(|key, phrase| listed(key).then(|| greek(phrase))));
    let text = build(&desk, &keys, &[DATED]).text();
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let latin = Vec::from_iter(words.filter(|it| it.len() > 1 && !["Trial", "Ana"].contains(it)));
    assert!(latin.is_empty() && !text.contains('¤'), "{latin:?}");
    desk.fails("listing book.yaml --out out", 2, &["field.title"]);
}

#[test]
fn japanese_asks_for_a_font_by_name() {
    let desk = Desk::new();
    write_seed(&desk, "language: ja", &[SMALL]);
    desk.fails(BUILD, 2, &["Noto Sans JP", "https://", "fonts: { text:"]);
}

#[test]
fn japanese_has_its_own_spacing_and_line_breaks() {
    let Some(font) = outside::japanese_font() else { return };
    let desk = Desk::new();
    desk.write("gothic.ttf", font);
    let story = "あ、い。".repeat(90);
    for theme in ["classic", "modern"] {
        let keys = format!(
            "title: 週末のカックロ\nlanguage: ja\nfonts: {{ text: gothic.ttf }}\ntheme: {theme}\n{FULL}\n\
             dedication: 1人の\"友\"へ\nbefore: [{{ title: はじめに, text: {story} }}]"
        );
        let pdf = build(&desk, &keys, &[DATED]);
        let text = pdf.text();
        for words in ["1月31日（月）", "2028年1月～2月", "ヨコの4", "「友」"] {
            assert!(text.replace(' ', "").contains(words), "{words}");
        }
        for page in &pdf.pages {
            assert!(page.glyphs.iter().all(|glyph| !glyph.font.contains("Italic")));
            for pair in page.glyphs.windows(2) {
                let starts_line = pair[1].rect.left < pair[0].rect.left;
                assert!(!(starts_line && pair[1].text.starts_with(['、', '。', '）'])), "{pair:?}");
                assert!(starts_line || pair[0].text != "。" || pair[1].text != " ", "{pair:?}");
            }
        }
    }
}
