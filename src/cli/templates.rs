//! `kakuro templates`.

use std::path::PathBuf;

use kakuro::files::Staged;
use kakuro::{Result, typeset};

use super::terminal;

/// Copies the page templates into a folder, for you to edit
///
/// Put the folder beside your seed file, and name it there as `templates`. A file that you delete
/// from it falls back to ours. A file that is already there is never overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kakuro templates\n  kakuro templates books/house-style")]
pub struct Args {
    /// The folder to copy them into
    #[arg(default_value = "templates")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> Result<()> {
    for (name, text) in typeset::templates() {
        let path = folder.join(name);
        let is_new = Staged::new(&path, text.as_bytes())?.commit_new()?;
        terminal::tell(format_args!(
            "{} {}",
            if is_new { "Wrote" } else { "Kept your" },
            path.display()
        ));
    }
    let name = folder.file_name().unwrap_or(".".as_ref()).display();
    terminal::tell(format_args!(
        "To use them, add `templates: {name}` to a seed file beside that folder."
    ));
    Ok(())
}
