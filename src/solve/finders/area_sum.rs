//! Area sums: the Across and Down totals of a region differ by its edge cells.
//!
//! Think of a graph with a node for each run and an edge for each open cell. A region with one or
//! two edge cells is then a part of the graph that only one or two edges join to the rest.

use super::finding::{Deduction, cut_to};
use super::stalled_grid::StalledGrid;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, DigitSet, Direction, Puzzle, RunId};
use crate::solve::rules::Remainder;
use crate::solve::{AreaEvidence, Evidence};

/// The most runs in a region: past this, nobody adds them up for one cell.
pub const LARGEST_AREA: usize = 12;
/// With more edge cells, a difference seldom rules anything out.
const MOST_EDGES: usize = 2;

/// The smallest region that has `seed` as its first run and removes a candidate.
pub fn find(grid: &mut StalledGrid, seed: RunId) -> Option<Deduction> {
    let mut region = Region {
        grid,
        inside: [seed; _],
        outside: [seed; _],
        exits: [Default::default(); _],
        edges: Default::default(),
        best: None,
    };
    region.add(seed, Heights::default());
    region.best
}

/// An open cell of a run in the region, and the other run through it.
type Exit = (CellId, RunId);

/// A region as it grows. Its lists are stacks, of these [`Heights`].
struct Region<'a, 'b> {
    grid: &'a mut StalledGrid<'b>,
    inside: [RunId; LARGEST_AREA],
    /// Neighbours that were left out, whose shared cells are the region's `edges`.
    outside: [RunId; MOST_EDGES],
    exits: [Exit; LARGEST_AREA * LONGEST_RUN],
    edges: [Exit; MOST_EDGES],
    best: Option<Deduction>,
}

#[derive(Clone, Copy, Default)]
struct Heights {
    inside: usize,
    outside: usize,
    exits: usize,
    edges: usize,
    /// How many of the exits have been looked at.
    decided: usize,
}

impl Region<'_, '_> {
    fn add(&mut self, id: RunId, mut at: Heights) {
        let StalledGrid { puzzle, marks, .. } = *self.grid;
        let largest = self.best.as_ref().map_or(LARGEST_AREA, |best| best.runs.len() - 1);
        let run = puzzle.run(id);
        if at.inside >= largest || id < self.inside[0] || run.sum.is_none() {
            return;
        }
        self.grid.read.push(id);
        *self.grid.spent += 1;
        self.inside[at.inside] = id;
        at.inside += 1;
        for &cell in run.cells().iter().filter(|cell| marks[cell.index()].is_open()) {
            let exit = (cell, puzzle.crossing(id, cell));
            if self.is_left_out(exit.1, at) {
                if !self.add_edge(exit, &mut at) {
                    return;
                }
            } else if !self.inside[..at.inside].contains(&exit.1) {
                self.exits[at.exits] = exit;
                at.exits += 1;
            }
        }
        self.decide(at);
    }

    /// A run before the seed never joins, as its own search finds the regions that hold it.
    fn is_left_out(&self, run: RunId, at: Heights) -> bool {
        run < self.inside[0] || self.outside[..at.outside].contains(&run)
    }

    fn add_edge(&mut self, exit: Exit, at: &mut Heights) -> bool {
        let Some(edge) = self.edges.get_mut(at.edges) else { return false };
        *edge = exit;
        at.edges += 1;
        true
    }

    /// Tries both choices for the next undecided neighbour: first leaving it out, then taking it
    /// in.
    fn decide(&mut self, mut at: Heights) {
        let is_undecided = |&(_, far): &Exit| {
            !self.inside[..at.inside].contains(&far) && !self.is_left_out(far, at)
        };
        let Some(skip) = self.exits[at.decided..at.exits].iter().position(is_undecided) else {
            self.best = self.deduction(at).or(self.best.take());
            return;
        };
        let first = at.decided + skip;
        let run = self.exits[first].1;
        at.decided = first + 1;
        let mut without = at;
        if (first..at.exits).all(|index| {
            self.exits[index].1 != run || self.add_edge(self.exits[index], &mut without)
        }) {
            self.outside[at.outside] = run;
            self.decide(Heights { outside: at.outside + 1, ..without });
        }
        self.add(run, at);
    }

