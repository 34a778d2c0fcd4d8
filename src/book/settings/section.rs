//! A section, as the seed file asks for it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::Span;
use jiff::civil::Date;

use super::fields::{Fields, choice, excerpt, path};
use crate::book::choices::{Every, MOST_PUZZLES, Order, PER_PAGE};
use crate::generate::{Shape, Spec};
use crate::puzzle::Size;
use crate::solve::{Level, Technique};
use crate::{Error, Result};

/// The most kinds in a cycle: a month of days.
const LONGEST_CYCLE: usize = 31;

/// A section as the seed file asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SectionPlan {
    /// Its place among the sections, from 0.
    pub index: usize,
    /// Its line in the seed file.
    pub line: usize,
    /// Says which section this is, whatever its title, count or place. No two are the same.
    pub id: Option<String>,
    /// Its heading.
    pub title: Option<String>,
    /// The name printed in place of its level's.
    pub label: Option<String>,
    /// The author's words for its first page.
    pub text: Option<String>,
    /// A file with more of them: Markdown (`.md`) or plain text.
    pub file: Option<PathBuf>,
    /// A PNG or JPEG file for its first page.
    pub picture: Option<PathBuf>,
    /// Puzzles to a page: 1, 2, 4 or 6. `None` leaves it to the trim.
    pub per_page: Option<usize>,
    /// Where its puzzles come from.
    pub supply: Supply,
    /// How they follow each other.
    pub order: Order,
    /// Their dates.
    pub dates: Option<Dates>,
}

/// Where a section's puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The generator.
    Generated {
        /// Their kinds, which take turns from the first. There is at least one.
        specs: Vec<Spec>,
        /// How many puzzles.
        count: usize,
    },
    /// Files of the author's own, or other books' locks.
    Files {
        /// The files, as typed.
        names: Vec<PathBuf>,
        /// The one level to take from them.
        level: Option<Level>,
    },
}

/// The dates of a section's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dates {
    /// The first puzzle's.
    pub start: Date,
    /// The time to each next one.
    pub every: Every,
}

impl Dates {
    /// The date of the puzzle at `index`, from 0.
    pub fn at(self, index: usize) -> Option<Date> {
        let step = if self.every == Every::Week { 7 } else { 1 };
        let days = i64::try_from(index).ok()?.checked_mul(step)?;
        self.start.checked_add(Span::new().try_days(days).ok()?).ok()
    }
}

impl SectionPlan {
    /// The kinds of puzzle that it generates, in turn; none if it reads files.
    pub fn specs(&self) -> &[Spec] {
        if let Supply::Generated { specs, .. } = &self.supply { specs } else { &[] }
    }

    /// How many puzzles it generates; `None` if it reads files.
    pub fn count(&self) -> Option<usize> {
        if let Supply::Generated { count, .. } = self.supply { Some(count) } else { None }
    }

    /// The level that all its puzzles are asked to have.
    pub fn level(&self) -> Option<Level> {
        match self.supply {
            Supply::Files { level, .. } => level,
            Supply::Generated { .. } => self.shared(|spec| spec.level),
        }
    }

    /// The technique that all its puzzles are asked to need.
    pub fn technique(&self) -> Option<Technique> {
        self.shared(|spec| spec.technique)?
    }

    fn shared<T: PartialEq>(&self, of: fn(&Spec) -> T) -> Option<T> {
        let mut values = self.specs().iter().map(of);
        values.next().filter(|first| values.all(|value| value == *first))
    }

    /// The date of its puzzle at `index`, from 0.
    pub fn date(&self, index: usize) -> Option<Date> {
        self.dates?.at(index)
    }

    /// The path of one of its keys, for [`Settings::at_key`](super::Settings::at_key).
    pub fn key(&self, name: &str) -> String {
        format!("sections.{}.{name}", self.index)
    }
}

/// Gives the text of a file that the seed file names, and where that is.
pub type ReadText<'a> = &'a dyn Fn(&Path) -> Result<(String, PathBuf)>;

/// The sections of a book.
pub fn read_all(book: &Fields, read_text: ReadText) -> Result<Vec<SectionPlan>> {
    let max_run = book.value("max_run", book.whole("max_run"))?;
    let per_page = book.get("per_page", choice(PER_PAGE))?;
    let (mut sections, mut total, mut ids) = (Vec::new(), 0, HashSet::new());
    for (index, keys) in book.tables("sections").enumerate() {
        let keys = keys?;
        let dates = dates(&keys)?;
        let supply = match keys.list("from", path)? {
            names if names.is_empty() => generated(&keys, dates, max_run, read_text)?,
            names => files(&keys, names)?,
        };
        let section = SectionPlan {
            index,
            line: keys.line,
            id: keys.text("id")?,
            title: keys.text("title")?,
            label: keys.text("label")?,
            text: keys.text("text")?,
            file: keys.get("file", path)?,
            picture: keys.get("picture", path)?,
            per_page: keys.get("per_page", choice(PER_PAGE))?.or(per_page),
            order: order(&keys, dates)?,
            supply,
            dates,
        };
        if let Some(id) = section.id.as_ref().filter(|&id| !ids.insert(id.clone())) {
            let error = Error::bad_input(format!("another section has the id `{}`", excerpt(id)));
            return Err(keys.locate("id", error.help("give each section its own")));
        }
        total += section.count().unwrap_or(1);
        if total > MOST_PUZZLES {
            return Err(keys.locate("count", too_many_puzzles()));
        }
        sections.push(section);
    }
    if sections.is_empty() {
        return Err(book.lacks("sections"));
    }
    Ok(sections)
}

