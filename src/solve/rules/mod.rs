//! The run rules, written once for the generator, the grader and the solution counter.
//!
//! Each takes one run's candidates and returns what its open cells keep. All are monotone, so
//! where they end does not depend on the order in which runs are visited.

mod fits;
mod run_marks;
mod support;

pub use fits::Fits;
pub use run_marks::{RunMarks, Slot};

use super::Level;
use crate::puzzle::DigitSet;

/// What is left of a run once its settled cells are set aside.
#[derive(Clone, Copy)]
pub struct Remainder {
    /// The candidates of its open cells.
    pub open: RunMarks,
    /// How many cells are open.
    pub count: usize,
    /// The digits of its settled cells.
    pub placed: DigitSet,
    /// What the open cells must total. It wraps past any real total if too much is placed.
    pub rest: Option<u8>,
}

impl Remainder {
    #[inline(always)]
    pub fn of(marks: RunMarks, sum: Option<u8>) -> Self {
        let open = marks.open();
        let placed = marks.without(open).union();
        Self { open, count: open.count(), placed, rest: sum.map(|s| s.wrapping_sub(placed.sum())) }
    }

    /// Whether the settled cells of a run of `len` already repeat a digit or miss its sum.
    pub fn is_broken(&self, len: usize) -> bool {
        self.placed.len() + self.count != len
            || self.count == 0 && self.rest.is_some_and(|r| r != 0)
    }

    /// The strongest rule on one run that `level` has.
    #[inline(always)]
    pub fn narrowed(&self, level: Level) -> RunMarks {
        match level {
            Level::Easy => self.by_combinations(),
            _ if self.count == 2 => self.by_last_pair(),
            Level::Medium => self.by_required_digits(),
            Level::Hard | Level::Expert => self.by_support(),
        }
    }

    /// Keeps the digits of the sets that hold the placed digits.
    #[inline(always)]
    pub fn by_combinations(&self) -> RunMarks {
        self.open.only(Fits::of(self.count, self.rest, !self.placed).allowed)
    }

    /// The sets in which every digit still has a cell.
    #[inline(always)]
    pub fn live_sets(&self) -> Fits {
        Fits::of(self.count, self.rest, self.open.union() - self.placed)
    }

    /// Keeps the digits of the live sets.
    #[inline(always)]
    pub fn by_live_sets(&self) -> RunMarks {
        self.open.only(self.live_sets().allowed)
    }

    /// The digits that all live sets have and only one cell can take.
    #[inline(always)]
    pub fn lone_required_digits(&self) -> DigitSet {
        self.live_sets().needed - self.open.repeated()
    }

    /// Keeps the digits of the live sets, and places the lone required ones.
    #[inline(always)]
    pub fn by_required_digits(&self) -> RunMarks {
        self.by_live_sets().preferring(self.lone_required_digits())
    }

    /// With two cells open, keeps the digits that have a partner in the other.
    #[inline(always)]
    pub fn by_last_pair(&self) -> RunMarks {
        let (open, mut kept) = (self.by_combinations(), RunMarks::default());
        let Some(rest) = self.rest else { return open };
        let mut slots = self.open.slots();
        if let (Some(first), Some(second)) = (slots.next(), slots.next()) {
            let paired = open.get(first) & open.get(second).partners(rest);
            kept.toggle(first, paired);
            kept.toggle(second, paired.partners(rest));
        }
        kept
    }

    /// Keeps what some filling of the whole run uses.
    pub fn by_support(&self) -> RunMarks {
        let open = self.by_live_sets();
        if open.count() == self.count {
            support::supported(open, self.rest)
        } else {
            RunMarks::default()
        }
    }
}
