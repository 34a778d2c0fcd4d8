//! `kakuro replace`.

use kakuro::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    Err(Error::unmet("`replace` is not built yet"))
}
