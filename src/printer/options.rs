//! One book's printer, binding, paper and trim, and what follows from them.

use std::ops::RangeInclusive;

use super::choices::{Binding, Paper};
use super::rules::{Rules, Spine, at_pages};
use super::table::Printer;
use super::trim::Trim;
use crate::length::INCH;
use crate::{Error, Mend, Result};

/// The edge of a sheet that a home printer cannot reach, in inches.
const HOME_MARGIN: f64 = 0.25;
/// That, and the holes of a copy shop's coil.
const PUNCHED_MARGIN: f64 = 0.625;

/// How a book is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintOptions {
    /// Who prints it; `None` for a home printer or a copy shop. A screen edition ignores it.
    pub printer: Option<Printer>,
    /// What holds its pages together.
    pub binding: Binding,
    /// The paper inside.
    pub paper: Paper,
    /// The size of a page.
    pub trim: Trim,
    /// The number of its first page, if its pages go in another book.
    pub first_page: Option<usize>,
}

/// The least room between any ink and the edges of a page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// At the binding.
    pub inside: f64,
    /// At the top, the bottom and the outer edge.
    pub other: f64,
}

impl PrintOptions {
    /// Whether it is solved on a tablet.
    pub fn is_screen(self) -> bool {
        self.binding == Binding::Screen
    }

    /// Whether a printer's rules apply: black ink, no links and a blank last page.
    pub fn for_printer(self) -> bool {
        self.printer.is_some() && !self.is_screen()
    }

    /// Whether its pages go in another book. They then keep to the printer's margins, but have no
    /// cover, no least count and no blank pages at their end.
    pub fn is_insert(self) -> bool {
        self.first_page.is_some() && !self.is_screen()
    }

    /// Whether it is sure to have left and right pages.
    pub fn is_bound(self) -> bool {
        self.for_printer()
            || self.is_insert()
            || matches!(self.binding, Binding::Coil | Binding::Saddle)
    }

    /// The least margins of a book of `pages` pages. The pages before an insert count too.
    pub fn least_margins(self, pages: usize) -> Margins {
        let pages = pages + self.first_page.map_or(0, |first| first - 1);
        let (inside, other) = match self.row() {
            Some(rules) => (at_pages(rules.inside_margin, pages), rules.other_margins),
            None if self.binding == Binding::Coil => (PUNCHED_MARGIN, HOME_MARGIN),
            None => (HOME_MARGIN, HOME_MARGIN),
        };
        Margins { inside: inside * INCH, other: other * INCH }
    }

    /// The pages on each piece of paper that is bound.
    pub(crate) fn page_multiple(self) -> usize {
        match self.binding {
            _ if self.is_insert() => 1,
            Binding::Saddle => 4,
            _ if self.is_bound() => 2,
            _ => 1,
        }
    }

    /// The page count of a book with this many printed pages. It includes the blank pages that are
    /// added: a printer keeps the last page for a barcode of its own.
    pub fn padded(self, pages: usize) -> usize {
        (pages + usize::from(self.for_printer() && !self.is_insert()))
            .next_multiple_of(self.page_multiple())
    }

