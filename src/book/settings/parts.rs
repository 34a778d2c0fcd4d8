//! The keys of an author's own page, of `fonts` and of `cover`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::PICTURE_FILES;
use crate::book::choices::{CoverLayout, CoverPart};
use crate::book::declare::*;
use crate::colour::Colour;
use crate::printer::spine;
use crate::{Mend, Result};

const FONT_FILES: &[&str] = &["ttf", "otf", "ttc"];

keys! {
    /// A page, or several, of the author's own.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct OwnPage, called "a page" {
        /// The page's name, in the contents too.
        pub title: Option<String> = key("Heading", text(), "Introduction"),
        /// Printed as typed. A blank line starts a paragraph.
        pub text: Option<String> = key("Words", prose(), "Hello"),
        /// Markdown if its name ends in .md or .markdown, Typst markup if in .typ, or else plain text.
        pub file: Option<PathBuf> = key("Words from a file", file(&["md", "markdown", "txt", "typ"]), "about.md").rare(),
        /// A PNG or JPEG file.
        pub picture: Option<PathBuf> = key("Picture", file(PICTURE_FILES), "photo.jpg").rare(),
        /// Words under the picture.
        pub caption: Option<String> = key("Caption", text(), "At work").rare(),
    }
}

impl OwnPage {
    /// Refuses an empty page, and a caption for nothing.
    pub(super) fn check(&self, keys: &Fields) -> Result<()> {
        let caption = join(&keys.path, name!(OwnPage.caption));
        match self {
            Self { picture: None, caption: Some(_), .. } => {
                Err(keys.lacks(name!(OwnPage.picture)).mend(Mend::remove(caption)))
            }
            _ if *self == Self::default() => {
                Err(keys.lacks(name!(OwnPage.text)).mend(Mend::remove(&keys.path)))
            }
            _ => Ok(()),
        }
    }
}

keys! {
    /// Font files, by what they set. An empty list keeps our font.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct FontFiles, called "`fonts`" {
        /// The TrueType or OpenType files of one family, for running text.
        pub text: Vec<PathBuf> = key("Text", file(FONT_FILES), "[Book.ttf, Book-Bold.ttf]"),
        /// The files of one family, for titles and headings.
        pub headings: Vec<PathBuf> = key("Headings", file(FONT_FILES), "Display.otf"),
    }
}

keys! {
    /// What the author says about the cover.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Cover, called "`cover`" {
        /// The design of the front.
        pub layout: Option<CoverLayout> = key("Layout", choice(CoverLayout::NAMES), "banner")
            .or_as("The theme's"),
        /// A colour's name, or a code such as '#1b3a5c' or 'cmyk(100, 60, 0, 40)'.
        pub background: Option<Colour> = key("Background", colour(), "teal").or_as("The theme's"),
        /// The colour of highlights.
        pub accent: Option<Colour> = key("Accent", colour(), "yellow")
            .or_as("One that shows on the background"),
        /// The colour of the title and the blurb.
        pub text: Option<Colour> = key("Colour of the words", colour(), "white")
            .or_as("One that shows on the background").rare(),
        /// A blank line starts a paragraph. It is Markdown, as for your own pages.
        pub blurb: Option<String> = key("Words on the back", prose(), "Put the kettle on.")
            .or_as("A few lines about Kakuro"),
        /// A PNG or JPEG file for the front.
        pub art: Option<PathBuf> = key("Art", file(PICTURE_FILES), "front.jpg"),
        /// Nothing is printed over the art.
        pub art_has_title: bool = key("The art has the title", switch(), "true").rare(),
        /// A PNG or JPEG file for the back.
        pub back_art: Option<PathBuf> = key("Art for the back", file(PICTURE_FILES), "back.jpg").rare(),
        /// A finished back, spine and front in one picture, designed on cover-guide.png. Only the
        /// barcode is printed on it. Each edition needs its own.
        pub wrap: Option<PathBuf> = key("A finished cover", file(PICTURE_FILES), "wrap.png")
            .rare().in_edition(InEdition::Own),
        /// Automatic parts that the cover does without.
        pub omit: BTreeSet<CoverPart> = key("Leave off", choice(CoverPart::NAMES), "[count, levels]").rare(),
        /// As 0.45in or 11.4mm. IngramSpark needs it, and each edition its own.
        ///
        /// It is held in points.
        pub spine: Option<f64> = key("Spine's width", parsed(Kind::Suggested, spine), "0.45in")
            .or_as("By the printer's formula").rare().in_edition(InEdition::Own),
    }
}

fn colour() -> Row<Colour> {
    parsed(Kind::Colour, str::parse).offering(Colour::names())
}
