//! Hints are sound, stop early, and never guess.

use kakuro::formats::from_code;
use kakuro::generate::{Generated, Spec, generate};
use kakuro::play::{Hint, Outcome, hint};
use kakuro::puzzle::{Digit, DigitSet, Puzzle, Size, Solution};
use kakuro::solve::{DEFAULT_BUDGET, Level, unique_solution};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::seeded;

/// Follows hints to the end, each going on from the candidates that the last one left.
fn follow(puzzle: &Puzzle, solution: &Solution, mut entries: Vec<Option<Digit>>) -> Vec<Hint> {
    let (mut hints, mut marks) = (Vec::new(), Vec::new());
    loop {
        let hint = hint(puzzle, solution, &entries, &marks, DEFAULT_BUDGET).unwrap();
        if hint.outcome == Outcome::Solved {
            assert!(puzzle.cells().all(|c| puzzle.given(c).or(entries[c.index()]).is_some()));
            return hints;
        }
        let Outcome::Place(cell, digit) = hint.outcome else { panic!("{hint:?}") };
        // Each cut starts from what the entries and the steps shown have left.
        marks.clone_from(&hint.start);
        for step in &hint.steps {
            assert!(step.cuts.iter().all(|cut| cut.before == marks[cut.cell.index()]));
            step.apply(&mut marks);
        }
        assert!(puzzle.cells().all(|cell| marks[cell.index()].contains(solution[cell])));
        let placed: Vec<_> = hint.steps.iter().flat_map(|step| step.placements()).collect();
        assert_eq!(placed, [(cell, digit)]);
        assert_eq!(entries[cell.index()].replace(digit), None);
        hints.push(hint);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn hints_alone_finish_a_puzzle_from_any_right_entries(
        level in select(&Level::ALL),
        seed: u32,
        entered: [u64; 3],
    ) {
        let spec = Spec::new(Size { cols: 8, rows: 8 }, level);
        let Generated { puzzle, solution, .. } = generate(spec, &seed.to_string()).unwrap();
        let is_entered = |cell: usize| entered.iter().all(|bits| bits >> cell & 1 == 1);
        let entries = puzzle.cells().map(|cell| is_entered(cell.index()).then_some(solution[cell]));
        follow(&puzzle, &solution, entries.collect());
    }
}

#[test]
fn a_hint_repeats_no_step_of_an_earlier_one_and_leads_with_the_hardest() {
    for (side, seed) in [(6, "a"), (6, "b"), (10, "a"), (10, "b")] {
        let spec = Spec::new(Size { cols: side, rows: side }, Level::Expert);
        let Generated { puzzle, solution, .. } = generate(spec, seed).unwrap();
        let hints = follow(&puzzle, &solution, vec![None; puzzle.cell_count()]);
        let mut removed = vec![DigitSet::EMPTY; puzzle.cell_count()];
        for cut in hints.iter().flat_map(|hint| &hint.steps).flat_map(|step| &step.cuts) {
            let (gone, removed) = (cut.before - cut.after, &mut removed[cut.cell.index()]);
            assert!((gone & *removed).is_empty(), "{side} {seed}: {cut:?}");
            *removed |= gone;
        }
        let key = |hint: &Hint| hint.steps[hint.key_step().unwrap()].technique;
        assert!(hints.iter().all(|hint| hint.steps.iter().all(|step| step.technique <= key(hint))));
        assert_eq!(hints.iter().map(key).max().unwrap().level(), Level::Expert);
    }
}

#[test]
fn a_hint_takes_no_step_from_a_wrong_entry() {
    let puzzle = from_code("5/5/nf0qc4q0cndO8gaI9P").unwrap();
    let solution = unique_solution(&puzzle).unwrap();
    for cell in puzzle.cells() {
        for digit in DigitSet::ALL.iter().filter(|&digit| digit != solution[cell]) {
            let entries: Vec<_> = puzzle.cells().map(|c| (c == cell).then_some(digit)).collect();
            let hint = hint(&puzzle, &solution, &entries, &[], DEFAULT_BUDGET).unwrap();
            assert_eq!((hint.outcome, hint.steps), (Outcome::Mistaken(1), Vec::new()));
        }
    }
}

#[test]
fn candidates_that_lack_the_true_digit_are_not_believed() {
    let puzzle = Puzzle::teaching();
    let solution = unique_solution(&puzzle).unwrap();
    let lacking: Vec<_> = puzzle.cells().map(|c| DigitSet::ALL - solution[c].into()).collect();
    let from = |known| hint(&puzzle, &solution, &[], known, DEFAULT_BUDGET).unwrap();
    assert_eq!(from(&lacking), from(&[]));
}

#[test]
fn where_nothing_is_forced_a_hint_stalls_and_offers_a_true_digit() {
    let solution = Solution([1, 4, 4, 1].map(|digit| Digit::new(digit).unwrap()).into());
    let hint = hint(&from_code("2/2/n5555").unwrap(), &solution, &[], &[], DEFAULT_BUDGET).unwrap();
    assert!(matches!(hint.outcome, Outcome::Stalled(cell, digit) if solution[cell] == digit));
    assert_eq!(hint.steps, []);
}

#[test]
fn a_given_digit_is_used_and_never_offered() {
    let puzzle = from_code("2/2/n5555/g1").unwrap();
    assert_eq!(follow(&puzzle, &unique_solution(&puzzle).unwrap(), vec![None; 4]).len(), 3);
}
