//! The paper, the lines between squares, the border and the names of rows and columns.

use super::scale::{Sketch, fill, rectangle};
use crate::draw::board::LABEL_ROOM;
use crate::draw::{Border, Ink, Label, Layer, Lettering, Lines, Point, Weight, Window};
use crate::puzzle::{Direction, Position, Square};

/// The radius of a round corner, in cells.
const RADIUS: f64 = 0.32;
/// In an answer with smaller cells than this, in points, black lines would be heavier than the
/// strokes of the digits.
const SMALL_ANSWER_CELL: f64 = 13.0;
/// The sine of each eighth of a right angle; `sin` itself may differ between machines.
pub const SINES: [f64; 9] = [0.0, 0.1951, 0.3827, 0.5556, 0.707, 0.8315, 0.9239, 0.9808, 1.0];

pub fn paper(sketch: &Sketch) -> Layer {
    let (cols, rows) = sketch.board.extent();
    if sketch.board.puzzle.has_outline() {
        return fill(Ink::Paper, sketch.strips(sketch.squares()));
    }
    fill(Ink::Paper, vec![rectangle((0.0, 0.0), (cols * sketch.cell, rows * sketch.cell)).into()])
}

/// An unbroken stretch of the line between two rows, or between two columns.
struct Edge {
    direction: Direction,
    /// The row or column after it.
    before: usize,
    along: std::ops::Range<usize>,
    /// What its two sides have in common all along it.
    sides: [bool; 2],
}

impl Edge {
    /// The upright edges, then the level ones, by whether the squares on their sides are shown.
    fn all(sketch: &Sketch) -> Vec<Self> {
        Self::by(sketch, |squares| squares.map(|square| sketch.shows(square)))
    }

    fn by(sketch: &Sketch, sides: impl Fn([Position; 2]) -> [bool; 2]) -> Vec<Self> {
        let (window, mut edges) = (&sketch.board.window, Vec::<Self>::new());
        for (direction, across, along) in [
            (Direction::Down, &window.cols, &window.rows),
            (Direction::Across, &window.rows, &window.cols),
        ] {
            for before in across.start..=across.end {
                let first = edges.len();
                for at in along.clone() {
                    let sides = sides(
                        [before.wrapping_sub(1), before].map(|line| square(direction, line, at)),
                    );
                    match edges[first..].last_mut().filter(|last| last.sides == sides) {
                        Some(last) => last.along.end += 1,
                        None => edges.push(Self { direction, before, along: at..at + 1, sides }),
                    }
                }
            }
        }
        edges
    }

    /// Its two ends, moved by `sideways` and extended by `back` and `on`, all in cells.
    fn ends(&self, sketch: &Sketch, sideways: f64, [back, on]: [f64; 2]) -> [Point; 2] {
        [(self.along.start, -back), (self.along.end, on)].map(|(at, further)| {
            let is_level = self.direction == Direction::Across;
            let offset = if is_level { (further, sideways) } else { (sideways, further) };
            sketch.point(square(self.direction, self.before, at), offset)
        })
    }
}

fn square(direction: Direction, line: usize, at: usize) -> Position {
    match direction {
        Direction::Across => Position::new(line, at),
        Direction::Down => Position::new(at, line),
    }
}

pub fn ink(sketch: &Sketch) -> Ink {
    if sketch.board.faded { Ink::Faded } else { Ink::Dark }
}

/// The ink of the lines inside the border.
pub fn inner_ink(sketch: &Sketch) -> Ink {
    let is_small_answer = !sketch.board.clues && sketch.cell < SMALL_ANSWER_CELL;
    if is_small_answer { Ink::Shade } else { ink(sketch) }
}

pub fn lines(sketch: &Sketch, ink: Ink) -> Layer {
    let inner = Edge::all(sketch).into_iter().filter(|edge| edge.sides == [true; 2]);
    sketch.thin_lines(ink, inner.map(|edge| edge.ends(sketch, 0.0, [0.0; 2])).collect())
}

