//! The room that a design leaves on the pages of a book of some length. Lengths are in points.

use serde::Serialize;

use crate::book::Settings;
use crate::explain::phrase;
use crate::typeset::design::{Design, References};

/// The width of a foot with a page number and both its references, in ems.
const FULL_FOOT: f64 = 28.0;

/// The part of a page that is printed on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct TypeArea {
    /// The margins, up to any ink.
    pub inside: f64,
    pub outside: f64,
    /// The room for the running head, and that for the page number, references and footer.
    pub head: f64,
    pub foot: f64,
    pub foot_lines: u8,
    /// The footer's part of the foot.
    pub footer_height: f64,
    /// What is left for text and boards.
    pub width: f64,
    pub height: f64,
    #[serde(flatten)]
    pub design: Design,
}

/// The room for the rules at the top of a sheet.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct ShortRules {
    pub height: f64,
    pub text_size: f64,
    /// The cell of the example beside them, which is three cells wide and high.
    pub cell: f64,
}

impl TypeArea {
    /// The area of a book of this many pages, on which the printer's gutter depends.
    pub fn new(settings: &Settings, design: Design, pages: usize) -> Self {
        let (outside, em) = (design.margin, design.caption_size);
        // Use more than the printer's least gutter, or readers would have to write where the page
        // curves into the spine.
        let gutter =
            (settings.print_options().least_margins(pages).inside + 4.0).max(outside + 16.0);
        let inside = if design.bound { gutter } else { outside };
        let width = settings.trim.width - inside - outside;

        let (head, foot) = match (design.tight, design.close) {
            (true, _) => (2.4, 2.1),
            (false, true) => (2.8, 2.1),
            (false, false) => (3.0, 2.6),
        };
        let (foot_lines, foot) = match design.references {
            References::Buttons => (1, foot + 0.9),
            References::Pages if settings.hints && width < FULL_FOOT * em => (2, foot + 1.5),
            _ => (1, foot),
        };
        // With no head or foot, accents and descenders still need room. A block has no running text.
        let bare = if settings.trim.is_small() { 0.0 } else { 0.3 * design.text_size / em };
        let head = if design.has_heads || design.name_line { head } else { bare };
        let has_foot = design.page_numbers || design.references != References::None;
        let (foot_lines, foot) = match (has_foot, &design.footer) {
            (true, _) => (foot_lines, foot),
            (false, Some(_)) => (1, 1.0),
            (false, None) => (1, bare),
        };
        let footer_height = design.footer.as_ref().map_or(0.0, |words| {
            let centred = settings.trim.width - 2.0 * inside;
            let lines = (design.ems(words) * design.least_type / centred).ceil();
            (1.3 * lines + 0.4) * design.least_type
        });
        let (head, foot) = ((head * em).round(), (foot * em + footer_height).round());
        let height = settings.trim.height - 2.0 * outside - head - foot;
        Self { inside, outside, head, foot, foot_lines, footer_height, width, height, design }
    }

    /// Words for a running head of at most `width`: whole, or else what stands before a colon.
    pub fn head_words(&self, words: &str, width: f64) -> Option<String> {
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let before_colon = words.split(':').next().unwrap_or_default().trim_end();
        let fits = |words: &&str| self.design.ems(words) * self.design.caption_size <= width;
        [&words, before_colon].into_iter().find(fits).map(String::from)
    }

    /// The room for the rules on each sheet, if the design has them there.
    pub fn short_rules(&self, settings: &Settings) -> Option<ShortRules> {
        /// The width of a character of running text, in ems, with room for ragged lines.
        const CHARACTER: f64 = 0.6;
        // Children read them.
        let em = self.design.text_size.max(12.5);
        let cell = self.design.least_cell().max(2.2 * em);
        // The panel's padding, the gutter and the rules' numbers take the rest.
        let a_line = ((self.width - 3.0 * cell - 6.0 * em) / (CHARACTER * em)).max(1.0);
        let rules = settings.language.phrases()["short-rules"].values();
        let lines: f64 = rules.map(|rule| (phrase::width(rule) as f64 / a_line).ceil()).sum();
        let height = (3.0 * cell).max((1.45 * lines + 1.5) * em) + 2.8 * em;
        self.design.rules_on_sheets.then_some(ShortRules { height, text_size: em, cell })
    }
}
