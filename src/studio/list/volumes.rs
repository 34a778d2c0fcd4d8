//! Starting a book from others: a copy, the next volume of a series, or an omnibus.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde_json::Value;

use super::{Listed, NewBook, items, path, remove, set, text, values_of};
use crate::book::yaml::{Document, Edit, PathPart};
use crate::book::{SectionPlan, Settings, levels_in};
use crate::generate::fresh_seed;
use crate::studio::host::{Host, Texts};
use crate::{Error, Result};

/// What is true of one printed book alone. A finished wrap shows its title and its number.
const ONE_BOOKS_OWN: [&str; 2] = ["isbn", "cover.wrap"];
/// What fits a volume, and not a book that is several times as thick.
const ONE_VOLUMES_OWN: [&str; 3] = ["pages", "price", "cover.spine"];

/// The same book with the same puzzles, under a title that tells the two apart.
pub fn copy(host: &dyn Host, list: &[Listed], book: &Listed, draft: Texts) -> NewBook {
    let values = values_of(&draft.seed);
    let mut edits = vec![set("title", format!("{} (copy)", text(&values, "title")))];
    // A volume may list its own lock, but its copy repeats every puzzle of that.
    let own =
        items(&values, "avoid").iter().position(|it| it.as_str() == book.lock_name.as_deref());
    edits.extend(own.map(|index| remove(&format!("avoid.{index}"))));
    // A seed file that is not valid YAML is copied as it is.
    let seed = Document::edited(&draft.seed, &edits).map_or(draft.seed, |it| it.text());
    NewBook::titled(host, list, seed, draft.lock)
}

/// A book with the design of `book`, the next free number in its series, a new seed, and no puzzle
/// of any other volume. Dates go on from where the latest volume ends.
pub fn next_volume(host: &dyn Host, list: &[Listed], book: &Listed) -> Result<NewBook> {
    let settings = Settings::parse_in(&book.seed, host.seed_file(), host.folder())?;
    let values = values_of(&book.seed);
    let series = series_of(&values);
    let volumes = list.iter().map(|it| (it, values_of(&it.seed))).filter(|(_, other)| {
        series_of(other).to_lowercase() == series.to_lowercase() && !is_omnibus(other)
    });
    let volumes = Vec::from_iter(volumes);
    let own = number_of(&values);
    let number = volumes.iter().map(|(_, it)| number_of(it)).fold(own, usize::max) + 1;

    let mut edits = vec![set("series", series), set("volume", number), new_seed()?];
    edits.extend(without(&values, &ONE_BOOKS_OWN));
    let mut words =
        ["title", "subtitle"].map(|key| (key.to_owned(), text(&values, key).to_owned()));
    if let Some(start) = before_number(&settings.title, own) {
        words[0].1 = format!("{start}{number}");
    }
    let mut words = Vec::from(words);
    for section in &settings.sections {
        words.push((section.key("title"), section.title.clone().unwrap_or_default()));
    }
    let (dates, years) = later_dates(&settings.sections, number - own);
    edits.extend(dates);
    for (key, old) in words.into_iter().filter(|(_, old)| !old.is_empty()) {
        let new =
            years.map_or(old.clone(), |(from, to)| old.replace(&from.to_string(), &to.to_string()));
        edits.extend((new != old || key == "title").then(|| set(&key, new)));
    }

    let avoided = items(&values, "avoid");
    let locks = volumes.iter().filter_map(|(it, _)| it.lock_name.as_deref());
    let locks = locks.filter(|&name| !avoided.iter().any(|it| it == name));
    edits.extend(locks.zip(avoided.len()..).map(|(name, at)| set(&format!("avoid.{at}"), name)));

    // The author's own puzzles have been printed now.
    let guests = Vec::from_iter(settings.sections.iter().filter(|it| it.count().is_none()));
    if guests.len() == settings.sections.len() {
        return Err(Error::unmet("all of this book's puzzles come from files or other books")
            .help("make a copy of it, and give that other puzzles"));
    }
    edits.extend(guests.iter().rev().map(|it| remove(&format!("sections.{}", it.index))));
    Ok(NewBook::titled(host, list, Document::edited(&book.seed, &edits)?.text(), None))
}

