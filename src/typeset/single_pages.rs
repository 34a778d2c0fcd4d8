//! A book's pages as a file each.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use rayon::prelude::*;

use super::laid_out::LaidOut;
use super::screen;
use crate::draw::encode_png;
use crate::length::INCH;
use crate::{Error, Result};

/// What printers ask of a picture.
const DPI: u32 = 300;

impl LaidOut {
    /// Each page as a PNG file for print: gray, unless something on it has a colour.
    pub(crate) fn page_pictures(&self) -> Vec<Vec<u8>> {
        let width = (self.facts.options.trim.width / INCH * f64::from(DPI)).round() as u32;
        let pictures = self.interior.document.pages.par_iter().map(|page| {
            let picture = screen::pixmap(&screen::printable(page), width);
            let in_colour =
                picture.pixels().iter().any(|it| it.red() != it.green() || it.blue() != it.green());
            encode_png(&picture, DPI, in_colour)
        });
        pictures.collect()
    }
}

/// Each page of a finished PDF as a PDF of its own, with the same fonts, boxes and standard. That
/// is many times faster than writing each anew.
pub(crate) fn split_pdf(bytes: &[u8]) -> Result<Vec<Vec<u8>>> {
    let split = || {
        let whole = Document::load_mem(bytes)?;
        let pages = Vec::from_iter(whole.page_iter());
        pages.par_iter().map(|&page| alone(&whole, page)).collect::<lopdf::Result<_>>()
    };
    split().map_err(|error| Error::unmet(format!("cannot split the PDF into pages: {error}")))
}

fn alone(whole: &Document, page: ObjectId) -> lopdf::Result<Vec<u8>> {
    let mut copy =
        Copier { whole, part: Document::with_version(&*whole.version), ids: BTreeMap::new() };
    let mut page = whole.get_dictionary(page)?.clone();
    // Its parent and its links would bring all the other pages along.
    for key in ["Parent", "Annots"] {
        page.remove(key.as_bytes());
    }
    let (mut page, tree) = (copy.dictionary(page), copy.part.new_object_id());
    page.set("Parent", tree);
    let kids = vec![copy.part.add_object(page).into()];
    copy.part.set_object(tree, dictionary! { "Type" => "Pages", "Kids" => kids, "Count" => 1 });

    let picked = |from: &Dictionary, keys: &[&str]| {
        Dictionary::from_iter(
            keys.iter().filter_map(|&it| Some((it, from.get(it.as_bytes()).ok()?.clone()))),
        )
    };
    let mut catalog = copy.dictionary(picked(whole.catalog()?, &["Type", "OutputIntents"]));
    catalog.set("Pages", tree);
    let mut trailer = copy.dictionary(picked(&whole.trailer, &["Info", "ID"]));
    trailer.set("Root", copy.part.add_object(catalog));

    let (mut part, mut bytes) = (copy.part, Vec::new());
    (part.trailer, part.reference_table.cross_reference_type) =
        (trailer, whole.reference_table.cross_reference_type);
    part.save_to(&mut bytes)?;
    Ok(bytes)
}

/// Copies objects from one PDF into another, with all that they refer to.
struct Copier<'a> {
    whole: &'a Document,
    part: Document,
    /// The new id of each object that has been copied.
    ids: BTreeMap<ObjectId, ObjectId>,
}

impl Copier<'_> {
    fn dictionary(&mut self, mut dictionary: Dictionary) -> Dictionary {
        dictionary.iter_mut().for_each(|(_, value)| self.follow(value));
        dictionary
    }

    fn follow(&mut self, object: &mut Object) {
        match object {
            Object::Array(items) => items.iter_mut().for_each(|item| self.follow(item)),
            Object::Dictionary(it) => *it = self.dictionary(std::mem::take(it)),
            Object::Stream(it) => it.dict = self.dictionary(std::mem::take(&mut it.dict)),
            Object::Reference(id) if self.ids.contains_key(id) => *id = self.ids[id],
            Object::Reference(id) => {
                let mut target = self.whole.get_object(*id).cloned().unwrap_or(Object::Null);
                let new_id = self.part.new_object_id();
                self.ids.insert(std::mem::replace(id, new_id), new_id);
                self.follow(&mut target);
                self.part.set_object(new_id, target);
            }
            _ => {}
        }
    }
}
