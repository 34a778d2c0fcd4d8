//! The table of techniques: the ladder's rungs, simplest first.

use std::fmt;
use std::str::FromStr;

use super::Level;
use super::finders::{
    Finder, Finding, area_sum, chain, combinations, live_sets, subsets, totals, whole_rule, x_wing,
};
use super::rules::{Remainder, RunMarks};
use crate::{Error, Result};

macro_rules! ladder {
    ($($(#[$doc:meta])* $variant:ident $name:literal $level:ident $kind:ident($find:expr),)*) => {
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

            pub(super) const fn finder(self) -> Finder {
                match self {
                    $(Self::$variant => Finder::$kind($find),)*
                }
            }
        }
    };
}

ladder! {
    /// A run's last open cell takes what is left of the sum.
    LastCandidate "last-candidate" Easy InRun(combinations::last_candidate),
    /// A cell keeps what both of its runs allow, and that is one digit.
    Crossing "crossing" Easy InRun(combinations::crossing),
    /// A run has one possible set: pencil it in.
    OneSet "one-set" Easy InRun(combinations::one_set),
    /// A run has several possible sets: pencil in their digits.
    RunCombinations "run-combinations" Easy InRun(whole_rule),
    /// A run's last two open cells must complement each other.
    LastPair "last-pair" Medium InRun(live_sets::last_pair),
    /// A set is out when one of its digits has no cell left.
    SetElimination "set-elimination" Medium InRun(live_sets::set_elimination),
    /// A digit in every remaining set, with one possible cell, goes there.
    RequiredDigit "required-digit" Medium InRun(live_sets::required_digit),
    /// Two cells share the same two digits, so no other cell of the run has them.
    NakedPair "naked-pair" Hard InRun(subsets::naked::<2>),
    /// The other cells' smallest total caps a cell.
    SmallestTotal "smallest-total" Hard InRun(totals::smallest),
    /// The other cells' largest total sets a lower limit for a cell.
    LargestTotal "largest-total" Hard InRun(totals::largest),
    /// Two required digits fit only two cells, which hold nothing else.
    HiddenPair "hidden-pair" Hard InRun(subsets::hidden::<2>),
    /// Three cells share three digits.
    NakedTriple "naked-triple" Hard InRun(subsets::naked::<3>),
    /// Three required digits fit only three cells.
    HiddenTriple "hidden-triple" Hard InRun(subsets::hidden::<3>),
    /// A candidate stays only if some filling of the whole run uses it.
    RunSupport "run-support" Hard InRun(whole_rule),
    /// The Across and Down totals of a region differ by its edge cells.
    AreaSum "area-sum" Expert FromRun(area_sum::find),
    /// Two runs need a digit, and supply it to the same two crossing runs.
    XWing "x-wing" Expert FromRun(x_wing::find),
    /// A candidate leads, through a few runs, to a run that cannot be filled.
    Chain "chain" Expert FromCell(chain::find),
}

impl Technique {
    /// The next simpler technique.
    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    /// Names what the rule of `level` has found in a run: the simplest of the level's techniques
    /// that applies, and its finding. `kept` is what the rule leaves. No lower level may have a
    /// move there.
    #[inline]
    pub(super) fn simplest(level: Level, left: &Remainder, kept: &RunMarks) -> (Self, Finding) {
        let found = level.techniques().iter().find_map(|&technique| match technique.finder() {
            Finder::InRun(find) => Some((technique, find(left, kept)?)),
            Finder::FromRun(_) | Finder::FromCell(_) => None,
        });
        found.expect("a level's techniques cover its rule")
    }
}

impl Level {
    /// The techniques that it adds to the level below, simplest first.
    pub const fn techniques(self) -> &'static [Technique] {
        const STARTS: [usize; Level::ALL.len() + 1] = {
            let (mut starts, mut index) = ([0; _], 0);
            while index < Technique::ALL.len() {
                starts[Technique::ALL[index].level() as usize + 1] = index + 1;
                index += 1;
            }
            starts
        };
        Technique::ALL.split_at(STARTS[self as usize + 1]).0.split_at(STARTS[self as usize]).1
    }

    /// The last of its techniques.
    pub const fn hardest(self) -> Technique {
        self.techniques()[self.techniques().len() - 1]
    }
}

impl FromStr for Technique {
    type Err = Error;

    /// Reads `x-wing`, `X wing` or `x_wing`.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|technique| technique.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|technique| technique.name()).collect();
            Error::bad_input(format!("`{text}` is not a technique"))
                .help(format!("choose one of {}", names.join(", ")))
        })
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
