//! Single boards.

mod drawing;
mod magazine;
mod random;

use kakuro::formats;

use crate::common::{Desk, TEACHING};
use crate::pdf::Pdf;
use crate::printed::boards;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("one.txt", TEACHING);
    desk
}

fn picture(desk: &Desk, args: &str) -> image::GrayImage {
    desk.ok(&format!("board one.txt -o b.png {args}"));
    image::load_from_memory(&desk.bytes("b.png")).unwrap().into_luma8()
}

#[test]
fn a_pdf_has_its_exact_width_its_puzzle_and_black_ink_only() {
    let desk = desk();
    desk.ok("board --size 9x7 --level medium --seed 3 --solution --width 3.5in -o b.PDF");
    let pdf = Pdf::read(&desk.bytes("b.PDF"));
    let [page] = &pdf.pages[..] else { panic!("not one page") };
    assert_eq!((page.width, page.height, page.has_colour), (252.0, 196.0, false));
    let board = &boards(page)[0];
    let generated = desk.ok("generate --size 9x7 --level medium --seed 3").stdout;
    assert_eq!(board.puzzle(), formats::read_one(&generated).unwrap());
    assert!(board.puzzle().is_solved_by(&board.solution().unwrap()));
}

#[test]
fn an_svg_has_its_exact_width_and_needs_no_font() {
    let desk = desk();
    desk.ok("board one.txt -o b.svg --width 45mm");
    let svg = desk.text("b.svg");
    assert!(svg.contains(r#"width="45mm""#) && svg.contains(r#"height="45mm""#));
    assert!(!svg.contains("<text") && !svg.contains("font"));
    assert_eq!(svg.matches("<use").count(), 4);
    desk.ok("board one.txt -o b.svg --solution");
    assert_eq!(desk.text("b.svg").matches("<use").count(), 8);
}

#[test]
fn a_png_has_its_pixels_its_resolution_and_its_clue_style() {
    let desk = desk();
    let gray = picture(&desk, "--width 1.5in --dpi 200");
    assert_eq!(gray.dimensions(), (300, 300));
    let file = png::Decoder::new(std::io::Cursor::new(desk.bytes("b.png"))).read_info().unwrap();
    assert_eq!(file.info().pixel_dims.unwrap().xppu, 7874);
    assert_eq!([gray[(50, 50)].0, gray[(150, 150)].0, gray[(200, 150)].0], [[191], [255], [0]]);

    let ink = |style| {
        let picture = picture(&desk, &format!("--clue-style {style}"));
        picture.pixels().map(|pixel| 255 - u32::from(pixel.0[0])).sum::<u32>()
    };
    assert!(ink("hatched") < ink("grey") * 4 / 5 && ink("grey") * 2 < ink("black"));
}

#[test]
fn every_puzzle_goes_to_a_folder_as_it_would_be_drawn_alone() {
    let desk = desk();
    desk.write("ten.txt", desk.ok("generate --size 6 --level easy --seed 1 --count 10").stdout);
    desk.ok("board ten.txt --all -o all");
    desk.ok("board ten.txt -o all --solution --format png --dpi 50");
    // Ten puzzles, ten answers, two indexes and the hidden record of them all.
    assert_eq!(std::fs::read_dir(desk.path("all")).unwrap().count(), 23);
    desk.ok("board ten.txt --number 7 -o seven.svg");
    assert_eq!(desk.text("all/puzzle-07.svg"), desk.text("seven.svg"));
    assert!(desk.path("all/solution-10.png").exists());
}

#[test]
fn hundreds_of_pdfs_are_written_in_one_call() {
    let desk = desk();
    desk.write("many.txt", [TEACHING; 400].join("\n"));
    desk.ok("board many.txt --all -o all --format pdf --jobs 2");
    assert_eq!(std::fs::read_dir(desk.path("all")).unwrap().count(), 403);
}

#[test]
fn what_cannot_be_drawn_is_refused_and_nothing_is_written() {
    let desk = desk();
    desk.write("two.txt", format!("{TEACHING}\n# 5\\ 5\\\n\\5 . .\n\\5 . .\n"));
    desk.fails("board two.txt --all --solution -o b", 1, &["puzzle 2", "more than one solution"]);
    desk.fails("board one.txt -o b.jpg", 2, &["b.jpg", ".svg, .png or .pdf"]);
    desk.fails("board one.txt -o b.svg --format png", 2, &[".png"]);
    desk.fails("board one.txt -o b.svg --all", 2, &["folder"]);
    desk.fails("board one.txt -o b.svg --width 90", 2, &["90mm"]);
    desk.fails("board one.txt -o b.svg --number 2", 2, &["no puzzle 2"]);
    desk.fails("board one.txt -o b.png --width 100in --dpi 1200", 2, &["100 million"]);
    desk.fails("board --size 5x9 -o b.pdf --width 200in", 2, &["200 in a side"]);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
    assert!(desk.ok("board one.txt -o b.svg --width 17mm").stderr.contains("--width 18mm"));
    assert_eq!(desk.ok("board one.txt -o b.svg --width 17.5mm").stderr, "");
}
