//! `kakuro serve`.

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use kakuro::play::{Archive, Origin, Server, today, wording_files};
use kakuro::{Result, files};

use super::publish::warn_of;
use super::terminal;

/// Runs the browser player
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro serve
  kakuro serve --port 9000 --archive daily
  kakuro serve --embed-in https://www.example.com
  kakuro serve --host 0.0.0.0     # for phones and a classroom on the same network")]
pub struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8045)]
    port: u16,
    /// The address to listen on; the default admits this computer only
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The folder of daily puzzles that `kakuro publish` fills
    #[arg(long, value_name = "DIR")]
    archive: Option<PathBuf>,
    /// Let this site show the player in a frame; repeat it for each site
    #[arg(long, value_name = "ORIGIN")]
    embed_in: Vec<Origin>,
    /// Write the wording that the static site fetches, and stop
    #[arg(long, value_name = "SITE", hide = true)]
    write_wording: Option<PathBuf>,
}

pub fn run(Args { port, host, archive, embed_in, write_wording }: Args) -> Result<()> {
    if let Some(site) = write_wording {
        let wording: Vec<_> = wording_files().map(|(path, json)| (site.join(path), json)).collect();
        return files::write_all(&wording);
    }
    let archive = archive.as_deref().map(inspect).transpose()?;
    let server = Server::bind((host, port).into(), archive)?.embedded_in(embed_in);
    let addresses = server.addresses()?;
    for address in &addresses {
        terminal::print(format!("http://{address}/\n"))?;
    }
    terminal::tell(if addresses.len() > 1 {
        "On a phone, open the address of the network that it is on; the last is for this computer \
         alone. Ctrl+C stops the server."
    } else {
        "Open that address in a browser to play. Ctrl+C stops the server."
    });
    server.run()
}

fn inspect(folder: &Path) -> Result<Archive> {
    let (archive, today) = (Archive::open(folder)?, today()?);
    let (every_day, damaged) = archive.calendar(Date::MAX)?;
    warn_of(&damaged);
    if every_day.days().all(|daily| daily.date != today) {
        terminal::tell(format_args!("Today, {today}, has no puzzle yet."));
    }
    Ok(archive)
}
