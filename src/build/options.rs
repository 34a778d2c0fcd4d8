//! How to build.

use std::path::Path;

use crate::book::{Cache, Settings};
use crate::{Error, Reason, Result};

/// How to build. The default is that of `kakuro build`.
#[derive(Clone, Copy, Default)]
pub struct BuildOptions<'a> {
    /// The folder for the PDF files, in place of [`output_folder`](super::output_folder).
    pub out: Option<&'a Path>,
    /// Whether to fail rather than change the lock.
    pub locked: bool,
    /// The one edition to make, in place of the book and all its editions.
    pub edition: Option<&'a str>,
    /// Otherwise, the editions to do without. `None` is the book itself.
    pub without: &'a [Option<String>],
    /// Told how many puzzles have been generated, of how many.
    pub progress: Option<&'a dyn Fn(usize, usize)>,
    /// Asked before each puzzle and each edition. `true` ends the work with [`Reason::Cancelled`].
    pub cancelled: Option<&'a dyn Fn() -> bool>,
    /// The work of earlier builds.
    pub cache: Option<&'a Cache>,
}

impl BuildOptions<'_> {
    /// The editions to make.
    pub(super) fn editions<'s>(&self, settings: &'s Settings) -> Result<Vec<&'s Settings>> {
        Ok(match self.edition {
            Some(name) => vec![settings.edition_named(name)?],
            None => {
                settings.with_editions().filter(|it| !self.without.contains(&it.edition)).collect()
            }
        })
    }

    pub(super) fn go_on(&self) -> Result<()> {
        if self.cancelled.is_some_and(|cancelled| cancelled()) {
            return Err(Error::unmet("the build was cancelled").because(Reason::Cancelled));
        }
        Ok(())
    }
}
