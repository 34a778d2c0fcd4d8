//! The library's messages in the words of the form.
//!
//! The library writes for someone who edits a seed file and types commands. Every refusal, warning
//! and line of help passes through here on its way to the page, so a new one needs no second wording.

use crate::book::Settings;
use crate::book::declare::{Key, Keys, Kind, Table};

/// What parts two pieces of advice.
const HELP: &str = "\n  help: ";
/// Where a clause starts that the rest of a sentence can do without.
const JOINTS: [&str; 4] = ["; ", ", which ", ", as in ", ". "];
/// Whole words, with what the form says in their place.
const PHRASES: &[(&str, &str)] = &[
    ("--locked or a read-only lock", "a read-only lock"),
    ("build without --locked, and with a lock that can be written", "allow changes to the lock"),
    ("`build` makes", "the studio makes"),
    ("this build", "this"),
    ("its last build", "you last got its files"),
    ("put its files beside the seed file, and name them", "drop its files on this page"),
    ("save it beside", "drop it on this page together with"),
    (", and give its name here", ""),
    ("name a TrueType", "choose a TrueType"),
    (" or version control", ""),
    ("the wrap", "the finished cover"),
    (": year, month, day", ""),
    ("locked puzzles", "puzzles"),
    (" in the seed file", ""),
    ("match the seed file", "match the settings"),
    ("its seed file,", "to be in your list, as"),
    ("seed files", "books"),
    ("seed file", "book"),
    ("a key", "a setting"),
    ("keys", "settings"),
    ("trims", "page sizes"),
    ("trim", "page size"),
    ("true for the theme's", "the theme's"),
    (" in quotes,", ","),
    ("'#1b3a5c'", "#1b3a5c"),
    ("'cmyk(100, 60, 0, 40)'", "cmyk(100, 60, 0, 40)"),
];

/// `about` is the key that the message is about. It tells apart keys with one name, such as a
/// page's `text` and the cover's.
pub fn in_form_words(message: &str, about: Option<&str>) -> String {
    let tables = tables_around(about.unwrap_or_default());
    let pieces = message.split(HELP).map(|piece| {
        let piece = without_commands(&with_phrases(&with_swaps(&with_bare_example(piece))));
        let parts = piece.split('`').enumerate().map(|(index, part)| match index % 2 {
            0 => with_bare_keys(part, &tables),
            _ => named(part, &tables).unwrap_or_else(|| format!("`{part}`")),
        });
        String::from_iter(parts)
    });
    Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join(HELP)
}

/// An error's place without what the form shows by itself: the edition, the seed file, its line and
/// the key. What is left is a place in another file, or on a page.
pub fn place_in_form(place: &str, edition: Option<&str>) -> Option<String> {
    let edition = edition.map(|name| format!("the edition {name}"));
    let (mut kept, mut is_in_seed_file) = (Vec::new(), true);
    for part in place.split(", ").filter(|&part| Some(part) != edition.as_deref()) {
        let is_seed_file = [".yaml", ".yml"].iter().any(|it| part.to_lowercase().ends_with(it));
        // A second YAML file is the author's wording.
        let is_first = is_seed_file && place.split(", ").find(|it| it.contains('.')) == Some(part);
        let is_key = key_named(part, &[Settings::table()]).is_some();
        is_in_seed_file &= is_first || is_key || part.starts_with("line ");
        kept.extend((!is_in_seed_file).then_some(part));
    }
    (!kept.is_empty()).then(|| kept.join(", "))
}

/// The tables on the way to a key, the nearest first.
fn tables_around(key: &str) -> Vec<&'static Table> {
    let mut tables = vec![Settings::table()];
    for part in key.split('.') {
        let inner = tables[0].keys.iter().find(|it| it.name == part).and_then(|it| it.table);
        tables.splice(..0, inner);
    }
    tables
}

