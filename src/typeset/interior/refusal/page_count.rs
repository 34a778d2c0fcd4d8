//! Refusing a `pages` or a `margin` that the book cannot have.

use super::Trial;
use crate::book::{Book, Part, Settings};
use crate::length::{INCH, Length};
use crate::typeset::interior::layout::Layout;
use crate::typeset::interior::skeleton::Skeleton;
use crate::{Error, Mend, Result};

/// The parts to do without, the least loss first.
const SAVINGS: [&[Part]; 2] = {
    use Part::*;
    [
        &[Contents, Example, Techniques, Openers],
        &[Contents, Example, Techniques, Openers, Tables, HowToSolve],
    ]
};
/// The most larger trims that are laid out. Each takes about as long as a rebuild.
const MOST_TRIMS: usize = 2;

/// Refuses a margin that the printer or the page rules out.
pub fn check_margin(settings: &Settings) -> Result<()> {
    let Some(margin) = settings.margin else { return Ok(()) };
    let (options, trim) = (settings.print_options(), settings.trim);
    let least = options.least_margins(0).other;
    let most = Length { points: trim.width.min(trim.height) / 4.0 };
    let error = match options.printer.filter(|_| options.for_printer()) {
        // A length in millimetres may be a hair under the same one in inches.
        Some(printer) if margin.points + 0.05 < least => {
            let least = least / INCH;
            Error::unmet(format!("{printer} needs a margin of at least {least} in"))
                .mend(Mend::set("margin", format!("{least}in")))
        }
        _ if margin > most => {
            Error::bad_input(format!("a margin of {margin} leaves too little of a {trim} page"))
                .help(format!("choose {most} or less"))
                .mend(Mend::remove("margin"))
        }
        _ => return Ok(()),
    };
    Err(settings.at_key("margin", error))
}

/// Refuses a page count that cannot be bound. The book needs at least `fewest`.
pub fn check_pages(settings: &Settings, fewest: usize) -> Result<()> {
    let Some(pages) = settings.pages else { return Ok(()) };
    let (options, binding) = (settings.print_options(), settings.binding);
    let (multiple, limits) = (options.page_multiple(), options.page_limits());
    let (least, most) = limits.clone().map_or((1, usize::MAX), |it| it.into_inner());
    let cause = match options.printer.zip(limits) {
        Some((printer, limits)) if !limits.contains(&pages) => {
            format!("{printer} binds {least} to {most} pages in this {binding}, and not {pages}")
        }
        _ if pages.is_multiple_of(multiple) => return Ok(()),
        _ if multiple == 2 => format!("a bound book has an even number of pages, and not {pages}"),
        _ => format!("a {binding} has a multiple of {multiple} pages, and not {pages}"),
    };
    let nearest = fewest.max(least).next_multiple_of(multiple).min(most - most % multiple);
    Err(settings.at_key("pages", Error::unmet(cause).mend(Mend::set("pages", nearest))))
}

/// The refusal of a book that needs `fewest` pages, which is more than its `pages`.
pub fn too_few(book: &Book, skeleton: &Skeleton, pages: usize, fewest: usize) -> Error {
    let settings = &skeleton.settings;
    let mut error =
        Error::unmet(format!("the book does not fit in {pages} pages; it needs at least {fewest}"));
    // A screen's pages cost nothing, so its `pages` is most likely the printed book's.
    if settings.print_options().is_screen() {
        error = error.mend(Mend::remove("pages"));
    }
    if settings.print_options().page_limits().is_none_or(|limits| limits.contains(&fewest)) {
        error = error.mend(Mend::set("pages", fewest));
    }
    let fewest_for = |trial: &Trial| {
        let mut settings = trial.skeleton.settings.clone();
        settings.pages = Some(1);
        Layout::new(&Book { settings, ..book.clone() }).map_or(usize::MAX, |it| it.pages())
    };

    let mut saved = Vec::new();
    for parts in SAVINGS {
        let names = Part::all().filter(|it| parts.contains(&it.1) && settings.includes(it.1));
        let (names, trial) = (Vec::from_iter(names.map(|it| it.0)), skeleton.omitting(parts));
        let then = if names.is_empty() { fewest } else { fewest_for(&trial) };
        if then < fewest {
            let (names, saving) = (names.join(", "), fewest - then);
            saved.push(format!("with {names} in `omit` it needs {then}, which saves {saving}"));
        }
        if then <= pages {
            error = error.mend(trial.mend);
            break;
        }
    }
    saved.dedup();

    // The plan alone shows most trials to be hopeless, and those are not laid out.
    let is_hopeful = |trial: &Trial| trial.skeleton.plan(0).is_ok_and(|it| it.pages() < pages);
    let fixed = settings.sections.iter().filter(|it| it.per_page.is_some());
    let longest = fixed.map(|it| it.index).max_by_key(|&it| skeleton.puzzles[it].len());
    let own = longest.filter(|&it| settings.is_given(&settings.sections[it].key("per_page")));
    let trials = [
        longest.map(|_| skeleton.with_per_page(own, None)),
        settings.margin.map(|_| skeleton.with_usual_margin()),
        settings.hints.then(|| skeleton.with(Mend::set("hints", false), |it| it.hints = false)),
        settings.large_print.then(|| skeleton.in_ordinary_type()),
    ];
    let works = |trial: &Trial| fewest_for(trial) <= pages;
    let trim = skeleton.on_larger_pages().filter(is_hopeful).take(MOST_TRIMS).find(works);
    for trial in trials.into_iter().flatten().filter(is_hopeful).filter(works).chain(trim) {
        error = error.mend(trial.mend);
    }
    if !saved.is_empty() {
        error = error.help(saved.join("; "));
    }
    if error.mends.is_empty() {
        error = error.mend(Mend::remove("pages"));
    }
    settings.at_key("pages", error)
}
