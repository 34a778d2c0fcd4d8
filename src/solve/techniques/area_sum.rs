//! Area sums: the Across and Down totals of a region differ by its edge cells.
//!
//! Take runs as points and open cells as the lines that join them. A region with one or two edge
//! cells is then a cut of one or two lines.

use super::cut_to;
use super::expert::Look;
use crate::puzzle::{CellId, DigitSet, Direction, Puzzle, RunId};
use crate::solve::rules::Remainder;
use crate::solve::{AreaEvidence, Evidence, Step, Technique};

/// The most runs in a region: past this, nobody adds them up for one cell.
pub const LARGEST_AREA: usize = 12;

/// The smallest region that holds `seed` and makes a cut.
pub fn find(puzzle: &Puzzle, marks: &[DigitSet], seed: RunId, look: &mut Look) -> Option<Step> {
    let mut search =
        Search { puzzle, marks, seed, inside: Vec::new(), outside: Vec::new(), best: None, look };
    search.add(seed);
    search.best
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    marks: &'a [DigitSet],
    seed: RunId,
    inside: Vec<RunId>,
    /// Neighbours left out of the region, whose shared cells are its edge.
    outside: Vec<RunId>,
    best: Option<Step>,
    look: &'a mut Look,
}

impl Search<'_> {
    /// The open cells that lead out of the region, each with the run on its far side.
    fn exits(&self) -> impl Iterator<Item = (CellId, RunId)> {
        self.inside.iter().flat_map(move |&run| {
            let open =
                self.puzzle.run(run).cells().iter().filter(|c| self.marks[c.index()].is_open());
            open.map(move |&cell| (cell, self.puzzle.crossing(run, cell)))
                .filter(|(_, far)| !self.inside.contains(far))
        })
    }

    fn add(&mut self, run: RunId) {
        let limit = self.best.as_ref().map_or(LARGEST_AREA, |step| step.runs.len() - 1);
        // Each region is found from its first run only.
        if self.inside.len() < limit && run >= self.seed && self.puzzle.run(run).sum.is_some() {
            self.look.read(run);
            self.inside.push(run);
            self.decide();
            self.inside.pop();
        }
    }

    /// Takes the next undecided neighbour in, or leaves it out.
    fn decide(&mut self) {
        self.look.work += self.inside.len() as u64;
        let (mut edges, mut undecided) = (0, None);
        for (_, far) in self.exits() {
            if self.outside.contains(&far) {
                edges += 1
            } else {
                undecided = undecided.or(Some(far))
            }
        }
        match undecided {
            _ if edges > 2 => {}
            Some(run) => {
                self.outside.push(run);
                self.decide();
                self.outside.pop();
                self.add(run);
            }
            None => self.best = self.step().or(self.best.take()),
        }
    }

    fn step(&self) -> Option<Step> {
        let mut totals = [0, 0];
        for &run in &self.inside {
            let rest = Remainder::of(self.puzzle, self.marks, run).rest?;
            totals[self.puzzle.run(run).direction as usize] += u32::from(rest);
        }
        // An edge cell counts in the Across total when its Down run is the one left out.
        let sign = |far| if self.puzzle.run(far).direction == Direction::Down { 1 } else { -1 };
        let edges: Vec<(CellId, i32)> = self.exits().map(|(cell, far)| (cell, sign(far))).collect();
        let gap = totals[0] as i32 - totals[1] as i32;
        let digit = |value| DigitSet::between(value, value);
        let allowed = |&(cell, sign): &(CellId, i32)| match edges.iter().find(|edge| edge.0 != cell)
        {
            None => digit(gap * sign),
            Some(&(other, other_sign)) => self.marks[other.index()]
                .iter()
                .map(|d| digit((gap - other_sign * i32::from(d.get())) * sign))
                .collect(),
        };
        let cuts: Vec<_> =
            edges.iter().filter_map(|e| cut_to(self.marks, e.0, allowed(e))).collect();
        let signed = |sign| {
            edges
                .iter()
                .filter(|edge| edge.1 == sign)
                .map(|&(c, _)| (c, self.marks[c.index()]))
                .collect()
        };
        (!cuts.is_empty()).then(|| {
            let mut runs = self.inside.clone();
            runs.sort();
            let [across, down] = totals;
            let evidence = Evidence::Area(AreaEvidence {
                across,
                down,
                across_only: signed(1),
                down_only: signed(-1),
            });
            Step { technique: Technique::AreaSum, runs, evidence, cuts }
        })
    }
}
