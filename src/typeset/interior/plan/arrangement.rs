//! A page divided into equal slots, and the places that this gives its boards.

use super::sheet::{Placement, Sheet};
use crate::puzzle::Size;
use crate::typeset::area::Area;
use crate::typeset::design::CaptionPart;
use crate::typeset::interior::type_area::TypeArea;

/// How much larger than its least a QR code is made where there is room, to scan more readily.
const CODE_GROWTH: f64 = 1.25;

/// How a page's boards and captions are set.
pub struct Arrangement {
    pub columns: usize,
    pub is_beside: bool,
    /// The first slot.
    pub slot: Area,
    /// The space between a board and what belongs to it.
    pub space: f64,
    pub lines: Vec<Vec<CaptionPart>>,
    pub caption_height: f64,
    pub least_caption_width: f64,
    pub boards: Vec<SizedBoard>,
}

#[derive(Clone, Copy)]
pub struct SizedBoard {
    pub size: Size,
    pub cell: f64,
    /// The least side of its QR code, or 0.
    pub code: f64,
}

impl SizedBoard {
    pub fn width(&self) -> f64 {
        self.cell * self.size.cols as f64
    }
}

impl Arrangement {
    pub fn least_cell(&self) -> f64 {
        self.boards.iter().map(|board| board.cell).fold(f64::MAX, f64::min)
    }

    /// The page, if its first puzzle has the place `first` in the book.
    pub fn sheet(self, area: &TypeArea, first: usize) -> Sheet {
        let count = self.boards.len();
        let tallest = (0..count).map(|nth| foot(&self.place(area, nth, 0.0))).fold(0.0, f64::max);
        let row_gap =
            area.design.gap + (self.slot.height - tallest).clamp(0.0, 0.6 * area.design.gap);
        let (mut slots, mut y, mut end) = (Vec::new(), self.slot.y, 0.0);
        for start in (0..count).step_by(self.columns) {
            let row = start..count.min(start + self.columns);
            slots.extend(
                row.map(|nth| Placement { index: first + nth, ..self.place(area, nth, y) }),
            );
            end = slots[start..].iter().map(foot).fold(y, f64::max);
            y = end + row_gap;
        }
        let notes = self.notes(area, &slots, end);
        if self.is_beside && notes.iter().all(|it| it.y >= end) {
            self.close_up(&mut slots, area.design.caption_size);
        }
        Sheet { slots, caption: self.lines, is_beside: self.is_beside, notes }
    }

    /// Moves boards and captions together, if a wide column with no notes would part them.
    fn close_up(&self, slots: &mut [Placement], em: f64) {
        let column = slots.iter().map(|it| it.caption.width).fold(f64::MAX, f64::min);
        let slack = column - CODE_GROWTH * self.least_caption_width;
        for slot in slots.iter_mut().filter(|_| slack > 4.0 * em) {
            slot.board.x -= slack / 2.0;
            slot.caption.width -= slack;
            slot.code.iter_mut().chain([&mut slot.caption]).for_each(|it| it.x += slack / 2.0);
        }
    }

    /// The places of the page's `nth` board, in a row that starts at `y`.
    fn place(&self, area: &TypeArea, nth: usize, y: f64) -> Placement {
        let SizedBoard { size, cell, code: least } = self.boards[nth];
        let x = (nth % self.columns) as f64 * (self.slot.width + area.design.gap);
        let (width, height) = (self.boards[nth].width(), cell * size.rows as f64);
        let grown = |room: f64| room.clamp(least, CODE_GROWTH * least);
        let centred = |width: f64| x + (self.slot.width - width) / 2.0;
        let caption = |x, width| Area { x, y, width, height: self.caption_height };
        let (board, caption, (code_x, code_y, side)) = if self.is_beside {
            let board = Area { x: x + self.slot.width - width, y, width, height };
            let caption = caption(x, board.x - self.space - x);
            let top = caption.bottom() + self.space;
            let side = grown(caption.width.min(board.bottom() - top));
            (board, caption, (x, top.max(board.bottom() - side), side))
        } else {
            let board = Area { x: centred(width), y: y + self.caption_height, width, height };
            let width = width.max(self.least_caption_width);
            let (caption, top) = (caption(centred(width), width), board.bottom() + self.space);
            let side = grown(width.min(y + self.slot.height - top));
            (board, caption, (caption.right() - side, top, side))
        };
        let code = (side > 0.0).then_some(Area { x: code_x, y: code_y, width: side, height: side });
        Placement { index: nth, cell, has_clues: true, board, caption, code }
    }

    /// The room under captions that stand beside their boards, and that under the last row.
    fn notes(&self, area: &TypeArea, slots: &[Placement], end: f64) -> Vec<Area> {
        let between =
            |x, y, right: f64, bottom: f64| Area { x, y, width: right - x, height: bottom - y };
        let beside = slots.iter().filter(|_| self.is_beside).map(
            |Placement { caption, board, code, .. }| {
                let bottom = code.map_or(board.bottom(), |code| code.y - self.space);
                between(caption.x, caption.bottom() + self.space, caption.right(), bottom)
            },
        );
        let under = match *slots {
            [Placement { board, code, .. }] if !self.is_beside && self.columns == 1 => match code {
                Some(code) => between(board.x, code.y, code.x - area.design.gap, area.height),
                None => between(board.x, end + area.design.gap, board.right(), area.height),
            },
            _ => between(0.0, end + area.design.gap, area.width, area.height),
        };
        // Lines too few or too short for a sum would only be clutter.
        let (em, line) = (area.design.caption_size, (2.0 * area.design.caption_size).max(22.0));
        beside
            .chain([under])
            .filter(|_| area.design.has_notes)
            .filter(|it| it.width >= 11.0 * em && it.height >= em + 2.0 * line)
            .collect()
    }
}

fn foot(slot: &Placement) -> f64 {
    [slot.board, slot.caption].into_iter().chain(slot.code).map(Area::bottom).fold(0.0, f64::max)
}
