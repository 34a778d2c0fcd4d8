//! Refusing a key that an author's templates are too old to follow.

use super::numbering::{Numbering, PuzzlePart};
use crate::book::{Answers, Settings};
use crate::typeset::document::Labelled;
use crate::{Error, Mend, Result};

/// Checks that the pages have the answers, the table and the footer that the seed file asks for.
pub fn check(settings: &Settings, numbering: &Numbering, boxes: &[Labelled]) -> Result<()> {
    let refuse = |key: &str, what: &str, files: &str, mend: Mend| {
        let error = Error::bad_input(format!("your templates do not print {what}"))
            .help(format!("start your {files} again from what `kakuro templates` writes"));
        Err(settings.at_key(key, error.mend(Mend::remove("templates")).mend(mend)))
    };
    if settings.templates.is_none() {
        return Ok(());
    }
    if settings.answers == Answers::Next && numbering.page(PuzzlePart::Answer, 0).is_none() {
        let mend = Mend::set("answers", "back");
        return refuse("answers", "answers on the next page", "puzzles.typ", mend);
    }
    if settings.all_sets && !boxes.iter().any(|it| it.label == "anchor:all-sets") {
        return refuse(
            "all_sets",
            "the table of all sets",
            "lessons.typ",
            Mend::remove("all_sets"),
        );
    }
    let first = boxes.iter().find(|it| it.label.starts_with("board:puzzle-")).map(|it| it.page);
    let has_footer = boxes.iter().any(|it| it.label == "anchor:footer" && Some(it.page) == first);
    if settings.footer.as_ref().is_some_and(|it| !it.trim().is_empty()) && !has_footer {
        return refuse("footer", "a footer", "style.typ and puzzles.typ", Mend::remove("footer"));
    }
    Ok(())
}
