//! Hints are sound, stop early, and never guess.

use kakuro::formats::from_code;
use kakuro::generate::{Generated, Spec, generate};
use kakuro::play::{Outcome, hint};
use kakuro::puzzle::{Digit, DigitSet, Puzzle, Size};
use kakuro::solve::{Level, STEP_BUDGET};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::seeded;

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn hints_alone_finish_a_puzzle_from_any_right_entries(
        level in select(&Level::ALL),
        seed: u32,
        given: [u64; 3],
    ) {
        let spec = Spec::new(Size { cols: 8, rows: 8 }, level);
        let Generated { puzzle, solution } = generate(spec, &seed.to_string()).unwrap();
        let is_given = |cell: usize| given.iter().all(|bits| bits >> cell & 1 == 1);
        let mut entries: Vec<_> =
            puzzle.cells().map(|cell| is_given(cell.index()).then_some(solution[cell])).collect();
        while entries.contains(&None) {
            let hint = hint(&puzzle, &entries, STEP_BUDGET).unwrap();
            let Outcome::Place(cell, digit) = hint.outcome else { panic!("{hint:?}") };
            // Each cut starts from what the entries and the steps shown have left.
            let mut marks: Vec<_> =
                entries.iter().map(|entry| entry.map_or(DigitSet::ALL, DigitSet::from)).collect();
            for step in &hint.steps {
                prop_assert!(step.cuts.iter().all(|cut| cut.before == marks[cut.cell.index()]));
                step.apply(&mut marks);
            }
            prop_assert!(puzzle.cells().all(|cell| marks[cell.index()].contains(solution[cell])));
            let placed: Vec<_> = hint.steps.iter().flat_map(|step| step.placements()).collect();
            prop_assert_eq!(placed, [(cell, digit)]);
            prop_assert_eq!(entries[cell.index()].replace(digit), None);
        }
        prop_assert_eq!(hint(&puzzle, &entries, STEP_BUDGET).unwrap().outcome, Outcome::Solved);
    }
}

#[test]
fn a_repeat_or_a_wrong_total_is_a_contradiction() {
    for digits in [[2, 2, 0, 0], [9, 0, 0, 0], [1, 3, 2, 5]] {
        let hint = hint(&Puzzle::teaching(), &digits.map(Digit::new), STEP_BUDGET).unwrap();
        assert!(matches!(hint.outcome, Outcome::Contradiction(_)), "{digits:?}: {hint:?}");
    }
}

#[test]
fn where_nothing_is_forced_a_hint_stalls() {
    let hint = hint(&from_code("2/2/n5555").unwrap(), &[None; 4], STEP_BUDGET).unwrap();
    assert_eq!(hint.outcome, Outcome::Stalled);
    assert!(!hint.steps.is_empty() && hint.steps.iter().all(|s| s.placements().count() == 0));
}
