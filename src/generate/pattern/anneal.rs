//! Finding a pattern by simulated annealing. Each move flips a pair of squares.

use super::Pattern;
use super::cost::Costs;
use super::frame::Frame;
use crate::generate::Spec;
use crate::generate::random::Random;
use crate::generate::shape::{Outline, Symmetry};
use crate::puzzle::Position;

/// The share of white cells that the search aims at, in thousandths. Published grids have 62 to
/// 79%.
const WHITE_SHARE: i32 = 715;
/// From runs of this length up, a grid can be as dense as published ones.
const DENSE_FROM: usize = 6;
/// How strongly the search is pulled towards `WHITE_SHARE`: enough to stay within a few cells of
/// it.
const PULL: i32 = 480;
/// What a white cell is worth by itself, which offsets the costs that only white cells incur.
const WHITE_WORTH: i32 = 20;
/// Flips tried for each pair of squares. More hardly changes the statistics.
const SWEEPS: i32 = 10;
/// It is about the cost of one run, so that patterns stay varied.
const TEMPERATURE: i32 = 8;
/// The rounds in which faults are repaired. In the first `PRESSES`, faults cost more each round. In
/// the rest, the squares round each fault are reheated and cooled. After that a new start is cheaper.
const REPAIR_ROUNDS: i32 = 200;
const PRESSES: i32 = 16;
/// Enough tries for most kinds to get a pattern nearly every time.
const TRIES: i32 = 8;

/// Makes the patterns of one kind of puzzle.
pub struct PatternFinder {
    frame: Frame,
    costs: Costs,
    start: Pattern,
    max_run: usize,
    /// Whether the runs are too short to fill the board.
    is_thin: bool,
    is_shaped: bool,
    least_white_percent: i32,
    most_pairs_percent: u32,
}

impl PatternFinder {
    pub fn new(spec: &Spec, outline: &Outline) -> Self {
        let (size, max_run) = (spec.size, spec.longest_run());
        let frame = Frame::new(outline, spec);
        // With runs of 3, blocks cannot be added without cutting the region, so it grows from the middle.
        let is_thin = max_run == 3 && spec.shape.is_none();
        let is_central = |place: usize, len: usize| (2 * place).abs_diff(len) <= 2;
        let start = Pattern::new(size, |at| {
            frame.open.is_white(at)
                && (!is_thin || is_central(at.row, size.rows) && is_central(at.col, size.cols))
        });
        // A full-size grid may have no more runs of two cells than the median published one. Small
        // boards are exempt, for variety. So are shapes, whose slopes and points force many such
        // runs.
        let (least_white_percent, most_pairs_percent) = match max_run {
            3 => (25, 100),
            ..DENSE_FROM => (55, 100),
            _ if spec.shape.is_some() => (55, 100),
            _ if !spec.is_full_size() => (64, 100),
            _ => (70, 42),
        };
        let costs = Costs::new(size, max_run, is_thin);
        Self {
            frame,
            costs,
            start,
            max_run,
            is_thin,
            is_shaped: spec.shape.is_some(),
            least_white_percent,
            most_pairs_percent,
        }
    }

    pub fn without_symmetry(mut self) -> Self {
        self.frame.symmetry = Symmetry::NONE;
        self
    }

    /// A pattern, unless a few tries all fail. Adds the flips that it tried to `flips`.
    pub fn find(&self, random: &mut Random, flips: &mut u64) -> Option<Pattern> {
        if self.frame.open == self.frame.fixed {
            return Some(self.start.clone());
        }
        (0..TRIES).find_map(|failures| {
            // Short runs may not fit a dense grid, so there each failure makes white cells cost more.
            let worth = WHITE_WORTH - if self.max_run < DENSE_FROM { 2 * failures } else { 0 };
            let mut walk = Walk {
                frame: &self.frame,
                pattern: self.start.clone(),
                costs: self.costs.clone(),
                whites: self.start.count(),
                room: self.frame.open.count(),
                worth,
                pull: if self.is_thin { 0 } else { PULL },
                flips: 0,
            };
            // A thin part of a shape may force a blemish, so later tries check only the rules of
            // Kakuro.
            let is_strict = !self.is_shaped || failures < TRIES / 2;
            let is_found =
                self.anneal(&mut walk, is_strict, random) && self.is_worth_printing(&walk);
            *flips += walk.flips;
            is_found.then_some(walk.pattern)
        })
    }

    /// Whether it ends with no fault.
    fn anneal(&self, walk: &mut Walk<'_>, is_strict: bool, random: &mut Random) -> bool {
        let size = self.start.size;
        let sweeps = if self.is_thin { 2 * (size.cols + size.rows) as i32 } else { SWEEPS };
        for _ in 0..sweeps * ((size.cols - 1) * (size.rows - 1)) as i32 / 2 {
            let at =
                Position::new(1 + random.below(size.rows - 1), 1 + random.below(size.cols - 1));
            walk.try_flip(at, random.threshold(TEMPERATURE));
        }
        for round in 0..REPAIR_ROUNDS {
            let faults = self.frame.faults(&walk.pattern, self.max_run, is_strict);
            if faults.is_empty() {
                return true;
            }
            let reheating = if round < PRESSES {
                walk.costs.press(self.max_run, 4);
                round / 2
            } else {
                9 * (7 - round % 8)
            };
            for fault in faults.iter().cycle().take(8 * faults.len()) {
                let mut near =
                    |place: usize, len: usize| (place + random.below(3) - 1).clamp(1, len - 1);
                let at = Position::new(near(fault.row, size.rows), near(fault.col, size.cols));
                walk.try_flip(at, random.threshold(TEMPERATURE + reheating));
            }
        }
        false
    }

    fn is_worth_printing(&self, walk: &Walk<'_>) -> bool {
        let (runs, longer) = (walk.pattern.runs_past(1), walk.pattern.runs_past(2));
        walk.whites * 100 >= walk.room * self.least_white_percent
            && (runs - longer) * 100 <= runs * self.most_pairs_percent
    }
}

struct Walk<'a> {
    frame: &'a Frame,
    pattern: Pattern,
    costs: Costs,
    whites: i32,
    /// How many squares can be white.
    room: i32,
    worth: i32,
    pull: i32,
    flips: u64,
}

impl Walk<'_> {
    /// Flips `at` and its twin, if that costs at most `threshold` for each.
    #[inline]
    fn try_flip(&mut self, at: Position, threshold: i32) {
        let Self { frame, pattern, costs, whites, room, worth, pull, flips } = self;
        *flips += 1;
        if !frame.is_free(at) {
            return;
        }
        let excess = *pull * *whites / *room - *pull * WHITE_SHARE / 1000;
        let sign = if pattern.is_white(at) { -1 } else { 1 };
        let cost =
            |pattern: &Pattern, at| sign * (costs.of_white(pattern, frame, at) + excess - *worth);
        let first = cost(pattern, at);
        if first > threshold {
            return;
        }
        let twin = frame.symmetry.twin(at);
        pattern.flip(at);
        if (twin == at || first + cost(pattern, twin) <= 2 * threshold)
            && pattern.holds_together(at)
        {
            if twin == at {
                return *whites += sign;
            }
            pattern.flip(twin);
            if pattern.holds_together(twin) {
                return *whites += 2 * sign;
            }
            pattern.flip(twin);
        }
        pattern.flip(at);
    }
}
