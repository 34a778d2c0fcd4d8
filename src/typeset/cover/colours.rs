//! The cover's inks, from however few colours the author chose.

use serde::Serialize;
use typst::visualize::{Cmyk, Color, ProcessColor};

use super::variety;
use crate::book::Settings;
use crate::colour::Colour;
use crate::colour::contrast::{LEGIBLE, contrast};
use crate::colour::separation::{Inks, MOST_INK, appearance};
use crate::draw::Ink;
use crate::printer::Rules;
use crate::typeset::boards::Palette;
use crate::{Error, Mend, Result};

const WHITE: Inks = [0.0; 4];
/// Black in one ink only, so that small type stays sharp if the press misaligns its inks.
const BLACK: Inks = [0.0, 0.0, 0.0, 1.0];
/// The least contrast for running text. A little under WCAG's keeps white on a bright red or blue.
const EASY_TO_READ: f64 = 3.6;
/// Two fills with less contrast than this run together.
const DISTINCT: f64 = 1.2;
/// A fill with less ink than this, in all, looks like bare paper.
const LEAST_TINT: f64 = 0.12;

/// Pink, lime, sky, orange, lemon and lilac, for a design that needs more than one accent.
const BRIGHTS: [[u8; 4]; 6] =
    [[0, 56, 14, 0], [46, 0, 88, 0], [52, 0, 4, 0], [0, 48, 92, 0], [0, 8, 90, 0], [26, 38, 0, 0]];

/// Every colour of the design. `on_x` is for words on `x`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Colours {
    pub background: Inks,
    /// Just off the background, for a pattern.
    shade: Inks,
    text: Inks,
    title: Inks,
    /// For words that stand out: the accent, unless it would be lost on the background.
    emphasis: Inks,
    accent: Inks,
    accent_shade: Inks,
    on_accent: Inks,
    second: Inks,
    on_second: Inks,
    third: Inks,
    on_third: Inks,
    /// A white cell that shows on the background.
    cell: Inks,
    /// For digits and rules on such a cell.
    dark: Inks,
    black: Inks,
}

impl Colours {
    /// `of_art` is the main colour of the author's picture, which the background then matches.
    pub fn new(settings: &Settings, rules: Option<&Rules>, of_art: Option<Colour>) -> Result<Self> {
        let cover = &settings.cover;
        let given = [cover.background, cover.accent, cover.text].map(|it| it.map(Colour::inks));
        check_ink(settings, rules, given)?;
        let [background, accent, text] = given;
        let schemes = &settings.theme.traits.cover_colours;
        let scheme = schemes[variety::scheme(settings, schemes.len())];
        let [our_background, our_accent] = scheme.map(percents);
        let navy = Colour::NAVY.inks();

        let grounds = of_art.map(Colour::inks).into_iter().chain([our_background]);
        let background = background.unwrap_or_else(|| {
            // A background that we choose must contrast with any colours that the author chose.
            let suits = |ground: &Inks| {
                text.is_none_or(|text| contrast(text, *ground) >= EASY_TO_READ)
                    && accent.is_none_or(|accent| contrast(accent, *ground) >= DISTINCT)
            };
            let fallback = text.map_or(WHITE, legible_on);
            grounds.chain([navy, Colour::CREAM.inks()]).find(suits).unwrap_or(fallback)
        });
        let text = text.unwrap_or(legible_on(background));
        if contrast(text, background) < LEGIBLE {
            let error = Error::unmet("the cover's words could not be read on its background")
                .help("make one of the two colours much darker")
                .mend(Mend::remove("cover.text"));
            return Err(settings.at_key("cover.text", error));
        }
        let shows = |inks: &Inks| contrast(*inks, background) >= LEGIBLE;
        let accents = [our_accent, our_background, navy];
        let accent = accent.or(accents.into_iter().find(shows)).unwrap_or(text);

        let mut brights = BRIGHTS.map(percents);
        // The sort is stable, so the first two stay unless they are too like the main colours.
        brights.sort_by_key(|&bright| is_like(bright, accent) || is_like(bright, background));
        let [second, third, ..] = brights;
        let emphasis = Some(accent).filter(shows).unwrap_or(text);
        let is_deep = |inks: &Inks| contrast(*inks, WHITE) >= 2.0 * EASY_TO_READ;
        let is_pale = contrast(WHITE, background) < DISTINCT;
        Ok(Self {
            background,
            shade: shade(background),
            text,
            title: if cover.text.is_none() && text == BLACK { emphasis } else { text },
            emphasis,
            accent,
            accent_shade: shade(accent),
            on_accent: legible_on(accent),
            second,
            on_second: legible_on(second),
            third,
            on_third: legible_on(third),
            cell: if is_pale { accent.map(|ink| ink * 0.14) } else { WHITE },
            dark: [background, accent].into_iter().find(is_deep).unwrap_or(BLACK),
            black: BLACK,
        })
    }

    /// The colours that words on the author's picture may have, the best first.
    pub fn for_art(&self, is_text_given: bool) -> Vec<Inks> {
        if is_text_given { vec![self.text] } else { vec![WHITE, self.dark, BLACK] }
    }

    /// A board's colours: clue cells in the accent, paled if black sums would be lost on it. If the
    /// accent is nearly white they are gray, or they would look like cells to fill in.
    pub fn palette(&self) -> Palette {
        let accent = if self.accent.iter().sum::<f64>() < LEAST_TINT { BLACK } else { self.accent };
        let tint = |share: f64| accent.map(|ink| ink * share);
        let block = if contrast(BLACK, accent) >= 2.0 * LEGIBLE { 1.0 } else { 0.3 };
        Palette::black_ink()
            .with(Ink::Highlight, colour(tint(block / 4.0)))
            .with(Ink::Block, colour(tint(block)))
    }
}

