//! Seed files drawn from every key's whole range. Each builds files that are true and hold nothing
//! private, or is refused with a mend that works.
//!
//! `KAKURO_CASES` sets how many, and `KAKURO_FIRST_CASE` where to start.

mod draw;
mod files;
mod outputs;
mod pages;
mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use kakuro::book::{Settings, Theme, apply_mend};
use kakuro::build::{self, BuildOptions, Cache};
use kakuro::{Error, Mend};
use serde_json::Value;

use crate::common::{Desk, cases, outside};
use crate::pdf::{Page, Pdf};

/// A seed file can be wrong in several ways.
const MOST_REFUSALS: usize = 30;

#[test]
fn every_book_builds_or_is_told_how_to() {
    let first: u32 = std::env::var("KAKURO_FIRST_CASE").map_or(0, |it| it.parse().unwrap());
    let fails = |&case: &u32| catch_unwind(|| try_book(case)).is_err();
    let failed: Vec<_> = (first..first + cases(12)).filter(fails).collect();
    assert!(failed.is_empty(), "these cases failed: {failed:?}");
}

fn try_book(case: u32) {
    let (desk, cache) = (Desk::new(), Cache::default());
    let (seed_file, out) = (desk.path("book.yaml"), desk.path("out"));
    let options = BuildOptions { out: Some(&out), cache: Some(&cache), ..BuildOptions::default() };
    files::write(&desk);
    desk.write("book.yaml", format!("{:#}", draw::book(case)));
    build_with_mends(case, &desk, options);
    // Some authors then change their minds, so that refusals meet a folder that has outputs.
    if case % 10 == 1 {
        let seed = serde_saphyr::from_str(&desk.text("book.yaml")).unwrap();
        desk.write("book.yaml", format!("{:#}", draw::changed(seed, case)));
        build_with_mends(case, &desk, options);
    }
    // A listing and the outside tools each take as long as a build, so only some books get them.
    if case % 10 == 2 {
        build::listing(&seed_file, options).unwrap();
    }
    let has_judges = case % 10 == 3 && outside::available();

    let settings = Settings::open(&seed_file).unwrap();
    let book = build::plan(&settings, options).unwrap().make().unwrap().book;
    outputs::assert_unmarked("book.lock", &desk.bytes("book.lock"));
    let mut interiors = 0;
    let files = contents(&out);
    for (path, bytes) in &files {
        let name = path.strip_prefix(&out).unwrap().display().to_string();
        outputs::assert_unmarked(&name, bytes);
        if !name.ends_with(".pdf") {
            continue;
        }
        let pdf = Pdf::read(bytes);
        outputs::assert_no_source(&name, &pdf);
        let edition = book.or_edition(Some("other").filter(|it| name.starts_with(it))).unwrap();
        if name.ends_with("cover.pdf")
            || edition.settings.print_options().is_screen() && name.ends_with("interior.pdf")
        {
            outputs::assert_words_apart(&name, &pdf.pages[0]);
        }
        if name.ends_with("interior.pdf") {
            let answers = files.get(&path.with_file_name("answers.pdf")).map(|it| Pdf::read(it));
            let is_other = |path: &Path| path.starts_with(out.join("other"));
            let own = Vec::from_iter(files.keys().filter(|it| is_other(it) == is_other(path)));
            pages::check(&edition.settings, &pdf, answers.as_ref(), &own);
            references::check(&edition, &pdf, answers.as_ref());
            interiors += 1;
        }
        if has_judges && !name.contains("pages") {
            outside::assert_sound(&desk, &format!("out/{name}"));
        }
    }
    assert_eq!(interiors, settings.with_editions().count());
}

/// Builds the book as an author would who takes the first mend of each refusal.
fn build_with_mends(case: u32, desk: &Desk, options: BuildOptions) {
    let mut mended = None;
    for _ in 0..MOST_REFUSALS {
        let (text, before) = (desk.text("book.yaml"), contents(&desk.path("")));
        let seed: Value = serde_saphyr::from_str(&text).unwrap();
        println!("case {case}: {seed}");
        let Err(error) = build::build(&desk.path("book.yaml"), options) else { return };
        println!("case {case} is refused: {error}");
        assert!(contents(&desk.path("")) == before, "a refused build changed a file");
        // Its numbers may differ, as in "add 8 puzzles" and then "add 24".
        let cause = error.cause.replace(|c: char| c.is_ascii_digit(), "");
        // Two kinds in one section's cycle differ only in the key of their mends.
        let kind = (error.key.clone(), error.mends.first().map(|it| it.key.clone()), cause);
        assert_ne!(mended.as_ref(), Some(&kind), "the mend did not work");
        mended = Some(kind).filter(|_| !error.mends.is_empty());
        let mend = error.mends.first().cloned().or_else(|| shortened(&error, &seed));
        let mend = mend.or_else(|| in_english(&error));
        let text = mend.map(|it| apply_mend(&text, &it).unwrap());
        desk.write("book.yaml", text.or_else(|| smaller_on_larger(&error, seed)).expect("a mend"));
    }
    panic!("the mends lead to no book");
}

