//! What an outline fixes of a pattern, and where a pattern breaks the rules within it.

use super::Pattern;
use crate::generate::Spec;
use crate::generate::shape::{Outline, Role, Symmetry};
use crate::puzzle::Position;

/// An outline as bits, which the search reads many times.
pub struct Frame {
    /// The squares that can be white.
    pub open: Pattern,
    /// Those of them that must be.
    pub fixed: Pattern,
    /// Those of them that touch the outside of a shape.
    pub rim: Pattern,
    pub symmetry: Symmetry,
    /// Groups of squares that must not be all white, because of the digits fixed among them.
    clashes: Vec<Vec<Position>>,
}

impl Frame {
    pub fn new(outline: &Outline, spec: &Spec) -> Self {
        let is_shaped = spec.shape.is_some();
        let is_rim = |at| is_shaped && outline.is_open(at) && outline.touches_outside(at);
        Self {
            open: Pattern::new(outline.size, |at| outline.is_open(at)),
            fixed: Pattern::new(outline.size, |at| outline.role(at) == Role::White),
            rim: Pattern::new(outline.size, is_rim),
            symmetry: outline.symmetry(),
            clashes: outline.clashes(spec).into_iter().map(|clash| clash.squares).collect(),
        }
    }

    #[inline]
    pub fn is_free(&self, at: Position) -> bool {
        self.open.is_white(at) && !self.fixed.is_white(at)
    }

    /// Whether a white cell at `at` would make fixed digits clash.
    #[inline]
    pub fn makes_clash(&self, pattern: &Pattern, at: Position) -> bool {
        self.clashes.iter().any(|squares| {
            squares.contains(&at) && squares.iter().all(|&it| it == at || pattern.is_white(it))
        })
    }

    /// The places where `pattern` has a run of one cell, a run longer than `max_run`, digits that
    /// clash, or a row or column with no white cell. If `is_strict`, two more things are faults: a
    /// stretch of rim with no white cell near it, and a white area of 2 by 6 or 3 by 4, whose digits
    /// are hard to pin down. An area that the author fixed is never a fault.
    pub fn faults(&self, pattern: &Pattern, max_run: usize, is_strict: bool) -> Vec<Position> {
        let middles =
            |bits: u64, len: usize| (0..len).fold(bits, |all, by| all & bits >> by) << (len / 2);
        let areas =
            |near: &[u64]| middles(near[1] & near[2], 6) | middles(near[0] & near[1] & near[2], 4);
        let clashes = self.clashes.iter().filter(|it| it.iter().all(|&at| pattern.is_white(at)));
        let mut found = Vec::from_iter(clashes.flatten().copied());
        for (way, count) in [pattern.size.rows, pattern.size.cols].into_iter().enumerate() {
            let [whites, open, fixed, rim] =
                [pattern, &self.open, &self.fixed, &self.rim].map(|it| it.lines()[way]);
            for line in 1..count {
                let near = line - 1..=line + 1;
                let (here, beside) = (whites[line], whites[line - 1] | whites[line + 1]);
                let blemishes = areas(&whites[near.clone()]) & !areas(&fixed[near])
                    | rim[line] & !(here | here << 1 | here >> 1 | beside);
                let mut faults = here & !(here << 1 | here >> 1)
                    | middles(here, max_run + 1)
                    | if here == 0 { beside & open[line] } else { 0 }
                    | if is_strict { blemishes } else { 0 };
                while faults != 0 {
                    let place = faults.trailing_zeros() as usize;
                    found.push([Position::new(line, place), Position::new(place, line)][way]);
                    faults &= faults - 1;
                }
            }
        }
        found
    }
}
