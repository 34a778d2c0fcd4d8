//! The one table of printers: a row for each, and its rules for each binding, in inches.
//!
//! The rules name their sources. docs/reference/printers.md says which figures were read there, and
//! which in quotations of them.

use super::choices::Binding;
use super::cost::{Market, Rates};
use super::profile::{Profile, printers};
use super::rules::{Rules, Spine};
use super::trim::Trim;
use crate::length;

printers! {
    /// Amazon's Kindle Direct Publishing.
    Kdp ["kdp", "amazon kdp"] => Profile {
        title: "KDP",
        label: "Amazon KDP",
        bindings: &[KDP, KDP_HARDCOVER],
        barcode_advice: Some((
            "Tick \"Yes, my cover has a barcode\". If the barcode shows a price, enter that same \
             price as the list price.",
            "Do not tick \"Yes, my cover has a barcode\", or the upload will fail. KDP prints its \
             own barcode in the white space on the back.",
        )),
        advice: &[
            "A puzzle book is generally not \"low-content\". If you tick that box, you lose the \
             free ISBN and the series page.",
            "KDP asks whether any text, picture or translation is AI-generated. The book's \
             built-in wording is model-written. Its puzzles and boards come from an ordinary \
             program. Answer for your own words and pictures too.",
            "An account may publish two new titles a week in each format.",
            "Do not add a Kindle e-book: KDP considers puzzle books unsuited to Kindle.",
        ],
    },
    /// IngramSpark.
    IngramSpark ["ingramspark"] => Profile {
        title: "IngramSpark",
        label: "IngramSpark",
        bindings: &[INGRAMSPARK],
        barcode_advice: None,
        advice: &[
            "IngramSpark's content policy names books made by \"automated processes\" as well as \
             by AI. It may remove such a book without notice or refund, so ask IngramSpark before \
             you pay for anything.",
        ],
    },
    /// Lulu.
    Lulu ["lulu"] => Profile {
        title: "Lulu",
        label: "Lulu",
        bindings: &[LULU, LULU_CASEWRAP, LULU_COIL, LULU_SADDLE],
        barcode_advice: None,
        advice: &[
            "Lulu keeps puzzle books out of its Global Distribution. You can still order copies \
             and sell them in its own shop.",
            "Lulu converts the cover's colours to sRGB, and they may shift a little. Look at its \
             print-ready file before you order.",
        ],
    },
}

const MM: f64 = length::MM / length::INCH;
const KDP_PAGE: [f64; 2] = [0.002252, 0.0025];

const fn trim(width: f64, height: f64) -> Trim {
    Trim::inches(width, height)
}

/// KDP's help topics G201834340 and G201834330.
const KDP_RATES: Rates = Rates {
    flat_pages: 108,
    regular_trim: trim(6.12, 9.0),
    royalty: [50, 60],
    most_price: 25_000,
    markets: [
        Market { flat: [230, 284], fixed: 100, ten_pages: [12, 17], threshold: 999 },
        Market { flat: [193, 215], fixed: 85, ten_pages: [10, 12], threshold: 799 },
        Market { flat: [205, 248], fixed: 75, ten_pages: [12, 16], threshold: 999 },
    ],
};

const KDP_HARDCOVER_RATES: Rates = Rates {
    markets: [
        Market { flat: [680, 749], fixed: 565, ..KDP_RATES.markets[0] },
        Market { flat: [523, 545], fixed: 415, ..KDP_RATES.markets[1] },
        Market { flat: [595, 635], fixed: 465, ..KDP_RATES.markets[2] },
    ],
    ..KDP_RATES
};

/// KDP's help: "Set Trim Size, Bleed, and Margins", "Paperback Submission Guidelines" (G201857950)
/// and "Create a Paperback Cover".
#[rustfmt::skip]
const KDP: Rules = Rules {
    printer: Printer::Kdp,
    binding: Binding::Paperback,
    fewest_pages: 24,
    trims: &[
        (&[
            trim(5.0, 8.0), trim(5.06, 7.81), trim(5.25, 8.0), trim(5.5, 8.5), trim(6.0, 9.0),
            trim(6.14, 9.21), trim(6.69, 9.61), trim(7.0, 10.0), trim(7.44, 9.69), trim(7.5, 9.25),
            trim(8.0, 10.0),
        ], [828, 776]),
        (&[trim(8.25, 6.0), trim(8.25, 8.25)], [800, 750]),
        (&[trim(8.5, 8.5), Trim::LETTER], [590, 550]),
        (&[Trim::A4], [780, 730]),
    ],
    inside_margin: &[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)],
    other_margins: 0.25,
    interior_bleed: 0.0,
    spine: Spine::Formula { page: KDP_PAGE, plus: 0.0 },
    spine_text_from: 80,
    spine_clearance: &[(f64::INFINITY, 0.0625)],
    bleed: 0.125,
    overhang: (0.0, 0.0),
    hinge: 0.0,
    cover_margin: 0.25,
    barcode_margin: (0.25, 0.25),
    adds_barcode: true,
    pdf_x: false,
    longest_title: Some(200),
    rates: Some(&KDP_RATES),
};

