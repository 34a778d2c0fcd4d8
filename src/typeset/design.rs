//! A book's page design, as plain values. Lengths are in points.
//!
//! Large print, class sets and screens are presets of these values. The page plan and the
//! templates read only the values, and never ask which preset was chosen.

use serde::Serialize;

use super::theme::{NOTO, SERIF};
use crate::book::{Answers, Part, Settings};
use crate::draw::{Board, LARGE_TYPE, LEAST_TYPE};
use crate::length::{INCH, MM};
use crate::solve::Level;

/// With more sections than a year has weeks, a book would be mostly opening pages and blanks.
const MOST_OPENERS: usize = 60;
/// The smallest cell in which a solver can pencil candidates.
pub const PENCIL_CELL: f64 = 8.0 * MM;
/// The margin of a book that is short of paper: 0.35 in, where printers cut to within 0.125 in.
const DENSE_MARGIN: f64 = 25.0;
/// The room outside the type area for a letter that overhangs its line.
const OVERHANG: f64 = 2.0;
/// A longer copyright notice than this many lines is printed once, and not on every page.
const MOST_FOOTER_LINES: f64 = 3.0;

/// Everything about a book's pages that does not depend on its page count.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Design {
    /// The top, bottom and outer margin. The inner one follows from it and from the page count.
    pub margin: f64,
    /// Whether it has left and right pages.
    pub bound: bool,
    /// The space between boards.
    pub gap: f64,
    /// Whether spaces and headings are kept small, because the type is large for the page.
    pub tight: bool,
    /// Whether heads, feet, captions and gaps are kept small, to leave the room to the boards.
    pub close: bool,
    /// Whether a bound book's parts start on a right-hand page, even if that leaves a blank one.
    pub opens_on_right: bool,

    /// Our font family for the book.
    pub family: &'static str,
    pub text_size: f64,
    pub caption_size: f64,
    /// The height of a puzzle's number.
    pub number_height: f64,
    /// No type is smaller, clues included.
    pub least_type: f64,
    /// Whether italics, capitals and justified lines are avoided, as they are harder to read.
    pub plain_type: bool,

    /// The numbers of puzzles that may share a page, the largest first. A section's own
    /// `per_page` takes their place.
    pub per_page: &'static [usize],
    /// Puzzles share a page only if their cells stay this large: from easy to expert.
    pub wanted_cells: [f64; 4],
    /// Larger cells would look like a mistake, and be no easier to write in.
    pub largest_cell: f64,
    /// What a puzzle's caption tells, in order.
    pub caption: Vec<CaptionPart>,
    /// Whether answers keep their clues even where that takes more pages.
    pub answer_clues: bool,
    pub answers: Answers,
    /// Whether room that no board can use is ruled for notes.
    pub has_notes: bool,

    /// Whether each sheet stands alone. It is then headed by the title, not by a running head.
    pub loose: bool,
    /// Whether a loose sheet's head has a line for the solver's name.
    pub name_line: bool,
    /// Whether the rules, in three lines, stand above the puzzles on every sheet.
    pub rules_on_sheets: bool,
    /// Whether pages have a head at all.
    pub has_heads: bool,
    /// Whether running heads give the book's title.
    pub title_in_head: bool,
    /// Whether pages of running text have a running head.
    pub heads_over_prose: bool,
    pub page_numbers: bool,
    /// The number of the first page.
    pub first_page: usize,
    pub references: References,
    /// Small print at the foot of the pages.
    pub footer: Option<String>,
    /// Whether it is on the title page, the contents and blank pages too.
    pub footer_everywhere: bool,

    /// Whether each section has an opening page.
    pub has_openers: bool,
    /// Whether the answers have one.
    pub has_answer_opener: bool,
    /// With `answers: next`, whether a section's last answers have a page to themselves.
    #[serde(skip)]
    pub closes_sections: bool,
    /// Whether the tables and the longer lessons come after the puzzles.
    pub lessons_last: bool,
    /// Whether the book ends with a copyright page.
    pub copyright_last: bool,
}

/// One of the things that a caption tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CaptionPart {
    Number,
    Date,
    Level,
    Rating,
    Time,
}

/// How a page of puzzles leads to its hints and answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum References {
    None,
    /// Their page numbers.
    Pages,
    /// Buttons to tap.
    Buttons,
}

