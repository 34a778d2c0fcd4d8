//! Which folder a book's files go to, so that no book overwrites another's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::origin::{Origin, digest_of_puzzles};
use super::outputs::{COVER, COVER_GUIDE, INTERIOR};
use crate::book::Settings;
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::output::{Record, digest, names_in};
use crate::{Error, Result, listing};

const OUTPUT: &str = "output";

/// The book that an output folder belongs to.
#[derive(Clone, Serialize, Deserialize)]
pub struct Owner {
    /// Named from the output folder, so that the whole project can move.
    seed_file: String,
    /// The digest of its puzzles, by which a book that has moved is recognised.
    puzzles: String,
    /// The digest of its `seed`.
    #[serde(default)]
    seed: String,
}

impl Owner {
    pub fn new(settings: &Settings, out: &Path, puzzles: String) -> Self {
        let (seed_file, out) = (real(&settings.path), real(out));
        let ways = out.ancestors().zip(0..).find_map(|(shared, steps_up)| {
            Some(Path::new(&"../".repeat(steps_up)).join(seed_file.strip_prefix(shared).ok()?))
        });
        let seed_file = ways.unwrap_or(seed_file.clone()).to_string_lossy().into();
        Self { seed_file, puzzles, seed: digest(&settings.seed) }
    }

    /// Whether `next` may be a new book that has taken this one's file name, as when the author
    /// puts a finished book away and runs `init` again. `lock` is the lock that is there now.
    pub fn may_differ_from(&self, next: &Self, lock: Option<&str>) -> bool {
        self.puzzles != next.puzzles
            && lock.is_none_or(|it| self.seed != next.seed && digest_of_puzzles(it) != self.puzzles)
    }

    fn is(&self, seed_file: &Path, out: &Path) -> bool {
        match real(out).join(&self.seed_file).canonicalize() {
            Ok(owner) => owner == real(seed_file),
            Err(_) => Settings::open(seed_file)
                .and_then(|settings| files::read_text(&settings.lock_path(), INPUT_LIMIT_MIB))
                .is_ok_and(|lock| digest_of_puzzles(&lock) == self.puzzles),
        }
    }
}

/// The folder for a seed file's outputs: `output/book` for `book.yaml`. If that belongs to another
/// book, as it may for `vol2/book.yaml`, it is `output/vol2-book`.
pub fn output_folder(seed_file: &Path) -> Result<PathBuf> {
    let text = |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().display().to_string();
    let stem = text(seed_file.file_stem());
    let longer = format!("{}-{stem}", text(real(seed_file).parent().and_then(Path::file_name)));
    let folder = |name: String| Path::new(OUTPUT).join(name);
    let numbered = (2..).map(|number| folder(format!("{longer}-{number}")));
    let usual = [folder(stem), folder(longer.clone())].into_iter();
    // A book stays in its folder even when a shorter name has become free.
    let mut in_use = usual.clone().chain(numbered.clone().take_while(|folder| folder.exists()));
    let own = in_use.find(|folder| belongs_to(seed_file, folder) == Some(true));
    let free = || usual.chain(numbered).find(|folder| belongs_to(seed_file, folder).is_none());
    Ok(own.or_else(free).expect("the names never run out"))
}

/// Whether a folder is this book's; `None` if it is no book's.
fn belongs_to(seed_file: &Path, folder: &Path) -> Option<bool> {
    if let Some(record) = Record::<Origin>::read(folder) {
        return Some(record.owner.is(seed_file, folder));
    }
    let owner = old_owner(folder).filter(|_| !names_in(folder).is_empty())?;
    Some(real(owner.as_ref()) == real(seed_file))
}

/// The seed file that release 0.2.0 named in a hidden note beside a folder in `output`.
fn old_owner(folder: &Path) -> Option<String> {
    let note = folder.with_file_name(format!(".{}.owner", folder.file_name()?.display()));
    files::read_text(&note, INPUT_LIMIT_MIB).ok()
}

/// Refuses a folder that holds another book's files.
pub fn check_is_free(seed_file: &Path, out: &Path) -> Result<()> {
    let Some(record) = Record::<Origin>::read(out) else { return Ok(()) };
    if record.owner.is(seed_file, out) || !record.names().any(|name| out.join(name).exists()) {
        return Ok(());
    }
    let owner = record.owner.seed_file.trim_start_matches("../");
    Err(Error::bad_input(format!("it holds the files of another book, {owner}"))
        .at(out.display())
        .help("choose another folder, or move those files away first"))
}

/// The files that a release up to 0.2.0, which kept no record, seems to have written in `out`.
pub fn unrecorded_files(settings: &Settings, out: &Path) -> Vec<String> {
    // In a folder that the author chose, a folder that is not an edition's may be another book's.
    let editions = match old_owner(out) {
        Some(_) => names_in(out),
        None => settings.editions.iter().filter_map(|it| it.edition.clone()).collect(),
    };
    let editions = editions
        .into_iter()
        .filter(|name| !name.contains('.') && Record::<Origin>::read(&out.join(name)).is_none());
    let has = |name: &str, mark: &[u8]| {
        let bytes = std::fs::read(out.join(name)).unwrap_or_default();
        bytes.windows(mark.len()).any(|window| window == mark)
    };
    let mut found = Vec::new();
    for folder in editions.map(|name| format!("{name}/")).chain([String::new()]) {
        let pdfs = [INTERIOR, COVER].map(|name| format!("{folder}{name}"));
        found.extend(pdfs.into_iter().filter(|name| has(name, b"(kakuro 0.")));
        let guide = format!("{folder}{COVER_GUIDE}");
        if found.contains(&format!("{folder}{COVER}")) && out.join(&guide).is_file() {
            found.push(guide);
        }
        let in_listing = |name: String| format!("{folder}{}/{name}", listing::FOLDER);
        if has(&in_listing(listing::TEXT.into()), b" ==\n") {
            found.extend(listing::names().map(in_listing).filter(|name| out.join(name).is_file()));
        }
    }
    found
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
