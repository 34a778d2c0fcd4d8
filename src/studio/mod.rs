//! The studio: making a book by looking at it.
//!
//! The page in `web/studio` holds the seed file's text and the lock, and sends both with each
//! request. One function answers, for either host: [`StudioServer`] on this computer's files, or a web
//! worker on files in memory.
#![cfg_attr(not(any(feature = "server", feature = "wasm")), allow(dead_code))]

mod answer;
mod archive;
#[cfg(not(target_arch = "wasm32"))]
mod assets;
mod boards;
mod delivery;
mod examine;
mod form_words;
mod host;
mod intake;
mod list;
#[cfg(feature = "server")]
mod local;
mod message;
mod preview;
mod request;
mod section_ids;
mod starter_words;
mod values;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod wasm;

#[cfg(not(target_arch = "wasm32"))]
pub use assets::write_assets;
#[cfg(feature = "server")]
pub use local::StudioServer;
