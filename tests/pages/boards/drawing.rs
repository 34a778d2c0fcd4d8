//! The drawing that every board comes from.

use kakuro::draw::{Board, Border, ClueStyle, Ink, Layer, Weight};
use kakuro::formats;
use kakuro::puzzle::{CellId, Digit, DigitSet, Position, Puzzle};
use kakuro::solve::unique_solution;
use proptest::prelude::*;

use crate::common::{assert_looks_like, seeded};

/// It has a block with two sums, one with none, and a corner that an outline can leave out.
fn puzzle() -> Puzzle {
    formats::read_one("# # 16\\ 3\\\n# 17\\8 . .\n\\19 . . .\n\\9 . # #\n").unwrap()
}

fn solvable() -> Puzzle {
    formats::read_one("# 3\\ 7\\ #\n\\4 . . 4\\\n\\7 . . .\n# # \\3 .\n").unwrap()
}

fn looks_like(name: &str, board: &Board<'_>) {
    let png = board.draw(28.0).png(110).unwrap();
    assert_looks_like(&format!("tests/pages/boards/images/{name}.png"), &png);
}

#[test]
fn each_clue_style_and_border_looks_as_it_did() {
    let puzzle = puzzle();
    let borders = [Border::Round, Border::Regular, Border::Thin, Border::Heavy];
    for (style, border) in ClueStyle::ALL.into_iter().zip(borders.into_iter().cycle()) {
        looks_like(style.name(), &Board { style, border, ..Board::new(&puzzle) });
    }
}

#[test]
fn a_diagram_and_a_shaped_answer_look_as_they_did() {
    let (puzzle, cell) = (solvable(), CellId::new(0));
    let digits = |low, high| DigitSet::between(low, high);
    let diagram = Board {
        marks: vec![digits(1, 3), digits(1, 9), digits(1, 2), digits(4, 6)],
        struck: vec![digits(2, 3)],
        letters: vec![(cell, 'A')],
        runs: puzzle.runs_through(cell).into(),
        faded: true,
        ..Board::new(&puzzle)
    };
    looks_like("diagram", &diagram);
    let outside = [(0, 0), (0, 3), (3, 0), (3, 1)].map(|(row, col)| Position::new(row, col));
    let given = [(cell, Digit::new(1).unwrap())];
    let shaped = puzzle.clone().with_outside(outside).unwrap().with_givens(given).unwrap();
    looks_like("shaped", &Board::new(&shaped).solved(&unique_solution(&shaped).unwrap()));
}

#[test]
fn a_given_is_unlike_an_entry_and_a_map_has_no_type() {
    let given = [(CellId::new(0), Digit::new(1).unwrap())];
    let puzzle = solvable().with_givens(given).unwrap();
    let lettering = |board: Board<'_>| -> Vec<_> {
        let layers = board.draw(20.0).layers.into_iter();
        let kind = |layer| match layer {
            Layer::Lettering(it) => Some((it.weight, it.labels.len())),
            _ => None,
        };
        layers.filter_map(kind).collect()
    };
    let answer = Board::new(&puzzle).without_clues().solved(&unique_solution(&puzzle).unwrap());
    assert_eq!(answer.extent(), (3.0, 3.0));
    assert_eq!(lettering(answer), [(Weight::Bold, 1), (Weight::Regular, 5)]);
    assert_eq!(lettering(Board::map(&puzzle)), []);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn from_the_least_cell_up_type_is_legible_and_touches_no_line_or_other_type(
        least_type in 7.0..20.0, growth in 1.0..3.0, marks in 0..DigitSet::COUNT,
        style in prop::sample::select(&ClueStyle::ALL[..]), is_lettered: bool,
    ) {
        let puzzle = puzzle();
        let letters = puzzle.cells().zip('A'..).filter(|_| is_lettered).collect();
        let pencilled = Board::new(&puzzle).pencilled(&[DigitSet::from_index(marks); 6]);
        let board = Board { least_type, style, letters, ..pencilled };
        let cell = board.least_cell() * growth;
        let (mut line, mut boxes, mut diagonal_inks) = (f64::MAX, Vec::new(), Vec::new());
        for layer in board.draw(cell).layers {
            match layer {
                Layer::Lines(lines) => {
                    line = line.min(lines.thickness);
                    let [from, to] = lines.ends[0];
                    diagonal_inks.extend((from.0 < to.0 && from.1 < to.1).then_some(lines.ink));
                }
                Layer::Lettering(it) => {
                    prop_assert!(it.size >= least_type);
                    prop_assert_eq!(it.weight == Weight::Bold, it.ink == Ink::Paper);
                    // The ink of Noto Sans's figures, in ems.
                    boxes.extend(it.labels.iter().map(|label| {
                        let half = (0.55 * label.text.len() as f64 - 0.06) / 2.0 * it.size;
                        (label.centre, half, 0.365 * it.size, it.ink)
                    }));
                }
                Layer::Fill(_) => {}
            }
        }
        prop_assert!(line >= 0.75);
        for (index, &((x, y), wide, high, ink)) in boxes.iter().enumerate() {
            let [left, right] = [-wide, wide].map(|side| x % cell + side);
            let [top, bottom] = [-high, high].map(|side| y % cell + side);
            let from_rules = left.min(top).min(cell - right.max(bottom)) - line / 2.0;
            let square = Position::new((y / cell) as usize, (x / cell) as usize);
            let is_sum = puzzle.cell_at(square).is_none();
            prop_assert!(from_rules > 0.0 && (!is_sum || from_rules > 0.04 * cell));
            let from_diagonal = (left - bottom).max(top - right) / 2f64.sqrt();
            // A sum may stand up against a diagonal of another ink.
            let clearance = if diagonal_inks.contains(&ink) { line / 2.0 } else { -0.02 * cell };
            prop_assert!(!is_sum || from_diagonal > clearance);
            for &((other_x, other_y), other_wide, other_high, _) in &boxes[..index] {
                let apart = ((x - other_x).abs() - wide - other_wide, (y - other_y).abs() - high - other_high);
                prop_assert!(apart.0.max(apart.1) > 0.1 * least_type);
            }
        }
    }
}

/// The lightness of a point in a square, from 0 to 255.
fn lightness(board: &Board<'_>, cell: f64, (row, col): (u8, u8), (x, y): (f64, f64)) -> u8 {
    let picture =
        image::load_from_memory(&board.draw(cell).png(600).unwrap()).unwrap().into_luma8();
    let pixel = |cells: f64| (cells * cell * 600.0 / 72.0) as u32;
    picture.get_pixel(pixel(f64::from(col) + x), pixel(f64::from(row) + y))[0]
}

#[test]
fn a_small_block_with_two_sums_does_not_look_like_a_cell() {
    let puzzle = puzzle();
    for style in ClueStyle::ALL.into_iter().filter(|&style| style != ClueStyle::Hatched) {
        for cell in [16.5, 17.0, 20.0, 22.7] {
            let board = Board { style, ..Board::new(&puzzle) };
            let under_down_sum = lightness(&board, cell, (1, 1), (0.14, 0.42));
            assert!(under_down_sum <= 195, "{style:?} at {cell} pt: {under_down_sum}");
        }
    }
}

#[test]
fn a_maps_lines_show_between_cells_that_are_filled() {
    let puzzle = puzzle();
    let map = Board { shaded: puzzle.cells().collect(), ..Board::map(&puzzle) };
    let [line, cell] = [0.0, 0.5].map(|x| lightness(&map, 3.2, (2, 2), (x, 0.5)));
    assert!(line + 30 < cell, "{line} beside {cell}");
}
