//! Keeping an output folder up to date, for books and for boards.
//!
//! A hidden record lists each file that we wrote, with its digest and what it was made from. When
//! new files are saved, each file that is already there meets one of these fates:
//!
//! | The file | Has the name of a new file | Is out of date | Is up to date |
//! |---|---|---|---|
//! | Is as we wrote it | Replaced | Removed | Stays |
//! | Was changed or added by the author | Set aside | Stays, with a note | Stays |
//!
//! Releases up to 0.2.0 kept no record. Their files may have been changed, so they are set aside.
//! So are the files of an earlier book whose seed file had the same name.
//!
//! A file of ours that the book now uses, such as a picture, is the author's from then on.

mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub use record::{Group, Record, Source, digest, digest_of_file};

use crate::Result;
use crate::files::{self, Staged};

/// Begins the names of temporary files that are only made during our turn in the folder. Any that
/// are found during a turn were therefore left by a killed run.
const TEMPORARY: &str = ".kakuro.tmp-";
/// The most names that one note lists.
const MOST_NAMED: usize = 6;

/// An output folder, in which no other run saves until this is dropped.
pub struct OutputFolder<S: Source> {
    path: PathBuf,
    record: Option<Record<S>>,
    /// The groups that the caller has not called out of date, with the files that they still have.
    kept: Vec<Group<S>>,
    /// Each recorded file that exists, and whether it is as we wrote it.
    is_untouched: BTreeMap<String, bool>,
    /// Files of a release that kept no record.
    unrecorded: Vec<String>,
    /// The files that the book reads, with links resolved.
    in_use: BTreeSet<PathBuf>,
    /// Whether recorded files are set aside in place of being replaced or removed.
    spares_old_files: bool,
    _turn: Option<File>,
}

/// A file that is ready to be saved.
pub struct NewFile {
    name: String,
    digest: String,
    staged: Staged,
}

impl<S: Source> OutputFolder<S> {
    /// Waits for our turn in a folder, making it if need be. If it has no record, `unrecorded` is
    /// asked for the files that an earlier release wrote there.
    pub fn open(path: &Path, unrecorded: impl FnOnce() -> Vec<String>) -> Result<Self> {
        fs::create_dir_all(path).map_err(|error| files::unwritable(path, &error))?;
        let _turn = files::take_turn(path);
        let record = Record::<S>::read(path);
        let mut kept = record.as_ref().map_or(Vec::new(), |record| record.groups.clone());
        let names = BTreeSet::from_iter(record.iter().flat_map(Record::names));
        let found = |name: &str| Some((name.to_owned(), digest_of_file(&path.join(name))?));
        let on_disk = BTreeMap::from_iter(names.into_iter().filter_map(found));
        let is_untouched = BTreeMap::from_iter(on_disk.iter().map(|(name, digest)| {
            (name.clone(), kept.iter().any(|group| group.files.get(name) == Some(digest)))
        }));
        // After a killed run, two groups list one name. The file belongs to the one that it matches.
        for group in &mut kept {
            group.files.retain(|name, written| {
                on_disk.get(name).is_some_and(|now| now == written || !is_untouched[name])
            });
        }
        kept.retain(|group| !group.files.is_empty());
        let unrecorded = if record.is_some() { Vec::new() } else { unrecorded() };
        Ok(Self {
            path: path.into(),
            record,
            kept,
            is_untouched,
            unrecorded,
            in_use: BTreeSet::new(),
            spares_old_files: false,
            _turn,
        })
    }

    /// The record as it was when our turn began.
    pub fn record(&self) -> Option<&Record<S>> {
        self.record.as_ref()
    }

    /// Has every file that would be replaced or removed set aside instead.
    pub fn spare_old_files(&mut self) {
        self.spares_old_files = true;
    }

    /// Keeps these files from being removed, and has them set aside before they are replaced.
    pub fn protect(&mut self, in_use: impl IntoIterator<Item = PathBuf>) {
        self.in_use.extend(in_use.into_iter().filter_map(|path| path.canonicalize().ok()));
    }

