//! `kakuro listing`.

use kakuro::book::Settings;
use kakuro::{Result, build, files, listing, typeset};

use super::book_args::BookArgs;
use super::terminal::tell;

/// Makes the pictures and the words for a book's page in a shop
///
/// Writes front.jpg, sample pages that give away no answer, and listing.txt, whose description is
/// in the book's language. They go into listing/ inside the book's output folder.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro listing book.yaml
  kakuro listing book.yaml --edition hardback")]
pub struct Args {
    #[command(flatten)]
    book: BookArgs,
}

pub fn run(Args { book: args }: Args) -> Result<()> {
    args.jobs.apply()?;
    let (settings, options) = (Settings::open(&args.seed_file)?, args.options());
    let made = build::plan(&settings, options)?.make()?;
    let book = made.book.or_edition(options.edition)?;
    let laid_out = typeset::lay_out(&book)?;
    let listing = listing::files(&book, &laid_out)?;

    let out = args.out.map_or_else(|| build::output_folder(&args.seed_file), Ok)?;
    let folder =
        out.join(book.settings.edition.as_deref().unwrap_or_default()).join(listing::FOLDER);
    let written: Vec<_> =
        listing.files.iter().map(|(name, bytes)| (folder.join(name), bytes)).collect();
    files::write_all(&written)?;
    // Most were never there.
    listing.unused_names().for_each(|name| drop(std::fs::remove_file(folder.join(name))));

    let warnings = made.warnings.iter().chain(&laid_out.warnings).chain(&listing.warnings);
    warnings.for_each(|warning| tell(format_args!("warning: {warning}")));
    if !made.changes.is_empty() {
        tell(format_args!(
            "note: these puzzles are not yet locked; run `kakuro build` to keep them"
        ));
    }
    laid_out.facts.lines().iter().for_each(|(name, fact)| tell(format_args!("{name:<8} {fact}")));
    written.iter().for_each(|(path, _)| tell(format_args!("Wrote    {}", path.display())));
    laid_out.facts.advice().iter().for_each(|advice| tell(format_args!("note: {advice}")));
    Ok(())
}
