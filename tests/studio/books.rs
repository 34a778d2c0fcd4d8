use std::io::Cursor;

use kakuro::draw::Board;
use kakuro::puzzle::Puzzle;
use serde_json::{Value, json};

use crate::client::{SEED, Studio, grids, listed, preview};
use crate::common::Desk;

#[test]
fn the_zip_builds_again_to_the_same_bytes() {
    let desk = Desk::new();
    desk.write("home/words/thanks.md", "To *all* of you. ![](art/us.png)");
    desk.write(
        "home/words/art/us.png",
        Board::new(&Puzzle::teaching()).draw(40.0).png(300).unwrap(),
    );
    desk.write("home/unrelated.txt", "No part of it.");
    desk.write("home/designs/spare.typ", "// Not in use yet.");
    let studio = Studio::start(&desk, "home/sums.yaml");
    let seed = format!(
        "{SEED}after: [{{ file: words/thanks.md }}]\ntemplates: designs\n\
        editions: {{ big: {{ trim: a4 }} }}"
    );
    let draft = studio.settle(&seed, &studio.load());
    let (delivery, files) = studio.ask(json!({ "ask": "export", "draft": draft }), &[]);
    assert_eq!(files[0].0, "sums.zip");
    zip::ZipArchive::new(Cursor::new(&files[0].1)).unwrap().extract(desk.path("away")).unwrap();
    let mut names = listed(&desk.path("away"));
    names.retain(|name| !name.starts_with("output/"));
    assert_eq!(
        names,
        ["designs/spare.typ", "sums.lock", "sums.yaml", "words/art/us.png", "words/thanks.md"]
    );
    assert_eq!(delivery["listing"], desk.text("away/output/listing/listing.txt"));

    desk.ok("build away/sums.yaml --locked --out again");
    for name in ["interior.pdf", "big/interior.pdf"] {
        for folder in ["away/output", "output/sums"] {
            assert!(
                desk.bytes(&format!("{folder}/{name}")) == desk.bytes(&format!("again/{name}"))
            );
        }
    }

    // A saved edit removes the files that it makes out of date, and no others.
    studio.settle(&seed.replace("a4", "letter"), &studio.load());
    assert!(desk.path("output/sums/interior.pdf").exists());
    assert!(!desk.path("output/sums/big").exists());
}

#[test]
fn a_preview_saves_nothing_and_names_what_it_would_drop() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let saved = studio.settle(SEED, &studio.load());
    let draft = json!({ "seed": SEED.replace("count: 3", "count: 1"), "lock": saved["lock"] });
    let fewer = studio.ask(json!({ "ask": "preview", "draft": draft }), &[]).0;
    assert_eq!(fewer["dropped"]["count"], 2);
    let problem = studio.refuses(preview(&SEED.replace("6x6", "huge")), &[], "huge");
    assert_eq!((&problem["key"], &problem["line"]), (&json!("sections.0.size"), &json!(4)));
    assert_eq!(studio.load(), saved);
}

#[test]
fn a_glimpse_shows_what_the_whole_layout_does() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let seed = format!("{SEED}printer: kdp\nper_page: 1\n").replace("count: 3", "count: 24");
    let lock = studio.settle(&seed, &studio.load())["lock"].take();
    let svgs = |ask, seed: &str, views: &Value| {
        let request =
            json!({ "ask": ask, "draft": { "seed": seed, "lock": lock }, "views": views });
        let answer = studio.ask(request, &[]).0;
        let pages = answer.as_array().unwrap().iter();
        pages.map(|page| page.get("svg").unwrap_or(page).clone()).collect::<Vec<_>>()
    };
    for views in [json!(["cover"]), json!([0]), json!([13, 14]), json!([23, 24])] {
        let edited = seed.replace("Sums", &format!("Sums {}", views[0]).replace('"', ""));
        assert!(svgs("glimpse", &edited, &views) == svgs("pages", &edited, &views), "{views}");
    }
    assert!(svgs("glimpse", &seed.replace("count: 24", "count: 25"), &json!([0])).is_empty());
}

