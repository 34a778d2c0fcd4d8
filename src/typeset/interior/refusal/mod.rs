//! Why a book cannot be laid out, and what would mend it.
//!
//! A mend is tried before it is offered. It is applied to a copy of the book's skeleton, and
//! kept only if the fault is then gone.

pub mod fit;
pub mod length;
pub mod page_count;

use std::slice;

use super::skeleton::Skeleton;
use crate::book::{Answers, Part, Settings};
use crate::length::MM;
use crate::printer::{PrintOptions, Trim};
use crate::{Error, Mend};

/// The trims to offer for a larger page, the usual ones first.
const TRIMS: [&str; 9] =
    ["6x9", "7x10", "8x10", "8.5x11", "a4", "8.25x11", "11x14", "11x17", "20x20"];

/// A mend, and the book as it would then be.
struct Trial {
    mend: Mend,
    skeleton: Skeleton,
}

/// Gives a refusal the key that its best mend changes, which the studio marks. If the seed file
/// does not have that key yet, the line is that of `key`.
fn at_best_mend(settings: &Settings, key: &str, error: Error) -> Error {
    let best = error.mends.first().map_or(key, |mend| &mend.key).to_owned();
    if settings.is_given(&best) {
        return settings.at_key(&best, error);
    }
    Error { key: Some(best), ..settings.at_key(key, error) }
}

impl Skeleton {
    fn with(&self, mend: Mend, change: impl FnOnce(&mut Settings)) -> Trial {
        let mut skeleton = self.clone();
        change(&mut skeleton.settings);
        Trial { mend, skeleton }
    }

    /// Each larger trim that its printer offers.
    fn on_larger_pages(&self) -> impl Iterator<Item = Trial> {
        let (now, options) = (self.settings.trim, self.settings.print_options());
        // A block's width is a column's, so it first grows only in height.
        let [width, height] =
            [now.width, now.height].map(|side| (side / MM * 100.0).round() / 100.0);
        let steps = (1..=12).map(|step| f64::from(5 * step)).filter(move |_| now.is_small());
        let taller = steps.clone().map(move |more| (width, height + more));
        let blocks = taller.chain(steps.map(move |more| (width + more, height + more)));
        let blocks = blocks.map(|(width, height)| format!("{width}x{}mm", height.round()));
        blocks.chain(TRIMS.map(String::from)).filter_map(move |name| {
            let trim: Trim = name.parse().ok()?;
            let is_offered = options.printer.is_none()
                || PrintOptions { trim, ..options }.most_pages().is_some();
            let is_larger = trim.width > now.width || trim.height > now.height;
            (is_offered && is_larger)
                .then(|| self.with(Mend::set("trim", name), |it| it.trim = trim))
        })
    }

    /// With `per_page` set or removed, for one section or for the book.
    fn with_per_page(&self, section: Option<usize>, count: Option<usize>) -> Trial {
        let settings = &self.settings;
        // An edition has one `per_page`, which holds for all its sections.
        let section = section.filter(|_| settings.edition.is_none());
        let key = section.map_or("per_page".into(), |it| settings.sections[it].key("per_page"));
        self.with(Mend::set(key, count), |changed| {
            let sections = match section {
                Some(index) => slice::from_mut(&mut changed.sections[index]),
                None => &mut changed.sections,
            };
            for plan in sections {
                let has_its_own = settings.is_given(&plan.key("per_page"));
                if section.is_some() || settings.edition.is_some() || !has_its_own {
                    plan.per_page = count;
                }
            }
        })
    }

    fn omitting(&self, parts: &[Part]) -> Trial {
        let omitted =
            Part::all().filter(|it| parts.contains(&it.1) || !self.settings.includes(it.1));
        let names = Vec::from_iter(omitted.map(|it| it.0));
        self.with(Mend::set("omit", names), |it| it.omit.extend(parts))
    }

    fn with_usual_margin(&self) -> Trial {
        self.with(Mend::remove("margin"), |it| it.margin = None)
    }

    fn with_answers_at_back(&self) -> Trial {
        self.with(Mend::set("answers", "back"), |it| it.answers = Answers::Back)
    }

    fn in_ordinary_type(&self) -> Trial {
        self.with(Mend::set("large_print", false), |it| it.large_print = false)
    }
}
