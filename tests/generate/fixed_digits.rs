//! Digits that a picture fixes in the answer, and cells that spell a secret.

use std::collections::HashSet;

use kakuro::generate::{Batch, Generated, Shape, Spec, generate};
use kakuro::puzzle::{Position, Secret, Sign, Square};
use kakuro::solve::{Level, PrizeCells, grade, unique_solution};
use proptest::prelude::*;

use crate::common::{Desk, TEACHING, cases, seeded};
use crate::promises::{is_connected, white_cells};
use crate::spec;

/// The kind for a picture that has `/` between its rows.
fn drawn(picture: &str, level: Level) -> Spec {
    let shape = Shape::from_picture(&picture.replace('/', "\n")).unwrap();
    Spec { shape: Some(shape), ..Spec::new(shape.size().unwrap(), level) }
}

/// What the lettered cells spell, with a space for each gap.
fn spelt(made: &Generated, cells: &PrizeCells) -> String {
    let prize = cells.of(&made.puzzle, &made.solution).unwrap();
    assert!(prize.cells.iter().all(|&cell| made.puzzle.given(cell).is_none()));
    let read = |sign: &Sign<_>| match sign {
        Sign::Hidden(cell) if prize.cells.contains(cell) => {
            made.solution.0[cell.index()].to_string()
        }
        Sign::Hidden(_) => "?".into(),
        Sign::Zero => "0".into(),
        Sign::Gap => " ".into(),
    };
    prize.line.iter().map(read).collect()
}

proptest! {
    #![proptest_config(seeded(cases(60)))]

    #[test]
    fn fixed_digits_are_in_the_answer_and_never_printed(
        (cols, rows) in (8..=24usize, 8..=24usize),
        level in prop::sample::select(&Level::ALL[..]),
        digits in prop::collection::vec((0..24usize, 0..24usize, 1..=9u8), 1..=10),
        givens in prop::sample::select(&[0, 0, 4][..]),
        seed: u32,
    ) {
        let mut picture = vec![vec!["?".to_owned(); cols]; rows];
        digits.iter().for_each(|&(row, col, it)| picture[row % rows][col % cols] = it.to_string());
        let text = Vec::from_iter(picture.iter().map(|row| row.concat())).join("/");
        let spec = Spec { givens, ..drawn(&text, level) };
        prop_assume!(spec.check().is_ok());
        prop_assert_eq!(spec.shape.unwrap().to_string().parse().ok(), spec.shape);

        let puzzle = generate(spec, &seed.to_string()).unwrap().puzzle;
        let solution = unique_solution(&puzzle).unwrap();
        for (row, col, _) in digits {
            let (row, col) = (row % rows, col % cols);
            let cell = puzzle.cell_at(Position::new(row + 1, col + 1)).unwrap();
            prop_assert_eq!(&solution.0[cell.index()].to_string(), &picture[row][col]);
            prop_assert!(puzzle.given(cell).is_none());
        }
        prop_assert_eq!((grade(&puzzle).unwrap().level, puzzle.givens().len()), (Some(level), givens));
        prop_assert!(is_connected(&puzzle));
    }

    #[test]
    fn lettered_cells_spell_any_secret(
        secret in "[0-9]{0,9}[1-9]( [0-9]{1,8}){0,2}",
        side in 7..=16usize,
        level in prop::sample::select(&Level::ALL[..2]),
        givens in 0..=3usize,
    ) {
        let parsed: Secret = secret.parse().unwrap();
        let batch = Batch::new(Spec { givens, ..spec(&side.to_string(), level) }, &secret, 0).unwrap();
        let made = batch.spelling(Some(&parsed)).next_new(&mut HashSet::new()).unwrap();
        let cells = PrizeCells::Spelling { secret: parsed, fixed: Vec::new() };
        prop_assert_eq!(spelt(&made, &cells), secret);
    }
}

