//! Counts and times the told path on one core: for `explain`, for printed hints and for the player.

use std::hint::black_box;
use std::time::Instant;

use kakuro::explain::{Language, lines};
use kakuro::generate::{Generated, Spec, generate};
use kakuro::play::{Outcome, hint};
use kakuro::solve::{DEFAULT_BUDGET, Level, path, path_to_hints, trace};

/// Each size with its number of puzzles.
const SIZES: [(&str, usize); 4] = [("12", 30), ("20", 10), ("31", 5), ("50", 3)];
/// Each time is the least of this many, which leaves out what other processes took.
const REPEATS: usize = 3;

fn main() {
    println!(
        "| Size | Level | Steps above easy | The grader's | `explain`, µs a cell | Printed hints, ms \
         | Slowest hint in the player, ms |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (size, count) in SIZES {
        for level in Level::ALL {
            report(Spec::new(size.parse().unwrap(), level), count);
        }
    }
}

fn report(spec: Spec, count: usize) {
    let (mut steps, mut cells) = ([0; 2], 0);
    let (mut explaining, mut hinting, mut slowest) = (0.0, 0.0, 0.0);
    for seed in 0..count {
        let made = generate(spec, &seed.to_string()).unwrap();
        let puzzle = &made.puzzle;
        let (told, graded) = (path(puzzle).unwrap(), trace(puzzle).unwrap());
        assert!(told.guess.is_none(), "{spec} {seed}");
        for (total, steps) in steps.iter_mut().zip([told.steps, graded.steps]) {
            *total += steps.iter().filter(|step| step.technique.level() > Level::Easy).count();
        }
        cells += puzzle.cell_count();
        explaining += milliseconds(|| lines(puzzle, &path(puzzle).unwrap(), Language::english()));
        hinting += milliseconds(|| path_to_hints(puzzle, Some(spec.level)));
        // The player makes no larger games.
        if spec.size.cols <= 20 {
            slowest = slowest_hint(&made).max(slowest);
        }
    }
    let [told, graded] = steps.map(|total| total as f64 / count as f64);
    println!(
        "| {} | {} | {told:.1} | {graded:.1} | {:.0} | {:.2} | {} |",
        spec.size,
        spec.level,
        explaining * 1e3 / cells as f64,
        hinting / count as f64,
        if slowest > 0.0 { format!("{slowest:.1}") } else { String::new() },
    );
}

/// Solves a puzzle by hints, with none of the candidates that earlier ones left.
fn slowest_hint(Generated { puzzle, solution }: &Generated) -> f64 {
    let (mut entries, mut slowest) = (vec![None; puzzle.cell_count()], 0.0);
    loop {
        let next = || hint(puzzle, solution, &entries, &[], DEFAULT_BUDGET).unwrap().outcome;
        let Outcome::Place(cell, digit) = next() else { return slowest };
        slowest = milliseconds(next).max(slowest);
        entries[cell.index()] = Some(digit);
    }
}

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..REPEATS).map(timed).fold(f64::MAX, f64::min)
}