fn check_ink(settings: &Settings, rules: Option<&Rules>, given: [Option<Inks>; 3]) -> Result<()> {
    let Some(rules) = rules.filter(|rules| rules.pdf_x) else { return Ok(()) };
    for (key, inks) in ["cover.background", "cover.accent", "cover.text"].into_iter().zip(given) {
        if inks.is_some_and(|inks| inks.iter().sum::<f64>() > MOST_INK + 1e-6) {
            let most = (MOST_INK * 100.0).round();
            let [c, m, y, k] = inks.unwrap_or_default().map(|ink| (ink * 100.0).round());
            // Reduce the other three inks and keep the black, which does most to make the colour
            // dark.
            let [c, m, y] = [c, m, y].map(|ink| (ink * (most - k) / (c + m + y)).floor());
            let error =
                Error::unmet(format!("this colour has more ink than {} takes", rules.printer))
                    .help(format!("keep the four numbers of `cmyk` to a total of {most}"))
                    .mend(Mend::set(key, format!("cmyk({c}, {m}, {y}, {k})")));
            return Err(settings.at_key(key, error));
        }
    }
    Ok(())
}

/// Any colour as inks, since an author's template may use all kinds.
pub fn in_inks(any: &Color) -> Color {
    match any.to_process() {
        ProcessColor::Cmyk(_) => any.clone(),
        other => {
            let rgb = other.to_rgb();
            colour(Colour::Rgb([rgb.red, rgb.green, rgb.blue].map(f64::from)).inks())
        }
    }
}

fn colour(inks: Inks) -> Color {
    let [c, m, y, k] = inks.map(|ink| ink as f32);
    Color::Process(ProcessColor::Cmyk(Cmyk { c, m, y, k }))
}

fn percents(inks: [u8; 4]) -> Inks {
    Colour::Cmyk(inks).inks()
}

fn legible_on(ground: Inks) -> Inks {
    if contrast(WHITE, ground) >= EASY_TO_READ { WHITE } else { BLACK }
}

/// A dark colour is lightened and a light one deepened, which keeps within the ink limit.
fn shade(inks: Inks) -> Inks {
    let [c, m, y, k] = inks;
    if legible_on(inks) == WHITE {
        inks.map(|ink| ink * 0.91)
    } else {
        [c, (m * 1.15 + 0.12 * y).min(1.0), y, k + 0.04]
    }
}

/// Whether a glance would take them for one colour.
fn is_like(a: Inks, b: Inks) -> bool {
    appearance(a).into_iter().zip(appearance(b)).all(|(a, b)| (a - b).abs() < 0.25)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::book::Theme;

    fn colours(lines: &str) -> Result<Colours> {
        let sections = "sections: [{ level: easy, size: 6x6, count: 1 }]";
        let text = format!("title: T\nseed: 1\n{sections}\n{lines}");
        Colours::new(&Settings::parse(&text, Path::new("book.yaml"))?, None, None)
    }

    #[test]
    fn words_can_be_read_whichever_one_colour_is_given() {
        let shades = ["0", "5", "8", "b", "f"];
        let reds_and_greens = shades.map(|red| shades.map(|green| format!("{red}{green}")));
        let all =
            reds_and_greens.as_flattened().iter().flat_map(|it| shades.map(|b| it.clone() + b));
        for (index, given) in all.enumerate() {
            for key in ["background", "accent", "text"] {
                let (theme, volume) =
                    (Theme::all().cycle().nth(index).unwrap().name(), 1 + index / 4 % 4);
                let lines =
                    format!("theme: {theme}\nvolume: {volume}\ncover: {{ {key}: '#{given}' }}");
                let it = colours(&lines).unwrap();
                for (words, ground) in [
                    (it.text, it.background),
                    (it.emphasis, it.background),
                    (it.on_accent, it.accent),
                    (it.on_second, it.second),
                    (it.dark, it.cell),
                ] {
                    assert!(contrast(words, ground) >= LEGIBLE, "{lines}: {it:?}");
                }
                for inks in [it.background, it.shade, it.accent, it.accent_shade] {
                    assert!(inks.iter().sum::<f64>() <= MOST_INK, "{lines}: {it:?}");
                }
            }
        }
    }

    #[test]
    fn the_blocks_of_the_puzzle_on_the_back_are_never_white() {
        for given in ["background: '#f00'", "accent: white", "accent: '#f4f4f4'"] {
            // In the first volume's scheme, the accent on red is white.
            let block = colours(&format!("volume: 1\ncover: {{ {given} }}"))
                .unwrap()
                .palette()
                .colour(Ink::Block);
            assert_eq!(block, colour([0.0, 0.0, 0.0, 0.3]), "{given}");
        }
    }

    #[test]
    fn black_words_are_one_ink_on_a_light_ground() {
        for black in ["black", "'#000'"] {
            let it = colours(&format!("cover: {{ text: {black} }}")).unwrap();
            assert_eq!((it.text, it.background), (BLACK, Colour::CREAM.inks()));
        }
    }

    #[test]
    fn two_colours_that_hide_each_other_are_refused() {
        for pair in ["white, text: white", "navy, text: black", "yellow, text: white"] {
            let error = colours(&format!("cover: {{ background: {pair} }}")).unwrap_err();
            assert_eq!(error.key.as_deref(), Some("cover.text"));
        }
    }
}
