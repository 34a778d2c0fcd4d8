//! Saving a book's lock and files, and clearing its output folder of files that are out of date.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

use rayon::prelude::*;

use super::origin::{Inputs, Origin};
use super::output_folder::{Owner, check_is_free, output_folder, unrecorded_files};
use super::outputs::{FileKind, Outputs};
use crate::book::{NextLock, Settings};
use crate::files::{self, INPUT_LIMIT_MIB, Staged};
use crate::folder::Disk;
use crate::output::{OutputFolder, Record};
use crate::{Reason, Result};

/// Saves a build's lock and its files, all or none, and removes our files in `out` that are out of
/// date. Returns notes on the files that were removed or moved.
///
/// It fails with [`Reason::Outdated`] if another program has saved another lock since the build
/// began, or another book has taken the folder.
pub fn save(outputs: &Outputs, out: &Path) -> Result<Vec<String>> {
    save_files(outputs, out, stage(&outputs.lock)?)
}

/// Saves a lock alone. It fails as [`save`] does.
pub fn save_lock(lock: &NextLock) -> Result<()> {
    let staged = stage(lock)?;
    let _turn = take_turn(lock, None)?;
    staged.map_or(Ok(()), Staged::commit)
}

/// The lock is saved first, so that no PDF ever has a puzzle that is not in the lock.
pub(super) fn save_files(
    outputs: &Outputs,
    out: &Path,
    lock: Option<Staged>,
) -> Result<Vec<String>> {
    let Outputs { settings, editions, files_read, .. } = outputs;
    let mut folder = OutputFolder::<Origin>::open(out, || unrecorded_files(settings, out))?;
    check_is_free(&settings.path, out).map_err(|error| error.because(Reason::Outdated))?;
    folder.protect(files_read.iter().cloned());
    let mut inputs = Inputs::new(settings, &outputs.lock.text);
    let bytes_of = HashMap::<_, _>::from_iter(outputs.files.iter().map(|(name, it)| (name, it)));
    let mut new = Vec::new();
    for (edition, is_listing) in editions.iter().flat_map(|it| [(it, false), (it, true)]) {
        let files = edition.files.par_iter();
        let staged = files.filter(|(_, kind)| (*kind == FileKind::Listing) == is_listing).map(
            |(name, _)| folder.stage(name.to_string_lossy().replace('\\', "/"), bytes_of[name]),
        );
        let staged = staged.collect::<Result<Vec<_>>>()?;
        if !staged.is_empty() {
            folder.keep_only(|old| (&old.edition, old.is_listing) != (&edition.name, is_listing));
            new.push((inputs.origin(edition.name.as_deref(), is_listing, files_read), staged));
        }
    }
    folder.keep_only(|old| inputs.are_those_of(old));
    let _turn = take_turn(&outputs.lock, Some(out))?;
    let owner = take_over(&mut folder, settings, out, inputs.puzzles);
    folder.save(owner, lock, new)
}

/// Removes the files in a book's output folder, or in `out`, that no longer match its seed file and
/// its lock. Returns notes on them.
pub fn remove_outdated(seed_file: &Path, out: Option<&Path>) -> Result<Vec<String>> {
    let out = out.map_or_else(|| output_folder(seed_file), |out| Ok(out.into()))?;
    let unrecorded = match Record::<Origin>::read(&out) {
        Some(_) => Vec::new(),
        None => match unrecorded_files(&Settings::open(seed_file)?, &out) {
            none if none.is_empty() => return Ok(none),
            some => some,
        },
    };
    let mut folder = OutputFolder::<Origin>::open(&out, || unrecorded)?;
    check_is_free(seed_file, &out)?;
    // These are read during our turn, as a build may have saved newer files while we waited.
    let settings = Settings::open(seed_file)?;
    let lock = files::read_text(&settings.lock_path(), INPUT_LIMIT_MIB).unwrap_or_default();
    let mut inputs = Inputs::new(&settings, &lock);
    folder.keep_only(|old| inputs.are_those_of(old));
    let owner = take_over(&mut folder, &settings, &out, inputs.puzzles);
    folder.save(owner, None, Vec::new())
}

/// This book as the folder's owner. PDF files that may be an earlier book's will not be deleted,
/// and nor will any file that the book uses.
fn take_over(
    folder: &mut OutputFolder<Origin>,
    settings: &Settings,
    out: &Path,
    puzzles: String,
) -> Owner {
    let read = folder.record().into_iter().flat_map(|record| &record.groups);
    let read = Vec::from_iter(read.flat_map(|group| group.source.files_read(settings)));
    folder.protect(settings.named_files().into_iter().chain(read));
    let owner = Owner::new(settings, out, puzzles);
    let lock = files::read_text(&settings.lock_path(), INPUT_LIMIT_MIB).ok();
    // A listing alone may have been made before there was a lock.
    let built = folder.record().filter(|it| it.groups.iter().any(|it| !it.source.is_listing));
    if built.is_some_and(|record| record.owner.may_differ_from(&owner, lock.as_deref())) {
        folder.spare_old_files();
    }
    owner
}

fn stage(lock: &NextLock) -> Result<Option<Staged>> {
    lock.is_changed.then(|| Staged::new(&lock.path, lock.text.as_bytes())).transpose()
}

/// Waits for our turn in the lock's folder, unless that is `held` already, and checks that no other
/// program has saved a lock meanwhile.
fn take_turn(lock: &NextLock, held: Option<&Path>) -> Result<Option<File>> {
    let folder = files::folder_of(&lock.path);
    let is_held = held.is_some_and(|held| held.canonicalize().ok() == folder.canonicalize().ok());
    let turn = if is_held { None } else { files::take_turn(folder) };
    lock.check_is_next_in(&Disk).map(|()| turn)
}
