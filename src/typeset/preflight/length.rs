//! Whether the printer binds this many pages.

use crate::book::Book;
use crate::{Error, Result};

/// Refuses a book that has too few or too many pages for its printer.
/// `per_page` is each section's puzzles to a page.
pub fn check(book: &Book, pages: usize, per_page: &[usize]) -> Result<()> {
    let (settings, options) = (&book.settings, book.settings.print_options());
    let Some((printer, limits)) = options.printer.zip(options.page_limits()) else { return Ok(()) };
    let (fewest_allowed, most_allowed) = limits.into_inner();
    let has_fellows = settings.edition.is_some() || !settings.editions.is_empty();
    let refuse = |key: &str, limit: String, help: String| {
        let binding = options.binding;
        let cause = format!("the book has {pages} pages, and {printer} {limit} in a {binding}");
        let other = options.bindings_for(pages).next();
        let help = match other.map(|other| format!("set `binding: {}`", other.name())) {
            // Editions share their puzzles, and another may need just as many as there are.
            Some(rebind) if has_fellows => format!("{rebind}; or {help}"),
            Some(rebind) => format!("{help}; or {rebind}"),
            None => help,
        };
        Err(settings.at_key(key, Error::unmet(cause).help(help)))
    };
    if pages < fewest_allowed {
        let sections = settings.sections.iter().zip(per_page);
        let last_generated = sections.max_by_key(|(plan, _)| plan.count().is_some());
        let Some((plan, per_page)) = last_generated else { return Ok(()) };
        // An even number of pages moves no later part to another side, so none is lost to a blank.
        let puzzles = (fewest_allowed - pages).next_multiple_of(2) * per_page;
        let help = format!("add {puzzles} puzzles to the section on line {}", plan.line);
        return refuse(&plan.key("count"), format!("needs at least {fewest_allowed}"), help);
    }
    if pages > most_allowed {
        let counts: Vec<_> = book.sections.iter().map(|section| section.puzzles.len()).collect();
        // The answers shrink too, which leaves room for blanks that move.
        let of_puzzles: usize =
            counts.iter().zip(per_page).map(|(n, each)| n.div_ceil(*each)).sum();
        let left = of_puzzles.saturating_sub(pages - most_allowed + options.page_multiple());
        let help = match counts.iter().sum::<usize>() * left / of_puzzles {
            keep if keep < counts.len() => {
                "leave out some of its other pages, as with `omit: front_matter` or `hints: false`, \
                 and move puzzles to another volume"
                    .into()
            }
            keep => format!("keep {keep} puzzles and move the rest to another volume"),
        };
        return refuse("sections", format!("binds at most {most_allowed} of these"), help);
    }
    Ok(())
}
