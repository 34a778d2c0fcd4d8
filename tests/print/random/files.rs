//! The files that random books name. Each holds a marker wherever such a file can hide words.

use std::sync::LazyLock;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

use crate::common::Desk;

/// No output may hold this word.
pub const MARKER: &str = "Zugzwang";
pub const PICTURES: &str = "wide.png tall.jpg photo.jpg";
pub const MARKDOWN: &str = "lists.md words/rich.markdown";

const RICH: &str = "---\nnote: Zugzwang\n---\n\n# Hello[^a]\n\n<!-- Zugzwang\n\nZugzwang -->\n\
                    ![Zugzwang](../photo.jpg \"At work\")\n\n\
                    | Level | Minutes | Donaudampfschifffahrt |\n|---|--:|:-:|\n\
                    | *Easy*[^b] | 5 <!-- Zugzwang --> | Big<br>Book |\n| Hard | 50 | |\n\n\
                    Never ~~guess~~ rush.[^a] See [more](#more).\n[//]: # (Zugzwang)\n\n\
                    ## More\n\n- [x] One\n- [ ] ![](../wide.png)\n\n\
                    [^a]: A *soft* one.\n[^b]: Really.\n\n    And truly.\n";

const LOGO: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">
    <!-- Zugzwang --><title>Zugzwang</title><rect width="90" height="30" fill="teal"/></svg>"#;

pub fn write(desk: &Desk) {
    static FILES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
        let puzzle = |seed| {
            Desk::new().ok(&format!("generate --size 6 --level easy --seed {seed}")).stdout.into()
        };
        let lists = "# Hello\n\nSome *words*, and a list:\n\n- one\n- two\n".repeat(9);
        vec![
            ("wide.png", png(300, 40)),
            ("tall.jpg", jpeg(60, 200, 1)),
            // Taken with the camera on its side.
            ("photo.jpg", jpeg(480, 360, 6)),
            ("lists.md", lists.into()),
            ("words/rich.markdown", RICH.into()),
            ("own.txt", puzzle("own")),
            ("other.txt", puzzle("other")),
            ("message.txt", "???????\n?1987??\n???????\n???2???\n???????\n???????".into()),
            ("wording.yaml", "answers:\n  title: \"All *the* #answers\"\n".into()),
            ("logo.svg", LOGO.into()),
            ("font.ttf", notosans::BOLD_ITALIC_TTF.into()),
            ("templates/unused.typ", Vec::new()),
        ]
    });
    FILES.iter().for_each(|(name, bytes)| desk.write(name, bytes));
}

/// EXIF with a description and an orientation.
fn exif(orientation: u8) -> Vec<u8> {
    let description = [0x0e, 0x01, 2, 0, MARKER.len() as u8 + 1, 0, 0, 0, 38, 0, 0, 0];
    let orientation = [0x12, 0x01, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    [&b"II*\0\x08\0\0\0\x02\0"[..], &description, &orientation, &[0; 4], MARKER.as_bytes(), &[0]]
        .concat()
}

/// It has the marker in its EXIF, XMP, IPTC and comment, and after its end.
fn jpeg(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8, 90]));
    let mut plain = Vec::new();
    let encoder = JpegEncoder::new(&mut plain);
    encoder.write_image(&pixels, width, height, image::ExtendedColorType::Rgb8).unwrap();
    let segment = |kind: u8, start: &[u8], body: &[u8]| {
        let length = (2 + start.len() + body.len()) as u16;
        [&[0xff, kind][..], &length.to_be_bytes(), start, body].concat()
    };
    let marker = MARKER.as_bytes();
    let segments = [
        segment(0xe1, b"Exif\0\0", &exif(orientation)),
        segment(0xe1, b"http://ns.adobe.com/xap/1.0/\0", marker),
        segment(0xed, b"Photoshop 3.0\0", marker),
        segment(0xfe, b"", marker),
    ];
    [&plain[..2], &segments.concat(), &plain[2..], marker].concat()
}

/// It fades from clear to red, and has the marker in its text and its EXIF.
fn png(width: u32, height: u32) -> Vec<u8> {
    let pixel = |x: u32, _| Rgba([220, 30, 30, (255 * x / (width - 1)) as u8]);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk("Comment".into(), MARKER.into()).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_chunk(png::chunk::eXIf, &exif(1)).unwrap();
    writer.write_image_data(&RgbaImage::from_fn(width, height, pixel)).unwrap();
    writer.finish().unwrap();
    file
}
