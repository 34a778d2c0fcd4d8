//! The rules inside one run, cheapest first, until none moves.

use fearless_simd::prelude::*;

use super::rules::{apply, both_totals, part_of_medium};
use super::{LaneSolver, Stalls, Vector, any, gather, is_rare};
use crate::generate::filling::Filling;
use crate::puzzle::RunId;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::solve::rules::{self, Marks};
use crate::solve::{Level, Technique};

// The common rules, as constants so that each gets its own compiled loop.
const EASY: u8 = 0;
const LAST_PAIR: u8 = 1;
const MEDIUM: u8 = 2;
/// Both totals. Naked pairs add little to them, and cost as much.
const TOTALS: u8 = 3;
const HARD: u8 = 4;
/// Any others, from a list.
const LISTED: u8 = 5;

impl<S: Simd> LaneSolver<S> {
    /// Applies the rules up to `rung`, which is hard at most, to the runs that wait.
    #[inline(never)]
    pub(super) fn run_rules(&mut self, filling: &Filling, rung: Technique) -> Stalls<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let none = Vector::splat(self.simd, 0);
                let mut stalls = Stalls { level: none, rung: none };
                let is_rare = is_rare(rung);
                let common = rung.below().filter(|_| is_rare).unwrap_or(rung);
                loop {
                    self.run_cheap_rules(filling, rung);
                    let mut moved = none;
                    if !self.costly.is_empty() {
                        while let Some(run) = self.costly.pop() {
                            moved |= match common {
                                Technique::LargestTotal if !is_rare => {
                                    self.narrow::<TOTALS>(filling, run)
                                }
                                Technique::RunSupport => self.narrow::<HARD>(filling, run),
                                _ => self.narrow_by(filling, run, hard_rungs_to(common)),
                            };
                            self.rare.push_if(is_rare, run);
                        }
                    } else if !self.rare.is_empty() {
                        while let Some(run) = self.rare.pop() {
                            moved |= self.narrow_by(filling, run, &[rung]);
                        }
                        stalls.rung += moved.min(1);
                    } else {
                        return stalls;
                    }
                    stalls.level += moved.min(1);
                }
            },
        )
    }

    /// The part of that which is below hard.
    #[inline(never)]
    pub(super) fn run_cheap_rules(&mut self, filling: &Filling, rung: Technique) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let level = rung.level();
                while let Some(run) = self.cheap.pop() {
                    match rung {
                        _ if level == Level::Easy => self.narrow::<EASY>(filling, run),
                        Technique::LastPair => self.narrow::<LAST_PAIR>(filling, run),
                        Technique::SetElimination => self.narrow_by(filling, run, &[rung]),
                        _ => {
                            let crowded = self.narrow::<MEDIUM>(filling, run);
                            self.costly.push_if(level >= Level::Hard && any(crowded), run);
                            crowded
                        }
                    };
                }
            },
        );
    }

    /// Applies `RULE` to a run. For the medium rule, it returns the lanes in which the run has
    /// three or more open cells. For any other, it returns the lanes that the rule changed.
    #[inline(always)]
    fn narrow<const RULE: u8>(&mut self, filling: &Filling, run: RunId) -> Vector<S> {
        // Nine runs in ten are this short, and a known length keeps their cells in registers.
        // Each case gets a frame of its own, or an unoptimised build would overflow the stack.
        macro_rules! with_len {
            ($len:expr) => {
                self.simd.vectorize(
                    #[inline(always)]
                    || self.narrow_cells::<RULE>(filling, run, $len, &[]),
                )
            };
        }
        match filling.run(run).cells().len() {
            2 if RULE != TOTALS && RULE != HARD => with_len!(2),
            3 => with_len!(3),
            4 => with_len!(4),
            len => with_len!(len),
        }
    }

    /// The same for rungs that are seldom asked for, in one loop for them all.
    #[inline(never)]
    fn narrow_by(&mut self, filling: &Filling, run: RunId, rungs: &[Technique]) -> Vector<S> {
        self.simd.vectorize(
            #[inline(always)]
            || self.narrow_cells::<LISTED>(filling, run, filling.run(run).cells().len(), rungs),
        )
    }

    #[inline(always)]
    fn narrow_cells<const RULE: u8>(
        &mut self,
        filling: &Filling,
        id: RunId,
        len: usize,
        rungs: &[Technique],
    ) -> Vector<S> {
        self.looks = self.looks.wrapping_add(1);
        let (run, none) = (filling.run(id), Vector::splat(self.simd, 0));
        let (ids, crossings) = (&run.cells()[..len], &run.crossings()[..len]);
        let (mut room, mut digits) = ([none; LONGEST_RUN], none);
        let (cells, open) = gather(&mut room, &self.marks, ids);
        if !any(open) {
            return none;
        }
        if RULE == TOTALS || RULE == LISTED {
            for cell in ids {
                digits |= self.digits[cell.index()];
            }
        }
        let crowded = open.saturating_sub(2);
        let (sets, ignored) = (self.runs[id.index()].sets(), self.runs[id.index()].ignored);
        match RULE {
            EASY => rules::by_combinations(cells, sets),
            LAST_PAIR if len > 2 => part_of_medium(Technique::LastPair, cells, sets, crowded),
            LAST_PAIR | MEDIUM => rules::by_live_sets(cells, sets),
            TOTALS => both_totals(cells, digits),
            HARD => rules::set_by_set(cells, sets),
            _ => {
                for &rung in rungs {
                    apply(rung, cells, sets, crowded, digits);
                }
            }
        }
        let (mut moved, mut settled) = (none, none);
        for ((&kept, &cell), &crossing) in cells.iter().zip(ids).zip(crossings) {
            let before = self.marks[cell.index()];
            let after = kept | before & ignored;
            self.marks[cell.index()] = after;
            // The easy rule reads only settled cells.
            let news = if RULE == EASY {
                (before ^ after).unless(after.surplus())
            } else {
                before ^ after
            };
            self.cheap.push_if(any(news), crossing);
            moved |= news;
            settled |= news.unless(after.surplus());
        }
        // Applying a whole level's rule again finds nothing new unless it has settled a cell, so
        // only then does the run go back on the agenda.
        match RULE {
            EASY => self.cheap.push_if(any(settled), id),
            LAST_PAIR | MEDIUM if len > 2 => self.cheap.push_if(any(settled), id),
            // With up to three cells, trying each set finds all that run support would.
            HARD if len == 3 => self.cheap.push_if(any(settled), id),
            LAST_PAIR | MEDIUM => {}
            _ => self.cheap.push_if(any(moved), id),
        }
        if RULE == MEDIUM { crowded } else { moved }
    }
}

fn hard_rungs_to(rung: Technique) -> &'static [Technique] {
    let rungs = Level::Hard.techniques();
    &rungs[..rungs.partition_point(|&other| other <= rung)]
}
