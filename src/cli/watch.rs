//! `kakuro build --watch`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use kakuro::book::Settings;
use kakuro::build::Summary;
use kakuro::{Reason, Result};

use super::terminal;

/// How often the files are polled. Polling works on every file system, and with editors that save
/// by renaming.
const PAUSE: Duration = Duration::from_millis(100);
/// How often a build is tried again while a viewer holds a file. It is longer, as each try is a
/// whole build.
const BUSY_PAUSE: Duration = Duration::from_secs(2);

/// A file's time and length; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

/// Builds after every change until the user stops it. A failed build is reported, and watching goes
/// on.
pub fn run(seed_file: &Path, build: impl Fn() -> Result<Summary>) -> Result<()> {
    // A mistyped name is the one mistake that no edit will mend.
    if !seed_file.is_file() {
        return build().map(drop);
    }
    let (mut named, mut files_read) = (Vec::new(), Vec::new());
    loop {
        // Stamped first, so that a change during the build starts another.
        let mut stamps = BTreeMap::from([(seed_file.to_owned(), stamp(seed_file))]);
        let settings = Settings::open(seed_file).ok();
        // If the settings cannot be read, as when a shape's picture is wrong, keep watching the
        // files that they named last.
        named = settings.as_ref().map_or(named, Settings::named_files);
        let inputs = named.iter().cloned().flat_map(with_contents);
        stamps.extend(inputs.chain(files_read.clone()).map(stamped));
        let suspects = match once_free(&build) {
            Ok(summary) => {
                files_read = summary.files_read;
                files_read.clone()
            }
            // A failed build cannot say what it tried to read, so watch the files beside the seed
            // file.
            Err(error) => {
                terminal::report(&error);
                with_contents(seed_file.with_file_name("."))
            }
        };
        for (path, stamp) in suspects.into_iter().map(stamped) {
            stamps.entry(path).or_insert(stamp);
        }
        stamps.extend(settings.map(|settings| stamped(settings.lock_path())));
        terminal::tell("Watching for changes; press Ctrl+C to stop.\n");
        while stamps.iter().all(|(path, before)| stamp(path) == *before) {
            sleep(PAUSE);
        }
        // An editor may still be writing.
        sleep(PAUSE / 2);
    }
}

/// Builds, and tries again for as long as a viewer holds one of the files. Closing the viewer
/// changes no input, so watching would not notice it.
fn once_free(build: &impl Fn() -> Result<Summary>) -> Result<Summary> {
    let mut has_told = false;
    loop {
        match build() {
            Err(error) if error.reason == Some(Reason::Busy) => {
                if !std::mem::replace(&mut has_told, true) {
                    terminal::report(&error.help("close it there, and the book will be built"));
                }
                sleep(BUSY_PAUSE);
            }
            result => return result,
        }
    }
}

/// A path, and if it is a folder, the templates, shapes and wording in it.
fn with_contents(path: PathBuf) -> Vec<PathBuf> {
    let contents = fs::read_dir(&path).into_iter().flatten().flatten().map(|entry| entry.path());
    contents
        .filter(|file| {
            file.extension()
                .is_some_and(|e| ["typ", "txt", "yaml", "yml"].iter().any(|it| e == *it))
        })
        .chain([path])
        .collect()
}

fn stamped(path: PathBuf) -> (PathBuf, Stamp) {
    let stamp = stamp(&path);
    (path, stamp)
}

fn stamp(path: &Path) -> Stamp {
    let facts = fs::metadata(path).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}
