//! The commands that work on a seed file on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::options::BuildOptions;
use super::output_folder::{check_is_free, output_folder};
use super::outputs::{Edition, INTERIOR, Outputs, render_listing, run};
use super::planning::plan;
use super::saving::{save, save_files, save_lock};
use crate::book::{self, Cache, Changes, Cover, Replacement, Settings, Starter};
use crate::files::{self, Staged};
use crate::{Error, Reason, Result, typeset};

/// What a build has saved.
#[derive(Clone, Debug)]
pub struct Summary {
    /// How the puzzles differ from the last build's.
    pub changes: Changes,
    /// The output folder.
    pub out: PathBuf,
    /// The book and its editions, or the one that was asked for.
    pub editions: Vec<Edition>,
    /// The lock.
    pub lock: PathBuf,
    /// The author's files that templates read.
    pub files_read: Vec<PathBuf>,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
    /// What else happened, such as the removal of files that were out of date.
    pub notes: Vec<String>,
}

impl Summary {
    fn new(outputs: Outputs, out: PathBuf, notes: Vec<String>) -> Self {
        let Outputs { changes, lock, editions, files_read, warnings, .. } = outputs;
        Self { changes, out, editions, lock: lock.path, files_read, warnings, notes }
    }
}

/// Builds the book of a seed file: `interior.pdf`, `cover.pdf` if it names a printer, the same in
/// a folder for each edition, and the lock beside it. On any error every old file stays as it was.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let (seed_file, out) = (folder.path().join("book.yaml"), folder.path());
/// use kakuro::build::{BuildOptions, build};
///
/// let seed = "{ title: Sums, seed: 1, sections: [{ level: easy, size: 6x6, count: 4 }] }";
/// std::fs::write(&seed_file, seed).unwrap();
/// let summary = build(&seed_file, BuildOptions { out: Some(out), ..Default::default() })?;
/// assert_eq!(summary.changes.added, 4);
/// assert!(out.join("interior.pdf").exists());
/// # Ok::<(), kakuro::Error>(())
/// ```
pub fn build(seed_file: &Path, options: BuildOptions) -> Result<Summary> {
    let cache = Cache::default();
    let options = BuildOptions { cache: options.cache.or(Some(&cache)), ..options };
    until_saved(seed_file, |settings| {
        let lock = settings.lock_path();
        let locked = options.locked || files::is_read_only(&lock);
        let plan = plan(settings, BuildOptions { locked, ..options }).map_err(|error| {
            let is_owners_wish = error.reason == Some(Reason::Locked) && !options.locked;
            if is_owners_wish { read_only(&lock) } else { error }
        })?;
        let out = folder_for(seed_file, options)?;
        if plan.missing() > 0 {
            // Finds a place that cannot be written to before the long work, not after.
            files::check_writable(&out.join(INTERIOR))?;
            files::check_writable(&lock)?;
        }
        let outputs = run(plan)?;
        let notes = save(&outputs, &out)?;
        Ok(Summary::new(outputs, out, notes))
    })
}

/// Makes the pictures and the words for a shop's page, and saves them in the book's output folder.
/// It never changes the lock.
pub fn listing(seed_file: &Path, options: BuildOptions) -> Result<Summary> {
    until_saved(seed_file, |settings| {
        let out = folder_for(seed_file, options)?;
        let outputs = render_listing(plan(settings, options)?.make()?, options)?;
        let mut notes = save_files(&outputs, &out, None)?;
        if !outputs.changes.is_empty() {
            notes.push("these puzzles are not yet locked; run `kakuro build` to keep them".into());
        }
        Ok(Summary::new(outputs, out, notes))
    })
}

/// Writes only the guide to the cover of the book, or of the edition that `options` name, as the
/// PNG file `path`. The cover's design is left out, so this works even if its wrap is refused.
pub fn cover_guide(seed_file: &Path, options: BuildOptions, path: &Path) -> Result<()> {
    if !files::has_extension(path, "png") {
        return Err(Error::bad_input("the guide is a PNG file")
            .at(path.display())
            .help("give it a name that ends in .png"));
    }
    if path.exists() && !std::fs::read(path).is_ok_and(|old| typeset::is_cover_guide(&old)) {
        return Err(Error::bad_input("this file is not a guide, and would be lost")
            .at(path.display())
            .help("give the guide another name"));
    }
    let settings = Settings::open(seed_file)?;
    let made = plan(&settings, options)?.make()?;
    let mut book = made.book.or_edition(options.edition)?.into_owned();
    let settings = book.settings.clone();
    book.settings.cover = Cover { spine: settings.cover.spine, ..Cover::default() };
    let guide = typeset::lay_out(&book).map_err(|error| settings.in_edition(error))?.cover_guide();
    let no_cover = Error::bad_input("only a book with a `printer` and no `first_page` has a cover");
    files::write(path, &guide.ok_or_else(|| settings.at_key("printer", no_cover))?)
}

/// Does [`book::replace`] for a seed file, and saves its lock. The PDF files are then out of
/// date: see [`remove_outdated`](super::remove_outdated).
pub fn replace(seed_file: &Path, numbers: &BTreeSet<usize>) -> Result<Vec<Replacement>> {
    replace_in_edition(seed_file, None, numbers)
}

/// The same, with the numbers that an edition gives the puzzles. They are swapped in all editions.
pub fn replace_in_edition(
    seed_file: &Path,
    edition: Option<&str>,
    numbers: &BTreeSet<usize>,
) -> Result<Vec<Replacement>> {
    until_saved(seed_file, |settings| {
        if files::is_read_only(&settings.lock_path()) {
            return Err(read_only(&settings.lock_path()));
        }
        let settings = edition.map_or(Ok(settings), |name| settings.edition_named(name))?;
        let (swaps, lock) = book::replace(settings, numbers)?;
        save_lock(&lock).map(|()| swaps)
    })
}

/// Writes a seed file to start from. It never overwrites a file.
pub fn init(path: &Path, starter: Starter, seed: u64) -> Result<()> {
    if Staged::new(path, starter.text(seed).as_bytes())?.commit_new()? {
        return Ok(());
    }
    Err(Error::bad_input("it exists already")
        .at(path.display())
        .help("edit it, or name another file, as in `kakuro init volume-2.yaml`"))
}

/// Starts `work` again for as long as other programs save the lock before it does.
fn until_saved<T>(seed_file: &Path, work: impl Fn(&Settings) -> Result<T>) -> Result<T> {
    loop {
        match work(&Settings::open(seed_file)?) {
            Err(error) if error.reason == Some(Reason::Outdated) => {}
            result => return result,
        }
    }
}

fn folder_for(seed_file: &Path, options: BuildOptions) -> Result<PathBuf> {
    match options.out {
        Some(out) => check_is_free(seed_file, out).map(|()| out.into()),
        None => output_folder(seed_file),
    }
}

fn read_only(lock: &Path) -> Error {
    Error::unmet("it is read-only, and the book's puzzles would change")
        .at(lock.display())
        .help("keep the puzzles as they are, or allow changes to the lock")
        .because(Reason::Locked)
}
