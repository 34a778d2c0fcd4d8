//! Blocks and their sums, in each clue style.

use super::grid::SINES;
use super::scale::{Labels, Sketch, fill, rectangle};
use crate::colour::separation::lightness;
use crate::draw::layer::{FIGURE_HEIGHT, FIGURE_WIDTH};
use crate::draw::{ClueStyle, Fill, Ink, Layer, Lines, Point, Weight};
use crate::puzzle::{Direction, Position, Square};

/// The distance between hatch lines along a cell's side, in points. It uses half as much ink as the
/// gray tint.
const HATCH_PITCH: f64 = 4.4;
/// With less space than this around a sum, in cells, it would seem to touch the grid lines.
const LEAST_GAP: f64 = 0.07;
/// The space between a crowded sum and the grid lines, in cells. The sum moves up against the
/// diagonal to get it.
const CROWDED_GAP: f64 = 0.08;
/// Cells under this many points, about 9 mm, count as small.
const SMALL_CELL: f64 = 25.0;

struct Block {
    square: Position,
    /// The sums shown in it: Across, then Down.
    sums: [Option<u8>; 2],
    /// Whether each belongs to a run that the board points out.
    pointed: [bool; 2],
    held_back: bool,
}

/// The blocks that a board shows.
pub struct Blocks<'a> {
    sketch: &'a Sketch<'a>,
    all: Vec<Block>,
    /// The type size of a sum.
    size: f64,
    /// The space around a two-digit sum, in cells.
    gap: f64,
    /// Whether sums touch the diagonal. It is then drawn pale, so that it does not look like part
    /// of a digit.
    is_crowded: bool,
}

impl<'a> Blocks<'a> {
    pub fn of(sketch: &'a Sketch<'a>) -> Self {
        let (board, puzzle) = (sketch.board, sketch.board.puzzle);
        let squares = sketch.squares().filter(|&square| puzzle.square(square) != Square::White);
        let block = |square| {
            let sums = Direction::BOTH.map(|way| puzzle.square(square).sum(way));
            let pointed = Direction::BOTH.map(|way| {
                let mut runs = board.runs.iter().map(|&run| puzzle.run(run));
                board.faded && runs.any(|run| (run.clue, run.direction) == (square, way))
            });
            let sums = if board.clues { sums } else { [None; 2] };
            Block { square, sums, pointed, held_back: board.faded && pointed == [false; 2] }
        };
        // Sums are smaller in the styles whose background stops short of the cell's sides.
        let size = sketch.type_size(match board.style {
            ClueStyle::Triangles => 0.35,
            ClueStyle::Tiles => 0.335,
            _ => 0.38,
        });
        // A sum stands about as far from the diagonal as from the cell's two sides.
        let gap = (1.0 - (2.0 * FIGURE_WIDTH + FIGURE_HEIGHT) * size / sketch.cell) / 3.0;
        let is_crowded = board.clues && gap < LEAST_GAP;
        let gap = if is_crowded { CROWDED_GAP } else { gap };
        Self { sketch, all: squares.map(block).collect(), size, gap, is_crowded }
    }

    fn styled(&self) -> impl Iterator<Item = &Block> + Clone {
        self.all.iter().filter(|block| !block.held_back)
    }

    /// What blocks are filled with.
    fn ground(&self) -> Ink {
        match (self.sketch.board.style, self.sketch.board.colour) {
            (ClueStyle::Hatched, _) => Ink::Paper,
            (ClueStyle::Gray | ClueStyle::TwoTone | ClueStyle::Tiles, _) | (_, Some(_)) => {
                Ink::Block
            }
            (ClueStyle::Black | ClueStyle::Triangles, None) => Ink::Dark,
        }
    }

    /// Whether sums are white.
    fn is_reversed(&self) -> bool {
        let board = self.sketch.board;
        // Black and white type show equally well on a ground of about this lightness.
        let is_dark = board.colour.map(|colour| lightness(colour.rgb()) < 0.5);
        match board.style {
            ClueStyle::Gray | ClueStyle::Tiles => is_dark.unwrap_or(false),
            ClueStyle::Black => is_dark.unwrap_or(true),
            ClueStyle::Hatched | ClueStyle::Triangles | ClueStyle::TwoTone => false,
        }
    }

