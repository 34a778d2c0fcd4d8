//! Pages of puzzles: as many to a page as keep their cells roomy, each as large as fits.

use super::arrangement::{Arrangement, SizedBoard};
use super::caption::Caption;
use super::sheet::{Sheet, quarter_down};
use crate::book::{Every, SectionPlan, Settings};
use crate::draw::Board;
use crate::length::Length;
use crate::puzzle::Size;
use crate::solve::Level;
use crate::typeset::area::Area;
use crate::typeset::interior::class_set::ShortRules;
use crate::typeset::interior::codes;
use crate::typeset::interior::type_area::TypeArea;

/// How many puzzles a page may hold, the fullest first.
pub const PER_PAGE: [usize; 4] = [6, 4, 2, 1];

/// What the plan knows of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    pub size: Size,
    /// `None` if it is beyond them all, or not yet known.
    pub level: Option<Level>,
}

impl Planned {
    /// The puzzles that a section asks the generator for.
    pub fn asked_by(section: &SectionPlan) -> Vec<Self> {
        let specs = section.specs().iter().cycle().take(section.count().unwrap_or(0));
        specs.map(|spec| Self { size: spec.size, level: Some(spec.level) }).collect()
    }
}

/// How large cells must stay when puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// The harder the puzzle, the more candidates are pencilled, and the larger its cells.
    Roomy,
    /// The least in which one can pencil at all, for a book that would be too long to bind.
    Compact,
}

impl Cells {
    fn wanted(self, level: Option<Level>) -> f64 {
        let mm = match (self, level) {
            (Self::Compact, _) => 8.0,
            (_, Some(Level::Easy)) => 8.8,
            (_, Some(Level::Medium)) => 9.2,
            (_, Some(Level::Hard)) => 9.8,
            _ => 10.4,
        };
        Length::from_mm(mm).points
    }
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
        let top = ShortRules::of(settings, area).map_or(0.0, |rules| rules.height + area.gap);
        Self { settings, area, section, caption: Caption::new(settings, area, section, total), top }
    }

    /// The pages of these puzzles, of which the first has the place `first` in the book.
    pub fn sheets(&self, puzzles: &[Planned], first: usize, cells: Cells) -> Option<Vec<Sheet>> {
        let mut most = Vec::with_capacity(puzzles.len());
        for alike in puzzles.chunk_by(|a, b| a == b) {
            most.extend(std::iter::repeat_n(self.per_page(alike[0], cells), alike.len()));
        }
        let (mut sheets, mut start) = (Vec::new(), 0);
        while start < puzzles.len() {
            let allowed = |count: usize| most[start..start + count].iter().copied().min();
            let left = (start..puzzles.len()).take(6).take_while(|&it| self.may_share(start, it));
            let left = left.count();
            let follows = start > 0 && puzzles[start - 1].size == puzzles[start].size;
            let arranged = |count: usize| {
                let most = allowed(count).filter(|&most| most >= count)?;
                // A last page keeps the layout of those before it. Other boards take up their page.
                let keeps_layout = self.section.per_page.is_some() || count == left && follows;
                let fewest =
                    PER_PAGE.into_iter().rfind(|&it| it >= count).filter(|_| !keeps_layout);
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

    fn per_page(&self, puzzle: Planned, cells: Cells) -> usize {
        // Large print is kept a step above its floor, at which clues are close to the rules.
        let wanted = cells.wanted(puzzle.level).max(1.1 * self.least_cell());
        let is_roomy = |&count: &usize| {
            // Six leave a third of the width unused, so they must be roomy at any level.
            let wanted = if count == 6 { wanted.max(cells.wanted(None)) } else { wanted };
            self.arrange(&[puzzle], count).is_some_and(|it| it.least_cell() >= wanted)
        };
        let is_alone = self.area.screen || self.settings.class_set;
        let most = || PER_PAGE.into_iter().filter(|_| !is_alone).find(is_roomy);
        self.section.per_page.or_else(most).unwrap_or(1)
    }

    fn least_cell(&self) -> f64 {
        Board::least_cell_for_clues(self.area.least_type)
    }

    /// Larger cells would look like a mistake, and be no easier to write in.
    fn largest_cell(&self) -> f64 {
        let is_large = self.settings.large_print || self.settings.class_set || self.area.screen;
        Length::from_mm(if is_large { 23.0 } else { 18.0 }).points
    }

    /// The way to divide a page by `count` that gives the largest cells, if any is legible.
    fn arrange(&self, puzzles: &[Planned], count: usize) -> Option<Arrangement> {
        let share_level =
            puzzles.windows(2).all(|it| it[0].level.is_some() && it[0].level == it[1].level);
        // A loose sheet's head is taken by the line for a name.
        let needs_level = self.area.loose || !share_level && self.section.label.is_none();
        let shown = needs_level && !self.settings.class_set;
        let caption = if shown { self.caption.clone() } else { self.caption.without_level() };
        // Of equals the first wins: a lone board is centred, and two have their captions beside.
        let sides = if count == 2 { [true, false] } else { [false, true] };
        let columns = (1..=3).filter(|&columns| count.is_multiple_of(columns));
        let ways = columns.flat_map(|columns| sides.map(|is_beside| (columns, is_beside)));
        ways.filter_map(|(columns, side)| {
            self.divide(puzzles, &caption, columns, count / columns, side)
        })
        .reduce(|best, other| if other.least_cell() > best.least_cell() { other } else { best })
        .filter(|best| best.least_cell() >= self.least_cell())
    }

    fn divide(
        &self,
        puzzles: &[Planned],
        caption: &Caption,
        columns: usize,
        rows: usize,
        is_beside: bool,
    ) -> Option<Arrangement> {
        let share = |whole: f64, count| (whole + self.area.gap) / count as f64 - self.area.gap;
        let width = share(self.area.width, columns);
        let height = share(self.area.height - self.top, rows);
        // A QR code needs four modules of paper around it.
        let space = 0.65 * self.area.gap.max(14.0);
        let code_of = |size| codes::side(self.settings, self.section, size);
        let code = puzzles.iter().map(|it| code_of(it.size)).fold(0.0, f64::max);
        let under = if code > 0.0 { code + space } else { 0.0 };
        let is_mixed = puzzles.iter().any(|it| it.size != puzzles[0].size);
        let boards_in = |width: f64, height: f64| -> Vec<_> {
            let board = |&Planned { size, .. }: &Planned| {
                let cell = (width / size.cols as f64).min(height / size.rows as f64);
                let cell = cell.min(self.largest_cell());
                // Quarter points would put the edges of two sizes visibly out of line.
                let fineness = if is_mixed { 16.0 } else { 1.0 };
                SizedBoard {
                    size,
                    cell: quarter_down(cell * fineness) / fineness,
                    code: code_of(size),
                }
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
                // It overhangs only where the board would else be too small to read.
                let smaller = boards_in(width, height - needed - under);
                if smaller.iter().any(|board| board.cell < self.least_cell()) {
                    least_caption_width = least_caption_width.max(width);
                    break (boards, (caption.above(width).0, room));
                }
                room = needed;
            }
        };
        (least_caption_width <= width && caption_height + under <= height).then_some(Arrangement {
            columns,
            rows,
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
