//! A quick stand-in for run support.
//!
//! Take 9 in three cells with the candidates 12, 1345 and 46:
//!
//! | Set | The cells within it | After the singles |
//! |---|---|---|
//! | 126 | 12, 1, 6 | 2, 1, 6 |
//! | 135 | 1, 135, nothing | `dead`, as a cell is empty |
//! | 234 | 2, 34, 4 | 2, 3, 4 |
//!
//! Each cell keeps what any live set left it: 2, 13 and 46.

use super::marks::Marks;
use crate::puzzle::combinations::LONGEST_RUN;

/// Tries each set in turn, following the digits that it forces. This finds nearly all that run
/// support does, and all of it in runs of up to three cells, and can serve many boards at once.
#[inline(always)]
pub fn set_by_set<M: Marks>(cells: &mut [M], sets: &[M]) {
    let none = cells[0].cleared();
    let [mut kept, mut tried] = [[none; LONGEST_RUN]; 2];
    let (kept, tried) = (&mut kept[..cells.len()], &mut tried[..cells.len()]);
    for &set in sets {
        for (&cell, tried) in cells.iter().zip(&mut *tried) {
            *tried = cell & set;
        }
        // Not empty once the set has failed.
        let mut dead = naked_singles(tried, set);
        dead = dead | hidden_singles(tried, set);
        if cells.len() > 3 {
            if set.unless(dead).is_blank() {
                continue;
            }
            naked_pairs(tried);
            dead = dead | naked_singles(tried, set);
        }
        for (kept, tried) in kept.iter_mut().zip(&*tried) {
            *kept = *kept | tried.unless(dead);
        }
    }
    cells.copy_from_slice(kept);
}

/// A cell with one digit takes it from the others. Fails if two have the same, or one has none.
#[inline(always)]
fn naked_singles<M: Marks>(cells: &mut [M], set: M) -> M {
    let [mut forced, mut dead] = [set.cleared(); 2];
    for cell in &*cells {
        dead = dead | forced & cell.settled();
        forced = forced | cell.settled();
    }
    for cell in cells {
        *cell = cell.surplus().choose(*cell & !forced, *cell);
        dead = cell.choose(dead, set);
    }
    dead
}

/// A digit with one cell goes there. Fails if a digit has none, or a cell must take two.
#[inline(always)]
fn hidden_singles<M: Marks>(cells: &mut [M], set: M) -> M {
    let [mut seen, mut twice] = [set.cleared(); 2];
    for &cell in &*cells {
        twice = twice | seen & cell;
        seen = seen | cell;
    }
    let mut dead = set ^ seen;
    for cell in cells {
        dead = dead | (*cell & !twice).surplus();
        *cell = cell.preferring(!twice);
    }
    dead
}

/// Two cells with the same two digits take them from the others.
#[inline(always)]
fn naked_pairs<M: Marks>(cells: &mut [M]) {
    let mut paired = cells[0].cleared();
    for (slot, &cell) in cells.iter().enumerate().skip(1) {
        let mut twin = cell.cleared();
        for &earlier in &cells[..slot] {
            twin = twin | cell.unless(cell ^ earlier);
        }
        paired = paired | twin.unless(cell.surplus().surplus());
    }
    for cell in cells {
        *cell = cell.preferring(!paired);
    }
}
