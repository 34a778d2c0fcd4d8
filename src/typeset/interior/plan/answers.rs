//! Pages of answers: as many to a page as stay easy to read, then as large as those pages allow.

use super::caption::CHARACTER;
use super::sheet::{Placement, Sheet, quarter_down, shown_cells};
use crate::book::Settings;
use crate::draw::Board;
use crate::puzzle::Size;
use crate::typeset::area::Area;
use crate::typeset::design::References;
use crate::typeset::interior::type_area::TypeArea;

/// The smallest cell of an answer, unless paper is short. Its digits are over 7.5 pt, as pages of
/// 7 pt digits are tiring to read.
const EASY_CELL: f64 = 9.75;
/// How far past its easy size a cell may grow. Larger answers would be taken for puzzles.
const MOST_GROWTH: f64 = 1.6;

/// Packs a book's answers on pages.
#[derive(Clone, Copy)]
pub struct AnswerPages<'a> {
    area: &'a TypeArea,
    sizes: &'a [Size],
    has_clues: bool,
    /// Whether a page on which sizes alternate must have the same columns in all its rows.
    is_aligned: bool,
    /// A caption's least width, and its height.
    caption: (f64, f64),
    gap: f64,
}

/// The boards of one row, and the number of equal columns that the row is divided into.
type Row<'a> = (&'a [Size], usize);

impl<'a> AnswerPages<'a> {
    pub fn new(settings: &Settings, area: &'a TypeArea, sizes: &'a [Size]) -> Self {
        let (design, count) = (&area.design, sizes.len());
        let last_page = design.first_page + 2 * count + 99;
        let page = settings.language.say("answers.page", &[("page", &last_page)]);
        let page = if design.references == References::None { 0 } else { page.chars().count() };
        let number = (settings.first_number + count).saturating_sub(1).to_string().len();
        let em = design.caption_size;
        let caption = ((number + 2 + page) as f64 * CHARACTER * em, 1.5 * em);
        Self {
            area,
            sizes,
            has_clues: design.answer_clues,
            is_aligned: false,
            caption,
            gap: (0.8 * em).max(8.0),
        }
    }

    /// The pages that they take with the smallest legible digits.
    pub fn fewest_pages(self) -> usize {
        self.counts(self.least_cell()).len()
    }

    /// The pages that they take with digits that are easy to read. The digits are smaller if that
    /// saves a page with only one board on it. Mixed sizes get one page more in four to line up.
    pub fn easy_pages(self) -> usize {
        let (tight, aligned) = (self.counts(self.easy_cell()), self.aligned_pages());
        match tight[..] {
            _ if (tight.len() + 1..=tight.len() * 5 / 4).contains(&aligned) => aligned,
            [ref full @ .., 1] if self.fewest_pages() <= full.len() => full.len(),
            ref counts => counts.len(),
        }
    }

    /// The largest answers that take at most so many pages, or else the smallest.
    pub fn sheets(self, pages: usize) -> Vec<Sheet> {
        // Answers keep their clues only where that costs no paper.
        let whole = Self { has_clues: true, ..self };
        if !self.has_clues && whole.fewest_pages() <= pages && whole.all_fit() {
            return whole.sheets(pages);
        }
        if !self.is_aligned && self.aligned_pages() <= pages {
            return Self { is_aligned: true, ..self }.sheets(pages);
        }
        let fits = |cell| self.counts(cell).len() <= pages && self.widest_fits(cell);
        let common = largest_cell(self.least_cell(), self.most_cell(), fits);
        let mut counts = self.counts(common);
        if let [.., before, last @ 1] = &mut counts[..] {
            // A lone board on the last page is joined by a few from the page before.
            let count = self.sizes.len();
            let fits = |&more: &usize| self.holds(&self.sizes[count - 1 - more..], common);
            let row = self.rows(&self.sizes[count - 1 - *before..], common).first().map(|it| it.1);
            let more = (1..=row.unwrap_or(0).min(before.saturating_sub(1) / 2)).rfind(fits);
            (*before, *last) = (*before - more.unwrap_or(0), 1 + more.unwrap_or(0));
        }
        let (mut sheets, mut first, mut cell) = (Vec::new(), 0, self.most_cell());
        for &count in &counts {
            let page = &self.sizes[first..][..count];
            // The last two pages may be part-filled. Their cells do not grow for that.
            let most = if sheets.len() + 2 >= counts.len() { cell } else { self.most_cell() };
            cell = largest_cell(common, most, |cell| self.holds(page, cell));
            sheets.push(self.place(page, first, cell));
            first += count;
        }
        sheets
    }

    fn aligned_pages(self) -> usize {
        Self { is_aligned: true, ..self }.counts(self.easy_cell()).len()
    }

    fn least_cell(self) -> f64 {
        match self.has_clues {
            true => self.area.design.least_cell(),
            false => Board::least_cell_for_entries(self.area.design.least_type),
        }
    }

    fn easy_cell(self) -> f64 {
        self.least_cell().max(EASY_CELL)
    }

    fn most_cell(self) -> f64 {
        quarter_down(MOST_GROWTH * self.easy_cell())
    }

    fn all_fit(self) -> bool {
        self.widest_fits(self.least_cell())
    }

