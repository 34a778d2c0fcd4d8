//! Printers, bindings, covers and listings, judged by other people's PDF tools.

#[path = "../common/mod.rs"]
mod common;

mod barcode;
mod bindings;
mod cover;
mod folds;
mod fonts;
mod listing;
mod logo;
mod offer;
mod output_folder;
#[path = "../pages/pdf.rs"]
#[allow(dead_code, reason = "the tests of pages use the rest")]
mod pdf;
mod pictures;
mod printers;
mod random;
mod variety;
mod wrap;

use common::Desk;
use image::{Rgba, RgbaImage};

/// As in the binary. The random books are built in this process, and the system's is much slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const INTERIOR: &str = "output/book/interior.pdf";
const COVER: &str = "output/book/cover.pdf";
/// Enough pages for any paperback.
const THICK: &str = "{ level: easy, size: 6x6, count: 28, per_page: 1 }";

/// A seed file with these lines and sections.
fn seed_text(lines: &str, sections: &[&str]) -> String {
    let title = if lines.starts_with("title:") { "" } else { "title: Sums\n" };
    format!("{title}seed: 1\n{lines}\nsections:\n  - {}\n", sections.join("\n  - "))
}

/// Writes `book.yaml` with no front matter, which is quick to build.
fn write_book(desk: &Desk, lines: &str, sections: &[&str]) {
    desk.write("book.yaml", seed_text(&format!("{lines}\nomit: front_matter"), sections));
}

/// Builds such a book. Returns what the build said.
#[track_caller]
fn build(desk: &Desk, lines: &str, sections: &[&str]) -> String {
    write_book(desk, lines, sections);
    desk.ok("build book.yaml").stderr
}

/// A picture that fades from clear to solid red.
fn write_picture(desk: &Desk, name: &str, width: u32, height: u32) {
    let pixel = |x: u32, _| Rgba([220, 30, 30, (255 * x / (width - 1)) as u8]);
    RgbaImage::from_fn(width, height, pixel).save(desk.path(name)).unwrap();
}
