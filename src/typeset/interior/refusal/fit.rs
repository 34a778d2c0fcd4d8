//! Refusing what does not fit on a page: a board, its QR code, a diagram or the title.

use super::{Trial, at_best_mend};
use crate::book::{Book, PER_PAGE, Part, PlayAt, SectionPlan};
use crate::generate::Spec;
use crate::length::Length;
use crate::puzzle::Size;
use crate::typeset::design::Design;
use crate::typeset::interior::layout::Layout;
use crate::typeset::interior::page_count::OtherPages;
use crate::typeset::interior::plan::{PagePlan, SectionPages, rooms_for_puzzles};
use crate::typeset::interior::skeleton::Skeleton;
use crate::typeset::interior::type_area::TypeArea;
use crate::typeset::interior::{codes, lessons};
use crate::{Error, Mend, Result};

/// The front matter that a mend allows for, in pages, as a longer book has a wider gutter.
const FRONT_MATTER: usize = 60;
const NO_MEND: &str = "choose a smaller `size` and a larger `trim`, with `per_page: 1`";

/// Something that does not fit. A number is a section's index.
#[derive(Clone, Copy, PartialEq)]
enum Misfit {
    Givens(usize),
    Code(usize, Size),
    Cells(usize, Size),
    Diagrams,
}

/// The plan for a book that has `other` pages besides, unless something does not fit its pages.
pub fn plan(skeleton: &Skeleton, other: OtherPages) -> Result<PagePlan> {
    let [other_pages, _] = other;
    let plan = match skeleton.settings.pages {
        Some(pages) => skeleton.plan_for(pages, other),
        None => skeleton.plan(other_pages),
    };
    let area = plan.as_ref().map_or_else(|area| &**area, |plan| &plan.area);
    // Ignore cells that seem too small if a plan was found, as a plan may save room on captions.
    let counts = |misfit: &Misfit| plan.is_err() || !matches!(misfit, Misfit::Cells(..));
    if let Some(misfit) = misfits(skeleton, area).into_iter().find(counts) {
        return Err(refusal(skeleton, area, misfit, other_pages));
    }
    // Each size fits alone, but with `answers: next` every page keeps room for the largest answer.
    plan.map_err(|_| {
        let works = |trial: &Trial| trial.skeleton.plan(other_pages.max(FRONT_MATTER)).is_ok();
        let trim = skeleton.on_larger_pages().find(works);
        let trials = trim.into_iter().chain(Some(skeleton.with_answers_at_back()).filter(works));
        let error = Error::bad_input("the boards are too large for the page").help(NO_MEND);
        at_best_mend(
            &skeleton.settings,
            "trim",
            trials.fold(error, |error, it| error.mend(it.mend)),
        )
    })
}

fn misfits(skeleton: &Skeleton, area: &TypeArea) -> Vec<Misfit> {
    let mut found = Vec::new();
    for (index, puzzles) in skeleton.puzzles.iter().enumerate() {
        if skeleton.has_givens[index] && skeleton.settings.play_at == Some(PlayAt::PuzzLink) {
            found.push(Misfit::Givens(index));
        }
        let mut sizes = Vec::from_iter(puzzles.iter().map(|it| it.size));
        sizes.sort_by_key(|size| std::cmp::Reverse((size.squares(), size.cols)));
        sizes.dedup();
        found
            .extend(sizes.into_iter().filter_map(|size| board_misfit(skeleton, area, index, size)));
    }
    let diagrams = lessons::too_large(&skeleton.settings, area, &skeleton.techniques);
    found.extend(diagrams.first().map(|_| Misfit::Diagrams));
    found
}

fn board_misfit(skeleton: &Skeleton, area: &TypeArea, index: usize, size: Size) -> Option<Misfit> {
    let (settings, section) = (&skeleton.settings, &skeleton.settings.sections[index]);
    if !codes::scans(settings, section, size) {
        return Some(Misfit::Code(index, size));
    }
    let count = section.per_page.unwrap_or(1);
    let fits = |area: &TypeArea| {
        SectionPages::new(settings, area, section, skeleton.count()).fits(size, count)
    };
    (!rooms_for_puzzles(area, size, count).iter().any(fits)).then_some(Misfit::Cells(index, size))
}

