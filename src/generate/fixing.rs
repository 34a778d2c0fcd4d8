//! Putting a picture's fixed digits into a filling, and moving other digits out of their way.

use super::filling::Filling;
use super::random::Random;
use crate::puzzle::{CellId, DigitSet};

/// How many times each cell may be filled again before the pattern is given up. A pattern that has
/// room for the digits seldom needs one.
const REFILLS_PER_CELL: usize = 4;

impl Filling {
    /// Gives cells these digits for good. `None` if no way is found to fill the others.
    pub fn fix(&mut self, digits: &[(CellId, DigitSet)], random: &mut Random) -> Option<()> {
        let mut emptied = Vec::new();
        for &(cell, digit) in digits {
            self.cells[cell.index()].is_fixed = true;
            self.put(cell, digit, &mut emptied)?;
        }
        emptied.retain(|&cell| !self.cell(cell).is_fixed);
        for _ in 0..REFILLS_PER_CELL * self.cells.len() {
            if emptied.is_empty() {
                return Some(());
            }
            let cell = emptied.swap_remove(random.below(emptied.len()));
            let near = self.cell(cell).runs.into_iter().flat_map(|run| self.run(run).cells());
            let fixed = near.map(|&it| self.cell(it)).filter(|it| it.is_fixed).map(|it| it.digit);
            // If no digit is free, take one from a neighbour, which is then filled again.
            let choices = [self.free_digits(cell), !fixed.collect::<DigitSet>()];
            let digit = random.digit(choices.into_iter().find(|it| !it.is_empty())?);
            self.put(cell, digit, &mut emptied)?;
        }
        None
    }

    /// Writes `digit`, and empties the cells that would repeat it or make a sum too large. `None` if
    /// only fixed digits are in the way of another fixed digit.
    fn put(&mut self, cell: CellId, digit: DigitSet, emptied: &mut Vec<CellId>) -> Option<()> {
        self.write(cell, DigitSet::EMPTY);
        for id in self.cell(cell).runs {
            loop {
                let run = self.run(id);
                let is_repeat = run.digits.meets(digit);
                if !is_repeat && (run.digits | digit).sum() <= self.max_sum {
                    break;
                }
                let is_in_the_way = |other: &CellId| {
                    let other = self.cell(*other);
                    !other.is_fixed && other.digit.meets(if is_repeat { digit } else { run.digits })
                };
                let others = run.cells().iter().copied().filter(is_in_the_way);
                let Some(other) = others.max_by_key(|&it| self.cell(it).digit.sum()) else {
                    // The digit is too large for this cell, which must try another.
                    return (!self.cell(cell).is_fixed).then(|| emptied.push(cell));
                };
                self.write(other, DigitSet::EMPTY);
                emptied.push(other);
            }
        }
        self.write(cell, digit);
        Some(())
    }

    fn write(&mut self, cell: CellId, digit: DigitSet) {
        self.apply(self.replacement(cell, digit));
    }
}
