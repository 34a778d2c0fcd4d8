//! Random seed files, as JSON, which is YAML too.

use std::ops::RangeInclusive;

use kakuro::book::{CoverLayout, CoverPart, Theme};
use kakuro::draw::ClueStyle;
use kakuro::generate::{Shape, Spec};
use kakuro::solve::Level;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::files::{MARKDOWN, MARKER, PICTURES};

const WORDS: &str = "Kakuro the Big Book of Puzzles for Adults 200 Easy to Hard Élégantes jumpy \
                     Größe ¿Qué? #1 *best* $5 <b> & \"more\" l'été @home _x_ Donaudampfschifffahrt";
const TRIMS: &str = "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6x9 6x9 6.14x9.21 7x10 7.5x7.5 8x10 8.25x6 \
                     8.25x11 8.5x8.5 8.5x11 8.5x11 a4 a5";
const PARTS: &str =
    "title copyright contents rules tables how_to_solve example techniques solutions front_matter";

/// The parts of a page of puzzles.
const DETAILS: &str = "openers notes numbers dates level rating time name_line page_numbers \
                       running_heads references";

/// The seed file of one case.
pub fn book(case: u32) -> Value {
    let dice = &mut Dice(ChaCha8Rng::seed_from_u64(case.into()));
    let mut sections = Vec::from_iter((0..dice.number(0..=3)).map(|_| section(dice)));
    if dice.one_in(6) {
        sections.push(json!({ "from": "own.txt", "secret": dice.maybe(3, secret) }));
    }
    // The section that grows when a printer wants more pages.
    sections.push(json!({ "level": "easy", "size": "6x6", "count": dice.skewed(4..=160) }));
    for (index, section) in sections.iter_mut().enumerate() {
        section["id"] = json!(dice.maybe(3, |dice| format!("{} {index}", dice.word(WORDS))));
    }
    let mut book = edition(dice, 1);
    merge(
        &mut book,
        json!({
            "title": dice.words(40),
            "seed": case,
            "sections": sections,
            "format": dice.maybe(9, |_| 1),
            "max_run": dice.maybe(9, |dice| dice.number(4..=9)),
            "avoid": dice.maybe(9, |_| "other.txt"),
            "isbn": dice.maybe(2, |_| "978-0-306-40615-7"),
            "editions": dice.maybe(5, |dice| json!({ "other": edition(dice, 3) })),
        }),
    );
    // These lessons take longer to set than all the rest of a small book.
    if book["omit"].is_null() && !dice.one_in(3) {
        book["omit"] = json!(["example", "techniques"]);
    }
    if dice.one_in(2) {
        let details = Vec::from_iter((0..dice.skewed(1..=11)).map(|_| json!(dice.word(DETAILS))));
        book["omit"] =
            [book["omit"].as_array().cloned().unwrap_or_default(), details].concat().into();
    }
    without_nulls(book)
}

/// The book of one case, with other settings for print.
pub fn changed(mut book: Value, case: u32) -> Value {
    let dice = &mut Dice(ChaCha8Rng::seed_from_u64(!u64::from(case)));
    merge(&mut book, without_nulls(edition(dice, 2)));
    book
}

