//! The list of books: next volumes, copies, omnibuses and the zip of them all.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::{SEED, Studio, grids, listed, zip};
use crate::common::Desk;

impl Studio {
    fn list(&self) -> Value {
        self.post("books", Value::Null, &[]).0[1].take()
    }

    fn listed(&self, name: &str) -> Value {
        self.list().as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    }

    /// Saves a new book as the page does, builds it, and gives its name and its seed file.
    fn keep(&self, desk: &Desk, book: &Value) -> (String, String) {
        let name = book["name"].as_str().unwrap();
        let saved =
            self.post(&format!("save?book={name}"), json!({ "next": book, "was": {} }), &[]);
        assert_eq!(saved.0, Value::Null);
        desk.ok(&format!("build {name}"));
        (name.into(), desk.text(name))
    }

    fn next(&self, desk: &Desk, name: &str) -> (String, String) {
        let request = json!({ "ask": "next", "book": self.listed(name), "list": self.list() });
        self.keep(desk, &self.ask(request, &[]).0)
    }
}

fn puzzles(desk: &Desk, seed_file: &str) -> Vec<String> {
    let lock = json!(desk.text(&seed_file.replace(".yaml", ".lock")));
    grids(&lock).into_iter().map(String::from).collect()
}

#[test]
fn volumes_take_the_next_free_number_and_an_omnibus_has_them_all() {
    let desk = Desk::new();
    // So small a size has few puzzles, so that a new seed alone would repeat some.
    let sections =
        "[{ level: easy, size: 4x4, count: 24 }, { level: medium, size: 7x7, count: 1 }]";
    desk.write("sums.yaml", format!(
        "# Mine\ntitle: Sums\nseed: 7\ntheme: bold\nisbn: 978-0-306-40615-7\nomit: front_matter\n\
         sections: {sections}\neditions: {{ big: {{ isbn: 9783161484100 }} }}\n"
    ));
    desk.write("other.yaml", SEED.replace("Sums", "Other"));
    desk.write("notes.yaml", "eggs: 2");
    ["sums", "other"].iter().for_each(|name| drop(desk.ok(&format!("build {name}.yaml"))));
    let studio = Studio::start(&desk, "book.yaml");
    assert_eq!(studio.list().as_array().unwrap().len(), 2);

    let (second, text) = studio.next(&desk, "sums.yaml");
    assert_eq!(second, "sums-2.yaml");
    assert!(text.starts_with("# Mine\n") && text.contains("theme: bold") && text.contains("big:"));
    assert!(!text.contains("isbn") && !text.contains("seed: 7\n"), "{text}");
    let (third, text) = studio.next(&desk, "sums.yaml");
    assert!(text.contains("volume: 3") && text.contains("series: Sums"), "{text}");
    assert!(text.contains("sums.lock") && text.contains("sums-2.lock") && !text.contains("other"));
    let names = ["sums.yaml", &second, &third];
    let all: HashSet<_> = names.iter().flat_map(|name| puzzles(&desk, name)).collect();
    assert_eq!(all.len(), 75);

    let volumes = names.map(|name| studio.listed(name));
    let request = json!({ "ask": "omnibus", "volumes": volumes, "list": studio.list() });
    let (omnibus, _) = studio.keep(&desk, &studio.ask(request, &[]).0);
    assert_eq!(HashSet::from_iter(puzzles(&desk, &omnibus)), all);
    assert!(!studio.next(&desk, &third).1.contains("omnibus"));
    let request = json!({ "ask": "next", "book": studio.listed(&omnibus), "list": studio.list() });
    studio.refuses(request, &[], "come from files or other books");

    // The other volumes still build, and the deleted one can be fetched back.
    let line = format!("POST {}api/forget/keep-lock?book=sums.yaml", studio.path);
    assert_eq!(studio.raw(&line, &studio.own_headers(), &[]).0, 200);
    assert!(!desk.path("sums.yaml").exists());
    desk.ok(&format!("build {omnibus} --locked"));
    desk.ok("build deleted-books/sums.yaml-1/sums.yaml --locked");
    let start = json!({ "ask": "start", "kind": "course", "edits": [], "list": studio.list() });
    assert_ne!(Studio::start(&desk, "sums.yaml").ask(start, &[]).0["name"], "sums.yaml");
}

#[test]
fn the_next_volume_avoids_a_book_that_reprints_some_puzzles() {
    let desk = Desk::new();
    desk.write("old.yaml", SEED.replace("Sums", "Old").replace("seed: 7", "seed: 8"));
    desk.write("sums.yaml", SEED.replace("}]", "}, { from: old.lock }]"));
    ["old", "sums"].iter().for_each(|name| drop(desk.ok(&format!("build {name}.yaml"))));
    let text = Studio::start(&desk, "book.yaml").next(&desk, "sums.yaml").1;
    assert!(text.contains("sums.lock") && !text.contains("old.lock"), "{text}");
}

