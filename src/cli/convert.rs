//! `kakuro convert`.

use std::path::PathBuf;

use kakuro::Result;
use kakuro::formats::Format;

use super::input::{self, Failures, Input};
use super::terminal;

/// How much output is gathered before it is printed. Writing each puzzle by itself would take
/// longer than reading it.
const BUFFER_BYTES: usize = 1 << 16;

/// Prints puzzles in another format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro convert book.lock --format url
  kakuro convert 'https://puzz.link/p?kakuro/2/2/n3746'
  kakuro convert sheet.csv > puzzles.txt")]
pub struct Args {
    #[arg(help = input::HELP)]
    input: PathBuf,
    /// text, json (a line a puzzle), url (puzz.link), pzprv3 or penpa (a Penpa+ link)
    #[arg(long, value_name = "F", default_value_t)]
    format: Format,
}

pub fn run(Args { input, format }: Args) -> Result<()> {
    let input = Input::open(&input)?;
    let mut failures = Failures::default();
    let (mut out, mut separator) = (String::new(), "");
    for (puzzle, number) in input.puzzles().zip(1..) {
        let write = |puzzle| format.write(&puzzle).map_err(|error| error.at(input.place(number)));
        match puzzle.and_then(write) {
            Ok(written) => {
                out.extend([separator, &written]);
                separator = format.separator();
            }
            Err(error) => failures.add(error),
        }
        if out.len() >= BUFFER_BYTES {
            terminal::print(std::mem::take(&mut out))?;
        }
    }
    terminal::print(out)?;
    failures.finish()
}
