//! Keeping a book that is on sale from changing by accident: the lock remembers each edition's page
//! count and cover size, and what a typed spine was typed for.

use std::collections::BTreeMap;

use crate::book::{NextLock, Printing, Settings};
use crate::length::INCH;
use crate::printer::Paper;
use crate::typeset::{Facts, LaidOut};
use crate::{Error, Mend, Reason, Result};

const SPINE: &str = "cover.spine";
/// The least change to a spine's width that counts as typing it anew, in inches.
const SPINE_STEP: f64 = 0.001;

/// Compares an edition with its last build, and records it in the lock unless that is `locked`.
/// Returns what the author should be told. The caller rewrites the lock's text after the last edition.
pub(crate) fn hold(
    next: &mut NextLock,
    settings: &Settings,
    laid_out: &LaidOut,
    locked: bool,
) -> Result<Option<String>> {
    let facts = &laid_out.facts;
    let (name, now) = (name_in_lock(settings), printing(settings, facts));
    let before = next.lock.editions.get(&name).cloned();
    let change = before.as_ref().and_then(|before| change(before, &now));
    let keep = |before: &Printing| keeping_pages(before, &now, laid_out);
    if let Some((before, change)) = before.as_ref().zip(change.as_ref()).filter(|_| locked) {
        return Err(keep(before).into_iter().fold(refusal(next, before, &now, change), first_mend));
    }
    let spine = next.lock.spines.get(&name).cloned();
    check_spine(next, settings, facts, locked)
        .map_err(|error| spine.as_ref().and_then(keep).into_iter().fold(error, first_mend))?;
    let cure = match before.as_ref().and_then(keep) {
        Some(mend) => format!("keep its page count with `pages: {}`", mend.value),
        None => "undo the edit".into(),
    };
    if !locked && before.as_ref() != Some(&now) {
        next.lock.editions.insert(name, now);
        next.is_changed = true;
    }
    let subject =
        settings.edition.as_ref().map_or("the book".into(), |it| format!("the edition {it}"));
    if locked && before.is_none() {
        return Ok(Some(format!(
            "the lock has no page count for {subject}, so a change would go unnoticed\n  help: \
             build once without --locked, and with a lock that can be written"
        )));
    }
    if next.follows_an_early_lock() && facts.cover.is_some() && settings.pages.is_none() {
        return Ok(Some(format!(
            "{subject} now has {} pages, and an earlier release may have given it another count\n  \
             help: if it is on sale, set `pages` to the count that is on sale, or upload all its \
             files again",
            facts.pages
        )));
    }
    Ok(change.map(|change| {
        format!(
            "for {subject}, this build changes {change}\n  help: if it is on sale, upload all its \
             files again, or {cure}"
        )
    }))
}

/// The mend that gives a book the page count that it had, if nothing else about its printing has
/// changed and it still fits in so many.
fn keeping_pages(before: &Printing, now: &Printing, laid_out: &LaidOut) -> Option<Mend> {
    let is_same = before.keys.iter().all(|(key, value)| now.keys.get(key) == Some(value));
    let fits = || laid_out.trade_offs()[0].pages <= before.pages;
    (before.pages != now.pages && is_same && fits()).then(|| Mend::set("pages", before.pages))
}

fn first_mend(mut error: Error, mend: Mend) -> Error {
    error.key.get_or_insert_with(|| mend.key.clone());
    error.mends.insert(0, mend);
    error
}

/// Refuses a typed spine that was typed for another printer, binding, paper or page count. A newly
/// typed one is recorded in the lock, unless that is `locked`.
pub(crate) fn check_spine(
    next: &mut NextLock,
    settings: &Settings,
    facts: &Facts,
    locked: bool,
) -> Result<()> {
    let (name, mut now) = (name_in_lock(settings), printing(settings, facts));
    // A spine's width depends on neither.
    (now.cover, _) = (None, now.keys.remove("trim"));
    let before = next.lock.spines.get(&name);
    if before.and_then(|before| before.keys.get(SPINE)) == now.keys.get(SPINE) {
        let stale = before.filter(|&before| *before != now);
        return stale.map_or(Ok(()), |before| Err(stale_spine(settings, before, &now)));
    }
    // If `cover.spine` is set but the edition has no spine just now, keep the old record, as the
    // author may change the binding back.
    if locked || settings.cover.spine.is_some() && !now.keys.contains_key(SPINE) {
        return Ok(());
    }
    match now.keys.contains_key(SPINE) {
        true => next.lock.spines.insert(name, now),
        false => next.lock.spines.remove(&name),
    };
    next.rewrite()
}

