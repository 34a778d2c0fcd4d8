//! `kakuro init`.

use std::path::PathBuf;

use kakuro::generate::fresh_seed;
use kakuro::{Result, book};

use super::terminal;

/// Writes a commented seed file that builds as it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro init
  kakuro init volume-2.yaml")]
pub struct Args {
    /// The file to write; it must not exist yet
    #[arg(default_value = "book.yaml")]
    file: PathBuf,
}

pub fn run(Args { file }: Args) -> Result<()> {
    // Authors who leave the seed alone must not all publish the same puzzles.
    let seed = fresh_seed()? as u32;
    book::init(&file, seed.into())?;
    let file = file.display();
    terminal::tell(format_args!(
        "Wrote {file}. Edit it if you like, then run: kakuro build {file}"
    ));
    Ok(())
}
