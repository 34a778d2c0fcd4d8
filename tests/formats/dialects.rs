//! The same puzzles, as other tools write them and as people save them.

use crate::common::TEACHING;
use crate::{SAMPLE, reads_as};

/// `grid` with other words for white, block and no sum, and other things around its cells.
fn respell(
    grid: &str,
    [white, block, none]: [&str; 3],
    [start, between, end]: [&str; 3],
) -> String {
    let cell = |cell: &str| match (cell, cell.split_once('\\')) {
        (_, Some((down, across))) => {
            [down, across].map(|sum| if sum.is_empty() { none } else { sum }).join("\\")
        }
        (".", _) => white.into(),
        _ => block.into(),
    };
    let row = |row: &str| row.split(' ').map(cell).collect::<Vec<_>>().join(between);
    grid.lines().map(|line| format!("{start}{}{end}\n", row(line))).collect()
}

#[test]
fn every_spelling_reads_with_every_separator() {
    let words = [
        [".", "#", ""],
        ["0", "x", "0"],
        ["_", "X", "-"],
        ["_____", "\\", "_"],
        ["0", ".", ""],
        ["", "#", ""],
        ["", ".....", "_"],
        ["", ".", "0"],
    ];
    let frames = [
        ["", " ", ""],
        ["   ", " \u{a0} ", "  "],
        ["", ",", ""],
        ["", ", ", " % a remark"],
        [";;", ";", ";;;"],
        ["\"", "\",\"", "\""],
        ["", "\t", ""],
        ["", "|", ""],
        ["| ", " | ", " |"],
        ["│", "│", "│"],
    ];
    for words in words {
        for frame in frames {
            // Spaces cannot separate empty cells.
            if words[0].is_empty() && frame[1].trim_matches([' ', '\u{a0}']).is_empty() {
                continue;
            }
            let [first, second] = [SAMPLE, TEACHING].map(|grid| respell(grid, words, frame));
            for gap in ["\n", ",,,\n", "\n% two\n\n", "Puzzle 2\n", "-----\n"] {
                reads_as(&format!("{first}{gap}{second}"), &[SAMPLE, TEACHING]);
            }
        }
    }
}

#[test]
fn titles_sizes_and_comments_are_passed_over() {
    for head in [
        "Sunday's Kakuro",
        "Kakuro no. 3/12, hard",
        "2027",
        "12/5/2027",
        "5x6",
        "5 6",
        "5 x 6",
        "sep=;",
        "Title,,,,",
        "#",
        "# 1/3",
        "# 5 x 6",
        "### Kakuro ###",
        "# From https://example.com/?s=5x6",
        "# A clue is written 4\\12",
        "https://example.com/kakuro",
        "// \\4 . .",
        "% \\4 . .",
        "[easy]",
    ] {
        reads_as(&format!("{head}\n{SAMPLE}\n{head}\n{TEACHING}\n{head}"), &[SAMPLE, TEACHING]);
    }
}

#[test]
fn line_ends_rules_and_empty_rows_change_nothing() {
    let two = format!("{SAMPLE}\n{TEACHING}");
    for end in ["\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\n-----+-----\n", "\n\u{feff}"] {
        reads_as(&two.replace('\n', end), &[SAMPLE, TEACHING]);
    }
    for gap in ["\n", ";;;;\n", "% a remark\n", "# a remark\n"] {
        reads_as(&two.replace("# \\9", &format!("{gap}# \\9")), &[SAMPLE, TEACHING]);
    }
    reads_as(&two.replace(' ', "\t\t"), &[SAMPLE, TEACHING]);
    reads_as(two.trim_end(), &[SAMPLE, TEACHING]);
    reads_as(",3\\,7\\\n\\4,.,.\n\\6,.,.", &[TEACHING]);
}

#[test]
fn links_read_in_every_form() {
    for link in [
        "2/2/n3746",
        "https://puzz.link/p?kakuro/2/2/n3746",
        "http://pzv.jp/p.html?kakuro_edit/2/2/n3746/",
        "puzz.link/p?kakuro_play/2/2/n3746",
        "<HTTPS://puzz.link/p?kakuro%2F2%2F2%2Fn3746&from=mail>",
        "\"https://puzz.link/p?kakuro/2/2/n3746\",,",
        "http://localhost:8045/?p=2/2/n3746",
    ] {
        reads_as(link, &[TEACHING]);
    }
    reads_as("2/2/n-70a", &["# # 7\\\n# . .\n\\10 . .\n"]);
}

#[test]
fn pzprv3_has_across_first_and_may_carry_answers() {
    let file = "pzprv3\nkakuro\n2\n3\n0 -1 0 7\n-1 -1,-1 4,2 .\n0 6,0 . .\n. . 4\n. 2 .[1,,,]\n";
    let grid = "# # # 7\\\n# # 2\\4 .\n# \\6 . .\n";
    let info = "info:{\n \"metadata\": {\n  \"author\": \"A. Setter\"\n }\n}\n";
    let all = format!("{file}{}\n{file}{info}{TEACHING}", file.replace('\n', "/"));
    reads_as(&all, &[grid, grid, grid, TEACHING]);
}

#[test]
fn the_first_version_of_our_json_reads_flat_or_indented() {
    let flat = r#"{"version":1,"cols":3,"rows":3,"cells":[[{},{"down":3},{"down":7}],[{"across":4},null,null],[{"across":6},null,null]]}"#;
    let value: serde_json::Value = serde_json::from_str(flat).unwrap();
    let list = serde_json::json!([value, value]);
    reads_as(&format!("{flat}\n{value:#}\n{list:#}"), &[TEACHING; 4]);
}
