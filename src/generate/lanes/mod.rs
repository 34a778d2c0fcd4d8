//! A second solver, which works on 16 variants of a filling at once, one in each lane of a vector.
//!
//! The grader takes one step at a time and names it, which is far too slow for a search that tries
//! thousands of grids. This solver only narrows candidates. It shares the rules of whole levels with
//! the grader (`solve/rules/`), and has its own version of every other technique. Some of those are
//! a little weaker, so the grader has the last word on each puzzle. `tests.rs` compares the two.

mod across_runs;
mod agenda;
mod areas;
mod chains;
mod one_run;
mod rules;
mod stalls;
#[cfg(test)]
mod tests;
mod variants;
mod x_wings;

use fearless_simd::{prelude::*, u16x16};

use self::agenda::Agenda;
use self::variants::RunSets;
use super::filling::Filling;
use super::patch::Patch;
use super::rectangles::Rectangles;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{CellId, DigitSet, RunId};
use crate::solve::rules::Marks;
use crate::solve::{Level, Technique};

/// The number of lanes is fixed, whatever the width of the processor's vectors, so that every
/// machine makes the same puzzles. Twice as many would save only a third of the trials.
pub const LANES: usize = 16;

/// A number, or a set of digits, for each lane.
pub type Vector<S> = u16x16<S>;

impl<S: Simd> Marks for Vector<S> {
    #[inline(always)]
    fn surplus(self) -> Self {
        self & (self - 1)
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        self.simd_eq(0).select(otherwise, then)
    }

    #[inline(always)]
    fn cleared(self) -> Self {
        Self::splat(self.simd, 0)
    }

    #[inline(always)]
    fn is_blank(self) -> bool {
        !any(self)
    }
}

#[inline(always)]
pub fn any<S: Simd>(lanes: Vector<S>) -> bool {
    // LLVM cannot compile `any_false` here for WebAssembly.
    (!lanes.simd_eq(0)).any_true()
}

/// Copies the candidates of a run's `cells` into `room`, side by side for a rule to work on. Also
/// returns how many of the cells are open in each lane.
///
/// The caller owns `room`, as an array that was returned would be copied whole for every run.
#[inline(always)]
fn gather<'a, S: Simd>(
    room: &'a mut [Vector<S>; LONGEST_RUN],
    marks: &[Vector<S>],
    cells: &[CellId],
) -> (&'a mut [Vector<S>], Vector<S>) {
    let mut open = room[0].cleared();
    let gathered = &mut room[..cells.len()];
    for (place, cell) in gathered.iter_mut().zip(cells) {
        *place = marks[cell.index()];
        open += place.surplus().min(1);
    }
    (gathered, open)
}

/// A bit for each lane that is not 0.
#[inline(always)]
fn as_bits<S: Simd>(lanes: Vector<S>) -> u16 {
    !lanes.simd_eq(0).to_bitmask() as u16
}

/// How often each lane got stuck on its way. Both are 0 below hard.
#[derive(Clone, Copy)]
pub struct Stalls<S: Simd> {
    /// The rules of the level below had no move, and those of this level had.
    pub level: Vector<S>,
    /// The same for the rung itself, if it is [rare](is_rare).
    pub rung: Vector<S>,
}

/// Whether few grids need `rung` by chance, so that the search must count its uses and aim for one.
pub fn is_rare(rung: Technique) -> bool {
    use Technique::{Chain, HiddenPair, HiddenTriple, NakedTriple, XWing};
    matches!(rung, HiddenPair | NakedTriple | HiddenTriple | XWing | Chain)
}

pub struct LaneSolver<S: Simd> {
    pub simd: S,
    /// Each cell's candidates.
    marks: Vec<Vector<S>>,
    /// The candidates as they were when the easy rules last stalled.
    after_easy: Vec<Vector<S>>,
    /// The candidates as they were when the level below first stalled, at hard and expert.
    at_stall: Vec<Vector<S>>,
    /// Each cell's real digit.
    digits: Vec<Vector<S>>,
    runs: Vec<RunSets<S>>,
    is_in_patch: Vec<bool>,
    /// The runs that wait for the easy and medium rules, for the hard ones, and for a rare one.
    cheap: Agenda,
    costly: Agenda,
    rare: Agenda,
    /// Room for two more copies of `marks`.
    spare: [Vec<Vector<S>>; 2],
    consequences: chains::Consequences<S>,
    flow: areas::Flow,
    /// By run: the digits that it needs and has just two cells for, as X-wings last saw them.
    confined: Vec<Vector<S>>,
    /// Empty below expert.
    pub rectangles: Rectangles,
    /// How many times a rule has looked at a run.
    pub looks: u64,
}

