//! The whole list as one zip.

use std::collections::HashMap;

use crate::studio::archive;
use crate::studio::message::File;
use crate::{Error, Result};

/// `files` are named `N/name`, where N is the number of their book, and come book by book.
///
/// The books share one folder, so that `kakuro build` finds their other volumes. A book that has
/// other bytes under a name that is taken goes into another folder.
pub fn pack(files: Vec<File>) -> Result<File> {
    let book_of = |file: &File| file.name.split('/').next().map(str::to_owned);
    let mut folders: Vec<HashMap<String, (&str, &[u8])>> = Vec::new();
    for book in files.chunk_by(|one, next| book_of(one) == book_of(next)) {
        let own = book.iter().map(|File { name, bytes }| {
            let name = name.split_once('/').map_or(&**name, |(_, name)| name);
            (name.to_lowercase(), (name, &**bytes))
        });
        let fits = |folder: &HashMap<_, _>| {
            own.clone().all(|(name, file)| folder.get(&name).is_none_or(|there| *there == file))
        };
        match folders.iter_mut().find(|folder| fits(folder)) {
            Some(folder) => folder.extend(own),
            None => folders.push(own.collect()),
        }
    }
    let mut packed = Vec::new();
    for (index, folder) in folders.into_iter().enumerate() {
        let start = if index == 0 { String::new() } else { format!("more-books-{index}/") };
        let file = |(name, bytes): (_, &[u8])| File {
            name: format!("{start}{name}"),
            bytes: bytes.into(),
        };
        packed.extend(folder.into_values().map(file));
    }
    packed.sort_by(|one, other| one.name.cmp(&other.name));
    if !archive::can_be_opened(&packed) {
        return Err(Error::unmet("these books are too large for one zip that would open again")
            .help("open each book, and save a copy of it"));
    }
    Ok(File { name: "kakuro-books.zip".into(), bytes: archive::pack(&packed)? })
}
