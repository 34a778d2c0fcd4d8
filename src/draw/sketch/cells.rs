//! What white cells hold: tints, digits, pencil marks and letters.

use super::scale::{Labels, Sketch, fill, rectangle};
use crate::draw::layer::{FIGURE_HEIGHT, FIGURE_WIDTH};
use crate::draw::{Ink, Layer, Lines, Point, Weight};
use crate::puzzle::{CellId, Digit, DigitSet};

/// The type size of pencil marks and letters, as a share of the cell.
const SMALL_TYPE: f64 = 0.28;

/// The rectangle of each run that is pointed out, as far as it is shown.
pub fn run_rectangles(sketch: &Sketch) -> Vec<Vec<Point>> {
    let (board, puzzle) = (sketch.board, sketch.board.puzzle);
    let rectangles = board.runs.iter().filter_map(|&run| {
        let squares = puzzle.run(run).cells().iter().map(|&cell| puzzle.position(cell));
        let shown = squares.filter(|&square| board.window.contains(square));
        Some(sketch.rectangle(shown.clone().min()?, shown.max()?))
    });
    rectangles.collect()
}

pub fn tints(sketch: &Sketch) -> Layer {
    let (board, puzzle) = (sketch.board, sketch.board.puzzle);
    // Among faded blocks a tinted cell would look like one of them.
    let is_tinted = |&cell: &CellId| {
        board.shaded.contains(&cell) || !board.faded && puzzle.given(cell).is_some()
    };
    let mut shapes = sketch.strips(board.cells().filter(is_tinted).map(|it| puzzle.position(it)));
    if !board.faded {
        shapes.extend(run_rectangles(sketch));
    }
    fill(Ink::Highlight, shapes)
}

/// The outlines of runs, the corners of focused cells, and the tabs under letters.
pub fn pointers(sketch: &Sketch) -> [Layer; 2] {
    /// Short enough to clear the pencil marks.
    const LEG: f64 = 0.19;
    let (board, thickness) = (sketch.board, 2.0 * sketch.line);
    // They lie inside their runs, clear of the sums next to them.
    let outlines = run_rectangles(sketch).into_iter().flat_map(|it| inner_sides(&it, thickness));
    let (side, mut shapes) = (tab(sketch), Vec::new());
    for cell in board.cells() {
        let square = board.puzzle.position(cell);
        if board.letter(cell).is_some() {
            let (x, y) = tab_corner(sketch, cell);
            shapes.push(sketch.shape(square, rectangle((x, y), (x + side, y + side))));
        }
        if board.focus.contains(&cell) {
            shapes.extend(rectangle((0.0, 0.0), (1.0, 1.0)).map(|(x, y)| {
                sketch.shape(square, [(x, y), ((x - LEG).abs(), y), (x, (y - LEG).abs())])
            }));
        }
    }
    let outlines = Lines { ink: Ink::Mark, thickness, ends: outlines.collect() };
    [Layer::Lines(outlines), fill(Ink::Mark, shapes)]
}

/// The side of the square under a letter, in cells.
fn tab(sketch: &Sketch) -> f64 {
    1.05 * sketch.type_size(SMALL_TYPE) / sketch.cell
}

/// The top left corner of a letter's square, in cells.
fn tab_corner(sketch: &Sketch, cell: CellId) -> Point {
    let board = sketch.board;
    // Use the same corner for all letters if possible, so that no two letters meet.
    let marks = board.letters.iter().map(|&(lettered, _)| board.pencil_marks(lettered));
    let shared = free_corner(marks.fold(DigitSet::EMPTY, |all, marks| all | marks));
    let (x, y) = shared.or_else(|| free_corner(board.pencil_marks(cell))).unwrap_or((0.0, 0.0));
    (x * (1.0 - tab(sketch)), y * (1.0 - tab(sketch)))
}

/// The first corner of a cell that has no pencil mark. A letter there leaves the marks their room.
fn free_corner(marks: DigitSet) -> Option<Point> {
    let corners = [(1, (0.0, 0.0)), (7, (0.0, 1.0)), (9, (1.0, 1.0)), (3, (1.0, 0.0))];
    let is_free = |&(digit, _): &(u8, Point)| marks.iter().all(|mark| mark.get() != digit);
    corners.into_iter().find(is_free).map(|(_, corner)| corner)
}

/// Entries, pencil marks, the strokes through those, and letters.
pub fn contents(sketch: &Sketch) -> impl Iterator<Item = Layer> {
    let (board, small) = (sketch.board, sketch.type_size(SMALL_TYPE));
    let large = sketch.type_size(if board.clues { 0.62 } else { 0.68 });
    let (mut labels, mut strokes) = (Labels::default(), Vec::new());
    let weight = |is_bold| if is_bold { Weight::Bold } else { Weight::Regular };
    for cell in board.cells() {
        let (square, letter) = (board.puzzle.position(cell), board.letter(cell));
        if let Some(letter) = letter {
            let ((x, y), half) = (tab_corner(sketch, cell), tab(sketch) / 2.0);
            let centre = sketch.point(square, (x + half, y + half));
            labels.add((Ink::Paper, Weight::Bold, small), letter.into(), centre);
        }
        if let Some(digit) = board.entry(cell) {
            let ink = if board.holds_back(cell) { Ink::Faded } else { Ink::Solid };
            let kind = (ink, weight(board.puzzle.given(cell).is_some()), large);
            let middle = if letter.is_some() { (0.59, 0.56) } else { (0.5, 0.5) };
            labels.add(kind, digit.to_string(), sketch.point(square, middle));
        }
        let (marks, struck) = (board.pencil_marks(cell), board.struck_marks(cell));
        let is_crowded = letter.is_some() && free_corner(marks).is_none();
        for digit in marks.iter() {
            let (x, y) = sketch.point(square, keypad(digit, is_crowded));
            let survives = !struck.is_empty() && !struck.contains(digit);
            labels.add((Ink::Solid, weight(survives), small), digit.to_string(), (x, y));
            if struck.contains(digit) {
                let (right, down) = (0.8 * FIGURE_WIDTH * small, 0.5 * FIGURE_HEIGHT * small);
                // The stroke slopes down. One that sloped up would merge with the diagonal of a 2,
                // a 4 or a 7.
                strokes.push([(x - right, y - down), (x + right, y + down)]);
            }
        }
    }
    // The strokes are lighter than the digits and lie under them, so digits keep their shape.
    let strokes =
        Lines { ink: Ink::Shade, thickness: (0.13 * small).max(sketch.line), ends: strokes };
    std::iter::once(Layer::Lines(strokes)).chain(labels.layers())
}

/// A pencil mark's place in its cell. Each digit has its own, so that 1 and 3 never read as 13.
fn keypad(digit: Digit, is_crowded: bool) -> Point {
    let (row, col) = (f64::from((digit.get() - 1) / 3), f64::from((digit.get() - 1) % 3));
    let (first, pitch) = if is_crowded { (0.415, 0.215) } else { (0.215, 0.285) };
    (first + col * pitch, 0.22 + row * 0.28)
}

/// Lines that run just inside a rectangle's sides, and overlap at its corners.
pub fn inner_sides(corners: &[Point], thickness: f64) -> [[Point; 2]; 4] {
    let (half, (left, top), (right, bottom)) = (thickness / 2.0, corners[0], corners[2]);
    let level = |y| [(left, y), (right, y)];
    let upright = |x| [(x, top), (x, bottom)];
    [level(top + half), level(bottom - half), upright(left + half), upright(right - half)]
}
