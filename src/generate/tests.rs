use fearless_simd::Level as Instructions;

use super::attempt::Maker;
use super::filling::Filling;
use super::pattern::PatternFinder;
use super::random::Random;
use super::rectangles::Rectangles;
use super::{Generated, Spec, generate};
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::{Evidence, LARGEST_AREA, LONGEST_CHAIN, Level, trace};

#[test]
fn every_step_keeps_the_true_digit_and_spans_few_runs() {
    for (side, level) in (7..=20).flat_map(|side| Level::ALL.map(|level| (side, level))) {
        let spec = Spec::new(format!("{side}x11").parse().unwrap(), level);
        let Generated { puzzle, solution } = generate(spec, "steps").unwrap();
        for step in trace(&puzzle).unwrap().steps {
            assert!(step.cuts.iter().all(|cut| cut.after.contains(solution[cut.cell])), "{step:?}");
            let is_chain = matches!(step.evidence, Evidence::Chain(_));
            assert!(step.runs.len() <= if is_chain { LONGEST_CHAIN } else { LARGEST_AREA });
        }
    }
}

#[test]
fn every_instruction_set_makes_the_same_puzzles() {
    let [small, large] = ["9", "24"].map(|size| size.parse().unwrap());
    let kinds = Level::ALL.map(|level| Spec::new(small, level)).into_iter();
    let kinds = kinds.chain(Spec::techniques().map(|technique| Spec::needing(small, technique)));
    for spec in kinds.chain([Spec::new(large, Level::Medium)]) {
        let mut maker = Maker::new(spec, "any machine", 0).unwrap();
        let [widest, plain] = [Instructions::new(), Instructions::baseline()].map(|instructions| {
            maker.instructions = instructions;
            (0..200)
                .find_map(|index| maker.attempt((index, 0), &maker.ramp.aim(index), |_| false).made)
        });
        assert!(widest.is_some() && widest == plain, "{spec}");
    }
}

#[test]
fn a_rectangle_is_ambiguous_just_when_moving_its_corners_gives_a_valid_filling() {
    let spec = Spec::new("12".parse().unwrap(), Level::Expert);
    let patterns = PatternFinder::new(&spec, &spec.outline().unwrap());
    let (mut random, mut verdicts) = (Random::fixed(), [0; 2]);
    for _ in 0..20 {
        let pattern = patterns.find(&mut random, &mut 0).unwrap();
        let mut filling = Filling::new(&pattern, &spec, &mut random).unwrap();
        for cell in (0..filling.cells.len()).map(CellId::new) {
            let digits = filling.free_digits(cell) | filling.cell(cell).digit;
            filling.apply(filling.replacement(cell, random.digit(digits)));
        }
        let rectangles = Rectangles::of(&filling);
        for rectangle in (0..filling.runs.len()).flat_map(|run| rectangles.along(RunId::new(run))) {
            let is_valid = |step: i32| {
                let digit = |&cell: &CellId| {
                    let corner = rectangle.corners.iter().position(|&corner| corner == cell);
                    let moved = corner.map_or(0, |corner| [step, -step, -step, step][corner]);
                    let value = i32::from(filling.cell(cell).digit.sum()) + moved;
                    DigitSet::between(value, value)
                };
                let mut runs = filling.runs.iter().map(|run| run.cells());
                runs.all(|cells| cells.iter().map(digit).collect::<DigitSet>().len() == cells.len())
            };
            let expected = (1..9).any(|step| is_valid(step) || is_valid(-step));
            assert_eq!(rectangle.is_ambiguous(&filling), expected);
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}