    fn widest_fits(self, cell: f64) -> bool {
        let (width, height) = self.extent(self.sizes, cell);
        width <= self.area.width && self.caption.1 + height <= self.area.height
    }

    /// The width of the widest of these boards, and the height of the tallest.
    fn extent(self, sizes: &[Size], cell: f64) -> (f64, f64) {
        let (cols, rows) = shown_cells(sizes, self.has_clues);
        (cols * cell, rows * cell)
    }

    fn column_width(self, sizes: &[Size], cell: f64) -> f64 {
        self.extent(sizes, cell).0.max(self.caption.0.min(self.area.width))
    }

    /// How many columns the page has for the widest of these boards.
    fn columns(self, sizes: &[Size], cell: f64) -> usize {
        ((self.area.width + self.gap) / (self.column_width(sizes, cell) + self.gap) + 1e-9) as usize
    }

    fn height(self, rows: &[Row<'_>], cell: f64) -> f64 {
        let row = |row: &Row<'_>| self.caption.1 + self.extent(row.0, cell).1 + self.gap;
        rows.iter().map(row).sum::<f64>() - self.gap
    }

    /// The first of these boards that fit a page.
    fn rows<'s>(self, mut sizes: &'s [Size], cell: f64) -> Vec<Row<'s>> {
        let mut rows = Vec::new();
        loop {
            let room = self.area.height - self.height(&rows, cell) - self.gap - self.caption.1;
            let fits = |&count: &usize| {
                count <= self.columns(&sizes[..count], cell)
                    && self.extent(&sizes[..count], cell).1 <= room
            };
            let Some(count) = (1..=sizes.len()).take_while(fits).last() else { return rows };
            rows.push((&sizes[..count], self.columns(&sizes[..count], cell)));
            sizes = &sizes[count..];
        }
    }

    /// These boards in one set of columns, if that fits a page.
    fn grid<'s>(self, sizes: &'s [Size], cell: f64) -> Option<Vec<Row<'s>>> {
        let columns = self.columns(sizes, cell).max(1);
        let rows = Vec::from_iter(sizes.chunks(columns).map(|row| (row, columns)));
        (sizes.len() == 1 || self.height(&rows, cell) <= self.area.height + 1e-9).then_some(rows)
    }

    fn count(self, sizes: &[Size], cell: f64) -> usize {
        let most = self.rows(sizes, cell).iter().map(|row| row.0.len()).sum();
        // Where one size follows another, each has columns of its own.
        let in_two_runs = |sizes: &[Size]| sizes.chunk_by(Size::eq).count() <= 2;
        let lines_up = |sizes: &[Size]| in_two_runs(sizes) || self.grid(sizes, cell).is_some();
        (1..=most).rfind(|&count| !self.is_aligned || lines_up(&sizes[..count])).unwrap_or(0)
    }

    fn holds(self, sizes: &[Size], cell: f64) -> bool {
        self.count(sizes, cell) == sizes.len()
    }

    /// How many boards each page has.
    fn counts(self, cell: f64) -> Vec<usize> {
        let (mut counts, mut left) = (Vec::new(), self.sizes);
        while !left.is_empty() {
            let count = self.count(left, cell).max(1);
            counts.push(count);
            left = &left[count..];
        }
        counts
    }

    fn place(self, sizes: &[Size], first: usize, cell: f64) -> Sheet {
        let rows = self.grid(sizes, cell).unwrap_or_else(|| self.rows(sizes, cell));
        let spare = (self.area.height - self.height(&rows, cell)) / (rows.len().max(2) - 1) as f64;
        let (mut slots, mut y) = (Vec::new(), 0.0);
        for &(row, columns) in &rows {
            let alike = rows.iter().filter(|it| it.1 == columns);
            let column = alike.map(|it| self.column_width(it.0, cell)).fold(0.0, f64::max);
            let free = self.area.width - columns as f64 * column;
            let gap = (free / (columns.max(2) - 1) as f64).min(6.0 * self.gap);
            let left = (free - gap * (columns - 1) as f64) / 2.0;
            let height = self.extent(row, cell).1;
            for (nth, &size) in row.iter().enumerate() {
                // A smaller board grows to the size of its neighbours, so that their edges line up.
                let (across, down) = self.extent(&[size], 1.0);
                let grown = (column / across).min(height / down).min(self.most_cell());
                let cell = (quarter_down(16.0 * grown) / 16.0).max(cell);
                let x = left + nth as f64 * (column + gap);
                let (width, height) = (across * cell, down * cell);
                slots.push(Placement {
                    index: first + slots.len(),
                    cell,
                    has_clues: self.has_clues,
                    board: Area { x, y: y + self.caption.1, width, height },
                    caption: Area { x, y, width: column, height: self.caption.1 },
                    code: None,
                });
            }
            y += self.caption.1 + height + self.gap + spare.min(2.5 * self.gap);
        }
        Sheet { slots, ..Sheet::default() }
    }
}

/// The largest cell from `least` to `most` that fits, or else `least`.
fn largest_cell(least: f64, most: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let larger = (1..).map(|quarters| least + f64::from(quarters) / 4.0);
    let larger = Vec::from_iter(larger.take_while(|&cell| cell <= most));
    larger[..larger.partition_point(|&cell| fits(cell))].last().copied().unwrap_or(least)
}