/// A book with the design of the first of `volumes`, and a section for each level that they have.
pub fn omnibus(host: &dyn Host, list: &[Listed], volumes: &[Listed]) -> Result<NewBook> {
    let first = volumes.first().ok_or_else(|| Error::bad_input("no book is chosen"))?;
    let values = values_of(&first.seed);
    let mut volumes = Vec::from_iter(volumes);
    volumes.sort_by_cached_key(|it| number_of(&values_of(&it.seed)));
    let (mut locks, mut levels) = (Vec::new(), BTreeSet::new());
    for Listed { lock_name, seed, .. } in volumes {
        let name = lock_name.as_ref().ok_or_else(|| {
            Error::unmet(format!("“{}” has no puzzles yet", super::title_in(seed)))
                .help("open it once, so that they are made")
        })?;
        let lock = host.seed_file().with_file_name(name);
        levels.extend(levels_in(&host.folder().read_text(&lock, crate::files::INPUT_LIMIT_MIB)?)?);
        locks.push(name);
    }
    let mut edits = vec![set("title", format!("{} Omnibus", series_of(&values))), new_seed()?];
    let others = ["subtitle", "series", "volume", "avoid", "first_number", "cover.blurb"];
    edits.extend(without(&values, &[&ONE_BOOKS_OWN[..], &ONE_VOLUMES_OWN, &others].concat()));
    edits.push(remove("sections"));
    // A puzzle that is beyond every level can only be taken by a section that takes them all.
    let levels = if levels.contains(&None) { BTreeSet::from([None]) } else { levels };
    for (index, level) in levels.into_iter().enumerate() {
        edits.extend(level.map(|level| set(&format!("sections.{index}.level"), level.name())));
        let from = |(at, name)| set(&format!("sections.{index}.from.{at}"), name);
        edits.extend(locks.iter().enumerate().map(from));
    }
    Ok(NewBook::titled(host, list, Document::edited(&first.seed, &edits)?.text(), None))
}

fn new_seed() -> Result<Edit> {
    Ok(set("seed", fresh_seed()? as u32))
}

/// A first volume seldom names its series. Its title then does, without any number at its end.
fn series_of(book: &Value) -> &str {
    let title = text(book, "title");
    let start = before_number(title, number_of(book)).unwrap_or(title);
    book["series"].as_str().unwrap_or(start.trim_end_matches([' ', ',', ':', '-', '#']))
}

fn number_of(book: &Value) -> usize {
    text(book, "volume").parse().unwrap_or(1)
}

/// The start of a title that ends in this number.
fn before_number(title: &str, number: usize) -> Option<&str> {
    title.strip_suffix(&number.to_string()).filter(|start| start.ends_with([' ', '#']))
}

/// No volume may avoid an omnibus, which may come to repeat its puzzles.
fn is_omnibus(book: &Value) -> bool {
    let is_lock = |name: &Value| name.as_str().is_some_and(|name| name.ends_with(".lock"));
    items(book, "sections").iter().all(|section| items(section, "from").iter().any(is_lock))
}

/// Takes keys out of a book and out of each of its editions.
fn without(book: &Value, keys: &[&str]) -> Vec<Edit> {
    let editions = book["editions"].as_object().into_iter().flat_map(|it| it.keys());
    let tables = editions.map(|name| ["editions", name].map(|it| PathPart::Key(it.into())).into());
    let from = |table: Vec<PathPart>| {
        keys.iter().map(move |key| Edit::Remove {
            path: [table.clone(), path(key)].concat(),
            keep: table.len(),
        })
    };
    tables.chain([Vec::new()]).flat_map(from).collect()
}

/// Moves the dates on by so many volumes, and gives the first year before and after. A book of one
/// calendar year becomes a later calendar year, with or without a leap day.
fn later_dates(sections: &[SectionPlan], volumes: usize) -> (Vec<Edit>, Option<(i16, i16)>) {
    let dated = sections.iter().filter_map(|it| Some((it, it.dates?.start, it.date(it.count()?)?)));
    let first = dated.clone().map(|(_, start, _)| start).min();
    let Some((first, end)) = first.zip(dated.clone().map(|(.., end)| end).max()) else {
        return (Vec::new(), None);
    };
    let is_a_year = first.checked_add(jiff::Span::new().years(1)).is_ok_and(|it| it == end);
    let span = if is_a_year { jiff::Span::new().years(1) } else { end - first };
    let later = |date: Date| (0..volumes).fold(date, |date, _| date.saturating_add(span));
    let mut edits = Vec::new();
    for (section, start, end) in dated {
        edits.push(set(&section.key("start"), later(start)));
        if section.count() == usize::try_from((end - start).get_days()).ok() {
            edits.push(set(&section.key("count"), (later(end) - later(start)).get_days()));
        }
    }
    (edits, Some((first.year(), later(first).year())))
}
