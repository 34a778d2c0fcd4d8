//! `kakuro init`.

use kakuro::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    Err(Error::unmet("`init` is not built yet"))
}
