//! Finding a layout by flipping pairs of squares.

use super::Layout;
use super::cost::Costs;
use crate::generate::Spec;
use crate::generate::random::Random;
use crate::generate::spec::FULL_STANDARD_FROM;
use crate::puzzle::Position;

/// The white share that the flips are drawn to, in thousandths. Published grids have 62 to 79%.
const WHITE_SHARE: i32 = 715;
/// From this `max_run` up, a grid can be as dense as published ones.
const DENSE_FROM: usize = 6;
/// How strongly the share is drawn there.
const PULL: i32 = 480;
/// What a white cell is worth by itself, which offsets the costs that only white cells incur.
const WHITE_WORTH: i32 = 20;
/// Flips tried for each pair of squares. More hardly changes the statistics.
const SWEEPS: i32 = 10;
const HEAT: i32 = 8;
/// Repair first makes faults dearer, round by round; then it melts and cools what is left of them.
const REPAIR_ROUNDS: i32 = 200;
const PRESSES: i32 = 16;
const TRIES: i32 = 8;

/// A layout for `spec`, unless a few tries all fail.
pub fn find(spec: Spec, random: &mut Random) -> Option<Layout> {
    (0..TRIES).find_map(|failures| anneal(spec, failures, random))
}

/// Short runs may not fit a dense grid, so there each of the `failures` makes white cells dearer.
fn anneal(spec: Spec, failures: i32, random: &mut Random) -> Option<Layout> {
    let size = spec.size;
    let interior = ((size.cols - 1) * (size.rows - 1)) as i32;
    // With runs of 3, blocks cannot be added without cutting the region, so it grows from the middle.
    let thin = spec.max_run == 3;
    let is_central = |place: usize, len: usize| (2 * place).abs_diff(len) <= 2;
    let layout = Layout::new(size, |at| {
        at.row > 0
            && at.col > 0
            && (!thin || is_central(at.row, size.rows) && is_central(at.col, size.cols))
    });
    let whites = layout.rows.iter().map(|row| row.count_ones() as i32).sum();
    let worth = WHITE_WORTH - if spec.max_run < DENSE_FROM { 2 * failures } else { 0 };
    let pull = if thin { 0 } else { PULL };
    let mut walk =
        Walk { layout, costs: Costs::new(size, spec.max_run, thin), whites, interior, worth, pull };
    let sweeps = if thin { 2 * (size.cols + size.rows) as i32 } else { SWEEPS };
    for _ in 0..sweeps * interior / 2 {
        let at = Position::new(1 + random.below(size.rows - 1), 1 + random.below(size.cols - 1));
        walk.try_flip(at, random.slack(HEAT));
    }
    for round in 0..REPAIR_ROUNDS {
        let faults = walk.layout.faults(spec.max_run);
        if faults.is_empty() {
            return is_worth_printing(&walk.layout, spec, walk.whites * 100 / interior)
                .then_some(walk.layout);
        }
        let extra_heat = if round < PRESSES {
            walk.costs.press(spec.max_run, 4);
            round / 2
        } else {
            9 * (7 - round % 8)
        };
        for fault in faults.iter().cycle().take(8 * faults.len()) {
            let mut near =
                |place: usize, len: usize| (place + random.below(3) - 1).clamp(1, len - 1);
            let at = Position::new(near(fault.row, size.rows), near(fault.col, size.cols));
            walk.try_flip(at, random.slack(HEAT + extra_heat));
        }
    }
    None
}

/// Whether a layout is dense enough, and not too rich in runs of two cells: no more than the
/// median of published grids. Small boards get leeway, for the sake of variety.
fn is_worth_printing(layout: &Layout, spec: Spec, white_percent: i32) -> bool {
    match spec.max_run {
        3 => white_percent >= 25,
        ..DENSE_FROM => white_percent >= 55,
        _ if spec.size.squares() < FULL_STANDARD_FROM => white_percent >= 64,
        _ => white_percent >= 70 && layout.runs_past(2) * 100 >= layout.runs_past(1) * 58,
    }
}

struct Walk {
    layout: Layout,
    costs: Costs,
    whites: i32,
    interior: i32,
    worth: i32,
    pull: i32,
}

impl Walk {
    /// Flips `at` and its twin across the centre, if that costs at most `slack` for each.
    #[inline]
    fn try_flip(&mut self, at: Position, slack: i32) {
        let Self { layout, costs, whites, interior, worth, pull } = self;
        let excess = *pull * *whites / *interior - *pull * WHITE_SHARE / 1000;
        let sign = if layout.is_white(at) { -1 } else { 1 };
        let cost = |layout: &Layout, at| sign * (costs.of_white(layout, at) + excess - *worth);
        let first = cost(layout, at);
        if first > slack {
            return;
        }
        let twin = Position::new(layout.size.rows - at.row, layout.size.cols - at.col);
        layout.flip(at);
        if (twin == at || first + cost(layout, twin) <= 2 * slack) && layout.holds_together(at) {
            if twin == at {
                return *whites += sign;
            }
            layout.flip(twin);
            if layout.holds_together(twin) {
                return *whites += 2 * sign;
            }
            layout.flip(twin);
        }
        layout.flip(at);
    }
}
