//! The lock.

use crate::Result;
use crate::puzzle::Puzzle;

/// The numbered puzzles of a lock, in book order; `None` if `text` is not a lock.
pub fn numbered_puzzles(_text: &str) -> Option<Result<Vec<Puzzle>>> {
    None
}
