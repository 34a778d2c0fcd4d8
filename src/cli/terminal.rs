//! Results on standard output; messages and progress on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kakuro::{Error, Result};

/// Writes to standard output. If the reader has closed the pipe, as `head` does, we exit quietly.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    match io::stdout().write_all(text.as_ref()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        other => other.map_err(|error| Error::bad_input(format!("cannot print: {error}"))),
    }
}

/// Writes a line to standard error.
pub fn tell(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes each note on a line of its own to standard error.
pub fn note(notes: &[String]) {
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
}

/// Writes an error, with its help, to standard error.
pub fn report(error: &Error) {
    tell(format_args!("error: {error}"));
}

/// A bar that shows only on a terminal, and clears itself when dropped.
pub fn progress(what: &'static str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")
        .expect("the template is well formed");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(what)
        .with_finish(ProgressFinish::AndClear)
}
