//! `kakuro board`.

use kakuro::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    Err(Error::unmet("`board` is not built yet"))
}
