//! Boards drawn across the whole range of every option. `KAKURO_CASES` asks for more of them.

use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{Desk, cases, outside, seeded};

/// Each option with one of its values, or left out.
fn option(name: &'static str, values: &'static [&'static str]) -> impl Strategy<Value = String> {
    let named = select(values).prop_map(move |value| format!("--{name} {value} "));
    prop::option::of(named).prop_map(Option::unwrap_or_default)
}

#[test]
fn sums_far_apart_in_one_row_are_written() {
    let desk = Desk::new();
    let blocks = "# ".repeat(60);
    let row = |left: &str, right: &str| format!("{left} {blocks}{right}\n");
    let top = row("# 3\\ 7\\", "# 3\\ 7\\");
    desk.write("wide.txt", top + &row("\\4 . .", "\\4 . .") + &row("\\6 . .", "\\6 . ."));
    desk.ok("board wide.txt --solution -o b.pdf");
    if outside::available() {
        outside::assert_sound(&desk, "b.pdf");
    }
}

proptest! {
    #![proptest_config(seeded(cases(24)))]

    #[test]
    fn any_board_is_a_pdf_that_other_tools_accept(
        cols in 4..=50, rows in 4..=50, seed: u16,
        level in select(&["easy", "medium", "hard", "expert"][..]),
        kind in prop_oneof![
            option("shape", &["diamond", "ring", "cross", "heart", "tree", "star"]),
            option("max-sum", &["17", "30"]),
            option("max-run", &["4", "7"]),
            option("givens", &["1", "5"]),
            option("band", &["gentle", "tough"]),
        ],
        options in [
            option("clue-style", &["gray", "black", "hatched", "triangles", "two-tone", "tiles"]),
            option("width", &["5mm", "40mm", "3.5in", "19cm", "19in"]),
            option("color", &["navy", "yellow", "#c03", "cmyk(0,0,0,100)"]),
            option("mark", &["1", "6"]),
            option("font", &["font.ttf"]),
            option("solution", &["", "--no-clues"]),
        ],
    ) {
        let (desk, options) = (Desk::new(), options.concat());
        desk.write("font.ttf", notosans::BOLD_ITALIC_TTF);
        let puzzle = format!("--size {cols}x{rows} --level {level} --seed {seed} {kind}");
        let outcome = desk.run(&format!("board {puzzle}{options}-o b.pdf"));
        if outcome.code != Some(0) {
            // Only a puzzle that cannot be made may be refused.
            let refusal = desk.run(&format!("generate {puzzle}"));
            prop_assert!(matches!(refusal.code, Some(1 | 2)), "{}", outcome.stderr);
            prop_assert!(outcome.stderr.contains("help:") && !desk.path("b.pdf").exists());
            return Ok(());
        }
        if outside::available() {
            outside::assert_sound(&desk, "b.pdf");
        }
    }
}
