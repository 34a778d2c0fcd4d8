//! The range of work that a level covers, which starts where the level below ends.

use crate::solve::Level;

/// The last *place* of a span. A place is a position in the span, in thousandths, on a logarithmic
/// scale.
pub const TOP: u32 = 1000;

/// By the number of squares that can be white: the work, in hundredths, at which easy, medium, hard
/// and expert start, and at which expert ends. Work falls as boards grow, for a large board offers
/// more moves at once. Medium and hard end near the middle of what the search finds when it is not
/// steered.
const SPANS: [(u32, [u32; 5]); 8] = [
    (36, [105, 205, 700, 3000, 10000]),
    (81, [75, 145, 500, 2300, 8000]),
    (144, [57, 100, 390, 1350, 4000]),
    (225, [50, 80, 320, 950, 2800]),
    (361, [44, 63, 250, 720, 1900]),
    (529, [40, 55, 190, 550, 1100]),
    (900, [38, 50, 165, 440, 850]),
    (2401, [36, 46, 145, 350, 620]),
];
/// Medium starts at this percentage of the work at the end of easy. Few medium puzzles have less.
const ABOVE_EASY: u32 = 115;
/// For medium and hard: a place, and a cap on the work of the puzzles below that place. Over half of
/// published medium puzzles stay under their cap, and a third of hard ones.
const CAPS: [Option<(u32, u32)>; 4] = [None, Some((560, 299)), Some((390, 799)), None];
/// The cap is dropped if the span starts above this percentage of it, as too few puzzles would fit.
const ROOM_UNDER_CAP: u32 = 75;

/// In hundredths of work.
#[derive(Clone, Copy)]
pub struct WorkSpan {
    pub start: u32,
    pub end: u32,
    /// The work at the last place.
    top: u32,
    cap: Option<(u32, u32)>,
}

impl WorkSpan {
    /// For boards with `room` squares that can be white, unless they are too small to have one.
    pub fn new(level: Level, room: u32) -> Option<Self> {
        (room >= SPANS[0].0).then(|| {
            let [start, end] = [0, 1].map(|end| boundary(level as usize + end, room));
            let top = if level == Level::Easy { end * 100 / ABOVE_EASY } else { end };
            let cap = CAPS[level as usize].filter(|(_, cap)| 100 * start <= ROOM_UNDER_CAP * cap);
            Self { start, end, top, cap }
        })
    }

    pub fn work_at(self, place: u32) -> u32 {
        let Some((bend, cap)) = self.cap else { return between(self.start, self.top, place) };
        let at_bend = between(self.start, self.top, bend).min(cap);
        match place.checked_sub(bend) {
            None => between(self.start, at_bend, place * TOP / bend),
            Some(past) => between(at_bend, self.top, past * TOP / (TOP - bend)),
        }
    }

    /// The most work that a puzzle at `place` may have, if there is a limit.
    pub fn cap_at(self, place: u32) -> Option<u32> {
        self.cap.filter(|&(bend, _)| place < bend).map(|(_, cap)| cap)
    }
}

/// Column `index` of [`SPANS`], interpolated between the two rows nearest to `room`. Work is taken
/// to be linear in the inverse of the board's side.
fn boundary(index: usize, room: u32) -> u32 {
    let next = SPANS.partition_point(|row| row.0 < room).clamp(1, SPANS.len() - 1);
    let ((small, more), (large, less)) = (SPANS[next - 1], SPANS[next]);
    let [small, large, room] = [small, large, room].map(|room| (u32::MAX / room).isqrt());
    less[index] + (more[index] - less[index]) * room.saturating_sub(large) / (small - large)
}

/// The value at `place` on a logarithmic scale from `start` to `end`. It bisects in whole numbers,
/// because powers of floats differ between machines.
fn between(start: u32, end: u32, place: u32) -> u32 {
    let (mut ends, mut place) = ([start, end].map(|end| u64::from(end) << 12), place);
    for _ in 0..10 {
        let is_upper = 2 * place >= TOP;
        ends[usize::from(!is_upper)] = (ends[0] * ends[1]).isqrt();
        place = 2 * place - if is_upper { TOP } else { 0 };
    }
    (ends[1] >> 12) as u32
}
