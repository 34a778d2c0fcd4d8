//! The books that come with the project, and the one that `init` writes.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::ToSpan;
use jiff::civil::{Weekday, date};
use kakuro::book::{Book, Settings, Starter};
use kakuro::build::{BuildOptions, build};
use kakuro::generate::Spec;

use crate::common::Desk;
use crate::locked;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("books").join(name).with_extension("yaml")
}

#[test]
fn every_sample_builds_from_its_lock_without_a_warning() {
    for name in Starter::ALL.map(Starter::name).into_iter().chain(["sampler"]) {
        let desk = Desk::new();
        let out = desk.path("out");
        let options = BuildOptions { out: Some(&out), locked: true, ..Default::default() };
        let warnings = build(&sample(name), options).unwrap().warnings;
        assert!(warnings.is_empty(), "{name}: {warnings:?}");
    }
}

/// Starts from a kind, which must be its sample but for the seed, and builds it.
fn start(kind: &str) -> (Desk, Book, String) {
    let desk = Desk::new();
    desk.ok(&format!("init --kind {kind}"));
    let (text, sample) = (desk.text("book.yaml"), fs::read_to_string(sample(kind)).unwrap());
    let differing = text.lines().zip(sample.lines()).filter(|(new, old)| new != old);
    assert!(differing.map(|(new, _)| &new[..5]).eq(["seed:"]), "{text}");
    // The same text with a fixed seed, so that a failure can be repeated.
    desk.write("book.yaml", kind.parse::<Starter>().unwrap().text(2027));
    let said = desk.ok("build book.yaml").stderr;
    assert!(!said.contains("warning"), "{said}");
    let book = Book::open(&desk.path("book.yaml")).unwrap();
    (desk, book, said)
}

#[test]
fn the_paperback_has_a_cost_and_a_royalty_and_its_editions_work() {
    let (desk, _, said) = start("paperback");
    assert!(["to print", "at least", "Royalty"].iter().all(|it| said.contains(it)), "{said}");
    let text = desk.text("book.yaml").replace("# editions", "editions").replace("#   ", "  ");
    desk.write("book.yaml", text);
    desk.ok("build book.yaml --locked --edition hardback");
}

#[test]
fn the_large_print_book_and_the_course_build() {
    assert!(start("large-print").1.settings.large_print);
    let course = start("course").1;
    let hardest = course.sections[1..].iter().map(|section| {
        assert!(section.puzzles.iter().all(|it| it.grade.hardest == section.plan.technique()));
        section.plan.technique().unwrap()
    });
    assert!(hardest.eq(Spec::techniques()));
}

#[test]
fn the_daily_book_has_all_of_2028_and_rises_through_each_week() {
    let (_, book, said) = start("daily");
    assert!(said.contains("against KDP's rules"), "{said}");
    let dates = book.puzzles().map(|entry| entry.date.unwrap());
    assert!(dates.eq(date(2028, 1, 1).series(1.day()).take(366)));
    let typical = Weekday::Monday.cycle_forward().take(7).map(|weekday| {
        let days = book.puzzles().filter(|entry| entry.date.unwrap().weekday() == weekday);
        let mut efforts: Vec<_> = days.map(|entry| entry.grade.effort).collect();
        efforts.sort_unstable();
        efforts[efforts.len() / 2]
    });
    let typical: Vec<_> = typical.collect();
    assert!(typical.is_sorted_by(|earlier, later| earlier < later), "{typical:?}");
}

#[test]
fn the_class_set_has_28_sheets_of_even_effort() {
    let book = start("classroom").1;
    let sheets = book.sections[0].puzzles.chunks(book.sections[0].plan.per_page.unwrap());
    let totals: Vec<u32> = sheets.map(|it| it.iter().map(|it| it.grade.effort).sum()).collect();
    let (least, most) = (totals.iter().min().unwrap(), totals.iter().max().unwrap());
    assert!(totals.len() == 28 && 10 * (most - least) <= *least, "{totals:?}");
}

#[test]
fn the_magazines_own_note_draws_its_year() {
    let (desk, ..) = start("magazine");
    let text = desk.text("book.yaml");
    desk.ok(text.lines().find_map(|line| line.strip_prefix("#   kakuro ")).unwrap());
    assert_eq!(desk.text("boards/index.csv").lines().count(), 1 + 52);
    let files = fs::read_dir(desk.path("boards")).unwrap().map(|file| file.unwrap().path());
    assert_eq!(files.filter(|file| file.extension().unwrap() == "pdf").count(), 2 * 52);
}

#[test]
fn the_printable_has_puzzles_and_answers_in_both_sizes() {
    let (desk, ..) = start("printable");
    for name in ["interior", "answers", "a4/interior", "a4/answers"] {
        assert!(desk.bytes(&format!("output/book/{name}.pdf")).starts_with(b"%PDF"), "{name}");
    }
}

#[test]
fn the_newspaper_has_a_file_for_each_day_and_goes_on_into_the_next_year() {
    let (desk, book, _) = start("newspaper");
    let has = |name: &str| desk.path(&format!("output/book/pages/{name}.pdf")).exists();
    assert!(book.puzzles().all(|it| has(&it.date.unwrap().to_string())));
    assert!(has("2028-12-31-answer"));
    let year = locked(&desk, "book.lock");
    desk.write("book.yaml", desk.text("book.yaml").replace("count: 366", "count: 368"));
    desk.ok("build book.yaml");
    assert!(locked(&desk, "book.lock").starts_with(&year));
    assert!(has("2029-01-01") && !has("2028-12-31-answer"));
}

#[test]
fn init_writes_a_book_that_builds_and_never_overwrites() {
    let desk = Desk::new();
    desk.ok("init");
    let text = desk.text("book.yaml");
    desk.fails("init", 2, &["book.yaml", "exists"]);
    assert_eq!(desk.text("book.yaml"), text);
    desk.ok("build book.yaml");
    assert_eq!(locked(&desk, "book.lock").len(), 50);

    desk.write("book.yaml", text.replace("# printer:", "printer:"));
    let puzzles = locked(&desk, "book.lock");
    desk.ok("build book.yaml");
    assert_eq!(locked(&desk, "book.lock"), puzzles);
    assert!(desk.bytes("output/book/cover.pdf").starts_with(b"%PDF"));

    desk.ok("init other.yaml");
    assert_ne!(desk.text("other.yaml"), text, "each book gets its own seed");
}

#[test]
fn every_setting_that_init_suggests_is_valid() {
    let desk = Desk::new();
    desk.ok("init");
    let uncomment = |line: &str| {
        let is_note = line.starts_with("# ")
            && !line.starts_with("#  ")
            && !line.split(' ').nth(1).unwrap().ends_with(':');
        if is_note || line == "#" {
            String::new()
        } else if line.trim().starts_with('#') {
            line.replacen("# ", "", 1)
        } else {
            line.into()
        }
    };
    let text = desk.text("book.yaml").lines().map(uncomment).collect::<Vec<_>>().join("\n");
    let seed = Settings::parse(&text, Path::new("book.yaml")).unwrap();
    assert!(seed.sections.len() == 6 && seed.cover.spine == Some(18.0) && seed.isbn.is_some());
}
