//! The rows. Each is a name, a label, a kind, an example and help, all in an author's words.

use super::Kind::{self, *};
use super::{Key, Spellings, Table, spellings};
use crate::book::choices::{
    CoverLayout, CoverPart, Every, MOST_PUZZLES, Order, PER_PAGE, Part, Theme,
};
use crate::draw::ClueStyle;
use crate::explain::Language;
use crate::generate::{Band, Shape, Spec};
use crate::printer::{Binding, Paper, Printer, Trim};
use crate::solve::{Level, Technique};

const PICTURE: Kind = File(&["png", "jpg", "jpeg"]);
const PUZZLES: Kind = File(&["txt", "lock", "csv", "json"]);
const FONT: Kind = File(&["ttf", "otf", "ttc"]);
const RUN: Kind = Whole(*Spec::MAX_RUNS.start(), *Spec::MAX_RUNS.end());
const BOARDS_A_PAGE: Kind = Choice(|| spellings(PER_PAGE));

/// Choices in an author's words, where a capital letter will not do.
pub const LABELS: &[(&str, &str)] = &[
    ("kdp", "Amazon KDP"),
    ("ingramspark", "IngramSpark"),
    ("none", "Home printer, or none"),
    ("en", "English"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("es", "Español"),
    ("saddle", "Stapled booklet"),
    ("screen", "Tablet or e-reader"),
    ("effort", "Easiest first"),
    ("file", "As in the file"),
    ("even", "Even pages"),
    ("front_matter", "All the front matter"),
    ("any", "The whole level"),
];

fn named(names: impl IntoIterator<Item = &'static str>) -> Vec<Spellings> {
    names.into_iter().map(|name| vec![name]).collect()
}

#[rustfmt::skip]
pub static BOOK: Table = Table { what: "the book", groups: &[
    ("The book", &[
        Key::new("title", "Title", Text, "Kakuro for the Weekend",
            "The name on the cover and the title page").required(),
        Key::new("subtitle", "Subtitle", Text, "Puzzles from easy to hard",
            "A line under the title"),
        Key::new("author", "Author", Text, "Your name", "Your name or pen name"),
        Key::new("language", "Language", Choice(|| named(Language::all().iter().map(Language::code))), "de",
            "The language of the rules, lessons and captions. The translations are model-written").or("en"),
        Key::new("series", "Series", Text, "Weekend Kakuro",
            "The name that all its volumes share").rare(),
        Key::new("volume", "Volume", Whole(1, 9999), "2", "The book's number in its series").rare(),
        Key::new("publisher", "Publisher", Text, "Pencil Press", "Your imprint").rare(),
    ]),
    ("Puzzles", &[
        Key::new("sections", "Sections", Kind::Table(&SECTION), "[{ level: easy, size: 8x8, count: 20 }]",
            "The puzzles, a section for each kind, in the order that they are printed")
            .list().required().shared(),
        Key::new("seed", "Seed", Text, "2027",
            "Any number or text. It picks the puzzles, so give each book its own and keep it to yourself")
            .required().rare().shared(),
        Key::new("max_run", "Longest run", RUN, "6", "The most cells in a run")
            .or("9").rare().shared(),
        Key::new("avoid", "Repeat nothing from", PUZZLES, "[volume-1.lock]",
            "The locks of other volumes, or files of puzzles, that this book must not repeat")
            .list().rare().shared(),
    ]),
    ("Look", &[
        Key::new("theme", "Theme", Choice(|| spellings(Theme::NAMES)), "classic",
            "The design of the pages and the cover").or("modern"),
        Key::new("large_print", "Large print", Switch, "true",
            "Nothing inside the book is under 16 pt. It needs a large page").or("false"),
        Key::new("per_page", "Puzzles to a page", BOARDS_A_PAGE, "2",
            "For every section that does not say; in an edition, for all of them")
            .or_as("The most that leave room to write").rare(),
        Key::new("clue_style", "Clue cells", Choice(|| named(ClueStyle::ALL.map(ClueStyle::name))), "hatched",
            "How clue cells are filled. Hatched uses the least ink").or_as("The theme's").rare(),
        Key::new("fonts", "Fonts", Kind::Table(&FONTS), "{ text: Book.ttf }", "Your own fonts")
            .or_as("The theme's").rare(),
        Key::new("templates", "Templates", Folder, "templates",
            "A folder of your own page designs, which `kakuro templates` starts").rare(),
    ]),
    ("Printing", &[
        Key::new("trim", "Page size", Suggested(Trim::COMMON), "8.5x11",
            "Width by height: 6x9 in inches, 170x240mm, 17x24cm, a4, a5 or letter").or("6x9"),
        Key::new("printer", "Printer", Choice(|| spellings(Printer::NAMES)), "kdp",
            "Who prints it. With one, you get a cover too, and both files are checked against its rules")
            .or("none"),
        Key::new("binding", "Binding", Choice(|| spellings(Binding::NAMES)), "hardcover",
            "How it is bound. Saddle is a stapled booklet, and screen is for a tablet").or("paperback"),
        Key::new("paper", "Paper", Choice(|| spellings(Paper::NAMES)), "cream",
            "Cream is thicker, so the spine is wider").or("white"),
        Key::new("price", "List price", Suggested(&["9.99 USD", "7.99 GBP", "9.99 EUR"]), "9.99 USD",
            "With its currency. For a KDP paperback you are told the royalty. An edition with another binding needs its own"),
        Key::new("isbn", "ISBN", Suggested(&[]), "978-0-306-40615-7",
            "13 digits, or an older 10. Each edition needs its own").rare().own(),
        Key::new("editions", "Other editions", Editions, "{ tablet: { binding: screen } }",
            "More books with the same puzzles: a name for each, and the settings that differ")
            .shared(),
    ]),
    ("Pages", &[
        Key::new("hints", "Hints", Switch, "true", "Pages of hints before the solutions").or("false"),
        Key::new("dedication", "Dedication", Prose, "For everyone who does sums in the margin",
            "Words for a page of their own"),
        Key::new("before", "Your pages at the front", Kind::Table(&PAGE), "[{ title: Introduction, text: Welcome. }]",
            "Pages of your own, before the puzzles").list(),
        Key::new("after", "Your pages at the back", Kind::Table(&PAGE), "[{ title: About the author, text: A few words. }]",
            "Pages of your own, at the end").list(),
        Key::new("copyright", "Copyright", Prose, "Copyright 2027 Your name. All rights reserved.",
            "Your words for the copyright page").rare(),
        Key::new("omit", "Leave out", Choice(|| spellings(Part::NAMES)), "[contents, tables]",
            "Parts that the book does without. The front matter is all of them but the solutions")
            .list().rare(),
        Key::new("class_set", "Class set", Switch, "true",
            "Loose sheets in place of a book: each has the rules in short, an example and a line for a name")
            .or("false").rare(),
        Key::new("play_at", "QR codes to", Suggested(&["puzz.link"]), "https://example.com/kakuro/",
            "The address of a hosted player, or puzz.link. Each puzzle gets a code that opens it there")
            .rare(),
        Key::new("format", "File format", Whole(1, 1), "1",
            "The version of the seed file's layout. A release refuses a later one than it knows")
            .or("1").rare().shared(),
    ]),
    ("Cover", &[
        Key::new("cover", "Cover", Kind::Table(&COVER), "{ background: teal }",
            "Its design, colours, art and words"),
    ]),
]};

#[rustfmt::skip]
const KIND_KEYS: &[Key] = &[
    Key::new("level", "Level", Choice(|| named(Level::ALL.map(Level::name))), "easy",
        "The reasoning that the puzzles need").or_as("The technique's"),
    Key::new("size", "Size", Suggested(&["5x5", "6x6", "8x8", "9x9", "10x10", "10x12", "11x11", "11x14", "12x12", "13x13", "15x15", "14x22"]), "10x10",
        "Columns by rows, counting the clue row and the clue column: 10x10 has at most 9 by 9 white cells")
        .or_as("The shape's"),
    Key::new("technique", "Technique", Choice(|| named(Spec::techniques().map(Technique::name))), "x-wing",
        "The hardest technique that each puzzle needs. The section opens with its lesson").rare(),
    Key::new("band", "End of the level", Choice(|| named([Band::Any, Band::Gentle, Band::Tough].map(Band::name))), "gentle",
        "Only the easier or the harder end of the level").or("any").rare(),
    Key::new("shape", "Shape", NameOrFile(&Shape::NAMES), "heart",
        "The outline of the white cells: one of ours, or a picture of your own in a text file").rare(),
    Key::new("max_run", "Longest run", RUN, "6", "The most cells in a run").or_as("The book's").rare(),
    Key::new("max_sum", "Largest sum", Whole(*Spec::MAX_SUMS.start() as usize, *Spec::MAX_SUMS.end() as usize), "12",
        "No clue is larger").or("45").rare(),
    Key::new("givens", "Given digits", Whole(*Spec::GIVENS.start(), *Spec::GIVENS.end()), "2",
        "So many digits are already filled in").or("0").rare(),
];

static KIND: Table = Table { what: "a kind of puzzle", groups: &[("Puzzles", KIND_KEYS)] };

#[rustfmt::skip]
static SECTION: Table = Table { what: "a section", groups: &[
    ("Section", &[
        Key::new("title", "Heading", Text, "Saturday Morning", "The section's name")
            .or_as("Its level or technique"),
        Key::new("count", "Puzzles", Whole(1, MOST_PUZZLES), "20", "How many to make"),
        Key::new("id", "Id", Text, "mornings",
            "Says which section this is, so that it keeps its puzzles when its title, count or place changes. It is not printed")
            .rare(),
    ]),
    ("Puzzles", KIND_KEYS),
    ("Other sources", &[
        Key::new("cycle", "Kinds in turn", Kind::Table(&KIND), "[{ level: easy, size: 8x8 }, { level: hard, size: 10x10 }]",
            "Kinds of puzzle that take turns. What one leaves out is the section's. Seven daily ones run from Monday to Sunday")
            .list().rare(),
        Key::new("from", "Your own puzzles", PUZZLES, "guests.txt",
            "Files of your own puzzles, or other books' locks, in place of new puzzles. With a level, only those of that level")
            .list().rare(),
    ]),
    ("Order", &[
        Key::new("order", "Order", Choice(|| spellings(Order::NAMES)), "even",
            "Rising effort, the order of your file, or pages of even effort")
            .or_as("`effort`; with dates, `file`").rare(),
        Key::new("start", "First date", Date, "2028-01-01",
            "Gives each puzzle a date, from this one: year, month, day").rare(),
        Key::new("every", "One puzzle every", Choice(|| spellings(Every::NAMES)), "week",
            "The time from one date to the next").or("day").rare(),
    ]),
    ("Look", &[
        Key::new("per_page", "Per page", BOARDS_A_PAGE, "2", "How many share a page")
            .or_as("The book's"),
        Key::new("label", "Level's name", Text, "Fiendish", "Printed in place of the level's name").rare(),
        Key::new("text", "Opening words", Prose, "Take these slowly.",
            "Your words for the section's first page").rare(),
        Key::new("file", "Opening words from a file", File(&["md", "txt"]), "opening.md",
            "The same from a file: Markdown if its name ends in .md, or else plain text").rare(),
        Key::new("picture", "Opening picture", PICTURE, "morning.jpg",
            "A PNG or JPEG file for the section's first page").rare(),
    ]),
]};

#[rustfmt::skip]
static PAGE: Table = Table { what: "a page", groups: &[("Page", &[
    Key::new("title", "Heading", Text, "Introduction", "The page's name, in the contents too"),
    Key::new("text", "Words", Prose, "Hello", "Printed as typed. A blank line starts a paragraph"),
    Key::new("file", "Words from a file", File(&["md", "txt", "typ"]), "about.md",
        "Markdown if its name ends in .md, Typst markup if in .typ, or else plain text").rare(),
    Key::new("picture", "Picture", PICTURE, "photo.jpg", "A PNG or JPEG file").rare(),
    Key::new("caption", "Caption", Text, "At work", "Words under the picture").rare(),
])]};

#[rustfmt::skip]
static FONTS: Table = Table { what: "`fonts`", groups: &[("Fonts", &[
    Key::new("text", "Text", FONT, "[Book.ttf, Book-Bold.ttf]",
        "The TrueType or OpenType files of one family, for running text").list(),
    Key::new("headings", "Headings", FONT, "Display.otf", "The same, for titles and headings").list(),
])]};

#[rustfmt::skip]
static COVER: Table = Table { what: "`cover`", groups: &[("Cover", &[
    Key::new("layout", "Layout", Choice(|| spellings(CoverLayout::NAMES)), "banner",
        "The design of the front").or_as("The theme's"),
    Key::new("background", "Background", Colour, "teal",
        "A colour's name, or '#1b3a5c' or 'cmyk(100, 60, 0, 40)' in quotes").or_as("The theme's"),
    Key::new("accent", "Accent", Colour, "yellow", "The colour of highlights")
        .or_as("One that shows on the background"),
    Key::new("text", "Colour of the words", Colour, "white", "The colour of the title and the blurb")
        .or_as("One that shows on the background").rare(),
    Key::new("blurb", "Words on the back", Prose, "Put the kettle on.",
        "A blank line starts a paragraph. It may have Markdown's emphasis, lists and headings")
        .or_as("A few lines about Kakuro"),
    Key::new("art", "Art", PICTURE, "front.jpg", "A PNG or JPEG file for the front"),
    Key::new("art_has_title", "The art has the title", Switch, "true",
        "Nothing is printed over the art").or("false").rare(),
    Key::new("omit", "Leave off", Choice(|| spellings(CoverPart::NAMES)), "[count, levels]",
        "Automatic parts that the cover does without").list().rare(),
    Key::new("spine", "Spine's width", Suggested(&[]), "0.45in",
        "As 0.45in or 11.4mm. IngramSpark needs it, and each edition its own")
        .or_as("By the printer's formula").rare().own(),
])]};
