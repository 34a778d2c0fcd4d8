//! Times generating, solving and grading on one core. `BENCH_SEED` picks other puzzles.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use kakuro::generate::{Batch, Spec};
use kakuro::puzzle::{Puzzle, Size, Square};
use kakuro::solve::{Level, Solutions, count_solutions, grade};

const SIZES: [&str; 7] = ["6", "10", "13", "16", "14x22", "31", "50"];
/// Squares to generate for each row of the table, which is 1,000 puzzles of 10x10.
const SQUARES: usize = 100_000;

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let seed = std::env::var("BENCH_SEED").unwrap_or("bench".into());
    println!(
        "| Size | Level | Puzzles | A second | µs a cell | Slowest / median | Solve µs | Grade µs |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let mut largest = Vec::new();
    for size in SIZES.map(|size| size.parse::<Size>().unwrap()) {
        for level in Level::ALL {
            let count =
                SQUARES / size.squares().max(100) / if level == Level::Expert { 2 } else { 1 };
            largest = generate_and_report(Spec::new(size, level), &seed, count);
        }
    }
    println!("\n| Board | Solutions | Solve ms | Grade ms |\n|---|---|---|---|");
    report_board("200x200, 16 expert boards", &tiled(&largest[..16]));
    for size in ["10", "20", "50"] {
        let made = kakuro::generate::generate(Spec::new(size.parse().unwrap(), Level::Easy), &seed)
            .unwrap();
        report_board(
            &format!("{size}x{size}, sums of arbitrary digits"),
            &loosened(&made.puzzle, 0),
        );
        report_board(
            &format!("{size}x{size}, the same with one sum off by one"),
            &loosened(&made.puzzle, 1),
        );
    }
}

/// What `work` gives, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

fn generate_and_report(spec: Spec, seed: &str, count: usize) -> Vec<Puzzle> {
    let (mut batch, mut seen) = (Batch::new(spec, seed, 0).unwrap(), HashSet::new());
    let (puzzles, mut times): (Vec<_>, Vec<_>) =
        (0..count).map(|_| timed(|| batch.next_new(&mut seen).unwrap().puzzle)).unzip();
    let is_unique = |puzzle| matches!(count_solutions(puzzle), Ok(Solutions::One(_)));
    let (all_unique, solving) = timed(|| puzzles.iter().all(is_unique));
    let (all_as_asked, grading) =
        timed(|| puzzles.iter().all(|puzzle| grade(puzzle).unwrap().level == Some(spec.level)));
    assert!(all_unique && all_as_asked, "{spec}");
    times.sort_by(f64::total_cmp);
    let (total, cells): (f64, usize) =
        (times.iter().sum(), puzzles.iter().map(Puzzle::cell_count).sum());
    // Where layouts run short, puzzles are made in bursts, and one's own time means nothing.
    let tail = if spec.size.squares() < 100 {
        "".into()
    } else {
        format!("{:.0}", times[count - 1] / times[count / 2])
    };
    println!(
        "| {} | {} | {count} | {:.0} | {:.1} | {tail} | {:.0} | {:.0} |",
        spec.size,
        spec.level,
        count as f64 / total,
        total * 1e6 / cells as f64,
        solving * 1e6 / count as f64,
        grading * 1e6 / count as f64,
    );
    puzzles
}

fn report_board(name: &str, puzzle: &Puzzle) {
    let (solutions, solving) = timed(|| count_solutions(puzzle));
    let verdict = match solutions {
        Ok(Solutions::None) => "0",
        Ok(Solutions::One(_)) => "1",
        Ok(Solutions::Several(..)) => "2 or more",
        Err(_) => "no verdict",
    };
    let grading =
        if verdict == "1" { format!("{:.1}", timed(|| grade(puzzle)).1 * 1e3) } else { "".into() };
    println!("| {name} | {verdict} | {:.1} | {grading} |", solving * 1e3);
}

/// Sixteen square boards as one.
fn tiled(tiles: &[Puzzle]) -> Puzzle {
    let side = tiles[0].size().cols;
    let size = Size { cols: 4 * side, rows: 4 * side };
    let squares = size.positions().map(|at| {
        tiles[at.row / side * 4 + at.col / side].squares()[at.row % side * side + at.col % side]
    });
    Puzzle::new(size, squares.collect()).unwrap()
}

/// The layout of `puzzle` with the sums of a Latin square, and `slip` added to one short run.
fn loosened(puzzle: &Puzzle, mut slip: u8) -> Puzzle {
    let mut squares = puzzle.squares().to_vec();
    for run in puzzle.runs() {
        let places = run.cells().iter().map(|&cell| puzzle.position(cell));
        let mut sum: u8 = places.map(|at| ((4 * at.row + 2 * at.col) % 9 + 1) as u8).sum();
        if run.cells().len() == 2 && sum < 17 {
            sum += std::mem::take(&mut slip);
        }
        if let Square::Block { down, across } = &mut squares[puzzle.size().index(run.clue)] {
            *[across, down][run.direction as usize] = Some(sum);
        }
    }
    Puzzle::new(puzzle.size(), squares).unwrap()
}
