//! The zip that an author takes away.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use super::answer::Problem;
use super::archive::{self, OUTPUT};
use super::form_words::in_form_words;
use super::host::{Host, Texts};
use super::message::File;
use super::preview::Previews;
use super::{list, values};
use crate::book::{Book, Settings};
use crate::build::{self, BuildOptions, FileKind, Outputs};
use crate::explain::Language;
use crate::files::{INPUT_LIMIT_MIB, folder_of, has_extension};
use crate::{Error, Reason, Result, listing, typeset};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Delivery {
    outputs: Vec<Output>,
    notes: Vec<String>,
    /// Why the other editions have no files.
    failures: Vec<Problem>,
    /// The words to paste into a shop's form.
    listing: Option<String>,
    /// Where the outputs are on this computer.
    folder: Option<String>,
    /// The book's lock, which now has the page counts of these files.
    lock: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Output {
    name: String,
    purpose: String,
}

/// The files of each edition that can be made, and why the others cannot. It fails if none can.
fn render(
    host: &dyn Host,
    previews: &Previews,
    settings: &Settings,
) -> Result<(Book, Outputs, Vec<Error>)> {
    let mut failures = Vec::<Error>::new();
    loop {
        let without = Vec::from_iter(failures.iter().map(|error| error.edition.clone()));
        let options = BuildOptions {
            cancelled: Some(&|| host.is_cancelled()),
            locked: host.is_locked(),
            without: &without,
            ..BuildOptions::default()
        };
        let rendered = previews.make(host, settings, &without).and_then(|made| {
            host.begin("Writing the PDF files", 0, 3)?;
            Ok((made.book.clone(), build::render(made, options)?))
        });
        match rendered {
            Ok((book, outputs)) if failures.is_empty() || outputs.changes.dropped.is_empty() => {
                return Ok((book, outputs, failures));
            }
            // The page asks about dropping puzzles only once the edition in view can be made.
            Ok(_) => break,
            Err(error) if error.reason == Some(Reason::Cancelled) => return Err(error),
            // It has failed without that edition too, so the fault is the whole book's.
            Err(error) if without.contains(&error.edition) => return Err(error),
            Err(error) => failures.push(error),
        }
        if failures.len() > settings.editions.len() {
            break;
        }
    }
    Err(failures.swap_remove(0))
}

/// The editions' files and the listing, in a zip with the book that they were made from.
pub fn export(host: &dyn Host, previews: &Previews, texts: &Texts) -> Result<(Delivery, File)> {
    let settings = texts.settings(host)?;
    let (book, mut outputs, failures) = render(host, previews, &settings)?;
    host.begin("Drawing the listing", 1, 3)?;
    // A class set is not sold.
    let is_sold = !settings.class_set && outputs.editions[0].name.is_none();
    let listing = is_sold.then(|| listing::files(&book, &typeset::lay_out(&book)?));
    host.begin("Packing", 2, 3)?;

    let in_zip = |name: &Path| format!("{OUTPUT}/{}", slashed(name));
    // A front that is made only for the listing must not hold up the book.
    let listing = listing.transpose().unwrap_or_else(|error| {
        outputs.warnings.push(format!("the zip has no listing, as {}", error.cause));
        None
    });
    let words = listing.as_ref().map(|listing| listing.text.clone());
    listing.into_iter().for_each(|listing| outputs.add_listing(listing));

    let (mut rows, mut notes) = (Vec::new(), outputs.warnings.clone());
    for edition in &outputs.editions {
        rows.extend(edition.files.iter().map(|(name, kind)| Output {
            // The listing's files share one row, which names their folder. So do single pages.
            name: match kind {
                FileKind::Listing | FileKind::Page => in_zip(folder_of(name)) + "/",
                _ => in_zip(name),
            },
            purpose: purpose(*kind, &edition.facts),
        }));
        let prefix =
            edition.name.as_ref().map(|name| format!("The edition {name}: ")).unwrap_or_default();
        let advice = edition.facts.advice().into_iter().filter(|line| !notes.contains(line));
        notes.extend(advice.map(|line| format!("{prefix}{line}")).collect::<Vec<_>>());
    }
    rows.dedup_by(|row, before| row.name == before.name);

    let texts = Texts { seed: texts.seed.clone(), lock: Some(outputs.lock.text.clone()) };
    let mut files = sources(host, &texts, named(host, &settings, &outputs.files_read), &mut notes)?;
    let folder = host.deliver(&outputs, &mut notes)?.map(|folder| folder.display().to_string());
    files
        .extend(outputs.files.into_iter().map(|(name, bytes)| File { name: in_zip(&name), bytes }));
    let zip = zip(&texts, &files)?;
    if zip.bytes.len() as u64 > archive::ZIP_LIMIT_MIB << 20 {
        notes.push(format!("to open so large a zip again, first take out its `{OUTPUT}` folder"));
    }
    let notes = notes.iter().map(|note| in_form_words(note, None)).collect();
    let (failures, lock) = (failures.into_iter().map(Into::into).collect(), outputs.lock.text);
    Ok((Delivery { outputs: rows, notes, failures, listing: words, folder, lock }, zip))
}

/// The phrases that an edition prints. A book in a new language is refused until it has such a
/// file, so a refused book gets one too.
pub fn wording(host: &dyn Host, texts: &Texts, edition: Option<String>) -> Result<File> {
    let language = match texts.settings(host) {
        Ok(book) => edition.map_or(Ok(&book), |name| book.edition_named(&name))?.language.clone(),
        Err(_) => {
            let book = values::of_text(&texts.seed).unwrap_or_default();
            let own = book["editions"][edition.unwrap_or_default()]["language"].as_str();
            let code = own.or(book["language"].as_str()).unwrap_or("en");
            Language::with_own_phrases(code, Default::default())?
        }
    };
    Ok(File { name: "wording.yaml".into(), bytes: language.wording_file().into() })
}

/// A zip of the book alone.
pub fn copy(host: &dyn Host, texts: &Texts) -> Result<File> {
    zip(texts, &sources(host, texts, all(host, texts), &mut Vec::new())?)
}

/// The files of a book, but for its seed file, its lock and the locks of the list's other books.
pub fn own_files(host: &dyn Host, texts: &Texts) -> Result<Vec<File>> {
    let mut paths = all(host, texts);
    paths.retain(|path| !is_of_a_book(host, path));
    let mut files = sources(host, texts, paths, &mut Vec::new())?;
    Ok(files.split_off(1 + usize::from(texts.lock.is_some())))
}

/// Every file in a book's folder, because a seed file with a mistake cannot say which it needs.
fn all(host: &dyn Host, texts: &Texts) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::from_iter(host.files_in(folder_of(host.seed_file())));
    paths.retain(|path| !is_of_a_book(host, path));
    paths.extend(texts.settings(host).iter().flat_map(|settings| named(host, settings, &[])));
    paths
}

