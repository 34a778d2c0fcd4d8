//! Giving sections ids, so that each keeps its puzzles through the form's edits.

use super::host::{Host, Texts};
use super::values;
use crate::book::declare::name;
use crate::book::yaml::{Document, Edit, PathPart, apply_mend};
use crate::book::{SectionPlan, Settings, own_id, section_ids};
use crate::generate::fresh_seed;
use crate::{Mend, Result};

const SECTIONS: &str = name!(Settings.sections);
const ID: &str = name!(SectionPlan.id);
/// Mends may lead in a circle, and no author has so many mistakes at once.
const MOST_MISTAKES: usize = 20;

/// The seed file after the form's edits. If they change a section, each section first gets the id
/// under which the lock has its puzzles, and one that they add gets an id that the book never had.
pub fn edited(host: &dyn Host, draft: &Texts, edits: &[Edit]) -> Result<Document> {
    let mut document = Document::edited(&draft.seed, &[])?;
    if !edits.iter().any(changes_a_section) {
        return document.after(edits);
    }
    let had_id = have_ids(&document);
    if had_id.contains(&false) {
        // If no mend helps, apply the edit without ids, as it may be the cure.
        let Some(ids) = ids_despite_mistakes(host, draft).filter(|it| it.len() == had_id.len())
        else {
            return document.after(edits);
        };
        // From the last, so that an alias is written out before its anchor has an id.
        let lacking = ids.into_iter().enumerate().rev().filter(|&(index, _)| !had_id[index]);
        document = document.after(&Vec::from_iter(lacking.map(set_id)))?;
    }
    let document = document.after(edits)?;
    let has_id = have_ids(&document);
    let added = (had_id.len()..has_id.len())
        .filter(|&index| !has_id[index])
        .map(|index| Ok(set_id((index, own_id(fresh_seed()?)))));
    document.after(&added.collect::<Result<Vec<_>>>()?)
}

/// The id of each section. Only a book that can be read can be matched to its lock, so a copy of
/// one with mistakes is mended first.
fn ids_despite_mistakes(host: &dyn Host, draft: &Texts) -> Option<Vec<String>> {
    let mut draft = draft.clone();
    for _ in 0..MOST_MISTAKES {
        let error = match draft.settings(host) {
            Ok(settings) => return section_ids(&settings).ok(),
            Err(error) => error,
        };
        let mend = error.mends.into_iter().next().or(error.key.map(Mend::remove))?;
        draft.seed = apply_mend(&draft.seed, &mend).ok()?;
    }
    None
}

fn changes_a_section(edit: &Edit) -> bool {
    let (Edit::Set { path, .. } | Edit::Remove { path, .. } | Edit::Move { path, .. }) = edit
    else {
        return false;
    };
    matches!(path.first(), Some(PathPart::Key(key)) if key == SECTIONS)
}

/// For each section, whether it has an id.
fn have_ids(document: &Document) -> Vec<bool> {
    let values = values::of_book(document);
    values[SECTIONS].as_array().into_iter().flatten().map(|it| it[ID].is_string()).collect()
}

fn set_id((index, text): (usize, String)) -> Edit {
    let path =
        vec![PathPart::Key(SECTIONS.into()), PathPart::Item(index), PathPart::Key(ID.into())];
    Edit::Set { path, text }
}
