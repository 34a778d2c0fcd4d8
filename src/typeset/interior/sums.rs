//! The sums that a section's opening page teaches.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::book::{Book, Section};
use crate::draw::{Board, Window};
use crate::puzzle::combinations::{self, LARGEST_SUM};
use crate::puzzle::{Puzzle, Size, Square};

/// Longer runs would not fit two to a line.
const LONGEST: usize = 5;
/// As many as a reader takes in at a glance.
const TAUGHT: usize = 4;

/// A run that has only one set of digits, on a grid of its own.
pub struct KnownSum(Puzzle);

impl KnownSum {
    /// For each section, the runs with one set that its puzzles have. Those that no earlier section
    /// has taught come first, then the shortest, then the commonest.
    pub fn of(book: &Book) -> Vec<Vec<Self>> {
        let mut taught = BTreeSet::new();
        let choose = |section: &Section| {
            let mut counts = [[0; LARGEST_SUM as usize + 1]; LONGEST + 1];
            for run in section.puzzles.iter().flat_map(|entry| entry.puzzle.runs()) {
                if let Some((counts, sum)) = counts.get_mut(run.cells().len()).zip(run.sum) {
                    counts[usize::from(sum)] += 1;
                }
            }
            let count = |&(cells, sum): &(usize, u8)| counts[cells][usize::from(sum)];
            let all = (2..=LONGEST)
                .flat_map(|cells| combinations::sums(cells).map(move |sum| (cells, sum)));
            let mut runs: Vec<_> = all
                .filter(|run| count(run) > 0 && combinations::sets(run.0, run.1).len() == 1)
                .collect();
            runs.sort_by_key(|run| (taught.contains(run), run.0, Reverse(count(run))));
            runs.truncate(TAUGHT);
            runs.sort_unstable();
            taught.extend(runs.iter().copied());
            runs.into_iter().filter_map(Self::new).collect()
        };
        book.sections.iter().map(choose).collect()
    }

    fn new((cells, sum): (usize, u8)) -> Option<Self> {
        let size = Size { cols: cells + 1, rows: 3 };
        let mut squares = vec![Square::BLANK; size.squares()];
        squares[size.cols] = Square::Block { down: None, across: Some(sum) };
        squares[size.cols + 1..2 * size.cols].fill(Square::White);
        Puzzle::new(size, squares).ok().map(Self)
    }

    fn run(&self) -> (usize, u8) {
        (self.0.cell_count(), self.0.runs().iter().find_map(|run| run.sum).unwrap_or_default())
    }

    /// The name of its board.
    pub fn name(&self) -> String {
        let (cells, sum) = self.run();
        format!("sum-{sum}-in-{cells}")
    }

    /// The run alone, with its digits written in.
    pub fn board(&self) -> Board<'_> {
        let (cells, sum) = self.run();
        Board {
            entries: combinations::sets(cells, sum)[0].iter().map(Some).collect(),
            window: Window { rows: 1..2, cols: 0..cells + 1 },
            ..Board::new(&self.0)
        }
    }
}
