//! Short chains: a candidate that leads, through a few runs, to a run that cannot be filled.

use super::expert::Look;
use super::{cut_to, cuts};
use crate::puzzle::{CellId, Digit, DigitSet, Puzzle, RunId};
use crate::solve::rules::Remainder;
use crate::solve::{ChainEvidence, Cut, Evidence, Level, Step, Technique};

/// The most runs in a chain, its dead end included.
pub const LONGEST_CHAIN: usize = 8;
/// How far a chain reaches: the cell's own runs, those that cross them, and once more.
const REACH: usize = 3;

/// Tries digits in cells. It keeps its lists between tries, as most come to nothing.
#[derive(Default)]
pub struct Prober {
    /// Every cut that followed from the try, with the run that made it.
    log: Vec<(RunId, Cut)>,
    /// The runs to look at, in order.
    queue: Vec<RunId>,
}

impl Prober {
    /// The shortest chain that rules a digit out of `cell`. Leaves `marks` as it found them.
    pub fn find(
        &mut self,
        puzzle: &Puzzle,
        marks: &mut [DigitSet],
        cell: CellId,
        look: &mut Look,
    ) -> Option<Step> {
        let before = marks[cell.index()];
        let chains = before.iter().filter_map(|digit| {
            marks[cell.index()] = digit.into();
            let dead_end = self.follow(puzzle, marks, cell, look);
            for (_, cut) in self.log.iter().rev() {
                marks[cut.cell.index()] = cut.before;
            }
            marks[cell.index()] = before;
            self.step(puzzle, marks, (cell, digit), dead_end?, look)
        });
        chains.min_by_key(|step| step.runs.len())
    }

    /// Spreads out from `cell`, wave by wave, until a run cannot be filled.
    fn follow(
        &mut self,
        puzzle: &Puzzle,
        marks: &mut [DigitSet],
        cell: CellId,
        look: &mut Look,
    ) -> Option<RunId> {
        self.log.clear();
        self.queue.clear();
        self.queue.extend(puzzle.runs_through(cell));
        let mut next = 0;
        for _ in 0..REACH {
            let wave_end = self.queue.len();
            while next < wave_end {
                let (run, from) = (self.queue[next], self.log.len());
                next += 1;
                look.work += 2;
                look.read(run);
                if !narrow(puzzle, marks, run, &mut self.log) {
                    return Some(run);
                }
                for (_, cut) in &self.log[from..] {
                    let crossing = puzzle.crossing(run, cut.cell);
                    if !self.queue[next..].contains(&crossing) {
                        self.queue.push(crossing);
                    }
                }
            }
        }
        None
    }

    /// Drops every link that the dead end does not need, and writes out the rest.
    fn step(
        &self,
        puzzle: &Puzzle,
        marks: &mut [DigitSet],
        (cell, digit): (CellId, Digit),
        dead_end: RunId,
        look: &mut Look,
    ) -> Option<Step> {
        let mut runs: Vec<RunId> =
            self.log.chunk_by(|a, b| a.0 == b.0).map(|link| link[0].0).collect();
        let mut replay = |runs: &[RunId]| {
            look.work += runs.len() as u64;
            let before = std::mem::replace(&mut marks[cell.index()], digit.into());
            let mut log = Vec::new();
            let holds = runs.iter().all(|&run| narrow(puzzle, marks, run, &mut log))
                && !narrow(puzzle, marks, dead_end, &mut log);
            log.iter().rev().for_each(|(_, cut)| marks[cut.cell.index()] = cut.before);
            marks[cell.index()] = before;
            holds.then_some(log)
        };
        for index in (0..runs.len()).rev() {
            let run = runs.remove(index);
            if replay(&runs).is_none() {
                runs.insert(index, run);
            }
        }
        let log = replay(&runs).filter(|_| runs.len() < LONGEST_CHAIN)?;
        runs.push(dead_end);
        let links = log.chunk_by(|a, b| a.0 == b.0).enumerate().map(|(index, link)| {
            let read_later = |cut: &Cut| {
                puzzle.runs_through(cut.cell).iter().any(|run| runs[index + 1..].contains(run))
            };
            (link[0].0, link.iter().map(|&(_, cut)| cut).filter(read_later).collect())
        });
        Some(Step {
            technique: Technique::Chain,
            evidence: Evidence::Chain(ChainEvidence {
                cell,
                digit,
                links: links.collect(),
                dead_end,
            }),
            cuts: vec![cut_to(marks, cell, !DigitSet::from(digit))?],
            runs,
        })
    }
}

/// Applies run support to `run` and logs its cuts; `false` if it cannot be filled.
fn narrow(
    puzzle: &Puzzle,
    marks: &mut [DigitSet],
    run: RunId,
    log: &mut Vec<(RunId, Cut)>,
) -> bool {
    let left = Remainder::of(puzzle, marks, run);
    let Some(kept) = left.narrowed(Level::Hard) else { return false };
    for cut in cuts(&left, &kept) {
        marks[cut.cell.index()] = cut.after;
        log.push((run, cut));
    }
    true
}
