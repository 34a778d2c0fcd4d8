//! `kakuro solve`.

use kakuro::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    Err(Error::unmet("`solve` is not built yet"))
}
