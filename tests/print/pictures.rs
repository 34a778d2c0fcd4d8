//! What becomes of a picture on its way into a book.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use kakuro::book::Book;
use kakuro::typeset::{View, lay_out};

use crate::common::Desk;
use crate::{COVER, INTERIOR, THICK, build, write_book};

const MARKER: &str = "PRIVATE-MARKER";
const ONE: &str = "{ level: easy, size: 6x6, count: 1 }";
/// Its left half has 400% of ink, and its right half is pure cyan.
const INKS: &[u8] = include_bytes!("data/full-ink-and-cyan.jpg");

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn plain(format: ImageFormat) -> Vec<u8> {
    encoded(RgbImage::from_pixel(40, 60, Rgb([200, 40, 40])), format)
}

/// A JPEG with one more segment.
fn with_segment(jpeg: &[u8], kind: u8, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&jpeg[..2], &[0xff, kind], &(body.len() as u16 + 2).to_be_bytes(), &body, &jpeg[2..]].concat()
}

/// EXIF data with nothing but an orientation, and then the marker.
fn exif(orientation: u8) -> Vec<u8> {
    let entry = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    [b"MM\0*\0\0\0\x08\0\x01", &entry[..], &[0; 4], MARKER.as_bytes()].concat()
}

/// sRGB with its red and blue exchanged, and the marker after its last table.
fn swapped_profile() -> Vec<u8> {
    let mut profile = [typst_assets::icc::S_RGB_V4, MARKER.as_bytes()].concat();
    let [red, blue] = [b"rXYZ", b"bXYZ"].map(|tag| profile.windows(4).position(|it| it == tag));
    profile.swap(red.unwrap(), blue.unwrap());
    profile
}

/// A gray profile in which a value is in proportion to the light.
fn linear_gray_profile() -> Vec<u8> {
    let mut profile = vec![0; 128];
    profile[..24].copy_from_slice(b"\0\0\0\xa0\0\0\0\0\x02\0\0\0mntrGRAYXYZ ");
    profile[36..40].copy_from_slice(b"acsp");
    profile.extend(b"\0\0\0\x01kTRC\0\0\0\x90\0\0\0\x0ecurv\0\0\0\0\0\0\0\x01\x01\0\0\0");
    profile
}

fn marked_jpeg() -> Vec<u8> {
    let marker = MARKER.as_bytes();
    let segments: [(u8, &[&[u8]]); 6] = [
        (0xe1, &[b"Exif\0\0", &exif(1)]),
        (0xe1, &[b"http://ns.adobe.com/xap/1.0/\0", marker]),
        (0xe2, &[b"ICC_PROFILE\0\x01\x01", &swapped_profile()]),
        (0xed, &[b"Photoshop 3.0\0", marker]),
        (0xe9, &[marker]),
        (0xfe, &[marker]),
    ];
    let add = |jpeg: Vec<u8>, (kind, parts)| with_segment(&jpeg, kind, parts);
    [&segments.into_iter().fold(plain(ImageFormat::Jpeg), add), marker].concat()
}

fn marked_png() -> Vec<u8> {
    let mut info = png::Info::with_size(40, 60);
    info.color_type = png::ColorType::Rgb;
    info.icc_profile = Some(swapped_profile().into());
    info.exif_metadata = Some(exif(1).into());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info).unwrap();
    encoder.add_text_chunk("Comment".into(), MARKER.into()).unwrap();
    encoder.add_ztxt_chunk("Author".into(), MARKER.into()).unwrap();
    encoder.add_itxt_chunk("XML:com.adobe.xmp".into(), MARKER.into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[90; 40 * 60 * 3]).unwrap();
    [&file, MARKER.as_bytes()].concat()
}

/// One black pixel, and a comment.
fn marked_gif() -> Vec<u8> {
    let header = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff\x21\xfe";
    let pixel = b"\0\x2c\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0\x3b";
    [&header[..], &[MARKER.len() as u8], MARKER.as_bytes(), pixel].concat()
}

