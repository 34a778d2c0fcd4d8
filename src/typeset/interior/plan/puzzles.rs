//! Pages of puzzles: as many to a page as keep their cells roomy, each as large as fits.

use super::arrangement::{Arrangement, SizedBoard};
use super::caption::Caption;
use super::sheet::{Sheet, quarter_down};
use crate::book::{Every, SectionPlan, Settings};
use crate::puzzle::Size;
use crate::solve::Level;
use crate::typeset::area::Area;
use crate::typeset::interior::codes;
use crate::typeset::interior::type_area::TypeArea;

/// What the plan knows of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    pub size: Size,
    /// `None` if it is beyond them all.
    pub level: Option<Level>,
}

/// Lays out the pages of one section.
pub struct SectionPages<'a> {
    settings: &'a Settings,
    area: &'a TypeArea,
    section: &'a SectionPlan,
    caption: Caption,
    /// The height that each page gives to the rules.
    top: f64,
}

impl<'a> SectionPages<'a> {
    /// `total` is the number of puzzles in the book.
    pub fn new(
        settings: &'a Settings,
        area: &'a TypeArea,
        section: &'a SectionPlan,
        total: usize,
    ) -> Self {
        let top = area.short_rules(settings).map_or(0.0, |rules| rules.height + area.design.gap);
        Self { settings, area, section, caption: Caption::new(settings, area, section, total), top }
    }

    /// The pages of these puzzles, of which the first has the place `first` in the book.
    pub fn sheets(&self, puzzles: &[Planned], first: usize) -> Option<Vec<Sheet>> {
        let mut most = Vec::with_capacity(puzzles.len());
        for alike in puzzles.chunk_by(|a, b| a == b) {
            most.extend(std::iter::repeat_n(self.per_page(alike[0]), alike.len()));
        }
        let (mut sheets, mut start) = (Vec::new(), 0);
        while start < puzzles.len() {
            let allowed = |count: usize| most[start..start + count].iter().copied().min();
            let fullest = self.section.per_page.unwrap_or(self.area.design.per_page[0]);
            let left = (start..puzzles.len()).take(fullest);
            let left = left.take_while(|&it| self.may_share(start, it)).count();
            let follows = start > 0 && puzzles[start - 1].size == puzzles[start].size;
            let arranged = |count: usize| {
                let most = allowed(count).filter(|&most| most >= count)?;
                // A section's last, part-filled page keeps the layout of the pages before it.
                // Otherwise the boards grow to fill their page.
                let keeps_layout = self.section.per_page.is_some() || count == left && follows;
                let choices = self.area.design.per_page.iter().copied();
                let fewest = choices.filter(|&it| it >= count && !keeps_layout).min();
                self.arrange(&puzzles[start..start + count], fewest.unwrap_or(most))
            };
            // Boards that each suit a layout may not suit it together, as a tall one and a wide one.
            let sheet = (1..=left).rev().find_map(arranged)?.sheet(self.area, first + start);
            start += sheet.slots.len();
            sheets.push(sheet);
        }
        Some(sheets)
    }

    /// Whether a board of this size is legible on a page that is divided by `count`.
    pub fn fits(&self, size: Size, count: usize) -> bool {
        self.arrange(&[Planned { size, level: None }], count).is_some()
    }

    /// Each month of a daily book starts a page, so that the running head is true.
    fn may_share(&self, first: usize, other: usize) -> bool {
        let month = |index| self.section.date(index).map(|date| date.month());
        self.section.dates.is_none_or(|it| it.every != Every::Day) || month(first) == month(other)
    }

    fn per_page(&self, puzzle: Planned) -> usize {
        let design = &self.area.design;
        let [.., hardest] = design.wanted_cells;
        let wanted = puzzle.level.map_or(hardest, |level| design.wanted_cells[level as usize]);
        // Stay a little above the smallest legible cell, in which clues are close to the grid's
        // lines.
        let wanted = wanted.max(1.1 * design.least_cell());
        let is_roomy = |&count: &usize| {
            // Six to a page leave a third of the width unused, so at any level they need cells as
            // large as an expert puzzle's.
            let wanted = if count == 6 { wanted.max(hardest) } else { wanted };
            self.arrange(&[puzzle], count).is_some_and(|it| it.least_cell() >= wanted)
        };
        let most = || design.per_page.iter().copied().find(is_roomy);
        self.section.per_page.or_else(most).unwrap_or(1)
    }

