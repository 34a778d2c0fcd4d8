//! An author's wording file: reading it, and refusing a book that prints a phrase which it lacks.

use std::collections::{BTreeMap, HashMap};

use super::Settings;
use crate::book::declare::{Fields, excerpt, name, nearest};
use crate::book::yaml::{Child, Document, Node, NodeKind, plain};
use crate::explain::phrase::placeholders;
use crate::explain::{Language, Phrases};
use crate::{Error, Result};

const KEY: &str = name!(Settings.wording);
/// The most that a wording file may hold, in MiB. With every phrase, it is a twentieth of that.
const LIMIT_MIB: u64 = 1;
/// The most characters in a phrase. Our longest has a third as many.
const LONGEST: usize = 1000;
const QUOTES: &str = "put the phrase in double quotes, as in number: \"Puzzle {number}\"";

/// The language of this name, with the phrases of the wording file that `keys` name.
pub(super) fn language(name: &str, keys: &Fields) -> Result<Language> {
    match keys.given(KEY) {
        // Its phrases are read later, so that an error in them is not placed at `language`.
        Some(_) => Language::named(name)
            .cloned()
            .or_else(|_| Language::with_own_phrases(name, Phrases::new())),
        None => Language::named(name).cloned(),
    }
}

/// Puts the phrases of the book's wording file into its language.
pub(super) fn apply(settings: &mut Settings) -> Result<()> {
    let Some(file) = &settings.wording else { return Ok(()) };
    let text = settings.files.read_text(&settings.file(file), LIMIT_MIB);
    let text = text.map_err(|error| settings.places.with_key_of(file, error))?;
    let own = read(&text).map_err(|error| settings.in_file(file, error))?;
    settings.language = Language::with_own_phrases(settings.language.code(), own)?;
    Ok(())
}

impl Settings {
    /// Refuses the book if the text that `printed` gives has a phrase that its language lacks.
    pub(crate) fn check_wording(&self, printed: impl FnOnce() -> String) -> Result<()> {
        let lacking = self.language.lacking_in(printed);
        let Some(file) = self.wording.as_ref().filter(|_| !lacking.is_empty()) else {
            return Ok(());
        };
        let (code, list) = (self.language.code(), lacking.join(", "));
        let cause =
            format!("the language `{code}` lacks these phrases, which the book prints: {list}");
        let help = format!(
            "fill them in, in this file; `kakuro wording --language {code}` prints each with its English"
        );
        Err(self.in_file(file, Error::bad_input(cause).help(help)))
    }

    /// A warning if the book is not in English, but its wording file has English sentences.
    pub(crate) fn english_in_wording(&self) -> Option<String> {
        let (file, code) = (self.wording.as_ref()?.display(), self.language.code());
        let keys = self.language.left_in_english();
        let (count, some) = (keys.len(), keys[..keys.len().min(5)].join(", "));
        (count > 0).then(|| {
            format!(
                "the book is in `{code}`, but {count} of the sentences in {file} are in English, \
                 such as {some}; translate or delete the English phrases"
            )
        })
    }
}

/// The phrases of a wording file, each checked against its English one. Empty ones are left out.
fn read(text: &str) -> Result<Phrases> {
    let document = Document::parse(&String::from_iter(text.lines().map(with_plain_quotes)))?;
    let english = Language::english().phrases();
    let (mut own, mut lines) = (Phrases::new(), HashMap::new());
    for group in document.root.iter().map(entries).next().transpose()?.unwrap_or_default() {
        let (group_name, phrases) =
            entry(english, &group.key).ok_or_else(|| unknown(None, group))?;
        for child in entries(&group.node)? {
            let (name, english) =
                entry(phrases, &child.key).ok_or_else(|| unknown(Some(group_name), child))?;
            let key = format!("{group_name}.{name}");
            let located = |error: Error| at_line(error.at(&key), child.line);
            if let Some(line) = lines.insert(key.clone(), child.line) {
                let error = Error::bad_input(format!("it is already given on line {line}"));
                return Err(located(error.help("keep one of the two")));
            }
            let phrase = phrase_of(&child.node).map_err(located)?;
            if !phrase.is_empty() {
                check_placeholders(group_name, phrase, english).map_err(located)?;
                check_form(&key, phrase, english).map_err(located)?;
                own.entry(group_name.clone()).or_default().insert(name.clone(), phrase.into());
            }
        }
    }
    Ok(own)
}

/// A line as YAML needs it, if a word processor has curled the quotes round its phrase, or the
/// phrase has straight ones inside.
fn with_plain_quotes(line: &str) -> String {
    let parts = line.split_once(": ").and_then(|(name, rest)| {
        let phrase =
            rest.trim().strip_prefix(['"', '“', '”', '„'])?.strip_suffix(['"', '“', '”'])?;
        let is_name = name.trim().chars().all(|it| it.is_alphanumeric() || it == '-');
        (is_name && !phrase.contains("\" #")).then_some((name, phrase))
    });
    match parts {
        Some((name, phrase)) => {
            format!("{name}: \"{}\"\n", phrase.replace("\\\"", "\"").replace('"', "\\\""))
        }
        None => format!("{line}\n"),
    }
}

