//! `kakuro replace`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use kakuro::book::{MOST_PUZZLES, Replacement};
use kakuro::{Result, build};

use super::jobs::Jobs;
use super::terminal::{self, tell};

/// Swaps some of a book's puzzles for new ones, and leaves the rest
///
/// Each new puzzle takes the old one's number, level and size, and is about as hard. The swap is
/// saved in the lock. The old PDF files are removed, so build the book again.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro replace book.yaml 17
  kakuro replace book.yaml 3 8 20-24")]
pub struct Args {
    /// The book's seed file
    #[arg(value_name = "SEED.yaml")]
    seed_file: PathBuf,
    /// The puzzles' numbers in the last build, or ranges such as 20-24
    #[arg(value_name = "N", required = true, value_delimiter = ',', value_parser = numbers)]
    numbers: Vec<RangeInclusive<usize>>,
    /// Take the numbers from this edition, if it has a first_number of its own
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// The folder of the book's files, if you built it with --out
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: Args) -> Result<()> {
    args.jobs.apply()?;
    let numbers = args.numbers.into_iter().flatten().collect();
    let swaps = build::replace_in_edition(&args.seed_file, args.edition.as_deref(), &numbers)?;
    for Replacement { number, old_effort, new_effort } in swaps {
        tell(format_args!("Replaced puzzle {number} (effort {old_effort}, now {new_effort})"));
    }
    match build::remove_outdated(&args.seed_file, args.out.as_deref()) {
        Ok(notes) => terminal::note(&notes),
        // The swap is saved, so the command has not failed, and must not be repeated.
        Err(error) => tell(format_args!("warning: the old files were not removed: {error}")),
    }
    tell(format_args!("To update the PDF files, run: kakuro build {}", args.seed_file.display()));
    Ok(())
}

fn numbers(text: &str) -> std::result::Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MOST_PUZZLES => Ok(first..=last),
        _ => Err(format!("write a number, or a range of up to {MOST_PUZZLES} such as 20-24")),
    }
}