fn marked_svg() -> String {
    let photo = String::from_iter(marked_jpeg().iter().map(|byte| format!("%{byte:02X}")));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><!-- {MARKER} -->\
         <desc>{MARKER}</desc><image width='20' height='20' href='data:image/jpeg,{photo}'/>\
         <image x='20' width='20' height='20' href='a.jpg'/></svg>"
    )
}

/// A PDF's own bytes, and those of each of its streams once unpacked.
fn unpacked(file: Vec<u8>) -> Vec<Vec<u8>> {
    let objects = lopdf::Document::load_mem(&file).map(|pdf| pdf.objects).unwrap_or_default();
    let streams =
        objects.values().filter_map(|it| it.as_stream().ok()?.decompressed_content().ok());
    streams.chain([file]).collect()
}

fn has_marker(file: Vec<u8>) -> bool {
    unpacked(file).iter().any(|it| it.windows(MARKER.len()).any(|it| it == MARKER.as_bytes()))
}

/// Every file in a folder and those within it.
fn files(folder: &Path) -> Vec<std::path::PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The width, height and stream of each picture in a PDF.
fn pictures_in(desk: &Desk, name: &str) -> Vec<(i64, i64, lopdf::Stream)> {
    let pdf = lopdf::Document::load_mem(&desk.bytes(name)).unwrap();
    let picture = |object: lopdf::Object| {
        let stream = object.as_stream().ok()?;
        let side = |key: &[u8]| stream.dict.get(key).ok()?.as_i64().ok();
        Some((side(b"Width")?, side(b"Height")?, stream.clone()))
    };
    pdf.objects.into_values().filter_map(picture).collect()
}

/// How a file looks as a finished front.
fn as_front(file: &[u8]) -> RgbImage {
    let desk = Desk::new();
    desk.write("art.png", file);
    write_book(&desk, "binding: screen\ncover: { art: art.png, art_has_title: true }", &[ONE]);
    let laid_out = lay_out(&Book::open(&desk.path("book.yaml")).unwrap()).unwrap();
    image::load_from_memory(&laid_out.png(View::Front, 40).unwrap()).unwrap().into_rgb8()
}

#[track_caller]
fn assert_near(colour: Rgb<u8>, wanted: [u8; 3], slack: u8) {
    let is_near = (0..3).all(|part| colour[part].abs_diff(wanted[part]) <= slack);
    assert!(is_near, "{colour:?} is not {wanted:?}");
}

#[test]
fn no_metadata_reaches_any_output() {
    let desk = Desk::new();
    desk.write("a.jpg", marked_jpeg());
    desk.write("b.png", marked_png());
    desk.write("c.gif", marked_gif());
    desk.write("d.svg", marked_svg());
    let names = ["a.jpg", "b.png", "c.gif", "d.svg"];
    assert!(names.iter().all(|name| has_marker(desk.bytes(name))));
    let images = names.map(|name| format!("#image(\"{name}\", width: 1cm)\n")).concat();
    desk.write("own.typ", images + "#image(read(\"a.jpg\", encoding: none), width: 2cm)");
    let editions = "editions:\n  tablet: { binding: screen }\n  \
                    shops: { printer: ingramspark, cover: { spine: 0.1in } }";
    let pages = "cover: { art: a.jpg }\nafter: [picture: a.jpg, picture: b.png, file: own.typ]";
    let section = THICK.replace(" }", ", picture: b.png }");
    build(&desk, &format!("printer: kdp\n{pages}\n{editions}"), &[&section]);
    desk.ok("listing book.yaml");
    let home = crate::seed_text(&format!("{pages}\nomit: front_matter"), &[ONE]);
    desk.write("home.yaml", home);
    desk.ok("build home.yaml");

    let outputs = files(&desk.path("output"));
    let pdfs = outputs.iter().filter(|it| it.extension().is_some_and(|it| it == "pdf"));
    assert_eq!(pdfs.count(), 6, "{outputs:?}");
    for file in outputs {
        assert!(!has_marker(std::fs::read(&file).unwrap()), "{}", file.display());
    }
    assert!(pictures_in(&desk, INTERIOR).len() >= 4);
}

