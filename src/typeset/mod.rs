//! From a book to finished PDF files.

mod boards;
mod build;
mod cover;
mod document;
mod finish;
mod fonts;
pub mod interior;
mod picture;
mod preflight;
mod printer;
mod separation;
mod world;

pub use boards::board_pdf;
pub use build::{BuildOptions, CoverSummary, Summary, build};
pub use world::templates;
