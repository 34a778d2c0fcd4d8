//! `own-pages.json`: an author's pages, and their words and pictures for each section.

use serde::Serialize;

use crate::Result;
use crate::book::prose::{Origin, Prose};
use crate::book::{OwnPage, SectionPlan, Settings};
use crate::files::has_extension;
use crate::typeset::world::World;
use crate::typeset::{author_prose, logo, picture};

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
        // The cover is set last, but a mistake in its blurb can be told at once.
        Prose::blurb(settings)?;
        logo::provide(settings, world)?;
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
            if has_extension(name, "typ") {
                settings.read_text(name)?;
                markup = Some(world.path_within(&settings.file(name))?);
            } else {
                let more = Prose::read(settings, name, &key.replace('.', "-"))?;
                author_prose::provide(&more, Origin::File(name), settings, world)?;
                words = words.then(more);
            }
        }
        let picture = page.picture.as_ref().map(|file| -> Result<_> {
            let name = key.replace('.', "-");
            world.provide_picture(&name, picture::open(settings, file)?);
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