/// The lines around each white cell, for a board whose blocks are not ruled.
pub fn cell_lines(sketch: &Sketch) -> Layer {
    let is_cell =
        |&at: &Position| sketch.shows(at) && sketch.board.puzzle.square(at) == Square::White;
    let (half, window) = (sketch.line / 2.0, &sketch.board.window);
    let (right, bottom) = sketch.point(Position::new(window.rows.end, window.cols.end), (0.0, 0.0));
    let edges = Edge::by(sketch, |squares| [squares.iter().any(is_cell); 2]);
    let ends = edges.iter().filter(|edge| edge.sides[0]).map(|edge| {
        // Lines overlap at their corners, and stay inside the board.
        let [x, y] = if edge.direction == Direction::Across { [0.0, half] } else { [half, 0.0] };
        let ends = edge.ends(sketch, 0.0, [half / sketch.cell; 2]);
        ends.map(|end| (end.0.clamp(x, right - x), end.1.clamp(y, bottom - y)))
    });
    sketch.thin_lines(ink(sketch), ends.collect())
}

/// The border. It lies inside the outer squares, so that a board is exactly as wide as its cells. A
/// cropped board has a thin one: its edge is not the puzzle's.
pub fn border(sketch: &Sketch) -> Vec<Layer> {
    let (board, size) = (sketch.board, sketch.board.puzzle.size());
    let is_whole = [Window::whole(size), Window::inner(size)].contains(&board.window);
    // In small cells a thick border would reach the digits.
    let room = if is_whole { (sketch.cell / 11.0 / sketch.line).max(1.0) } else { 1.0 };
    let thickness = sketch.line * board.border.lines().min(room);
    let depth = thickness / sketch.cell;
    let outer = Edge::all(sketch).into_iter().filter(|edge| edge.sides[0] != edge.sides[1]);
    let ends = outer.map(|edge| {
        let (inside, sideways) = if edge.sides[1] {
            (edge.before, depth / 2.0)
        } else {
            (edge.before - 1, -depth / 2.0)
        };
        // Where the outline turns inwards, the two lines would otherwise leave a notch.
        let overlap = [edge.along.start.wrapping_sub(1), edge.along.end]
            .map(|at| if sketch.shows(square(edge.direction, inside, at)) { depth } else { 0.0 });
        edge.ends(sketch, sideways, overlap)
    });
    let mut layers =
        vec![Layer::Lines(Lines { ink: ink(sketch), thickness, ends: ends.collect() })];
    if is_whole && board.border == Border::Round {
        layers.extend(round_corners(sketch, depth));
    }
    layers
}

/// Paper over each outer corner, then the border's curve.
fn round_corners(sketch: &Sketch, depth: f64) -> [Layer; 2] {
    let (mut masks, mut curves) = (Vec::new(), Vec::new());
    // The mask overhangs, or screens would show a ghost of the square corner.
    let overhang = -sketch.line / sketch.cell;
    for at in sketch.squares() {
        for (right, down) in [(false, false), (true, false), (true, true), (false, true)] {
            let next = |line: usize, on: bool| if on { line + 1 } else { line.wrapping_sub(1) };
            let beside = Position { col: next(at.col, right), ..at };
            if sketch.shows(beside) || sketch.shows(Position { row: next(at.row, down), ..at }) {
                continue;
            }
            let turned =
                |(x, y): Point| (if right { 1.0 - x } else { x }, if down { 1.0 - y } else { y });
            let arc = |radius: f64| {
                (0..SINES.len())
                    .map(move |i| (RADIUS - radius * SINES[8 - i], RADIUS - radius * SINES[i]))
            };
            let outside = [(RADIUS, overhang), (overhang, overhang), (overhang, RADIUS)];
            masks.push(sketch.shape(at, arc(RADIUS).chain(outside).map(turned)));
            curves.push(sketch.shape(at, arc(RADIUS).chain(arc(RADIUS - depth).rev()).map(turned)));
        }
    }
    [fill(Ink::Paper, masks), fill(ink(sketch), curves)]
}

pub fn labels(sketch: &Sketch) -> Layer {
    let (window, (left, top)) = (&sketch.board.window, LABEL_ROOM);
    let cols = window.cols.clone().map(|col| Label {
        text: format!("c{}", col + 1),
        centre: sketch.point(Position::new(window.rows.start, col), (0.5, -top / 2.0)),
    });
    let rows = window.rows.clone().map(|row| Label {
        text: format!("r{}", row + 1),
        centre: sketch.point(Position::new(row, window.cols.start), (-left / 2.0, 0.5)),
    });
    let labels = if sketch.board.labels { cols.chain(rows).collect() } else { Vec::new() };
    let size = sketch.type_size(0.31);
    Layer::Lettering(Lettering { ink: Ink::Solid, weight: Weight::Regular, size, labels })
}
