//! The expert rules, in the ladder's order.

use fearless_simd::prelude::*;

use super::{LaneSolver, Stalls, Vector, as_bits};
use crate::generate::filling::Filling;
use crate::puzzle::CellId;
use crate::solve::Technique;

/// A lane takes area sums one at a time until it has stalled this often, so that its stalls can be
/// counted. After that it takes all that it finds at once, which is faster.
const COUNTED: u16 = 2;

impl<S: Simd> LaneSolver<S> {
    /// 1 in each lane whose bit is set.
    #[inline(always)]
    fn ones(&self, bits: u16) -> Vector<S> {
        Vector::from_fn(self.simd, |lane| bits >> lane & 1)
    }

    /// Goes on from a stall of the hard rules with the expert ones up to `rung`.
    #[inline(never)]
    pub(super) fn solve_across(
        &mut self,
        filling: &Filling,
        cells: &[CellId],
        rung: Technique,
        needs_rung: bool,
    ) -> Stalls<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let none = Vector::splat(self.simd, 0);
                let mut stalls = Stalls { level: none, rung: none };
                // Chains find nearly all that area sums do. So when chains are allowed, area sums
                // are run only if we must know whether a chain is really needed.
                let mut changed = if rung < Technique::Chain || needs_rung { u16::MAX } else { 0 };
                while changed != 0 {
                    let is_counted = as_bits(stalls.level.saturating_sub(COUNTED - 1));
                    changed = self.area_sums(filling, cells, changed, is_counted);
                    if changed == 0 && rung == Technique::XWing {
                        changed = as_bits(self.x_wings(filling));
                        stalls.rung += self.ones(changed);
                    }
                    stalls.level += self.ones(changed);
                    self.run_rules(filling, Technique::RunSupport);
                }
                if rung == Technique::Chain {
                    stalls.rung = self.chains(filling, cells);
                    stalls.level += stalls.rung;
                }
                stalls
            },
        )
    }
}
