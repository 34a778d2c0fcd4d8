//! What a row of the table says about a printer, and the `Printer` type that is made from the rows.

use std::fmt;

use super::choices::usual_name;
use super::rules::Rules;
use super::table::Printer;

/// One printer.
pub struct Profile {
    /// What messages call it.
    pub title: &'static str,
    /// What the studio's list of printers calls it.
    pub label: &'static str,
    /// Its rules for each binding that it offers.
    pub bindings: &'static [Rules],
    /// What to do at the upload if the cover has a barcode, and if it has none.
    pub barcode_advice: Option<(&'static str, &'static str)>,
    /// What else to know before uploading a puzzle book.
    pub advice: &'static [&'static str],
}

/// Declares `Printer`. A row is a variant, its spellings in a seed file, and its [`Profile`].
macro_rules! printers {
    ($($(#[$doc:meta])* $variant:ident [$($name:literal),+] => $profile:expr,)+) => {
        /// A print-on-demand service.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Printer {
            $($(#[$doc])* $variant,)+
        }

        impl Printer {
            /// Every printer.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// The values of `printer`.
            pub const NAMES: &[(&str, Option<Self>)] =
                &[$($(($name, Some(Self::$variant)),)+)+ ("none", None)];

            pub(super) fn profile(self) -> &'static Profile {
                static PROFILES: &[Profile] = &[$($profile),+];
                &PROFILES[self as usize]
            }
        }
    };
}
pub(super) use printers;

impl Printer {
    /// Its name in a seed file.
    pub fn name(self) -> &'static str {
        usual_name(Self::NAMES, Some(self))
    }

    /// Its name in a list to choose from.
    pub fn label(self) -> &'static str {
        self.profile().label
    }

    /// What an author should know before uploading a puzzle book.
    pub fn advice(self) -> &'static [&'static str] {
        self.profile().advice
    }

    /// What to do at the upload about a cover that has a barcode, or has none.
    pub fn barcode_advice(self, has_barcode: bool) -> Option<&'static str> {
        let (with, without) = self.profile().barcode_advice?;
        Some(if has_barcode { with } else { without })
    }
}

impl fmt::Display for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.profile().title)
    }
}
