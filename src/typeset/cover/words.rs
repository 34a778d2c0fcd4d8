//! The words of a cover.

use serde::Serialize;

use crate::book::overview::{Overview, SectionOverview};
use crate::book::{CoverPart, Settings};
use crate::explain::phrase::is_ideograph;

/// A longer list is no longer read at a glance.
const MOST_FEATURES: usize = 6;

/// Each is `None` or empty where the cover does without it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Words<'a> {
    title: &'a str,
    subtitle: Option<&'a str>,
    author: Option<&'a str>,
    series: Option<&'a str>,
    publisher: Option<&'a str>,
    volume: Option<String>,
    /// `Volume`.
    volume_word: &'a str,
    /// The number of puzzles.
    count: Option<String>,
    /// The word of the title that is that number, as typed.
    title_count: Option<&'a str>,
    /// The word after that number.
    puzzles: &'a str,
    levels: Option<String>,
    large_print: Option<&'a str>,
    /// The heading of `features`.
    inside: &'a str,
    features: &'a [String],
    /// The heading of the sample.
    try_one: String,
    /// The headings of the columns of `sections`.
    headings: [&'a str; 4],
    sections: &'a [SectionOverview],
    /// `up` or `down`, as is the custom in the book's language.
    spine_reads: &'a str,
}

impl<'a> Words<'a> {
    /// `sample` is the number of the puzzle on the back, if that is one of the book's.
    pub fn new(settings: &'a Settings, overview: &'a Overview, sample: Option<usize>) -> Self {
        let language = &settings.language;
        let phrase = |name| language.phrase(&format!("cover.{name}"));
        let has = |part| !settings.cover.omit.contains(&part);
        let own = [Some(&settings.title), settings.subtitle.as_ref(), settings.series.as_ref()];
        let own = own.into_iter().flatten().map(|words| plain(words)).collect::<String>();
        let is_new = |words: &str| !own.contains(&plain(words));
        let (count, features) = (overview.count.to_string(), &overview.features[..]);
        Self {
            title: &settings.title,
            subtitle: settings.subtitle.as_deref(),
            author: settings.author.as_deref(),
            series: settings
                .series
                .as_deref()
                .filter(|it| !plain(&settings.title).contains(&plain(it))),
            publisher: settings.publisher.as_deref(),
            volume: settings.volume.map(|volume| volume.to_string()),
            volume_word: phrase("volume"),
            title_count: (settings.title.split(|it: char| it.is_whitespace() || is_ideograph(it)))
                .find(|word| has(CoverPart::Count) && plain(word) == plain(&count)),
            count: Some(count).filter(|count| has(CoverPart::Count) && is_new(count)),
            puzzles: phrase(if overview.count == 1 { "puzzle" } else { "puzzles" }),
            levels: (has(CoverPart::Levels) && overview.levels.iter().any(|it| is_new(it)))
                .then(|| overview.level_range(language)),
            large_print: Some(phrase("large-print"))
                .filter(|it| settings.large_print && has(CoverPart::LargePrint) && is_new(it)),
            inside: phrase("inside"),
            features: if has(CoverPart::Features) {
                &features[..features.len().min(MOST_FEATURES)]
            } else {
                &[]
            },
            try_one: sample.map_or(phrase("try-one").into(), |number| {
                language.say("cover.try-number", &[("number", &number)])
            }),
            headings: ["section", "level", "size", "how-many"].map(phrase),
            sections: if has(CoverPart::Contents) { &overview.sections } else { &[] },
            spine_reads: phrase("spine-reads"),
        }
    }
}

/// Words in a form in which one phrase can be found within another: `1,000 Large-Print Sums` is
/// ` 1000 large print sums `. Each Japanese character counts as a word.
fn plain(words: &str) -> String {
    let apart = |it: char| if is_ideograph(it) { format!(" {it} ") } else { it.into() };
    let words = String::from_iter(words.to_lowercase().replace([',', '.'], "").chars().map(apart));
    let words = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" "))
}
