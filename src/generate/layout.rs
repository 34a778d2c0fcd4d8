//! Patterns of blocks: symmetric, connected, and as dense as published ones.

use multiversion::multiversion;

use super::Spec;
use super::random::Random;
use crate::puzzle::{Position, Size};

pub fn p(name: &str, d: i32) -> i32 {
    std::env::var(name).map_or(d, |s| s.parse().unwrap())
}
pub static P: std::sync::LazyLock<[i32; 40]> = std::sync::LazyLock::new(|| {
    let d = [
        720, 2, 2, 3, 8, 4, 0, 0, 0, 0, 70, 4, 2, 60, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ];
    std::array::from_fn(|i| p(&format!("P{i}"), d[i]))
});

/// Room for the tallest board, and for looking a whole run past its last row.
const ROWS: usize = 64;

/// The white cells of each row, one bit to a column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    rows: [u64; ROWS],
}

#[derive(Clone, Copy, Default)]
struct Tally {
    whites: i32,
    pairs: i32,
    clueless: i32,
    long: i32,
    open: i32,
    bare: i32,
}

impl Layout {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_white(&self, at: Position) -> bool {
        self.rows[at.row] >> at.col & 1 == 1
    }

    pub fn grow(spec: Spec, random: &mut Random) -> Option<Self> {
        let size = spec.size;
        let interior = ((size.cols - 1) * (size.rows - 1)) as i32;
        let target = interior * P[0] / 1000;
        let mut layout = Self { size, rows: [0; ROWS] };
        layout.rows[1..size.rows].fill((1 << size.cols) - 2);
        let cost = |t: Tally| {
            t.pairs * P[2]
                + t.clueless * P[4]
                + t.long * 12
                + t.open * P[3]
                + t.bare * 100
                + (target - t.whites).max(0) * P[5]
                + (t.whites - target - 2).max(0) * P[5]
        };
        let mut now = tally(&layout, spec.max_run);
        for _ in 0..interior * 4 {
            if now.long + now.open + now.bare == 0
                && now.whites <= target + 2
                && now.whites >= target - 2 - interior / 50
            {
                return Some(layout);
            }
            let mut best: Option<(Self, Tally)> = None;
            for _ in 0..P[1] {
                let mut next = layout.clone();
                let at = layout.site(spec.max_run, now, random);
                if layout.is_white(at)
                    && (now.long + now.open > 0 || now.whites > target)
                    && !random.one_in(8)
                {
                    next.carve(at)
                } else {
                    next.clear(at, random)
                }
                let t = tally(&next, spec.max_run);
                if next.rows != layout.rows && best.as_ref().is_none_or(|b| cost(t) < cost(b.1)) {
                    best = Some((next, t));
                }
            }
            if let Some((next, t)) = best
                && cost(t) <= cost(now) + random.slack(16)
                && next.is_connected()
            {
                (layout, now) = (next, t);
            }
        }
        None
    }

    fn site(&self, max_run: usize, now: Tally, random: &mut Random) -> Position {
        let rows = self.size.rows - 1;
        let start = random.below(rows);
        if now.long + now.open > 0 {
            for row in (0..rows).map(|i| 1 + (start + i) % rows) {
                let shapes = faults(&self.rows, row, max_run);
                let first = random.below(4);
                for k in (0..4).map(|k| (k + first) % 4) {
                    if shapes[k] != 0 {
                        let (h, w) = [(1, max_run + 1), (max_run + 1, 1), (3, 4), (4, 3)][k];
                        return Position::new(
                            row + random.below(h),
                            random.bit(shapes[k]) + random.below(w),
                        );
                    }
                }
            }
        }
        Position::new(1 + start, 1 + random.below(self.size.cols - 1))
    }

    fn set(&mut self, row: usize, bits: u64, white: bool) {
        for (row, bits) in
            [(row, bits), (self.size.rows - row, bits.reverse_bits() >> (63 - self.size.cols))]
        {
            if white { self.rows[row] |= bits } else { self.rows[row] &= !bits }
        }
    }

    fn clear(&mut self, at: Position, random: &mut Random) {
        let row = (at.row + random.below(3)).saturating_sub(2).clamp(1, self.size.rows - 2);
        let col = (at.col + random.below(3)).saturating_sub(2).clamp(1, self.size.cols - 2);
        self.set(row, 3 << col, true);
        self.set(row + 1, 3 << col, true);
    }

    fn carve(&mut self, at: Position) {
        self.set(at.row, 1 << at.col, false);
        let mut dirty = 7u64 << (at.row - 1);
        while dirty != 0 {
            let row = dirty.trailing_zeros() as usize;
            dirty &= dirty - 1;
            let here = self.rows[row];
            if here == 0 {
                continue;
            }
            let lone =
                here & !((here << 1 | here >> 1) & (self.rows[row - 1] | self.rows[row + 1]));
            if lone != 0 {
                self.set(row, lone, false);
                dirty |= 7 << (row - 1);
            }
        }
    }

    fn is_connected(&self) -> bool {
        let mut reached = [0u64; ROWS];
        reached[1] = self.rows[1] & self.rows[1].wrapping_neg();
        let mut dirty = 2u64;
        while dirty != 0 {
            let row = dirty.trailing_zeros() as usize;
            dirty &= dirty - 1;
            let (mut wet, mut last) = (reached[row], 0);
            while wet != last {
                last = wet;
                wet |= (wet << 1 | wet >> 1) & self.rows[row];
            }
            reached[row] = wet;
            for next in [row - 1, row + 1] {
                let new = wet & self.rows[next] & !reached[next];
                reached[next] |= new;
                dirty |= u64::from(new != 0) << next;
            }
        }
        reached == self.rows
    }
}

#[inline(always)]
fn faults(rows: &[u64; ROWS], row: usize, max_run: usize) -> [u64; 4] {
    let wide = |bits: u64, n: usize| (0..n).fold(bits, |all, shift| all & bits >> shift);
    let tall = |n: usize| (0..n).fold(!0, |all, down| all & rows[(row + down) % ROWS]);
    [wide(rows[row], max_run + 1), tall(max_run + 1), wide(tall(3), 4), wide(tall(4), 3)]
}

#[multiversion(targets("x86_64+avx2+popcnt+bmi1+bmi2"))]
fn tally(layout: &Layout, max_run: usize) -> Tally {
    let (rows, size) = (&layout.rows, layout.size);
    let mut t = Tally::default();
    let n = |bits: u64| bits.count_ones() as i32;
    let mut columns = 0;
    for row in 1..size.rows {
        let here = rows[row];
        let f = faults(rows, row, max_run);
        t.whites += n(here);
        t.pairs += n(here & !(here << 1) & here >> 1 & !(here >> 2))
            + n(here & !rows[row - 1] & rows[row + 1] & !rows[row + 2]);
        if row + 1 < size.rows {
            t.clueless += n(!here & !(here >> 1) & !rows[row + 1] & ((1 << (size.cols - 1)) - 2));
        }
        t.long += n(f[0]) + n(f[1]);
        t.open += n(f[2]) + n(f[3]);
        t.bare += i32::from(here == 0);
        columns |= here;
    }
    t.bare += size.cols as i32 - 1 - n(columns);
    t
}
