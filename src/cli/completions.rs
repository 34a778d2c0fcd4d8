//! `kakuro completions`.

use clap::CommandFactory;
use clap_complete::Shell;
use kakuro::Result;

use super::{Cli, terminal};

/// Prints the script that lets a shell complete our commands
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro completions bash > ~/.local/share/bash-completion/completions/kakuro
  kakuro completions fish > ~/.config/fish/completions/kakuro.fish")]
pub struct Args {
    /// The shell that you use
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kakuro", &mut script);
    terminal::print(script)
}
