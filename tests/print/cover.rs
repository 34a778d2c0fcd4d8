//! The cover's words, colours and art, read back from its PDF.

use std::path::Path;

use image::{Rgb, RgbImage};
use kakuro::book::{Book, Theme};
use kakuro::typeset::{View, lay_out};

use crate::common::outside::{self, run};
use crate::common::{Desk, assert_looks_like};
use crate::{COVER, THICK, build, write_book, write_picture};

/// The words on the back, the spine and the front of a 6x9 paperback.
fn words(desk: &Desk) -> [String; 3] {
    let sheet = outside::numbers(&run(desk, &format!("pdfinfo {COVER}")), "Page size")[0][0] as u32;
    [(0, 441), (441, sheet - 882), (sheet - 441, 441)].map(|(x, width)| {
        let text = run(desk, &format!("pdftotext -raw -x {x} -y 0 -W {width} -H 666 {COVER} -"));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn the_authors_words_are_printed_as_words() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let title = "#1 *Best* $5 <Sums> & more";
    let blurb = r"A *fine* @book\n\n## Why\n- #it\n- 2*3*4";
    let lines = format!(
        "title: '{title}'\nprinter: kdp\npaper: cream\nseries: Pencil Time\nvolume: 12\n\
         publisher: Acme\ncover: {{ blurb: \"{blurb}\" }}"
    );
    build(&desk, &lines, &["{ level: easy, size: 6x6, count: 130, per_page: 1 }"]);
    outside::assert_sound(&desk, COVER);
    let [back, spine, front] = words(&desk).map(|words| words.to_lowercase().replace(' ', ""));
    for side in [&back, &spine, &front] {
        assert!(side.contains("#1*best*$5<sums>&more") && side.contains("12"), "{side}");
    }
    assert!(back.contains("afine@bookwhy•#it•2*3*4") && back.contains("acme"), "{back}");
    assert!(front.contains("penciltime") && front.contains("130puzzles"), "{front}");
}

#[test]
fn automatic_words_repeat_nothing_and_can_be_left_off() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let sections = [
        "{ level: easy, size: 6x6, count: 20, per_page: 1, label: Gentle }",
        "{ level: medium, size: 6x6, count: 8, per_page: 1 }",
    ];
    let cover = |lines: &str| {
        build(&desk, &format!("printer: kdp\n{lines}"), &sections);
        words(&desk)
    };
    let [back, _, front] = cover("");
    assert!(front.contains("28 puzzles · Easy to Medium") && !front.contains("Gentle"), "{front}");
    assert!(
        back.contains("Gentle 6×6 20 Medium 6×6 8") && back.contains("All the answers"),
        "{back}"
    );
    let [_, _, front] = cover("subtitle: 28 grids, easy to medium");
    assert!(!front.contains("puzzles") && !front.contains("Easy"), "{front}");
    let [back, _, front] =
        cover("cover: { omit: [count, levels, blurb, features, sample, contents] }");
    assert_eq!(back, "Sums");
    assert_eq!(front.replace(|c: char| !c.is_alphabetic(), ""), "Sums");
}

#[test]
fn the_front_is_the_same_whatever_the_puzzles_are() {
    let desk = Desk::new();
    let [first, second] = ["6x6", "7x7"].map(|size| {
        write_book(
            &desk,
            "binding: screen",
            &[&format!("{{ level: easy, size: {size}, count: 3 }}")],
        );
        front(&desk.path("book.yaml"), 300)
    });
    assert!(first == second, "it shows something of a puzzle");
}

fn front(seed_file: &Path, width: u32) -> Vec<u8> {
    lay_out(&Book::open(seed_file).unwrap()).unwrap().png(View::Front, width).unwrap()
}

#[test]
fn each_theme_has_its_own_front() {
    let desk = Desk::new();
    for theme in Theme::all().map(Theme::name) {
        let lines = format!(
            "title: Kakuro at Home\nauthor: A. Setter\nvolume: 1\nbinding: screen\ntheme: {theme}"
        );
        write_book(&desk, &lines, &["{ level: easy, size: 6x6, count: 4 }"]);
        let picture = front(&desk.path("book.yaml"), 108);
        assert_looks_like(&format!("tests/print/images/{theme}.png"), &picture);
    }
}

#[test]
fn a_thin_book_has_a_bare_spine() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    // Wide enough for type, so that only the page count forbids it.
    let said = build(&desk, "printer: kdp\ncover: { spine: 10mm }", &[THICK]);
    assert!(said.contains("0.394 in is unlikely"), "{said}");
    assert_eq!(words(&desk)[1], "");
}

#[test]
fn a_narrow_spine_has_its_volume_number_whichever_way_it_fits() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    // At these widths the digit reaches the printer's least size upright, but not on its side.
    for spine in ["0.195in", "0.2in"] {
        let lines = format!("printer: kdp\nvolume: 2\ncover: {{ spine: {spine} }}");
        build(&desk, &lines, &["{ level: easy, size: 6x6, count: 80, per_page: 1 }"]);
        assert_eq!(words(&desk)[1], "2");
    }
}

#[test]
fn bold_italic_stays_bold_in_a_family_that_lacks_it() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let lines = "printer: kdp\ntheme: bold\ncover: { blurb: 'You need ***no guessing***.' }";
    build(&desk, lines, &[THICK]);
    assert!(words(&desk)[0].replace(' ', "").contains("Youneednoguessing."));
    let fonts = run(&desk, &format!("pdffonts {COVER}"));
    assert!(fonts.contains("Roboto-Bold") && !fonts.contains("Italic"), "{fonts}");
}

