//! `answers: next`: every page of puzzles keeps a strip for the answers to the page before it.

use std::cmp::Reverse;
use std::ops::Range;

use super::sheet::{Placement, Sheet, quarter_down, share, shown_cells};
use crate::book::Answers;
use crate::draw::Board;
use crate::puzzle::Size;
use crate::typeset::area::Area;
use crate::typeset::design::Design;
use crate::typeset::interior::type_area::TypeArea;

/// The most rows of answers in a strip under the puzzles, or columns in one beside them.
const MOST_LANES: usize = 4;
/// The least cell in ems of a caption, so that a large page does not have tiny answers.
const EASY_CELL: f64 = 1.15;
/// How far past its least a cell may grow. Larger answers would be taken for puzzles.
const MOST_GROWTH: f64 = 1.5;
/// The least width of an answer's caption, and the height of each of its lines, in ems.
const CAPTION: (f64, f64) = (6.0, 1.5);

/// Each section's pages of puzzles, and the answers to each of those pages in turn. `sizes` are
/// those of all the puzzles, and `puzzles_in` plans them in the room that the strip leaves.
/// The strip goes where it costs the fewest pages. Among ways of `enough` pages or fewer, it goes
/// where it leaves the largest cells.
pub fn sheets(
    area: &TypeArea,
    sizes: &[Size],
    enough: usize,
    puzzles_in: impl Fn(&TypeArea) -> Option<Vec<Vec<Sheet>>>,
) -> Option<(Vec<Vec<Sheet>>, Vec<Sheet>)> {
    let with_strip = |strip: Strip<'_>, lanes| {
        let sections = puzzles_in(&strip.leaves(lanes)?)?;
        let room = strip.room(sections.iter().flatten());
        let mut answers = Vec::new();
        for (index, sheets) in sections.iter().enumerate() {
            let is_closed = ends_with_answers(&area.design, index, sections.len());
            for (sheet, nth) in sheets.iter().zip(1..) {
                let is_alone = is_closed && nth == sheets.len();
                let at_top = Area { x: (area.width - room.width) / 2.0, y: 0.0, ..room };
                let first = sheet.slots[0].index;
                let puzzles = first..first + sheet.slots.len();
                answers.push(strip.place(puzzles, if is_alone { at_top } else { room })?);
            }
        }
        Some((sections, answers))
    };
    let ways = Strip::both(area, sizes)
        .filter_map(|strip| (1..=MOST_LANES).find_map(|lanes| with_strip(strip, lanes)));
    ways.min_by_key(|(sections, answers)| {
        let cells = sections.iter().flatten().flat_map(|sheet| &sheet.slots).map(|it| it.cell);
        (answers.len().max(enough), Reverse(cells.sum::<f64>() as u64))
    })
}

/// The areas that `count` puzzles of one size may have on a page, beside any strip of answers.
pub fn rooms_for_puzzles(area: &TypeArea, size: Size, count: usize) -> Vec<TypeArea> {
    if area.design.answers != Answers::Next {
        return vec![area.clone()];
    }
    let sizes = vec![size; count];
    let left_by = |strip: Strip<'_>| {
        let mut areas = (1..=MOST_LANES).filter_map(|lanes| strip.leaves(lanes));
        areas.find(|left| {
            let used = if strip.is_beside { left.width } else { left.height };
            strip.place(0..count, strip.after(used)).is_some()
        })
    };
    Strip::both(area, &sizes).filter_map(left_by).collect()
}

/// Whether a section's last answers have a page to themselves, as no page of puzzles comes next.
pub fn ends_with_answers(design: &Design, section: usize, sections: usize) -> bool {
    design.closes_sections || section + 1 == sections
}

#[derive(Clone, Copy)]
struct Strip<'a> {
    area: &'a TypeArea,
    sizes: &'a [Size],
    /// Whether it runs down the right of the page, and not along its foot.
    is_beside: bool,
}

impl<'a> Strip<'a> {
    /// One under the puzzles, and one beside them unless the rules take the sheet's whole width.
    fn both(area: &'a TypeArea, sizes: &'a [Size]) -> impl Iterator<Item = Self> {
        let sides = [false, true].into_iter().filter(|&it| !(it && area.design.rules_on_sheets));
        sides.map(move |is_beside| Self { area, sizes, is_beside })
    }

