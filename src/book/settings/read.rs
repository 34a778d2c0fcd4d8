//! From the YAML tree to settings, for the book and for each edition.

use std::path::Path;
use std::sync::Arc;

use super::{Settings, contradictions, section};
use crate::book::choices::Part;
use crate::book::declare::{Fields, InEdition, Keys, SeedFile, excerpt, join, locate, name};
use crate::book::yaml::{self, Child, Document, Node};
use crate::folder::Folder;
use crate::printer::Binding;
use crate::{Error, Mend, Result};

/// The layout of seed file that this release reads; a file without `format` has the first.
const FORMAT: &str = "1";
/// Every edition's files are held in memory until all can be saved.
const MOST_EDITIONS: usize = 20;

const EDITIONS: &str = name!(Settings.editions);

pub fn settings(text: &str, path: &Path, files: Arc<dyn Folder>) -> Result<Settings> {
    let document = Document::parse(text)?;
    let root = document.root.as_ref().ok_or_else(|| {
        Error::bad_input("the seed file is empty").help("`kakuro init` writes one to start from")
    })?;
    check_format(root)?;
    let file = SeedFile { path, files: &files, book: None };
    let outer = Fields::new(file, root, Settings::table(), String::new())?;
    let mut keys = outer.clone();
    keys.file.book = Some(&outer);
    let mut book = without_sections(&keys)?;
    book.sections = section::read_all(&keys)?;
    for child in named_editions(&keys)? {
        let edition = edition(child, &keys, &book);
        let named = |error| Error { edition: Some(child.key.trim().into()), ..error };
        book.editions.push(edition.map_err(named)?);
    }
    Ok(book)
}

/// Reads each key, and then settles what one key means for another.
fn without_sections(keys: &Fields) -> Result<Settings> {
    let mut settings = Settings::from_fields(keys)?;
    let pages = [name!(Settings.before), name!(Settings.after)].map(|name| keys.tables(name));
    for (page, keys) in
        settings.before.iter().chain(&settings.after).zip(pages.into_iter().flatten())
    {
        page.check(&keys?)?;
    }
    contradictions::check(&settings, keys)?;
    super::wording::apply(&mut settings)?;
    if settings.class_set {
        settings.omit.extend(Part::FRONT_MATTER);
    }
    if settings.binding == Binding::Screen {
        settings.printer = None;
    } else if !settings.has_numbered_pages() {
        settings.omit.insert(Part::Contents);
    }
    super::colouring::keep_printers_black(&mut settings, keys)?;
    Ok(settings)
}

/// The keys and values of the book or of one edition, each on a line.
pub fn typed(keys: &Fields) -> Result<String> {
    let entries = keys.entries.iter().filter(|entry| entry.key.name != EDITIONS);
    entries
        .map(|entry| {
            entry.value.check_aliases()?;
            Ok(format!("{}: {}\n", entry.key.name, yaml::on_one_line(entry.value)))
        })
        .collect()
}

/// Comes first, as a newer format may have keys that would otherwise be called mistakes.
fn check_format(root: &Node) -> Result<()> {
    let name = name!(Settings.format);
    match root.children.iter().find(|child| child.key.eq_ignore_ascii_case(name)) {
        Some(child) if *child.node.text != *FORMAT => {
            let cause = format!("this release reads seed files of `format: {FORMAT}` only");
            let error = Error::bad_input(cause).help(
                "install a newer release of kakuro; if you meant the size of a page, use `trim`",
            );
            Err(locate(error, name, child.line))
        }
        _ => Ok(()),
    }
}

/// The entries under `editions`.
fn named_editions<'a>(book: &Fields<'a>) -> Result<&'a [Child]> {
    let Some(entry) = book.given(EDITIONS) else { return Ok(&[]) };
    let error = match entry.value.entries() {
        Some(editions) if editions.len() <= MOST_EDITIONS => return Ok(editions),
        Some(_) => Error::bad_input(format!("a book has at most {MOST_EDITIONS} other editions"))
            .help("remove some"),
        None => Error::bad_input("each edition needs a name").help(
            "write a line for each under `editions:`, such as `hardback: { binding: hardcover }`",
        ),
    };
    Err(book.locate(EDITIONS, error))
}

/// Reads one edition of `book`, which has the editions before it already.
fn edition(child: &Child, book_keys: &Fields, book: &Settings) -> Result<Settings> {
    let name = child.key.trim();
    let path = join(EDITIONS, name);
    let taken = book.editions.iter().flat_map(|edition| edition.edition.as_deref());
    check_name(name, taken).map_err(|error| locate(error, &path, child.line))?;
    if child.node.entries().is_none() {
        let error = Error::bad_input(format!("the edition {name} has no settings"))
            .help(format!("give those that differ, as in `{name}: {{ binding: hardcover }}`"));
        return Err(locate(error.mend(Mend::remove("")), &path, child.line));
    }
    let own = Fields::new(book_keys.file, &child.node, Settings::table(), path)?;
    if let Some(entry) = own.entries.iter().find(|it| it.key.in_edition == InEdition::Shared) {
        let name = entry.key.name;
        let cause = format!("an edition cannot have `{name}`: all share one set of puzzles");
        let help = "set it for the whole book, or make another seed file; for fewer puzzles to a \
                    page, give the edition `per_page`";
        return Err(own.locate(name, Error::bad_input(cause).help(help).mend(Mend::remove(""))));
    }
    let mut edition = without_sections(&own.clone().within(book_keys))?;
    let mut outer = book_keys.clone();
    outer.entries.retain(|entry| match entry.key.in_edition {
        InEdition::SameBinding => edition.binding == book.binding,
        InEdition::SameLanguage => edition.language.code() == book.language.code(),
        _ => true,
    });
    if outer.entries.len() < book_keys.entries.len() {
        edition = without_sections(&own.clone().within(&outer))?;
    }
    edition.sections = book.sections.clone();
    if own.given(name!(Settings.per_page)).is_some() {
        edition.sections.iter_mut().for_each(|section| section.per_page = edition.per_page);
    }
    let digits = |settings: &Settings| settings.isbn.as_ref().map(|isbn| isbn.digits());
    if edition.isbn.is_some() && book.with_editions().any(|it| digits(it) == digits(&edition)) {
        let error = Error::bad_input("another edition has this ISBN").help("give each its own");
        return Err(own.locate(name!(Settings.isbn), error.mend(Mend::remove(""))));
    }
    Ok(edition)
}

/// An edition's name is its folder's, on any system, beside that of the listing.
fn check_name<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> Result<()> {
    let is_plain = |c: char| c.is_alphanumeric() || " -_".contains(c);
    if !(name.chars().all(is_plain) && (1..=60).contains(&name.len())) {
        return Err(Error::bad_input(format!(
            "`{}` cannot be the name of a folder",
            excerpt(name)
        ))
        .help("name the edition with a few letters, digits, spaces and hyphens"));
    }
    if taken.chain(["listing"]).any(|other| other.to_lowercase() == name.to_lowercase()) {
        return Err(Error::bad_input(format!("the name `{name}` is taken"))
            .help("give this edition another"));
    }
    Ok(())
}
