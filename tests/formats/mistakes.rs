//! Bad puzzles: each gets its place and cause, and hides no other.

use crate::common::TEACHING;
use crate::read;

#[test]
fn a_bad_puzzle_is_named_and_its_neighbours_are_read() {
    let wide = "# ".repeat(2000);
    let tall = format!("# # #\n{}", "# . .\n".repeat(300));
    for (bad, words) in [
        ("# 3\\ 7\\\n\\4 . .\n\\18 . .", "line 7, r3c1: 2 cells cannot total 18"),
        ("# 3\\ 7\\\n\\4 . . .\n\\6 . .", "line 6: row 2 has 4 cells, but the grid is 3 wide"),
        ("# 3\\\n\\4 . .\n\\6 . .", "line 5: row 1 has 2 cells"),
        ("# 3\\ 7\\\n\\4 . .\n\\6", "line 7: row 3 has 1 cell,"),
        ("# 3\\ 7\\\n\\4 . .\n\\6 . .\n# ?", "line 8, r4c2: `?` is not a cell"),
        ("# 3\\ 7\\\n\\4 one two\n\\6 . .", "line 6, r2c2: `one` is not a cell"),
        ("# 3\\ 7\\\n\\4 12 .\n\\6 . .", "a given digit as 1 to 9"),
        ("# 3/ 7/\n/4 . .\n/6 . .", "with a backslash"),
        ("# 3\\ 700\\\n\\4 . .\n\\6 . .", "sums up to 45"),
        ("#,3\\,7\\\n\\4,,.\n\\6,.,.", "line 6, r2c2: this cell is empty"),
        ("# 3\\ 7\\\n\\4 . \u{1b}[2J\n\\6 . .", "`\u{fffd}[2J`"),
        ("# . 7\\\n\\4 . .\n\\6 . .", "line 5, r1c2: a white cell has no room"),
        ("# D3 D7\n\nA4 . .\n\nA6 . .", "line 5, r1c2: `D3` is not a cell"),
        ("XXX\nX..\nX..\n3 7 4 6", "line 5: this looks like a grid"),
        ("[[-1, 300, 700], [4, 0, 0], [6, 0, 0]]", "line 5"),
        ("# 3\\ 7\\\n\\4 1 3\n\\6 2 5", "line 5, r1c3: the Down sum is 7, but its digits make 8"),
        ("# # #\n# 1 3\n# 1 4", "line 7, r3c2: 1 is twice in the Down run"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVTf/b+9A==&a=Rc0=", "a Penpa+ link"),
        ("2/2/n3746/gz1", "given digits at the end of the code"),
        (&wide, "past the limit of 200 cells"),
        (&tall, "3x301 is outside the limits"),
        ("2/2/n374", "line 5, r3c1: the code ends early"),
        ("2/2/n37466", "`6` is left over"),
        ("2/2/z3746", "more cells than 3x3"),
        ("2/2/n37é6", "`é` is not a sum"),
        ("18446744073709551615/2/n", "outside the limits"),
        ("https://puzz.link/p?nurikabe/5/5/g5k", "`nurikabe`, not to a Kakuro"),
        ("pzprv3/sudoku/9", "`sudoku`, not a Kakuro"),
        ("pzprv3/kakuro/2/2/0 3 7/4 . .", "ends early"),
        ("pzprv3\nkakuro\n2\n2\n0 3 7\n4 . 5\n6 . .", "r2c3: `5` is not a pzprv3 cell"),
        ("pzprv3/kakuro/9999999999/9999999999", "outside the limits"),
        (r#"{"version":1,"cols":3,"#, "not a puzzle in JSON"),
        (r#"{"version":1,"cols":3,"rows":3,"cells":[]}"#, "not 3 rows of 3"),
        (r#"{"version":1,"cols":3,"rows":3,"cells":[[{"acros":3}]]}"#, "`acros`"),
        (r#"{"version":1,"cells":[[{"\u001b[2J":3}]]}"#, "`\u{fffd}[2J`"),
        (r#"{"version":2,"grid":""}"#, "version 2, of a newer release"),
    ] {
        let entries = read(&format!("{TEACHING}\n{bad}\n\n{TEACHING}"));
        let [before, Err(error), after] = &entries[..] else { panic!("{bad}: {entries:#?}") };
        assert!(error.contains(words) && error.contains("help: "), "{bad}: {error}");
        assert_eq!([before, after], [&Ok(TEACHING.into()); 2], "{bad}");
    }
}

#[test]
fn a_text_without_a_puzzle_says_so() {
    for text in ["", "\n\n", "% nothing yet\n", "Dear editor,\nhere it is."] {
        let entries = read(text);
        assert!(matches!(&entries[..], [Err(error)] if error.contains("no puzzle")), "{entries:?}");
    }
}
