//! The built-in shapes, as polygons that are fitted to any size.

use super::outline::{Outline, Role};
use crate::puzzle::{Position, Size};
use crate::{Error, Result};

/// Below this, the notches and points that tell the shapes apart are lost.
const LEAST_SIDE: usize = 11;
/// From the middle of the board to a side, in the units of the corners.
const HALF: i32 = 100;

#[derive(PartialEq, Eq, Hash)]
pub struct Figure {
    pub name: &'static str,
    /// Whether the lower half mirrors the upper, which is then all that `corners` give.
    is_folded: bool,
    /// The right half: across from the middle to 100, and down from the top to 200.
    corners: &'static [(i32, i32)],
}

/// Points reach past the board, so that they end two cells wide, as every run needs.
#[rustfmt::skip]
pub const FIGURES: [Figure; 6] = [
    Figure { name: "diamond", is_folded: true, corners: &[(0, -1), (101, 100), (0, 100)] },
    Figure { name: "ring", is_folded: true, corners: &[
        (0, 0), (31, 2), (60, 17), (83, 40), (98, 69), (100, 100), (44, 100), (40, 80), (20, 60), (0, 56),
    ] },
    Figure { name: "cross", is_folded: true, corners: &[
        (0, 0), (42, 0), (42, 58), (100, 58), (100, 100), (0, 100),
    ] },
    Figure { name: "heart", is_folded: false, corners: &[
        (0, 52), (14, 20), (32, 0), (70, 0), (90, 16), (100, 36), (100, 84), (88, 112), (4, 200), (0, 200),
    ] },
    Figure { name: "tree", is_folded: false, corners: &[
        (0, -3), (80, 84), (28, 84), (112, 170), (24, 170), (24, 200), (0, 200),
    ] },
    Figure { name: "star", is_folded: false, corners: &[
        (0, -20), (30, 56), (108, 56), (104, 78), (52, 120), (78, 204), (48, 204), (0, 152),
    ] },
];

impl Figure {
    pub fn outline(&self, size: Size) -> Result<Outline> {
        if size.cols.min(size.rows) < LEAST_SIDE {
            return Err(Error::bad_input(format!("{size} is too small for a {}", self.name))
                .help(format!("make each side {LEAST_SIDE} or more; 15x15 looks well")));
        }
        let outline = Outline::new(size, |at| {
            if at.row > 0 && at.col > 0 && self.covers(size, at) {
                Role::Free
            } else {
                Role::Outside
            }
        });
        outline.without_spikes(Role::Outside)
    }

    fn covers(&self, size: Size, at: Position) -> bool {
        // A side with an odd number of cells is drawn as the even one below it, with an extra line
        // in the middle. That keeps points wide enough.
        let from_middle = |place: usize, side: usize| {
            let distance = (2 * place).abs_diff(side).saturating_sub((side - 1) % 2);
            (distance as i32 * HALF / ((side as i32 - 1) / 2 * 2)).max(1)
        };
        let x = from_middle(at.col, size.cols);
        let y = if self.is_folded {
            HALF - from_middle(at.row, size.rows)
        } else {
            (2 * at.row as i32 - 1) * HALF / (size.rows as i32 - 1)
        };
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let to_the_right = edges.filter(|&(&(x1, y1), &(x2, y2))| {
            (y1 > y) != (y2 > y) && x <= x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        });
        to_the_right.count() % 2 == 1
    }
}
