//! Makes, grades, draws and publishes Kakuro puzzles.
//!
//! Four calls cover most uses: [`generate::generate`], [`solve::grade`], [`draw::Board`] and
//! [`build::build`].
//!
//! ```
//! use kakuro::draw::Board;
//! use kakuro::generate::{Spec, generate};
//! use kakuro::solve::{Level, grade};
//! use kakuro::build::{BuildOptions, build};
//!
//! let made = generate(Spec::new("10x10".parse()?, Level::Hard), "any text as a seed")?;
//! assert_eq!(grade(&made.puzzle)?.level, Some(Level::Hard));
//!
//! let answer = Board::new(&made.puzzle).solved(&made.solution);
//! assert!(answer.draw_to_width("90mm".parse()?).svg().contains(r#"width="90mm""#));
//!
//! let folder = tempfile::tempdir()?;
//! let seed_file = folder.path().join("book.yaml");
//! std::fs::write(
//!     &seed_file,
//!     "title: Four Puzzles\nseed: 1\nsections: [{ level: easy, size: 8x8, count: 4 }]",
//! )?;
//! build(&seed_file, BuildOptions { out: Some(folder.path().into()), ..Default::default() })?;
//! assert!(folder.path().join("interior.pdf").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every [`Error`] names a place, a cause and help, in words meant for the user.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

#[cfg(feature = "book")]
pub mod book;
#[cfg(test)]
mod browser_types;
#[cfg(feature = "book")]
pub mod build;
#[cfg(feature = "draw")]
pub mod colour;
#[cfg(feature = "draw")]
pub mod draw;
mod error;
pub mod explain;
#[cfg(feature = "book")]
pub mod export;
pub mod files;
pub mod folder;
pub mod formats;
pub mod generate;
#[cfg(feature = "server")]
mod http;
pub mod length;
#[cfg(feature = "book")]
pub mod listing;
#[cfg(feature = "book")]
mod output;
#[cfg(feature = "play")]
pub mod play;
#[cfg(feature = "book")]
pub mod printer;
pub mod puzzle;
pub mod solve;
#[cfg(feature = "studio")]
pub mod studio;
mod translatable;
#[cfg(feature = "book")]
pub mod typeset;

pub use error::{Error, ErrorKind, Mend, Reason, Result};
pub use translatable::Translatable;