#[test]
fn the_next_volume_of_a_dated_book_goes_on_from_its_last_day() {
    for (dates, wanted) in [
        ("start: 2028-01-01, count: 366", "'2029', start: 2029-01-01, count: 365"),
        ("start: 2028-03-01, count: 10", "'2028', start: 2028-03-11, count: 10"),
        ("start: 2028-01-07, count: 52, every: week", "'2029', start: 2029-01-05, count: 52"),
    ] {
        let desk = Desk::new();
        let section = format!("{{ title: '2028', {dates}, level: easy, size: 6 }}");
        desk.write("book.yaml", format!("title: Days, book 1\nseed: 1\nsections: [{section}]"));
        let studio = Studio::start(&desk, "book.yaml");
        let request = json!({ "ask": "next", "book": studio.listed("book.yaml"), "list": [] });
        let book = studio.ask(request, &[]).0;
        let seed = book["seed"].as_str().unwrap().replace('\'', "");
        assert!(seed.contains(&wanted.replace('\'', "")), "{seed}");
        assert_eq!(book["title"], "Days, book 2");
    }
}

#[test]
fn a_list_opens_beside_books_and_files_that_have_its_names() {
    let (home, away) = (Desk::new(), Desk::new());
    let with = |words| format!("{SEED}after: [{{ file: {words} }}]\n");
    home.write("words.txt", "Mine.");
    home.write("sums.yaml", with("words.txt"));
    home.ok("build sums.yaml");
    let studio = Studio::start(&home, "book.yaml");
    studio.next(&home, "sums.yaml");
    let read = |name| home.bytes(name);
    let files = [
        ("0/sums.yaml", read("sums.yaml")),
        ("0/sums.lock", read("sums.lock")),
        ("0/words.txt", read("words.txt")),
        ("1/sums-2.yaml", read("sums-2.yaml")),
        ("1/sums-2.lock", read("sums-2.lock")),
        ("1/words.txt", "Other words.".into()),
    ];
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| (*name, &**bytes)));
    let packed = studio.ask(json!({ "ask": "pack" }), &files).1.remove(0).1;
    let open = |studio: &Studio, zip: &[u8]| {
        let opened = studio.ask(json!({ "ask": "open", "list": studio.list() }), &[("a.zip", zip)]);
        opened.0.as_array().unwrap().clone()
    };
    assert!(open(&studio, &packed).iter().all(|it| it["isKnown"] == true));

    away.write("words.txt", "Theirs.");
    away.write("sums.yaml", with("words.txt").replace("seed: 7", "seed: 8"));
    away.ok("build sums.yaml");
    let studio = Studio::start(&away, "book.yaml");
    let [second, first] = &open(&studio, &packed)[..] else { panic!("not two books") };
    let (first, text) = studio.keep(&away, &first["book"]);
    assert_eq!(puzzles(&away, &first), puzzles(&home, "sums.yaml"));
    assert!(text.contains("words-3.txt") && away.text("words-3.txt") == "Mine.", "{text}");
    let (_, text) = studio.keep(&away, &second["book"]);
    assert!(text.contains(&first.replace(".yaml", ".lock")) && first != "sums.yaml", "{text}");
    assert_eq!(away.text("words.txt"), "Theirs.");

    // Release 0.2.0 could write two names that differ only in case.
    let seed = format!("{SEED}after: [{{ file: A.txt }}, {{ file: a.txt }}]");
    let twins = zip(&[("b.yaml", seed.as_bytes()), ("A.txt", b"One."), ("a.txt", b"Two.")]);
    assert!(studio.keep(&away, &open(&studio, &twins)[0]["book"]).1.contains("a-2.txt"));
    assert_eq!([away.text("A.txt"), away.text("a-2.txt")], ["One.", "Two."]);
}

#[test]
fn a_book_is_named_only_within_the_folder() {
    let desk = Desk::new();
    desk.write("secret.yaml", SEED);
    desk.write("books/notes.txt", "");
    let studio = Studio::start(&desk, "books/book.yaml");
    for route in ["load", "forget/all", "keep-note/card"] {
        for name in ["..%2Fsecret.yaml", "notes.txt", ".hidden.yaml"] {
            let line = format!("POST {}api/{route}?book={name}", studio.path);
            assert_eq!(studio.raw(&line, &studio.own_headers(), &[]).0, 400, "{line}");
        }
    }
    assert_eq!(listed(&desk.path("")), ["books/notes.txt", "secret.yaml"]);
}
