//! From the YAML tree to settings, for the book and for each edition.

use std::path::Path;
use std::sync::Arc;

use super::fields::{self, Fields, choice, excerpt, path, switch};
use super::places::Places;
use super::yaml::{self, Node, Value};
use super::{Cover, FontFiles, OwnPage, SectionPlan, Settings, section};
use crate::book::choices::{CoverLayout, CoverPart, PER_PAGE, Part, Theme};
use crate::book::keys::{BOOK, InEdition};
use crate::explain::Language;
use crate::files::INPUT_LIMIT_MIB;
use crate::folder::Folder;
use crate::printer::{Binding, Paper, Printer};
use crate::{Error, Result};

/// The layout of seed file that this release reads; a file without `format` has the first.
const FORMAT: &str = "1";
/// Every edition's files are held in memory until all can be saved.
const MOST_EDITIONS: usize = 20;

pub fn settings(text: &str, file: &Path, files: Arc<dyn Folder>) -> Result<Settings> {
    let root = yaml::parse(text)?.ok_or_else(|| {
        Error::bad_input("the seed file is empty").help("`kakuro init` writes one to start from")
    })?;
    check_format(&root)?;
    let keys = Fields::new(&root, &BOOK, String::new())?;
    let read_text = |name: &Path| {
        let path = file.with_file_name(name);
        Ok((files.read_text(&path, INPUT_LIMIT_MIB)?, path))
    };
    let mut book = edition(&keys, file, &files, Vec::new())?;
    book.sections = section::read_all(&keys, &read_text)?;
    for (name, own) in editions(&keys)? {
        let mut sections = book.sections.clone();
        if let Some(per_page) = own.get("per_page", choice(PER_PAGE))? {
            sections.iter_mut().for_each(|section| section.per_page = Some(per_page));
        }
        let binding = own.clone().within(&keys).value("binding", choice(Binding::NAMES))?;
        // A paperback's price would be wrong on a hardcover.
        let outer =
            if binding == book.binding { keys.clone() } else { keys.clone().without("price") };
        let edition = edition(&own.clone().within(&outer), file, &files, sections)?;
        let digits = |settings: &Settings| settings.isbn.as_ref().map(|isbn| isbn.digits());
        if edition.isbn.is_some() && book.with_editions().any(|it| digits(it) == digits(&edition)) {
            let error = Error::bad_input("another edition has this ISBN");
            return Err(own.locate("isbn", error.help("give each edition its own, or none")));
        }
        book.editions.push(Settings { edition: Some(name), ..edition });
    }
    Ok(book)
}

fn edition(
    keys: &Fields,
    file: &Path,
    files: &Arc<dyn Folder>,
    sections: Vec<SectionPlan>,
) -> Result<Settings> {
    let own_pages = |key| keys.tables(key).map(|page| own_page(&page?)).collect::<Result<Vec<_>>>();
    let (fonts, binding) = (keys.table("fonts")?, keys.value("binding", choice(Binding::NAMES))?);
    let class_set = keys.value("class_set", switch)?;
    let mut omit = keys.list("omit", choice(Part::NAMES))?;
    omit.extend(class_set.then_some(Part::FRONT_MATTER));
    Ok(Settings {
        path: file.to_owned(),
        files: files.clone(),
        title: keys.text("title")?.ok_or_else(|| keys.lacks("title"))?,
        subtitle: keys.text("subtitle")?,
        author: keys.text("author")?,
        series: keys.text("series")?,
        volume: keys.get("volume", keys.whole("volume"))?,
        publisher: keys.text("publisher")?,
        seed: keys.text("seed")?.ok_or_else(|| keys.lacks("seed"))?,
        trim: keys.value("trim", str::parse)?,
        printer: keys
            .value("printer", choice(Printer::NAMES))?
            .filter(|_| binding != Binding::Screen),
        binding,
        paper: keys.value("paper", choice(Paper::NAMES))?,
        price: keys.get("price", str::parse)?,
        theme: keys.value("theme", choice(Theme::NAMES))?,
        large_print: keys.value("large_print", switch)?,
        language: keys.value("language", Language::named)?,
        hints: keys.value("hints", switch)?,
        class_set,
        play_at: keys.get("play_at", str::parse)?,
        avoid: keys.list("avoid", path)?,
        dedication: keys.text("dedication")?,
        copyright: keys.text("copyright")?,
        isbn: keys.get("isbn", str::parse)?,
        before: own_pages("before")?,
        after: own_pages("after")?,
        omit: omit.concat().into_iter().collect(),
        fonts: FontFiles {
            text: fonts.list("text", path)?,
            headings: fonts.list("headings", path)?,
        },
        clue_style: keys.get("clue_style", str::parse)?.unwrap_or_default(),
        templates: keys.get("templates", path)?,
        cover: cover(&keys.table("cover")?)?,
        sections,
        edition: None,
        editions: Vec::new(),
        places: Arc::new(Places::of(keys)?),
    })
}