/// The key that `path` names in one of `tables`, or else anywhere below them.
fn key_named(path: &str, tables: &[&'static Table]) -> Option<&'static Key> {
    let (first, rest) = path.split_once('.').map_or((path, None), |(a, b)| (a, Some(b)));
    let keys = tables.iter().flat_map(|table| &table.keys);
    match (keys.clone().find(|key| key.name == first), rest) {
        (Some(key), None) => Some(key),
        (Some(key), Some(rest)) => key_named(rest, &[key.table?]),
        (None, _) => keys.filter_map(|key| key.table).find_map(|it| key_named(path, &[it])),
    }
}

/// `key` or `key: value` as the form shows it.
fn named(code: &str, tables: &[&'static Table]) -> Option<String> {
    let (path, value) = code.split_once(':').map_or((code, ""), |(key, it)| (key, it.trim()));
    let key = key_named(path, tables)?;
    let (label, value) = (key.label, value.trim_matches(['\'', '[', ']']));
    if let Some((table, inner)) = key.table.zip(value.strip_prefix('{')) {
        return named(inner.trim_end_matches('}').trim(), &[table]);
    }
    let shown = key.choice(value).and_then(|choice| choice.label).unwrap_or(value);
    Some(match (key.kind, value) {
        (Kind::Editions, _) | (_, "") => format!("“{label}”"),
        (Kind::Switch, "true") => format!("“{label}” switched on"),
        (Kind::Switch, _) => format!("“{label}” switched off"),
        _ => format!("“{label}” set to {}", shown.replace('_', " ")),
    })
}

/// A name with an underscore is a key or one of its values, even without backticks.
fn with_bare_keys(text: &str, tables: &[&'static Table]) -> String {
    let word = |word: &str| {
        let name = word.trim_end_matches([' ', ',', '.', ';', ':']);
        if !name.contains('_') {
            return word.into();
        }
        let label = |key: &Key| format!("“{}”{}", key.label, &word[name.len()..]);
        let is_value = name.chars().all(|c| c == '_' || c.is_ascii_lowercase());
        key_named(name, tables).map_or(word.replace('_', if is_value { " " } else { "_" }), label)
    };
    text.split_inclusive(' ').map(word).collect()
}

/// The studio swaps puzzles too, so this is the one command that has a place in the form. Gives the
/// words before it, its ranges of numbers, and the words after it.
fn around_swaps(text: &str) -> Option<(&str, Vec<&str>, &str)> {
    let (before, rest) = text.split_once("swap them with `kakuro replace ")?;
    let (command, after) = rest.split_once('`')?;
    let ranges = command.split(' ').rev().take_while(|word| !word.contains(char::is_alphabetic));
    Some((before, Vec::from_iter(ranges).into_iter().rev().collect(), after))
}

/// Takes the advice to swap puzzles out of a refusal's help, and gives their numbers for a button.
pub fn take_swaps(help: &mut String) -> Vec<usize> {
    let Some((before, ranges, after)) = around_swaps(help) else { return Vec::new() };
    let numbers = |range: &&str| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        Some(first.parse::<usize>().ok()?..=last.parse().ok()?)
    };
    let numbers = ranges.iter().filter_map(numbers).flatten().collect();
    *help = format!("{before}swap them for new ones{after}");
    numbers
}

fn with_swaps(text: &str) -> String {
    around_swaps(text).map_or(text.into(), |(before, ranges, after)| {
        format!("{before}click each on its page, and swap it: {}{after}", ranges.join(", "))
    })
}

/// An empty box is filled with a value alone.
fn with_bare_example(text: &str) -> String {
    let example = text.strip_prefix("give it one, such as `").and_then(|it| it.split_once(": "));
    example.map_or(text.into(), |(_, value)| format!("give it one, such as `{value}"))
}

fn with_phrases(text: &str) -> String {
    let mut text = text.to_owned();
    for &(theirs, ours) in PHRASES {
        let is_whole = |&(at, _): &(usize, &str)| {
            let joins = |c: char| c.is_alphanumeric() || "`_".contains(c);
            let is_quoted = text[..at].matches('`').count() % 2 == 1;
            let starts = theirs.starts_with([' ', ',', ':']) || !text[..at].ends_with(joins);
            starts && !is_quoted && !text[at + theirs.len()..].starts_with(joins)
        };
        let places = Vec::from_iter(text.match_indices(theirs).filter(is_whole).map(|it| it.0));
        for at in places.into_iter().rev() {
            text.replace_range(at..at + theirs.len(), ours);
        }
    }
    text
}

/// Leaves out each clause that needs a terminal, or that shows a table as it is typed.
fn without_commands(text: &str) -> String {
    let starts = JOINTS.iter().flat_map(|joint| text.match_indices(joint).map(|it| it.0));
    let outside_code = starts.filter(|&at| text[..at].matches('`').count().is_multiple_of(2));
    let mut cuts = Vec::from_iter(outside_code.chain([0, text.len()]));
    cuts.sort_unstable();
    let is_for_terminal = |clause: &&str| {
        ["`kakuro ", "`build`", " --locked", " `--"].iter().any(|it| clause.contains(it))
            || clause.starts_with(", as in `") && clause.contains('{')
    };
    let clauses = cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]);
    let kept = String::from_iter(clauses.filter(|clause| !is_for_terminal(clause)));
    kept.trim_start_matches([';', ' ']).trim_start_matches(". ").trim_start_matches("or ").into()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn keys_become_labels_and_commands_go() {
        for (about, theirs, ours) in [
            ("", "try `per_page: 2`", "try “Puzzles to a page” set to 2"),
            ("sections.0.size", "lower per_page.", "lower “Per page”."),
            ("", "add `cover: { spine: 0.36in }`", "add “Spine's width” set to 0.36in"),
            ("cover.text", "`text` is faint", "“Colour of the words” is faint"),
            ("", "use a larger trim, not `trim.png`", "use a larger page size, not `trim.png`"),
            ("", "check `templates`; `kakuro templates` makes it", "check “Templates”"),
            ("", "leave out how_to_solve, not a_b.png", "leave out how to solve, not a_b.png"),
            ("", "give it one, such as `title: Sums`", "give it one, such as `Sums`"),
            ("", "it is empty\n  help: `kakuro init` writes one", "it is empty"),
            (
                "",
                "swap them with `kakuro replace book 2.yaml 1-120 130`",
                "click each on its page, and swap it: 1-120, 130",
            ),
        ] {
            assert_eq!(in_form_words(theirs, Some(about)), ours);
        }
    }

    #[test]
    fn a_place_keeps_only_what_the_form_does_not_show() {
        let edition = Some("big");
        assert_eq!(place_in_form("the edition big, a/book.yaml, line 4, size", edition), None);
        let own = place_in_form("book.yaml, line 9, shape, star.txt, line 2", None);
        assert_eq!(own.as_deref(), Some("star.txt, line 2"));
    }

    /// Every text in the source of what the studio runs, so that new messages are tested too.
    fn texts_in(path: &Path, texts: &mut Vec<String>) {
        for path in std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                texts_in(&path, texts);
            } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
                let source = std::fs::read_to_string(path).unwrap();
                let lines = source.split("#[cfg(test)]\nmod").next().unwrap().lines();
                let lines = lines.map(str::trim_start).filter(|line| !line.starts_with("//"));
                let source = Vec::from_iter(lines).join("\n").replace("\\\n", "");
                let source = source.replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
                let strings = source.split('"').skip(1).step_by(2);
                let sentences = strings.filter(|it| !it.contains('\n') && it.contains(' '));
                texts.extend(sentences.map(|it| it.replace("\\n", "\n")));
            }
        }
    }

    #[test]
    fn no_message_of_the_library_keeps_a_key_or_a_command() {
        let mut texts = Vec::new();
        for module in ["book", "build", "colour", "generate", "listing", "printer", "typeset"] {
            texts_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module), &mut texts);
        }
        let is_key = |word: &str| key_named(word, &[Settings::table()]).is_some();
        let is_technical = |text: &&String| {
            let mut code = text.split('`').skip(1).step_by(2);
            let mut words = text.split([' ', ',', ';', ':']).filter(|it| it.contains('_'));
            code.any(|it| it.starts_with("kakuro") || is_key(it.split(':').next().unwrap()))
                || words.any(is_key)
                || [" --locked", " --out", "section on line", " seed file"]
                    .iter()
                    .any(|it| text.contains(it))
        };
        assert!(texts.iter().filter(is_technical).count() > 40, "the messages were not found");
        let ours = Vec::from_iter(texts.iter().map(|text| in_form_words(text, None)));
        assert_eq!(Vec::from_iter(ours.iter().filter(is_technical)), [""; 0]);
    }
}
