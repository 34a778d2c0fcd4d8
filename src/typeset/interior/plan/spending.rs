//! Spending a number of pages on the puzzles that need the room most.
//!
//! Every puzzle starts in the fullest layout that is legible. A *step* moves one puzzle to its next
//! roomier layout. The steps are put in order of need, so each plan is "the first so many steps",
//! and a bisection finds how many the pages allow.

use super::puzzles::{Planned, SectionPages};
use super::sheet::Sheet;
use super::{blanks, framing_pages};
use crate::book::Settings;
use crate::typeset::interior::type_area::TypeArea;

/// The ways to give a book's puzzles more pages or fewer.
pub struct Spending<'a> {
    area: &'a TypeArea,
    sections: Vec<(SectionPages<'a>, &'a [Planned])>,
    /// The most boards on each puzzle's page, before any step.
    fullest: Vec<usize>,
    steps: Vec<Step>,
}

struct Step {
    /// The puzzle's cell before the step, as a share of the cell that its level wants.
    share: f64,
    /// The puzzle's place in the book.
    index: usize,
    /// The most boards on its page after the step.
    per_page: usize,
}

/// What the puzzles take after some of the steps.
pub struct Spent {
    /// Their pages, with those that open parts and the blanks before those.
    pub pages: usize,
    pub least_cell: f64,
}

impl<'a> Spending<'a> {
    /// No page has more than `most` boards. It is `None` if a board is not legible in any layout.
    pub fn new(
        settings: &'a Settings,
        area: &'a TypeArea,
        puzzles: &'a [Vec<Planned>],
        most: usize,
    ) -> Option<Self> {
        let sections = SectionPages::all(settings, area, puzzles);
        let (mut fullest, mut steps) = (Vec::new(), Vec::new());
        for (pages, puzzles) in &sections {
            for (puzzle, layouts) in puzzles.iter().zip(each(puzzles, |it| pages.layouts(it, most)))
            {
                let (wanted, index) = (area.design.wanted_cell(puzzle.level), fullest.len());
                fullest.push(layouts.first()?.0);
                steps.extend(layouts.windows(2).map(|pair| Step {
                    share: pair[0].1 / wanted,
                    index,
                    per_page: pair[1].0,
                }));
            }
        }
        // Among equals the later puzzle goes first, as a section ends with its hardest.
        steps.sort_by(|a, b| a.share.total_cmp(&b.share).then(b.index.cmp(&a.index)));
        Some(Self { area, sections, fullest, steps })
    }

    /// Each section's sheets. They take at most `tight` pages, and more than `easy` only if that
    /// brings a puzzle nearer to the cell that it wants. If nothing fits, they take the fewest.
    pub fn sheets(&self, tight: usize, easy: usize) -> Option<Vec<Vec<Sheet>>> {
        let needed = self.needed();
        let steps = self.last_within(tight, 0, needed);
        let steps =
            if steps < needed { steps } else { self.last_within(easy, needed, self.steps.len()) };
        let (most, mut first) = (self.per_page(steps), 0);
        let sheets = self.sections.iter().map(|(pages, puzzles)| {
            first += puzzles.len();
            pages.sheets(puzzles, &most[first - puzzles.len()..first], first - puzzles.len())
        });
        sheets.collect()
    }

    /// The fullest plan, and each plan in which one more kind of puzzle has moved to a roomier
    /// layout. A book of many kinds has only some of these. Their pages include those for the
    /// smallest answers, or for easy ones where `sheets` would leave room for them.
    pub fn stages(&self, [fewest, easy]: [usize; 2]) -> Vec<Spent> {
        const MOST_STAGES: usize = 32;
        let mut ends = vec![0];
        for alike in self.steps.chunk_by(|a, b| a.share == b.share) {
            ends.push(ends[ends.len() - 1] + alike.len());
        }
        let some = ends.iter().step_by(ends.len().div_ceil(MOST_STAGES));
        let with_answers = |&steps: &usize| {
            let answers = if steps > self.needed() { easy } else { fewest };
            self.after(steps).map(|spent| Spent { pages: spent.pages + answers, ..spent })
        };
        some.filter_map(with_answers).collect()
    }

    /// How many steps are for puzzles that lack the cell that they want.
    fn needed(&self) -> usize {
        self.steps.partition_point(|step| step.share < 1.0)
    }

    /// The most steps from `least` to `most` that take at most so many pages, or else `least`.
    fn last_within(&self, pages: usize, least: usize, most: usize) -> usize {
        let fits = |&steps: &usize| self.after(steps).is_some_and(|it| it.pages <= pages);
        least + Vec::from_iter(least + 1..=most).partition_point(fits)
    }

    fn per_page(&self, steps: usize) -> Vec<usize> {
        let mut most = self.fullest.clone();
        self.steps[..steps].iter().for_each(|step| most[step.index] = step.per_page);
        most
    }

    fn after(&self, steps: usize) -> Option<Spent> {
        let (design, most) = (&self.area.design, self.per_page(steps));
        let (mut first, mut sheets) = (0, Vec::new());
        let mut least_cell = f64::MAX;
        for (pages, puzzles) in &self.sections {
            let pages = pages.paging(puzzles, &most[first..][..puzzles.len()])?;
            least_cell = pages.iter().map(|it| it.least_cell).fold(least_cell, f64::min);
            first += puzzles.len();
            sheets.push(pages.len());
        }
        let pages = sheets.iter().sum::<usize>() + framing_pages(design, sheets.len());
        Some(Spent { pages: pages + blanks(design, &sheets), least_cell })
    }
}

/// What `of` gives for each puzzle. It is worked out once for each kind.
pub fn each<T: Clone>(puzzles: &[Planned], of: impl Fn(Planned) -> T) -> Vec<T> {
    let mut known = std::collections::HashMap::new();
    puzzles.iter().map(|&it| known.entry(it).or_insert_with(|| of(it)).clone()).collect()
}