/// The keys that an edition may have, each `rarity` times as seldom as a book has it.
fn edition(dice: &mut Dice, rarity: usize) -> Value {
    let words = |dice: &mut Dice, odds, most| dice.maybe(odds * rarity, |dice| dice.words(most));
    let one_of = |dice: &mut Dice, odds, all| dice.maybe(odds * rarity, |dice| dice.word(all));
    let switch = |dice: &mut Dice, odds| dice.maybe(odds * rarity, |_| true);
    let pages = |dice: &mut Dice| dice.maybe(5 * rarity, |dice| [page(dice)]);
    let mut keys = json!({
        "subtitle": words(dice, 2, 50),
        "author": words(dice, 2, 15),
        "series": words(dice, 3, 15),
        "publisher": words(dice, 3, 15),
        "volume": dice.maybe(3 * rarity, |dice| dice.skewed(1..=9999)),
        "language": one_of(dice, 1, "en de fr es it ja nl pt"),
        "theme": dice.maybe(rarity, |dice| dice.pick(&Vec::from_iter(Theme::all())).name()),
        "clue_style": dice.maybe(4 * rarity, |dice| dice.pick(&ClueStyle::ALL).name()),
        "large_print": switch(dice, 4),
        "per_page": dice.maybe(5 * rarity, |dice| dice.number(1..=12)),
        "trim": dice.maybe(rarity, |dice| match dice.number(0..=7) {
            0 | 1 => format!("{}x{}", dice.skewed(4..=20), dice.skewed(4..=20)),
            2 => format!("{}x{}mm", dice.number(50..=130), dice.number(50..=160)),
            _ => dice.word(TRIMS).into(),
        }),
        "printer": one_of(dice, 1, "kdp kdp lulu lulu ingramspark none none"),
        "binding": dice.maybe(2, |dice| dice.word("paperback hardcover coil saddle screen")),
        "paper": one_of(dice, 3, "white cream"),
        "price": dice.maybe(2 * rarity, |dice| {
            format!("{:.2} {}", dice.skewed(100..=99_999) as f64 / 100.0, dice.word("USD USD GBP EUR"))
        }),
        "hints": switch(dice, 3),
        "class_set": switch(dice, 10),
        "play_at": one_of(dice, 6, "puzz.link https://example.com/a/long/way/to/kakuro/"),
        "dedication": words(dice, 5, 200),
        "copyright": words(dice, 5, 300),
        "before": pages(dice),
        "after": pages(dice),
        "omit": dice.maybe(3 * rarity, |dice| [PARTS, PARTS, DETAILS].map(|all| dice.word(all))),
        "fonts": dice.maybe(9 * rarity, |dice| json!({ (dice.word("text headings")): "font.ttf" })),
        "templates": one_of(dice, 12, "templates"),
        "cover": dice.maybe(rarity, cover),
    });
    // One `json!` cannot hold them all.
    let more = json!({
        "pages": dice.maybe(5 * rarity, |dice| dice.skewed(12..=300)),
        "margin": one_of(dice, 4, "0 3mm 0.25in 0.4in 0.6in 20mm 1.25in"),
        "footer": words(dice, 4, 12),
        "first_page": dice.maybe(6 * rarity, |dice| dice.skewed(1..=9999)),
        "first_number": dice.maybe(5 * rarity, |dice| dice.skewed(1..=99_999)),
        "answers": one_of(dice, 3, "back next next separate separate"),
        "all_sets": switch(dice, 12),
        // A picture of each page takes longer than all the rest.
        "exports": one_of(dice, 8, "pptx pptx pdf pdf png"),
        "color": one_of(dice, 3, "true true navy yellow #e91e63 cmyk(0,60,100,0)"),
        "logo": one_of(dice, 4, "logo.svg logo.svg wide.png tall.jpg photo.jpg"),
        "wording": one_of(dice, 6, "wording.yaml"),
    });
    merge(&mut keys, more);
    keys
}

/// Up to 26 digits, in groups.
fn secret(dice: &mut Dice) -> String {
    let signs = (1..dice.skewed(1..=26)).map(|_| dice.word("0 1 2 3 4 5 6 7 8 9 1. 2-"));
    String::from_iter(signs) + "1"
}

fn cover(dice: &mut Dice) -> Value {
    let colour = |dice: &mut Dice| match dice.number(0..=2) {
        0 => dice.word("white black cream navy yellow red gray").into(),
        1 => format!("#{:06x}", dice.number(0..=0xff_ffff)),
        _ => format!("cmyk({})", [(); 4].map(|()| dice.number(0..=100).to_string()).join(", ")),
    };
    json!({
        "layout": dice.maybe(2, |dice| dice.pick(CoverLayout::NAMES).0),
        "background": dice.maybe(3, colour),
        "accent": dice.maybe(3, colour),
        "text": dice.maybe(6, colour),
        "blurb": dice.maybe(2, blurb),
        "art": dice.maybe(4, |dice| dice.word(PICTURES)),
        "back_art": dice.maybe(6, |dice| dice.word(PICTURES)),
        "wrap": dice.maybe(20, |dice| dice.word(PICTURES)),
        "art_has_title": dice.maybe(9, |_| true),
        "omit": dice.maybe(4, |dice| [(); 3].map(|()| dice.pick(CoverPart::NAMES).0)),
        "spine": dice.maybe(5, |dice| dice.skewed(1..=350) as f64 / 100.0),
    })
}