impl Design {
    pub fn of(settings: &Settings) -> Self {
        let options = settings.print_options();
        let mut design = Self::usual(settings);
        if settings.large_print {
            design.for_large_print(settings);
        }
        if options.is_screen() {
            design.for_a_screen();
        } else if !options.is_bound() && !settings.includes(Part::Title) {
            (design.bound, design.loose, design.has_openers) = (false, true, false);
            // Sheets with a publisher or a copyright are taken to be for sale, so they get no line
            // for a name.
            design.name_line = settings.publisher.is_none() && settings.copyright.is_none();
            design.name_line &= settings.includes(Part::RunningHeads);
            // A sheet this small is a block in someone else's layout, which has its own margins.
            if settings.trim.is_small() {
                design.margin = OVERHANG;
            }
        }
        if settings.class_set {
            design.for_a_class();
        }
        if let Some(margin) = settings.margin {
            design.margin = margin.points.max(Self::least_margin(settings));
        }
        if !options.for_printer() && !settings.includes(Part::Copyright) {
            design.add_imprint(settings);
        }
        design.leave_out(settings);
        // If a section goes back in time, its first page would give away an answer that is to come.
        design.closes_sections = design.has_openers
            || settings.sections.windows(2).any(|pair| {
                let last = pair[0].date(pair[0].count().unwrap_or(1).saturating_sub(1));
                last.zip(pair[1].date(0)).is_some_and(|(last, next)| next <= last)
            });
        design
    }

    /// The same design with more puzzles to a page: cells may be as small as `PENCIL_CELL`.
    pub fn compact(self) -> Self {
        Self { wanted_cells: [PENCIL_CELL; 4], ..self }
    }

    /// The same design with small captions and gaps, and so with larger cells.
    pub fn close(self) -> Self {
        let caption = if self.family == SERIF { 8.0 } else { 7.5 };
        let caption_size = self.caption_size.min(caption).max(self.least_type);
        let number_height = self.number_height.min(1.6 * caption_size);
        Self { close: true, gap: self.gap.min(10.0), caption_size, number_height, ..self }
    }

    /// The narrow design with no blank pages.
    pub fn dense(self, settings: &Settings) -> Self {
        Self { opens_on_right: false, ..self.narrow(settings) }
    }

    /// The close design with narrow margins, unless `margin` is given.
    pub fn narrow(self, settings: &Settings) -> Self {
        let narrow = self.margin.min(DENSE_MARGIN.max(Self::least_margin(settings)));
        let margin = if settings.margin.is_some() { self.margin } else { narrow };
        Self { margin, ..self.close() }
    }

    fn least_margin(settings: &Settings) -> f64 {
        let options = settings.print_options();
        // At the very edge of a page, the tail of a j would be cut off.
        if options.for_printer() { options.least_margins(0).other + OVERHANG } else { 1.0 }
    }

    /// The cell that a puzzle of this level should have. `None` is beyond them all.
    pub fn wanted_cell(&self, level: Option<Level>) -> f64 {
        let [.., hardest] = self.wanted_cells;
        let wanted = level.map_or(hardest, |level| self.wanted_cells[level as usize]);
        // Stay a little above the smallest legible cell, in which clues are close to the grid's
        // lines.
        wanted.max(1.1 * self.least_cell())
    }

    /// The smallest cell whose clues can be read.
    pub fn least_cell(&self) -> f64 {
        Board::least_cell_for_clues(self.least_type)
    }

    /// About how wide these words are, in ems. It errs on the wide side.
    pub fn ems(&self, words: &str) -> f64 {
        // A theme may set them in spaced capitals.
        let narrow = if self.plain_type { 0.58 } else { 0.72 };
        let ems = |letter: char| match letter {
            'M' | 'W' | 'm' | 'w' | '@' | '%' | '—' | '\u{2e80}'.. => 1.1,
            ' ' | '·' | 'i' | 'I' | '.' | ',' => 0.4,
            _ if letter.is_uppercase() => 0.8,
            _ => narrow,
        };
        words.chars().map(ems).sum()
    }

    fn usual(settings: &Settings) -> Self {
        use CaptionPart::{Date, Level, Number, Rating, Time};
        let (width, family) = (settings.trim.width, settings.theme.traits.family);
        let (text, caption) = match width / INCH {
            7.5.. => (13.25, 9.5),
            6.5.. => (11.5, 8.5),
            5.75.. => (11.0, 8.0),
            _ => (10.5, 7.5),
        };
        // Our sans faces look a size larger than the serif.
        let is_sans = family != SERIF && settings.fonts.text.is_empty();
        let caption_size = caption + if family == SERIF { 1.0 } else { 0.0 };
        let least_margin = Self::least_margin(settings).max(0.5 * INCH + OVERHANG);
        let least_margin = if settings.trim.is_small() { 0.25 * INCH } else { least_margin };
        Self {
            margin: least_margin.max((0.065 * width).round()),
            bound: true,
            gap: (0.035 * width).round(),
            tight: false,
            close: false,
            opens_on_right: true,
            family,
            text_size: text - if is_sans { 1.25 } else { 0.0 },
            caption_size,
            number_height: 1.8 * caption_size,
            least_type: LEAST_TYPE,
            plain_type: false,
            per_page: &[6, 4, 2, 1],
            // The harder the puzzle, the more candidates are pencilled.
            wanted_cells: [8.5, 8.7, 9.3, 10.4].map(|mm| mm * MM),
            largest_cell: 18.0 * MM,
            caption: vec![Number, Date, Level, Rating, Time],
            answer_clues: false,
            answers: settings.answers,
            has_notes: true,
            loose: false,
            name_line: false,
            rules_on_sheets: false,
            has_heads: true,
            title_in_head: true,
            heads_over_prose: true,
            page_numbers: true,
            first_page: settings.first_page.unwrap_or(1),
            references: References::Pages,
            footer: settings.footer.as_deref().map(on_one_line).filter(|it| !it.is_empty()),
            footer_everywhere: false,
            has_openers: settings.sections.len() <= MOST_OPENERS,
            has_answer_opener: settings.answers == Answers::Back,
            closes_sections: false,
            lessons_last: false,
            copyright_last: false,
        }
    }

