//! Makes, grades, draws and publishes Kakuro puzzles.

pub mod book;
pub mod draw;
mod error;
pub mod explain;
pub mod files;
pub mod formats;
pub mod generate;
pub mod play;
pub mod puzzle;
pub mod solve;
pub mod typeset;

pub use error::{Error, ErrorKind, Result};
