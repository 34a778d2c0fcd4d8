//! The geometry of a board: where each fill, line and digit goes.

mod blocks;
mod cells;
mod grid;
mod map;
mod scale;
mod secret;

use scale::Sketch;

use super::{Board, ClueStyle, Drawing, Layer};
use crate::length::Length;

impl Board<'_> {
    /// Draws it with cells of this many points. Below [`Board::least_cell`], the type and the
    /// lines shrink in proportion.
    pub fn draw(&self, cell: f64) -> Drawing {
        let (sketch, (cols, rows)) = (Sketch::new(self, cell), self.extent());
        let mut layers = if self.is_map { map::layers(&sketch) } else { layers(&sketch) };
        layers.retain(|layer| !layer.is_empty());
        let (colour, typeface) = (self.colour, self.typeface.clone());
        Drawing { width: cols * cell, height: rows * cell, layers, colour, typeface }
    }

    /// Draws it at exactly this width, labels and border included.
    pub fn draw_to_width(&self, width: Length) -> Drawing {
        self.draw(width.points / self.extent().0)
    }
}

fn layers(sketch: &Sketch) -> Vec<Layer> {
    let blocks = blocks::Blocks::of(sketch);
    let mut layers = vec![grid::paper(sketch), cells::tints(sketch)];
    layers.extend(blocks.grounds());
    if sketch.board.style == ClueStyle::Tiles {
        layers.extend(blocks.lines());
        layers.push(grid::cell_lines(sketch));
    } else {
        layers.push(grid::lines(sketch, grid::inner_ink(sketch)));
        layers.extend(blocks.lines());
        layers.extend(grid::border(sketch));
    }
    layers.extend(cells::pointers(sketch));
    layers.extend(blocks.sums());
    layers.extend(cells::contents(sketch));
    layers.extend(secret::layers(sketch));
    layers.push(grid::labels(sketch));
    layers
}
