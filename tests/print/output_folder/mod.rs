//! After any command, each file of ours in an output folder is up to date, and no other is lost.

mod boards;
mod books;
mod random;

use std::collections::BTreeMap;
use std::path::Path;

type Files = BTreeMap<String, Vec<u8>>;

/// Every file in a folder, however deep, but for our record. An empty folder counts as a file.
fn files_in(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inside = files_in(&entry.path());
            files.extend(inside.is_empty().then(|| (format!("{name}/"), Vec::new())));
            files.extend(inside.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else if !(name.starts_with(".kakuro-") && name.ends_with(".json")) {
            files.insert(name, std::fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// The names of those files, with spaces between.
fn names_in(folder: &Path) -> String {
    Vec::from_iter(files_in(folder).into_keys()).join(" ")
}
