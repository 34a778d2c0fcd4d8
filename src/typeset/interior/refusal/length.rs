//! Refusing a book that has too few or too many pages for its printer.

use super::{Trial, at_best_mend};
use crate::book::{Book, MOST_PUZZLES, PER_PAGE, Part};
use crate::printer::Binding;
use crate::typeset::interior::layout::Layout;
use crate::typeset::interior::skeleton::{Skeleton, asked_by};
use crate::{Error, Mend, Result};

/// The most trials of one key that are laid out. Each takes about as long as a rebuild.
const MOST_LAYOUTS: usize = 2;

/// A book whose length is known.
pub struct Measured<'a> {
    pub book: &'a Book,
    pub skeleton: &'a Skeleton,
    /// Its page count, with the blanks that a printer needs.
    pub pages: usize,
    /// The pages that the plan does not hold, and the hints' part of them.
    pub other_pages: usize,
    pub hint_pages: usize,
}

impl Measured<'_> {
    pub fn check(&self) -> Result<()> {
        let (settings, pages) = (&self.book.settings, self.pages);
        let options = settings.print_options();
        let limits = options.page_limits().filter(|limits| !limits.contains(&pages));
        let Some((printer, limits)) = options.printer.zip(limits) else { return Ok(()) };
        let (fewest, most) = limits.into_inner();
        let refuse = |limit: String| {
            let binding = options.binding;
            Error::unmet(format!(
                "the book has {pages} pages, and {printer} {limit} in a {binding}"
            ))
        };
        let rebound = Vec::from_iter(options.mends_for(pages));
        let (error, mut mends) = if pages < fewest {
            let (more, roomier) = (self.more_puzzles(fewest), self.per_page([2, 1]));
            // Editions share their puzzles, so if there are any, a higher count is offered last:
            // another edition may need the count as it is.
            let mends = match settings.edition.is_some() || !settings.editions.is_empty() {
                true => [rebound, Vec::from_iter(roomier), Vec::from_iter(more)],
                false => [Vec::from_iter(more), Vec::from_iter(roomier), rebound],
            };
            let notes = Mend::set("pages", fewest.next_multiple_of(options.page_multiple()));
            (refuse(format!("needs at least {fewest}")), [mends.concat(), vec![notes]].concat())
        } else {
            let mut error = refuse(format!("binds at most {most} of these"));
            error.help = self.volume_size(most).map(|count| {
                format!("one volume holds about {count} of these puzzles; move the rest to another")
            });
            (error, [rebound, self.fewer_pages(most)].concat())
        };
        if mends.is_empty() && options.binding != Binding::Hardcover {
            mends.push(Mend::set("printer", "none"));
        }
        let error = mends.into_iter().fold(error, Error::mend);
        Err(at_best_mend(settings, "sections", error))
    }

    /// The mends for a book that is too long, the least loss first.
    fn fewer_pages(&self, most: usize) -> Vec<Mend> {
        let skeleton = self.skeleton;
        let lessons = [Part::Tables, Part::Example, Part::Techniques];
        let without_hints = skeleton.with(Mend::set("hints", false), |it| it.hints = false);
        let fitted = skeleton.with(Mend::set("pages", most), |it| it.pages = Some(most));
        let mends = [
            self.first_that_works([fitted]),
            self.per_page(PER_PAGE),
            self.first_that_works(skeleton.on_larger_pages()),
            self.first_that_works([skeleton.omitting(&lessons)]),
            self.first_that_works([without_hints]),
            self.first_that_works([skeleton.in_ordinary_type()]),
            self.fewer_puzzles(most),
        ];
        mends.into_iter().flatten().collect()
    }

    /// The first of these values of `per_page` that works, for the book or its longest section.
    fn per_page(&self, counts: impl IntoIterator<Item = usize>) -> Option<Mend> {
        let (skeleton, counts) = (self.skeleton, Vec::from_iter(counts));
        let longest = (0..skeleton.puzzles.len()).max_by_key(|&it| skeleton.puzzles[it].len());
        [None, longest].into_iter().find_map(|section| {
            self.first_that_works(
                counts.iter().map(|&it| skeleton.with_per_page(section, Some(it))),
            )
        })
    }

    /// Trials that the plan alone shows to be hopeless are not laid out.
    fn first_that_works(&self, trials: impl IntoIterator<Item = Trial>) -> Option<Mend> {
        let is_bound = |trial: &Trial, pages| {
            let options = trial.skeleton.settings.print_options();
            options.page_limits().is_some_and(|limits| limits.contains(&pages))
        };
        let is_hopeful = |trial: &Trial| {
            let (now, then) = (&self.book.settings, &trial.skeleton.settings);
            let mut other = self.other_pages - if then.hints { 0 } else { self.hint_pages };
            if (now.trim, now.large_print, &now.omit) != (then.trim, then.large_print, &then.omit) {
                // Only Typst can tell how many are left.
                other /= 3;
            }
            let pages = trial.skeleton.plan(other).map(|plan| plan.pages() + other);
            // A book with `pages` has fewer other pages than this one.
            then.pages.is_some()
                || pages.is_ok_and(|pages| is_bound(trial, then.print_options().padded(pages)))
        };
        let works = |trial: &Trial| {
            let book = Book { settings: trial.skeleton.settings.clone(), ..self.book.clone() };
            Layout::new(&book).is_ok_and(|layout| is_bound(trial, layout.pages()))
        };
        trials.into_iter().filter(is_hopeful).take(MOST_LAYOUTS).find(works).map(|it| it.mend)
    }

    /// The least count for the last generated section that makes the book long enough.
    fn more_puzzles(&self, fewest: usize) -> Option<Mend> {
        let settings = &self.skeleton.settings;
        let section = settings.sections.iter().rfind(|it| it.count().is_some())?;
        let now = self.skeleton.puzzles[section.index].len();
        // No page holds more than 12 puzzles.
        let counts = now + 1..=now + (12 * fewest).min(MOST_PUZZLES - self.skeleton.count());
        let counts = Vec::from_iter(counts);
        let is_too_short = |&count: &usize| {
            let mut skeleton = self.skeleton.clone();
            skeleton.puzzles[section.index] = asked_by(section, count);
            // A new page may take the place of the blank one after the section.
            let pages = skeleton.plan(self.other_pages).map(|it| it.pages() + self.other_pages - 1);
            pages.is_ok_and(|pages| settings.print_options().padded(pages) < fewest)
        };
        let count = counts.get(counts.partition_point(is_too_short))?;
        Some(Mend::set(section.key("count"), *count))
    }

    /// The largest count for the longest generated section that makes the book short enough.
    fn fewer_puzzles(&self, most: usize) -> Option<Mend> {
        let section = self.skeleton.settings.sections.iter().max_by_key(|it| it.count())?;
        let count = self.largest_count(section.count()?, most, |skeleton, count| {
            skeleton.puzzles[section.index] = asked_by(section, count);
        })?;
        Some(Mend::set(section.key("count"), count).costing_puzzles())
    }

    /// The most puzzles that the book can keep if every section gives up its share.
    fn volume_size(&self, most: usize) -> Option<usize> {
        let total = self.skeleton.count();
        self.largest_count(total, most, |skeleton, count| {
            skeleton
                .puzzles
                .iter_mut()
                .for_each(|it| it.truncate((it.len() * count).div_ceil(total)));
        })
    }

    /// The largest count below `now` for which the book has at most `most` pages. `cut` applies a
    /// count to the skeleton.
    fn largest_count(
        &self,
        now: usize,
        most: usize,
        cut: impl Fn(&mut Skeleton, usize),
    ) -> Option<usize> {
        let is_short_enough = |&count: &usize| {
            let mut skeleton = self.skeleton.clone();
            cut(&mut skeleton, count);
            let hints = (self.hint_pages * skeleton.count()).div_ceil(self.skeleton.count());
            // Allow some spare pages. The hints that remain may be the longer ones, and any part
            // may gain a blank page before it.
            let spare = hints.div_ceil(25) + usize::from(hints > 0) * 2 + skeleton.puzzles.len();
            let other = self.other_pages - self.hint_pages + hints + spare;
            let options = skeleton.settings.print_options();
            skeleton.plan(other).is_ok_and(|plan| options.padded(plan.pages() + other) <= most)
        };
        Some(Vec::from_iter(1..now).partition_point(is_short_enough)).filter(|&count| count > 0)
    }
}
