//! The margins and type sizes that all pages share. Lengths are in points.

use serde::Serialize;

use crate::book::{Part, Settings};
use crate::draw::LARGE_TYPE;
use crate::length::INCH;
use crate::typeset::theme::{SERIF, family, least_type};

/// A tablet's bezel is margin enough; this keeps the boards clear of its toolbars.
const SCREEN_MARGIN: f64 = 22.0;
/// The width of a foot with a page number and both its references, in ems.
const FULL_FOOT: f64 = 22.0;

/// More sections than a year has weeks would be mostly opening pages and the blanks before them.
const MOST_OPENERS: usize = 60;

/// The part of a page that is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct TypeArea {
    /// The margins, up to any ink.
    pub inside: f64,
    pub outside: f64,
    /// The room for the running head, and that for the page number and references.
    pub head: f64,
    pub foot: f64,
    pub foot_lines: u8,
    /// What is left for text and boards.
    pub width: f64,
    pub height: f64,
    /// The space between boards.
    pub gap: f64,
    pub text_size: f64,
    pub caption_size: f64,
    /// The height of a puzzle's number.
    pub number_height: f64,
    pub least_type: f64,
    /// Whether it has left and right pages.
    pub bound: bool,
    /// Whether it is sheets to hand out.
    pub loose: bool,
    /// Whether each section has an opening page.
    pub has_openers: bool,
    /// Whether it is solved on a tablet.
    pub screen: bool,
}

impl TypeArea {
    /// The area of a book of this many pages, on which the printer's gutter depends.
    pub fn new(settings: &Settings, pages: usize) -> Self {
        let (options, large) = (settings.print_options(), settings.large_print);
        let (least, screen) = (options.least_margins(pages), options.is_screen());
        let loose =
            settings.class_set || !(options.is_bound() || screen || settings.includes(Part::Title));
        let bound = options.is_bound() || !(loose || screen);
        // Two points past half an inch leave room for a letter that overhangs its line.
        let on_paper =
            (least.other.max(0.5 * INCH) + 2.0).max((0.065 * settings.trim.width).round());
        let outside = if screen { SCREEN_MARGIN } else { on_paper };
        // The least that printers accept would put a solver's pencil in the curve of the page.
        let inside = if bound { (least.inside + 4.0).max(outside + 16.0) } else { outside };
        let width = settings.trim.width - inside - outside;
        let (text_size, caption_size) = type_sizes(settings);
        let foot_lines =
            if settings.hints && !screen && width < FULL_FOOT * caption_size { 2 } else { 1 };
        // A tablet's foot has buttons.
        let (head, foot) = if large { (2.4, 2.1) } else { (3.0, 2.6) };
        let foot = foot + 1.5 * f64::from(foot_lines - 1) + if screen { 0.9 } else { 0.0 };
        let [head, foot] = [head, foot].map(|ems| (ems * caption_size).round());
        Self {
            inside,
            outside,
            head,
            foot,
            foot_lines,
            width,
            height: settings.trim.height - 2.0 * outside - head - foot,
            gap: (0.035 * settings.trim.width).round(),
            text_size,
            caption_size,
            number_height: caption_size * if large { 1.5 } else { 1.8 },
            least_type: least_type(settings),
            bound,
            loose,
            has_openers: !loose && settings.sections.len() <= MOST_OPENERS,
            screen,
        }
    }

    /// Words for a running head of at most `width`: whole, or else what stands before a colon.
    pub fn head_words(&self, words: &str, width: f64) -> Option<String> {
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let before_colon = words.split(':').next().unwrap_or_default().trim_end();
        // A theme may set them in spaced capitals, but not in large print.
        let narrow = if self.least_type < LARGE_TYPE { 0.72 } else { 0.58 };
        let ems = |letter: char| match letter {
            'M' | 'W' | 'm' | 'w' | '@' | '%' | '—' | '\u{2e80}'.. => 1.1,
            ' ' | '·' | 'i' | 'I' | '.' | ',' => 0.4,
            _ if letter.is_uppercase() => 0.8,
            _ => narrow,
        };
        let fits = |words: &&str| words.chars().map(ems).sum::<f64>() * self.caption_size <= width;
        [&words, before_colon].into_iter().find(fits).map(String::from)
    }
}

/// The sizes of running text and of captions.
fn type_sizes(settings: &Settings) -> (f64, f64) {
    let (text, caption) = match settings.trim.width / INCH {
        7.5.. if settings.large_print => return (18.0, LARGE_TYPE),
        _ if settings.large_print => return (LARGE_TYPE, LARGE_TYPE),
        7.5.. => (13.25, 9.5),
        6.5.. => (11.5, 8.5),
        5.75.. => (11.0, 8.0),
        _ => (10.5, 7.5),
    };
    // Our sans faces look a size larger than the serif.
    let is_serif = family(settings) == SERIF;
    let is_sans = !is_serif && settings.fonts.text.is_empty();
    (text - if is_sans { 1.25 } else { 0.0 }, caption + if is_serif { 1.0 } else { 0.0 })
}
