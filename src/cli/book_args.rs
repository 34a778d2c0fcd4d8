//! The arguments that say which book to work on, and where its files go.

use std::path::PathBuf;

use kakuro::build::BuildOptions;

use super::jobs::Jobs;

#[derive(clap::Args)]
pub struct BookArgs {
    /// The seed file; `kakuro init` writes one
    #[arg(value_name = "SEED.yaml", default_value = "book.yaml")]
    pub seed_file: PathBuf,
    /// The folder for the book's files [default: output/<the seed file's name>]
    #[arg(long, short, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Only this one of the seed file's `editions`, which has a folder of its own
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl BookArgs {
    pub fn options(&self) -> BuildOptions<'_> {
        let (out, edition) = (self.out.as_deref(), self.edition.as_deref());
        BuildOptions { out, edition, ..BuildOptions::default() }
    }
}
