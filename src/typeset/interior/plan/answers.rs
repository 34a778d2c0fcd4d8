//! Pages of answers: as many to a page as stay easy to read, then as large as that page allows.

use super::caption::CHARACTER;
use super::sheet::{Placement, Sheet, quarter_down};
use crate::book::Settings;
use crate::draw::Board;
use crate::puzzle::Size;
use crate::typeset::area::Area;
use crate::typeset::design::References;
use crate::typeset::interior::type_area::TypeArea;

/// The smallest cell used when packing answers on a page, in ems of a caption. Cells with type of
/// only 7 pt would be tiring to read.
const EASY_CELL: f64 = 1.25;
/// How far past its least a cell may grow. Larger answers would be taken for puzzles.
const MOST_GROWTH: f64 = 1.6;

/// The pages of the answers of these sizes.
pub fn sheets(settings: &Settings, area: &TypeArea, sizes: &[Size]) -> Vec<Sheet> {
    let (em, count) = (area.design.caption_size, sizes.len());
    let page = settings
        .language
        .say("answers.page", &[("page", &(area.design.first_page + 2 * count + 99))]);
    let page = if area.design.references == References::None { 0 } else { page.chars().count() };
    let characters = (settings.first_number + count).saturating_sub(1).to_string().len() + 2 + page;
    let pages = |has_clues: bool, least_cell: f64| {
        let caption = (characters as f64 * CHARACTER * em, 1.5 * em);
        Packing { area, has_clues, least_cell, caption, gap: (0.7 * area.design.gap).max(em) }
            .sheets(sizes)
    };
    let bare =
        Board::least_cell_for_entries(area.design.least_type).max(quarter_down(EASY_CELL * em));
    let (bare, whole) = (pages(false, bare), pages(true, area.design.least_cell()));
    // Answers keep their clues only where that costs no paper.
    if area.design.answer_clues || whole.len() <= bare.len() { whole } else { bare }
}

struct Packing<'a> {
    area: &'a TypeArea,
    has_clues: bool,
    least_cell: f64,
    /// A caption's least width, and its height.
    caption: (f64, f64),
    gap: f64,
}

impl Packing<'_> {
    fn sheets(&self, sizes: &[Size]) -> Vec<Sheet> {
        let (mut sheets, mut start) = (Vec::<Sheet>::new(), 0);
        let count = |rows: &[&[Size]]| rows.iter().map(|row| row.len()).sum::<usize>();
        while start < sizes.len() {
            let page =
                &sizes[start..][..count(&self.rows(&sizes[start..], self.least_cell)).max(1)];
            // The last page's cells are no larger than those of the page before it.
            let before = sheets.last().filter(|_| start + page.len() == sizes.len());
            let most = before.map_or(MOST_GROWTH * self.least_cell, |sheet| sheet.slots[0].cell);
            let cells = (0..).map(|quarters| self.least_cell + f64::from(quarters) / 4.0);
            let cells: Vec<_> = cells.take_while(|&cell| cell <= most).collect();
            let fitting =
                cells.partition_point(|&cell| count(&self.rows(page, cell)) == page.len());
            sheets.push(self.place(page, start, cells[fitting.saturating_sub(1)]));
            start += page.len();
        }
        sheets
    }

    /// A board's width and height. Without clues it has no row or column for them.
    fn extent(&self, size: Size, cell: f64) -> (f64, f64) {
        let side = |cells: usize| (cells - usize::from(!self.has_clues)) as f64 * cell;
        (side(size.cols), side(size.rows))
    }

    fn slot_width(&self, size: Size, cell: f64) -> f64 {
        self.extent(size, cell).0.max(self.caption.0.min(self.area.width))
    }

    fn row_height(&self, row: &[Size], cell: f64) -> f64 {
        self.caption.1 + row.iter().map(|&size| self.extent(size, cell).1).fold(0.0, f64::max)
    }

    /// The first of these boards that fit a page, in rows.
    fn rows<'s>(&self, mut sizes: &'s [Size], cell: f64) -> Vec<&'s [Size]> {
        let (mut rows, mut y) = (Vec::new(), 0.0);
        loop {
            let mut x = -self.gap;
            let fits = |&&size: &&Size| {
                x += self.gap + self.slot_width(size, cell);
                x <= self.area.width && y + self.row_height(&[size], cell) <= self.area.height
            };
            let row;
            (row, sizes) = sizes.split_at(sizes.iter().take_while(fits).count());
            if row.is_empty() {
                return rows;
            }
            y += self.row_height(row, cell) + self.gap;
            rows.push(row);
        }
    }

    fn place(&self, sizes: &[Size], first: usize, cell: f64) -> Sheet {
        let rows =
            Some(self.rows(sizes, cell)).filter(|rows| !rows.is_empty()).unwrap_or(vec![sizes]);
        let used: f64 = rows.iter().map(|row| self.row_height(row, cell)).sum();
        let row_gap = (self.area.height - used) / (rows.len().max(2) - 1) as f64;
        let (mut slots, mut y) = (Vec::new(), 0.0);
        // Boards of several sizes stand in the columns of the widest, in any row that has the room.
        let widest = sizes.iter().map(|&size| self.slot_width(size, cell)).fold(0.0, f64::max);
        for row in rows {
            let is_roomy = row.len() as f64 * (widest + self.gap) - self.gap <= self.area.width;
            let column = |&size| if is_roomy { widest } else { self.slot_width(size, cell) };
            let widths: Vec<_> = row.iter().map(column).collect();
            // A short row is spaced as if more of its last board filled it, so that columns align.
            let (last, spare) =
                (widths[row.len() - 1], self.area.width - widths.iter().sum::<f64>());
            let more =
                ((spare - self.gap * (row.len() - 1) as f64) / (last + self.gap) + 1e-9).floor();
            let (columns, spare) = (row.len() as f64 + more.max(0.0), spare - more.max(0.0) * last);
            let gap = (spare / (columns - 1.0).max(1.0)).min(4.5 * self.gap);
            let mut left = (spare - gap * (columns - 1.0)) / 2.0;
            for (&size, column) in row.iter().zip(widths) {
                let slot_width = self.slot_width(size, cell);
                let x = left + (column - slot_width) / 2.0;
                let (width, height) = self.extent(size, cell);
                slots.push(Placement {
                    index: first + slots.len(),
                    cell,
                    has_clues: self.has_clues,
                    board: Area { x, y: y + self.caption.1, width, height },
                    caption: Area { x, y, width: slot_width, height: self.caption.1 },
                    code: None,
                });
                left += column + gap;
            }
            y += self.row_height(row, cell) + row_gap.min(2.5 * self.gap);
        }
        Sheet { slots, ..Sheet::default() }
    }
}