fn name_in_lock(settings: &Settings) -> String {
    settings.edition.as_deref().unwrap_or_default().to_lowercase()
}

fn printing(settings: &Settings, facts: &Facts) -> Printing {
    let paper = Paper::NAMES.iter().find(|(_, paper)| *paper == settings.paper);
    let has_spine = facts.cover.is_some_and(|cover| cover.spine > 0.0);
    let keys = [
        ("printer", settings.printer.map(|printer| printer.name().into())),
        ("binding", Some(settings.binding.name().into())),
        ("paper", paper.map(|&(name, _)| name.into())),
        ("trim", Some(settings.trim.to_string())),
        (SPINE, settings.cover.spine.filter(|_| has_spine).map(|points| inches(points / INCH))),
    ];
    Printing {
        pages: facts.pages,
        cover: facts.cover.map(|it| format!("{:.3} x {:.3} in", it.sheet.0, it.sheet.1)),
        keys: keys.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect(),
    }
}

fn inches(width: f64) -> String {
    format!("{width:.3}in")
}

/// How the page count and the cover's size have changed, if they have.
fn change(before: &Printing, now: &Printing) -> Option<String> {
    let [old, new] = [before, now].map(|it| it.cover.as_deref().unwrap_or("none"));
    let changes = [
        (before.pages != now.pages)
            .then(|| format!("the page count from {} to {}", before.pages, now.pages)),
        (old != new).then(|| format!("the cover's size from {old} to {new}")),
    ];
    changes.into_iter().flatten().reduce(|pages, cover| format!("{pages}, and {cover}"))
}

/// The keys whose values differ, each with the value that it had.
fn changed_keys<'a>(before: &'a Printing, now: &'a Printing) -> BTreeMap<&'a str, Option<&'a str>> {
    let keys = before.keys.keys().chain(now.keys.keys());
    let changed = keys.filter(|&key| before.keys.get(key) != now.keys.get(key));
    changed.map(|key| (key.as_str(), before.keys.get(key).map(String::as_str))).collect()
}

fn refusal(next: &NextLock, before: &Printing, now: &Printing, change: &str) -> Error {
    let cause =
        format!("this build would change {change}, which --locked or a read-only lock forbids");
    let mut error = Error::unmet(cause).because(Reason::Locked).at(next.path.display()).help(
        "to keep the book as it is, undo your edits since its last build, or use the release of \
         kakuro that built it; to accept the change, build without --locked, and with a lock that \
         can be written",
    );
    if let [(key, value)] = Vec::from_iter(changed_keys(before, now))[..] {
        error = Error { key: Some(key.into()), ..error.mend(Mend::set(key, value)) };
    }
    error
}

fn stale_spine(settings: &Settings, before: &Printing, now: &Printing) -> Error {
    let changed = changed_keys(before, now);
    let [then, today] = [before, now].map(|it| {
        let values =
            changed.keys().filter_map(|&key| Some(format!("`{key}: {}`", it.keys.get(key)?)));
        let pages = (before.pages != now.pages).then(|| format!("{} pages", it.pages));
        Vec::from_iter(pages.into_iter().chain(values)).join(" and ")
    });
    let typed = &now.keys[SPINE];
    let cause = format!("the spine of {typed} was typed for {then}, but the book now has {today}");
    let mut error = Error::unmet(cause).help(format!(
        "take the exact width from the printer's cover template for {} pages; if that is still \
         {typed}, add {SPINE_STEP} to confirm it",
        now.pages
    ));
    let options = settings.print_options();
    if options.spine(None, now.pages).is_ok() {
        error = error.mend(Mend::remove(SPINE));
    } else if let Some((rules, typed)) = options.rules().ok().flatten().zip(settings.cover.spine) {
        let [old, new] = [before, now].map(|it| rules.likely_spine(it.pages, options.paper));
        // On the same paper, the typed width is a better start than our own estimate.
        let guess = if changed.is_empty() { typed / INCH + new - old } else { new }.max(0.01);
        let is_same = inches(guess) == now.keys[SPINE];
        error =
            error.mend(Mend::set(SPINE, inches(guess + if is_same { SPINE_STEP } else { 0.0 })));
    }
    if let [(key, value)] = Vec::from_iter(changed)[..]
        && before.pages == now.pages
    {
        error = error.mend(Mend::set(key, value));
    }
    settings.at_key(SPINE, error)
}