/// The error for a section that takes a book past its limit.
pub fn too_many_puzzles() -> Error {
    Error::bad_input(format!(
        "this section takes the book past the limit of {MOST_PUZZLES} puzzles"
    ))
    .help("split the book into volumes")
}

fn files(keys: &Fields, names: Vec<PathBuf>) -> Result<Supply> {
    let generator_keys =
        ["size", "count", "max_run", "band", "technique", "max_sum", "givens", "shape", "cycle"];
    if let Some(key) = generator_keys.into_iter().find(|key| keys.given(key).is_some()) {
        let error = Error::bad_input(format!("a section with `from` cannot have `{key}`"));
        return Err(keys.locate(key, error.help("remove it: the file's puzzles settle that")));
    }
    Ok(Supply::Files { names, level: keys.get("level", str::parse)? })
}

fn generated(
    keys: &Fields,
    dates: Option<Dates>,
    max_run: usize,
    read_text: ReadText,
) -> Result<Supply> {
    if keys.tables("cycle").nth(LONGEST_CYCLE).is_some() {
        let error = Error::bad_input(format!("a cycle has at most {LONGEST_CYCLE} kinds"));
        return Err(keys.locate("cycle", error.help("shorten it, or use several sections")));
    }
    let cycle = keys.tables("cycle").map(|kind| spec(&kind?.within(keys), max_run, read_text));
    let mut specs = cycle.collect::<Result<Vec<_>>>()?;
    match (specs.len(), dates) {
        (0, _) => specs.push(spec(keys, max_run, read_text)?),
        (7, Some(Dates { start, every: Every::Day })) => {
            specs.rotate_left(start.weekday().to_monday_zero_offset() as usize);
        }
        _ => {}
    }
    Ok(Supply::Generated { specs, count: keys.value("count", keys.whole("count"))? })
}

fn spec(keys: &Fields, book_max_run: usize, read_text: ReadText) -> Result<Spec> {
    let technique: Option<Technique> = keys.get("technique", str::parse)?;
    let level = keys.get("level", str::parse)?.or(technique.map(Technique::level));
    let level = level.ok_or_else(|| keys.lacks("level"))?;
    let shape = keys.get("shape", |text| shape(text, read_text))?;
    let size = keys.get("size", |text| text.parse::<Size>()?.check(Spec::SIDES))?;
    let size = size.or(shape.map(|shape| shape.size().unwrap_or(Shape::USUAL_SIZE)));
    let spec = Spec {
        max_run: keys.get("max_run", keys.whole("max_run"))?.unwrap_or(book_max_run),
        band: keys.value("band", str::parse)?,
        technique,
        max_sum: keys.value("max_sum", keys.whole("max_sum"))? as u8,
        givens: keys.value("givens", keys.whole("givens"))?,
        shape,
        ..Spec::new(size.ok_or_else(|| keys.lacks("size"))?, level)
    };
    spec.check().map_err(|error| keys.locate_table(error))
}

fn shape(text: &str, read_text: ReadText) -> Result<Shape> {
    if let Some(shape) = Shape::named(text) {
        return Ok(shape);
    }
    let (picture, file) = read_text(&path(text)?).map_err(|error| {
        error.help(format!("name a text file, or choose from {}", Shape::NAMES.join(", ")))
    })?;
    Shape::from_picture(&picture).map_err(|error| error.at(file.display()))
}

fn dates(keys: &Fields) -> Result<Option<Dates>> {
    if keys.given("start").or(keys.given("every")).is_none() {
        return Ok(None);
    }
    let (start, every) = (keys.value("start", date)?, keys.value("every", choice(Every::NAMES))?);
    Ok(Some(Dates { start, every }))
}

/// The year first, or the month by name: 01/02/2028 is another date on each side of the Atlantic.
fn date(text: &str) -> Result<Date> {
    let plain = text.replace(['-', '/', '.', ','], " ");
    let forms = ["%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"].into_iter();
    let mut dates = forms.filter_map(|form| Date::strptime(form, &plain).ok());
    dates.find(|date| (1900..=2999).contains(&date.year())).ok_or_else(|| {
        Error::bad_input(format!("`{}` is not a date from 1900 to 2999", excerpt(text)))
            .help("write the year, the month and the day, as in 2028-01-31")
    })
}

fn order(keys: &Fields, dates: Option<Dates>) -> Result<Order> {
    match keys.get("order", choice(Order::NAMES))? {
        Some(Order::Even) if dates.is_some() => {
            let error = Error::bad_input("an even order would move puzzles to other dates");
            Err(keys.locate("order", error.help("remove `order`, or `start`")))
        }
        Some(order) => Ok(order),
        // So that more puzzles move no date's.
        None if dates.is_some() => Ok(Order::File),
        None => Ok(Order::Effort),
    }
}
