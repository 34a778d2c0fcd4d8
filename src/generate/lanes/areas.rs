//! Area sums, for each group of open cells in all the lanes that have it.
//!
//! Think of a graph with a node for each run, and an edge for each open cell, from its Across run
//! to its Down run. Any other filling with the same sums differs from the real one by a flow round
//! the graph's loops. So we send an arbitrary amount round each loop. A cell that carries nothing
//! is the only cell at the edge of some region. Two cells that carry the same amount are the only
//! two.

use fearless_simd::prelude::*;

use super::{LaneSolver, as_bits};
use crate::generate::filling::Filling;
use crate::generate::offsets::{REAL, negated, offsets};
use crate::puzzle::{CellId, RunId};
use crate::solve::LARGEST_AREA;
use crate::solve::rules::Marks;

/// Groups with more runs than this are skipped. When such a group is split into two regions, both
/// are often too large for an area sum.
const LARGEST_GROUP: usize = 5 * LARGEST_AREA / 2;

/// The flow through one group of runs that open cells join.
pub struct Flow {
    /// By cell, a bit for each lane: whether the cell is open there, and whether no walk has
    /// reached it yet.
    open_in: Vec<u16>,
    unmet_in: Vec<u16>,
    /// By run: 0 until the walk reaches it, and then how many runs had been reached.
    order: Vec<u16>,
    /// By run: what its loops have sent on to it.
    inflow: Vec<i32>,
    reached: Vec<RunId>,
    /// The open cells of the group, each with what it carries.
    cells: Vec<(CellId, i32)>,
    /// The lanes that have just the same group.
    lanes: u16,
    edges: Vec<Edge>,
}

/// The edge cells of a region.
#[derive(Clone, Copy)]
enum Edge {
    One(CellId),
    /// If `rise_together`, their digits can only rise or fall together. Otherwise one rises as the
    /// other falls.
    Two {
        cells: [CellId; 2],
        rise_together: bool,
    },
}

impl Flow {
    pub fn new(filling: &Filling) -> Self {
        let (cells, runs) = (filling.cells.len(), filling.runs.len());
        Self {
            open_in: vec![0; cells],
            unmet_in: vec![0; cells],
            order: vec![0; runs],
            inflow: vec![0; runs],
            reached: Vec::new(),
            cells: Vec::new(),
            lanes: 0,
            edges: Vec::new(),
        }
    }

    /// Finds the group of `cell` in the first of `lanes`, and which of the others share it.
    fn find_group(&mut self, filling: &Filling, cell: CellId, lanes: u16) {
        self.reached.clear();
        self.cells.clear();
        self.lanes = lanes;
        self.walk(filling, lanes.trailing_zeros(), (filling.cell(cell).runs[0], None));
        self.reached.iter().for_each(|run| self.order[run.index()] = 0);
        self.cells.iter().for_each(|(cell, _)| self.unmet_in[cell.index()] &= !self.lanes);
    }

    /// Walks depth first from `run`, and returns what must come in through the cell `from`.
    fn walk(&mut self, filling: &Filling, lane: u32, (id, from): (RunId, Option<CellId>)) -> i32 {
        self.reached.push(id);
        let order = self.reached.len() as u16;
        (self.order[id.index()], self.inflow[id.index()]) = (order, 0);
        let (run, mut outflow, mut onward) = (filling.run(id), 0i32, 0u32);
        for (slot, &cell) in run.cells().iter().enumerate() {
            let open_in = self.open_in[cell.index()];
            let is_open = open_in >> lane & 1;
            self.lanes &= open_in ^ is_open.wrapping_sub(1);
            onward |= u32::from(is_open & u16::from(Some(cell) != from)) << slot;
        }
        while onward != 0 {
            let slot = onward.trailing_zeros() as usize;
            let (cell, far) = (run.cells()[slot], run.crossings()[slot]);
            onward &= onward - 1;
            let amount = match self.order[far.index()] {
                0 => self.walk(filling, lane, (far, Some(cell))),
                later if later > order => continue,
                _ => {
                    let amount = arbitrary(cell);
                    self.inflow[far.index()] = self.inflow[far.index()].wrapping_add(amount);
                    amount
                }
            };
            outflow = outflow.wrapping_add(amount);
            self.cells.push((cell, if run.is_down { amount.wrapping_neg() } else { amount }));
        }
        outflow.wrapping_sub(self.inflow[id.index()])
    }

