use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::of_text as values;
use crate::book::yaml::{Document, Edit};

const BLOCK: &str = "\
# My book
title: Sums  # on the cover
seed: 7

# The puzzles
sections:
  # Gentle first
  - level: easy
    size: 8x8
    count: 20   # for now
  # Then harder
  - { level: hard, size: 10x10, count: 5 }  # few

cover:
  blurb: |
    One.

    Two.
# The end
";
const FLOW: &str = "{ title: Sums, seed: 7, sections: [{ level: easy, size: 8x8, count: 20 }] }";
const ALIASED: &str = "Title: Sums\r\nseed: 7\r\nsections:\r\n- &a {level: easy, count: 2}\r\n- *a";

fn edited(text: &str, edits: Value) -> String {
    Document::edited(text, &serde_json::from_value::<Vec<Edit>>(edits).unwrap()).unwrap().text()
}

fn set(text: &str, path: Value, value: &str) -> String {
    edited(text, json!([{ "edit": "set", "path": path, "text": value }]))
}

#[test]
fn a_new_value_changes_nothing_else() {
    assert_eq!(set(BLOCK, json!(["title"]), "More"), BLOCK.replace("Sums", "More"));
    assert_eq!(set(BLOCK, json!(["sections", 0, "count"]), "120"), BLOCK.replace("20 ", "120 "));
    assert_eq!(set(BLOCK, json!(["sections", 1, "size"]), "9x9"), BLOCK.replace("10x10", "9x9"));
}

#[test]
fn a_new_key_joins_those_at_the_head() {
    let expected = BLOCK.replace("seed: 7\n", "seed: 7\nauthor: 'Me: #1'\n");
    assert_eq!(set(BLOCK, json!(["author"]), "Me: #1"), expected);
}

#[test]
fn a_section_moves_with_its_comments() {
    let moved =
        edited(BLOCK, json!([{ "edit": "move", "path": ["sections"], "from": 1, "to": 0 }]));
    let expected = "sections:\n  # Then harder\n  - { level: hard, size: 10x10, count: 5 }  # few\n  \
        # Gentle first\n  - level: easy\n    size: 8x8\n    count: 20   # for now\n\ncover:";
    assert!(moved.contains(expected), "{moved}");
}

#[test]
fn a_table_goes_with_its_last_key() {
    let removed =
        edited(BLOCK, json!([{ "edit": "remove", "path": ["cover", "blurb"], "keep": 0 }]));
    assert!(removed.ends_with("# few\n\n# The end\n"), "{removed}");
}

#[test]
fn an_edit_to_an_alias_leaves_its_anchor_and_the_line_endings() {
    let text = set(ALIASED, json!(["sections", 1, "count"]), "9");
    let counts = json!([{ "level": "easy", "count": "2" }, { "level": "easy", "count": "9" }]);
    assert_eq!(values(&text).unwrap()["sections"], counts);
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
}

#[test]
fn values_have_their_usual_spellings() {
    let text = "Large Print: Yes\nomit: Answers\nsections: { LEVEL: Easy }\ncolour: red\nauthor:";
    let expected = json!({ "large_print": "true", "omit": ["solutions"], "sections": [{ "level": "easy" }], "author": null });
    assert_eq!(values(text), Some(expected));
    assert_eq!(values("title: [Sums"), None);
}

fn paths() -> impl Strategy<Value = Value> {
    prop::sample::select(vec![
        json!(["title"]),
        json!(["dedication"]),
        json!(["cover", "blurb"]),
        json!(["cover", "art"]),
        json!(["sections", 0, "title"]),
        json!(["sections", 0, "text"]),
        json!(["sections", 1, "label"]),
        json!(["sections", 0, "from", 0]),
        json!(["after", 0, "text"]),
        json!(["editions", "big: one", "cover", "blurb"]),
    ])
}

fn pointer(path: &Value) -> String {
    let step = |step: &Value| step.as_str().map_or(step.to_string(), Into::into);
    path.as_array().unwrap().iter().map(|it| format!("/{}", step(it))).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 400, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_text_reads_back_and_leaves_the_comments_and_other_values(
        start in prop::sample::select(vec![BLOCK, FLOW, ALIASED]),
        edits in prop::collection::vec((paths(), "[a1é€'\"#:,~&*!|>%@`\\\\{}\\[\\] \n\t\u{a0}-]{0,10}"), 1..8),
    ) {
        let (mut text, mut expected) = (start.to_owned(), std::collections::BTreeMap::new());
        for (path, value) in edits {
            text = match value.trim() {
                "" if path[3].is_null() => {
                    edited(&text, json!([{ "edit": "remove", "path": path, "keep": 0 }]))
                }
                "" => continue,
                _ => set(&text, path.clone(), &value),
            };
            expected.insert(pointer(&path), value.trim().to_owned());
        }
        let found = values(&text).unwrap();
        for (pointer, value) in expected {
            let found = found.pointer(&pointer).and_then(Value::as_str).unwrap_or_default();
            prop_assert_eq!(found, value, "{} in\n{}", pointer, text);
        }
        prop_assert_eq!(&found["seed"], "7");
        prop_assert_eq!(&found["sections"][0]["level"], "easy");
        for comment in start.lines().filter_map(|line| line.split_once('#')) {
            prop_assert!(text.contains(comment.1), "no{} in\n{}", comment.1, text);
        }
    }
}
