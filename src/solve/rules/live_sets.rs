//! The medium rule.
//!
//! Take 8 in three cells with the candidates 124, 124 and 1245. One pass over the cells finds that
//! nothing is `placed`, that `seen` is 1245, and that `twice` is 124. Then, over the sets:
//!
//! | Set | `dead` | `allowed` | `optional` |
//! |---|---|---|---|
//! | 125 | nothing | 125 | 346789 |
//! | 134 | 3, which is not `seen` | 125 | 346789 |
//!
//! So 125 is `needed`, and 5 is `lone`, as it is not in `twice`. The cells keep 12, 12 and 5.

use super::marks::Marks;

/// Open cells keep what the [`LiveSets`] leave them.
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
        // Of the open cells: the digits of any, of two or more, of the first, of those after it,
        // and of those after the second.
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
            // Not empty if the set lacks a placed digit, or has one that no cell can take.
            let dead = placed & !set | set & !(placed | seen);
            let rest = (set & !placed).unless(dead);
            allowed = allowed | rest;
            // The digits that some live set does without.
            optional = optional | (!set).unless(dead);
            // A cell keeps a digit of the pair if the other cell can take the other digit.
            paired[0] = paired[0] | partners(rest, rest & later);
            paired[1] = paired[1] | partners(rest, rest & first);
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

/// For each digit in `held`, the other digit of `pair`. `held` is none, one or both of the pair.
#[inline(always)]
fn partners<M: Marks>(pair: M, held: M) -> M {
    held ^ pair.when(held).when(pair ^ held)
}
