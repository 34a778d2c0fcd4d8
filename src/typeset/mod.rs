//! From a book to pages, and from pages to finished PDF files.

mod area;
mod author_prose;
mod board_pdf;
mod boards;
mod colours;
mod cover;
mod design;
mod document;
mod facts;
mod finish;
mod fonts;
mod interior;
mod laid_out;
mod logo;
mod marks;
mod measuring;
mod pdfs;
mod picture;
mod preflight;
#[cfg(feature = "studio")]
mod preview;
mod screen;
mod single_pages;
mod slides;
mod theme;
mod trade_off;
mod world;

pub use area::Area;
pub use board_pdf::board_pdf;
pub(crate) use cover::is_cover_guide;
pub use facts::{CoverSummary, Facts};
#[cfg(not(target_arch = "wasm32"))]
pub use fonts::extra::extra_fonts;
#[cfg(target_arch = "wasm32")]
pub use fonts::extra::{supply_font, wanted_fonts};
pub use interior::PuzzlePlace;
pub use laid_out::{LaidOut, View, lay_out};
pub(crate) use laid_out::{check, front_of};
pub use pdfs::Files;
#[cfg(feature = "studio")]
pub(crate) use preview::{Svg, glimpse};
pub(crate) use screen::pixels;
pub(crate) use single_pages::split_pdf;
#[cfg(feature = "studio")]
pub(crate) use theme::styled;
pub use trade_off::TradeOff;
pub use world::templates;
#[cfg(feature = "studio")]
pub(crate) use {fonts::FontSet, picture::open as open_picture};
