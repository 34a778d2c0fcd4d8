//! The pages as slides and as single files.

use std::io::{Cursor, Read};

use super::common::{Desk, outside};
use super::{Pdf, build};

const SHEETS: &str = "trim: 5x8\nomit: [front_matter]\nper_page: 1";
const DAYS: &str = "level: easy, size: 7, count: 3, start: 2028-02-28";

fn part(pptx: &[u8], name: &str) -> Option<String> {
    let (mut zip, mut text) = (zip::ZipArchive::new(Cursor::new(pptx)).unwrap(), String::new());
    zip.by_name(name).ok()?.read_to_string(&mut text).unwrap();
    Some(text)
}

/// The words of each text box, as an XML reader gets them.
fn words(slide: &str) -> String {
    let texts = slide.split("<a:t>").skip(1).map(|rest| rest.split_once("</a:t>").unwrap().0);
    texts.map(|text| quick_xml::escape::unescape(text).unwrap()).collect()
}

#[test]
fn each_page_is_a_file_that_is_named_by_its_date() {
    let desk = Desk::new();
    let book = build(&desk, &format!("{SHEETS}\nexports: [png, pdf]"), &[DAYS, DAYS]);
    let stems = ["2028-02-28", "2028-02-29", "2028-03-01", "2028-02-28-2"];
    for (stem, page) in stems.iter().zip(&book.pages) {
        let alone = Pdf::read(&desk.bytes(&format!("out/pages/{stem}.pdf")));
        assert_eq!(Vec::from_iter(alone.pages.iter().map(|it| it.text())), [page.text()]);
        assert_eq!(alone.pages[0].ink(), page.ink());
        let picture = image::open(desk.path(&format!("out/pages/{stem}.png"))).unwrap();
        let picture = picture.as_luma8().expect("a page in black ink is gray");
        assert_eq!((picture.dimensions(), picture.iter().min()), ((1500, 2400), Some(&0)));
    }
    let index = desk.text("out/pages/index.csv");
    let second: Vec<_> = index.lines().nth(2).unwrap().split(',').collect();
    assert_eq!([second[0], second[4], second[8]], ["2", "2028-02-29.pdf", "2028-02-29"]);
    assert!(desk.path("out/pages").join(second[5]).is_file());
    assert_eq!(desk.path("out/pages").read_dir().unwrap().count(), 2 * book.pages.len() + 1);

    desk.ok("board book.lock --all -o boards");
    assert!(desk.text("boards/index.csv").lines().nth(3).unwrap().ends_with(",2028-03-01"));
    build(&desk, SHEETS, &[DAYS, DAYS]);
    assert!(!desk.path("out/pages").exists());
}

#[test]
fn a_single_page_has_no_cover_and_no_link_to_another_page() {
    let desk = Desk::new();
    let book = build(&desk, "binding: screen\nexports: pdf", &["level: easy, size: 6, count: 2"]);
    let mut names = Vec::from_iter(desk.path("out/pages").read_dir().unwrap().flatten());
    names.sort_by_key(|it| it.file_name());
    assert_eq!(names.len(), book.pages.len());
    for (name, page) in names[1..].iter().zip(&book.pages[1..]) {
        let alone = Pdf::read(&std::fs::read(name.path()).unwrap());
        assert_eq!(Vec::from_iter(alone.pages.iter().map(|it| it.text())), [page.text()]);
    }
    if outside::available() {
        let last = names.last().unwrap().file_name();
        outside::assert_sound(&desk, &format!("out/pages/{}", last.display()));
    }
}

#[test]
fn slides_hold_the_puzzles_and_answers_with_the_authors_words_as_text() {
    let desk = Desk::new();
    let keys = "title: '<a:t> & \"Co\"'\ntrim: 6x9\nper_page: 1\nexports: [pptx]";
    build(&desk, keys, &["level: easy, size: 7, count: 2, label: '</p:sp> &amp;'"]);
    let pptx = desk.bytes("out/pages.pptx");
    let size = r#"<p:sldSz cx="5486400" cy="8229600"/>"#;
    assert!(part(&pptx, "ppt/presentation.xml").unwrap().contains(size));
    let slides = (1..).map_while(|number| part(&pptx, &format!("ppt/slides/slide{number}.xml")));
    let slides = Vec::from_iter(slides);
    assert_eq!(slides.len(), 3);
    assert!(slides[1].contains(r#"name="puzzle-2""#) && slides[2].contains(r#"name="answer-2""#));
    let all = String::from_iter(slides.iter().map(|slide| words(slide)));
    assert!(all.contains("</p:sp> &amp;") && all.contains("<a:t> & “Co”"), "{all}");
    desk.ok("build book.yaml --out again");
    assert!(desk.bytes("again/pages.pptx") == pptx);
}

#[test]
fn words_on_a_bar_or_a_badge_stay_on_it_in_another_font() {
    let desk = Desk::new();
    let keys = "title: Sums\ntheme: bold\nfirst_page: 1\nfirst_number: 101\nexports: pptx\n\
                omit: [front_matter, openers]";
    build(&desk, keys, &["level: easy, size: 7, count: 4, per_page: 2"]);
    let side = |slide: usize, words: &str| {
        let xml = part(&desk.bytes("out/pages.pptx"), &format!("ppt/slides/slide{slide}.xml"));
        let xml = xml.unwrap();
        let before = xml.split_once(&format!("<a:t>{words}</a:t>")).expect(words).0;
        before.rsplit("algn=\"").next().unwrap().split('"').next().unwrap().to_owned()
    };
    assert_eq!([side(1, "101"), side(2, "SUMS"), side(3, "SOLUTIONS")], ["ctr", "l", "r"]);
}

#[test]
fn libreoffice_draws_the_slides_as_the_pages_look() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let keys = format!("{SHEETS}\ntheme: bold\nexports: [pptx, png]");
    build(&desk, &keys, &["level: easy, size: 7, count: 1"]);
    let profile = format!("-env:UserInstallation=file://{}", desk.path("office").display());
    outside::run(&desk, &format!("soffice {profile} --headless --convert-to pdf out/pages.pptx"));
    outside::run(&desk, "pdftoppm -r 300 -png pages.pdf slide");
    for page in 1..=2 {
        let [ours, theirs] = [format!("out/pages/page-{page}.png"), format!("slide-{page}.png")]
            .map(|name| {
                image::open(desk.path(&name)).unwrap().thumbnail_exact(250, 400).into_luma8()
            });
        let differing = ours.iter().zip(&*theirs).filter(|(a, b)| a.abs_diff(**b) > 128).count();
        let inked = ours.iter().filter(|&&gray| gray < 128).count();
        // Only the words differ, as LibreOffice lacks our fonts.
        assert!(differing * 10 < inked, "page {page}: {differing} of {inked}");
    }
}
