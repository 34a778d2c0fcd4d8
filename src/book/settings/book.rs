//! The book's own keys, in the order of the studio's form.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::colouring::{Colouring, colouring};
use super::places::Places;
use super::{Cover, FontFiles, Isbn, OwnPage, PUZZLE_FILES, PlayAt, SectionPlan};
use crate::book::Theme;
use crate::book::choices::{Answers, Export, PER_PAGE, Part};
use crate::book::declare::InEdition::{Own, SameBinding, SameLanguage, Shared};
use crate::book::declare::*;
use crate::draw::ClueStyle;
use crate::explain::Language;
use crate::folder::Folder;
use crate::generate::Spec;
use crate::length::{Length, quantity};
use crate::printer::{Binding, Paper, Price, Printer, Trim};

keys! {
    /// A checked seed file, with its defaults filled in. Files are named as typed: see [`Settings::file`].
    #[derive(Clone, Debug)]
    pub struct Settings, called "the book" {
        /// The name on the cover and the title page.
        pub title: String = key("Title", text(), "Kakuro for the Weekend").starts_tab("The book"),
        /// A line under the title.
        pub subtitle: Option<String> = key("Subtitle", text(), "Puzzles from easy to hard"),
        /// Your name or pen name.
        pub author: Option<String> = key("Author", text(), "Your name"),
        /// The language of the rules, lessons and captions. The translations are model-written.
        /// With a wording file, it may be the code of any language.
        pub language: Language = key("Language", read_by(Kind::Choice, super::wording::language), "de")
            .offering_labelled(Language::all().iter().map(|it| Choice::new(it.code(), Some(it.own_name()))))
            .or("en"),
        /// A file of phrases that take the place of ours, which `kakuro wording` starts.
        pub wording: Option<PathBuf> = key("Your own wording", file(&["yaml", "yml", "txt"]), "wording.yaml")
            .rare().in_edition(SameLanguage),
        /// The name that all its volumes share.
        pub series: Option<String> = key("Series", text(), "Weekend Kakuro").rare(),
        /// The book's number in its series.
        pub volume: Option<usize> = key("Volume", whole(1..=9999), "2").rare(),
        /// Your imprint.
        pub publisher: Option<String> = key("Publisher", text(), "Pencil Press").rare(),
        /// A PNG, JPEG or SVG file, for the title page and the back cover.
        pub logo: Option<PathBuf> = key("Logo", file(&["png", "jpg", "jpeg", "svg"]), "logo.svg").rare(),

        /// The puzzles, a section for each kind, in the order that they are printed.
        pub sections: Vec<SectionPlan> = key(
            "Sections",
            tables::<SectionPlan>("section", "{ level: easy, size: 10x10, count: 20 }"),
            "[{ level: easy, size: 8x8, count: 20 }]",
        ).read_later::<SectionPlan>().required().in_edition(Shared).starts_tab("Puzzles"),
        /// Any number or text. It picks the puzzles, so give each book its own and keep it to yourself.
        pub seed: String = key("Seed", text(), "2027").automatic().in_edition(Shared),
        /// The most cells in a run.
        pub max_run: usize = key("Longest run", whole(Spec::MAX_RUNS), "6")
            .or("9").rare().in_edition(Shared),
        /// The locks of other volumes, or files of puzzles, that this book must not repeat.
        pub avoid: Vec<PathBuf> = key("Repeat nothing from", file(PUZZLE_FILES), "[volume-1.lock]")
            .rare().in_edition(Shared),

        /// The design of the pages and the cover.
        pub theme: Theme = key("Theme", choice(Theme::names()), "classic").or("modern").starts_tab("Look"),
        /// Colour inside the book: true for the theme's, a colour's name, or a code such as '#1b3a5c'.
        /// It needs a book without a printer.
        pub color: Colouring = key("Colour inside", colouring(), "false"),
        /// Nothing inside the book is under 16 pt. It needs a large page.
        pub large_print: bool = key("Large print", switch(), "true").often_differs(),
        /// For every section that does not say; in an edition, for all of them.
        pub per_page: Option<usize> = key("Puzzles to a page", whole(PER_PAGE), "2")
            .or_as("The most that leave room to write").rare(),
        /// At the top, the bottom and the outer edge, as 0.5in or 12mm. The inner margin is wider.
        pub margin: Option<Length> = key("Margin", parsed(Kind::Suggested, margin), "0.5in")
            .or_as("To suit the page").rare(),
        /// How clue cells are filled. Hatched uses the least ink.
        pub clue_style: ClueStyle = key("Clue cells", parsed(Kind::Choice, str::parse::<ClueStyle>), "hatched")
            .offering(ClueStyle::ALL.map(ClueStyle::name))
            .or_else("The theme's", |_| ClueStyle::default()).rare(),
        /// Your own fonts.
        pub fonts: FontFiles = key("Fonts", table::<FontFiles>(), "{ text: Book.ttf }")
            .or_as("The theme's").rare(),
        /// A folder of your own page designs, which `kakuro templates` starts.
        pub templates: Option<PathBuf> = key("Templates", parsed(Kind::Folder, path), "templates").rare(),

        /// Width by height: 6x9 in inches, 170x240mm, 17x24cm, a4, a5 or letter.
        pub trim: Trim = key("Page size", parsed(Kind::Suggested, str::parse::<Trim>), "8.5x11")
            .offering(Trim::COMMON.iter().copied()).or("6x9").often_differs().starts_tab("Printing"),
        /// Who prints it. With one, you get a cover too, and both files are checked against its rules.
        ///
        /// `None` for a screen or a home printer.
        pub printer: Option<Printer> = key("Printer", labelled(Printer::NAMES, printer_label), "kdp")
            .or("none").often_differs(),
        /// How it is bound. Saddle is a stapled booklet, and screen is for a tablet.
        pub binding: Binding = key("Binding", labelled(Binding::NAMES, binding_label), "hardcover")
            .or("paperback").often_differs(),
        /// The book gets exactly so many, with the largest cells that fit. Pages for notes make up the rest.
        pub pages: Option<usize> = key("Page count", whole(1..=20_000), "108")
            .or_as("As many as roomy cells need").often_differs(),
        /// Cream is thicker, so the spine is wider.
        pub paper: Paper = key("Paper", choice(Paper::NAMES), "cream").or("white"),
        /// With its currency. For KDP you are told the royalty. An edition with another binding needs
        /// its own.
        pub price: Option<Price> = key("List price", parsed(Kind::Suggested, str::parse::<Price>), "9.99 USD")
            .often_differs().in_edition(SameBinding),
        /// 13 digits, or an older 10. Each edition needs its own.
        pub isbn: Option<Isbn> = key("ISBN", parsed(Kind::Suggested, str::parse::<Isbn>), "978-0-306-40615-7")
            .rare().often_differs().in_edition(Own),
        /// The pages in more forms: slides for PowerPoint or Canva, or a PNG or PDF file for each page.
        pub exports: BTreeSet<Export> = key("Also save as", labelled(Export::NAMES, export_label), "[pptx]")
            .rare().often_differs(),
        /// More books with the same puzzles: a name for each, and the settings that differ.
        ///
        /// They have the book's sections, and no editions of their own.
        pub editions: Vec<Settings> =
            key("Other editions", parsed(Kind::Editions, |_| Ok(())), "{ tablet: { binding: screen } }")
            .read_later::<Settings>().in_edition(Shared),

        /// Pages of hints before the solutions.
        pub hints: bool = key("Hints", switch(), "true").starts_tab("Pages"),
        /// At the back, each page's on the page after it, or in a file of their own, answers.pdf.
        pub answers: Answers = key("Answers", labelled(Answers::NAMES, answers_label), "separate").or("back"),
        /// A table of all 502 sets of digits, after the puzzles.
        pub all_sets: bool = key("Table of all sets", switch(), "true"),
        /// Words for a page of their own.
        pub dedication: Option<String> =
            key("Dedication", prose(), "For everyone who does sums in the margin"),
        /// Pages of your own, before the puzzles.
        pub before: Vec<OwnPage> = key(
            "Your pages at the front",
            tables::<OwnPage>("front page", "{ title: Introduction }"),
            "[{ title: Introduction, text: Welcome. }]",
        ),
        /// Pages of your own, at the end.
        pub after: Vec<OwnPage> = key(
            "Your pages at the back",
            tables::<OwnPage>("back page", "{ title: About the author }"),
            "[{ title: About the author, text: A few words. }]",
        ),
        /// Your words for the copyright page.
        pub copyright: Option<String> =
            key("Copyright", prose(), "Copyright 2027 Your name. All rights reserved.").rare(),
        /// Printed small on every page of puzzles, hints and answers.
        pub footer: Option<String> = key("Footer", parsed(Kind::Text, footer), "Copyright 2027 Your name").rare(),
        /// Parts that the book does without. The front matter is those from the title page to the techniques.
        pub omit: BTreeSet<Part> = key("Leave out", labelled(Part::NAMES, part_label), "[contents, tables]")
            .flattened().rare(),
        /// The number of the first page, for pages that go in another book. An even one is a left-hand page.
        pub first_page: Option<usize> = key("First page number", whole(1..=9999), "48").rare(),
        /// The number of the first puzzle.
        pub first_number: usize = key("First puzzle number", whole(1..=99_999), "101").or("1").rare(),
        /// Loose sheets in place of a book: each has the rules in short, an example and a line for a name.
        pub class_set: bool = key("Class set", switch(), "true").rare(),
        /// The public address of a hosted player, or puzz.link. Each puzzle gets a code that opens it there.
        pub play_at: Option<PlayAt> =
            key("QR codes to", parsed(Kind::Suggested, str::parse::<PlayAt>), "https://example.com/kakuro/")
            .offering(["puzz.link"]).rare(),
        /// The version of the seed file's layout. A release refuses a later one than it knows.
        pub format: usize = key("File format", whole(1..=1), "1").or("1").rare().in_edition(Shared),

        /// Its design, colours, art and words.
        pub cover: Cover = key("Cover", table::<Cover>(), "{ background: teal }").starts_tab("Cover"),

        /// Where the seed file is.
        pub path: PathBuf = derived(|keys| Ok(keys.file.path.to_owned())),
        /// Where it, and every file that it names, is read from.
        pub files: Arc<dyn Folder> = derived(|keys| Ok(keys.file.files.clone())),
        /// The edition's name; `None` for the book itself.
        pub edition: Option<String> = derived(|keys| Ok(keys.path.split_once('.').map(|it| it.1.into()))),
        /// The keys and values that this edition is read from, without their layout and comments.
        pub typed: String = derived(super::read::typed),
        /// Where each key stands in the seed file.
        pub(super) places: Arc<Places> = derived(|keys| Places::of(keys).map(Arc::new)),
    }
}