    /// The printer's rules for each binding that it offers.
    pub(super) fn on_offer(self) -> &'static [Rules] {
        self.printer.map_or(&[], |printer| printer.profile().bindings)
    }

    pub(super) fn row(self) -> Option<&'static Rules> {
        self.on_offer().iter().find(|row| row.binding == self.binding)
    }

    /// The most pages that its printer binds, if it has one.
    pub fn most_pages(self) -> Option<usize> {
        self.row()?.most_pages(self.trim, self.paper)
    }

    /// The page counts that its printer binds, if it has one and is a whole book.
    pub(crate) fn page_limits(self) -> Option<RangeInclusive<usize>> {
        Some(self.row().filter(|_| !self.is_insert())?.fewest_pages..=self.most_pages()?)
    }

    /// A warning, if an insert of so many pages ends past the last page that its printer binds.
    pub(crate) fn doubt_last_page(self, pages: usize) -> Option<String> {
        let (printer, last, most) =
            (self.printer?, self.first_page? + pages - 1, self.most_pages()?);
        (last > most).then(|| {
            format!(
                "these pages end at {last}, and {printer} binds at most {most} of this size\n  \
                 help: check `first_page` and `pages`"
            )
        })
    }

    /// The printer's other bindings that take this trim and page count.
    pub(crate) fn bindings_for(self, pages: usize) -> impl Iterator<Item = Binding> {
        self.on_offer().iter().map(|row| row.binding).filter(move |&binding| {
            let limits = Self { binding, ..self }.page_limits();
            binding != self.binding && limits.is_some_and(|limits| limits.contains(&pages))
        })
    }

    /// The changes of paper or binding with which the printer takes this page count.
    pub fn mends_for(self, pages: usize) -> impl Iterator<Item = Mend> {
        let papers = Paper::NAMES.iter().filter(move |&&(_, paper)| {
            Self { paper, ..self }.page_limits().is_some_and(|limits| limits.contains(&pages))
        });
        let bindings = self.bindings_for(pages).map(|it| Mend::set("binding", it.name()));
        papers.map(|&(name, _)| Mend::set("paper", name)).chain(bindings)
    }

    /// The spine's width in points: the `typed` one, or else by the printer's figures.
    pub(crate) fn spine(self, typed: Option<f64>, pages: usize) -> Result<f64> {
        let Some(rules) = self.row() else { return Ok(0.0) };
        let (printer, likely) = (rules.printer, rules.likely_spine(pages, self.paper));
        match (&rules.spine, typed) {
            (Spine::None, _) => Ok(0.0),
            (_, Some(typed)) => Ok(typed),
            (Spine::Typed { .. }, None) => {
                let cause = format!("{printer} publishes no formula for the spine's width");
                let guess = format!("{:.2}in", likely.max(0.01));
                let help = format!(
                    "{guess} is a guess for {pages} pages; get the exact width for that page count \
                     from {printer}'s cover template"
                );
                Err(Error::bad_input(cause).help(help).mend(Mend::set("cover.spine", guess)))
            }
            (_, None) => Ok(likely * INCH),
        }
    }

    /// A warning if `spine` is so far from the likely width as to be a slip, or another book's.
    pub(crate) fn doubt_spine(self, spine: f64, pages: usize) -> Option<String> {
        let (spine, likely) = (spine / INCH, self.row()?.likely_spine(pages, self.paper));
        // The tolerance is half of what a fold may drift, plus an eighth of the width because
        // papers differ.
        ((spine - likely).abs() > 1.0 / 32.0 + likely / 8.0).then(|| {
            format!(
                "a `spine` of {spine:.3} in is unlikely for {pages} pages, which make about \
                 {likely:.2} in; check it"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(printer: Printer, binding: Binding, paper: Paper) -> PrintOptions {
        let trim = Trim::inches(6.0, 9.0);
        PrintOptions { printer: Some(printer), binding, paper, trim, first_page: None }
    }

    #[test]
    fn spines_match_the_printers_templates() {
        use {Binding::*, Paper::*, Printer::*};
        for (printer, binding, paper, pages, inches) in [
            (Kdp, Paperback, White, 200, "0.450"),
            (Kdp, Paperback, Cream, 200, "0.500"),
            (Kdp, Hardcover, Cream, 116, "0.479"),
            (Kdp, Hardcover, White, 128, "0.477"),
            (Lulu, Hardcover, White, 84, "0.250"),
            (Lulu, Hardcover, White, 86, "0.500"),
            (Lulu, Hardcover, Cream, 168, "0.625"),
            (Lulu, Hardcover, White, 800, "2.125"),
            (Lulu, Coil, White, 200, "0.000"),
        ] {
            let spine = options(printer, binding, paper).spine(None, pages).unwrap();
            assert_eq!(format!("{:.3}", spine / INCH), inches, "{printer} {binding} {pages}");
        }
    }

    #[test]
    fn ingramspark_has_papers_of_its_own() {
        let on = |paper| options(Printer::IngramSpark, Binding::Paperback, paper);
        assert_eq!(on(Paper::White).page_limits(), Some(18..=1200));
        assert_eq!(on(Paper::Cream).page_limits(), Some(18..=1050));
        assert!(on(Paper::White).spine(None, 512).unwrap_err().to_string().contains("1.00in"));
        assert_eq!(on(Paper::White).doubt_spine(2.0 * INCH, 1024), None);
        assert!(on(Paper::Cream).doubt_spine(1.9 * INCH, 1024).is_some());
    }

    #[test]
    fn pages_are_padded_to_whole_sheets_with_a_blank_last() {
        let lulu = |binding| options(Printer::Lulu, binding, Paper::White);
        assert_eq!([31, 32].map(|pages| lulu(Binding::Paperback).padded(pages)), [32, 34]);
        assert_eq!([31, 32].map(|pages| lulu(Binding::Saddle).padded(pages)), [32, 36]);
        assert_eq!(lulu(Binding::Screen).padded(31), 31);
        assert_eq!(PrintOptions { printer: None, ..lulu(Binding::Saddle) }.padded(32), 32);
    }
}
