//! A section, as the seed file asks for it.

use std::collections::HashSet;
use std::path::PathBuf;

use jiff::Span;
use jiff::civil::Date;

use super::supply::{Supply, SupplyKeys};
use super::{PICTURE_FILES, Settings};
use crate::book::choices::{Every, MOST_PUZZLES, Order, PER_PAGE};
use crate::book::declare::*;
use crate::generate::Spec;
use crate::puzzle::{Secret, Size};
use crate::solve::{Level, Technique};
use crate::{Error, Mend, Result};

keys! {
    /// A section as the seed file asks for it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct SectionPlan, called "a section" {
        /// The section's name.
        pub title: Option<String> = key("Heading", text(), "Saturday Morning")
            .or_as("Its level or technique"),
        /// Where its puzzles come from.
        pub supply: Supply = from_keys(SupplyKeys::into_supply),
        /// Rising effort, the order of your file, or pages of even effort.
        pub order: Order = key("Order", labelled(Order::NAMES, order_label), "even")
            .or_else("`effort`; with dates, `file`", usual_order).rare(),
        /// The dates of its puzzles.
        pub dates: Option<Dates> = from_keys(DateKeys::into_dates),
        /// How many share a page.
        pub per_page: Option<usize> = key("Per page", whole(PER_PAGE), "2").or_the_books(),
        /// Digits that lettered cells spell in each puzzle, over a line to write them on. A 0 is
        /// printed as it is.
        pub secret: Option<Secret> = key("Secret", parsed(Kind::Text, str::parse::<Secret>), "14.06.2027").rare(),
        /// Printed in place of the level's name.
        pub label: Option<String> = key("Level's name", text(), "Fiendish").rare(),
        /// Your words for the section's first page.
        pub text: Option<String> = key("Opening words", prose(), "Take these slowly.").rare(),
        /// Words for its first page: Markdown if the file's name ends in .md or .markdown, or else plain text.
        pub file: Option<PathBuf> = key("Opening words from a file", file(&["md", "markdown", "txt"]), "opening.md").rare(),
        /// A PNG or JPEG file for the section's first page.
        pub picture: Option<PathBuf> = key("Opening picture", file(PICTURE_FILES), "morning.jpg").rare(),
        /// Says which section this is, so that it keeps its puzzles when its title, count or place
        /// changes. It is not printed.
        pub id: Option<String> = key("Id", text(), "mornings").automatic(),

        /// Its place among the sections, from 0.
        pub index: usize = derived(|_| Ok(0)),
        /// Its line in the seed file.
        pub line: usize = derived(|keys| Ok(keys.line)),
        /// Whether its kinds are typed under `cycle`.
        has_cycle: bool = derived(|keys| Ok(keys.tables(name!(SupplyKeys.cycle)).next().is_some())),
    }
}

keys! {
    struct DateKeys, called "a section" {
        /// Gives each puzzle a date, from this one: year, month, day.
        start: Option<Date> = key("First date", parsed(Kind::Date, date), "2028-01-01").rare(),
        /// The time from one date to the next.
        every: Every = key("One puzzle every", choice(Every::NAMES), "week").or("day").rare(),
    }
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

    /// The columns and rows that one of its boards takes on a page, with the line for its `secret`.
    pub fn extent(&self, size: Size) -> Size {
        self.secret.as_ref().map_or(size, |secret| secret.extent(size))
    }

    /// The date of its puzzle at `index`, from 0.
    pub fn date(&self, index: usize) -> Option<Date> {
        self.dates?.at(index)
    }

    /// The place in its `cycle` of its first puzzle's kind. Seven daily kinds start on Monday.
    fn first_kind(&self) -> usize {
        match (self.specs().len(), self.dates) {
            (7, Some(Dates { start, every: Every::Day })) => {
                start.weekday().to_monday_zero_offset() as usize
            }
            _ => 0,
        }
    }

    /// The path of the table in which one of its kinds is typed.
    pub(crate) fn kind_key(&self, spec: Spec) -> String {
        let turn = self.specs().iter().position(|&it| it == spec).filter(|_| self.has_cycle);
        match turn.map(|turn| (turn + self.first_kind()) % self.specs().len()) {
            Some(item) => format!("{}.{item}", self.key(name!(SupplyKeys.cycle))),
            None => format!("{}.{}", name!(Settings.sections), self.index),
        }
    }

    /// The path of one of its keys, for [`Settings::at_key`](super::Settings::at_key).
    pub fn key(&self, name: &str) -> String {
        format!("sections.{}.{name}", self.index)
    }
}

/// The sections of a book.
pub fn read_all(book: &Fields) -> Result<Vec<SectionPlan>> {
    let (mut sections, mut total, mut ids) = (Vec::new(), 0, HashSet::new());
    for (index, keys) in book.tables(name!(Settings.sections)).enumerate() {
        let keys = keys?;
        let mut section = SectionPlan { index, ..SectionPlan::from_fields(&keys)? };
        let first = section.first_kind();
        if let Supply::Generated { specs, .. } = &mut section.supply {
            specs.rotate_left(first);
        }
        if section.order == Order::Even && section.dates.is_some() {
            let error = Error::bad_input("an even order would move puzzles to other dates");
            return Err(keys.locate(name!(SectionPlan.order), error.mend(Mend::remove(""))));
        }
        if let Some(id) = section.id.as_ref().filter(|&id| !ids.insert(id.clone())) {
            let error = Error::bad_input(format!("another section has the id `{}`", excerpt(id)));
            let free = (2..).map(|n| format!("{id}-{n}")).find(|id| !ids.contains(id));
            return Err(keys.locate(name!(SectionPlan.id), error.mend(Mend::set("", free))));
        }
        let room = MOST_PUZZLES - total;
        total += section.count().unwrap_or(1);
        if total > MOST_PUZZLES {
            let mend = if room > 0 { Mend::set("", room) } else { Mend::remove(&keys.path) };
            let error = too_many_puzzles().mend(mend.costing_puzzles());
            return Err(keys.locate(name!(SupplyKeys.count), error));
        }
        sections.push(section);
    }
    if sections.is_empty() {
        return Err(book.lacks(name!(Settings.sections)));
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

impl DateKeys {
    fn into_dates(self, keys: &Fields) -> Result<Option<Dates>> {
        if let (None, Some(every)) = (self.start, keys.given(name!(DateKeys.every))) {
            return Err(keys.lacks(name!(DateKeys.start)).mend(Mend::remove(&every.path)));
        }
        Ok(self.start.map(|start| Dates { start, every: self.every }))
    }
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

/// Dated puzzles stay in the order in which they came, so that adding more moves none to another date.
fn usual_order(keys: &Fields) -> Order {
    if keys.given(name!(DateKeys.start)).is_some() { Order::File } else { Order::Effort }
}

fn order_label(order: Order) -> Option<&'static str> {
    Some(match order {
        Order::Effort => "Easiest first",
        Order::File => "As in the file",
        Order::Even => "Even pages",
    })
}
