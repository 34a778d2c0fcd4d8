//! From settings to puzzles: first the quick checks, then the long work.

use super::options::BuildOptions;
use crate::book::{Book, Changes, Draft, NextLock, Settings};
use crate::{Error, Reason, Result, typeset};

/// A build that has generated nothing yet, and found nothing to refuse.
pub struct BuildPlan<'a> {
    draft: Draft<'a>,
    pub(super) options: BuildOptions<'a>,
}

/// A book with all its puzzles, and no pages yet.
#[derive(Clone, Debug)]
pub struct Made {
    /// The book itself; see [`Book::edition`] for the others.
    pub book: Book,
    /// How the puzzles differ from the last build's.
    pub changes: Changes,
    /// The lock that holds them.
    pub lock: NextLock,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
}

/// Reads a book's lock and files, and makes the checks that need no puzzles.
pub fn plan<'a>(settings: &'a Settings, options: BuildOptions<'a>) -> Result<BuildPlan<'a>> {
    let editions = options.editions(settings)?;
    let draft = Draft::new(settings, options.cache.cloned().unwrap_or_default())?;
    if options.locked && (draft.missing() > 0 || !draft.changes().is_empty()) {
        let error = if draft.file.exists() {
            Error::unmet(
                "it does not match the seed file, and --locked or a read-only lock forbids a change",
            )
            .help(
                "undo the edit or restore the lock; or build without --locked, and with a lock \
                 that can be written",
            )
        } else {
            Error::unmet("there is no lock, and --locked needs one").help(
                "if you moved or renamed the seed file, do the same with its lock; for a new \
                 book, build without --locked",
            )
        };
        return Err(draft.file.locate(error.because(Reason::Locked)));
    }
    // Skip these checks if there is nothing to generate, as laying out then finds the same faults
    // just as soon.
    for edition in editions.into_iter().filter(|_| draft.missing() > 0) {
        options.go_on()?;
        typeset::check(edition).map_err(|error| edition.in_edition(error))?;
    }
    Ok(BuildPlan { draft: draft.join_series()?, options })
}

impl BuildPlan<'_> {
    /// How many puzzles the lock lacks.
    pub fn missing(&self) -> usize {
        self.draft.missing()
    }

    /// The numbers, in the last build, of the puzzles that leave the book.
    pub fn dropped(&self) -> Vec<usize> {
        self.draft.changes().dropped
    }

    /// Generates the missing puzzles.
    pub fn make(self) -> Result<Made> {
        let Self { mut draft, options } = self;
        let book = draft.finish(&|done, total| {
            options.progress.inspect(|progress| progress(done, total));
            options.go_on()
        })?;
        let lock = match options.locked {
            true => draft.file.unchanged(),
            false => draft.file.followed_by(&draft.lock)?,
        };
        Ok(Made { book, changes: draft.changes(), lock, warnings: draft.warnings })
    }
}