#[test]
fn a_picture_in_a_tiling_is_refused_as_it_would_keep_its_metadata() {
    let desk = Desk::new();
    desk.write("a.jpg", marked_jpeg());
    write_book(&desk, "after: [file: own.typ]", &[ONE]);
    let tiled = |content: &str| format!("tiling(size: (1cm, 1cm), {content})");
    let photo = tiled("image(\"a.jpg\", width: 1cm)");
    for own in [
        format!("#rect(fill: {photo})"),
        format!("#rect(stroke: 5pt + {photo})"),
        format!("#text(fill: {photo})[Words]"),
        format!("#set page(fill: {photo})\nWords"),
        format!("#rect(fill: {})", tiled(&format!("rect(fill: {photo})"))),
    ] {
        desk.write("own.typ", own);
        desk.fails("build book.yaml", 2, &["inside a `tiling`", "page "]);
    }
    desk.write("own.typ", format!("#rect(fill: {})", tiled("circle(radius: 2mm)")));
    desk.ok("build book.yaml");
}

#[test]
fn a_photo_that_is_halved_as_it_is_decoded_is_upright_and_sharp_enough() {
    let desk = Desk::new();
    // It lies on its side, so its left half is its top.
    let row = [[200, 40, 40].repeat(4100), [40, 40, 200].repeat(4101)].concat();
    let stored = RgbImage::from_raw(8201, 5601, row.repeat(5601)).unwrap();
    let file = encoded(stored, ImageFormat::Jpeg);
    desk.write("art.jpg", with_segment(&file, 0xe1, &[b"Exif\0\0", &exif(6)]));
    let said = build(&desk, "printer: kdp\ncover: { art: art.jpg, art_has_title: true }", &[THICK]);
    assert!(!said.contains("dpi"), "{said}");
    let [(_, _, stream)] = &pictures_in(&desk, COVER)[..] else { panic!() };
    let front = image::load_from_memory(&stream.content).unwrap().into_rgb8();
    assert!((2775..2900).contains(&front.height()), "{}", front.height());
    assert_near(front[(900, 1300)], [200, 40, 40], 6);
    assert_near(front[(900, 1500)], [40, 40, 200], 6);
}

#[test]
fn every_orientation_is_turned_upright() {
    let corners = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];
    for orientation in 1..=8 {
        let [width, height] = if orientation > 4 { [60, 40] } else { [40, 60] };
        let corner = |x: u32, y: u32| Rgb(corners[(2 * x / width + 2 * (2 * y / height)) as usize]);
        let stored = RgbImage::from_fn(width, height, corner);
        let mut upright = DynamicImage::from(stored.clone());
        upright.apply_orientation(Orientation::from_exif(orientation).unwrap());
        let upright = upright.into_rgb8();

        let mut file = Vec::new();
        if orientation % 3 == 0 {
            let mut encoder = PngEncoder::new(&mut file);
            encoder.set_exif_metadata(exif(orientation)).unwrap();
            stored.write_with_encoder(encoder).unwrap();
        } else {
            stored.write_with_encoder(JpegEncoder::new(&mut file)).unwrap();
            file = with_segment(&file, 0xe1, &[b"Exif\0\0", &exif(orientation)]);
        }
        let front = as_front(&file);
        for place in [(5, 5), (35, 5), (5, 55), (35, 55)] {
            assert_near(front[place], upright[place].0, 20);
        }
    }
}

