//! Drawings as pixels. Their files may hold comments, and photos with their metadata.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use typst::foundations::{Bytes, Smart};
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span;
use typst::visualize::{Image, SvgImage};
use typst_render::RenderOptions;

use super::pixels::{Channels, Pixels};
use super::unusable;
use crate::typeset::document::Document;
use crate::{Result, files};

/// No drawing program nests its elements deeper, and reading them would overflow the stack.
const DEEPEST: usize = 100;

/// An SVG file at the scale that `scale_for` gives for its size. It can read no other file and no
/// font.
pub fn decode(file: &[u8], scale_for: impl Fn([f64; 2]) -> f64) -> Result<Pixels> {
    let text = files::decode(file).ok().filter(|text| text.contains("<svg"));
    let text = text.ok_or_else(|| unusable("it is not a PNG, JPEG or SVG"))?;
    check_is_whole(&text)?;
    let svg = SvgImage::new(Bytes::from_string(text));
    let image = Image::plain(svg.map_err(|_| unusable("its SVG is damaged, or has no size"))?);
    let scale = scale_for([image.width(), image.height()]);
    Ok(draw(&image, [image.width(), image.height()].map(|it| (it * scale).round().max(1.0) as u32)))
}

/// An SVG or PDF at this width and height in pixels.
pub fn draw(image: &Image, sides: [u32; 2]) -> Pixels {
    let [width, height] = sides.map(|side| Abs::pt(side.into()));
    let size = Size::new(width, height);
    let mut frame = Frame::hard(size);
    frame.push(Point::zero(), FrameItem::Image(image.clone(), size, Span::detached()));
    let mut sheet = Document::default();
    sheet.push_page(frame);
    sheet.pages[0].fill = Smart::Custom(None);
    let options = RenderOptions { pixel_per_pt: 1.0.into(), render_bleed: false };
    let drawn = typst_render::render(&sheet.pages[0], &options);
    let (width, height) = (drawn.width() as usize, drawn.height() as usize);
    Pixels { width, height, channels: Channels::Rgba, bytes: drawn.take_demultiplied() }
}

/// Refuses an SVG of which a part would be missing: words in a font, or another file.
fn check_is_whole(text: &str) -> Result<()> {
    let (mut reader, mut depth, mut words_from) = (Reader::from_str(text), 0, None);
    loop {
        match reader.read_event().map_err(|_| unusable("its SVG is damaged"))? {
            Event::Start(element) | Event::Empty(element) if links_to_a_file(&element) => {
                return Err(unusable("it links to another file").help(
                    "save the SVG with its pictures embedded, or save the logo as a PNG file",
                ));
            }
            Event::Start(_) if depth == DEEPEST => return Err(unusable("it has too many layers")),
            Event::Start(element) => {
                let is_words = matches!(
                    element.local_name().as_ref(),
                    b"text" | b"flowRoot" | b"foreignObject"
                );
                words_from = words_from.or(is_words.then_some(depth));
                depth += 1;
            }
            Event::End(_) => {
                depth -= 1;
                words_from = words_from.filter(|&from| from < depth);
            }
            Event::Text(words) if words.trim_ascii().is_empty() => {}
            Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if words_from.is_some() => {
                return Err(unusable("its words need a font that is not in the file").help(
                    "convert the text to outlines or paths in your drawing program, or save the \
                     logo as a PNG file",
                ));
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn links_to_a_file(element: &BytesStart) -> bool {
    let is_inside = |to: &[u8]| to.starts_with(b"#") || to.starts_with(b"data:");
    matches!(element.local_name().as_ref(), b"image" | b"feImage" | b"use")
        && element
            .attributes()
            .flatten()
            .any(|it| it.key.local_name().as_ref() == b"href" && !is_inside(it.value.trim_ascii()))
}
