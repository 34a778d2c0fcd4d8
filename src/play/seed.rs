//! Seeds that nobody chose.

use crate::{Error, Result};

/// A seed that is too long to guess, so that one day's puzzle tells nothing of the next.
pub fn secret_seed() -> Result<String> {
    let seed =
        getrandom::u64().map_err(|error| Error::unmet(format!("cannot pick a seed: {error}")))?;
    Ok(seed.to_string())
}
