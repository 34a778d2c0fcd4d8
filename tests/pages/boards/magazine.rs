//! A folder of boards in a house style, with its index.

use std::collections::HashSet;

use kakuro::formats;
use kakuro::puzzle::Position;
use kakuro::solve::{grade, unique_solution};

use crate::common::{Desk, TEACHING};
use crate::pdf::Pdf;

fn index(desk: &Desk, name: &str, delimiter: u8) -> Vec<Vec<String>> {
    let bytes = desk.bytes(name);
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).delimiter(delimiter).from_reader(&bytes[..]);
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_year_of_puzzles_has_the_house_colour_and_font_prize_cells_and_an_index() {
    let desk = Desk::new();
    let year = desk.ok("generate --size 9 --level medium --seed 5 --count 52").stdout;
    desk.write("year.txt", &year);
    desk.write("house.otf", typst_assets::fonts().next().unwrap());
    let house = "--color cmyk(7,72,91,3) --font house.otf --mark 4";
    desk.ok(&format!("board year.txt --all --answers -o out --format pdf {house}"));

    let rows = index(&desk, "out/index.csv", b',');
    let header = "number size level rating puzzle answer previous_answer prize_digits date";
    assert_eq!((rows.len(), rows[0].join(" ")), (53, header.into()));
    assert_eq!((&*rows[1][6], &*rows[2][6]), ("", "solution-01.pdf"));
    let for_indesign = index(&desk, "out/indesign.txt", b'\t');
    assert_eq!((&*for_indesign[0][4], &for_indesign[1..]), ("@puzzle", &rows[1..]));

    let different = |row: &Vec<String>| row[7].split(' ').collect::<HashSet<_>>().len();
    assert!(rows[1..].iter().all(|row| different(row) == 4));

    for (row, entry) in rows[1..].iter().zip(formats::read(&year)).step_by(17) {
        let puzzle = entry.puzzle.unwrap();
        assert_eq!(row[1..4], ["9x9", "medium", &grade(&puzzle).unwrap().rating.to_string()]);
        let [page, answer] = [4, 5].map(|file| desk.bytes(&format!("out/{}", row[file])));
        let (page, answer) = (&Pdf::read(&page).pages[0], &Pdf::read(&answer).pages[0]);
        assert!(page.shapes.iter().any(|shape| shape.inks == [0.07, 0.72, 0.91, 0.03]));
        assert_eq!(answer.glyphs.len(), page.glyphs.len() + puzzle.cell_count());
        let solution = unique_solution(&puzzle).unwrap();
        let digit_at = |letter: &str| {
            let rect = page.glyphs.iter().find(|glyph| glyph.text == letter).unwrap().rect;
            let [col, row] = [rect.right, rect.bottom].map(|it| (it * 9.0 / page.width) as usize);
            solution.0[puzzle.cell_at(Position::new(row, col)).unwrap().index()].to_string()
        };
        assert_eq!(row[7], ["A", "B", "C", "D"].map(digit_at).join(" "));
    }
    let fonts = String::from_utf8_lossy(&desk.bytes("out/puzzle-01.pdf")).into_owned();
    assert!(fonts.contains("Libertinus") && !fonts.contains("Noto"));
}

#[test]
fn a_colour_reaches_svg_and_png_and_named_cells_keep_their_order() {
    let desk = Desk::new();
    desk.write("one.txt", TEACHING);
    desk.ok("board one.txt -o b.svg --colour #1b3a5c");
    assert!(desk.text("b.svg").contains(r##"fill="#1b3a5c""##));
    desk.ok("board one.txt -o b.png --color #1b3a5c");
    let picture = image::load_from_memory(&desk.bytes("b.png")).unwrap().into_rgb8();
    assert_eq!(picture[(50, 50)].0, [0x1b, 0x3a, 0x5c]);
    desk.ok("board one.txt --all -o out --mark R3C3;r2c2");
    let row = &index(&desk, "out/index.csv", b',')[1];
    assert_eq!(row[4..], ["puzzle-1.svg", "", "", "4 1", ""]);
}

#[test]
fn a_bad_font_or_prize_cell_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("one.txt", TEACHING);
    for (option, words) in [
        ("--font one.txt", &["one.txt", "not a font"][..]),
        ("--mark r1c2", &["puzzle 1", "r1c2", "a block"]),
        ("--mark r9c9", &["r9c9", "off the board"]),
        ("--mark r2c2,r2c2", &["twice"]),
        ("--mark b2", &["`b2` is not a cell"]),
        ("--mark 5", &["4 empty cells"]),
        ("--mark 27", &["1 to 26"]),
    ] {
        desk.fails(&format!("board one.txt --all -o out {option}"), 2, words);
    }
    assert!(!desk.path("out").exists());
}
