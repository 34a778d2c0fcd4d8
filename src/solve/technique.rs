//! The ladder's rungs, simplest first.

use super::Level;

macro_rules! ladder {
    ($($(#[$doc:meta])* $variant:ident $name:literal $level:ident,)*) => {
        /// A named way to rule digits out. The order is the ladder's: simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in JSON, and its key in the wording files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The first level that has it.
            pub const fn level(self) -> Level {
                match self {
                    $(Self::$variant => Level::$level,)*
                }
            }
        }
    };
}

ladder! {
    /// A run's last open cell takes what is left of the sum.
    LastCandidate "last-candidate" Easy,
    /// A cell keeps what both of its runs allow, and that is one digit.
    Crossing "crossing" Easy,
    /// A run has one possible set: pencil it in.
    OneSet "one-set" Easy,
    /// A run has several possible sets: pencil in their digits.
    RunCombinations "run-combinations" Easy,
    /// A run's last two open cells must complement each other.
    LastPair "last-pair" Medium,
    /// A set is out when one of its digits has no cell left.
    SetElimination "set-elimination" Medium,
    /// A digit in every remaining set, with one possible cell, goes there.
    RequiredDigit "required-digit" Medium,
    /// Two cells share the same two digits, so no other cell of the run has them.
    NakedPair "naked-pair" Hard,
    /// The other cells' smallest total caps a cell.
    SmallestTotal "smallest-total" Hard,
    /// The other cells' largest total puts a floor under a cell.
    LargestTotal "largest-total" Hard,
    /// Two required digits fit only two cells, which hold nothing else.
    HiddenPair "hidden-pair" Hard,
    /// Three cells share three digits.
    NakedTriple "naked-triple" Hard,
    /// Three required digits fit only three cells.
    HiddenTriple "hidden-triple" Hard,
    /// A candidate stays only if some filling of the whole run uses it.
    RunSupport "run-support" Hard,
    /// The Across and Down totals of a region differ by its edge cells.
    AreaSum "area-sum" Expert,
    /// Two runs need a digit, and supply it to the same two crossing runs.
    XWing "x-wing" Expert,
    /// A candidate leads, through a few runs, to a run that cannot be filled.
    Chain "chain" Expert,
}
