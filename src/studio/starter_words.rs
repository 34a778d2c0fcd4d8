//! A starter's own words, such as its title and its blurb, in the book's language.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::values;
use crate::book::Settings;
use crate::book::declare::name;
use crate::book::yaml::{Edit, PathPart};
use crate::explain::Language;

/// Each text, by the codes of the languages.
static TEXTS: LazyLock<Vec<BTreeMap<String, String>>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../templates/wording/starters.yaml"))
        .expect("our YAML is valid")
});

/// The form's `edits`. If they choose a language, edits come first that put into it whatever the
/// author has left of the starter's words.
pub fn with_translations(seed: &str, edits: Vec<Edit>) -> Vec<Edit> {
    let chosen = edits.iter().find_map(|edit| match edit {
        Edit::Set { path, text } if is_language(path) => Language::named(text).ok(),
        Edit::Remove { path, .. } if is_language(path) => Some(Language::english()),
        _ => None,
    });
    let Some(language) = chosen else { return edits };
    let mut book = values::of_text(seed).unwrap_or_default();
    // An edition's words may be in a language of its own.
    book.as_object_mut().and_then(|book| book.remove(name!(Settings.editions)));
    let mut translations = HashMap::new();
    for text in TEXTS.iter() {
        let new = text.get(language.code()).unwrap_or(&text["en"]);
        translations.extend(text.values().map(|old| (old.clone(), new.clone())));
    }
    [values::replacing(&book, &[], &translations), edits].concat()
}

fn is_language(path: &[PathPart]) -> bool {
    matches!(path, [PathPart::Key(key)] if key == name!(Settings.language))
}

#[cfg(test)]
#[test]
fn every_starter_has_its_words_in_every_language() {
    for text in TEXTS.iter() {
        let lacking = Language::all().iter().find(|it| !text.contains_key(it.code()));
        assert!(lacking.is_none(), "{text:?}");
    }
    for starter in crate::book::Starter::ALL {
        let book = values::of_text(&starter.text(1)).unwrap();
        let lists = ["sections", "before", "after"].map(|key| book[key].as_array());
        for table in lists.into_iter().flatten().flatten().chain([&book, &book["cover"]]) {
            let keys = ["title", "subtitle", "dedication", "footer", "label", "text", "blurb"];
            let words = keys.into_iter().filter_map(|key| table[key].as_str());
            for words in words.filter(|it| it.contains(char::is_alphabetic)) {
                assert!(TEXTS.iter().any(|text| text["en"] == words), "{words}");
            }
        }
    }
}