#[test]
fn art_is_flattened_and_for_pdf_x_separated_into_inks() {
    if !outside::available() {
        return;
    }
    for (printer, art, space) in [
        ("kdp", "art.png", "rgb"),
        ("ingramspark", "art.png", "cmyk"),
        ("ingramspark", "art.jpg", "cmyk"),
    ] {
        let desk = Desk::new();
        write_picture(&desk, "art.png", 245, 370);
        RgbImage::from_pixel(245, 370, Rgb([200, 40, 40])).save(desk.path("art.jpg")).unwrap();
        let lines =
            format!("printer: {printer}\ncover: {{ art: {art}, art_has_title: true, spine: 0.1 }}");
        let said = build(&desk, &lines, &[THICK]);
        assert!(said.contains("has 40 dpi") && said.contains("1838 by 2775 pixels"), "{said}");
        outside::assert_sound(&desk, COVER);
        let pictures = run(&desk, &format!("pdfimages -list {COVER}"));
        // The second is the same picture, mirrored round the fold.
        assert!(pictures.lines().count() == 4 && pictures.contains(space), "{pictures}");
        run(&desk, &format!("pdftoppm -r 10 -png -singlefile {COVER} small"));
        let small = image::open(desk.path("small.png")).unwrap().into_rgb8();
        // The back takes the colour of solid art.
        for place in [(121, 60)].into_iter().chain((art == "art.jpg").then_some((2, 2))) {
            let Rgb([red, green, _]) = small[place];
            assert!(red > 170 && green < 80, "{printer} {art} {place:?}: {red} {green}");
        }
    }
}

#[test]
fn the_title_stands_on_calm_art_and_beside_busy_art() {
    if !outside::available() {
        return;
    }
    let desk = Desk::new();
    let stripe = |x: u32| if x % 40 < 20 { 0 } else { 255 };
    RgbImage::from_fn(245, 370, |x, _| Rgb([stripe(x); 3])).save(desk.path("busy.png")).unwrap();
    RgbImage::from_fn(245, 370, |x, _| Rgb([0, 0, stripe(x)])).save(desk.path("calm.png")).unwrap();
    for layout in ["grid", "frame", "banner", "tiles"] {
        for art in ["calm", "busy"] {
            let lines = format!("printer: kdp\ncover: {{ layout: {layout}, art: {art}.png }}");
            build(&desk, &lines, &[THICK]);
            run(
                &desk,
                &format!("pdftoppm -r 72 -x 500 -y 12 -W 300 -H 1 -png -singlefile {COVER} top"),
            );
            let top = image::open(desk.path("top.png")).unwrap().into_rgb8();
            let is_whole = top.pixels().any(|pixel| *pixel != top[(0, 0)]);
            assert_eq!(is_whole, art == "calm" && layout != "frame", "{lines}");
            assert!(words(&desk)[2].contains("Sums"), "{lines}");
        }
    }
}

#[test]
fn art_of_another_shape_is_said_to_be_cut() {
    let desk = Desk::new();
    write_picture(&desk, "art.png", 370, 370);
    let said = build(&desk, "printer: kdp\ncover: { art: art.png, art_has_title: true }", &[THICK]);
    assert!(said.contains("34% of the cover art is cut off"), "{said}");
}

#[test]
fn a_picture_that_is_cut_short_is_refused_wherever_it_stands() {
    let desk = Desk::new();
    let noise = RgbImage::from_fn(200, 200, |x, y| Rgb([(x * y) as u8, (x * x) as u8, y as u8]));
    for name in ["art.jpg", "art.png"] {
        noise.save(desk.path(name)).unwrap();
        let whole = desk.bytes(name);
        desk.write(name, &whole[..whole.len() * 3 / 4]);
        for lines in [format!("cover: {{ art: {name} }}"), format!("after: [picture: {name}]")] {
            write_book(&desk, &format!("printer: kdp\n{lines}"), &[THICK]);
            desk.fails("build book.yaml", 2, &[name, "cannot use this picture"]);
        }
    }
}

#[test]
fn a_large_letter_that_overhangs_keeps_clear_of_the_edge() {
    for (theme, layout) in [("classic", "banner"), ("playful", "grid"), ("bold", "banner")] {
        for title in ["Jump", "_x_"] {
            let lines = format!(
                "title: {title}\ntheme: {theme}\ncover: {{ layout: {layout} }}\ntrim: a4\n\
                 printer: lulu\nbinding: coil"
            );
            build(&Desk::new(), &lines, &["{ level: easy, size: 6x6, count: 1 }"]);
        }
    }
}

#[test]
fn a_long_imprint_stays_level_with_the_barcode() {
    let lines = "theme: bold\ntrim: a4\nprinter: lulu\nbinding: coil\nisbn: 978-0-306-40615-7\n\
                 publisher: more Hard 200 & more to best Puzzles Donaudampfschifffahrt Kakuro Easy to\n\
                 series: Élégantes 200 ¿Qué? more at home Hard ¿Qué? l'été for all of Easy best jumpy";
    build(&Desk::new(), lines, &["{ level: easy, size: 6x6, count: 1 }"]);
}
