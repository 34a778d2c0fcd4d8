//! The words of a listing, in the book's language.

use crate::Result;
use crate::book::overview::Overview;
use crate::book::prose::Prose;
use crate::book::{Answers, Book, Part, Settings};
use crate::length::{INCH, MM};
use crate::printer::{Binding, Trim};

/// With more sections than this, their list would swamp the description.
const MOST_SECTIONS: usize = 12;
/// The boxes for keywords at KDP.
const KEYWORDS: usize = 7;

/// What a buyer does with a book that is sold as a file.
#[derive(Clone, Copy, PartialEq)]
enum Download {
    ToPrint,
    ForTablets,
}

impl Download {
    fn of(settings: &Settings) -> Option<Self> {
        match (settings.printer, settings.binding) {
            (_, Binding::Screen) => Some(Self::ForTablets),
            (None, _) => Some(Self::ToPrint),
            (Some(_), _) => None,
        }
    }
}

/// What to paste as the book's description: the blurb, what it offers, and its sections.
pub fn description(book: &Book) -> Result<String> {
    let (settings, overview) = (&book.settings, Overview::of(book));
    let language = &settings.language;
    let levels = language.say("listing.levels", &[("levels", &overview.level_range(language))]);
    let mut features = overview.features.clone();
    features.insert(1, levels);
    let download = Download::of(settings);
    if download.is_some()
        && settings.answers == Answers::Separate
        && settings.includes(Part::Solutions)
    {
        features.push(language.phrase("listing.separate-answers").into());
    }
    if download == Some(Download::ToPrint) {
        let papers = papers(settings);
        let key = if papers.len() == 1 { "listing.paper" } else { "listing.papers" };
        features.push(language.say(key, &[("sizes", &papers.join(", "))]));
    }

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
    parts.extend(download.map(|download| match download {
        Download::ToPrint => language.phrase("listing.to-print").into(),
        Download::ForTablets => language.phrase("listing.for-tablets").into(),
    }));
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
        ("printable", Download::of(settings) == Some(Download::ToPrint)),
        ("large-print", settings.large_print),
        ("dated", is_dated),
        ("coil", settings.binding == Binding::Coil && settings.printer.is_some()),
        ("hints", settings.hints),
        ("any", true),
    ];
    let lists = particular.into_iter().filter(|&(_, is_true)| is_true);
    let lists = lists.map(|(name, _)| settings.language.phrase(&format!("keywords.{name}")));
    lists.flat_map(|list| list.split(", ")).take(KEYWORDS).collect()
}

fn format(settings: &Settings, pages: usize) -> String {
    let (language, trim) = (&settings.language, settings.trim);
    let is_printable = Download::of(settings) == Some(Download::ToPrint);
    let binding = if is_printable { "printable" } else { settings.binding.name() };
    language.say(
        "listing.format",
        &[
            ("binding", &language.phrase(&format!("binding.{binding}"))),
            ("pages", &pages),
            ("inches", &sides(settings, trim, INCH, 100.0)),
            ("mm", &sides(settings, trim, MM, 1.0)),
        ],
    )
}

/// The paper sizes of a book to print at home, and of its editions in that language that are too.
fn papers(settings: &Settings) -> Vec<String> {
    let is_in_pack = |it: &&Settings| {
        Download::of(it) == Some(Download::ToPrint)
            && it.language.code() == settings.language.code()
    };
    let named = [("US Letter", Trim::LETTER), ("A4", Trim::A4), ("A5", Trim::A5)];
    let mut papers = Vec::new();
    for trim in settings.with_editions().filter(is_in_pack).map(|it| it.trim) {
        let paper = match named.iter().find(|(_, it)| it.is_about(trim)) {
            Some(&(name, _)) => name.into(),
            None => format!("{} mm", sides(settings, trim, MM, 1.0)),
        };
        papers.extend((!papers.contains(&paper)).then_some(paper));
    }
    papers
}

/// A width and a height in this `unit`, rounded to so many `steps` in it.
fn sides(settings: &Settings, trim: Trim, unit: f64, steps: f64) -> String {
    let [width, height] = [trim.width, trim.height].map(|it| (it / unit * steps).round() / steps);
    format!("{width} × {height}").replace('.', settings.language.phrase("listing.decimal-mark"))
}
