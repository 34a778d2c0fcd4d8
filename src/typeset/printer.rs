//! What each printer requires, as one table. Lengths are in inches until they leave this file.
//!
//! Sources: KDP's "Set Trim Size, Bleed, and Margins" and "Create a Paperback Cover",
//! IngramSpark's "File Creation Guide" and Lulu's "Book Creation Guide", all as quoted by others.

use crate::book::{INCH, Paper, Printer, Trim};

/// How far a cover's colour runs past the trim, in points, at every printer.
pub const BLEED: f64 = 0.125 * INCH;

/// One printer's rules for a black-ink paperback.
pub struct Rules {
    pub name: &'static str,
    pub fewest_pages: usize,
    /// Each trim, with the most pages on white and on cream paper.
    pub trims: &'static [(Trim, [usize; 2])],
    /// The inside margin up to each page count.
    inside: &'static [(usize, f64)],
    other_margins: f64,
    /// A page's thickness on white and on cream paper, and what the binding adds.
    spine: Option<([f64; 2], f64)>,
    /// The fewest pages whose spine may carry text.
    pub spine_text_from: usize,
    /// Whether the files must be PDF/X-1a.
    pub pdf_x: bool,
}

const fn trim(width: f64, height: f64, most_pages: [usize; 2]) -> (Trim, [usize; 2]) {
    (Trim::inches(width, height), most_pages)
}

const KDP: Rules = Rules {
    name: "KDP",
    fewest_pages: 24,
    trims: &[
        trim(5.0, 8.0, [828, 776]),
        trim(5.5, 8.5, [828, 776]),
        trim(6.0, 9.0, [828, 776]),
        trim(7.0, 10.0, [828, 776]),
        trim(8.0, 10.0, [828, 776]),
        trim(8.5, 11.0, [590, 550]),
        (Trim::A4, [780, 730]),
    ],
    inside: &[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)],
    other_margins: 0.25,
    spine: Some(([0.002252, 0.0025], 0.0)),
    spine_text_from: 80,
    pdf_x: false,
};

const INGRAMSPARK: Rules = Rules {
    name: "IngramSpark",
    fewest_pages: 18,
    trims: &[
        trim(5.0, 8.0, [1200; 2]),
        trim(5.5, 8.5, [1200; 2]),
        trim(6.0, 9.0, [1200; 2]),
        trim(7.0, 10.0, [1200; 2]),
        trim(8.0, 10.0, [1200; 2]),
        trim(8.5, 11.0, [1200; 2]),
    ],
    inside: &[(usize::MAX, 0.5)],
    other_margins: 0.5,
    spine: None,
    spine_text_from: 48,
    pdf_x: true,
};

const LULU: Rules = Rules {
    name: "Lulu",
    fewest_pages: 32,
    trims: &[
        trim(5.0, 8.0, [800; 2]),
        trim(5.5, 8.5, [800; 2]),
        trim(6.0, 9.0, [800; 2]),
        trim(7.0, 10.0, [800; 2]),
        trim(8.5, 11.0, [800; 2]),
    ],
    inside: &[(60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (usize::MAX, 1.25)],
    other_margins: 0.5,
    spine: Some(([1.0 / 444.0; 2], 0.06)),
    spine_text_from: 81,
    pdf_x: false,
};

/// The least room between any ink and the edges of a page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// At the binding.
    pub inside: f64,
    /// At the top, the bottom and the outer edge.
    pub other: f64,
}

/// The least margins of a book of `pages` pages; no printer's depend on the trim. Without a
/// printer, they are what a home printer cannot reach.
pub fn least_margins(printer: Option<Printer>, pages: usize) -> Margins {
    let Some(rules) = printer.map(Rules::of) else {
        return Margins { inside: 0.25 * INCH, other: 0.25 * INCH };
    };
    let inside = rules.inside.iter().find(|&&(most, _)| pages <= most).map_or(0.0, |step| step.1);
    Margins { inside: inside * INCH, other: rules.other_margins * INCH }
}

impl Rules {
    pub fn of(printer: Printer) -> &'static Self {
        match printer {
            Printer::Kdp => &KDP,
            Printer::IngramSpark => &INGRAMSPARK,
            Printer::Lulu => &LULU,
        }
    }

    /// The spine's width in points, if the printer publishes a formula.
    pub fn spine(&self, pages: usize, paper: Paper) -> Option<f64> {
        self.spine.map(|(page, binding)| (pages as f64 * page[paper as usize] + binding) * INCH)
    }
}