    fn for_large_print(&mut self, settings: &Settings) {
        if self.family == SERIF {
            self.family = NOTO;
        }
        self.text_size = if settings.trim.width >= 7.5 * INCH { 18.0 } else { LARGE_TYPE };
        (self.caption_size, self.least_type) = (LARGE_TYPE, LARGE_TYPE);
        self.number_height = 1.5 * LARGE_TYPE;
        self.largest_cell = 23.0 * MM;
        (self.tight, self.plain_type) = (true, true);
        // A head is as large as the text, so over running text it would be read as its first line.
        (self.title_in_head, self.heads_over_prose) = (false, false);
        // In large print the lessons fill so many pages that the first puzzle would be hard to
        // find.
        self.lessons_last = true;
    }

    fn for_a_screen(&mut self) {
        // A tablet's bezel is margin enough. This keeps the boards clear of its toolbars.
        (self.margin, self.bound) = (22.0, false);
        (self.per_page, self.largest_cell) = (&[1], 23.0 * MM);
        (self.references, self.answer_clues) = (References::Buttons, true);
    }

    fn for_a_class(&mut self) {
        (self.loose, self.has_openers) = (true, false);
        (self.name_line, self.rules_on_sheets) = (true, true);
        (self.per_page, self.largest_cell) = (&[1], 23.0 * MM);
        // Pupils are not told how hard their sheet is, nor where the answers are. An even sheet
        // pairs an easier puzzle with a harder one, so ratings would only invite comparison.
        self.caption.retain(|part| ![CaptionPart::Level, CaptionPart::Rating].contains(part));
        (self.page_numbers, self.references) = (false, References::None);
    }

    /// Takes away what `omit` names, whichever preset had it.
    fn leave_out(&mut self, settings: &Settings) {
        let has = |part| settings.includes(part);
        self.caption.retain(|part| match part {
            CaptionPart::Number => has(Part::Numbers),
            CaptionPart::Date => has(Part::Dates),
            CaptionPart::Level => has(Part::Level),
            CaptionPart::Rating => has(Part::Rating),
            CaptionPart::Time => has(Part::Time),
        });
        self.has_openers &= has(Part::Openers);
        self.has_answer_opener &= has(Part::Openers) && !self.loose;
        self.has_notes &= has(Part::Notes);
        self.name_line &= has(Part::NameLine);
        self.has_heads &= has(Part::RunningHeads);
        self.heads_over_prose &= self.has_heads;
        self.page_numbers &= has(Part::PageNumbers);
        // A reference to a page is of no use if pages have no numbers.
        if !has(Part::References)
            || self.references == References::Pages && !settings.has_numbered_pages()
        {
            self.references = References::None;
        }
    }

    /// Without a copyright page, the author's notice and the publisher go in the footer.
    fn add_imprint(&mut self, settings: &Settings) {
        let notice = settings.copyright.as_deref();
        let publisher = settings.publisher.as_deref().filter(|name| {
            !settings.includes(Part::Title) && notice.is_none_or(|notice| !notice.contains(name))
        });
        let is_new = |words: &String| self.footer.as_ref().is_none_or(|it| !it.contains(words));
        let imprint = notice.into_iter().chain(publisher).map(on_one_line).filter(is_new);
        let imprint = Vec::from_iter(imprint.filter(|words| !words.is_empty()));
        if imprint.is_empty() {
            return;
        }
        let words = [Vec::from_iter(self.footer.clone()), imprint].concat().join(" · ");
        let line = settings.trim.width - 2.0 * self.margin;
        self.copyright_last = self.ems(&words) * self.least_type > MOST_FOOTER_LINES * line;
        if !self.copyright_last {
            (self.footer, self.footer_everywhere) = (Some(words), true);
        }
    }
}

fn on_one_line(words: &str) -> String {
    Vec::from_iter(words.split_whitespace()).join(" ")
}
