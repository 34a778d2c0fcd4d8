//! `own-pages.json`: an author's pages, and their words and pictures for each section.

use serde::Serialize;

use super::type_area::TypeArea;
use crate::Result;
use crate::book::prose::Prose;
use crate::book::{OwnPage, SectionPlan, Settings};
use crate::files::has_extension;
use crate::typeset::picture;
use crate::typeset::world::World;

/// The most room that a character takes, in square ems: that of a chapter's heading.
const CHARACTER: f64 = 4.0;
/// The most height that the end of a line or of a passage takes, in ems.
const BREAK: f64 = 4.0;
/// The widest that running text is set, in ems.
const WIDEST_LINE: f64 = 41.0;

#[derive(Serialize)]
pub struct OwnPages {
    before: Vec<OwnWords>,
    after: Vec<OwnWords>,
    sections: Vec<OwnWords>,
}

#[derive(Serialize)]
struct OwnWords {
    title: Option<String>,
    words: Prose,
    /// The path of a Typst file to include.
    markup: Option<String>,
    /// The name by which a template reads the picture.
    picture: Option<String>,
    caption: Option<String>,
}

impl OwnPages {
    /// Reads the author's files, and provides their pictures to templates.
    pub fn read(settings: &Settings, world: &mut World) -> Result<Self> {
        let opening = |section: &SectionPlan| OwnPage {
            title: None,
            text: section.text.clone(),
            file: section.file.clone(),
            picture: section.picture.clone(),
            caption: None,
        };
        let mut list = |key: &str, pages: &[OwnPage]| -> Result<Vec<_>> {
            let read =
                |(index, page)| OwnWords::read(settings, page, &format!("{key}.{index}"), world);
            pages.iter().enumerate().map(read).collect()
        };
        Ok(Self {
            before: list("before", &settings.before)?,
            after: list("after", &settings.after)?,
            sections: list("sections", &settings.sections.iter().map(opening).collect::<Vec<_>>())?,
        })
    }

    /// The most pages that they and the seed file's other long words fill, but for any Typst.
    pub fn most_pages(&self, settings: &Settings, area: &TypeArea) -> usize {
        let [width, height] = [area.width, area.height].map(|points| points / area.text_size);
        let pages_of = |text: &str, passages: usize| {
            let lines = text.chars().count() as f64 * CHARACTER / width.min(WIDEST_LINE);
            (lines + (text.lines().count() + passages) as f64 * BREAK) / height
        };
        let own = self.before.iter().chain(&self.after).chain(&self.sections);
        let in_passages = own.clone().map(|it| {
            let picture = f64::from(u8::from(it.picture.is_some()));
            picture + pages_of(&it.words.text(), it.words.passage_count())
        });
        let plain = own.flat_map(|it| [&it.title, &it.caption]);
        let plain = plain.chain([&settings.dedication, &settings.copyright]).flatten();
        // Each may run a little way on to another page.
        in_passages.chain(plain.map(|it| pages_of(it, 0))).map(|it| it.ceil() as usize).sum()
    }
}

impl OwnWords {
    /// `key` is the page's place in the seed file.
    fn read(settings: &Settings, page: &OwnPage, key: &str, world: &mut World) -> Result<Self> {
        for (name, text) in
            [("title", &page.title), ("text", &page.text), ("caption", &page.caption)]
        {
            let checked = world.fonts.check_glyphs(text.as_deref().unwrap_or_default());
            checked.map_err(|error| settings.at_key(&format!("{key}.{name}"), error))?;
        }
        let (mut words, mut markup) =
            (Prose::plain(page.text.as_deref().unwrap_or_default()), None);
        if let Some(name) = &page.file {
            let text = settings.read_text(name)?;
            if has_extension(name, "typ") {
                markup = Some(world.path_within(&settings.file(name))?);
            } else {
                let is_markdown = has_extension(name, "md") || has_extension(name, "markdown");
                let more = if is_markdown { Prose::markdown(&text) } else { Prose::plain(&text) };
                world
                    .fonts
                    .check_glyphs(&more.text())
                    .map_err(|error| settings.in_file(name, error))?;
                words = words.then(more);
            }
        }
        let picture = page.picture.as_ref().map(|file| -> Result<_> {
            let name = key.replace('.', "-");
            world.provide(&name, picture::open(settings, file)?.data().to_vec());
            Ok(name)
        });
        let picture = picture.transpose()?;
        Ok(Self {
            title: page.title.clone(),
            words,
            markup,
            picture,
            caption: page.caption.clone(),
        })
    }
}
