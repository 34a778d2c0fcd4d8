//! A board at one cell size: from squares to points.

use crate::draw::board::{LABEL_ROOM, LEAST_LINE};
use crate::draw::{Board, Fill, Ink, Label, Layer, Lettering, Lines, Point, Weight};
use crate::puzzle::Position;

pub struct Sketch<'a> {
    pub board: &'a Board<'a>,
    pub cell: f64,
    /// The thickness of the grid's lines.
    pub line: f64,
    /// The top left corner of the grid, past the labels.
    origin: Point,
    least_type: f64,
}

impl<'a> Sketch<'a> {
    pub fn new(board: &'a Board<'a>, cell: f64) -> Self {
        // The allowance keeps a rounding error in a box's width from shrinking the type.
        let shrink = ((cell + 1e-6) / board.least_cell()).min(1.0);
        let (left, top) = if board.labels { LABEL_ROOM } else { (0.0, 0.0) };
        Self {
            board,
            cell,
            line: (LEAST_LINE * shrink).max(0.022 * cell),
            origin: (left * cell, top * cell),
            least_type: board.least_type * shrink,
        }
    }

    /// The point `right` and `down` cells from the top left corner of a square.
    pub fn point(&self, square: Position, (right, down): Point) -> Point {
        let window = &self.board.window;
        (
            self.origin.0 + (square.col as f64 - window.cols.start as f64 + right) * self.cell,
            self.origin.1 + (square.row as f64 - window.rows.start as f64 + down) * self.cell,
        )
    }

    /// The same for each of a shape's corners.
    pub fn shape(&self, square: Position, corners: impl IntoIterator<Item = Point>) -> Vec<Point> {
        corners.into_iter().map(|corner| self.point(square, corner)).collect()
    }

    /// The corners of the rectangle from one square to another, clockwise from the top left.
    pub fn rectangle(&self, first: Position, last: Position) -> Vec<Point> {
        rectangle(self.point(first, (0.0, 0.0)), self.point(last, (1.0, 1.0))).to_vec()
    }

    /// Squares in reading order as one rectangle for each unbroken strip.
    pub fn strips(&self, squares: impl Iterator<Item = Position>) -> Vec<Vec<Point>> {
        let squares: Vec<_> = squares.collect();
        let strips = squares.chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col);
        strips.map(|strip| self.rectangle(strip[0], strip[strip.len() - 1])).collect()
    }

    pub fn shows(&self, square: Position) -> bool {
        self.board.window.contains(square) && !self.board.puzzle.is_outside(square)
    }

    /// The squares shown, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Position> {
        self.board.puzzle.size().positions().filter(|&square| self.shows(square))
    }

    /// Type of this share of the cell, or the least size if that is more.
    pub fn type_size(&self, share: f64) -> f64 {
        ((share * self.cell * 4.0).round() / 4.0).max(self.least_type)
    }

    /// Lines as thick as the grid's.
    pub fn thin_lines(&self, ink: Ink, ends: Vec<[Point; 2]>) -> Layer {
        Layer::Lines(Lines { ink, thickness: self.line, ends })
    }
}

/// The corners between two opposite ones, clockwise from the top left.
pub fn rectangle((left, top): Point, (right, bottom): Point) -> [Point; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

pub fn fill(ink: Ink, shapes: Vec<Vec<Point>>) -> Layer {
    Layer::Fill(Fill { ink, shapes, rounding: 0.0 })
}

/// Labels, gathered into one layer for each kind of type.
#[derive(Default)]
pub struct Labels(Vec<Lettering>);

impl Labels {
    pub fn add(&mut self, (ink, weight, size): (Ink, Weight, f64), text: String, centre: Point) {
        let label = Label { text, centre };
        match self.0.iter_mut().find(|it| (it.ink, it.weight, it.size) == (ink, weight, size)) {
            Some(lettering) => lettering.labels.push(label),
            None => self.0.push(Lettering { ink, weight, size, labels: vec![label] }),
        }
    }

    pub fn layers(self) -> impl Iterator<Item = Layer> {
        self.0.into_iter().map(Layer::Lettering)
    }
}