    /// Lists the edges within the group.
    fn find_edges(&mut self) {
        self.edges.clear();
        // A small hash table from an amount to the last cell that carries it. A collision can only
        // make us miss a pair.
        let mut carriers = [u8::MAX; 256];
        for (index, &(cell, amount)) in self.cells.iter().enumerate() {
            let carrier = &mut carriers[amount.unsigned_abs() as usize >> 8 & 255];
            let earlier = self.cells.get(usize::from(std::mem::replace(carrier, index as u8)));
            match earlier {
                _ if amount == 0 => self.edges.push(Edge::One(cell)),
                Some(&(other, same)) if same.unsigned_abs() == amount.unsigned_abs() => {
                    let (cells, rise_together) = ([cell, other], same == amount);
                    self.edges.push(Edge::Two { cells, rise_together });
                }
                _ => {}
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
    /// Takes one area-sum step among `cells` in each of `lanes` (a bit mask), and returns the lanes
    /// that had one. The lanes in `at_once` take all their steps.
    #[inline(always)]
    pub(super) fn area_sums(
        &mut self,
        filling: &Filling,
        cells: &[CellId],
        lanes: u16,
        at_once: u16,
    ) -> u16 {
        self.flow.open_in.fill(0);
        for &cell in cells {
            self.flow.open_in[cell.index()] = as_bits(self.marks[cell.index()].surplus());
        }
        self.flow.unmet_in.clone_from(&self.flow.open_in);
        let mut moved = 0;
        for &cell in cells {
            while let unmet @ 1.. = self.flow.unmet_in[cell.index()] & lanes & (at_once | !moved) {
                self.flow.find_group(filling, cell, unmet);
                let group = &self.flow.reached;
                self.looks += group.len() as u64 / 2;
                // A group that leaves the patch has loops that cannot be seen from here.
                if group.len() > LARGEST_GROUP
                    || !group.iter().all(|run| self.is_in_patch[run.index()])
                {
                    continue;
                }
                self.flow.find_edges();
                for index in 0..self.flow.edges.len() {
                    let mut left = self.flow.lanes & (at_once | !moved);
                    while left != 0 {
                        let lane = left.trailing_zeros() as usize;
                        moved |= u16::from(self.cut(filling, self.flow.edges[index], lane)) << lane;
                        left &= left - 1;
                    }
                }
            }
        }
        moved
    }

    /// Whether the area sum at `edge` rules something out.
    #[inline(always)]
    fn cut(&mut self, filling: &Filling, edge: Edge, lane: usize) -> bool {
        match edge {
            Edge::One(cell) => self.keep_offsets(filling, cell, lane, 1 << REAL),
            Edge::Two { cells: [one, other], rise_together } => {
                let [first, second] = [other, one].map(|cell| {
                    let (marks, real) = (self.marks[cell.index()], self.digits[cell.index()]);
                    let offsets = offsets(marks[lane].into(), real[lane].into());
                    if rise_together { offsets } else { negated(offsets) }
                });
                self.keep_offsets(filling, one, lane, first)
                    | self.keep_offsets(filling, other, lane, second)
            }
        }
    }

    #[inline(always)]
    fn keep_offsets(&mut self, filling: &Filling, cell: CellId, lane: usize, offsets: u32) -> bool {
        let kept = ((offsets * u32::from(self.digits[cell.index()][lane])) >> REAL) as u16;
        let is_cut = self.marks[cell.index()][lane] & !kept != 0;
        if is_cut {
            self.marks[cell.index()][lane] &= kept;
            filling.cell(cell).runs.into_iter().for_each(|run| self.cheap.push(run));
        }
        is_cut
    }
}
