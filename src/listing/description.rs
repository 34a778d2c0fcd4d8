//! The words of a listing, in the book's language.

use crate::Result;
use crate::book::overview::Overview;
use crate::book::prose::Prose;
use crate::book::{Book, Settings};
use crate::length::{INCH, MM};
use crate::printer::Binding;

/// With more sections than this, their list would swamp the description.
const MOST_SECTIONS: usize = 12;
/// The boxes for keywords at KDP.
const KEYWORDS: usize = 7;

/// What to paste as the book's description: the blurb, what it offers, and its sections.
pub fn description(book: &Book) -> Result<String> {
    let (settings, overview) = (&book.settings, Overview::of(book));
    let language = &settings.language;
    let levels = language.say("listing.levels", &[("levels", &overview.level_range(language))]);
    let mut features = overview.features.clone();
    features.insert(1, levels);

    let sections = overview.sections.iter().map(|section| {
        let key =
            if section.name.starts_with(&section.levels) { "section" } else { "titled-section" };
        let puzzles =
            language.phrase(if section.count == 1 { "cover.puzzle" } else { "cover.puzzles" });
        language.say(
            &format!("listing.{key}"),
            &[
                ("name", &section.name),
                ("count", &section.count),
                ("puzzles", &puzzles),
                ("levels", &section.levels),
                ("sizes", &section.sizes),
            ],
        )
    });
    let list = |heading, items: Vec<String>| {
        format!("{}\n• {}", language.phrase(heading), items.join("\n• "))
    };
    let mut parts = vec![Prose::blurb(settings)?.text(), list("listing.inside", features)];
    if overview.sections.len() <= MOST_SECTIONS {
        parts.push(list("listing.sections", sections.collect()));
        parts.push(language.phrase("listing.sizes").into());
    }
    Ok(parts.join("\n\n").trim_start().into())
}

/// The whole of `listing.txt`: what goes into each of a shop's fields, under its name.
pub fn text(book: &Book, description: &str, pages: usize) -> String {
    let (settings, language) = (&book.settings, &book.settings.language);
    let fields = [
        ("title", Some(settings.title.clone())),
        ("subtitle", settings.subtitle.clone()),
        ("series", settings.series.clone()),
        ("volume", settings.volume.map(|volume| volume.to_string())),
        ("author", settings.author.clone()),
        ("publisher", settings.publisher.clone()),
        ("description", Some(description.into())),
        ("keywords", Some(keywords(settings).join("\n"))),
        ("format", Some(format(settings, pages))),
        ("isbn", settings.isbn.as_ref().map(ToString::to_string)),
        ("price", settings.price.map(|price| price.to_string())),
    ];
    let field = |(name, value): (&str, Option<String>)| {
        Some(format!("== {} ==\n{}\n", language.phrase(&format!("field.{name}")), value?))
    };
    fields.into_iter().filter_map(field).collect::<Vec<_>>().join("\n")
}

/// Phrases that shoppers search for and that are true of the book, the most particular first.
fn keywords(settings: &Settings) -> Vec<&str> {
    let is_dated = settings.sections.iter().all(|plan| plan.dates.is_some());
    let particular = [
        ("large-print", settings.large_print),
        ("dated", is_dated),
        ("coil", settings.binding == Binding::Coil),
        ("hints", settings.hints),
        ("any", true),
    ];
    let lists = particular.into_iter().filter(|&(_, is_true)| is_true);
    let lists = lists.map(|(name, _)| settings.language.phrase(&format!("keywords.{name}")));
    lists.flat_map(|list| list.split(", ")).take(KEYWORDS).collect()
}

fn format(settings: &Settings, pages: usize) -> String {
    let (language, trim) = (&settings.language, settings.trim);
    let sides = |unit: f64, steps: f64| {
        let [width, height] =
            [trim.width, trim.height].map(|it| (it / unit * steps).round() / steps);
        format!("{width} × {height}").replace('.', language.phrase("listing.decimal-mark"))
    };
    // `paperback` is also the binding of a book that names neither a printer nor a binding.
    let is_download = settings.printer.is_none() && settings.binding == Binding::Paperback;
    let binding = if is_download { "printable" } else { settings.binding.name() };
    language.say(
        "listing.format",
        &[
            ("binding", &language.phrase(&format!("binding.{binding}"))),
            ("pages", &pages),
            ("inches", &sides(INCH, 100.0)),
            ("mm", &sides(MM, 1.0)),
        ],
    )
}
