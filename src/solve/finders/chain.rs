//! Short chains: a candidate that leads, through a few runs, to a run that cannot be filled.

use super::finding::Deduction;
use super::stalled_grid::StalledGrid;
use crate::puzzle::{CellId, Digit, RunId};
use crate::solve::{ChainEvidence, Cut, Evidence};

/// The most runs in a chain, its dead end included: about what a person can hold in mind.
pub const LONGEST_CHAIN: usize = 8;
/// How many waves a chain spreads: the cell's own runs, those that cross them, and those that cross
/// these. It takes two waves to close a loop. With more than three, a chain would be trial and
/// error.
pub const CHAIN_REACH: usize = 3;

/// The shortest chain that rules a digit out of `cell`.
pub fn find(grid: &mut StalledGrid, cell: CellId) -> Option<Deduction> {
    let before = Some(grid.marks[cell.index()]).filter(|marks| marks.is_open())?;
    let mut best: Option<Deduction> = None;
    for digit in before.iter() {
        grid.supposition.suppose(Cut { cell, before, after: digit.into() });
        if let Some(dead_end) = follow(grid, cell) {
            let longest = best.as_ref().map_or(LONGEST_CHAIN, |best| best.runs.len() - 1);
            let links = needed_links(grid, dead_end, longest - 1);
            best = links.map(|links| write_out(grid, (cell, digit), links, dead_end)).or(best);
        }
        grid.supposition.take_back();
    }
    best
}

/// Spreads out from `cell`, wave by wave, until a run cannot be filled.
fn follow(grid: &mut StalledGrid, cell: CellId) -> Option<RunId> {
    let StalledGrid { puzzle, supposition, read: queue, spent, .. } = grid;
    let mut next = queue.len();
    queue.extend(puzzle.runs_through(cell));
    for wave in 1..=CHAIN_REACH {
        let wave_end = queue.len();
        while next < wave_end {
            let (run, from) = (queue[next], supposition.consequences().len());
            next += 1;
            **spent += 2;
            if !supposition.narrow(puzzle, run) {
                queue.truncate(next);
                return Some(run);
            }
            for (_, cut) in supposition.consequences()[from..].iter().filter(|_| wave < CHAIN_REACH)
            {
                let crossing = puzzle.crossing(run, cut.cell);
                if !queue[next..].contains(&crossing) {
                    queue.push(crossing);
                }
            }
        }
    }
    None
}

/// Drops, from the last to the first, each link that the dead end does not need. `None` if more
/// than `most` stay.
fn needed_links(grid: &mut StalledGrid, dead_end: RunId, most: usize) -> Option<Vec<RunId>> {
    let StalledGrid { puzzle, supposition, spent, .. } = grid;
    let (mut needed, mut earlier) = (Vec::new(), supposition.consequences().len());
    while let Some(&(run, _)) = supposition.consequences()[..earlier].last() {
        let own = supposition.consequences()[..earlier].iter().rev();
        let mut own = own.take_while(|(by, _)| *by == run);
        earlier -= own.clone().count();
        // If no later run reads a cell that this link cut, the link can be dropped without a test.
        let is_read = own.any(|(_, cut)| {
            let runs = puzzle.runs_through(cut.cell);
            runs.iter().any(|run| *run == dead_end || needed.contains(run))
        });
        if !is_read {
            continue;
        }
        supposition.undo_to(earlier);
        **spent += 1 + needed.len() as u64;
        let still_fails = needed.iter().rev().all(|&run| supposition.narrow(puzzle, run))
            && !supposition.narrow(puzzle, dead_end);
        if !still_fails {
            if needed.len() == most {
                return None;
            }
            needed.push(run);
        }
    }
    needed.reverse();
    Some(needed)
}

/// Follows `runs` once more, and keeps the cuts that a later run reads.
fn write_out(
    grid: &mut StalledGrid,
    (cell, digit): (CellId, Digit),
    mut runs: Vec<RunId>,
    dead_end: RunId,
) -> Deduction {
    let StalledGrid { puzzle, marks, supposition, .. } = grid;
    supposition.undo_to(0);
    for &run in &runs {
        supposition.narrow(puzzle, run);
    }
    runs.push(dead_end);
    let links = supposition.consequences().chunk_by(|a, b| a.0 == b.0);
    let links = links.enumerate().map(|(index, link)| {
        let read_later = |cut: &Cut| {
            puzzle.runs_through(cut.cell).iter().any(|run| runs[index + 1..].contains(run))
        };
        (link[0].0, link.iter().map(|&(_, cut)| cut).filter(read_later).collect())
    });
    let evidence = Evidence::Chain(ChainEvidence { cell, digit, links: links.collect(), dead_end });
    let before = marks[cell.index()];
    Deduction { runs, evidence, cuts: vec![Cut { cell, before, after: before - digit.into() }] }
}
