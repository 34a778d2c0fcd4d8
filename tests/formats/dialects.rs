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
        ["-", "x", ""],
        [".", "-", ""],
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
        "3: easy",
        "2 - 6x6",
        "10:30",
        "1, 2, 3",
        "* * *",
        "- - - - - - - - -",
        "Set on 12/5/2027.",
        "No, level, size\n1, easy, 8x8\n2, easy, 8x8\n3, hard, 9x9",
        "% https://puzz.link/p?kakuro/2/2/n3746",
        "# From https://puzz.link/p?kakuro/2/2/n3746",
        "Made at https://puzz.link/p?kakuro and kept in kakuro/2027/easy.txt",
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
fn a_comma_or_a_colon_may_divide_a_clue() {
    for (words, divider) in [(["0", "-", ""], ","), (["0", "-1", ""], ":"), ([".", "x", "0"], ":")]
    {
        for between in [" ", "   ", "\t", "|", ";"] {
            let [first, second] = [SAMPLE, TEACHING]
                .map(|grid| respell(grid, words, ["", between, ""]).replace('\\', divider));
            reads_as(&format!("6 5\n{first}\n3 3\n{second}\n{first}"), &[SAMPLE, TEACHING, SAMPLE]);
        }
    }
    let rimmed = "# # #\n# 3\\ 7\\\n\\4 . .\n\\6 . .\n# # #\n";
    reads_as("- - -\n- 3, 7,\n,4 0 0\n,6 0 0\n- - -\n", &[rimmed]);
}

#[test]
fn a_grid_with_every_digit_is_an_answer() {
    for answer in [
        "# 3\\ 7\\\n\\4 1 3\n\\6 2 4\n",
        "# # #\n# 1 3\n# 2 4\n",
        "# # #\n\n# 1 3\n\n# 2 4\n",
        "- - -\n- 1 3\n- 2 4\n",
        "0,0,0\n0,1,3\n0,2,4\n",
        ". . .\n. 1 3\n. 2 4\n",
    ] {
        reads_as(answer, &[TEACHING]);
        reads_as(&format!("Answer 1:\n{answer}\nAnswer 2:\n{answer}"), &[TEACHING; 2]);
    }
}

#[test]
fn grids_side_by_side_are_read_one_by_one() {
    let beside = |left: &str, gap: &str, right: &str| -> String {
        let mut left = left.lines();
        right.lines().map(|row| format!("{}{gap}{row}\n", left.next().unwrap_or(",,"))).collect()
    };
    let other = "# 4\\ 7\\\n\\5 . .\n\\6 . .\n";
    for gap in ["  ", "      ", "\t"] {
        let three = beside(&beside(TEACHING, gap, other), gap, TEACHING);
        reads_as(&three, &[TEACHING, other, TEACHING]);
    }
    let [short, tall] = [TEACHING, SAMPLE].map(|grid| grid.replace(' ', ","));
    reads_as(&beside(&short, ",,", &tall), &[TEACHING, SAMPLE]);

    // With even spaces it is one board, which a book refuses.
    let joined = beside(TEACHING, " ", other);
    reads_as(&joined, &[&joined]);
    let refusal = kakuro::formats::read_one(&joined).unwrap().check_one_part().unwrap_err();
    assert_eq!(refusal.place.as_deref(), Some("r2c5"));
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

#[test]
fn letter_clues_read() {
    let cell = |cell: &str| match (cell, cell.split_once('\\')) {
        (_, Some((down, across))) => [("C", down), ("F", across)]
            .map(|(letter, sum)| if sum.is_empty() { sum.into() } else { format!("{letter}{sum}") })
            .concat(),
        (".", _) => "?".into(),
        _ => "*".into(),
    };
    let [first, second] = [SAMPLE, TEACHING].map(|grid| {
        let rows = Vec::from_iter(grid.lines().map(|row| Vec::from_iter(row.split(' ').map(cell))));
        let lines: String = rows.iter().map(|row| row.join(",") + "\n").collect();
        format!("{},{}\n{lines}", rows.len(), rows[0].len())
    });
    assert_eq!(second, "3,3\n*,C3,C7\nF4,?,?\nF6,?,?\n");
    for gap in ["", "\n", "\n* * *\n"] {
        let text = format!("{first}{gap}{second}");
        for text in
            [text.to_lowercase(), text.replace(',', "; "), text.replace('\n', ",\r\n"), text]
        {
            reads_as(&text, &[SAMPLE, TEACHING]);
        }
    }
    let slip = kakuro::formats::read_one(&second.replace("F6", "G6")).unwrap_err().to_string();
    assert!(slip.starts_with("line 4, r3c1: `G6` is not a cell"), "{slip}");
}