impl<S: Simd> LaneSolver<S> {
    /// For solving with rungs up to `hardest`.
    #[inline(always)]
    pub fn new(simd: S, filling: &Filling, hardest: Technique) -> Self {
        let (none, runs) = (Vector::splat(simd, 0), filling.runs.len());
        let mut lanes = Self {
            simd,
            marks: vec![none; filling.cells.len()],
            after_easy: Vec::new(),
            at_stall: Vec::new(),
            digits: vec![none; filling.cells.len()],
            runs: vec![RunSets::empty(simd); runs],
            is_in_patch: vec![true; runs],
            cheap: Agenda::new(runs),
            costly: Agenda::new(runs),
            rare: Agenda::new(runs),
            spare: Default::default(),
            consequences: chains::Consequences::new(simd, filling),
            flow: areas::Flow::new(filling),
            confined: vec![none; runs],
            rectangles: if hardest.level() == Level::Expert {
                Rectangles::of(filling)
            } else {
                Rectangles::default()
            },
            looks: 0,
        };
        lanes.load(filling);
        lanes
    }

    /// Leaves `run` out of one lane's reasoning, until the next [`confine`](Self::confine).
    pub fn ignore(&mut self, lane: usize, run: RunId) {
        self.runs[run.index()].ignored[lane] = DigitSet::ALL.index() as u16;
    }

    /// Confines all reasoning to `runs`.
    #[inline(always)]
    pub fn confine(&mut self, filling: &Filling, runs: &[RunId]) {
        for agenda in [&mut self.cheap, &mut self.costly, &mut self.rare] {
            agenda.admit_only(filling, runs);
        }
        self.consequences.waves.admit_only(runs);
        self.is_in_patch.fill(false);
        for run in runs {
            self.is_in_patch[run.index()] = true;
            self.runs[run.index()].ignored = Vector::splat(self.simd, 0);
        }
    }

    #[inline(always)]
    pub fn marks(&self, cell: CellId) -> Vector<S> {
        self.marks[cell.index()]
    }

    #[inline(always)]
    pub fn is_open(&self, cell: CellId, lane: usize) -> bool {
        DigitSet::from_index(self.marks[cell.index()][lane].into()).is_open()
    }

    /// Gives the cells of a patch their first candidates: the digits that both their sums allow.
    #[inline(always)]
    pub fn start(&mut self, filling: &Filling, patch: &Patch) {
        for (&id, &start) in patch.cells.iter().zip(&patch.start) {
            let (cell, mut marks) = (filling.cell(id), Vector::splat(self.simd, start));
            for run in cell.runs {
                let RunSets { allowed, ignored, .. } = &self.runs[run.index()];
                marks &= *allowed | *ignored;
            }
            self.marks[id.index()] = if cell.is_given { self.digits[id.index()] } else { marks };
        }
    }

    /// Applies the easy rules until none moves, and counts the cells that they leave open.
    #[inline(always)]
    pub fn solve_easy_part(&mut self, filling: &Filling, patch: &Patch) -> Vector<S> {
        self.solve(filling, patch, Level::Easy.hardest(), false);
        self.after_easy.clone_from(&self.marks);
        self.count_open(&self.marks, &patch.cells)
    }

    /// How many of `cells` were open when the level below first stalled, at hard and expert.
    #[inline(always)]
    pub fn open_at_stall(&self, cells: &[CellId]) -> Vector<S> {
        self.count_open(&self.at_stall, cells)
    }

    #[inline(always)]
    fn count_open(&self, marks: &[Vector<S>], cells: &[CellId]) -> Vector<S> {
        let mut open = Vector::splat(self.simd, 0);
        for cell in cells {
            open += marks[cell.index()].surplus().min(1);
        }
        open
    }

    #[inline(always)]
    pub fn was_open_after_easy(&self, cell: CellId, lane: usize) -> bool {
        DigitSet::from_index(self.after_easy[cell.index()][lane].into()).is_open()
    }

    /// Applies the rules up to `rung` until none moves. [`Stalls::rung`] is right if `needs_rung`.
    #[inline(always)]
    pub fn solve(
        &mut self,
        filling: &Filling,
        patch: &Patch,
        rung: Technique,
        needs_rung: bool,
    ) -> Stalls<S> {
        let level = rung.level();
        if level == Level::Easy {
            // From the first candidates, the easy rule has only settled cells to go on.
            for &cell in &patch.cells {
                let is_settled = any(self.marks[cell.index()].settled());
                for run in filling.cell(cell).runs {
                    self.cheap.push_if(is_settled, run);
                }
            }
        } else {
            self.cheap.push_all();
        }
        if level == Level::Hard {
            self.run_cheap_rules(filling, rung);
            self.at_stall.clone_from(&self.marks);
        }
        if level < Level::Expert {
            return self.run_rules(filling, rung);
        }
        self.run_rules(filling, Level::Hard.hardest());
        self.at_stall.clone_from(&self.marks);
        self.solve_across(filling, &patch.cells, rung, needs_rung)
    }

    /// Fills in `cells` in the lanes where `lanes` is not 0, so that no rule spends time on those.
    #[inline(always)]
    pub fn give_up(&mut self, cells: &[CellId], lanes: Vector<S>) {
        for cell in cells {
            let marks = &mut self.marks[cell.index()];
            *marks = lanes.choose(self.digits[cell.index()], *marks);
        }
    }
}
