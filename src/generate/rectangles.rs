//! The rectangles that a pattern's runs make, and whether their digits give a second solution.

use super::filling::{Change, Filling};
use super::offsets::{REAL, negated, offsets};
use crate::puzzle::{CellId, DigitSet, RunId};

/// Two parallel runs, two that cross them both, and the four cells where they do, side by side.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub sides: [RunId; 2],
    pub crossing: [RunId; 2],
    pub corners: [CellId; 4],
}

#[derive(Default)]
pub struct Rectangles {
    /// Each rectangle is listed four times, once with each of its runs as the first side. The list
    /// is sorted by that run.
    all: Vec<Rectangle>,
    /// By run: where its own start.
    starts: Vec<usize>,
}

impl Rectangles {
    pub fn of(filling: &Filling) -> Self {
        let (mut all, mut starts) = (Vec::with_capacity(8 * filling.cells.len()), vec![0]);
        let meetings = |run| {
            let run = filling.run(run);
            run.crossings().iter().copied().zip(run.cells().iter().copied())
        };
        // By run: the last run seen to cross it, and where.
        let mut met = vec![None; filling.runs.len()];
        for near in (0..filling.runs.len()).map(RunId::new) {
            for (slot, (left, a)) in meetings(near).enumerate() {
                meetings(left).for_each(|(far, c)| met[far.index()] = Some((left, c)));
                met[near.index()] = None;
                for (right, b) in meetings(near).skip(slot + 1) {
                    for (far, d) in meetings(right) {
                        if let Some((_, c)) = met[far.index()].filter(|&(by, _)| by == left) {
                            all.push(Rectangle {
                                sides: [near, far],
                                crossing: [left, right],
                                corners: [a, b, c, d],
                            });
                        }
                    }
                }
            }
            starts.push(all.len());
        }
        Self { all, starts }
    }

    /// Whether `change` would leave one of its runs with an ambiguous rectangle.
    #[inline(always)]
    pub fn are_spoilt_by(&self, filling: &mut Filling, change: Change) -> bool {
        filling.apply(change);
        let mut is_spoilt = false;
        for run in change.runs {
            for rectangle in self.along(run) {
                is_spoilt |= rectangle.is_ambiguous(filling);
            }
        }
        // A second time undoes it.
        filling.apply(change);
        is_spoilt
    }

    #[inline(always)]
    pub fn along(&self, run: RunId) -> &[Rectangle] {
        &self.all[self.starts[run.index()]..self.starts[run.index() + 1]]
    }
}

impl Rectangle {
    /// Whether one diagonal's digits can go up and the other's down, which keeps all four sums.
    #[inline(always)]
    pub fn is_ambiguous(&self, filling: &Filling) -> bool {
        let [a, b, c, d] = self.corners.map(|cell| filling.cell(cell).digit);
        let others = |run: RunId, corners: DigitSet| filling.run(run).digits ^ corners;
        let [near, far] = [others(self.sides[0], a | b), others(self.sides[1], c | d)];
        let [left, right] = [others(self.crossing[0], a | c), others(self.crossing[1], b | d)];
        let place = |digit: DigitSet| digit.index().trailing_zeros();
        let steps = |digit: DigitSet, taken: DigitSet| {
            offsets((!taken).index() as u32, digit.index() as u32)
        };
        let up = steps(a, near | left) & steps(d, far | right);
        let down = steps(b, near | right) & steps(c, far | left);
        // Half way, two corners of one run would meet.
        let meeting = |rising, falling| {
            let twice = 2 * REAL + place(falling) - place(rising);
            (!twice & 1) << (twice / 2)
        };
        let barred = 1 << REAL | meeting(a, b) | meeting(a, c) | meeting(d, b) | meeting(d, c);
        up & negated(down) & !barred != 0
    }
}