/// Comes first, as a newer format may have keys that would otherwise be called mistakes.
fn check_format(root: &Node) -> Result<()> {
    let Value::Table(items) = &root.value else { return Ok(()) };
    match items.chunks_exact(2).find(|pair| pair[0].text().eq_ignore_ascii_case("format")) {
        Some([key, value]) if value.text() != FORMAT => {
            let cause = format!("this release reads seed files of `format: {FORMAT}` only");
            let error = Error::bad_input(cause).help(
                "install a newer release of kakuro; if you meant the size of a page, use `trim`",
            );
            Err(fields::locate(error, "format", key.line))
        }
        _ => Ok(()),
    }
}

/// Each edition's name and its own keys.
fn editions<'a>(book: &Fields<'a>) -> Result<Vec<(String, Fields<'a>)>> {
    let Some(entry) = book.given("editions") else { return Ok(Vec::new()) };
    let Value::Table(items) = &entry.value.value else {
        let error = Error::bad_input("each edition needs a name").help(
            "write a line for each under `editions:`, such as `hardback: { binding: hardcover }`",
        );
        return Err(book.locate("editions", error));
    };
    if items.len() > 2 * MOST_EDITIONS {
        let error = Error::bad_input(format!("a book has at most {MOST_EDITIONS} other editions"));
        return Err(book.locate("editions", error.help("remove some")));
    }
    let mut editions: Vec<(String, Fields)> = Vec::new();
    for pair in items.chunks_exact(2) {
        let (name, path) = (pair[0].text().trim(), format!("editions.{}", pair[0].text().trim()));
        let taken = editions.iter().map(|(name, _)| name.as_str());
        check_name(name, taken).map_err(|error| fields::locate(error, &path, pair[0].line))?;
        if !matches!(pair[1].value, Value::Table(_)) {
            let error = Error::bad_input(format!("the edition {name} has no settings"))
                .help(format!("give those that differ, as in `{name}: {{ binding: hardcover }}`"));
            return Err(fields::locate(error, &path, pair[0].line));
        }
        let keys = Fields::new(&pair[1], &BOOK, path)?;
        let mut shared = BOOK.keys().filter(|key| key.in_edition == InEdition::Shared);
        if let Some(key) = shared.find(|key| keys.has(key.name)) {
            let cause =
                format!("an edition cannot have `{}`: all share one set of puzzles", key.name);
            let help = "set it for the whole book, or make another seed file; for fewer puzzles to \
                        a page, give the edition `per_page`";
            return Err(keys.locate(key.name, Error::bad_input(cause).help(help)));
        }
        editions.push((name.into(), keys));
    }
    Ok(editions)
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

fn own_page(keys: &Fields) -> Result<OwnPage> {
    let page = OwnPage {
        title: keys.text("title")?,
        text: keys.text("text")?,
        file: keys.get("file", path)?,
        picture: keys.get("picture", path)?,
        caption: keys.text("caption")?,
    };
    match page {
        OwnPage { picture: None, caption: Some(_), .. } => Err(keys.lacks("picture")),
        OwnPage { title: None, text: None, file: None, picture: None, .. } => {
            Err(keys.lacks("text"))
        }
        page => Ok(page),
    }
}

fn cover(keys: &Fields) -> Result<Cover> {
    Ok(Cover {
        layout: keys.get("layout", choice(CoverLayout::NAMES))?,
        background: keys.get("background", str::parse)?,
        accent: keys.get("accent", str::parse)?,
        text: keys.get("text", str::parse)?,
        art: keys.get("art", path)?,
        art_has_title: keys.value("art_has_title", switch)?,
        blurb: keys.text("blurb")?,
        spine: keys.get("spine", crate::printer::spine)?,
        omit: keys.list("omit", choice(CoverPart::NAMES))?.into_iter().collect(),
    })
}
