//! A board without type, small enough to stand beside a line of text.

use super::scale::{Sketch, fill};
use super::{cells, grid};
use crate::draw::{Ink, Layer};
use crate::puzzle::Square;

/// In a smaller cell, in points, the grid's lines would leave no paper between them.
const LEAST_RULED_CELL: f64 = 5.0;

pub fn layers(sketch: &Sketch) -> Vec<Layer> {
    let (board, puzzle) = (sketch.board, sketch.board.puzzle);
    let blocks = sketch.squares().filter(|&square| puzzle.square(square) != Square::White);
    let focus = board.cells().filter(|cell| board.focus.contains(cell));
    let runs = cells::run_rectangles(sketch);
    let outlines = runs.iter().flat_map(|run| cells::inner_sides(run, sketch.line)).collect();
    let mut layers = vec![grid::paper(sketch), fill(Ink::Block, sketch.strips(blocks))];
    layers.push(fill(Ink::Faded, runs));
    // Black lines would drown the place that the map is there to show.
    layers.extend((sketch.cell >= LEAST_RULED_CELL).then(|| grid::lines(sketch, Ink::Block)));
    layers.extend([
        fill(Ink::Solid, sketch.strips(focus.map(|cell| puzzle.position(cell)))),
        sketch.thin_lines(Ink::Solid, outlines),
    ]);
    layers.extend(grid::border(sketch));
    layers
}
