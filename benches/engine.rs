//! Times generating, solving and grading on one core. `BENCH_SEED` picks other puzzles.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use kakuro::generate::{Band, Batch, Shape, Spec};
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
    println!("\n| Kind | Puzzles | A second | Slowest / median | Least, median and most work |");
    println!("|---|---|---|---|---|");
    for (spec, count) in kinds_to_order() {
        report_kind(spec, &seed, count);
    }
    println!("\n| Size | Level | Time with ten fixed digits, over time without |\n|---|---|---|");
    for (side, level) in [10, 16].into_iter().flat_map(|it| Level::ALL.map(|level| (it, level))) {
        report_fixed_digits(side, level, &seed);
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

/// The puzzles, and the seconds that each took, from the least.
fn generate_timed(spec: Spec, seed: &str, count: usize) -> (Vec<Puzzle>, Vec<f64>) {
    let (mut batch, mut seen) = (Batch::new(spec, seed, 0).unwrap(), HashSet::new());
    let (puzzles, mut times): (Vec<_>, Vec<_>) =
        (0..count).map(|_| timed(|| batch.next_new(&mut seen).unwrap().puzzle)).unzip();
    times.sort_by(f64::total_cmp);
    (puzzles, times)
}

/// Each key beyond size and level, with how many puzzles to make.
fn kinds_to_order() -> Vec<(Spec, usize)> {
    let spec = |size: &str, level| Spec::new(size.parse().unwrap(), level);
    let (medium, hard) = (spec("10", Level::Medium), spec("10", Level::Hard));
    let mut kinds = vec![
        (Spec { band: Band::Gentle, ..hard }, 200),
        (Spec { band: Band::Tough, ..hard }, 200),
        (Spec { max_run: 4, ..medium }, 200),
        (Spec { max_sum: 20, ..medium }, 200),
        (Spec { givens: 6, ..medium }, 200),
        (Spec { max_sum: 10, givens: 2, ..spec("5", Level::Easy) }, 200),
        (spec("4", Level::Easy), 200),
    ];
    kinds.extend(Spec::techniques().map(|technique| (Spec::needing(medium.size, technique), 20)));
    for level in [Level::Easy, Level::Expert] {
        kinds.extend(
            Shape::NAMES.map(|name| (Spec { shape: Shape::named(name), ..spec("15", level) }, 50)),
        );
    }
    kinds
}

fn report_kind(spec: Spec, seed: &str, count: usize) {
    let (puzzles, times) = generate_timed(spec, seed, count);
    let mut grades: Vec<_> = puzzles.iter().map(|puzzle| grade(puzzle).unwrap()).collect();
    assert!(grades.iter().all(|grade| grade.level == Some(spec.level)), "{spec}");
    grades.sort_by_key(|grade| grade.work);
    let [least, median, most] = [0, count / 2, count - 1].map(|index| grades[index].work);
    let band = if spec.band == Band::Any { "" } else { spec.band.name() };
    println!(
        "| {} | {count} | {:.0} | {:.0} | {least}, {median}, {most} |",
        format!("{band} {spec}").trim(),
        count as f64 / times.iter().sum::<f64>(),
        times[count - 1] / times[count / 2],
    );
}

/// Each of 20 pictures has two rows of five digits, in places of its own.
fn report_fixed_digits(side: usize, level: Level, seed: &str) {
    let plain = Spec::new(Size { cols: side, rows: side }, level);
    let (mut with, mut without) = (0.0, 0.0);
    for nth in 0..20 {
        let mut rows = vec!["?".repeat(side - 1); side - 1];
        for (row, first) in [(nth % 3, nth % 9), (4 + nth % 5, (5 * nth + 2) % 9)] {
            let digits = String::from_iter((0..5).map(|it| ((first + 2 * it) % 9 + 1).to_string()));
            let col = (nth + row) % (side - 5);
            rows[row].replace_range(col..col + 5, &digits);
        }
        let fixed = Spec { shape: Some(Shape::from_picture(&rows.join("\n")).unwrap()), ..plain };
        let seconds =
            |spec| generate_timed(spec, &format!("{seed}{nth}"), 10).1.iter().sum::<f64>();
        with += seconds(fixed);
        without += seconds(plain);
    }
    println!("| {} | {level} | {:.1} |", plain.size, with / without);
}

fn generate_and_report(spec: Spec, seed: &str, count: usize) -> Vec<Puzzle> {
    let (puzzles, times) = generate_timed(spec, seed, count);
    let is_unique = |puzzle| matches!(count_solutions(puzzle), Ok(Solutions::One(_)));
    let (all_unique, solving) = timed(|| puzzles.iter().all(is_unique));
    let (all_as_asked, grading) =
        timed(|| puzzles.iter().all(|puzzle| grade(puzzle).unwrap().level == Some(spec.level)));
    assert!(all_unique && all_as_asked, "{spec}");
    let (total, cells): (f64, usize) =
        (times.iter().sum(), puzzles.iter().map(Puzzle::cell_count).sum());
    // Where patterns run short, the hunt for the last ones is all that the slowest time shows.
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

/// The pattern of `puzzle` with the sums of a Latin square, and `slip` added to one short run.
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