    fn is_in_use(&self, name: &str) -> bool {
        !self.in_use.is_empty()
            && self.path.join(name).canonicalize().is_ok_and(|path| self.in_use.contains(&path))
    }

    /// Says which of the groups that are there are still up to date.
    pub fn keep_only(&mut self, mut is_current: impl FnMut(&S) -> bool) {
        self.kept.retain(|group| is_current(&group.source));
    }

    /// The groups that will stay.
    pub fn kept(&self) -> &[Group<S>] {
        &self.kept
    }

    /// Writes a file, which does not take its name until [`Self::save`].
    pub fn stage(&self, name: String, bytes: &[u8]) -> Result<NewFile> {
        let staged = Staged::with_prefix(TEMPORARY, &self.path.join(&name), bytes)?;
        Ok(NewFile { name, digest: digest(bytes), staged })
    }

    /// Saves `first`, which is outside the folder, and then the `new` groups in order, and clears
    /// out what is out of date. It does all of that or nothing. Returns notes for the author.
    pub fn save(
        self,
        owner: S::Owner,
        first: Option<Staged>,
        new: Vec<(S, Vec<NewFile>)>,
    ) -> Result<Vec<String>> {
        let new_groups = Vec::from_iter(new.iter().map(|(source, files)| Group {
            source: source.clone(),
            files: files.iter().map(|it| (it.name.clone(), it.digest.clone())).collect(),
        }));
        let new_files = Vec::from_iter(new.into_iter().flat_map(|(_, files)| files));
        let fates = self.fates(&new_files);
        let staged =
            Vec::from_iter(first.into_iter().chain(new_files.into_iter().map(|it| it.staged)));
        staged.iter().try_for_each(Staged::check)?;

        let record =
            |old: &[Group<S>]| Record { owner: owner.clone(), groups: [old, &new_groups].concat() };
        // While files change, the record lists both the old and the new, in case we are killed.
        let meanwhile = record(self.record.as_ref().map_or(&[], |record| &record.groups));
        let set_aside = self.copy_aside(&fates.set_aside)?;
        let saved = self.write_record(&meanwhile).and_then(|()| {
            let leaving = fates.leaving.iter().map(|name| self.path.join(name));
            files::without(TEMPORARY, leaving, || Staged::commit_all(staged))
        });
        if let Err(error) = saved {
            // The first failure is the one to report.
            let _ = match &self.record {
                Some(record) => self.write_record(record).ok(),
                None => fs::remove_file(self.path.join(S::RECORD)).ok(),
            };
            set_aside.inspect(|folder| drop(fs::remove_dir_all(folder)));
            return Err(error);
        }
        self.write_record(&record(&self.kept))?;
        self.sweep(meanwhile.names().chain(self.unrecorded.iter().map(String::as_str)));
        Ok(fates.notes(&self.path, set_aside))
    }

    fn fates(&self, new: &[NewFile]) -> Fates {
        let mut fates = Fates::default();
        let old_groups = self.record.iter().flat_map(|record| &record.groups);
        let ours = BTreeSet::from_iter(old_groups.flat_map(|group| group.files.values()));
        for NewFile { name, digest, .. } in new {
            let path = self.path.join(name);
            let now = digest_of_file(&path);
            if !path.exists() || now.as_ref() == Some(digest) {
                continue;
            }
            let is_ours = now.is_some_and(|now| ours.contains(&now)) && !self.is_in_use(name);
            if self.spares_old_files || !is_ours {
                fates.set_aside.push(name.clone());
            }
            // All old files leave before a new one comes, so that a killed run leaves no mixture.
            // The first can be replaced in one step, and a link must stay to lead to its file.
            if *name != new[0].name && !path.is_symlink() {
                fates.leaving.push(name.clone());
            }
        }
        // The last file may be an index of the others, so it is the first to leave.
        fates.leaving.reverse();

        let mut staying = BTreeSet::from_iter(new.iter().map(|file| &file.name));
        staying.extend(self.kept.iter().flat_map(|group| group.files.keys()));
        let stays = |name: &String| staying.contains(name) || self.is_in_use(name);
        for (name, &is_untouched) in &self.is_untouched {
            let path = self.path.join(name);
            match is_untouched && !path.is_symlink() && !files::is_read_only(&path) {
                _ if stays(name) => {}
                true => fates.removed.push(name.clone()),
                false => fates.left.push(name.clone()),
            }
        }
        let unrecorded = self.unrecorded.iter().filter(|name| !stays(name));
        fates.set_aside.extend(unrecorded.clone().cloned());
        fates.leaving.extend(unrecorded.chain(&fates.removed).cloned());
        if self.spares_old_files {
            fates.set_aside.append(&mut fates.removed);
        }
        fates
    }

