//! The run rules, written once for the generator, the grader and the solution counter.
//!
//! Each narrows one run's `cells`, given the `sets` that make its sum; a set may be listed twice.
//! All are monotone, so where they end does not depend on the order in which runs are visited.

mod marks;
mod remainder;
mod support;

pub use marks::Marks;
pub use remainder::{Remainder, RunMarks};

use crate::puzzle::combinations::LONGEST_RUN;

/// The easy rule: open cells keep the digits of the sets that hold the placed digits.
#[inline(always)]
pub fn by_combinations<M: Marks>(cells: &mut [M], sets: &[M]) {
    let (mut placed, mut allowed) = (cells[0].cleared(), cells[0].cleared());
    for cell in &*cells {
        placed = placed | cell.settled();
    }
    for &set in sets {
        allowed = allowed | set.unless(placed & !set);
    }
    for cell in cells {
        *cell = cell.surplus().choose(*cell & allowed & !placed, *cell);
    }
}

/// The medium rule: see [`LiveSets`].
#[inline(always)]
pub fn by_live_sets<M: Marks>(cells: &mut [M], sets: &[M]) {
    let live = LiveSets::of(cells, sets);
    for cell in cells {
        *cell = cell.surplus().choose(live.narrowed(*cell), *cell);
    }
}

/// What follows from the sets that hold the placed digits and have a cell for every other.
#[derive(Clone, Copy)]
pub struct LiveSets<M> {
    /// The unplaced digits in any of them.
    pub allowed: M,
    /// The unplaced digits in all of them.
    pub needed: M,
    /// The needed digits that only one cell can take.
    pub lone: M,
    /// The first open cell, and what it and the second keep if they are the only two.
    first: M,
    paired: [M; 2],
    is_pair: M,
}

impl<M: Marks> LiveSets<M> {
    #[inline(always)]
    pub fn of(cells: &[M], sets: &[M]) -> Self {
        let none = cells[0].cleared();
        let [mut placed, mut seen, mut twice, mut first, mut later, mut third] = [none; 6];
        for &cell in cells {
            let open = cell ^ cell.settled();
            placed = placed | cell.settled();
            third = third | open.when(later);
            later = later | open.when(seen);
            first = seen.choose(first, open);
            twice = twice | seen & open;
            seen = seen | open;
        }
        let [mut allowed, mut optional] = [none; 2];
        let mut paired = [none; 2];
        for &set in sets {
            let dead = placed & !set | set & !(placed | seen);
            let rest = (set & !placed).unless(dead);
            allowed = allowed | rest;
            optional = optional | (!set).unless(dead);
            // A cell keeps a digit of the pair if the other cell can take the other digit.
            let [mine, other] = [rest & first, rest & later];
            paired[0] = paired[0] | (rest & !other.settled()).when(other);
            paired[1] = paired[1] | (rest & !mine.settled()).when(mine);
        }
        let needed = allowed & !optional;
        Self { allowed, needed, lone: needed & !twice, first, paired, is_pair: later.unless(third) }
    }

    /// What an open cell of the run keeps.
    #[inline(always)]
    fn narrowed(&self, cell: M) -> M {
        let paired = (cell ^ self.first).choose(self.paired[1], self.paired[0]);
        self.is_pair.choose(cell & paired, (cell & self.allowed).preferring(self.lone))
    }
}

/// Tries each set in turn, following the digits that it forces. This finds most of what run
/// support does, all of it up to three open cells, and can serve many boards at once.
#[inline(always)]
pub fn set_by_set<M: Marks>(cells: &mut [M], sets: &[M]) {
    let none = cells[0].cleared();
    let [mut kept, mut tried] = [[none; LONGEST_RUN]; 2];
    let (kept, tried) = (&mut kept[..cells.len()], &mut tried[..cells.len()]);
    for &set in sets {
        let [mut forced, mut dead, mut seen, mut twice] = [none; 4];
        for &cell in &*cells {
            let only = (cell & set).settled();
            dead = dead | forced & only;
            forced = forced | only;
        }
        for (&cell, tried) in cells.iter().zip(&mut *tried) {
            *tried = (cell & set).surplus().choose(cell & set & !forced, cell & set);
            dead = tried.choose(dead, set);
            twice = twice | seen & *tried;
            seen = seen | *tried;
        }
        dead = dead | set ^ seen;
        for tried in &mut *tried {
            dead = dead | (*tried & !twice).surplus();
            *tried = tried.preferring(!twice);
        }
        for (kept, tried) in kept.iter_mut().zip(&*tried) {
            *kept = *kept | tried.unless(dead);
        }
    }
    cells.copy_from_slice(kept);
}
