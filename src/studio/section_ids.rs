//! Giving sections ids, so that each keeps its puzzles through the form's edits.

use super::host::{Host, Texts};
use super::values;
use crate::Result;
use crate::book::declare::name;
use crate::book::yaml::{Document, Edit, PathPart};
use crate::book::{SectionPlan, Settings, own_id, section_ids};
use crate::generate::fresh_seed;

const SECTIONS: &str = name!(Settings.sections);
const ID: &str = name!(SectionPlan.id);

/// The seed file after the form's edits. If they change a section, each section first gets the id
/// under which the lock has its puzzles, and one that they add gets an id that the book never had.
pub fn edited(host: &dyn Host, draft: &Texts, edits: &[Edit]) -> Result<Document> {
    let mut document = Document::edited(&draft.seed, &[])?;
    if !edits.iter().any(changes_a_section) {
        return document.after(edits);
    }
    let had_id = have_ids(&document);
    if had_id.contains(&false) {
        // If the seed file has a mistake, its sections cannot be matched to the lock. Apply the
        // edit without ids, as it may be the cure.
        let Ok(ids) = draft.settings(host).and_then(|settings| section_ids(&settings)) else {
            return document.after(edits);
        };
        // From the last, so that an alias is written out before its anchor has an id.
        let lacking = ids.into_iter().enumerate().rev().filter(|&(index, _)| !had_id[index]);
        document = document.after(&Vec::from_iter(lacking.map(set_id)))?;
    }
    let document = document.after(edits)?;
    let added = (had_id.len()..have_ids(&document).len())
        .map(|index| Ok(set_id((index, own_id(fresh_seed()?)))));
    document.after(&added.collect::<Result<Vec<_>>>()?)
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
