//! Pages of puzzles: as many to a page as keep their cells roomy, each as large as fits.

use std::cell::RefCell;
use std::collections::HashMap;

use super::arrangement::{Arrangement, SizedBoard};
use super::caption::Caption;
use super::sheet::{Sheet, quarter_down, share};
use super::spending::each;
use crate::book::{Every, Order, PER_PAGE, SectionPlan, Settings};
use crate::puzzle::Size;
use crate::solve::Level;
use crate::typeset::area::Area;
use crate::typeset::interior::codes;
use crate::typeset::interior::type_area::TypeArea;

/// Cells that differ by less than this factor look the same.
pub const VISIBLE_GAIN: f64 = 1.03;

/// What the plan knows of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Planned {
    pub size: Size,
    /// `None` if it is beyond them all.
    pub level: Option<Level>,
}

/// A page of puzzles, before they are given their places.
pub struct Page {
    count: usize,
    /// How many boards it has room for.
    slots: usize,
    pub least_cell: f64,
}

/// The kinds of puzzle on a page, and how many boards it has room for.
type Division = (Vec<Planned>, usize);

/// Lays out the pages of one section.
pub struct SectionPages<'a> {
    settings: &'a Settings,
    area: &'a TypeArea,
    section: &'a SectionPlan,
    caption: Caption,
    /// The height that each page gives to the rules.
    top: f64,
    /// The month of each puzzle of a daily book. Each month starts a page, so that the running head
    /// is true.
    months: Vec<i8>,
    /// A search asks about the same few pages thousands of times.
    fits: RefCell<HashMap<Division, Option<f64>>>,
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
        let caption = Caption::new(settings, area, section, total);
        Self { settings, area, section, caption, top, months: Vec::new(), fits: RefCell::default() }
    }

    /// One for each section, with its puzzles.
    pub fn all(
        settings: &'a Settings,
        area: &'a TypeArea,
        puzzles: &'a [Vec<Planned>],
    ) -> Vec<(Self, &'a [Planned])> {
        let total = puzzles.iter().map(Vec::len).sum();
        let pages = |(section, puzzles): (&'a SectionPlan, &'a Vec<Planned>)| {
            let is_daily = section.dates.is_some_and(|it| it.every == Every::Day);
            let days = (0..puzzles.len()).filter(|_| is_daily).filter_map(|it| section.date(it));
            let months = days.map(|date| date.month()).collect();
            (Self { months, ..Self::new(settings, area, section, total) }, &puzzles[..])
        };
        settings.sections.iter().zip(puzzles).map(pages).collect()
    }

    /// The pages of these puzzles, of which the first has the place `first` in the book. `most`
    /// gives, for each, the most boards that its page may have.
    pub fn sheets(&self, puzzles: &[Planned], most: &[usize], first: usize) -> Option<Vec<Sheet>> {
        let mut start = 0;
        let sheet = |Page { count, slots, .. }| {
            start += count;
            let arrangement = self.arrange(&puzzles[start - count..start], slots)?;
            Some(arrangement.sheet(self.area, first + start - count))
        };
        self.paging(puzzles, most)?.into_iter().map(sheet).collect()
    }

    /// Which of these puzzles share a page.
    pub fn paging(&self, puzzles: &[Planned], most: &[usize]) -> Option<Vec<Page>> {
        let (mut pages, mut start) = (Vec::new(), 0);
        while start < puzzles.len() {
            let left = (start..puzzles.len()).take(most[start]);
            let left = left.take_while(|&it| self.months.get(it) == self.months.get(start)).count();
            let follows = start > 0 && puzzles[start - 1].size == puzzles[start].size;
            let page = |count: usize| {
                let end = start + count;
                let room = most[start..end].iter().copied().min().filter(|&it| it >= count)?;
                // Where like puzzles change to a roomier layout, no page is left with a gap.
                if count < left && puzzles[end] == puzzles[end - 1] && count > most[end] {
                    return None;
                }
                // A section's last, part-filled page keeps the layout of the pages before it.
                // Otherwise the boards grow to fill their page.
                let keeps_layout = self.section.per_page.is_some() || count == left && follows;
                let ways = (if keeps_layout { room } else { count }..=room).filter_map(|slots| {
                    Some(Page { count, slots, least_cell: self.fit(&puzzles[start..end], slots)? })
                });
                ways.reduce(|a, b| if b.least_cell > a.least_cell { b } else { a })
            };
            // Boards that each suit a layout may not suit it together, as a tall one and a wide one.
            let page = (1..=left).rev().find_map(page)?;
            start += page.count;
            pages.push(page);
        }
        Some(pages)
    }

    /// Whether a board of this size is legible on a page that is divided by `count`.
    pub fn fits(&self, size: Size, count: usize) -> bool {
        self.fit(&[Planned { size, level: None }], count).is_some()
    }

    /// How many of this puzzle share a page when paper is not short.
    pub fn per_page(&self, puzzle: Planned) -> usize {
        if let Some(count) = self.section.per_page {
            return count;
        }
        let design = &self.area.design;
        let cell = |count| self.fit(&[puzzle], count).unwrap_or(0.0);
        // Six to a page leave a third of the width unused, so at any level they need cells as
        // large as an expert puzzle's.
        let is_roomy =
            |&count: &usize| cell(count) >= design.wanted_cell(puzzle.level.filter(|_| count != 6));
        let usual = design.per_page.iter().copied().find(is_roomy).unwrap_or(1);
        // Room that more boards of about this size can use is not left for notes.
        let least =
            (cell(usual) / VISIBLE_GAIN).max(cell(usual).min(design.wanted_cell(puzzle.level)));
        let more = self.counts(*PER_PAGE.end()).take_while(|&it| it > usual);
        more.into_iter().find(|&it| cell(it) >= least).unwrap_or(usual)
    }

    /// The numbers to a page that are worth choosing from for this puzzle, each with its cell. The
    /// fullest legible one comes first, and each of the others has a larger cell.
    pub fn layouts(&self, puzzle: Planned, most: usize) -> Vec<(usize, f64)> {
        let wanted = self.area.design.wanted_cell(puzzle.level);
        let mut layouts = Vec::<(usize, f64)>::new();
        for count in self.counts(most) {
            let Some(cell) = self.fit(&[puzzle], count) else { continue };
            let before = layouts.last().map_or(0.0, |it| it.1);
            if cell > VISIBLE_GAIN * before || (before < wanted && wanted <= cell) {
                layouts.push((count, cell));
            }
        }
        layouts
    }

    /// The numbers to a page that the section allows, the largest first.
    fn counts(&self, most: usize) -> impl Iterator<Item = usize> {
        let most = if self.area.design.per_page == [1] { 1 } else { most };
        let counts = self.section.per_page.map_or(1..=most, |count| count..=count);
        // Such a section is in pairs of equal effort, which a page must not split.
        let in_pairs = self.section.order == Order::Even && self.section.per_page.is_none();
        counts.rev().filter(move |&count| !in_pairs || count == 1 || count % 2 == 0)
    }

    /// The least cell of these boards on a page that is divided by `count`, if it is legible.
    fn fit(&self, puzzles: &[Planned], count: usize) -> Option<f64> {
        let mut kinds = puzzles.to_vec();
        kinds.sort();
        kinds.dedup();
        let least_cell = |(kinds, _): &Division| Some(self.arrange(kinds, count)?.least_cell());
        *self.fits.borrow_mut().entry((kinds, count)).or_insert_with_key(least_cell)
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
        // Past four boards, the last row may have gaps, as five, seven and eleven make no full rows.
        let columns = (1..=count.min(6)).filter(|&it| count > 4 || count.is_multiple_of(it));
        let codes = each(puzzles, |it| codes::side(self.settings, self.section, it.size));
        let ways = columns.flat_map(|columns| sides.map(|is_beside| (columns, is_beside)));
        ways.filter_map(|(columns, side)| {
            self.divide(puzzles, &codes, &caption, columns, count.div_ceil(columns), side)
        })
        .reduce(|best, other| if other.least_cell() > best.least_cell() { other } else { best })
        .filter(|best| best.least_cell() >= self.area.design.least_cell())
    }

    fn divide(
        &self,
        puzzles: &[Planned],
        codes: &[f64],
        caption: &Caption,
        columns: usize,
        rows: usize,
        is_beside: bool,
    ) -> Option<Arrangement> {
        let width = share(self.area.width, columns, self.area.design.gap);
        let height = share(self.area.height - self.top, rows, self.area.design.gap);
        let code = codes.iter().copied().fold(0.0, f64::max);
        // A QR code needs four modules of paper around it.
        let space = 0.65 * self.area.design.gap.max(if code > 0.0 { 14.0 } else { 0.0 });
        let under = if code > 0.0 { code + space } else { 0.0 };
        let is_mixed = puzzles.iter().any(|it| it.size != puzzles[0].size);
        let boards_in = |width: f64, height: f64| -> Vec<_> {
            let board = |(puzzle, &code): (&Planned, &f64)| {
                let size = self.section.extent(puzzle.size);
                let cell = (width / size.cols as f64).min(height / size.rows as f64);
                let cell = cell.min(self.area.design.largest_cell);
                // With mixed sizes, round more finely. Quarter points would put the boards' edges
                // visibly out of line.
                let fineness = if is_mixed { 16.0 } else { 1.0 };
                SizedBoard { size, cell: quarter_down(cell * fineness) / fineness, code }
            };
            puzzles.iter().zip(codes).map(board).collect()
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