    fn deduction(&mut self, at: Heights) -> Option<Deduction> {
        let StalledGrid { puzzle, marks, .. } = *self.grid;
        let (inside, mut edges) = (&self.inside[..at.inside], self.edges);
        // Runs that form no loop tell nothing that the hard rules have not: see `FEWEST_RUNS`.
        if at.exits < at.inside {
            return None;
        }
        let edges = &mut edges[..at.edges];
        edges.sort_by_key(|&(cell, far)| {
            (inside.iter().position(|&run| run == puzzle.crossing(far, cell)), cell)
        });
        deduction(puzzle, marks, inside, edges)
    }
}

/// The area sum of a region that was found earlier, if it still removes a candidate from `marks`.
pub fn of_runs(puzzle: &Puzzle, marks: &[DigitSet], inside: &[RunId]) -> Option<Deduction> {
    let exits = |&run: &RunId| {
        puzzle.run(run).cells().iter().map(move |&cell| (cell, puzzle.crossing(run, cell)))
    };
    let is_edge = |(cell, far): &Exit| marks[cell.index()].is_open() && !inside.contains(far);
    let edges: Vec<_> = inside.iter().flat_map(exits).filter(is_edge).collect();
    let mut found =
        deduction(puzzle, marks, inside, Some(&edges).filter(|it| it.len() <= MOST_EDGES)?)?;
    // The grader lets two edge cells of one run make their total with the same digit. A reader does not.
    if let ([(one, _), (other, _)], Evidence::Area(area)) = (&edges[..], &found.evidence)
        && puzzle.share_a_run(*one, *other)
    {
        let total = area.across.abs_diff(area.down) as i32;
        let half = DigitSet::between((total + 1) / 2, total / 2);
        let kept = |cell| {
            found.cuts.iter().find(|cut| cut.cell == cell).map_or(DigitSet::ALL, |cut| cut.after)
        };
        found.cuts =
            edges.iter().filter_map(|&(cell, _)| cut_to(marks, cell, kept(cell) - half)).collect();
    }
    Some(found)
}

fn deduction(
    puzzle: &Puzzle,
    marks: &[DigitSet],
    inside: &[RunId],
    edges: &[Exit],
) -> Option<Deduction> {
    let mut totals = [0, 0];
    for &run in inside {
        let rest = Remainder::of(puzzle, marks, run).rest?;
        totals[puzzle.run(run).direction as usize] += u32::from(rest);
    }
    // An edge cell counts in the Across total when its Down run is the one left out.
    let sign = |far| if puzzle.run(far).direction == Direction::Down { 1 } else { -1 };
    let gap = totals[0] as i32 - totals[1] as i32;
    let digit = |value| DigitSet::between(value, value);
    let allowed = |cell, far| match edges.iter().find(|edge| edge.0 != cell) {
        None => digit(gap * sign(far)),
        Some(&(other, other_far)) => marks[other.index()]
            .iter()
            .map(|d| digit((gap - sign(other_far) * i32::from(d.get())) * sign(far)))
            .collect(),
    };
    let cuts: Vec<_> =
        edges.iter().filter_map(|&(cell, far)| cut_to(marks, cell, allowed(cell, far))).collect();
    let signed = |wanted| {
        let edges = edges.iter().filter(|edge| sign(edge.1) == wanted);
        edges.map(|&(cell, _)| (cell, marks[cell.index()])).collect()
    };
    (!cuts.is_empty()).then(|| {
        let mut runs = inside.to_vec();
        runs.sort();
        let [across, down] = totals;
        let evidence = AreaEvidence { across, down, across_only: signed(1), down_only: signed(-1) };
        Deduction { runs, evidence: Evidence::Area(evidence), cuts }
    })
}
