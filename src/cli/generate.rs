//! `kakuro generate`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use kakuro::formats::Format;
use kakuro::generate::{Batch, fresh_seed};
use kakuro::{Error, Result};

use super::jobs::Jobs;
use super::spec::SpecArgs;
use super::terminal;

/// Puzzles are gathered for this long before they are printed, because a write takes longer than
/// making a small puzzle.
const PRINT_EVERY: Duration = Duration::from_millis(20);

/// Prints new puzzles, each proved to have one solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro generate --size 10x10 --level hard --count 20 --seed 7 > puzzles.txt
  kakuro generate --size 8 --level easy --max-run 5 --format url
  kakuro generate --technique x-wing --count 10
  kakuro generate --size 5x5 --level easy --max-sum 10 --givens 2
  kakuro generate --shape heart --level medium")]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// How many puzzles; no two are alike
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// A number or any text; the same seed gives the same puzzles [default: a new one is picked and
    /// printed]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    seed: Option<String>,
    /// text, json (a line a puzzle), url (puzz.link), pzprv3 or penpa (a Penpa+ link)
    #[arg(long, value_name = "F", default_value_t)]
    format: Format,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(Args { spec, count, seed, format, jobs }: Args) -> Result<()> {
    jobs.apply()?;
    let spec = spec.spec()?;
    let mut batch = Batch::new(spec, &seed_or_new(seed)?, 0)?;
    batch.expect(count as usize);
    let progress = terminal::progress("Generating", count.into());
    let (mut seen, mut out, mut printed) = (HashSet::new(), String::new(), Instant::now());
    let made = (0..count).try_for_each(|index| {
        let puzzle = batch.next_new(&mut seen)?.puzzle;
        out.extend([if index == 0 { "" } else { format.separator() }, &format.write(&puzzle)?]);
        progress.inc(1);
        if printed.elapsed() > PRINT_EVERY {
            progress.suspend(|| terminal::print(std::mem::take(&mut out)))?;
            printed = Instant::now();
        }
        Ok(())
    });
    drop(progress);
    terminal::print(out)?;
    made
}

/// The seed that was given, or else a new one, which is printed so that it can be given next time.
pub fn seed_or_new(seed: Option<String>) -> Result<String> {
    if let Some(seed) = seed {
        return Ok(seed);
    }
    let refusal = |error: Error| Error::bad_input(error.cause).help("give one with --seed");
    // Short enough to type again.
    let seed = fresh_seed().map_err(refusal)? as u32;
    terminal::tell(format_args!("Seed: {seed}"));
    Ok(seed.to_string())
}