/// Unlike other lengths, a margin may be as little as nothing.
fn margin(text: &str) -> crate::Result<Length> {
    let points =
        quantity(text).and_then(|(it, unit)| Some(it * unit.or((it == 0.0).then_some(0.0))?));
    points.map(|points| Length { points }).ok_or_else(|| {
        crate::Error::bad_input(format!("`{text}` is not a length"))
            .help("write a number and a unit: 0.5in, 12mm or 36pt")
    })
}

fn printer_label(printer: Option<Printer>) -> Option<&'static str> {
    Some(printer.map_or("Home printer, or none", Printer::label))
}

fn binding_label(binding: Binding) -> Option<&'static str> {
    match binding {
        Binding::Saddle => Some("Stapled booklet"),
        Binding::Screen => Some("Tablet or e-reader"),
        _ => None,
    }
}

fn footer(words: &str) -> crate::Result<String> {
    /// A longer one would take much of the boards' room.
    const MOST_CHARACTERS: usize = 300;
    if words.chars().count() <= MOST_CHARACTERS {
        return Ok(words.into());
    }
    Err(crate::Error::bad_input(format!("a footer has at most {MOST_CHARACTERS} characters"))
        .help("shorten it; a long notice can go under `copyright`")
        .mend(crate::Mend::remove("")))
}

fn answers_label(answers: Answers) -> Option<&'static str> {
    Some(match answers {
        Answers::Back => "At the back",
        Answers::Next => "On the next page",
        Answers::Separate => "In a file of their own",
    })
}

fn export_label(export: Export) -> Option<&'static str> {
    Some(match export {
        Export::Pptx => "PowerPoint slides",
        Export::Png => "A picture of each page",
        Export::Pdf => "A PDF of each page",
    })
}

fn part_label(parts: &'static [Part]) -> Option<&'static str> {
    (parts == Part::FRONT_MATTER).then_some("All the front matter")
}
