//! Arguments, progress and messages. Each command's help is on its `Args`.

mod board;
mod book_args;
mod build;
mod completions;
mod convert;
mod explain;
mod generate;
mod grade;
mod init;
mod input;
mod jobs;
mod listing;
mod man;
mod publish;
mod replace;
mod schema;
mod serve;
mod solve;
mod spec;
mod studio;
mod templates;
mod terminal;
mod verdicts;
mod watch;
mod wording;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use kakuro::ErrorKind;

/// Makes print-ready Kakuro books, draws single boards and runs a browser player
#[derive(Parser)]
#[command(
    name = "kakuro",
    version,
    after_help = "Examples:
  kakuro studio                  makes a book in your browser
  kakuro init                    writes book.yaml, ready to edit
  kakuro build book.yaml         writes output/book/interior.pdf
  kakuro board --size 10x10 --level hard -o puzzle.png
  kakuro serve                   runs the player, for your browser

A size is COLSxROWS, counting the clue row and the clue column.
Exit codes: 0 done; 1 the answer is no (not unique, not reachable, not printable); 2 bad input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Studio(studio::Args),
    Init(init::Args),
    Build(build::Args),
    Listing(listing::Args),
    Replace(replace::Args),
    Templates(templates::Args),
    Wording(wording::Args),
    Board(board::Args),
    Generate(generate::Args),
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Convert(convert::Args),
    Serve(serve::Args),
    Publish(publish::Args),
    Schema(schema::Args),
    Completions(completions::Args),
    Man(man::Args),
}

pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Studio(args) => studio::run(args),
        Command::Init(args) => init::run(args),
        Command::Build(args) => build::run(args),
        Command::Listing(args) => listing::run(args),
        Command::Replace(args) => replace::run(args),
        Command::Templates(args) => templates::run(args),
        Command::Wording(args) => wording::run(args),
        Command::Board(args) => board::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Publish(args) => publish::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Man(args) => man::run(args),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    terminal::report(&error);
    ExitCode::from(match error.kind {
        ErrorKind::Unmet => 1,
        ErrorKind::BadInput => 2,
    })
}
