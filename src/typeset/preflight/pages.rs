//! The rules on where ink may lie, and how fine it may be.

use rayon::prelude::*;
use typst_layout::Page;

use crate::draw::LEAST_LINE;
use crate::length::INCH;
use crate::printer::{PrintOptions, Rules};
use crate::typeset::area::Area;
use crate::typeset::marks::{Mark, MarkKind, marks};
use crate::{Error, Result};

/// The most blank pages in a row.
const MOST_BLANKS: usize = 2;
const TEMPLATE_HELP: &str = "change your own page or template that sets it";

/// Checks the margins of `answers.pdf`, whose pages count from 1.
pub fn check_answers(pages: &[Page], options: PrintOptions, rules: &Rules) -> Result<()> {
    let checked = check(pages, PrintOptions { first_page: None, ..options }, rules);
    checked.map(drop).map_err(|error| error.at("the answers"))
}

/// Checks the interior's margins, lines and blank pages. Returns what is only unwise.
pub fn check(pages: &[Page], options: PrintOptions, rules: &Rules) -> Result<Vec<String>> {
    let least = options.least_margins(pages.len());
    // A stapled booklet is padded to whole sheets of four pages.
    let most_blanks = options.page_multiple().max(MOST_BLANKS);
    let marks: Vec<_> = pages.par_iter().map(|page| marks(&page.frame)).collect();
    let mut blanks = 0;
    for ((page, marks), number) in pages.iter().zip(&marks).zip(options.first_page.unwrap_or(1)..) {
        let room = Area {
            x: if number % 2 == 1 { least.inside } else { least.other },
            y: least.other,
            width: options.trim.width - least.inside - least.other,
            height: options.trim.height - 2.0 * least.other,
        };
        let locate = |error: Error| error.at(format_args!("page {number}"));
        let stray = marks.iter().find(|mark| !room.holds(mark.area)).map(Mark::name);
        if let Some(what) = stray.or(page.fill_or_transparent().map(|_| "the page's fill".into())) {
            let cause = format!(
                "{what} reaches into {}'s margins of {} in at the binding and {} in elsewhere",
                rules.printer,
                least.inside / INCH,
                least.other / INCH
            );
            return Err(locate(
                Error::unmet(cause).help(format!("shorten it, or {TEMPLATE_HELP}")),
            ));
        }
        blanks = if marks.is_empty() { blanks + 1 } else { 0 };
        if blanks > most_blanks {
            let cause = format!("printers refuse more than {most_blanks} blank pages in a row");
            return Err(locate(Error::unmet(cause).help(TEMPLATE_HELP)));
        }
    }
    let is_thin =
        |mark: &Mark| matches!(mark.kind, MarkKind::Shape(Some(t)) if t < LEAST_LINE - 0.01);
    let warn = |index: usize| {
        let number = index + options.first_page.unwrap_or(1);
        format!("page {number} has a line under {LEAST_LINE} pt, which may print faintly")
    };
    Ok(marks.iter().position(|marks| marks.iter().any(is_thin)).map(warn).into_iter().collect())
}