fn at_line(error: Error, line: usize) -> Error {
    Error { line: Some(line), ..error.at(format_args!("line {line}")) }
}

/// The groups of the file, or the phrases of a group.
fn entries(node: &Node) -> Result<&[Child]> {
    node.entries().or(node.is_blank().then_some(&[])).ok_or_else(|| {
        let error = Error::bad_input("names with their phrases belong here").help(
            "write a group's name on one line, and its phrases indented under it, as `kakuro wording` prints them",
        );
        at_line(error, node.line)
    })
}

/// The entry that `typed` names, in any letter case.
fn entry<'a, T>(all: &'a BTreeMap<String, T>, typed: &str) -> Option<(&'a String, &'a T)> {
    all.get_key_value(typed).or_else(|| all.iter().find(|(name, _)| plain(name) == plain(typed)))
}

/// The error for a name that is no group, or no phrase of its `group`.
fn unknown(group: Option<&String>, child: &Child) -> Error {
    let (english, typed) = (Language::english().phrases(), excerpt(&child.key));
    let (cause, names) = match group {
        Some(group) => (
            format!("there is no phrase `{typed}` in `{group}`"),
            Vec::from_iter(english[group].keys().map(String::as_str)),
        ),
        None => (
            format!("there is no group of phrases `{typed}`"),
            english.keys().map(String::as_str).collect(),
        ),
    };
    // It may be a phrase that has lost its indent or its group, or a whole key like `puzzles.time`.
    let (outer, name) = typed.rsplit_once('.').unwrap_or(("", &typed));
    let homes = english.iter().filter(|(group, _)| outer.is_empty() || *group == outer);
    let home = homes.filter(|_| child.node.is_text()).find(|it| entry(it.1, name).is_some());
    let help = match (home, nearest(&typed, names.iter().copied())) {
        (Some((home, _)), _) => format!("write `{name}` indented, under a line `{home}:`"),
        (None, Some(meant)) => format!("did you mean `{meant}`?"),
        (None, None) => format!("choose from {}", names.join(", ")),
    };
    at_line(Error::bad_input(cause).help(help), child.line)
}

fn phrase_of(node: &Node) -> Result<&str> {
    let cause = match node.kind {
        NodeKind::List | NodeKind::Table => "without quotes, YAML does not read this as text",
        _ if node.cut.is_some() => "YAML drops the words after a ` #` or a first `&`",
        _ if node.text.chars().count() > LONGEST => {
            let cause = format!("a phrase has at most {LONGEST} characters");
            return Err(
                Error::bad_input(cause).help("shorten it; a long text can be a page of your own")
            );
        }
        NodeKind::Lines => return Ok(node.text.trim_end()),
        NodeKind::Text => return Ok(&node.text),
    };
    Err(Error::bad_input(cause).help(QUOTES))
}

fn check_placeholders(group: &str, phrase: &str, english: &str) -> Result<()> {
    let (own, wanted) =
        (Vec::from_iter(placeholders(phrase)), Vec::from_iter(placeholders(english)));
    let in_english = format!("in English it is \"{english}\"");
    let (cause, help) = if let Some(name) = own.iter().find(|name| !wanted.contains(name)) {
        let help = match nearest(name, wanted.iter().copied()) {
            Some(meant) => format!("did you mean {{{meant}}}?"),
            None => format!("braces are only for the placeholders that we fill in; {in_english}"),
        };
        (format!("{{{}}} is not one of its placeholders", excerpt(name)), help)
    } else if let Some(name) = wanted.iter().find(|name| !own.contains(name)) {
        (format!("it lacks the placeholder {{{name}}}"), format!("put that in; {in_english}"))
    } else if ["puzzles", "opener"].contains(&group) && own != wanted {
        // The templates cut these phrases at their placeholders, to put links and pictures there.
        ("its placeholders must come once each, in their English order".into(), in_english)
    } else {
        return Ok(());
    };
    Err(Error::bad_input(cause).help(help))
}

/// Checks the phrases that are lists or choices.
fn check_form(key: &str, phrase: &str, english: &str) -> Result<()> {
    match key {
        "dates.months" | "dates.weekdays" | "dates.initials" => {
            let (names, wanted) = (phrase.split(' '), english.split(' ').count());
            if names.clone().count() != wanted || names.clone().any(|it| it.trim().is_empty()) {
                let cause = format!("it needs {wanted} names, with one space between them");
                return Err(Error::bad_input(cause).help("write \\_ for a space inside a name"));
            }
        }
        "cover.spine-reads" if !["up", "down"].contains(&phrase) => {
            return Err(Error::bad_input(format!("it cannot be `{}`", excerpt(phrase)))
                .help("write up or down, in English: it is the way that the spine's title runs"));
        }
        _ => {}
    }
    Ok(())
}