#[test]
fn colour_profiles_are_applied() {
    let with_profile = |jpeg: &[u8], profile: &[u8]| {
        as_front(&with_segment(jpeg, 0xe2, &[b"ICC_PROFILE\0\x01\x01", profile]))
    };
    let red = plain(ImageFormat::Jpeg);
    assert_near(with_profile(&red, &swapped_profile())[(20, 30)], [40, 40, 200], 6);
    assert_near(with_profile(&red, typst_assets::icc::S_RGB_V4)[(20, 30)], [200, 40, 40], 3);

    // Half the light is 188 in sRGB.
    let gray = encoded(image::GrayImage::from_pixel(40, 60, [128].into()), ImageFormat::Jpeg);
    assert_near(with_profile(&gray, &linear_gray_profile())[(20, 30)], [188; 3], 2);
    assert_near(with_profile(&gray, &swapped_profile())[(20, 30)], [128; 3], 2);

    for front in [as_front(INKS), with_profile(INKS, typst_assets::icc::CMYK_TO_XYZ)] {
        assert_near(front[(2, 30)], [0; 3], 25);
        assert_near(front[(38, 30)], [0, 174, 239], 25);
    }

    let mut png = Vec::new();
    let mut encoder = PngEncoder::new(&mut png);
    encoder.set_icc_profile(swapped_profile()).unwrap();
    RgbaImage::from_pixel(40, 60, Rgba([0, 0, 255, 255])).write_with_encoder(encoder).unwrap();
    assert_near(as_front(&png)[(20, 30)], [255, 0, 0], 6);
}

#[test]
fn a_picture_in_inks_keeps_to_the_ink_limit() {
    let desk = Desk::new();
    desk.write("art.jpg", INKS);
    build(&desk, "printer: ingramspark\ncover: { art: art.jpg, spine: 0.1in }", &[THICK]);
    let [(width, height, stream)] = &pictures_in(&desk, COVER)[..] else { panic!() };
    let inks = stream.decompressed_content().unwrap();
    assert_eq!(inks.len() as i64, 4 * width * height);
    let totals = inks.chunks(4).map(|inks| inks.iter().map(|&ink| u32::from(ink)).sum::<u32>());
    assert!((255..=255 * 240 / 100).contains(&totals.max().unwrap()));
}

#[test]
fn a_picture_has_the_pixels_that_its_place_needs() {
    let desk = Desk::new();
    // Clear pixels that hide black, between white ones: a mean that counted them would be gray.
    let pixel = |x: u32, _| Rgba(if x.is_multiple_of(2) { [255; 4] } else { [0; 4] });
    RgbaImage::from_fn(1500, 1000, pixel).save(desk.path("big.png")).unwrap();
    for (size, widths, heights) in [
        ("width: 1in", 300..=332, 200..=222),
        ("width: 1in, height: 2in, fit: \"cover\"", 300..=365, 600..=622),
        ("width: 4.4in", 1500..=1500, 1000..=1000),
    ] {
        desk.write("own.typ", format!("#place(image(\"big.png\", {size}))"));
        let said = build(&desk, "printer: kdp\nafter: [file: own.typ]", &[THICK]);
        let [(width, height, stream)] = &pictures_in(&desk, INTERIOR)[..] else { panic!() };
        assert!(widths.contains(width) && heights.contains(height), "{size}: {width} {height}");
        assert!(stream.decompressed_content().unwrap().iter().all(|&gray| gray == 255));
        assert!(!said.contains("dpi"), "{said}");
    }
}

#[test]
fn a_large_picture_keeps_its_detail_where_a_window_enlarges_it() {
    let desk = Desk::new();
    image::GrayImage::new(3400, 4900).save(desk.path("big.png")).unwrap();
    let enlarged = "place(box(width: 11in, height: 16in, image(\"big.png\", width: 100%)))";
    desk.write("own.typ", format!("#box(width: 1in, height: 1in, clip: true, {enlarged})"));
    write_book(&desk, "after: [file: own.typ]", &[ONE]);
    desk.ok("build book.yaml");
    let [(width, ..)] = pictures_in(&desk, INTERIOR)[..] else { panic!() };
    assert_eq!(width, 3400);
}

#[test]
fn a_whole_cover_is_refused_as_art_but_a_wide_photo_is_not() {
    let desk = Desk::new();
    for (width, height, more, is_whole) in
        [(370, 277, ", art_has_title: true", true), (3700, 2775, "", true), (400, 300, "", false)]
    {
        image::GrayImage::new(width, height).save(desk.path("art.png")).unwrap();
        write_book(&desk, &format!("printer: kdp\ncover: {{ art: art.png{more} }}"), &[THICK]);
        if is_whole {
            desk.fails("build book.yaml", 1, &["back, spine and front", "1838 by 2775 pixels"]);
        } else {
            desk.ok("build book.yaml");
        }
    }
}
