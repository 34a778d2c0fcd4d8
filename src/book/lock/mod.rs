//! The lock: every grid that a book holds or has held, in full.

mod contents;
mod file;
mod heading;
mod path;
mod text;

#[cfg(feature = "studio")]
pub(crate) use contents::own_id;
pub(crate) use contents::{
    Grid, Group, Lock, Origin, Printing, PuzzleSlot, Standing, is_own_id, own_ids,
};
pub(crate) use file::LockFile;
pub use file::NextLock;
pub use path::lock_path;
