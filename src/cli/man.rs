//! `kakuro man`.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::Man;
use kakuro::{Result, files};

use super::{Cli, terminal};

/// Prints the man page, or writes one for every command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro man | man -l -
  kakuro man --out ~/.local/share/man/man1")]
pub struct Args {
    /// The folder for kakuro.1, kakuro-build.1 and the rest
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Args { out }: Args) -> Result<()> {
    let mut top = Cli::command().disable_help_subcommand(true);
    top.build();
    let Some(folder) = out else { return terminal::print(page(&Man::new(top))) };
    let mut pages = top.get_subcommands().chain([&top]).cloned().map(Man::new);
    pages.try_for_each(|man| files::write(&folder.join(man.get_filename()), &page(&man)))
}

fn page(man: &Man) -> Vec<u8> {
    let mut roff = Vec::new();
    man.render(&mut roff).expect("writing to memory cannot fail");
    roff
}
