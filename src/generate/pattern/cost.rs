//! What makes a pattern look published, as a cost to lower.
//!
//! The weights were set so that run lengths, doubled strips and walls of blocks come out as in
//! published grids. Those are also the cheap ones to fill: two long runs side by side are what
//! makes digits hard to pin down.

use super::Pattern;
use super::frame::Frame;
use crate::puzzle::{Position, Size};

/// More than any side of a board. It is a power of two, so that keeping an index below it takes one
/// instruction.
const LENGTHS: usize = 64;

/// A cost for each length of an unbroken stretch.
type ByLength = [i32; LENGTHS];

/// A run of one cell, before the repair makes it cost more.
const SINGLE: i32 = 32;
/// The costs of runs of 2 to 9 cells. Each has a fixed part, and a part that is divided by the
/// board's mean side. The second part matters on small boards, where the edges cause too many runs
/// of two cells and of the full width.
const RUNS: [(i32, i32); 8] =
    [(4, 65), (4, 0), (-3, 0), (-3, 0), (-3, 0), (-4, 20), (-4, 100), (-4, 120)];
/// Each cell past the longest run allowed.
const TOO_LONG: i32 = 40;
/// The cost of a white strip two cells wide. The three values are added for each step of its length
/// from the third, the fourth and the fifth on.
const STRIP: [i32; 3] = [8, 8, 12];
/// The cost of a straight wall of blocks. The two values are added for each block from the second
/// and the third on.
const WALL: [i32; 2] = [2, 8];
/// A block with no run after or below it.
const CLUELESS: i32 = 10;
/// A row or column with no white cell.
const BARE_LINE: i32 = 200;
/// A block on the rim of a shape, which blurs it.
const ON_THE_RIM: i32 = 12;
/// Fixed digits that clash. It outweighs the runs of one cell that a block between them may cause.
const CLASH: i32 = 300;

#[derive(Clone)]
pub struct Costs {
    run: ByLength,
    strip: ByLength,
    wall: ByLength,
    clueless: i32,
}

impl Costs {
    /// `thin` drops the costs of blocks, for runs too short to fill a grid densely.
    pub fn new(size: Size, max_run: usize, thin: bool) -> Self {
        let side = (2 * size.squares() / (size.cols + size.rows)) as i32;
        let runs = RUNS.map(|(fixed, by_side)| fixed + by_side / side);
        let past = |len: usize, start: usize, steps: &[i32]| -> i32 {
            steps
                .iter()
                .zip(start..)
                .map(|(cost, from)| cost * len.saturating_sub(from) as i32)
                .sum()
        };
        let run = |len: usize| match len {
            0 => 0,
            1 => SINGLE,
            _ => {
                runs[len.min(max_run) - 2]
                    + past(len, max_run, &[if thin { 5 * TOO_LONG } else { TOO_LONG }])
            }
        };
        Self {
            run: std::array::from_fn(run),
            strip: std::array::from_fn(|len| past(len, 2, &STRIP)),
            wall: std::array::from_fn(|len| if thin { 0 } else { past(len, 1, &WALL) }),
            clueless: if thin { 0 } else { CLUELESS },
        }
    }

    /// Makes the runs that break a rule cost more.
    pub fn press(&mut self, max_run: usize, by: i32) {
        self.run[1] += by;
        for (cost, excess) in self.run[max_run..].iter_mut().zip(0..) {
            *cost += by * excess;
        }
    }

    /// How much more the pattern costs with the square white than with a block there.
    #[inline]
    pub fn of_white(&self, pattern: &Pattern, frame: &Frame, at: Position) -> i32 {
        let (Position { row, col }, open) = (at, &frame.open);
        let mut cost = -ON_THE_RIM * i32::from(frame.rim.is_white(at));
        cost += CLASH * i32::from(frame.makes_clash(pattern, at));
        for (lines, open, line, place) in
            [(&pattern.rows, &open.rows, row, col), (&pattern.cols, &open.cols, col, row)]
        {
            let whites = lines[line];
            cost += joining(&self.run, whites, place);
            cost -= joining(&self.wall, !whites & open[line], place);
            cost -= BARE_LINE * i32::from(whites & !(1 << place) == 0);
            for beside in [lines[line - 1], lines[line + 1]] {
                cost += joining(&self.strip, whites & beside, place) * (beside >> place & 1) as i32;
            }
        }
        let [above, here, below] =
            [row - 1, row, row + 1].map(|row| !pattern.rows[row] & open.rows[row]);
        // Count the clueless blocks that a block here would cause: itself, the block to its left
        // and the block above it.
        let clueless = [here >> 1 & below, (here & below) << 1, above & above >> 1];
        cost - self.clueless * clueless.map(|bits| (bits >> col & 1) as i32).iter().sum::<i32>()
    }
}

/// The cost of joining the stretches on either side of `place` into one.
#[inline(always)]
fn joining(costs: &ByLength, line: u64, place: usize) -> i32 {
    let before = (line << (64 - place)).leading_ones() as usize;
    let after = (line >> (place + 1)).trailing_ones() as usize;
    costs[(before + after + 1) % LENGTHS] - costs[before % LENGTHS] - costs[after % LENGTHS]
}
