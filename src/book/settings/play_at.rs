//! Where a printed puzzle's QR code leads.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use crate::formats::{self, Format};
use crate::puzzle::Puzzle;
use crate::{Error, Result};

/// A player on the web.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAt {
    /// puzz.link.
    PuzzLink,
    /// Our player, at this address.
    Player(String),
}

impl PlayAt {
    /// The address that opens a puzzle. puzz.link cannot hold given digits.
    pub fn link(&self, puzzle: &Puzzle) -> Result<String> {
        match self {
            Self::PuzzLink => Ok(Format::Url.write(puzzle)?.trim_end().into()),
            Self::Player(address) => Ok(format!("{address}?p={}", formats::to_code(puzzle))),
        }
    }
}

impl FromStr for PlayAt {
    type Err = Error;

    /// Reads `puzz.link`, or an address with or without its `https://`.
    fn from_str(text: &str) -> Result<Self> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let (scheme, (host, path)) =
            (scheme.to_lowercase(), rest.split_once('/').unwrap_or((rest, "")));
        if host.to_lowercase().trim_start_matches("www.") == "puzz.link" {
            return Ok(Self::PuzzLink);
        }
        let is_plain = |c: char| c.is_ascii_graphic() && !"?#\\\"<>".contains(c);
        let is_host = host.contains(['.', ':']) && !host.starts_with('.');
        if !(matches!(&*scheme, "http" | "https") && is_host && rest.chars().all(is_plain)) {
            return Err(Error::bad_input(format!("`{text}` is not the address of a player")).help(
                "write puzz.link, or copy the address of your player's page, without any ? or # \
                 and what follows, as in https://example.com/kakuro/",
            ));
        }
        if is_local(host) {
            let cause = format!("readers cannot open `{text}`: it works only on your own network");
            return Err(Error::bad_input(cause)
                .help("put the player on a website and give that address, or write puzz.link"));
        }
        // Not every host keeps the puzzle when it redirects a folder to its slash.
        let slash = if path.is_empty() || path.ends_with('/') || path.ends_with(".html") {
            ""
        } else {
            "/"
        };
        Ok(Self::Player(format!("{scheme}://{host}/{path}{slash}")))
    }
}

/// Whether only this computer, or its network, can reach the host of an address.
fn is_local(host: &str) -> bool {
    let host = host.rsplit('@').next().unwrap_or(host).to_lowercase();
    if let Some((address, _)) = host.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        // Every public IPv6 address starts with the bits 001.
        return !address.parse::<Ipv6Addr>().is_ok_and(|ip| ip.segments()[0] >> 13 == 1);
    }
    let name = host.split(':').next().unwrap_or(&host).trim_end_matches('.');
    let Some((_, ending)) = name.rsplit_once('.') else { return true };
    if ending.starts_with(|c: char| c.is_ascii_digit()) {
        return name.parse::<Ipv4Addr>().map_or(true, |ip| {
            let is_reserved = matches!(ip.octets(), [0, ..] | [100, 64..128, ..]);
            is_reserved || ip.is_loopback() || ip.is_private() || ip.is_link_local()
        });
    }
    ["localhost", "local", "localdomain", "lan", "home", "internal", "arpa"].contains(&ending)
}