    /// The way to divide a page by `count` that gives the largest cells, if any is legible.
    fn arrange(&self, puzzles: &[Planned], count: usize) -> Option<Arrangement> {
        let share_level =
            puzzles.windows(2).all(|it| it[0].level.is_some() && it[0].level == it[1].level);
        // A level that the whole page shares is shown in the running head. A loose sheet has no
        // running head, so its captions show the level.
        let shown = self.area.design.loose
            || !self.area.design.has_heads
            || !share_level && self.section.label.is_none();
        let caption = if shown { self.caption.clone() } else { self.caption.without_level() };
        // If cells come out the same, the first way wins. So a lone board is centred, and two
        // boards have their captions beside them.
        let sides = if count == 2 { [true, false] } else { [false, true] };
        // Five, seven and eleven boards make no full rows, so past four a page may have a gap.
        let is_full = |&it: &usize| count.next_multiple_of(it) - count <= usize::from(count > 4);
        let columns = (1..=(count / 3).max(3)).filter(is_full);
        let ways = columns.flat_map(|columns| sides.map(|is_beside| (columns, is_beside)));
        ways.filter_map(|(columns, side)| {
            self.divide(puzzles, &caption, columns, count.div_ceil(columns), side)
        })
        .reduce(|best, other| if other.least_cell() > best.least_cell() { other } else { best })
        .filter(|best| best.least_cell() >= self.area.design.least_cell())
    }

    fn divide(
        &self,
        puzzles: &[Planned],
        caption: &Caption,
        columns: usize,
        rows: usize,
        is_beside: bool,
    ) -> Option<Arrangement> {
        let share = |whole: f64, count| {
            (whole + self.area.design.gap) / count as f64 - self.area.design.gap
        };
        let width = share(self.area.width, columns);
        let height = share(self.area.height - self.top, rows);
        // A QR code needs four modules of paper around it.
        let space = 0.65 * self.area.design.gap.max(14.0);
        let code_of = |size| codes::side(self.settings, self.section, size);
        let code = puzzles.iter().map(|it| code_of(it.size)).fold(0.0, f64::max);
        let under = if code > 0.0 { code + space } else { 0.0 };
        let is_mixed = puzzles.iter().any(|it| it.size != puzzles[0].size);
        let boards_in = |width: f64, height: f64| -> Vec<_> {
            let board = |&Planned { size, .. }: &Planned| {
                let (code, size) = (code_of(size), self.section.extent(size));
                let cell = (width / size.cols as f64).min(height / size.rows as f64);
                let cell = cell.min(self.area.design.largest_cell);
                // With mixed sizes, round more finely. Quarter points would put the boards' edges
                // visibly out of line.
                let fineness = if is_mixed { 16.0 } else { 1.0 };
                SizedBoard { size, cell: quarter_down(cell * fineness) / fineness, code }
            };
            puzzles.iter().map(board).collect()
        };
        let mut least_caption_width = caption.least_width().max(code);
        let (boards, (lines, caption_height)) = if is_beside {
            let boards = boards_in(width - least_caption_width - space, height);
            let column = width - space - boards.iter().map(SizedBoard::width).fold(0.0, f64::max);
            (boards, caption.beside(column.max(least_caption_width)))
        } else {
            // A caption is as wide as its board, so a taller one may wrap again.
            let mut room = caption.above(width).1;
            loop {
                let boards = boards_in(width, height - room - under);
                let narrowest = boards.iter().map(SizedBoard::width).fold(width, f64::min);
                let (lines, needed) = caption.above(narrowest.max(least_caption_width));
                if needed <= room {
                    break (boards, (lines, room));
                }
                // The caption may be wider than its board only if the board would otherwise be too
                // small to read.
                let smaller = boards_in(width, height - needed - under);
                if smaller.iter().any(|board| board.cell < self.area.design.least_cell()) {
                    least_caption_width = least_caption_width.max(width);
                    break (boards, (caption.above(width).0, room));
                }
                room = needed;
            }
        };
        (least_caption_width <= width && caption_height + under <= height).then_some(Arrangement {
            columns,
            is_beside,
            slot: Area { x: 0.0, y: self.top, width, height },
            space,
            lines,
            caption_height,
            least_caption_width,
            boards,
        })
    }
}
