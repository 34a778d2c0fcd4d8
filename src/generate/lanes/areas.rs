//! Area sums, lane by lane, as each lane has its own open cells.
//!
//! Take runs as points, and open cells as lines from their Across run to their Down run. Another
//! filling with the same sums differs from the real one by a flow that goes round in loops. So send
//! an arbitrary amount round each loop: a cell that gets none is a region's only edge cell, and two
//! that get the same are a region's two.

use fearless_simd::prelude::*;

use super::{LANES, LaneSolver, as_bits};
use crate::generate::filling::Filling;
use crate::puzzle::{CellId, RunId};
use crate::solve::LARGEST_AREA;
use crate::solve::rules::Marks;

/// In a group of more runs than this, both sides of a cut are often too large for an area sum.
const LARGEST_GROUP: usize = 5 * LARGEST_AREA / 2;

/// The flow through one group of runs that open cells join.
pub struct Flow {
    /// By run: 0 until the walk reaches it, and then how many runs had been reached.
    order: Vec<u16>,
    /// By run: what its loops have sent on to it.
    inflow: Vec<i32>,
    reached: Vec<RunId>,
    /// The open cells of the group, each with what it carries.
    cells: Vec<(CellId, i32)>,
    /// The steps found: for each edge cell, the offsets from its real digit that it keeps.
    cuts: Vec<[(CellId, u32); 2]>,
}

impl Flow {
    pub fn new(runs: usize) -> Self {
        Self {
            order: vec![0; runs],
            inflow: vec![0; runs],
            reached: Vec::new(),
            cells: Vec::new(),
            cuts: Vec::new(),
        }
    }

    /// Walks depth first from `run`, and returns what must come in through the cell `from`.
    fn walk(
        &mut self,
        filling: &Filling,
        is_open: &impl Fn(CellId) -> bool,
        (id, from): (RunId, Option<CellId>),
    ) -> i32 {
        self.reached.push(id);
        (self.order[id.index()], self.inflow[id.index()]) = (self.reached.len() as u16, 0);
        let (run, mut outflow) = (filling.run(id), 0i32);
        for (&cell, &far) in run.cells().iter().zip(run.crossings()) {
            if !is_open(cell)
                || Some(cell) == from
                || self.order[far.index()] > self.order[id.index()]
            {
                continue;
            }
            let amount = if self.order[far.index()] == 0 {
                self.walk(filling, is_open, (far, Some(cell)))
            } else {
                let amount = arbitrary(cell);
                self.inflow[far.index()] = self.inflow[far.index()].wrapping_add(amount);
                amount
            };
            outflow = outflow.wrapping_add(amount);
            self.cells.push((cell, if run.is_down { amount.wrapping_neg() } else { amount }));
        }
        outflow.wrapping_sub(self.inflow[id.index()])
    }

    /// Adds to `cuts` what each cell of the group keeps. `offsets` gives a cell's candidates as bits,
    /// with its real digit moved to bit 8.
    fn cut(&mut self, offsets: impl Fn(CellId) -> u32) {
        let Self { cells, cuts, .. } = self;
        // By a few bits of an amount: the last cell that carries it. A clash only hides a pair.
        let mut carriers = [u8::MAX; 256];
        for (index, &(cell, amount)) in cells.iter().enumerate() {
            if amount == 0 {
                cuts.push([(cell, 1 << 8); 2]);
                continue;
            }
            let carrier = &mut carriers[amount.unsigned_abs() as usize >> 8 & 255];
            let earlier = std::mem::replace(carrier, index as u8);
            let Some(&(other, same)) = cells.get(usize::from(earlier)) else { continue };
            let turned = |bits: u32| if same == amount { bits } else { bits.reverse_bits() >> 15 };
            let (own, others) = (offsets(cell), turned(offsets(other)));
            if own != others && same.unsigned_abs() == amount.unsigned_abs() {
                cuts.push([(cell, others), (other, turned(own))]);
            }
        }
    }
}

/// An amount that is most unlikely to equal a sum of other cells' amounts.
fn arbitrary(cell: CellId) -> i32 {
    let mixed = (cell.index() as u32 + 1).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13) as i32
}

impl<S: Simd> LaneSolver<S> {
    /// Takes a step among `cells` in each lane of the bits `lanes` that has one, and returns those.
    /// The lanes of `at_once` take all that they have.
    #[inline(always)]
    pub(super) fn area_sums(
        &mut self,
        filling: &Filling,
        cells: &[CellId],
        lanes: u16,
        at_once: u16,
    ) -> u16 {
        let mut moved = 0;
        self.open_in.fill(0);
        let mut todo = 0;
        for &cell in cells {
            let open = as_bits(self.marks[cell.index()].surplus()) & lanes;
            self.open_in[cell.index()] = open;
            todo |= open;
        }
        for lane in (0..LANES).filter(|lane| todo >> lane & 1 == 1) {
            self.find_cuts(filling, cells, lane);
            if at_once >> lane & 1 == 0 {
                self.flow.cuts.truncate(1);
            }
            moved |= u16::from(!self.flow.cuts.is_empty()) << lane;
            for (cell, offsets) in self.flow.cuts.drain(..).flatten() {
                let digit = u32::from(self.digits[cell.index()][lane]);
                self.marks[cell.index()][lane] &= ((offsets * digit) >> 8) as u16;
                filling.cell(cell).runs.into_iter().for_each(|run| self.cheap.push(run));
            }
        }
        moved
    }

    #[inline(always)]
    fn find_cuts(&mut self, filling: &Filling, cells: &[CellId], lane: usize) {
        let Self { flow, open_in, marks, digits, is_in_patch, .. } = self;
        let is_open = |cell: CellId| open_in[cell.index()] >> lane & 1 == 1;
        let offsets = |cell: CellId| {
            u32::from(marks[cell.index()][lane]) << 8 >> digits[cell.index()][lane].trailing_zeros()
        };
        for &cell in cells.iter().filter(|&&cell| is_open(cell)) {
            let ([start, _], first) = (filling.cell(cell).runs, flow.reached.len());
            if flow.order[start.index()] == 0 {
                flow.cells.clear();
                flow.walk(filling, &is_open, (start, None));
                let group = &flow.reached[first..];
                // A group that leaves the patch has loops that cannot be seen from here.
                if group.len() <= LARGEST_GROUP && group.iter().all(|run| is_in_patch[run.index()])
                {
                    flow.cut(offsets);
                }
            }
        }
        self.looks += flow.reached.len() as u64 / 2;
        flow.reached.drain(..).for_each(|run| flow.order[run.index()] = 0);
    }
}
