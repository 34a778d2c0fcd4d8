//! One board as a PDF of its own.

use lopdf::Object;
use typst_pdf::PdfStandard;

use super::boards::{Palette, frame};
use super::document::Document;
use super::finish;
use crate::draw::Drawing;
use crate::length::INCH;
use crate::{Error, Result};

/// The longest side of a page that PDF readers must open, in inches.
const LONGEST_SIDE: f64 = 200.0;

/// One board as a PDF of its exact size, in black ink and the inks of its own colour.
pub fn board_pdf(drawing: &Drawing) -> Result<Vec<u8>> {
    if drawing.width.max(drawing.height) > LONGEST_SIDE * INCH + 0.01 {
        let cause = format!("the page would pass the limit of {LONGEST_SIDE} in a side");
        return Err(Error::bad_input(cause).help("choose a smaller width"));
    }
    let mut document = Document::default();
    document.push_page(frame(drawing, &Palette::of(drawing), 1.0));
    let bytes = outside_parallel_work(|| document.pdf(PdfStandard::V_1_4))?;
    if drawing.colour.is_none() {
        return Ok(bytes);
    }
    finish::rewrite(&bytes, |pdf| Ok(round_to_whole_percents(pdf)?))
}

/// The PDF writer runs other `rayon` jobs while it waits for its own, so calls from a parallel
/// iterator would nest until the stack overflows. In a pool of its own it finds no others.
fn outside_parallel_work<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let build = |_| rayon::ThreadPoolBuilder::new().num_threads(1).build().ok();
    let Some(pool) = rayon::current_thread_index().and_then(build) else { return work() };
    // A worker that waited on the pool itself would take up other jobs meanwhile, too.
    let done = std::thread::scope(|scope| scope.spawn(|| pool.install(work)).join());
    done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Typst keeps an ink in one byte, which would turn a house colour's 72% into 72.16%.
fn round_to_whole_percents(document: &mut lopdf::Document) -> lopdf::Result<()> {
    for page in document.get_pages().into_values() {
        let mut content = document.get_and_decode_page_content(page)?;
        let colours = content.operations.iter_mut().filter(|it| matches!(&*it.operator, "k" | "K"));
        for ink in colours.flat_map(|it| &mut it.operands) {
            *ink = Object::Real((f64::from(ink.as_float()?) * 100.0).round() / 100.0);
        }
        document.change_page_content(page, content.encode()?)?;
    }
    Ok(())
}
