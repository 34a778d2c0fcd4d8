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
        ("ours.yaml", desk.ok("wording").stdout.as_bytes(), "wording", "ours.yaml"),
        ("list.yaml", b"eggs: 2", "other", "list.yaml"),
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
fn words_keep_their_picture_when_its_name_is_taken() {
    let desk = Desk::new();
    desk.ok("board --size 6x6 --level easy --seed 1 -o new.png");
    let (words, picture) = (b"Look.\n\n![](<my art.png>) ![](my%20art.png)", desk.bytes("new.png"));
    let files: [(_, &[u8]); 2] = [("words.md", words), ("my art.png", &picture)];
    let studio = Studio::start(&desk, "book.yaml");
    let seed = format!("{SEED}after: [{{ file: words.md }}]");
    studio.ask(json!({ "ask": "try", "draft": { "seed": seed } }), &files);

    desk.write("my art.png", "old");
    studio.ask(json!({ "ask": "add" }), &files);
    assert_eq!(desk.text("words.md"), "Look.\n\n![](<my art-2.png>) ![](my%20art-2.png)");
    let book = zip(&[("b.yaml", seed.as_bytes()), files[0], ("my art.png", b"third")]);
    let opened = studio.ask(json!({ "ask": "open" }), &[("b.zip", &book)]).0;
    assert!(opened[0]["book"]["seed"].as_str().unwrap().contains("words-2.md"));
    assert!(desk.text("words-2.md").contains("my art-3.png"));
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