/// KDP's "Create a Hardcover Cover" (GDTKFJPNQCBTMRV6). What the case adds to the spine is derived
/// from its cover templates.
#[rustfmt::skip]
const KDP_HARDCOVER: Rules = Rules {
    binding: Binding::Hardcover,
    fewest_pages: 76,
    trims: &[(
        &[trim(5.5, 8.5), trim(6.0, 9.0), trim(6.14, 9.21), trim(7.0, 10.0), trim(8.25, 11.0)],
        [550; 2],
    )],
    spine: Spine::Formula { page: KDP_PAGE, plus: 4.8 * MM },
    spine_text_from: 0,
    bleed: 15.0 * MM,
    overhang: (5.0 * MM, 6.0 * MM),
    hinge: 10.0 * MM,
    cover_margin: 0.125,
    barcode_margin: (0.25, 0.375),
    rates: Some(&KDP_HARDCOVER_RATES),
    ..KDP
};

/// IngramSpark's "File Creation Guide" and "File Requirements for Print Books".
#[rustfmt::skip]
const INGRAMSPARK: Rules = Rules {
    printer: Printer::IngramSpark,
    fewest_pages: 18,
    trims: &[(&[
        trim(5.0, 8.0), trim(5.5, 8.5), trim(6.0, 9.0), trim(7.0, 10.0), trim(8.0, 10.0),
        Trim::LETTER, Trim::A4,
    ], [1200, 1050])],
    inside_margin: &[(1200, 0.5)],
    other_margins: 0.5,
    spine: Spine::Typed { page: [1.0 / 512.0, 1.0 / 444.0] },
    spine_text_from: 48,
    spine_clearance: &[(0.35, 0.03125), (f64::INFINITY, 0.0625)],
    pdf_x: true,
    longest_title: None,
    rates: None,
    ..KDP
};

#[rustfmt::skip]
const LULU_TRIMS: &[Trim] = &[
    trim(5.0, 8.0), trim(5.5, 8.5), trim(6.0, 9.0), trim(6.14, 9.21), trim(7.0, 10.0),
    trim(7.44, 9.68), trim(7.5, 7.5), trim(8.5, 8.5), Trim::LETTER, Trim::A5, Trim::A4,
];

/// Lulu's "Book Creation Guide", "Choosing the Right Book Size" and its article on bleed
/// (64000255584).
const LULU: Rules = Rules {
    printer: Printer::Lulu,
    binding: Binding::Paperback,
    fewest_pages: 32,
    trims: &[(LULU_TRIMS, [800; 2])],
    inside_margin: &[(60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)],
    other_margins: 0.5,
    interior_bleed: 0.125,
    spine: Spine::Formula { page: [1.0 / 444.0; 2], plus: 0.06 },
    spine_text_from: 81,
    spine_clearance: &[(f64::INFINITY, 0.125)],
    bleed: 0.125,
    overhang: (0.0, 0.0),
    hinge: 0.0,
    cover_margin: 0.5,
    barcode_margin: (0.5, 0.5),
    adds_barcode: false,
    pdf_x: false,
    longest_title: None,
    rates: None,
};

/// The same guide's hardcover pages. Words keep their half inch from the trim, within the boards.
#[rustfmt::skip]
const LULU_CASEWRAP: Rules = Rules {
    binding: Binding::Hardcover,
    fewest_pages: 24,
    spine: Spine::Steps(&[
        (84, 0.25), (140, 0.5), (168, 0.625), (194, 0.6875), (222, 0.75), (250, 0.8125),
        (278, 0.875), (306, 0.9375), (334, 1.0), (360, 1.0625), (388, 1.125), (416, 1.1875),
        (444, 1.25), (472, 1.3125), (500, 1.375), (528, 1.4375), (556, 1.5), (582, 1.5625),
        (610, 1.625), (638, 1.6875), (666, 1.75), (694, 1.8125), (722, 1.875), (750, 1.9375),
        (778, 2.0), (799, 2.0625), (800, 2.125),
    ]),
    bleed: 0.75,
    overhang: (0.125, 0.25),
    hinge: 0.25,
    cover_margin: 0.625,
    barcode_margin: (0.625, 0.625),
    ..LULU
};

/// Lulu's "Tips for Formatting Documents" (64000255583): the coil bites 0.312, and a gutter of
/// 0.375 is added to the usual margin.
const LULU_COIL: Rules = Rules {
    binding: Binding::Coil,
    fewest_pages: 2,
    trims: &[(LULU_TRIMS, [470; 2])],
    inside_margin: &[(470, 0.875)],
    spine: Spine::None,
    spine_clearance: &[],
    hinge: 0.312,
    ..LULU
};

/// Lulu's "Book Creation Guide".
const LULU_SADDLE: Rules = Rules {
    binding: Binding::Saddle,
    fewest_pages: 4,
    trims: &[(LULU_TRIMS, [48; 2])],
    spine: Spine::None,
    spine_clearance: &[],
    ..LULU
};
