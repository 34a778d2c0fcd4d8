//! `convert`, and INPUT in all its forms.

use std::fs::File;

use crate::SAMPLE;
use crate::common::{Desk, TEACHING};

const URL: &str = "https://puzz.link/p?kakuro/2/2/n3746";

#[test]
fn every_format_is_input_to_every_command() {
    let desk = Desk::new();
    desk.write("two.txt", format!("{SAMPLE}\n{TEACHING}"));
    for format in ["text", "JSON", "url", "pzprv3", "penpa"] {
        desk.write("two", desk.ok(&format!("convert two.txt --format {format}")).stdout);
        assert_eq!(desk.ok("convert two").stdout, desk.text("two.txt"));
        assert!(desk.ok("explain two --number 2").stdout.contains("Only 1 suits both runs"));
        desk.ok("board two --number 2 -o board.svg");
        desk.write("one", desk.ok(&format!("convert {URL} --format {format}")).stdout);
        assert!(desk.ok("solve one --json").stdout.contains("1324"));
        assert!(desk.ok("grade one --json").stdout.contains("easy"));
    }
    desk.fails("explain two --number 3", 2, &["no puzzle 3", "1 to 2"]);
    desk.fails("convert two --format ipuz", 2, &["text, json, url, pzprv3"]);
    desk.fails("convert absent.txt", 2, &["absent.txt", "cannot read"]);
}

#[test]
fn what_solve_prints_reads_as_the_puzzles() {
    let desk = Desk::new();
    desk.write("made.txt", desk.ok("generate --size 8 --level easy --count 3 --seed 1").stdout);
    desk.write("answers.txt", desk.ok("solve made.txt").stdout);
    assert_eq!(desk.ok("convert answers.txt").stdout, desk.text("made.txt"));
}

#[test]
fn what_cannot_be_read_or_written_is_called_by_its_name() {
    let desk = Desk::new();
    desk.write("sheet.xlsx", b"PK\x03\x04\x14\0\x06\0");
    desk.fails("convert sheet.xlsx", 2, &["spreadsheet", "CSV"]);
    desk.fails("convert https://swaroopg92.github.io/penpa-edit/?m=edit&p=7VRb", 2, &["Penpa+"]);
    desk.fails("convert https://example.com/kakuro", 2, &["the link", "no puzzle here"]);
    desk.write("given.txt", format!("# 5\\ 5\\\n\\5 1 .\n\\5 . .\n\n{TEACHING}"));
    let outcome = desk.fails("convert given.txt --format penpa", 1, &["puzzle 1", "given digits"]);
    assert_eq!(
        outcome.stdout,
        format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={URL}\n")
    );
}

#[test]
fn utf_16_from_notepad_reads_from_a_file_and_from_standard_input() {
    let desk = Desk::new();
    let text = format!("\u{feff}Rätsel 1\n{TEACHING}").replace('\n', "\r\n");
    desk.write("grid.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(desk.ok("convert grid.txt --format url").stdout.trim(), URL);
    let piped =
        desk.command("convert -").stdin(File::open(desk.path("grid.txt")).unwrap()).output();
    assert_eq!(piped.unwrap().stdout, TEACHING.as_bytes());
}

#[test]
fn the_good_puzzles_of_a_file_are_printed_and_each_bad_one_named() {
    let desk = Desk::new();
    desk.write("mixed.txt", format!("2/2/n37\n{URL}\n2/2/n3Z46\n{URL}\n"));
    let places = ["mixed.txt, puzzle 1, line 1", "mixed.txt, puzzle 3, line 3, r1c3"];
    let outcome = desk.fails("convert mixed.txt", 2, &places);
    assert_eq!(outcome.stdout, format!("{TEACHING}\n{TEACHING}"));
}

#[test]
fn input_past_a_limit_is_refused() {
    let desk = Desk::new();
    File::create(desk.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    desk.fails("convert huge.txt", 2, &["64 MiB"]);
    desk.write("other.txt", "{\n".repeat(100_000));
    let outcome = desk.fails("convert other.txt", 2, &["line 1001", "limit of 1000 bad puzzles"]);
    assert_eq!(outcome.stderr.matches("error:").count(), 1001);
}

#[test]
fn a_typed_answer_is_the_first_of_two_solutions() {
    let typed = "# # # # # # # #\n# 1 3 # # # 7 9\n# 2 1 4 6 # 1 3\n# # 2 1 3 5 4 6\n\
                 # # 7 2 1 4 8 #\n# 9 8 6 4 7 5 #\n# 7 9 # 2 1 3 4\n# 8 6 # # # 2 1\n";
    let desk = Desk::new();
    desk.write("typed.txt", typed);
    let printed = desk.fails("solve typed.txt", 1, &["more than one solution"]).stdout;
    let (verdict, grid) = printed.split_once('\n').unwrap();
    let cells = Vec::from_iter(grid.split_whitespace());
    let firsts = Vec::from_iter(cells.iter().map(|cell| &cell[..1]));
    assert_eq!(firsts, Vec::from_iter(typed.split_whitespace()));
    let differing = (0..64).filter(|&index| cells[index].contains('/'));
    let names =
        Vec::from_iter(differing.map(|index| format!("r{}c{}", index / 8 + 1, index % 8 + 1)));
    assert!(names.len() >= 4 && verdict.ends_with(&format!("differ at {}", names.join(", "))));
}