/// Only their author can shorten words that have no room, so that refusal needs no mend.
fn shortened(error: &Error, seed: &Value) -> Option<Mend> {
    let key = error
        .key
        .as_ref()
        .filter(|_| error.help.as_ref().is_some_and(|it| it.contains("shorten")))?;
    let words =
        Vec::from_iter(seed.pointer(&format!("/{}", key.replace('.', "/")))?.as_str()?.split(' '));
    Some(Mend::set(
        key,
        if words.len() > 1 { words[..words.len() / 2].join(" ") } else { "Big".into() },
    ))
}

/// Japanese needs a font that we do not have, and only an author can supply one.
fn in_english(error: &Error) -> Option<Mend> {
    let edition = error.edition.as_ref().map(|name| format!("editions.{name}."));
    let needs_font = error.cause.contains("needs a Japanese font");
    needs_font.then(|| Mend::set(edition.unwrap_or_default() + "language", "en"))
}

/// A board may be so large that no one change makes it fit. The help then names two.
fn smaller_on_larger(error: &Error, mut seed: Value) -> Option<String> {
    error.help.as_ref().filter(|it| it.contains("a smaller `size` and a larger `trim`"))?;
    let section: usize = error.key.as_ref()?.strip_prefix("sections.")?.parse().ok()?;
    seed["sections"][section] = serde_json::json!({ "level": "easy", "size": "6x6", "count": 3 });
    match &error.edition {
        Some(name) => seed["editions"][name]["trim"] = "8.5x11".into(),
        None => seed["trim"] = "8.5x11".into(),
    }
    Some(format!("{seed:#}"))
}

/// Every file in a folder, and in the folders within it.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(files).collect()
}

#[test]
fn the_checks_notice_a_wrong_page_and_a_marker() {
    let desk = Desk::new();
    crate::build(&desk, "hints: true", &["{ level: easy, size: 6x6, count: 6, per_page: 1 }"]);
    let settings = Settings::open(&desk.path("book.yaml")).unwrap();
    let book = build::plan(&settings, BuildOptions::default()).unwrap().make().unwrap().book;
    let read = || Pdf::read(&desk.bytes(crate::INTERIOR));
    references::check(&book, &read(), None);
    // A page more moves all that follows it.
    for index in 0..read().pages.len() {
        let mut pdf = read();
        pdf.pages.insert(index, Page::default());
        assert!(
            catch_unwind(AssertUnwindSafe(|| references::check(&book, &pdf, None))).is_err(),
            "{index}"
        );
    }
    files::write(&desk);
    for name in files::PICTURES.split(' ') {
        assert!(catch_unwind(|| outputs::assert_unmarked(name, &desk.bytes(name))).is_err());
    }
}

#[test]
fn a_long_word_keeps_to_its_column_on_the_back() {
    let sections = [
        "{ title: Kreuzsummenrätselmeisterschaften für Fortgeschrittene, level: easy, size: 6x6, \
         count: 28, per_page: 1 }",
        "{ count: 2, cycle: [{ level: easy, size: 7x7 }, { level: medium, size: 12x7 }] }",
    ];
    let desk = Desk::new();
    for (theme, trim) in Theme::all().flat_map(|it| [(it, "6x9"), (it, "8.5x11")]) {
        let keys = format!("printer: kdp\ntheme: {}\ntrim: {trim}", theme.name());
        crate::build(&desk, &format!("{keys}\ncover: {{ omit: [sample, blurb] }}"), &sections);
        let cover = &Pdf::read(&desk.bytes(crate::COVER)).pages[0];
        assert!(cover.text().contains("Kreuzsummenrätselmeisterschaften"), "{keys}");
        outputs::assert_words_apart(&keys, cover);
    }
}

#[test]
fn the_books_have_every_key() {
    fn collect(value: &Value, only_in: Option<&str>, keys: &mut BTreeSet<String>) {
        let table = only_in.map_or(value, |name| &value[name]).as_object();
        keys.extend(table.into_iter().flat_map(|table| table.keys().cloned()));
        let within = value.as_object().into_iter().flat_map(|table| table.values());
        for inner in within.chain(value.as_array().into_iter().flatten()) {
            collect(inner, only_in, keys);
        }
    }
    let (mut documented, mut drawn) = (BTreeSet::new(), BTreeSet::new());
    let schema = serde_json::from_str(&Desk::new().ok("schema").stdout).unwrap();
    collect(&schema, Some("properties"), &mut documented);
    (0..300).for_each(|case| collect(&draw::book(case), None, &mut drawn));
    assert!(documented.len() > 50);
    assert_eq!(Vec::from_iter(documented.difference(&drawn)), [""; 0]);
}