/// The type area of the longest book that this could become, which has the widest gutter. Whatever
/// fits it will fit the real book.
fn narrowest_area(skeleton: &Skeleton, design: Design, other_pages: usize) -> TypeArea {
    let settings = &skeleton.settings;
    let sections = settings.sections.iter().zip(&skeleton.puzzles);
    let sheets: usize =
        sections.map(|(it, all)| all.len().div_ceil(it.per_page.unwrap_or(1))).sum();
    // The answers take no more pages than the puzzles do, and nor do the hints.
    let pages = (2 + usize::from(settings.hints)) * sheets + other_pages.max(FRONT_MATTER);
    TypeArea::new(settings, design, settings.pages.unwrap_or(pages))
}

fn refusal(skeleton: &Skeleton, area: &TypeArea, misfit: Misfit, other_pages: usize) -> Error {
    let settings = &skeleton.settings;
    // Boards that do not fit the usual design are given a closer one, but diagrams are not.
    let narrowest = |skeleton: &Skeleton| {
        let design = match misfit {
            Misfit::Diagrams => Design::of(&skeleton.settings),
            _ => skeleton.closest_design(),
        };
        narrowest_area(skeleton, design, other_pages)
    };
    let left_by = |trial: &Trial| misfits(&trial.skeleton, &narrowest(&trial.skeleton));
    let is_same = |other: &Misfit| match (*other, misfit) {
        (
            Misfit::Code(a, size) | Misfit::Cells(a, size),
            Misfit::Code(b, own) | Misfit::Cells(b, own),
        ) => (a, size) == (b, own),
        _ => *other == misfit,
    };
    let works = |trial: &Trial| !left_by(trial).iter().any(is_same);
    // A change that mends the other sections too is better than one that leads to the next refusal.
    let best = |trials: &mut dyn Iterator<Item = Trial>| {
        trials.filter(works).min_by_key(|trial| left_by(trial).len())
    };
    let print = if settings.large_print { "in large print, " } else { "" };

    let (mut error, key, own_trial) = match misfit {
        Misfit::Givens(index) => {
            let error = Error::bad_input("puzz.link cannot show given digits").help(format!(
                "section {} has some; to keep the QR codes, set `play_at` to the address of your \
                 own player",
                index + 1
            ));
            (error, "play_at".into(), None)
        }
        Misfit::Code(index, size) | Misfit::Cells(index, size) => {
            let (section, narrowest) = (&settings.sections[index], narrowest(skeleton));
            let (count, least) = (section.per_page.unwrap_or(1), area.design.least_type);
            let largest = largest(|size| board_misfit(skeleton, &narrowest, index, size).is_none());
            let cause = match misfit {
                Misfit::Code(..) => {
                    format!("the QR code of a {size} board would be too dense to scan")
                }
                _ => format!(
                    "{print}a board of {size}, {count} to a page, would have clues under {least} pt"
                ),
            };
            let mut error = Error::bad_input(match largest {
                Some(largest) => format!("{cause}; the largest size that fits is {largest}"),
                None => format!("{cause}; no size fits"),
            });
            error.mends.extend(largest.and_then(|it| smaller_size(skeleton, section, size, it)));
            let fewer = PER_PAGE.rev().filter(|&it| it < count);
            let own = Some(index).filter(|_| settings.is_given(&section.key("per_page")));
            let fewer = best(&mut fewer.map(|it| skeleton.with_per_page(own, Some(it))));
            (error, format!("sections.{index}"), fewer)
        }
        Misfit::Diagrams => {
            let parts = lessons::too_large(settings, area, &skeleton.techniques);
            let needed = parts.iter().map(|it| it.1).fold((0.0, 0.0), lessons::larger);
            let [width, height, across, down] =
                [needed.0, needed.1, area.width, area.height].map(|points| Length { points });
            let error = Error::unmet(format!(
                "{print}the lessons' diagrams need {width} by {height}, and a page has room for \
                 {across} by {down}"
            ));
            // Which techniques need a lesson may not be known yet, and their diagrams are largest.
            let parts =
                Vec::from_iter(parts.iter().filter_map(|it| it.0).chain([Part::Techniques]));
            (error, "trim".into(), Some(skeleton.omitting(&parts)).filter(works))
        }
    };

    let trim = best(&mut skeleton.on_larger_pages());
    let without_codes = skeleton.with(Mend::remove("play_at"), |it| it.play_at = None);
    let without_footer = skeleton.with(Mend::remove("footer"), |it| it.footer = None);
    let losses = [
        skeleton.with_usual_margin(),
        without_codes,
        without_footer,
        skeleton.with_answers_at_back(),
        skeleton.in_ordinary_type(),
    ];
    let losses = losses.into_iter().filter(works);
    for trial in own_trial.into_iter().chain(trim).chain(losses) {
        error = error.mend(trial.mend);
    }
    // If no one change saves the puzzles, a page for each at least allows a larger size.
    if let Misfit::Cells(index, _) = misfit
        && settings.sections[index].per_page.is_some_and(|count| count > 1)
        && error.mends.iter().all(|mend| mend.costs_puzzles)
    {
        error = error.mend(skeleton.with_per_page(Some(index), Some(1)).mend);
    }
    if error.mends.is_empty() {
        error = error.help(NO_MEND);
    }
    at_best_mend(settings, &key, error)
}

