//! Each refusal that a reader can meet has a phrase in every language, and the values to fill it.

use kakuro::explain::Language;
use kakuro::play::{Calendar, answer};
use kakuro::solve::DEFAULT_BUDGET;
use serde_json::json;

#[test]
fn a_refused_import_names_its_phrase_and_its_square() {
    let long = format!("# {0}\n\\45 {1}\n\\45 {1}", "3\\ ".repeat(10), ". ".repeat(10));
    let wide = format!("{0}\n# . . {1}\n# . . {1}", "# ".repeat(70), "# ".repeat(67));
    for (text, phrase, square) in [
        ("Hello", "noPuzzle", None),
        ("2/2/n3746\n2/2/n4637", "twoPuzzles", None),
        ("https://puzz.link/p?kakuro/2/2/n37", "badCode", None),
        ("https://puzz.link/p?sudoku/9/9/g", "otherKind", None),
        (&wide, "badSize", None),
        ("2/2/n3747", "totalsDiffer", None),
        ("2/2/n5555", "several", Some([2, 2])),
        ("2/2/n374j", "badSum", Some([3, 1])),
        ("2/2/n5555/g11", "twice", Some([2, 3])),
        ("# 3\\ 7\\\n\\4 . <img>\n\\6 . .", "notACell", Some([2, 3])),
        ("# 3\\ 7\\\n\\4 . .\n\\6 . . .", "raggedRow", Some([3, 4])),
        ("# 3\\ 7\\\n. . .\n\\6 . .", "edgeCell", Some([2, 1])),
        ("# 3\\ 7\\4\n\\4 . .\n\\6 . .", "noRun", Some([1, 3])),
        ("# 3\\ 7\\\n\\4 1 3\n\\6 2 5", "wrongTotal", Some([1, 3])),
        (&long, "longRun", Some([2, 1])),
    ] {
        let body = json!({ "text": text }).to_string();
        let refusal = answer("import", &body, &Calendar::default(), DEFAULT_BUDGET).unwrap_err();
        let told = refusal.error.translatable.unwrap_or_else(|| panic!("no phrase for {text}"));
        assert_eq!((told.phrase, told.square), (phrase, square), "{text}");
        if let Some([row, col]) = square {
            let line = told.grid.as_ref().unwrap().lines().nth(row - 1).unwrap();
            assert!(line.split(' ').count() >= col, "{text}");
        }
        for language in Language::all() {
            let mut words = language.with_player_phrases()["refusal"][phrase].clone();
            for (name, value) in &told.values {
                words = words.replace(&format!("{{{name}}}"), value);
            }
            assert!(!words.contains(['{', '`']), "{words}");
        }
    }
}
