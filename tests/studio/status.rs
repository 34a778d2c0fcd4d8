//! What the studio says of a whole book, and what it makes of one that partly fails.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::client::{SEED, Studio, preview};
use crate::common::Desk;

fn unzipped(zip: &[u8], name: &str) -> Option<Vec<u8>> {
    let (mut zip, mut bytes) = (zip::ZipArchive::new(Cursor::new(zip)).unwrap(), Vec::new());
    zip.by_name(name).ok()?.read_to_end(&mut bytes).unwrap();
    Some(bytes)
}

#[test]
fn an_edition_that_fails_holds_up_no_other() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    // KDP prints no book that is so short.
    let seed = format!("{SEED}editions: {{ shop: {{ printer: kdp }}, big: {{ trim: a4 }} }}");
    let draft = studio.settle(&seed, &studio.load());
    let check = |edition| json!({ "ask": "check", "draft": draft, "edition": edition });
    assert_eq!(studio.ask(check("big"), &[]).0, json!([]));
    let problem = studio.refuses(check("shop"), &[], "KDP");
    assert_eq!(problem["edition"], "shop");
    assert!(problem["key"].as_str().unwrap().starts_with("editions.shop"));

    let (delivery, files) = studio.ask(json!({ "ask": "export", "draft": draft }), &[]);
    assert_eq!(delivery["failures"], json!([problem]));
    let has = |files: &[(String, Vec<u8>)], folder| {
        unzipped(&files[0].1, &format!("output/{folder}interior.pdf")).is_some()
    };
    assert_eq!(["", "big/", "shop/"].map(|it| has(&files, it)), [true, true, false]);

    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let seed = format!("{SEED}printer: kdp\neditions: {{ home: {{ printer: none }} }}");
    let export = |seed| json!({ "ask": "export", "draft": { "seed": seed } });
    let (delivery, files) = studio.ask(export(seed.clone()), &[]);
    assert_eq!(delivery["failures"][0]["edition"], Value::Null);
    assert_eq!(["", "home/"].map(|it| has(&files, it)), [false, true]);
    studio.refuses(export(seed.replace("none", "kdp")), &[], "KDP");
}

#[test]
fn a_refusal_that_swapping_would_end_gives_the_puzzles() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let lock = studio.settle(SEED, &studio.load())["lock"].take();
    desk.write("one.lock", lock.as_str().unwrap());
    let mut draft = json!({ "seed": format!("{SEED}avoid: one.lock"), "lock": lock });
    let problem = studio.refuses(json!({ "ask": "preview", "draft": draft }), &[], "for new ones");
    assert_eq!(problem["swaps"], json!([1, 2, 3]));
    let swap = json!({ "ask": "swap", "draft": draft, "numbers": problem["swaps"] });
    draft["lock"] = studio.ask(swap, &[]).0;
    studio.ask(json!({ "ask": "preview", "draft": draft }), &[]);
}

/// Each key that takes one value, with its path in a book that has one of each table.
fn single_keys<'a>(keys: &'a Value, path: &[Value], all: &mut Vec<(Vec<Value>, &'a Value)>) {
    for key in keys.as_array().unwrap().iter().filter(|key| key["kind"] != "editions") {
        let mut path = [path, &[key["name"].clone()]].concat();
        path.extend((key["isList"] == true).then_some(json!(0)));
        match &key["keys"] {
            Value::Null => all.push((path, key)),
            inner => single_keys(inner, &path, all),
        }
    }
}

#[test]
fn whatever_is_typed_in_the_form_is_refused_in_its_words() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let (catalog, mut keys) = (studio.asset("catalog").0, Vec::new());
    single_keys(&catalog["keys"], &[], &mut keys);
    let names = Vec::from_iter(keys.iter().map(|(_, key)| key["name"].as_str().unwrap()));
    let check = |text: &str| {
        let is_named = |name: &&str| {
            ["`", ":"].iter().any(|end| text.contains(&format!("`{name}{end}")))
                || name.contains('_') && text.contains(name)
        };
        assert_eq!(names.iter().copied().find(is_named), None, "{text}");
        for words in ["kakuro ", " --", "book.yaml", "seed file", " trim", "on line", "quotes"] {
            assert!(!text.contains(words), "`{words}` in: {text}");
        }
    };
    let lock = studio.settle(SEED, &studio.load())["lock"].take();
    let mut refusals = 0;
    for (path, key) in &keys {
        check(key["help"].as_str().unwrap());
        let example = key["example"].as_str().unwrap().trim_matches(['[', ']']);
        // With a printer, the book is refused for its length if for nothing else.
        for (more, text) in [("", "0"), ("printer: kdp", example), ("large_print: true", example)] {
            let draft = json!({ "seed": format!("{SEED}{more}"), "lock": lock });
            let edits = json!([{ "edit": "set", "path": path, "text": text }]);
            let edited =
                studio.ask(json!({ "ask": "edit", "draft": draft, "edits": edits }), &[]).0;
            let request = preview(edited["seed"].as_str().unwrap());
            let problem = studio.post("ask/job", request, &[]).0["problem"].take();
            refusals += usize::from(!problem.is_null());
            ["place", "cause", "help"].iter().filter_map(|it| problem[it].as_str()).for_each(check);
        }
    }
    assert!(refusals > 150, "{refusals}");
}

#[test]
fn a_starter_follows_the_language_but_the_authors_words_stay() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let set = |key, text| json!({ "edit": "set", "path": [key], "text": text });
    let edits = [set("title", "Mine"), set("language", "de")];
    let start = json!({ "ask": "start", "kind": "paperback", "edits": edits, "list": [] });
    let german = studio.ask(start, &[]).0;
    assert!(german["seed"].as_str().unwrap().contains("Samstagmorgen"));
    let edit = json!({ "ask": "edit", "draft": german, "edits": [set("language", "fr")] });
    let french = studio.ask(edit, &[]).0["values"].take();
    assert_eq!([&french["title"], &french["sections"][0]["title"]], ["Mine", "Samedi matin"]);
    assert!(french["cover"]["blurb"].as_str().unwrap().starts_with("Préparez"));
}

#[test]
fn single_boards_are_those_of_the_board_command() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let draft =
        studio.settle(&SEED.replace("count: 3", "count: 3, start: 2028-01-07"), &studio.load());
    let mut style = json!({
        "format": "svg", "clueStyle": "hatched", "width": "60mm", "answerWidth": "",
        "answers": "clues", "colour": "'#1b3a5c'", "prize": "4",
    });
    let (notes, files) =
        studio.ask(json!({ "ask": "boards", "draft": draft, "style": style }), &[]);
    assert_eq!(notes, json!([]));
    desk.ok(
        "board book.lock --all --answers -o boards --format svg --width 60mm --clue-style hatched \
         --color 1b3a5c --mark 4",
    );
    for name in ["puzzle-1.svg", "solution-3.svg", "index.csv", "indesign.txt"] {
        assert!(
            unzipped(&files[0].1, name) == Some(desk.bytes(&format!("boards/{name}"))),
            "{name}"
        );
    }
    style["answerWidth"] = "wide".into();
    let request = json!({ "ask": "boards", "draft": draft, "style": style });
    studio.refuses(request, &[], "Width of an answer");
}
