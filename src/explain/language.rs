//! The wording of one language, read from its folder in `templates/wording/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};
use std::sync::{Arc, LazyLock};

use super::phrase::{self, Piece};
use crate::{Error, Result};

/// The path and the text of each file of a book's phrases, as in `de/pages.yaml`.
static BOOK_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/book_wording.rs"));
/// The same for the player's page. They are apart so that the studio's engine does not hold them.
static PLAYER_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/player_wording.rs"));

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let codes = BTreeSet::from_iter(BOOK_FILES.iter().filter_map(|it| it.0.split('/').next()));
    codes.into_iter().map(|code| Language::new(code, || phrases_in(BOOK_FILES, code))).collect()
});

fn phrases_in(files: &[(&str, &str)], code: &str) -> Phrases {
    let own = files.iter().filter(|(path, _)| path.split('/').next() == Some(code));
    let groups = |(path, text): &(&str, &str)| -> Phrases {
        serde_saphyr::from_str(text).unwrap_or_else(|error| panic!("{path}: {error}"))
    };
    own.flat_map(groups).collect()
}

/// The text of one of English's files, with its notes.
pub(super) fn english_file(name: &str) -> &'static str {
    let file = BOOK_FILES.iter().find(|(path, _)| path.strip_prefix("en/") == Some(name));
    file.expect("English has every file").1
}

/// Phrases by group and name. A phrase may hold `{placeholders}`.
pub type Phrases = BTreeMap<String, BTreeMap<String, String>>;

/// Everything that we print for readers, in one language. Clones share their phrases.
#[derive(Clone, Debug)]
pub struct Language {
    code: String,
    groups: Arc<LazyLock<Phrases, Box<dyn FnOnce() -> Phrases + Send>>>,
    /// In an author's own language, the keys of the phrases that they have not given.
    pub(super) lacking: Arc<[String]>,
}

impl Language {
    /// A language whose phrases come from `read`, when the first is needed.
    pub(crate) fn new(code: &str, read: impl FnOnce() -> Phrases + Send + 'static) -> Self {
        let groups = Arc::new(LazyLock::new(Box::new(read) as Box<_>));
        Self { code: code.into(), groups, lacking: Arc::default() }
    }

    /// Every language that has a folder.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The default language.
    pub fn english() -> &'static Self {
        Self::named("en").expect("English is embedded")
    }

    /// The language with this code (`de`, `de-CH`) or name (`German`, `Deutsch`).
    pub fn named(name: &str) -> Result<&'static Self> {
        let wanted = name.trim().to_lowercase();
        let code = wanted.split(['-', '_']).next().unwrap_or_default();
        let has_name = |language: &&Self| {
            let others = language.phrase("language.names").split(", ");
            others.chain([language.own_name()]).any(|known| known.to_lowercase() == wanted)
        };
        let all = Self::all();
        all.iter().find(|l| l.code == code).or_else(|| all.iter().find(has_name)).ok_or_else(|| {
            let codes: Vec<_> = all.iter().map(Self::code).collect();
            Error::bad_input(format!("there is no wording in the language `{name}`")).help(format!(
                "choose one of {}, or give your own phrases as `wording`",
                codes.join(", ")
            ))
        })
    }

    /// Whether it is written without spaces between words, and has no italics or capitals.
    pub fn is_ideographic(&self) -> bool {
        ["ja", "zh"].contains(&self.code())
    }

    /// Its code, of two letters or three.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What its speakers call it, for a menu.
    pub fn own_name(&self) -> &str {
        self.phrase("language.own-name")
    }

    /// The phrases of books and of steps.
    pub fn phrases(&self) -> &Phrases {
        &self.groups
    }

    /// Those phrases, and the words of the player's page.
    pub fn with_player_phrases(&self) -> Phrases {
        self.phrases().clone().into_iter().chain(phrases_in(PLAYER_FILES, &self.code)).collect()
    }

    /// The phrase `group.name`, as written.
    ///
    /// # Panics
    /// If there is none. A test holds every language to the keys of English.
    pub fn phrase(&self, key: &str) -> &str {
        key.split_once('.')
            .and_then(|(group, name)| self.phrases().get(group)?.get(name))
            .unwrap_or_else(|| panic!("wording for {} lacks {key}", self.code))
    }

    /// The phrase `group.name` with its placeholders filled. Values are never read as placeholders.
    pub fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        for piece in phrase::pieces(self.phrase(key)) {
            let _ = match piece {
                Piece::Words(words) => text.write_str(words),
                Piece::Placeholder(name) => {
                    let value = values.iter().find(|(known, _)| *known == name);
                    let lacks = || panic!("{key} in {} has no value for {name}", self.code);
                    write!(text, "{}", value.unwrap_or_else(lacks).1)
                }
            };
        }
        text
    }

    /// `a, b and c`.
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list("language.comma", "language.and", items)
    }

    /// `a, b or c`.
    pub fn one_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        // Spanish says `7 u 8`.
        let before_eight = items.last().is_some_and(|last| last.starts_with('8'));
        self.list(
            "language.or-comma",
            if before_eight { "language.or-eight" } else { "language.or" },
            items,
        )
    }

    fn list(
        &self,
        comma: &str,
        key: &str,
        items: impl IntoIterator<Item = impl Display>,
    ) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                self.say(key, &[("first", &items.join(self.phrase(comma))), ("last", &last)])
            }
            only => only.unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placeholders(language: &Language) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (group, phrases) in language.with_player_phrases() {
            for (name, phrase) in phrases {
                let names = phrase::placeholders(&phrase);
                found.insert(format!("{group}.{name} {:?}", names.collect::<BTreeSet<_>>()));
            }
        }
        found
    }

    #[test]
    fn every_language_has_the_phrases_and_placeholders_of_english() {
        let english = placeholders(Language::english());
        for language in Language::all() {
            let own = placeholders(language);
            let differences: Vec<_> = own.symmetric_difference(&english).collect();
            assert!(differences.is_empty(), "{}: {differences:#?}", language.code);
        }
    }

    #[test]
    fn a_language_is_found_by_code_or_name() {
        for name in ["de", "DE", "de-CH", "German", "deutsch"] {
            assert_eq!(Language::named(name).unwrap().code(), "de");
        }
        assert!(Language::named("tlh").unwrap_err().to_string().contains("de, en, "));
    }
}