#[test]
fn a_message_keeps_the_symmetry_and_the_largest_sum_and_is_lettered_first() {
    let picture = "????????/?147????/????????/??2??2??/????????/????????/????????/????????";
    let spec = Spec { max_sum: 24, ..drawn(picture, Level::Medium) };
    for seed in ["a", "b", "c", "d"] {
        let made = generate(spec, seed).unwrap();
        let puzzle = &made.puzzle;
        let turned = |at: &Position| puzzle.square(Position::new(9 - at.row, 9 - at.col));
        assert!(white_cells(puzzle).iter().all(|at| turned(at) == Square::White));
        assert!(puzzle.runs().iter().all(|run| run.sum <= Some(24)));

        let fixed = spec.fixed_digits();
        let cells =
            PrizeCells::Spelling { secret: "14/07/22".parse().unwrap(), fixed: fixed.clone() };
        assert_eq!(spelt(&made, &cells), "14 07 22");
        let lettered = cells.of(puzzle, &made.solution).unwrap().cells;
        assert!(lettered.iter().map(|&it| puzzle.position(it)).eq(fixed.iter().map(|it| it.0)));
    }
}

#[test]
fn digits_that_no_symmetric_grid_can_hold_still_get_a_puzzle() {
    for picture in
        ["??????/??????/?86249/??????/??????/15963?", "?4???4/?2????/????2?/??4?6?/9????7/??18??"]
    {
        let spec = drawn(picture, Level::Easy);
        let puzzle = generate(spec, "1").unwrap().puzzle;
        let solution = unique_solution(&puzzle).unwrap();
        for (at, digit) in spec.fixed_digits() {
            assert_eq!(solution.0[puzzle.cell_at(at).unwrap().index()], digit);
        }
        assert_eq!(grade(&puzzle).unwrap().level, Some(Level::Easy));
    }
}

#[test]
fn digits_that_cannot_stand_together_are_refused_by_cell() {
    let desk = Desk::new();
    for (picture, options, code, words) in [
        ("?????/?22??/?????", "", 2, ["2 at r3c3 and the 2 at r3c4", "same digit twice"]),
        ("2?2??/?????/?????", "", 2, ["2 at r2c2 and the 2 at r2c4", "same digit twice"]),
        ("?5?/?.?/?5?/???", "", 2, ["5 at r2c3 and the 5 at r4c3", "same digit twice"]),
        ("????/?12?/?21?/????", "", 2, ["1 at r4c4", "two answers"]),
        ("?????/?98??/?????", "--max-sum 12", 2, ["8 at r3c4", "17 or more"]),
        ("?????/?20??/?????", "", 2, ["r3c4", "cannot hold a 0"]),
        ("??????/12345./?????6/?????7/?????8/?????9", "", 2, ["9 at r7c7", "left for r3c7"]),
        ("?????/?123?/?231?/?312?/?????", "", 1, ["no puzzle could be made", "2 at r5c5"]),
    ] {
        desk.write("p.txt", picture.replace('/', "\n"));
        desk.fails(format!("generate --shape p.txt --seed 1 {options}").trim(), code, &words);
    }
}

#[test]
fn ones_and_zeros_still_draw_a_shape_and_a_date_is_still_a_title() {
    let read = |picture: &str| Shape::from_picture(&picture.replace('/', "\n")).unwrap();
    assert_eq!(read("0110/1111/1111/0110"), read("-??-/????/????/-??-"));
    assert_eq!(read("0110/1711/1111/0110"), read("-??-/?7??/????/-??-"));
    assert_eq!(read("May 2027/????/1357/????"), read("?,?,?,?/1,3,5,7/?,?,?,?"));
    assert_eq!(read("1???/????/???1").digits().len(), 2);
}

#[test]
fn a_board_draws_its_secret_or_says_why_it_cannot() {
    let desk = Desk::new();
    desk.write("own.txt", TEACHING);
    desk.ok("board own.txt --secret 40.31 -o secret.svg");
    // Three cells of 9 mm each way, and two lines to write on.
    let svg = desk.text("secret.svg");
    assert!(svg.contains(r#" width="27mm""#) && svg.contains(r#" height="63mm""#));
    assert_eq!("４０．３１".parse::<Secret>().unwrap(), "40.31".parse().unwrap());
    desk.fails("board own.txt --secret 15 -o b.svg", 1, &["own.txt", "holds a 5"]);
    desk.fails("board own.txt --secret 1a -o b.svg", 2, &["`a`"]);
    desk.fails("board own.txt --secret 00 -o b.svg", 2, &["from 1 to 9"]);
    desk.fails(&format!("board own.txt --secret {} -o b.svg", "1".repeat(27)), 2, &["too long"]);
}
