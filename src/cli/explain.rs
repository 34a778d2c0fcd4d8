//! `kakuro explain`.

use std::path::PathBuf;

use kakuro::explain::{Language, Line, lines};
use kakuro::solve::{path, unique_solution};
use kakuro::{Error, Result};

use super::input::{self, Input};
use super::terminal;

/// Tells the steps of a solution in words
///
/// Cells are named like r6c2: row 6, column 2, counted from 1 with the clue row and column.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro explain book.lock --number 12
  kakuro explain puzzle.txt --language de")]
pub struct Args {
    #[arg(help = input::HELP)]
    input: PathBuf,
    /// Which puzzle of INPUT, from 1 [default: the first]
    #[arg(long, value_name = "N")]
    number: Option<usize>,
    /// A language's code or name, such as de or German
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = Language::named)]
    language: &'static Language,
    /// Print each step as a line of JSON, with the candidates that it removes and the digits that
    /// it places
    #[arg(long)]
    json: bool,
}

pub fn run(Args { input, number, language, json }: Args) -> Result<()> {
    let input = Input::open(&input)?;
    let puzzle = input.pick(number)?;
    let placed = |error: Error| error.at(input.place(number.unwrap_or(1)));
    unique_solution(&puzzle).map_err(|flaw| placed(flaw.into()))?;
    let path = path(&puzzle).map_err(placed)?;
    let printed = |(line, number): (&Line, usize)| match json {
        true => serde_json::to_string(line).expect("a line is plain data") + "\n",
        false => format!("{number}. {}. {}\n", line.title, line.text),
    };
    let lines = lines(&puzzle, &path, language);
    terminal::print(lines.iter().zip(1..).map(printed).collect::<String>())?;
    if path.guess.is_none() {
        return Ok(());
    }
    Err(placed(
        Error::unmet("from here it is beyond the techniques that can be explained")
            .help("run `kakuro solve` on it for the solution"),
    ))
}
