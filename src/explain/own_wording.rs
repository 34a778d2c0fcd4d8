//! An author's own phrases: the file that they edit, and the language that those make.
//!
//! Which phrases a book prints depends on its puzzles, its layout and its templates. So a phrase
//! that a new language lacks gets a stand-in, and the finished pages are searched for those.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::language::english_file;
use super::phrase::{self, Piece};
use super::{Language, Phrases};
use crate::{Error, Result};

/// The files of a language, with the phrases that authors change most often first.
const FILES: [&str; 6] =
    ["pages.yaml", "language.yaml", "cover.yaml", "lessons.yaml", "steps.yaml", "listing.yaml"];
/// These only help to find one of our languages by its name.
const UNPRINTED: [&str; 2] = ["language.own-name", "language.names"];
/// Stands on each side of a stand-in's number. Our fonts have it, and it has no capital form.
const SIGN: char = '¤';

const HEADER: &str = "\
# The phrases of a Kakuro book. Change the words between the quotes, save this file beside your seed
# file, and name it there, as in `wording: wording.yaml`.
#
# You may delete any phrase, or leave it empty: the book then uses ours, if we have its language.
# A word in {braces} is a placeholder, which is filled in for you. Keep each one as it is written.
# Everything else prints as typed. Write \\\" for a straight quotation mark, and \\\\ for a backslash.
";

impl Language {
    /// The language of this name or code, with an author's phrases in place of ours. It may be one
    /// that we do not have. Each phrase must have the placeholders of its English one.
    pub fn with_own_phrases(name: &str, mut own: Phrases) -> Result<Self> {
        let ours = Self::named(name).ok();
        let code = ours.map_or_else(|| new_code(name), |it| Ok(it.code().into()))?;
        // Few languages have another word for `or` before an 8.
        if let Some(joins) = own.get_mut("language")
            && let Some(or) = joins.get("or").cloned()
        {
            joins.entry("or-eight".into()).or_insert(or);
        }
        let (mut phrases, mut lacking) =
            (ours.unwrap_or(Self::english()).phrases().clone(), vec![]);
        for (group, phrases) in &mut phrases {
            for (name, phrase) in phrases {
                if let Some(own) = own.get_mut(group).and_then(|own| own.remove(name)) {
                    *phrase = own;
                } else if ours.is_none() {
                    *phrase = stand_in(phrase, lacking.len());
                    lacking.push(format!("{group}.{name}"));
                }
            }
        }
        let mut language = Self::new(&code, || phrases);
        language.lacking = lacking.into();
        Ok(language)
    }

    /// The keys of the phrases that it lacks and that would be in the text that `printed` gives.
    pub fn lacking_in(&self, printed: impl FnOnce() -> String) -> Vec<&str> {
        if self.lacking.iter().all(|key| UNPRINTED.contains(&key.as_str())) {
            return Vec::new();
        }
        let printed = printed();
        let numbers =
            printed.split(SIGN).filter_map(|number| number.strip_prefix('~')?.parse().ok());
        let numbers = BTreeSet::<usize>::from_iter(numbers);
        numbers.into_iter().filter_map(|number| Some(self.lacking.get(number)?.as_str())).collect()
    }

    /// In another language than English, the keys of the sentences that are the same as its own.
    /// A shorter phrase, such as "Expert", may rightly be.
    pub fn left_in_english(&self) -> Vec<String> {
        let phrases = Self::english().phrases().iter().filter(|_| self.code() != "en");
        let keys =
            phrases.flat_map(|(group, all)| all.keys().map(move |it| format!("{group}.{it}")));
        let is_left = |key: &String| {
            let english = Self::english().phrase(key);
            english.ends_with('.') && english.contains(' ') && self.phrase(key) == english
        };
        keys.filter(is_left).collect()
    }

    /// Every phrase of a book as one file to edit, with notes on where they appear. In another
    /// language each has its English above it, and one that the language lacks is empty.
    pub fn wording_file(&self) -> String {
        let (mut file, mut group) = (HEADER.to_owned(), "");
        // The notes are the comments of English's own files, which have one phrase to a line.
        for line in FILES.iter().flat_map(|name| [""].into_iter().chain(english_file(name).lines()))
        {
            let entry = line.split_once(':').filter(|_| !line.trim_start().starts_with('#'));
            let Some((name, _)) = entry.filter(|_| line.starts_with(' ')) else {
                group = entry.map_or(group, |(name, _)| name);
                file.extend([line, "\n"]);
                continue;
            };
            let key = format!("{group}.{}", name.trim_matches([' ', '"']));
            if UNPRINTED.contains(&key.as_str()) {
                continue;
            }
            let english = Self::english().phrase(&key);
            let own = if self.lacking.contains(&key) { "" } else { self.phrase(&key) };
            if own != english {
                let _ = writeln!(file, "  # In English: {}", quoted(english));
            }
            let _ = writeln!(file, "{name}: {}", quoted(own));
        }
        file
    }
}

/// `sv` from `sv` or `sv-FI`. Typst takes no longer code.
fn new_code(name: &str) -> Result<String> {
    let code = name.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    if (2..=3).contains(&code.len()) && code.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return Ok(code);
    }
    Err(Error::bad_input(format!("`{name}` is not the code of a language"))
        .help("give its code of two or three letters, such as sv for Swedish or pl for Polish"))
}

/// An English phrase with a mark in place of each word, so that it takes about as much room.
fn stand_in(english: &str, number: usize) -> String {
    let (mark, mut text) = (format!("{SIGN}~{number}{SIGN}"), String::new());
    for piece in phrase::pieces(english) {
        match piece {
            Piece::Placeholder(name) => text.extend(["{", name, "}"]),
            Piece::Words(words) => {
                let marked =
                    |word| if str::contains(word, char::is_alphabetic) { &mark } else { word };
                text += &Vec::from_iter(words.split(' ').map(marked)).join(" ");
            }
        }
    }
    // The order of a date, or a decimal point, is English too, though it has no word of its own.
    if text.contains(SIGN) { text } else { text + &mark }
}

/// As YAML in double quotes, which reads JSON's escapes.
fn quoted(phrase: &str) -> String {
    serde_json::Value::from(phrase).to_string().replace('\u{a0}', "\\_")
}
