//! The choices that a seed file has for the cover.

/// A design of cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CoverLayout {
    /// A title over a grid that runs off the edges.
    Grid,
    /// Centred type and a small board in a ruled frame.
    Frame,
    /// A masthead, a large count and a tilted board.
    Banner,
    /// Coloured tiles and a board on a card.
    Tiles,
}

impl CoverLayout {
    /// The values of `cover.layout`.
    pub const NAMES: &[(&str, Self)] = &[
        ("grid", Self::Grid),
        ("frame", Self::Frame),
        ("banner", Self::Banner),
        ("tiles", Self::Tiles),
    ];
}

/// Something that a cover has without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CoverPart {
    /// The number of puzzles, on the front.
    Count,
    /// The range of levels, on the front.
    Levels,
    /// The words "Large print".
    LargePrint,
    /// Our few lines about Kakuro, which stand in for a blurb.
    Blurb,
    /// The list of what the book offers, on the back.
    Features,
    /// The small puzzle on the back.
    Sample,
    /// The table of sections on the back.
    Contents,
    /// The price in the barcode.
    Price,
}

impl CoverPart {
    /// The values of `cover.omit`.
    pub const NAMES: &[(&str, Self)] = &[
        ("count", Self::Count),
        ("levels", Self::Levels),
        ("large_print", Self::LargePrint),
        ("blurb", Self::Blurb),
        ("features", Self::Features),
        ("sample", Self::Sample),
        ("contents", Self::Contents),
        ("price", Self::Price),
    ];
}
