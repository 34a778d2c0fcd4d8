//! What a theme settles outside its template: its typeface, and the look of its boards.

use std::sync::OnceLock;

use typst::text::{FontStyle, FontWeight};

use super::design::Design;
use super::fonts::extra;
use crate::book::{Settings, Theme};
use crate::draw::{Board, Border, ClueStyle, Typeface};

pub const SERIF: &str = "Libertinus Serif";
pub const NOTO: &str = "Noto Sans";
pub const SANS: &str = NOTO;
pub const ROBOTO: &str = "Roboto";
const INTER: &str = "Inter";

pub fn own_family(settings: &Settings) -> &'static str {
    match settings.theme {
        Theme::Modern => INTER,
        Theme::Classic => SERIF,
        Theme::Bold => ROBOTO,
        Theme::Playful => NOTO,
    }
}

/// Our font family for one book.
pub fn family(settings: &Settings) -> &'static str {
    Design::of(settings).family
}

/// The size, in points, that all type in a book reaches.
pub fn least_type(settings: &Settings) -> f64 {
    Design::of(settings).least_type
}

/// A board as this book prints it.
pub fn styled<'a>(settings: &Settings, board: Board<'a>) -> Board<'a> {
    let (style, border) = match settings.theme {
        Theme::Modern => (ClueStyle::Gray, Border::Regular),
        Theme::Classic => (ClueStyle::TwoTone, Border::Thin),
        Theme::Bold => (ClueStyle::Triangles, Border::Heavy),
        Theme::Playful => (ClueStyle::Tiles, Border::Round),
    };
    // Between the small digits of a bare answer, a tint is the quietest.
    let style = if board.clues { style } else { ClueStyle::Gray };
    Board {
        style: if settings.is_given("clue_style") { settings.clue_style } else { style },
        border: if board.is_map || board.faded { board.border } else { border },
        typeface: digits(family(settings)),
        least_type: least_type(settings),
        ..board
    }
}

/// A family's digits, in a weight that holds its own among the blocks, unless they are the usual
/// ones. In a browser it is `None` until the font is fetched, for want of which the book fails.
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
