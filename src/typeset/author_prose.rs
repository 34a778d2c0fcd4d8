//! Getting an author's words ready for the templates, inside the book and on its cover.

use super::picture;
use super::world::World;
use crate::book::Settings;
use crate::book::prose::{Origin, Prose};
use crate::{Error, Result};

/// Checks that these words can be set, and provides their pictures to the templates.
pub fn provide(
    prose: &Prose,
    origin: Origin,
    settings: &Settings,
    world: &mut World,
) -> Result<()> {
    let located = |error| origin.locate(settings, error);
    world.fonts.check_glyphs(&prose.characters()).map_err(located)?;
    if prose.is_rich() {
        check_own_template(settings)?;
    }
    for it in prose.pictures() {
        let file = origin.picture_file(settings, it);
        let opened = file.and_then(|file| picture::open(settings, &file));
        let opened = opened.map_err(|error| located(error.at(format_args!("line {}", it.line))))?;
        world.provide_picture(&it.name, opened);
    }
    Ok(())
}

/// A copy of `prose.typ` from release 0.2.0 would drop tables, pictures and footnotes without a
/// word, and would print struck-out words as if they were meant.
fn check_own_template(settings: &Settings) -> Result<()> {
    let Some(copy) = settings.templates.as_ref().map(|it| it.join("prose.typ")) else {
        return Ok(());
    };
    if !settings.read_text(&copy).is_ok_and(|text| !text.contains("struck")) {
        return Ok(());
    }
    let error = Error::bad_input(
        "this template is from an earlier release, and cannot set the pictures, tables, footnotes \
         or struck-out words in your Markdown",
    );
    let error = error.at(settings.file(&copy).display()).help(
        "delete it to use ours; if you have changed it, copy today's with `kakuro templates` and \
         make your changes there",
    );
    Err(Error { key: Some("templates".into()), ..error })
}
