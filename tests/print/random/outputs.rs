//! What no output may have: the marker, Markdown's source, or words on top of each other.

use lopdf::{Document, Object};

use super::files::MARKER;
use crate::pdf::{Glyph, Page, Pdf};

/// Looks for the marker in a file's bytes, and in each stream of a PDF once it is inflated.
pub fn assert_unmarked(name: &str, bytes: &[u8]) {
    // Without its zeros, UTF-16 reads as plain text.
    let is_marked =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\0', "").contains(MARKER);
    assert!(!is_marked(bytes), "{name} has the marker");
    if !name.ends_with(".pdf") {
        return;
    }
    for object in Document::load_mem(bytes).unwrap().objects.values() {
        let Object::Stream(stream) = object else {
            assert!(!is_marked(format!("{object:?}").as_bytes()), "{name} has the marker");
            continue;
        };
        let inflated = stream.decompressed_content().unwrap_or_else(|_| stream.content.clone());
        assert!(!is_marked(&inflated), "{name} has the marker in {:?}", stream.dict);
    }
}

/// A PDF holds its words as glyph numbers, so the bytes alone would not show them.
pub fn assert_no_source(name: &str, pdf: &Pdf) {
    let text = pdf.text().to_lowercase().replace(' ', "");
    for source in [&MARKER.to_lowercase(), "<!--", "<br", "![", "[^", "](", "~~", "|"] {
        assert!(!text.contains(source), "{name} prints `{source}`");
    }
}

pub fn assert_words_apart(name: &str, cover: &Page) {
    let glyphs =
        Vec::from_iter(cover.glyphs.iter().filter(|it| it.text.contains(char::is_alphanumeric)));
    for (index, one) in glyphs.iter().enumerate() {
        // Neighbours in a word may be kerned, and the digits of a tilted board may be hidden.
        let others =
            glyphs.iter().skip(index + 2).filter(|_| one.text.contains(char::is_alphabetic));
        if let Some(other) = others.into_iter().find(|other| overlap(one, other)) {
            panic!("{name} has {other:?} on top of {one:?}");
        }
    }
}

fn overlap(one: &Glyph, other: &Glyph) -> bool {
    let (a, b) = (one.rect, other.rect);
    let across = a.right.min(b.right) - a.left.max(b.left);
    let down = a.bottom.min(b.bottom) - a.top.max(b.top);
    let is_shadow = one.text == other.text && one.size == other.size && one.size > 20.0;
    across.min(down) > 0.1 * one.size.min(other.size) && !is_shadow
}
