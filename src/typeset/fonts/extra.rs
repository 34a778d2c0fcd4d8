//! The fonts that most books do without. In a browser they are fetched when a book asks for them.

use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::Font;

use crate::Result;

/// Fonts that are loaded together.
pub struct Pack {
    /// Their PostScript names.
    names: &'static [&'static str],
    fonts: OnceLock<Vec<Font>>,
}

/// Libertinus Serif.
pub static SERIF: Pack = Pack::of(&[
    "LibertinusSerif-Regular",
    "LibertinusSerif-Bold",
    "LibertinusSerif-Italic",
    "LibertinusSerif-BoldItalic",
    "LibertinusSerif-Semibold",
    "LibertinusSerif-SemiboldItalic",
]);
/// Maths and typewriter faces, for an author's own Typst and for rare characters.
pub static RARE: Pack = Pack::of(&[
    "NewCMMath-Bold",
    "NewCMMath-Book",
    "NewCMMath-Regular",
    "NewCM10-Regular",
    "NewCM10-Bold",
    "NewCM10-Italic",
    "NewCM10-BoldItalic",
    "DejaVuSansMono-Bold",
    "DejaVuSansMono-BoldOblique",
    "DejaVuSansMono-Oblique",
    "DejaVuSansMono",
]);
/// The italics of Noto Sans, for the books whose text it sets.
pub static NOTO_ITALICS: Pack = Pack::of(&["NotoSans-Italic", "NotoSans-BoldItalic"]);
/// The italic of Inter. Few books in Inter have any italics, so it waits until a word is set in it.
pub static INTER_ITALIC: Pack = Pack::of(&["InterVariableItalic"]);
/// Roboto.
pub static ROBOTO: Pack =
    Pack::of(&["Roboto-Regular", "Roboto-Medium", "Roboto-Bold", "Roboto-Italic"]);

impl Pack {
    const fn of(names: &'static [&'static str]) -> Self {
        Self { names, fonts: OnceLock::new() }
    }

    pub fn load(&self) -> Result<&[Font]> {
        if let Some(fonts) = self.fonts.get() {
            return Ok(fonts);
        }
        let fonts = files(self.names)?.into_iter().filter_map(|file| Font::new(file, 0));
        Ok(self.fonts.get_or_init(|| fonts.collect()))
    }
}

fn file_name(font: &str) -> String {
    format!("font-{font}.otf")
}

/// The name and bytes of each font file that the browser's build fetches when a book needs it.
#[cfg(not(target_arch = "wasm32"))]
pub fn extra_fonts() -> impl Iterator<Item = (String, &'static [u8])> {
    use damascene_fonts_roboto::{ROBOTO_BOLD, ROBOTO_ITALIC, ROBOTO_MEDIUM, ROBOTO_REGULAR};
    let files = typst_assets::fonts()
        .chain([damascene_fonts_inter::INTER_VARIABLE_ITALIC])
        .chain([notosans::ITALIC_TTF, notosans::BOLD_ITALIC_TTF])
        .chain([ROBOTO_REGULAR, ROBOTO_MEDIUM, ROBOTO_BOLD, ROBOTO_ITALIC]);
    files.filter_map(|file| {
        let names = ttf_parser::Face::parse(file, 0).ok()?.names().into_iter();
        let mut names = names.filter(|it| it.name_id == ttf_parser::name_id::POST_SCRIPT_NAME);
        Some((file_name(&names.find_map(|name| name.to_string())?), file))
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn files(fonts: &[&str]) -> Result<Vec<Bytes>> {
    let all = std::collections::BTreeMap::from_iter(extra_fonts());
    Ok(fonts.iter().map(|font| Bytes::new(all[&file_name(font)])).collect())
}

#[cfg(target_arch = "wasm32")]
use browser::files;
#[cfg(target_arch = "wasm32")]
pub use browser::{supply_font, wanted_fonts};

#[cfg(target_arch = "wasm32")]
mod browser {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use super::{Bytes, Result, file_name};
    use crate::Error;

    thread_local! {
        /// Each file that a book has asked for, with its bytes once they are here.
        static FILES: RefCell<BTreeMap<String, Option<Bytes>>> = RefCell::default();
    }

    /// The font files that builds have lacked since this was last called.
    pub fn wanted_fonts() -> Vec<String> {
        FILES.with_borrow_mut(|files| {
            let lacking = files.iter().filter(|(_, it)| it.is_none());
            let names: Vec<String> = lacking.map(|(name, _)| name.clone()).collect();
            files.retain(|_, it| it.is_some());
            names
        })
    }

    /// Hands over one of the [`wanted_fonts`].
    pub fn supply_font(name: &str, bytes: Vec<u8>) {
        FILES.with_borrow_mut(|files| files.insert(name.into(), Some(Bytes::new(bytes))));
    }

    pub fn files(fonts: &[&str]) -> Result<Vec<Bytes>> {
        let asked: Vec<_> = FILES.with_borrow_mut(|files| {
            fonts.iter().map(|font| files.entry(file_name(font)).or_default().clone()).collect()
        });
        asked.into_iter().collect::<Option<_>>().ok_or_else(|| {
            Error::unmet("this book needs fonts that have not been fetched")
                .help("check the connection, and try again")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_font_is_in_one_pack() {
        let packs = [&SERIF, &RARE, &NOTO_ITALICS, &INTER_ITALIC, &ROBOTO];
        let fonts = packs.iter().flat_map(|pack| pack.load().unwrap());
        let mut loaded = Vec::from_iter(fonts.map(|it| file_name(&it.post_script_name().unwrap())));
        let mut all = Vec::from_iter(extra_fonts().map(|(name, _)| name));
        loaded.sort();
        all.sort();
        assert_eq!(loaded, all);
    }

    #[test]
    fn the_italic_of_inter_is_as_typst_is_told() {
        let (told, real) = (super::super::inter_italic(), INTER_ITALIC.load().unwrap()[0].info());
        assert_eq!(
            (&told.family, told.variant, told.flags),
            (&real.family, real.variant, real.flags)
        );
        assert_eq!(told.axes, real.axes);
    }
}
