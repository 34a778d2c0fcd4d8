//! Boards in the look of a book's theme.

use std::sync::OnceLock;

use typst::text::{FontStyle, FontWeight};

use super::design::Design;
use super::fonts::extra;
use crate::book::Settings;
use crate::draw::{Board, ClueStyle, Typeface};

pub const SERIF: &str = "Libertinus Serif";
pub const NOTO: &str = "Noto Sans";
pub const ROBOTO: &str = "Roboto";

/// A board as this book prints it.
pub fn styled<'a>(settings: &Settings, board: Board<'a>) -> Board<'a> {
    let (theme, design) = (settings.theme.traits, Design::of(settings));
    // An answer without clues has small digits, and gray blocks distract from them the least.
    let style = if board.clues { theme.clue_style } else { ClueStyle::Gray };
    Board {
        style: if settings.is_given("clue_style") { settings.clue_style } else { style },
        border: if board.is_map || board.faded { board.border } else { theme.border },
        typeface: digits(design.family),
        least_type: design.least_type,
        ..board
    }
}

/// The typeface for a board's digits in this family, in a weight that is strong enough beside the
/// blocks. `None` means the default one. In a browser it is also `None` until the font has been
/// fetched, but the build then fails anyway for lack of that font.
fn digits(family: &str) -> Option<Typeface> {
    static LOADED: [OnceLock<Option<Typeface>>; 2] = [const { OnceLock::new() }; 2];
    let (loaded, pack, weight) = match family {
        SERIF => (&LOADED[0], &extra::SERIF, FontWeight::SEMIBOLD),
        ROBOTO => (&LOADED[1], &extra::ROBOTO, FontWeight::MEDIUM),
        _ => return None,
    };
    let fonts = pack.load().ok()?;
    let file = |weight| {
        let mut upright = fonts.iter().filter(|it| it.info().variant.style == FontStyle::Normal);
        Some(upright.find(|it| it.info().variant.weight == weight)?.data().to_vec().into())
    };
    loaded.get_or_init(|| Typeface::new(file(weight)?, file(FontWeight::BOLD)?).ok()).clone()
}
