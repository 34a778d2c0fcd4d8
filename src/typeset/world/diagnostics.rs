//! Typst's errors and warnings as ours: at the author's own line, and with help.

use typst::WorldExt;
use typst::diag::SourceDiagnostic;
use typst::syntax::{DiagSpan, FileId};

use super::{STAMP, World, embedded, lock};
use crate::Error;

pub const OUTSIDE_HELP: &str =
    "a template reads nothing outside the book's folder: copy the file into it";
const MARKUP_HELP: &str = "a `.typ` file is Typst markup: put `\\` before a `$`, `@`, `#`, `*` or `_` \
                           that is meant as typed, or rename the file to end in `.txt` or `.md`";

impl World {
    /// The file and line of `span`, if it is in a file of the author's.
    pub fn own_place(&self, span: DiagSpan) -> Option<String> {
        self.place(span).filter(|_| span.id().is_some_and(|id| self.is_own(id)))
    }

    fn is_own(&self, id: FileId) -> bool {
        self.files.resolve(&self.shown(id.vpath())).is_some()
    }

    /// Whether a file takes the place of one of our templates.
    fn is_copy(&self, id: FileId) -> bool {
        self.template_name(id.vpath()).and_then(embedded).is_some() && self.is_own(id)
    }

    /// The author's templates in use that were not copied from these ones.
    fn stale_copies(&self) -> Vec<String> {
        let sources = lock(&self.sources);
        let stale = sources.iter().filter(|it| self.is_copy(it.id()) && !it.text().contains(STAMP));
        stale.map(|it| self.shown(it.id().vpath()).display().to_string()).collect()
    }

    fn place(&self, span: DiagSpan) -> Option<String> {
        let id = span.id()?;
        let start = self.range(span)?.start;
        let line =
            1 + self.bytes(id).ok()?.iter().take(start).filter(|&&byte| byte == b'\n').count();
        Some(format!("{}, line {line}", self.shown(id.vpath()).display()))
    }

    /// Points at the author's own line, even when it was a call into ours that failed.
    pub(super) fn error(&self, problem: &SourceDiagnostic) -> Error {
        let calls = problem.trace.iter().map(|call| call.span.into());
        let mut spans = std::iter::once(problem.span).chain(calls);
        let own = spans.find(|&span| self.own_place(span).is_some());
        let hints: Vec<_> = problem.hints.iter().map(|hint| hint.v.as_str()).collect();
        let is_own_page = own.and_then(|span| span.id()).is_some_and(|id| !self.is_copy(id));
        let stale = self.stale_copies();
        let help = if problem.message.contains("project root") {
            OUTSIDE_HELP.into()
        } else if is_own_page {
            [&hints[..], &[MARKUP_HELP]].concat().join("; ")
        } else if !stale.is_empty() {
            format!(
                "{} may be from an earlier release, whose templates no longer work: copy today's \
                 into a new folder with `kakuro templates`, and make your changes there",
                stale.join(", ")
            )
        } else if hints.is_empty() {
            "mend the template; delete its file to use ours again".into()
        } else {
            hints.join("; ")
        };
        let error = Error::bad_input(problem.message.as_str()).help(help);
        Error { place: self.place(own.unwrap_or(problem.span)), ..error }
    }
}
