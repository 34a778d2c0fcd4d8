//! A filling that makes every sum but may repeat digits. It is kept up to date as the search goes.
//!
//! A guess often cuts off a part of the grid whose Across and Down totals no longer agree. The run
//! rules notice only when that part is almost full, which on a large board takes for ever. This
//! filling shows it at once, because none then exists. The filling also suggests what to guess.
//!
//! This is a flow. Lowering a cell by 1 takes a unit from its Across run and from its Down run;
//! raising another cell of that Down run passes the unit on to a second Across run, and so on
//! until it reaches a run that lacks one.

use super::queue::Queue;
use crate::puzzle::{CellId, DigitSet, Direction, Puzzle, RunId};

pub struct Balance<'a> {
    puzzle: &'a Puzzle,
    /// Each lies between its cell's lowest and highest candidate.
    values: Vec<u8>,
    /// By run: how far an Across run is over its sum, or a Down run is under its sum. Always 0 for
    /// a run with no sum.
    surplus: Vec<i32>,
    uneven: Queue,
    /// The runs that the latest path search has reached, and the cell that led to each.
    reached: Vec<RunId>,
    via: Vec<Option<CellId>>,
}

impl<'a> Balance<'a> {
    /// A first filling, in which each cell is near the mean of its two runs.
    pub fn new(puzzle: &'a Puzzle, marks: &[DigitSet]) -> Self {
        let runs = puzzle.runs();
        let owed = runs.iter().map(|run| -sign(run.direction) * i32::from(run.sum.unwrap_or(0)));
        let mut balance = Self {
            puzzle,
            values: vec![0; puzzle.cell_count()],
            surplus: owed.collect(),
            uneven: Queue::full(runs.len()),
            reached: Vec::new(),
            via: vec![None; runs.len()],
        };
        for cell in puzzle.cells() {
            let [across, down] = puzzle.runs_through(cell).map(|run| {
                let run = puzzle.run(run);
                // In tenths. With no sum, it is the middle digit.
                run.sum.map_or(50, |sum| 10 * i32::from(sum) / run.cells().len() as i32)
            });
            balance.shift(cell, (across + down + 10) / 20);
            balance.confine(cell, marks[cell.index()]);
        }
        balance
    }

    pub fn value(&self, cell: CellId) -> u8 {
        self.values[cell.index()]
    }

    /// Brings a cell's value within its candidates' range.
    pub fn confine(&mut self, cell: CellId, marks: DigitSet) {
        if let (Some(low), Some(high)) = (marks.lowest(), marks.highest()) {
            let value = self.value(cell);
            self.shift(cell, i32::from(value.clamp(low.get(), high.get())) - i32::from(value));
        }
    }

    fn shift(&mut self, cell: CellId, by: i32) {
        self.values[cell.index()] = self.value(cell).wrapping_add_signed(by as i8);
        for id in self.puzzle.runs_through(cell) {
            let run = self.puzzle.run(id);
            if run.sum.is_some() && by != 0 {
                self.surplus[id.index()] += sign(run.direction) * by;
                self.uneven.push(id);
            }
        }
    }

    /// Makes every sum again. An error is a run for which that cannot be done.
    pub fn restore(&mut self, marks: &[DigitSet], spent: &mut u64) -> Result<(), RunId> {
        while let Some(run) = self.uneven.pop() {
            while self.surplus[run.index()] != 0 {
                let is_passed = self.pass_on(run, marks);
                // Reaching two runs takes about as long as narrowing one.
                *spent += 1 + self.reached.len() as u64 / 2;
                self.reached.drain(..).for_each(|run| self.via[run.index()] = None);
                if !is_passed {
                    self.uneven.push(run);
                    return Err(run);
                }
            }
        }
        Ok(())
    }

    /// Moves one unit from `start` to the nearest run that can take it, if there is one.
    fn pass_on(&mut self, start: RunId, marks: &[DigitSet]) -> bool {
        let (puzzle, unit) = (self.puzzle, self.surplus[start.index()].signum());
        let change = |from| -unit * sign(puzzle.run(from).direction);
        self.reached.push(start);
        let mut next = 0;
        while let Some(&from) = self.reached.get(next) {
            next += 1;
            for &cell in puzzle.run(from).cells() {
                let (mut to, value) = (puzzle.crossing(from, cell), i32::from(self.value(cell)));
                let room = match change(from) {
                    1 => DigitSet::between(value + 1, 9),
                    _ => DigitSet::between(1, value - 1),
                };
                if to == start || self.via[to.index()].is_some() || !marks[cell.index()].meets(room)
                {
                    continue;
                }
                self.via[to.index()] = Some(cell);
                self.reached.push(to);
                if puzzle.run(to).sum.is_none() || self.surplus[to.index()] * unit < 0 {
                    while let Some(cell) = self.via[to.index()] {
                        to = puzzle.crossing(to, cell);
                        self.shift(cell, change(to));
                    }
                    return true;
                }
            }
        }
        false
    }
}

fn sign(direction: Direction) -> i32 {
    if direction == Direction::Across { 1 } else { -1 }
}