/// The largest square board that fits, made as wide and then as tall as still does.
fn largest(fits: impl Fn(Size) -> bool) -> Option<Size> {
    let last = |size: &dyn Fn(usize) -> Size| Spec::SIDES.map(size).rfind(|&size| fits(size));
    let square = last(&|side| Size { cols: side, rows: side })?;
    let wide = last(&|cols| Size { cols, ..square })?;
    last(&|rows| Size { rows, ..wide })
}

/// The mend that cuts a section's boards of this size down, if such puzzles can be generated.
fn smaller_size(
    skeleton: &Skeleton,
    section: &SectionPlan,
    size: Size,
    largest: Size,
) -> Option<Mend> {
    let (cols, rows) = (size.cols.min(largest.cols), size.rows.min(largest.rows));
    let side = cols.min(rows);
    let smaller =
        if size.cols == size.rows { Size { cols: side, rows: side } } else { Size { cols, rows } };
    let mut affected = section.specs().iter().filter(|spec| spec.size == size);
    let of_kind = section.kind_key(*affected.clone().next()?) + ".size";
    if !affected.all(|&spec| Spec { size: smaller, ..spec }.check().is_ok()) {
        return None;
    }
    // A kind in a cycle takes the section's size, unless it has its own.
    let keys = [of_kind.clone(), section.key("size")];
    let key = keys.into_iter().find(|key| skeleton.settings.is_given(key)).unwrap_or(of_kind);
    Some(Mend::set(key, smaller.to_string()).costing_puzzles())
}

/// The refusal of a title page that its template has marked as too full.
pub fn full_title_page(book: &Book, skeleton: &Skeleton) -> Error {
    let settings = &skeleton.settings;
    let words = [
        ("title", Some(&settings.title)),
        ("subtitle", settings.subtitle.as_ref()),
        ("author", settings.author.as_ref()),
        ("series", settings.series.as_ref()),
        ("publisher", settings.publisher.as_ref()),
    ];
    let longest = words.into_iter().max_by_key(|it| it.1.map(|words| words.chars().count()));
    let key = longest.map_or("title", |it| it.0);
    let works = |trial: &Trial| {
        let mut book = Book { settings: trial.skeleton.settings.clone(), ..book.clone() };
        // Leave out the hints, which take long to set and do not affect the title page.
        book.settings.hints = false;
        Layout::new(&book).is_ok_and(|layout| !layout.is_title_page_full)
    };
    let trials = skeleton.on_larger_pages().find(works).into_iter();
    let error = Error::unmet(format!("the {key} is too long for the title page"))
        .help(format!("shorten the `{key}`"));
    let trials = trials.chain([skeleton.omitting(&[Part::Title])]);
    settings.at_key(key, trials.fold(error, |error, trial| error.mend(trial.mend)))
}
