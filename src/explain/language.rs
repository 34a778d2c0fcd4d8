//! The wording of one language, read from its folder in `templates/wording/`.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::{Error, Result};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/wording");

/// The words of the player's page. A book has no use for them, so it does not read them.
const PLAYER_FILE: &str = "player.yaml";

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |folder: &'static Dir<'_>| {
        let files = folder.files().filter(|file| !file.path().ends_with(PLAYER_FILE));
        Some(Language::new(folder.path().to_str()?, move || files.flat_map(groups_of).collect()))
    };
    FILES.dirs().filter_map(language).collect()
});

fn groups_of(file: &File<'_>) -> Phrases {
    serde_saphyr::from_slice(file.contents())
        .unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
}

/// Phrases by group and name. A phrase may hold `{placeholders}`.
pub type Phrases = BTreeMap<String, BTreeMap<String, String>>;

/// Everything that we print for readers, in one language. Clones share their phrases.
#[derive(Clone, Debug)]
pub struct Language {
    code: String,
    groups: Arc<LazyLock<Phrases, Box<dyn FnOnce() -> Phrases + Send>>>,
}

impl Language {
    /// A language whose phrases come from `read`, when the first is needed.
    pub(crate) fn new(code: &str, read: impl FnOnce() -> Phrases + Send + 'static) -> Self {
        Self { code: code.into(), groups: Arc::new(LazyLock::new(Box::new(read))) }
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
            Error::bad_input(format!("there is no wording in the language `{name}`"))
                .help(format!("choose one of {}", codes.join(", ")))
        })
    }

    /// Its two-letter code.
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
        let file = FILES.get_file(format!("{}/{PLAYER_FILE}", self.code));
        self.phrases().clone().into_iter().chain(file.into_iter().flat_map(groups_of)).collect()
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
        let mut pieces = self.phrase(key).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let (_, value) = values
                .iter()
                .find(|(known, _)| *known == name)
                .unwrap_or_else(|| panic!("{key} in {} has no value for {name}", self.code));
            let _ = write!(text, "{value}{rest}");
        }
        text
    }

    /// `a, b and c`.
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list("language.and", items)
    }

    /// `a, b or c`.
    pub fn one_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        // Spanish says `7 u 8`.
        let before_eight = items.last().is_some_and(|last| last.starts_with('8'));
        self.list(if before_eight { "language.or-eight" } else { "language.or" }, items)
    }

    fn list(&self, key: &str, items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                self.say(key, &[("first", &items.join(", ")), ("last", &last)])
            }
            only => only.unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn placeholders(language: &Language) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (group, phrases) in language.with_player_phrases() {
            for (name, phrase) in phrases {
                let names = phrase.split('{').skip(1).filter_map(|piece| piece.split('}').next());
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
