//! The fonts that most books do without. In a browser they are fetched when a book asks for them.

use std::ops::Range;
use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::Font;

use crate::Result;

/// Files of `extra_fonts` that are loaded together.
pub struct Pack {
    files: Range<usize>,
    fonts: OnceLock<Vec<Font>>,
}

/// Libertinus Serif.
pub static SERIF: Pack = Pack { files: 0..6, fonts: OnceLock::new() };
/// Maths and typewriter faces, for an author's own Typst and for rare characters.
pub static RARE: Pack = Pack { files: 6..17, fonts: OnceLock::new() };
/// The italics of Noto Sans, for the books whose text it sets.
pub static NOTO_ITALICS: Pack = Pack { files: 17..19, fonts: OnceLock::new() };
/// Roboto.
pub static ROBOTO: Pack = Pack { files: 19..23, fonts: OnceLock::new() };

impl Pack {
    pub fn load(&self) -> Result<&[Font]> {
        if let Some(fonts) = self.fonts.get() {
            return Ok(fonts);
        }
        let fonts = files(self.files.clone())?.into_iter().filter_map(|file| Font::new(file, 0));
        Ok(self.fonts.get_or_init(|| fonts.collect()))
    }
}

fn file_name(index: usize) -> String {
    format!("font-{index}.otf")
}

/// The name and bytes of each font file that the browser's build fetches when a book needs it.
#[cfg(not(target_arch = "wasm32"))]
pub fn extra_fonts() -> impl Iterator<Item = (String, &'static [u8])> {
    use damascene_fonts_roboto::{ROBOTO_BOLD, ROBOTO_ITALIC, ROBOTO_MEDIUM, ROBOTO_REGULAR};
    let files = typst_assets::fonts()
        .chain([notosans::ITALIC_TTF, notosans::BOLD_ITALIC_TTF])
        .chain([ROBOTO_REGULAR, ROBOTO_MEDIUM, ROBOTO_BOLD, ROBOTO_ITALIC]);
    files.enumerate().map(|(index, file)| (file_name(index), file))
}

#[cfg(not(target_arch = "wasm32"))]
fn files(range: Range<usize>) -> Result<Vec<Bytes>> {
    Ok(extra_fonts().take(range.end).skip(range.start).map(|(_, file)| Bytes::new(file)).collect())
}

#[cfg(target_arch = "wasm32")]
use browser::files;
#[cfg(target_arch = "wasm32")]
pub use browser::{supply_font, wanted_fonts};

#[cfg(target_arch = "wasm32")]
mod browser {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use super::{Bytes, Range, Result, file_name};
    use crate::Error;

    thread_local! {
        /// Each file that a book has asked for, with its bytes once they are here.
        static FILES: RefCell<BTreeMap<String, Option<Bytes>>> = RefCell::default();
    }

    /// The font files for want of which a build has failed.
    pub fn wanted_fonts() -> Vec<String> {
        FILES.with_borrow(|files| {
            files.iter().filter(|(_, it)| it.is_none()).map(|(name, _)| name.clone()).collect()
        })
    }

    /// Hands over one of the [`wanted_fonts`].
    pub fn supply_font(name: &str, bytes: Vec<u8>) {
        FILES.with_borrow_mut(|files| files.insert(name.into(), Some(Bytes::new(bytes))));
    }

    pub fn files(range: Range<usize>) -> Result<Vec<Bytes>> {
        let asked: Vec<_> = FILES.with_borrow_mut(|files| {
            range.map(|index| files.entry(file_name(index)).or_default().clone()).collect()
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
    fn each_pack_holds_its_own_family() {
        let is_serif = |font: &Font| font.info().family == "Libertinus Serif";
        assert!(SERIF.load().unwrap().iter().all(is_serif));
        assert!(!RARE.load().unwrap().iter().any(is_serif));
        assert!(NOTO_ITALICS.load().unwrap().iter().all(|it| it.info().family == "Noto Sans"));
        assert!(ROBOTO.load().unwrap().iter().all(|it| it.info().family == "Roboto"));
        assert_eq!(ROBOTO.files.end, extra_fonts().count());
    }
}
