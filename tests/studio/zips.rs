use serde_json::json;

use crate::client::{SEED, Studio, grids, listed, zip};
use crate::common::Desk;

#[test]
fn a_zip_made_by_hand_opens_with_only_the_books_files() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let seed = format!("\u{feff}{SEED}");
    let zip = zip(&[
        ("My book/sums.YML", seed.as_bytes()),
        ("My book/sums.lock", b"the lock"),
        ("My book/notes.yaml", b"a: b"),
        ("My book\\art\\front.png", b"art"),
        ("My book/output/sums/interior.pdf", b"old"),
        ("My book/setup.exe", b"stray"),
        ("My book/.DS_Store", b""),
        ("__MACOSX/My book/._sums.YML", b""),
    ]);
    let opened = studio.ask(json!({ "ask": "open" }), &[("Book.ZIP", &zip)]).0;
    let book = json!({ "name": "sums.yaml", "title": "Sums", "seed": SEED, "lock": "the lock" });
    assert_eq!(opened, json!([{ "book": book, "isKnown": false }]));
    assert_eq!(listed(&desk.path("")), ["art/front.png", "notes.yaml"]);
}

#[test]
fn the_outputs_in_a_zip_from_the_studio_are_not_taken_for_the_books_files() {
    let (home, away) = (Desk::new(), Desk::new());
    let seed = format!("{SEED}exports: [png, pptx]\nprinter: kdp\npages: 24\n");
    let export = json!({ "ask": "export", "draft": { "seed": seed } });
    let made = Studio::start(&home, "book.yaml").ask(export, &[]).1.remove(0).1;
    assert!(
        ["cover-guide.png", "pages"].iter().all(|it| home.path("output/book").join(it).exists())
    );
    let names = Vec::from_iter((0..2001).map(|page| format!("output/big/pages/{page}.png")));
    let pages = names.iter().map(|name| (&**name, &b""[..]));
    let long = zip(&Vec::from_iter(pages.chain([("long.yaml", SEED.as_bytes())])));
    let studio = Studio::start(&away, "book.yaml");
    let opened = studio.ask(json!({ "ask": "open" }), &[("a.zip", &made), ("b.zip", &long)]).0;
    assert_eq!((opened.as_array().unwrap().len(), listed(&away.path("")).len()), (2, 0));
}

#[test]
fn a_bad_zip_is_refused_and_leaves_nothing() {
    let desk = Desk::new();
    desk.write("book/art.png", "mine");
    let studio = Studio::start(&desk, "book/book.yaml");
    let refuses =
        |zip: &[u8], words| studio.refuses(json!({ "ask": "open" }), &[("b.zip", zip)], words);
    let with = |name, bytes: &[u8]| {
        zip(&[("book.yaml", SEED.as_bytes()), ("first.txt", b"fine"), (name, bytes)])
    };
    for name in ["../up.txt", "a/../../up.txt", "..\\up.txt", "/up.txt", "C:/up.txt"] {
        refuses(&with(name, b""), "leads outside the book's folder");
    }
    refuses(&with("big.png", &vec![0; 65 << 20]), "limit of 64 MiB");
    refuses(&zip(&[("art.png", b""), ("recipe.yaml", b"eggs: 2")]), "no book");
    refuses(b"plain text", "damaged");
    let whole = with("last.txt", b"fine");
    for length in (0..whole.len()).step_by(7) {
        refuses(&whole[..length], "damaged");
    }
    let mut flipped = whole;
    flipped[45] ^= 0xff;
    refuses(&flipped, "damaged");
    assert_eq!(listed(&desk.path("")), ["book/art.png"]);
    assert_eq!(desk.text("book/art.png"), "mine");
}

#[test]
fn a_zip_of_0_2_0_opens_whole_with_the_same_puzzles() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let zip = include_bytes!("data/studio-0.2.0.zip");
    let draft =
        studio.ask(json!({ "ask": "open" }), &[("corner-sums.zip", zip)]).0[0]["book"].take();
    assert_eq!(listed(&desk.path("")), ["guests.txt", "photo.png", "thanks.md"]);
    let preview = studio.ask(json!({ "ask": "preview", "draft": draft }), &[]).0;
    assert_eq!((&preview["samePuzzles"], &preview["editions"]), (&json!(true), &json!(["large"])));
    assert_eq!(grids(&preview["lock"]).len(), 7);
    assert_eq!(grids(&preview["lock"]), grids(&draft["lock"]));
}
