//! The lanes against the grader, technique by technique.

use fearless_simd::{Level as Instructions, dispatch};

use super::LaneSolver;
use crate::generate::filling::Filling;
use crate::generate::patch::Patch;
use crate::generate::pattern::Pattern;
use crate::generate::random::Random;
use crate::generate::{Generated, Spec, generate};
use crate::puzzle::{CellId, DigitSet, Puzzle, Square};
use crate::solve::{DEFAULT_BUDGET, Ladder, Level, Progress, Technique};

/// A puzzle that needs `technique`, and the same as a filling.
fn needing(technique: Technique, side: usize) -> (Puzzle, Filling) {
    let spec = Spec::needing(format!("{side}x9").parse().unwrap(), technique);
    let Generated { puzzle, solution } = generate(spec, "two solvers").unwrap();
    let pattern = Pattern::new(spec.size, |at| puzzle.square(at) == Square::White);
    let mut filling = Filling::new(&pattern, &spec, &mut Random::fixed()).unwrap();
    for (index, cell) in filling.cells.iter_mut().enumerate() {
        cell.digit = solution[CellId::new(index)].into();
    }
    for run in &mut filling.runs {
        run.digits = run.cells().iter().map(|&cell| DigitSet::from(solution[cell])).collect();
    }
    (puzzle, filling)
}

fn by_lanes(filling: &Filling, hardest: Technique) -> Vec<DigitSet> {
    dispatch!(Instructions::new(), simd => {
        let (whole, mut lanes) = (Patch::whole(filling), LaneSolver::new(simd, filling, hardest));
        lanes.confine(filling, &whole.runs);
        lanes.start(filling, &whole);
        lanes.solve(filling, &whole, hardest, true);
        whole.cells.iter().map(|&cell| DigitSet::from_index(lanes.marks(cell)[0].into())).collect()
    })
}

fn by_grader(puzzle: &Puzzle, hardest: Technique) -> Vec<DigitSet> {
    let mut ladder = Ladder::new(puzzle, DEFAULT_BUDGET).up_to(hardest);
    while let Progress::Step(_) = ladder.advance().unwrap() {}
    ladder.marks().to_vec()
}

#[test]
fn each_technique_narrows_a_grid_as_the_grader_does() {
    let kinds = Spec::techniques().flat_map(|technique| (8..16).map(move |side| (technique, side)));
    let puzzles: Vec<_> = kinds.map(|(technique, side)| needing(technique, side)).collect();
    for technique in Spec::techniques().chain([Level::Easy.hardest()]) {
        let (mut same, mut stronger, mut uses) = (0, 0, 0);
        for (puzzle, filling) in &puzzles {
            let [lanes, grader] = [by_lanes(filling, technique), by_grader(puzzle, technique)];
            let cells = || lanes.iter().zip(&grader).zip(&filling.cells);
            assert!(cells().all(|((&lanes, _), cell)| cell.digit.is_within(lanes)), "{technique}");
            same += usize::from(lanes == grader);
            stronger += usize::from(cells().any(|((&lanes, grader), _)| !grader.is_within(lanes)));
            uses += usize::from(lanes != by_lanes(filling, technique.below().unwrap()));
        }
        // From the largest total on, the result depends on the order of the runs, and the lanes'
        // run support and chains are weaker on purpose.
        let is_exact = technique < Technique::LargestTotal;
        let least = if is_exact { puzzles.len() } else { puzzles.len() * 85 / 100 };
        assert!(same >= least, "{technique}: only {same} of {} agree", puzzles.len());
        assert!(stronger <= 1, "{technique}: the lanes go further in {stronger} grids");
        assert!(uses > 0 || technique.level() == Level::Easy, "the lanes never use {technique}");
    }
}