    /// Copies files into a new folder. No edition can have its name, which holds a dot.
    fn copy_aside(&self, names: &[String]) -> Result<Option<PathBuf>> {
        let mut folders = (1..).map(|number| self.path.join(format!("set-aside.{number}")));
        let Some(folder) = folders.find(|it| !it.exists()).filter(|_| !names.is_empty()) else {
            return Ok(None);
        };
        for name in names {
            let (from, to) = (self.path.join(name), folder.join(name));
            fs::create_dir_all(files::folder_of(&to))
                .and_then(|()| fs::copy(from, &to))
                .map_err(|error| files::unwritable(&to, &error))?;
        }
        Ok(Some(folder))
    }

    fn write_record(&self, record: &Record<S>) -> Result<()> {
        let (path, bytes) = (self.path.join(S::RECORD), record.bytes());
        // The studio comes here after every edit, and mostly finds nothing to change.
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        Staged::with_prefix(TEMPORARY, &path, &bytes)?.commit()
    }

    /// In the folders of these files, removes what killed runs left, and then any empty folder.
    fn sweep<'a>(&self, names: impl Iterator<Item = &'a str>) {
        let folders =
            BTreeSet::from_iter(names.flat_map(|name| Path::new(name).ancestors().skip(1)));
        for folder in folders.into_iter().rev().map(|folder| self.path.join(folder)) {
            let left = names_in(&folder).into_iter().filter(|name| name.starts_with(TEMPORARY));
            left.for_each(|name| drop(fs::remove_file(folder.join(name))));
            // This fails, as it should, on a folder that holds anything.
            let _ = fs::remove_dir(folder);
        }
    }
}

/// The names in a folder, in order; none if it cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = BTreeSet::from_iter(entries.filter_map(|it| it.file_name().into_string().ok()));
    names.into_iter().collect()
}

/// What happens to the files that are already in the folder, by name.
#[derive(Default)]
struct Fates {
    /// All that give up their names before the new files come.
    leaving: Vec<String>,
    removed: Vec<String>,
    set_aside: Vec<String>,
    /// Out of date, but changed or protected by the author.
    left: Vec<String>,
}

impl Fates {
    fn notes(&self, folder: &Path, set_aside: Option<PathBuf>) -> Vec<String> {
        let (folder, set_aside) = (folder.display(), set_aside.unwrap_or_default());
        let moved = format!(
            "moved to {}, because they are yours, or from an earlier book or release",
            set_aside.display()
        );
        let left = format!("out of date, but left in {folder} because you changed them");
        let notes = [
            (format!("out of date, and removed from {folder}"), &self.removed),
            (moved, &self.set_aside),
            (left, &self.left),
        ];
        let note = |(fate, names): (String, &Vec<String>)| {
            let (named, others) = names.split_at(names.len().min(MOST_NAMED));
            let more = match others.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            format!("these files were {fate}: {}{more}", named.join(", "))
        };
        notes.into_iter().filter(|(_, names)| !names.is_empty()).map(note).collect()
    }
}
