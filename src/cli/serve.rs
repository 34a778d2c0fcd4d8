//! `kakuro serve`.

use kakuro::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    Err(Error::unmet("`serve` is not built yet"))
}
