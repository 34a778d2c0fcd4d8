//! A board without type, small enough to stand beside a line of text.

use super::scale::{Sketch, fill};
use super::{cells, grid};
use crate::draw::{Ink, Layer, Point};
use crate::puzzle::Square;

pub fn layers(sketch: &Sketch) -> Vec<Layer> {
    let (board, puzzle) = (sketch.board, sketch.board.puzzle);
    let blocks = sketch.squares().filter(|&square| puzzle.square(square) != Square::White);
    let focus = board.cells().filter(|cell| board.focus.contains(cell));
    let shaded = board.cells().filter(|cell| board.shaded.contains(cell));
    let runs = cells::run_rectangles(sketch);
    // Outlines lie on the grid's lines, so that two runs side by side share one.
    let ((cols, rows), half) = (board.extent(), sketch.line / 2.0);
    let outline = |run: &Vec<Point>| {
        let start = ((run[0].0 - half).max(0.0), (run[0].1 - half).max(0.0));
        let end =
            ((run[2].0 + half).min(cols * sketch.cell), (run[2].1 + half).min(rows * sketch.cell));
        cells::inner_sides(&[start, start, end], sketch.line)
    };
    let outlines = runs.iter().flat_map(outline).collect();
    let mut layers = vec![
        grid::paper(sketch),
        fill(Ink::Highlight, sketch.strips(shaded.map(|cell| puzzle.position(cell)))),
        // Darker lines would drown the place that the map is there to show.
        grid::lines(sketch, Ink::Block),
        fill(Ink::Shade, sketch.strips(blocks)),
        fill(Ink::Solid, sketch.strips(focus.map(|cell| puzzle.position(cell)))),
        sketch.thin_lines(Ink::Mark, outlines),
    ];
    layers.extend(grid::border(sketch));
    layers
}
