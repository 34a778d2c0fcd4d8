//! What the page needs before it has a book: the table of keys, and pictures to start from.
//!
//! The server makes each when it is asked for. The static site has them as files, so that its first
//! screen does not wait for the WebAssembly.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::archive::ZIP_LIMIT_MIB;
use super::form_words::in_form_words;
use super::list::{jpeg, remove, set};
use super::message::{self, File};
use crate::book::declare::Keys;
use crate::book::yaml::Document;
use crate::book::{Answers, Book, Settings, Starter, Theme};
use crate::build::{self, BuildOptions};
use crate::colour::Colour;
use crate::folder::Memory;
use crate::typeset::{self, View};
use crate::{Error, Result, files};

const CATALOG: &str = "catalog";
/// Enough for a week, and for whole pages of two or four.
const SAMPLE_PUZZLES: usize = 8;

/// Writes what the static site's studio fetches, beside its WebAssembly, into `folder`.
pub fn write_assets(folder: &Path) -> Result<()> {
    let names = samples().map(|(name, ..)| name).chain([CATALOG.into()]);
    for name in names {
        files::write(&folder.join(&name), &asset(&name)?)?;
    }
    typeset::extra_fonts().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
}

/// The catalog or a sample, as a message.
pub fn asset(name: &str) -> Result<Vec<u8>> {
    if name == CATALOG {
        return Ok(message::write(&catalog(), &[]));
    }
    let found = samples().find(|(known, ..)| known == name);
    let (_, starter, theme) = found.ok_or_else(|| Error::bad_input("there is no such picture"))?;
    Ok(message::write(&(), &pictures(starter, theme)?))
}

fn samples() -> impl Iterator<Item = (String, Starter, Option<Theme>)> {
    let kinds = Starter::ALL.into_iter().map(|it| (format!("kind-{}", it.name()), it, None));
    kinds.chain(Theme::all().map(|it| (format!("theme-{}", it.name()), Starter::ALL[0], Some(it))))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    #[cfg_attr(test, ts(as = "Vec<crate::book::declare::Key>"))]
    keys: Value,
    starters: Vec<Sample>,
    themes: Vec<Sample>,
    /// Each colour's name, with its code.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    colours: BTreeMap<&'static str, String>,
    limit_mib: u64,
}

/// A kind of book or a theme, which is chosen by its pictures.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sample {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    /// The theme that its pictures have.
    theme: String,
    /// Who prints a book of this kind, in a few words.
    printer: Option<String>,
}

fn catalog() -> Catalog {
    let starters = Starter::ALL.into_iter().map(|it| {
        let settings = settings(&it.text(1)).expect("a starter is valid");
        let printer = settings.printer.map(|printer| format!("For {}", printer.label()));
        Sample {
            name: it.name(),
            label: it.label(),
            help: it.description(),
            theme: settings.theme.name().into(),
            printer: printer.or(Some("No print shop needed".into())),
        }
    });
    let themes = Theme::all().map(|it| Sample {
        name: it.name(),
        label: it.name(),
        help: it.description(),
        theme: it.name().into(),
        printer: None,
    });
    let colours = Colour::names().map(|name| {
        let rgb = name.parse().map(Colour::rgb).unwrap_or_default();
        let [red, green, blue] = rgb.map(|part| (255.0 * part).round() as u8);
        (name, format!("#{red:02x}{green:02x}{blue:02x}"))
    });
    let mut keys = serde_json::to_value(Settings::table()).expect("our data is plain");
    reword(&mut keys, "");
    Catalog {
        keys,
        starters: starters.collect(),
        themes: themes.collect(),
        colours: colours.collect(),
        limit_mib: ZIP_LIMIT_MIB,
    }
}

/// Puts the help of the keys of the table at `path` into the form's words.
fn reword(keys: &mut Value, path: &str) {
    for key in keys.as_array_mut().into_iter().flatten() {
        let path = format!("{path}.{}", key["name"].as_str().unwrap_or_default());
        if let Value::String(help) = &mut key["help"] {
            *help = in_form_words(help, Some(&path));
        }
        reword(&mut key["keys"], &path);
    }
}

/// A starter's front cover, if it has one, and its first page of puzzles.
fn pictures(starter: Starter, theme: Option<Theme>) -> Result<Vec<File>> {
    let theme = theme.map(|theme| set("theme", theme.name()));
    let seed = Document::edited(&starter.text(1), theme.as_slice())?.text();
    let whole = settings(&seed)?;
    let book = excerpt(&seed, &whole)?;
    let laid_out = typeset::lay_out(&book)?;
    let front = whole.printer.map(|_| typeset::front_of(&filled(book, &whole))).transpose()?;
    let first = laid_out.places().first().map_or(0, |place| place.page);
    // The first page has no answer from the page before.
    let first = first + usize::from(whole.answers == Answers::Next);
    let front = front.or_else(|| laid_out.page(View::Front));
    Ok(front.into_iter().chain(laid_out.page(View::Page(first))).map(|it| jpeg(&it)).collect())
}

/// A few of a seed file's puzzles alone. It has no printer, which would refuse so short a book.
fn excerpt(seed: &str, whole: &Settings) -> Result<Book> {
    let count = |index| {
        let count = if index == 0 { SAMPLE_PUZZLES } else { 1 };
        set(&format!("sections.{index}.count"), count)
    };
    let mut edits = Vec::from(["printer", "binding", "editions", "hints"].map(remove));
    edits.extend((0..whole.sections.len()).map(count));
    // A starter that puts its answers elsewhere has little front matter, and needs its own `omit`.
    if whole.answers == Answers::Back {
        edits.extend([remove("omit"), set("omit.0", "front_matter"), set("omit.1", "solutions")]);
    }
    let settings = settings(&Document::edited(seed, &edits)?.text())?;
    Ok(build::plan(&settings, BuildOptions::default())?.make()?.book)
}

/// The excerpt with its puzzles repeated, so that its cover gives the whole book's count.
fn filled(mut book: Book, whole: &Settings) -> Book {
    for (section, plan) in book.sections.iter_mut().zip(&whole.sections) {
        let repeated = section.puzzles.iter().cycle().take(plan.count().unwrap_or(1));
        section.puzzles = repeated.cloned().collect();
    }
    book
}

fn settings(seed: &str) -> Result<Settings> {
    let mut folder = Memory::default();
    folder.insert("book.yaml", seed);
    Settings::load(Arc::new(folder), Path::new("book.yaml"))
}