/// Whether this is the seed file or the lock of a book in the list.
fn is_of_a_book(host: &dyn Host, path: &Path) -> bool {
    let has = |ending| host.folder().resolve(&path.with_extension(ending)).is_some();
    ["yaml", "lock"].iter().any(|it| has_extension(path, it)) && has("yaml") && has("lock")
}

fn purpose(kind: FileKind, facts: &typeset::Facts) -> String {
    let part = match kind {
        FileKind::Interior => format!("{} pages", facts.pages),
        FileKind::Answers => return "The answers, in a file of their own".into(),
        FileKind::Cover => "cover".into(),
        FileKind::CoverGuide => return "A guide on which to design a cover of your own".into(),
        FileKind::Slides => return "The puzzles and answers as PowerPoint slides".into(),
        FileKind::Page => return "A file for each page, and their index".into(),
        FileKind::Listing => {
            return "The front cover, sample pages and a description, for the shop".into();
        }
    };
    match facts.cover {
        Some(cover) => format!("The {}'s {part}, to upload to {}", cover.binding, cover.printer),
        None => format!("The book's {part}"),
    }
}

/// The files that the seed file names, those in the folders that it names, and those `read`.
fn named(host: &dyn Host, settings: &Settings, read: &[PathBuf]) -> BTreeSet<PathBuf> {
    let spread = |path: PathBuf| match host.folder().is_folder(&path) {
        true => host.files_in(&path),
        false => vec![path],
    };
    settings.named_files().into_iter().chain(read.iter().cloned()).flat_map(spread).collect()
}

/// The seed file, the lock and the files at `paths`, each named from the book's folder.
fn sources(
    host: &dyn Host,
    texts: &Texts,
    paths: BTreeSet<PathBuf>,
    notes: &mut Vec<String>,
) -> Result<Vec<File>> {
    let text = |path: &Path, text: &str| File {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        bytes: text.into(),
    };
    let mut files = vec![text(host.seed_file(), &texts.seed)];
    files.extend(texts.lock.as_ref().map(|lock| text(&host.lock_file(), lock)));
    for path in paths {
        let Some(name) = name_inside(host, &path) else {
            let path = path.display();
            notes.push(format!("`{path}` is outside the book's folder, so the zip is without it"));
            continue;
        };
        match host.folder().read(&path, INPUT_LIMIT_MIB) {
            Ok(_) if files.iter().any(|file| file.name == name) => {}
            Ok(bytes) => files.push(File { name, bytes }),
            // The lock holds the puzzles of a file that has gone.
            Err(error) if error.reason == Some(Reason::Missing) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(files)
}

/// A file's name from the book's folder: as it was typed, or else as links and `..` lead.
fn name_inside(host: &dyn Host, path: &Path) -> Option<String> {
    let folder = host.seed_file().parent()?;
    let is_plain = |name: &&Path| {
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    };
    path.strip_prefix(folder).ok().filter(is_plain).map(slashed).or_else(|| {
        let root = host.folder().resolve(folder_of(host.seed_file()))?;
        host.folder().resolve(path)?.strip_prefix(root).ok().map(slashed)
    })
}

fn slashed(path: &Path) -> String {
    let parts = path.iter().filter(|&part| part != ".").map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

fn zip(texts: &Texts, files: &[File]) -> Result<File> {
    Ok(File { name: format!("{}.zip", list::stem_for(&texts.seed)), bytes: archive::pack(files)? })
}
