//! The line under a board on which a reader writes what the lettered cells spell.

use super::scale::{Labels, Sketch};
use crate::draw::{Ink, Layer, Weight};
use crate::puzzle::{Position, Prize, Sign};

/// How far under the board, or under the line before, a digit's middle, its rule and its letter's
/// middle lie, in cells.
const DIGIT: f64 = 0.85;
const RULE: f64 = 1.3;
const LETTER: f64 = 1.62;
/// The share of a digit's place that its rule takes.
const RULE_WIDTH: f64 = 0.8;

/// A short rule for each digit, with its cell's letter below. A 0 is printed, and so is the digit
/// of a cell that is filled in.
pub fn layers(sketch: &Sketch) -> impl Iterator<Item = Layer> {
    let (board, window) = (sketch.board, &sketch.board.window);
    let (mut labels, mut rules) = (Labels::default(), Vec::new());
    let count = Prize::lines(board.secret.len(), board.puzzle.size());
    let lines = board.secret.chunks(board.secret.len().div_ceil(count.max(1)).max(1));
    let width = |sign: &Sign<_>| if *sign == Sign::Gap { 0.5 } else { 1.0 };
    let length = |line: &[Sign<_>]| line.iter().map(width).sum::<f64>();
    let room = window.cols.len() as f64;
    let pitch = (room / lines.clone().map(length).fold(0.0, f64::max)).min(1.0);
    for (line, row) in lines.zip((window.rows.end..).step_by(Prize::ROWS_PER_LINE)) {
        let point = |x, y| sketch.point(Position::new(row, window.cols.start), (x, y));
        let mut end = (room - pitch * length(line)) / 2.0;
        for sign in line {
            end += pitch * width(sign);
            let (digit, letter) = match *sign {
                Sign::Hidden(cell) => (board.entry(cell).map(|it| it.get()), board.letter(cell)),
                Sign::Zero => (Some(0), None),
                Sign::Gap => continue,
            };
            let (x, half) = (end - pitch / 2.0, pitch * RULE_WIDTH / 2.0);
            rules.push([point(x - half, RULE), point(x + half, RULE)]);
            if let Some(digit) = digit {
                let kind = (Ink::Solid, Weight::Regular, sketch.type_size(0.62));
                labels.add(kind, digit.to_string(), point(x, DIGIT));
            }
            if let Some(letter) = letter {
                let kind = (Ink::Solid, Weight::Bold, sketch.type_size(0.32));
                labels.add(kind, letter.into(), point(x, LETTER));
            }
        }
    }
    labels.layers().chain([sketch.thin_lines(Ink::Solid, rules)])
}