    fn least_cell(self) -> f64 {
        let design = &self.area.design;
        match design.answer_clues {
            true => design.least_cell(),
            false => Board::least_cell_for_entries(design.least_type)
                .max(quarter_down(EASY_CELL * design.caption_size)),
        }
    }

    fn largest(self, sizes: &[Size]) -> (f64, f64) {
        shown_cells(sizes, self.area.design.answer_clues)
    }

    /// In a narrow column, the words may need a second line.
    fn caption(self) -> (f64, f64) {
        let (em, lines) = (self.area.design.caption_size, if self.is_beside { 2.0 } else { 1.0 });
        (CAPTION.0 * em, CAPTION.1 * lines * em)
    }

    fn gap(self) -> f64 {
        self.area.design.gap.max(self.area.design.caption_size)
    }

    /// The area that is left for puzzles, beside so many lanes of the largest answer.
    fn leaves(self, lanes: usize) -> Option<TypeArea> {
        let ((cols, rows), cell) = (self.largest(self.sizes), self.least_cell());
        let (mut left, caption) = (self.area.clone(), self.caption());
        let (side, lane) = match self.is_beside {
            true => (&mut left.width, (cols * cell).max(caption.0)),
            false => (&mut left.height, rows * cell + caption.1),
        };
        *side -= lanes as f64 * (lane + self.gap());
        (*side > 0.0).then_some(left)
    }

    /// The room that is free on every one of these pages.
    fn room<'s>(self, sheets: impl Iterator<Item = &'s Sheet>) -> Area {
        let used = sheets.flat_map(|sheet| {
            let boards = sheet.slots.iter().flat_map(|it| [it.board, it.caption]);
            let codes = sheet.slots.iter().filter_map(|it| it.code);
            boards.chain(codes).chain(sheet.notes.iter().copied())
        });
        let edge = if self.is_beside { Area::right } else { Area::bottom };
        self.after(used.map(edge).fold(0.0, f64::max))
    }

    /// The room that is left if the puzzles reach so far across the page, or down it.
    fn after(self, used: f64) -> Area {
        let start = used + self.gap();
        let (x, y) = if self.is_beside { (start, 0.0) } else { (0.0, start) };
        Area { x, y, width: self.area.width - x, height: self.area.height - y }
    }

    /// The answers to a page of puzzles, in the grid that gives them the largest cells in `room`.
    fn place(self, puzzles: Range<usize>, room: Area) -> Option<Sheet> {
        let (first, sizes) = (puzzles.start, &self.sizes[puzzles]);
        let ((cols, rows), (least_width, caption), gap) =
            (self.largest(sizes), self.caption(), self.gap());
        let grids = (1..=sizes.len()).filter_map(|columns| {
            let width = share(room.width, columns, gap);
            let height = share(room.height, sizes.len().div_ceil(columns), gap) - caption;
            let cell = (width / cols).min(height / rows).min(MOST_GROWTH * self.least_cell());
            (width + 1e-6 >= least_width).then_some((columns, width, quarter_down(cell)))
        });
        let (columns, width, cell) =
            grids.max_by(|a, b| a.2.total_cmp(&b.2)).filter(|it| it.2 >= self.least_cell())?;
        let slot = |(nth, &size): (usize, &Size)| {
            let x = room.x + (nth % columns) as f64 * (width + gap);
            let y = room.y + (nth / columns) as f64 * (caption + rows * cell + gap);
            let (across, down) = self.largest(&[size]);
            let (across, down) = (across * cell, down * cell);
            let left = x + (width - across) / 2.0;
            Placement {
                index: first + nth,
                cell,
                has_clues: self.area.design.answer_clues,
                board: Area { x: left, y: y + caption, width: across, height: down },
                caption: Area { x, y, width, height: caption },
                code: None,
            }
        };
        Some(Sheet { slots: sizes.iter().enumerate().map(slot).collect(), ..Sheet::default() })
    }
}
