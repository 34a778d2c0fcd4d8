//! What a shop asks for besides the book: a picture of the front, sample pages and a description.

mod description;
mod samples;
mod square;

use image::codecs::jpeg::JpegEncoder;

use crate::Result;
use crate::book::Book;
use crate::typeset::{self, LaidOut, View};

/// The name of the listing's folder, inside the book's output folder.
pub const FOLDER: &str = "listing";
/// The name of the file with its words.
pub(crate) const TEXT: &str = "listing.txt";
const FRONT_FILE: &str = "front.jpg";
const SQUARE_FILE: &str = "square.jpg";

/// The least pixels of the front, across and down: what Amazon calls ideal for a cover.
const FRONT: (f64, f64) = (1600.0, 2560.0);
/// The same for a sample page, at which the smallest sums can be read.
const SAMPLE: (f64, f64) = (1200.0, 1800.0);
/// The side of the square picture, in pixels: what shops for downloads ask for.
const SQUARE: u32 = 2000;
/// At a lower quality, flat colours show blocky marks beside the letters.
const JPEG_QUALITY: u8 = 92;
/// The most characters in a description at KDP.
const LONGEST_DESCRIPTION: usize = 4000;

/// The files for a shop's page.
#[derive(Clone, Debug)]
pub struct Listing {
    /// `front.jpg`, `square.jpg`, `sample-1.png` and on, and `listing.txt`, each with its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    /// The words of `listing.txt`.
    pub text: String,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
}

/// The listing of a laid-out book. One without a printer gets a front made for it.
pub fn files(book: &Book, laid_out: &LaidOut) -> Result<Listing> {
    let front = laid_out.page(View::Front).map_or_else(|| typeset::front_of(book), Ok)?;
    let shape = front.frame.width() / front.frame.height();
    let width = |(across, down): (f64, f64)| across.max(down * shape).ceil() as u32;
    let jpeg = |page, width| {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)
            .encode_image(&typeset::pixels(page, width))
            .expect("memory takes any picture");
        file
    };
    let pages = samples::pages(book, laid_out);
    let shown = Vec::from_iter(pages.iter().filter_map(|&page| laid_out.page(View::Page(page))));
    let square = square::page(&front, &shown);
    let samples = || {
        let pictures = pages.iter().filter_map(|&it| laid_out.png(View::Page(it), width(SAMPLE)));
        Vec::from_iter(pictures.zip(1..).map(|(file, number)| (sample_name(number), file)))
    };
    let ((front, square), samples) =
        rayon::join(|| (jpeg(&front, width(FRONT)), jpeg(&square, SQUARE)), samples);

    let description = description::description(book)?;
    let length = description.chars().count();
    let too_long = format!(
        "the description has {length} characters, and KDP takes {LONGEST_DESCRIPTION}; shorten it \
         as you paste it"
    );
    let text = description::text(book, &description, laid_out.facts.pages);
    book.settings.check_wording(|| text.clone())?;
    let mut files = vec![(FRONT_FILE.into(), front), (SQUARE_FILE.into(), square)];
    files.extend(samples);
    files.push((TEXT.into(), text.clone().into_bytes()));
    let warnings = Vec::from_iter((length > LONGEST_DESCRIPTION).then_some(too_long));
    Ok(Listing { files, text, warnings })
}

/// Every name that a listing's file can have.
pub(crate) fn names() -> impl Iterator<Item = String> {
    (1..=samples::MOST).map(sample_name).chain([FRONT_FILE, SQUARE_FILE, TEXT].map(String::from))
}

fn sample_name(number: usize) -> String {
    format!("sample-{number}.png")
}
