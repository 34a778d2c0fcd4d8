//! The key `color`: colour inside the book.

use super::Settings;
use crate::book::declare::*;
use crate::colour::Colour;
use crate::{Error, Mend, Result};

/// What the pages are printed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colouring {
    /// Black ink and its tints.
    Black,
    /// The theme's own colours.
    OfTheme,
    /// Lighter and darker tones of the author's colour.
    Own(Colour),
}

pub(super) fn colouring() -> Row<Colouring> {
    let parse = |text: &str| match text.to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(Colouring::OfTheme),
        "false" | "no" | "off" => Ok(Colouring::Black),
        _ => text.parse().map(Colouring::Own),
    };
    parsed(Kind::Colour, parse)
        .offering(["true"].into_iter().chain(Colour::names()))
        .or_else("Black ink", |_| Colouring::Black)
}

/// Keeps a printer's interior in black ink. An edition for a printer does not inherit the book's
/// colour, so that one seed file can make both a colour download and a paperback.
pub(super) fn keep_printers_black(settings: &mut Settings, keys: &Fields) -> Result<()> {
    let (name, printer) = (name!(Settings.color), name!(Settings.printer));
    if settings.printer.is_none() || settings.color == Colouring::Black {
        return Ok(());
    }
    if keys.given(name).is_some_and(|entry| entry.path != join(&keys.path, name)) {
        settings.color = Colouring::Black;
        return Ok(());
    }
    let error =
        Error::bad_input("`color` cannot be used with a printer, whose pages are in black ink")
            .help(
                "to have both, give `color` to an edition without a printer, as in \
             `editions: { download: { printer: none, color: true } }`",
            )
            .mend(Mend::remove(""))
            .mend(Mend::set(join(&keys.path, printer), "none"));
    Err(keys.locate(name, error))
}
