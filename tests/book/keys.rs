//! The one table of keys, and all that is made from it.

use std::path::Path;

use kakuro::book::keys;
use serde_json::{Value, json};

use crate::common::Desk;
use crate::memory::Shelf;

#[test]
fn the_reference_has_every_key_as_the_table_does() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference/seed-file.md");
    let (page, mut tables) =
        (std::fs::read_to_string(&path).unwrap(), keys::reference().into_iter());
    let page = page.replace('\r', "");
    let block = |old: &str| match old.starts_with("| Key |") {
        true => tables.next().unwrap().trim_end().to_owned(),
        false => old.to_owned(),
    };
    let wanted = page.split("\n\n").map(block).collect::<Vec<_>>().join("\n\n");
    assert_eq!(tables.next(), None, "the page lacks a table");
    if std::env::var_os("KAKURO_UPDATE_DOCS").is_some() {
        return std::fs::write(path, wanted).unwrap();
    }
    assert!(page == wanted, "the keys have changed: run this test with KAKURO_UPDATE_DOCS=1");
}

/// A seed file with `value` for one key, inside the table that the names in `path` lead to.
fn seed_with(path: &[&str], name: &str, value: &str) -> String {
    let typed = |defaults: &[(&str, &str)], name: &str, value: &str| {
        let others = defaults.iter().filter(|(key, _)| *key != name).copied();
        let pairs = others.chain([(name, value)]).map(|(key, value)| format!("{key}: {value}"));
        format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
    };
    let defaults: &[_] = match (path.last().copied(), name) {
        (None, _) => &[("title", "T"), ("seed", "1"), ("sections", "{ from: own.txt }")],
        (Some("sections"), "from") => &[],
        (Some("sections" | "cycle"), "technique") => &[("size", "15")],
        (Some("sections"), "cycle") => &[],
        (Some("sections" | "cycle"), _) => &[("level", "easy"), ("size", "15")],
        (Some("before" | "after"), _) => &[("picture", "a.png")],
        _ => &[],
    };
    let mut defaults = defaults.to_vec();
    if path.last() == Some(&"sections") && name != "from" {
        defaults.push(("count", "1"));
        defaults.extend((name == "every").then_some(("start", "2028-01-01")));
    }
    match path.split_last() {
        Some((outer, rest)) => seed_with(rest, outer, &typed(&defaults, name, value)),
        None => typed(&defaults, name, value),
    }
}

/// Checks that each key's example and choices are read, and that the schema has the same keys.
fn check_keys(form: &Value, schema: &Value, path: &[&str]) -> usize {
    let schema = schema.pointer("/anyOf/1").unwrap_or(schema);
    let fields = form.as_array().unwrap();
    assert_eq!(fields.len(), schema["properties"].as_object().unwrap().len(), "{path:?}");
    // The one file that is read with the settings.
    let mut shelf = Shelf::default();
    shelf.0.insert("wording.yaml", "answers: { title: Answers }");
    let check = |field: &Value| {
        let [name, example] = ["name", "example"].map(|key| field[key].as_str().unwrap());
        let choices =
            field["choices"].as_array().unwrap().iter().flat_map(|it| it["name"].as_str());
        for value in choices.chain([example]) {
            let value =
                if value.starts_with(['[', '{']) { value.into() } else { format!("'{value}'") };
            let text = seed_with(path, name, &value);
            shelf.settings(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        }
        let property = &schema["properties"][name];
        assert_eq!(property["description"], field["help"]);
        let inner = Some(&field["keys"]).filter(|keys| !keys.is_null());
        1 + inner.map_or(0, |keys| check_keys(keys, property, &[path, &[name]].concat()))
    };
    fields.iter().map(check).sum()
}

#[test]
fn every_key_of_the_form_is_read_and_is_in_the_schema() {
    let schema: Value = serde_json::from_str(&Desk::new().ok("schema").stdout).unwrap();
    assert!(check_keys(&keys::form(), &schema, &[]) > 70);
    assert_eq!(schema["required"], json!(["title", "sections", "seed"]));
    let edition = &schema["properties"]["editions"]["additionalProperties"]["properties"];
    assert!(edition.get("binding").is_some() && edition.get("seed").is_none());
}

#[test]
fn an_error_names_its_key_and_line() {
    let start = "title: T\nseed: 1\nsections:\n  - { level: easy, size: 6, count: 2 }\n";
    let cases = [
        ("  - { level: easy, size: 99, count: 2 }", "sections.1.size", 5),
        (
            "  - count: 2\n    cycle:\n      - { level: eazy, size: 6 }",
            "sections.1.cycle.0.level",
            7,
        ),
        ("  - { from: own.txt }", "sections.1.from", 5),
        ("cover:\n  accent: pnik", "cover.accent", 6),
        ("editions:\n  big:\n    trim: huge", "editions.big.trim", 7),
        ("avoid: [one.lock]", "avoid", 5),
    ];
    for (more, key, line) in cases {
        let settings = Shelf::default().settings(&format!("{start}{more}"));
        let planned =
            settings.and_then(|it| kakuro::build::plan(&it, Default::default()).map(drop));
        let error = planned.unwrap_err();
        assert_eq!((error.key.as_deref(), error.line), (Some(key), Some(line)), "{error}");
    }
}

#[test]
fn an_edition_has_the_price_of_the_book_only_in_the_same_binding() {
    let text = "{ title: T, seed: 1, sections: { from: own.txt }, price: $9.99, editions: {
        large: { large_print: true }, hard: { binding: hardcover },
        dear: { binding: hardcover, price: $20 } } }";
    let book = Shelf::default().settings(text).unwrap();
    let prices = Vec::from_iter(book.editions.iter().map(|edition| edition.price));
    assert_eq!(prices, [book.price, None, "$20".parse().ok()]);
}

#[test]
fn codes_must_lead_where_any_reader_can_follow() {
    let local = "127.0.0.1:8045 localhost:8045 192.168.1.20:8045 10.0.0.2 172.20.1.1 0.0.0.0:80 \
        100.100.1.1 [::1]:8045 [fd12::1] [fe80::1] Anns-Mac.LOCAL:8045 laptop:8045 nas.lan. 127.1";
    for host in local.split(' ') {
        let error = format!("http://{host}/").parse::<kakuro::book::PlayAt>().unwrap_err();
        assert!(error.cause.contains("only on your own network"), "{error}");
    }
    for host in ["example.com:8045", "local.example.org", "203.0.113.7", "[2001:db8::1]"] {
        assert!(format!("http://{host}/").parse::<kakuro::book::PlayAt>().is_ok(), "{host}");
    }
}
