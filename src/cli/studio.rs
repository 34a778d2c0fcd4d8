//! `kakuro studio`.

use std::path::PathBuf;

use kakuro::Result;
use kakuro::studio::{StudioServer, write_assets};

use super::terminal;

/// Makes and edits books in your browser, with their pages in view
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro studio                   shows the books of this folder
  kakuro studio volume-2.yaml     opens that book, or starts it")]
pub struct Args {
    /// The seed file to edit; the studio starts it if it does not exist
    #[arg(value_name = "SEED.yaml")]
    seed_file: Option<PathBuf>,
    /// The port to listen on, in place of the folder's usual one
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Write the start pictures and the fonts that the static site fetches, and stop
    #[arg(long, value_name = "DIR", hide = true)]
    write_assets: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(folder) = args.write_assets {
        return write_assets(&folder);
    }
    let seed_file = args.seed_file.clone().unwrap_or("book.yaml".into());
    let server = StudioServer::bind(&seed_file, args.port.unwrap_or(0))?;
    let book = args.seed_file.as_deref().filter(|path| path.exists());
    terminal::print(format!("{}\n", server.url(book)))?;
    let is_open = !args.no_open && open::that_detached(server.one_time_url(book)?).is_ok();
    let first = if is_open { "It is opening in your browser" } else { "Open that in a browser" };
    let file = args.seed_file.map_or("this folder".into(), |it| it.display().to_string());
    terminal::tell(format_args!("{first}. Changes are saved in {file}. Ctrl+C stops the studio."));
    server.run()
}