fn blurb(dice: &mut Dice) -> String {
    let passage = |dice: &mut Dice| match dice.number(0..=7) {
        0 => format!("{} <!-- {MARKER} --> ~~gone~~<br>{}", dice.words(9), dice.words(9)),
        1 => format!("| {} | B |\n|-|-:|\n| 1 | {} |", dice.words(4), dice.words(9)),
        2 => format!("![{MARKER}]({})", dice.word(PICTURES)),
        3 => format!("## {}\n- {}", dice.words(5), dice.words(20)),
        _ => dice.words(400),
    };
    let passages = Vec::from_iter((0..dice.number(1..=3)).map(|_| passage(dice)));
    passages.join("\n\n")
}

fn page(dice: &mut Dice) -> Value {
    let picture = dice.maybe(2, |dice| dice.word(PICTURES));
    json!({
        "title": dice.maybe(2, |dice| dice.words(30)),
        "text": dice.words(2000),
        "file": dice.maybe(3, |dice| dice.word(MARKDOWN)),
        "caption": picture.and(dice.maybe(2, |dice| dice.words(40))),
        "picture": picture,
    })
}

fn section(dice: &mut Dice) -> Value {
    let (mut section, squares) = kind(dice);
    let start = dice.maybe(5, |dice| dice.word("1900-01-01 2028-02-27 2999-12-25"));
    merge(
        &mut section,
        json!({
            // Fewer of the large ones, which take long to make.
            "count": dice.skewed(1..=1 + 1000 / squares),
            "title": dice.maybe(2, |dice| dice.words(25)),
            "label": dice.maybe(6, |dice| dice.words(6)),
            "per_page": dice.maybe(4, |dice| dice.number(1..=12)),
            "secret": dice.maybe(4, secret),
            "cycle": dice.maybe(6, |dice| [json!({}), kind(dice).0]),
            "order": dice.maybe(5, |dice| dice.word(if start.is_some() { "effort file" } else { "even" })),
            "start": start,
            "every": start.and(dice.maybe(2, |_| "week")),
            "text": dice.maybe(6, |dice| dice.words(600)),
            "file": dice.maybe(9, |dice| dice.word(MARKDOWN)),
            "picture": dice.maybe(6, |dice| dice.word(PICTURES)),
        }),
    );
    section
}

/// A kind of puzzle, and its number of squares.
fn kind(dice: &mut Dice) -> (Value, usize) {
    // The largest boards take long to make, and few pages have room for them.
    let sides = if dice.one_in(8) { Spec::SIDES } else { *Spec::SIDES.start()..=16 };
    let (cols, rows) = (dice.skewed(sides.clone()), dice.skewed(sides));
    let mut kind =
        json!({ "size": format!("{cols}x{rows}"), "level": dice.pick(&Level::ALL).name() });
    merge(
        &mut kind,
        match dice.number(0..=11) {
            0 => {
                let technique = dice.pick(&Vec::from_iter(Spec::techniques()));
                json!({ "technique": technique.name(), "level": technique.level().name() })
            }
            1 => json!({ "band": dice.word("gentle tough") }),
            2 => json!({ "shape": dice.pick(&Shape::NAMES) }),
            3 => json!({ "max_run": dice.number(Spec::MAX_RUNS) }),
            4 => json!({ "max_sum": dice.number(6..=45) }),
            5 => json!({ "givens": dice.skewed(1..=*Spec::GIVENS.end()) }),
            6 => json!({ "shape": "message.txt", "size": "8x7" }),
            _ => json!({}),
        },
    );
    (kind, cols * rows)
}

fn merge(table: &mut Value, more: Value) {
    table.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
}

fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(table) => {
            let given = table.into_iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key, without_nulls(value))).collect()
        }
        other => other,
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }

    /// As likely to be in each doubling of the range, so that small values and large are both met.
    fn skewed(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, most) = range.into_inner();
        let low = least << self.number(0..=(most / least).ilog2() as usize);
        self.number(low..=most.min(2 * low - 1))
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.number(1..=odds) == 1
    }

    fn maybe<T>(&mut self, odds: usize, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(odds).then(|| draw(self))
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.number(0..=all.len() - 1)]
    }

    fn word(&mut self, all: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(all.split_whitespace()))
    }

    fn words(&mut self, most: usize) -> String {
        Vec::from_iter((0..self.skewed(1..=most)).map(|_| self.word(WORDS))).join(" ")
    }
}
