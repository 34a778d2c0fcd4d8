//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::error::Reason;
use crate::{Error, Result};

/// The most that any input file may hold, in MiB.
pub const INPUT_LIMIT_MIB: u64 = 64;

/// Begins the names of our temporary files.
const TEMPORARY: &str = ".kakuro-";

/// Reads a whole stream, refusing one longer than `limit_mib`.
pub fn read_limited(source: impl Read, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(Error::bad_input(format!("it is larger than the limit of {limit_mib} MiB"))
            .help("check that this is the right file, or make it smaller"));
    }
    Ok(bytes)
}

/// Reads a file of at most `limit_mib`.
pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    File::open(path)
        .map_err(|error| {
            // A link whose target is gone is a file that cannot be read, not a free name.
            let is_missing = error.kind() == io::ErrorKind::NotFound && !path.is_symlink();
            if is_missing { missing() } else { unreadable(error) }
        })
        .and_then(|file| read_limited(file, limit_mib))
        .map_err(|error| error.at(path.display()))
}

/// Reads a text file of at most `limit_mib`.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    decode(&read_bytes(path, limit_mib)?).map_err(|error| error.at(path.display()))
}

/// Whether a file's name ends in this way, in any letter case.
pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Turns UTF-8, or UTF-16 with a byte-order mark, into text.
pub fn decode(bytes: &[u8]) -> Result<String> {
    // The containers of .xlsx and .ods, and of .xls.
    if [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"].iter().any(|start| bytes.starts_with(*start)) {
        return Err(Error::bad_input("this is a spreadsheet or another office document, not text")
            .help("open it and save it as CSV, or as plain text"));
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line =
                1 + text.chars().take_while(|&c| c != '\u{fffd}').filter(|&c| c == '\n').count();
            Err(Error::bad_input("this is not UTF-8 text")
                .at(format_args!("line {line}"))
                .help("save the file again as plain text with the encoding UTF-8"))
        }
    }
}

/// A file that is whole on disk but has not yet taken its name.
///
/// Staging every file before committing any means that a full disk cannot leave a mix of old and
/// new files.
pub struct Staged {
    path: PathBuf,
    /// Where `path` leads: a link keeps pointing at the file that it did.
    target: PathBuf,
    file: TempPath,
    prefix: &'static str,
}

impl Staged {
    /// Writes `bytes` beside `path`, with the permissions of any file there, making its folder if
    /// need be.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        Self::with_prefix(TEMPORARY, path, bytes)
    }

    /// The same, with temporary files whose names begin with `prefix`.
    pub(crate) fn with_prefix(prefix: &'static str, path: &Path, bytes: &[u8]) -> Result<Self> {
        let stage = || {
            let target = path.canonicalize().unwrap_or_else(|_| path.into());
            let old = target.metadata().ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Err(io::Error::other("it is a folder or a device, not a file"));
            }
            fs::create_dir_all(folder_of(&target))?;
            // The library's own files are private to their owner; ours follow the user's umask.
            let mut file = beside(prefix, &target, |name| File::create_new(name))?;
            if let Some(old) = old.filter(|old| !old.permissions().readonly()) {
                // Some file systems have no permissions to set.
                let _ = file.as_file().set_permissions(old.permissions());
            }
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_all()?;
            Ok(Self { path: path.into(), target, file: file.into_temp_path(), prefix })
        };
        stage().map_err(|error| unwritable(path, &error))
    }

    /// Refuses to replace a file that its owner has made read-only, or that a program holds.
    pub fn check(&self) -> Result<()> {
        if is_read_only(&self.target) {
            return Err(Error::bad_input("it is read-only, so it is left as it is")
                .at(self.path.display())
                .help("allow changes to it, or write somewhere else"));
        }
        // Only Windows lets a viewer keep others from replacing its file.
        let held = cfg!(windows).then(|| File::options().write(true).open(&self.target).err());
        held.flatten().filter(is_held).map_or(Ok(()), |error| Err(unwritable(&self.path, &error)))
    }

    /// Replaces whatever had the name, in one step.
    pub fn commit(self) -> Result<()> {
        self.check()?;
        self.file.persist(self.target).map_err(|e| not_renamed(&self.path, &e.error))
    }

    /// Takes the name only if it is free; `false` if it was not.
    pub fn commit_new(self) -> Result<bool> {
        match self.file.persist_noclobber(self.target) {
            Ok(()) => Ok(true),
            Err(e) if e.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(e) => Err(unwritable(&self.path, &e.error)),
        }
    }

    /// Commits each in turn. If one fails, the earlier ones get their old files back.
    pub fn commit_all(files: Vec<Self>) -> Result<()> {
        files.iter().try_for_each(Self::check)?;
        let mut done: Vec<(PathBuf, Option<TempPath>)> = Vec::new();
        let result = files.into_iter().try_for_each(|file| {
            let (target, old) = (file.target.clone(), file.keep_old()?);
            file.commit().map(|()| done.push((target, old)))
        });
        for (target, old) in done.into_iter().rev().filter(|_| result.is_err()) {
            // The first failure is the one to report.
            let _ = match old {
                Some(old) => old.persist(target).map_err(io::Error::from),
                None => fs::remove_file(target),
            };
        }
        result
    }

    /// A second name for the file that it will replace, or a copy where the disk has no links.
    fn keep_old(&self) -> Result<Option<TempPath>> {
        let keep = |name: &Path| match fs::hard_link(&self.target, name) {
            Err(_) if !name.exists() => fs::copy(&self.target, name).map(drop),
            linked => linked,
        };
        let old = self.target.exists().then(|| beside(self.prefix, &self.target, keep)).transpose();
        Ok(old.map_err(|error| unwritable(&self.path, &error))?.map(|old| old.into_temp_path()))
    }
}

