//! From a book to finished PDF files.

mod boards;
mod cover;
mod document;
mod finish;
mod fonts;
pub mod interior;
mod picture;
mod preflight;
mod printer;
mod world;

pub use boards::board_pdf;
pub use world::templates;