    /// Half the width and height of a sum, and its middle, in cells.
    fn place(&self, way: usize) -> (Point, Point) {
        let ems = self.size / self.sketch.cell;
        let half = (FIGURE_WIDTH * ems, FIGURE_HEIGHT * ems / 2.0);
        let (x, y) = (0.8 * self.gap + half.0, 1.15 * self.gap + half.1);
        (half, [(1.0 - x, y), (x, 1.0 - y)][way])
    }

    /// A shape for each sum, given as for an Across sum.
    fn under_sums(&self, ink: Ink, corners: impl Fn(u8) -> Vec<Point>) -> Layer {
        let mut shapes = Vec::new();
        let board = self.sketch.board;
        for Block { square, sums, pointed, .. } in self.styled() {
            // On a dimmed board, only a sum that is pointed out gets its triangle.
            let is_dark = board.faded && board.style == ClueStyle::Triangles;
            let [across, down] = [0, 1].map(|way| sums[way].filter(|_| !is_dark || pointed[way]));
            // A small block with two pale halves would be hard to tell from a cell.
            let is_small = board.style == ClueStyle::TwoTone && self.sketch.cell < SMALL_CELL;
            let down = down.filter(|_| !is_small || across.is_none());
            let turned = |sum| corners(sum).into_iter().map(|(x, y)| (1.0 - x, 1.0 - y));
            shapes.extend(across.map(|sum| self.sketch.shape(*square, corners(sum))));
            shapes.extend(down.map(|sum| self.sketch.shape(*square, turned(sum))));
        }
        fill(ink, shapes)
    }

    /// All that lies under the grid's lines.
    pub fn grounds(&self) -> Vec<Layer> {
        let held_back = self.all.iter().filter(|block| block.held_back);
        let mut layers = vec![self.filled(Ink::Highlight, held_back)];
        let ground = || self.filled(self.ground(), self.styled());
        match self.sketch.board.style {
            ClueStyle::Gray | ClueStyle::Black => layers.push(ground()),
            // A board's own colour has no darker tone.
            ClueStyle::Tiles if self.sketch.board.colour.is_some() => layers.push(ground()),
            ClueStyle::Tiles => {
                let blank = self.styled().filter(|block| block.sums == [None; 2]);
                let clues = self.styled().filter(|block| block.sums != [None; 2]);
                let tiles = [self.filled(Ink::Block, clues), self.filled(Ink::Shade, blank)];
                layers.extend(tiles.into_iter().chain([self.blank_halves()]));
            }
            ClueStyle::Hatched => {
                layers
                    .extend([self.hatching(), self.under_sums(Ink::Paper, |it| self.clearing(it))]);
            }
            ClueStyle::Triangles => {
                // The triangles are tinted, because two white ones would look like a cell to fill.
                let ink = if self.ground() == Ink::Dark { Ink::Block } else { Ink::Highlight };
                layers.extend([ground(), self.under_sums(ink, |_| self.inset_triangle())]);
            }
            // On a dimmed board the pale triangles are left out, because dimmed blocks have the
            // same tone.
            ClueStyle::TwoTone if self.sketch.board.faded => layers.push(ground()),
            ClueStyle::TwoTone => {
                let half = |_| vec![(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)];
                layers.extend([ground(), self.under_sums(Ink::Highlight, half)]);
            }
        }
        layers
    }