/// Removes `paths` and then does `work`. If either fails, the files are put back.
#[cfg(feature = "book")]
pub(crate) fn without(
    prefix: &str,
    paths: impl Iterator<Item = PathBuf>,
    work: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let mut hidden = Vec::new();
    // Where letter case is ignored, two of the names may be one file.
    let result = paths.filter(|path| path.exists()).try_for_each(|path| {
        let name = beside(prefix, &path, |name| File::create_new(name));
        let name = name.map_err(|error| unwritable(&path, &error))?.into_temp_path();
        fs::rename(&path, &name).map_err(|error| not_renamed(&path, &error))?;
        hidden.push((path, name));
        Ok(())
    });
    result.and_then(|()| work()).inspect_err(|_| {
        // The first failure is the one to report.
        hidden.into_iter().for_each(|(path, file)| drop(file.persist(path)));
    })
}

/// Refuses a file that could not be written. It leaves no file and no folder behind.
#[cfg(feature = "book")]
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    // The file itself, or else the first folder that would have to be made for it.
    let first = path.ancestors().find(|it| folder_of(it).exists()).unwrap_or(path);
    let checked = Staged::new(first, &[]).and_then(|staged| staged.check());
    checked.map_err(|error| Error { place: Some(path.display().to_string()), ..error })
}

/// Makes a temporary file in the folder of `path`.
fn beside<T>(
    prefix: &str,
    path: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(prefix).make_in(folder_of(path), make)
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether a file is there, and its owner has forbidden changes.
pub(crate) fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

/// Writes a file whole, or leaves the old one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Staged::new(path, bytes)?.commit()
}

/// Writes every file whole, or leaves all the old ones.
pub fn write_all(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let staged = files.iter().map(|(path, bytes)| Staged::new(path.as_ref(), bytes.as_ref()));
    Staged::commit_all(staged.collect::<Result<_>>()?)
}

/// Waits until no other process is saving in `folder`, and holds them off until it is dropped.
///
/// Some systems cannot lock a folder. There, comparing files before saving catches every conflict
/// except two saves at the very same moment.
pub fn take_turn(folder: &Path) -> Option<File> {
    File::open(folder).and_then(|folder| folder.lock().map(|()| folder)).ok()
}

/// The error for a file that does not exist.
pub(crate) fn missing() -> Error {
    Error::bad_input("cannot read it: there is no such file")
        .help("check the name and the folder")
        .because(Reason::Missing)
}

fn unreadable(error: io::Error) -> Error {
    Error::bad_input(format!("cannot read it: {error}"))
        .help("check the name and the folder, and that you may read the file")
}

fn is_held(error: &io::Error) -> bool {
    // Windows' sharing and lock violations.
    let is_shared = cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
    is_shared || error.kind() == io::ErrorKind::ResourceBusy
}

/// Windows refuses to rename an open file, or to rename over one, with "access denied" (5). We have
/// just made a file in the same folder, so here that does not mean a lack of permission.
fn not_renamed(path: &Path, error: &io::Error) -> Error {
    match error.raw_os_error() {
        Some(5) if cfg!(windows) => unwritable(path, &io::ErrorKind::ResourceBusy.into()),
        _ => unwritable(path, error),
    }
}

/// The error for a file that cannot be written.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    let error = if is_held(error) {
        Error::bad_input("cannot write it: another program has it open")
            .help("close it in your PDF viewer or editor, and try again")
            .because(Reason::Busy)
    } else {
        Error::bad_input(format!("cannot write it: {error}"))
            .help("choose a folder that you may write to and that has room")
    };
    error.at(path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_failure_puts_the_old_files_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, last] = ["old", "new", "last"].map(|name| folder.path().join(name));
        fs::write(&old, "before").unwrap();
        let staged = [&old, &new, &last].map(|path| Staged::new(path, b"after").unwrap());
        fs::create_dir(&last).unwrap();
        assert!(Staged::commit_all(staged.into()).is_err());
        assert_eq!(fs::read_to_string(&old).unwrap(), "before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    #[cfg(feature = "book")]
    fn removed_files_come_back_if_the_work_fails() {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("old");
        fs::write(&old, "before").unwrap();
        let work = || Err(Error::unmet(format!("there: {}", old.exists())));
        let error = without(TEMPORARY, [old.clone()].into_iter(), work).unwrap_err();
        assert_eq!(error.cause, "there: false");
        assert_eq!(fs::read_to_string(&old).unwrap(), "before");
    }

    #[test]
    fn a_held_file_is_worth_another_try() {
        let error = unwritable(Path::new("a.pdf"), &io::ErrorKind::ResourceBusy.into());
        assert!(error.reason == Some(Reason::Busy) && error.to_string().contains("close it"));
    }
}
