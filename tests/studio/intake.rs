use serde_json::json;

use crate::client::{SEED, Studio, listed, zip};
use crate::common::Desk;

#[test]
fn a_file_is_known_by_what_it_holds_and_nothing_is_stored() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let saved = studio.settle(SEED, &studio.load());
    let lock = saved["lock"].as_str().unwrap().as_bytes();
    let volume = zip(&[("two.yaml", SEED.as_bytes()), ("two.lock", lock), ("one.lock", b"")]);
    let request = || json!({ "ask": "examine", "fonts": [] });
    for (given, bytes, kind, name) in [
        ("book.lock", lock, "lock", "book-2.lock"),
        ("Volume 2.ZIP", &volume, "lock", "Volume 2.lock"),
        ("guests.txt", b"2/2/n3746", "puzzles", "guests.txt"),
        ("thanks.txt", b"With thanks to all 3 of you.", "words", "thanks.txt"),
        ("mine.txt", b"language:\n  own-name: Cymraeg\n", "wording", "mine.txt"),
        ("other.yaml", SEED.as_bytes(), "books", "other.yaml"),
        ("film.mov", b"", "other", "film.mov"),
    ] {
        let (content, files) = studio.ask(request(), &[(given, bytes)]);
        assert_eq!((content["kind"].as_str(), &*files[0].0), (Some(kind), name), "{given}");
    }
    for (name, bytes) in [
        ("cut.lock", &lock[..lock.len() / 2]),
        ("cut.zip", &volume[..40]),
        ("cut.png", b"\x89PNG\r\n\x1a\n"),
        ("text.ttf", b"no font"),
        ("empty.txt", b""),
    ] {
        let problem = studio.refuses(request(), &[(name, bytes)], name);
        assert!(!problem.to_string().contains("book.yaml"), "{problem}");
    }
    assert_eq!(listed(&desk.path("")), ["book.lock", "book.yaml"]);
}

#[test]
fn a_book_is_tried_with_a_file_that_is_not_stored() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let seed = SEED.replace("}]", "}, { from: guests.txt }]");
    let request = || json!({ "ask": "try", "draft": { "seed": seed } });
    studio.ask(request(), &[("guests.txt", b"2/2/n3746")]);
    let problem = studio.refuses(request(), &[("guests.txt", b"2/2/n3333")], "guests.txt");
    assert!(problem["key"].as_str().unwrap().starts_with("sections.1"), "{problem}");
    assert_eq!(listed(&desk.path("")), [""; 0]);
}

#[test]
fn no_two_added_files_differ_only_in_case() {
    let desk = Desk::new();
    desk.write("Art.png", "old");
    let studio = Studio::start(&desk, "book.yaml");
    let files: [(_, &[u8]); 3] = [("art.png", b"new"), ("É.txt", b"1"), ("é.txt", b"2")];
    let names = studio.ask(json!({ "ask": "add" }), &files).0;
    assert_eq!(names, json!(["art-2.png", "É.txt", "é-2.txt"]));
}
