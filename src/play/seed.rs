//! Seeds that nobody chose.

use crate::Result;
use crate::generate::fresh_seed;

/// A seed that is too long to guess, so that one day's puzzle tells nothing of the next.
pub fn secret_seed() -> Result<String> {
    Ok(fresh_seed()?.to_string())
}
