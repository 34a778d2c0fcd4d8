//! `kakuro listing`.

use kakuro::Result;

use super::book_args::BookArgs;
use super::{build, terminal};

/// Makes the pictures and the words for a book's page in a shop
///
/// Writes front.jpg, square.jpg, sample pages that give away no answer, and listing.txt, whose description is
/// in the book's language. They go into listing/ inside the book's output folder.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro listing book.yaml
  kakuro listing book.yaml --edition hardback")]
pub struct Args {
    #[command(flatten)]
    book: BookArgs,
}

pub fn run(Args { book }: Args) -> Result<()> {
    book.jobs.apply()?;
    let summary = kakuro::build::listing(&book.seed_file, book.options())?;
    build::report_notes(&summary);
    build::report_editions(&summary);
    summary.editions.iter().for_each(|edition| terminal::note(&edition.facts.advice()));
    Ok(())
}
