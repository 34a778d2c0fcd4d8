//! A site that may show the player in a frame.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A scheme, a host and perhaps a port, as in `https://example.com`. It is safe in a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
        };
        let is_site = |site: &str| {
            let (host, port) = site.split_once(':').unwrap_or((site, "0"));
            host.split('.').all(is_label) && is_label(port) && port.parse::<u16>().is_ok()
        };
        match origin.split_once("://") {
            Some(("http" | "https", site)) if is_site(site) => Ok(Self(origin)),
            _ => {
                Err(Error::bad_input(format!("`{}` is not a site's address", text.escape_debug()))
                    .help(
                        "give one site, with nothing after its name, as in https://www.example.com",
                    ))
            }
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