    /// These blocks in one ink: as whole squares, or as tiles.
    fn filled<'b>(&self, ink: Ink, blocks: impl Iterator<Item = &'b Block>) -> Layer {
        let (sketch, squares) = (self.sketch, blocks.map(|block| block.square));
        if sketch.board.style != ClueStyle::Tiles {
            return fill(ink, sketch.strips(squares));
        }
        let (joint, radius) = self.joint_and_radius();
        let inner = rectangle(
            (joint + radius, joint + radius),
            (1.0 - joint - radius, 1.0 - joint - radius),
        );
        let shapes = squares.map(|square| sketch.shape(square, inner)).collect();
        Layer::Fill(Fill { ink, shapes, rounding: radius * sketch.cell })
    }

    /// The space around a tile and the radius of its corners, in cells. Both shrink with the gap, so
    /// that a sum's corner stays on its tile.
    fn joint_and_radius(&self) -> (f64, f64) {
        (0.3 * self.gap, 1.4 * self.gap)
    }

    /// In each tile that has one sum, the other half, in a darker tone.
    fn blank_halves(&self) -> Layer {
        let (joint, radius) = self.joint_and_radius();
        let (near, far) = (joint + radius, 1.0 - joint - radius);
        let arc = [0, 2, 4, 6, 8].map(|step| (radius * SINES[step], radius * SINES[8 - step]));
        // The upper half, clockwise from the diagonal's top end.
        let upper = (arc[..3].iter().rev().map(|(x, y)| (near - x, near - y)))
            .chain(arc.iter().map(|(x, y)| (far + x, near - y)))
            .chain(arc[2..].iter().rev().map(|(x, y)| (far + x, far + y)));
        let halves = self.styled().filter_map(|block| match block.sums {
            [None, Some(_)] => Some(self.sketch.shape(block.square, upper.clone())),
            [Some(_), None] => {
                Some(self.sketch.shape(block.square, upper.clone().map(|(x, y)| (y, x))))
            }
            _ => None,
        });
        fill(Ink::Shade, halves.collect())
    }

    /// The triangle under an Across sum.
    fn inset_triangle(&self) -> Vec<Point> {
        let edge = self.sketch.line / 2.0 / self.sketch.cell;
        if self.is_crowded {
            // It reaches past the diagonal, to keep the black from the sum's corner.
            let (far, past) = (1.0 - edge, 1.3 * CROWDED_GAP);
            return vec![
                (edge, edge),
                (far, edge),
                (far, far),
                (far - past, far),
                (edge, edge + past),
            ];
        }
        // Its frame has the room that the sum can spare, and its corners stop short of the diagonal.
        let inset = (self.gap - LEAST_GAP).max(edge);
        let (near, far) = (inset + 0.45 * self.gap, 1.0 - inset);
        vec![(near, inset), (far, inset), (far, 1.0 - near)]
    }

    /// The hatch lines. They cross the diagonal and are paler than it, so that the two cannot be
    /// confused.
    fn hatching(&self) -> Layer {
        let sketch = self.sketch;
        let count = (sketch.cell / HATCH_PITCH).round().clamp(2.0, 7.0) as u8;
        let edge = sketch.line / 2.0 / sketch.cell;
        let ends = self.styled().flat_map(|block| {
            (0..2 * count).map(move |line| {
                let total = (f64::from(line) + 0.5) / f64::from(count);
                let low = (total - 1.0 + edge).max(edge);
                [(low, total - low), (total - low, low)].map(|end| sketch.point(block.square, end))
            })
        });
        let ink = if sketch.board.colour.is_some() { Ink::Block } else { Ink::Shade };
        sketch.thin_lines(ink, ends.collect())
    }

    /// The paper left clear around a sum, out to the cell's corner.
    fn clearing(&self, sum: u8) -> Vec<Point> {
        let ((half_width, half_height), (x, y)) = self.place(0);
        let half_width = if sum < 10 { half_width * 0.7 } else { half_width };
        let (left, bottom) = (x - half_width - 0.7 * self.gap, y + half_height + 0.7 * self.gap);
        let mut corners = rectangle((left, 0.0), (1.0, bottom)).to_vec();
        if left < bottom {
            corners.splice(3.., [(bottom, bottom), (left, left)]);
        }
        corners
    }

    /// Diagonals, and the white lines that part black blocks.
    pub fn lines(&self) -> [Layer; 3] {
        let (sketch, style) = (self.sketch, self.sketch.board.style);
        let (near, far) = (sketch.line / 2.0 / sketch.cell, 1.0 - sketch.line / 2.0 / sketch.cell);
        let line = |block: &Block, ends: [Point; 2]| ends.map(|it| sketch.point(block.square, it));
        let diagonals = |held_back: bool| {
            // Triangles need a line only where two of them run together.
            let is_edge = !held_back && style == ClueStyle::Triangles;
            let needed = if is_edge { 3 - usize::from(self.is_crowded) } else { 1 };
            let clues = self.all.iter().filter(|it| it.sums.iter().flatten().count() >= needed);
            let clues = clues.filter(move |block| block.held_back == held_back);
            clues.map(|block| line(block, [(near, near), (far, far)])).collect::<Vec<_>>()
        };
        let mut partings = Vec::new();
        if self.is_reversed() && self.ground() == Ink::Dark {
            let is_black = |row, col| {
                let found = self.all.binary_search_by_key(&Position::new(row, col), |it| it.square);
                found.is_ok_and(|index| !self.all[index].held_back)
            };
            for block in self.styled() {
                let Position { row, col } = block.square;
                let right = is_black(row, col + 1).then_some([(1.0, near), (1.0, far)]);
                let below = is_black(row + 1, col).then_some([(near, 1.0), (far, 1.0)]);
                partings.extend([right, below].into_iter().flatten().map(|side| line(block, side)));
            }
        }
        let (ink, weight) = self.diagonal();
        let faded = if style == ClueStyle::Tiles { (ink, weight) } else { (Ink::Faded, 1.0) };
        let drawn = |(ink, weight): (Ink, f64), ends| {
            Layer::Lines(Lines { ink, thickness: weight * sketch.line, ends })
        };
        [
            drawn((ink, weight), diagonals(false)),
            drawn(faded, diagonals(true)),
            sketch.thin_lines(Ink::Paper, partings),
        ]
    }

    /// The ink of a diagonal, and its thickness in grid lines.
    fn diagonal(&self) -> (Ink, f64) {
        let style = self.sketch.board.style;
        match (self.is_reversed(), self.is_crowded) {
            (true, true) => (Ink::Faded, 1.0),
            (true, false) => (Ink::Paper, 1.0),
            // White on a tint needs more weight to show.
            _ if style == ClueStyle::Tiles => (Ink::Paper, 2.0),
            (false, true) if matches!(style, ClueStyle::Gray | ClueStyle::Triangles) => {
                (Ink::Paper, 1.6)
            }
            (false, true) => (Ink::Faded, 1.0),
            (false, false) => (Ink::Dark, 1.0),
        }
    }

    pub fn sums(&self) -> impl Iterator<Item = Layer> {
        let mut labels = Labels::default();
        // Add the sums one baseline at a time, which gives the shortest PDF.
        for row in self.all.chunk_by(|a, b| a.square.row == b.square.row) {
            for way in 0..2 {
                let (_, middle) = self.place(way);
                for block in row {
                    let Some(sum) = block.sums[way] else { continue };
                    let (ink, weight) = self.type_of(block, way);
                    let centre = self.sketch.point(block.square, middle);
                    labels.add((ink, weight, self.size), sum.to_string(), centre);
                }
            }
        }
        labels.layers()
    }

    fn type_of(&self, block: &Block, way: usize) -> (Ink, Weight) {
        let is_faded = self.sketch.board.faded && !block.pointed[way];
        match (self.is_reversed() && !block.held_back, is_faded) {
            (true, false) => (Ink::Paper, Weight::Bold),
            (true, true) => (Ink::Paper, Weight::Regular),
            (false, true) if !block.held_back && self.ground() == Ink::Dark => {
                (Ink::Block, Weight::Regular)
            }
            (false, true) => (Ink::Faded, Weight::Regular),
            (false, false) if block.pointed[way] => (Ink::Solid, Weight::Bold),
            (false, false) => (Ink::Solid, Weight::Regular),
        }
    }
}
