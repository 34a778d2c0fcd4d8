//! The bindings and papers, by the names that a seed file uses.
//!
//! In each list of names, a value's first is the usual one and the rest are other spellings.

use std::fmt;

/// What holds the pages together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    /// Glued into a card cover.
    #[default]
    Paperback,
    /// Boards with the cover wrapped round them.
    Hardcover,
    /// A spiral, which lets the book lie flat.
    Coil,
    /// Folded sheets with staples.
    Saddle,
    /// Nothing: the book is solved on a tablet.
    Screen,
}

impl Binding {
    /// The values of `binding`.
    pub const NAMES: &[(&str, Self)] = &[
        ("paperback", Self::Paperback),
        ("softcover", Self::Paperback),
        ("perfect bound", Self::Paperback),
        ("hardcover", Self::Hardcover),
        ("hardback", Self::Hardcover),
        ("casewrap", Self::Hardcover),
        ("coil", Self::Coil),
        ("spiral", Self::Coil),
        ("saddle", Self::Saddle),
        ("saddle stitch", Self::Saddle),
        ("stapled", Self::Saddle),
        ("screen", Self::Screen),
        ("tablet", Self::Screen),
    ];

    /// Its name in a seed file.
    pub fn name(self) -> &'static str {
        usual_name(Self::NAMES, self)
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Coil => "coil-bound book",
            Self::Saddle => "stapled booklet",
            Self::Screen => "screen edition",
            Self::Paperback | Self::Hardcover => self.name(),
        })
    }
}

/// The interior's paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// White.
    #[default]
    White,
    /// Cream, which is thicker.
    Cream,
}

impl Paper {
    /// The values of `paper`.
    pub const NAMES: &[(&str, Self)] = &[("white", Self::White), ("cream", Self::Cream)];

    /// Its name in a seed file.
    pub fn name(self) -> &'static str {
        usual_name(Self::NAMES, self)
    }
}

pub(super) fn usual_name<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).expect("every value has a name").0
}