#[test]
fn every_kind_and_theme_has_its_pictures() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let catalog = studio.asset("catalog").0;
    let mut seen = Vec::new();
    for (group, list) in [("kind", "starters"), ("theme", "themes")] {
        for name in
            catalog[list].as_array().unwrap().iter().map(|it| &it["name"]).filter_map(Value::as_str)
        {
            let pictures = studio.asset(&format!("{group}-{name}")).1;
            assert!(
                pictures.last().is_some_and(|(_, jpeg)| jpeg.starts_with(b"\xff\xd8")),
                "{name}"
            );
            assert!(!seen.contains(&(group, pictures.clone())), "{name} looks like another");
            seen.push((group, pictures));
        }
    }
    assert_eq!(seen.len(), 13);
}

#[test]
fn only_the_files_put_a_page_count_in_the_lock_and_a_stale_spine_stops_them() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let book = SEED.replace("count: 3", "count: 24, per_page: 1") + "printer: ingramspark\n";
    let typed = studio.settle(&format!("{book}cover: {{ spine: 0.07in }}"), &studio.load());
    assert!(!desk.text("book.lock").contains("\nedition "));
    let obstacle = |seed: &str| {
        let draft = json!({ "seed": seed, "lock": typed["lock"] });
        studio.ask(json!({ "ask": "preview", "draft": draft }), &[]).0["obstacle"].to_string()
    };
    let [stale, anew] =
        ["0.07", "0.08"].map(|it| format!("{book}paper: cream\ncover: {{ spine: {it}in }}"));
    assert!(obstacle(&stale).contains("was typed for") && obstacle(&anew) == "null");
    let export =
        |seed| json!({ "ask": "export", "draft": { "seed": seed, "lock": typed["lock"] } });
    studio.refuses(export(&stale), &[], "was typed for");
    let delivery = studio.ask(export(&anew), &[]).0;
    assert!(
        delivery["lock"] == desk.text("book.lock") && desk.text("book.lock").contains("\nedition ")
    );
}

#[test]
fn like_sections_keep_their_own_puzzles_through_the_forms_edits() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    let seed = SEED.replace("[{", "[&like {").replace("}]", "}, *like]");
    let first = studio.settle(&seed, &studio.load());
    let edit = |draft: &Value, edits: Value| {
        let edited = studio.ask(json!({ "ask": "edit", "draft": draft, "edits": edits }), &[]).0;
        let mut next = json!({ "seed": edited["seed"], "lock": draft["lock"] });
        next["lock"] = studio.ask(json!({ "ask": "preview", "draft": next }), &[]).0["lock"].take();
        next
    };
    let old = grids(&first["lock"]);
    let moved = edit(&first, json!([{ "edit": "move", "path": ["sections"], "from": 1, "to": 0 }]));
    assert_eq!(grids(&moved["lock"]), [&old[3..], &old[..3]].concat());
    let fewer = edit(&first, json!([{ "edit": "remove", "path": ["sections", 0], "keep": 0 }]));
    assert_eq!(grids(&fewer["lock"]), old[3..]);

    for mistake in ["tirm: a4", "cover: { background: blurple }", "per_page: many"] {
        let draft = json!({ "seed": format!("{seed}{mistake}\n"), "lock": first["lock"] });
        let edits = json!([{ "edit": "remove", "path": ["sections", 0], "keep": 0 }]);
        let edited = studio.ask(json!({ "ask": "edit", "draft": draft, "edits": edits }), &[]).0;
        let mended = edited["seed"].as_str().unwrap().replace(mistake, "");
        let next = edit(&json!({ "seed": mended, "lock": first["lock"] }), json!([]));
        assert_eq!(grids(&next["lock"]), old[3..], "{mistake}");
    }

    let set = |(key, text)| json!({ "edit": "set", "path": ["sections", 1, key], "text": text });
    let like = [("level", "easy"), ("size", "6x6"), ("count", "3")].map(set);
    let more = edit(&fewer, like.into());
    let new = grids(&more["lock"]);
    assert!(new.len() == 6 && new[..3] == old[3..] && new[3..].iter().all(|it| !old.contains(it)));
    let retitled = edit(&first, json!([{ "edit": "set", "path": ["title"], "text": "More" }]));
    assert_eq!(retitled["seed"], seed.replace("Sums", "More"));
}

#[test]
fn pages_face_each_other_unless_they_are_loose_sheets() {
    let desk = Desk::new();
    let studio = Studio::start(&desk, "book.yaml");
    for (line, is_bound) in [("", false), ("binding: coil", true), ("binding: screen", false)] {
        let summary = studio.ask(preview(&format!("{SEED}{line}")), &[]).0;
        assert_eq!(summary["isBound"], is_bound, "{line}");
    }
}
