//! `kakuro wording`.

use kakuro::Result;
use kakuro::explain::{Language, Phrases};

use super::terminal;

/// Prints every phrase of a book, as one file for you to edit
///
/// Save it beside your seed file, and name it there as `wording`. Change one phrase, or translate
/// them all. Notes in the file say where each one appears.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro wording > wording.yaml
  kakuro wording --language de > wording.yaml
  kakuro wording --language sv > swedish.yaml     a new language, to fill in")]
pub struct Args {
    /// The language's code. For one that kakuro does not have, the phrases are left empty
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
}

pub fn run(Args { language }: Args) -> Result<()> {
    terminal::print(Language::with_own_phrases(&language, Phrases::new())?.wording_file())
}
