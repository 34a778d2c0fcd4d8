//! A filled grid whose deductions are kept up to date while its digits change.

use super::layout::Layout;
use crate::puzzle::{DigitSet, Position, Puzzle, Size, Solution, Square};
use crate::solve::Level;
use crate::solve::rules::{Remainder, RunMarks, Slot};

/// Hundredths of a bit of doubt in a cell with this many candidates.
const DOUBT: [i32; 10] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317];

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub runs: [u16; 2],
    pub slots: [Slot; 2],
    pub digit: DigitSet,
}
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub cells: [u16; 9],
    pub len: u8,
    pub dir: u8,
    pub used: DigitSet,
    pub clue: u16,
}
#[derive(Clone, Copy, Default)]
struct Event {
    cut: RunMarks,
    time: u32,
    prev: u32,
}
#[derive(Clone, Copy, Default)]
struct State {
    marks: RunMarks,
    last: u32,
    stamp: u32,
}

pub struct Draft {
    size: Size,
    pub cells: Vec<Cell>,
    pub runs: Vec<Run>,
    state: Vec<State>,
    events: Vec<Event>,
    undo: Vec<(u16, State)>,
    queue: Vec<u16>,
    dear: Vec<u16>,
    queued: Vec<u8>,
    stack: Vec<(u16, u32)>,
    pub doubt: i32,
    saved: (i32, usize),
    stamp: u32,
    pub revs: u64,
}

impl Draft {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let (mut cells, mut runs): (Vec<Cell>, Vec<Run>) = (Vec::new(), Vec::new());
        let (mut across, mut down) = (0, [0; 64]);
        for at in size.positions().filter(|&at| layout.is_white(at)) {
            for (dir, before, current) in [
                (0, Position::new(at.row, at.col - 1), &mut across),
                (1, Position::new(at.row - 1, at.col), &mut down[at.col]),
            ] {
                if !layout.is_white(before) {
                    *current = runs.len() as u16;
                    runs.push(Run { dir, clue: size.index(before) as u16, ..Run::default() });
                }
            }
            let ids = [across, down[at.col]];
            let slots = ids.map(|id| {
                let run = &mut runs[usize::from(id)];
                run.cells[usize::from(run.len)] = cells.len() as u16;
                run.len += 1;
                Slot::new(usize::from(run.len) - 1)
            });
            cells.push(Cell { runs: ids, slots, digit: DigitSet::EMPTY });
        }
        Self {
            size,
            state: vec![State::default(); runs.len()],
            queued: vec![0; runs.len()],
            cells,
            runs,
            events: vec![],
            undo: vec![],
            queue: vec![],
            dear: vec![],
            stack: vec![],
            doubt: 0,
            saved: (0, 0),
            stamp: 0,
            revs: 0,
        }
    }
    pub fn marks(&self, c: usize) -> DigitSet {
        let cell = self.cells[c];
        self.state[cell.runs[0] as usize].marks.get(cell.slots[0])
    }
    pub fn free(&self, c: usize) -> DigitSet {
        let [a, b] = self.cells[c].runs;
        !(self.runs[a as usize].used | self.runs[b as usize].used)
    }
    pub fn write(&mut self, c: usize, digit: DigitSet) {
        let cell = &mut self.cells[c];
        for r in cell.runs {
            self.runs[r as usize].used ^= cell.digit ^ digit
        }
        cell.digit = digit;
    }
    pub fn fresh(&mut self, level: Level) {
        self.events.clear();
        self.events.push(Event::default());
        for r in 0..self.runs.len() {
            self.state[r] = State {
                marks: (0..self.runs[r].len).map(|_| DigitSet::ALL).collect(),
                last: 0,
                stamp: 0,
            };
            self.wake(r as u16);
        }
        self.doubt = DOUBT[9] * self.cells.len() as i32;
        self.begin();
        self.settle(level);
    }
    pub fn begin(&mut self) {
        self.stamp += 1;
        self.undo.clear();
        self.saved = (self.doubt, self.events.len());
    }
    pub fn revert(&mut self) {
        for &(r, s) in &self.undo {
            self.state[r as usize] = s
        }
        self.doubt = self.saved.0;
        self.events.truncate(self.saved.1);
    }
    #[inline(always)]
    fn touch(&mut self, r: u16) -> &mut State {
        let s = &mut self.state[r as usize];
        if s.stamp != self.stamp {
            self.undo.push((r, *s));
            s.stamp = self.stamp
        }
        s
    }
    #[inline(always)]
    fn wake(&mut self, r: u16) {
        if self.queued[r as usize] & 1 == 0 {
            self.queued[r as usize] |= 1;
            self.queue.push(r)
        }
    }
    pub fn retract(&mut self, r: u16, level: Level) {
        self.stack.push((r, 0));
        while let Some((r, from)) = self.stack.pop() {
            self.wake(r);
            while self.state[r as usize].last > from {
                let time = self.state[r as usize].last;
                let e = self.events[time as usize];
                self.touch(r).last = e.prev;
                let run = self.runs[r as usize];
                for slot in e.cut.slots() {
                    let (digits, was) = (e.cut.get(slot), self.state[r as usize].marks.get(slot));
                    self.state[r as usize].marks.toggle(slot, digits);
                    self.doubt += DOUBT[(was | digits).len()] - DOUBT[was.len()];
                    let cell = self.cells[run.cells[slot.index()] as usize];
                    let (x, xs) =
                        (cell.runs[1 - run.dir as usize], cell.slots[1 - run.dir as usize]);
                    self.touch(x).marks.toggle(xs, digits);
                    if level > Level::Easy || !was.is_open() {
                        self.stack.push((x, time))
                    } else {
                        self.wake(x)
                    }
                }
            }
        }
    }
    pub fn settle(&mut self, level: Level) {
        loop {
            let mut i = 0;
            while i < self.queue.len() {
                let r = self.queue[i];
                i += 1;
                self.queued[r as usize] &= !1;
                let k = if level == Level::Easy {
                    self.revise(r, Level::Easy)
                } else {
                    self.revise(r, Level::Medium)
                };
                if level >= Level::Hard && k > 2 && self.queued[r as usize] & 2 == 0 {
                    self.queued[r as usize] |= 2;
                    self.dear.push(r)
                }
            }
            self.queue.clear();
            let Some(r) = self.dear.pop() else { return };
            self.queued[r as usize] &= !2;
            self.revise(r, Level::Hard);
        }
    }
    #[inline(always)]
    fn revise(&mut self, r: u16, level: Level) -> usize {
        self.revs += 1;
        let run = self.runs[r as usize];
        let left = Remainder::of(self.state[r as usize].marks, Some(run.used.sum()));
        let kept = left.narrowed(level);
        let cut = left.open.without(kept);
        if cut.is_empty() {
            return left.count;
        }
        let time = self.events.len() as u32;
        let s = self.touch(r);
        s.marks = s.marks.without(cut);
        let prev = std::mem::replace(&mut s.last, time);
        self.events.push(Event { cut, time, prev });
        for slot in cut.slots() {
            let (digits, now) = (cut.get(slot), kept.get(slot));
            self.doubt += DOUBT[now.len()] - DOUBT[(now | digits).len()];
            let cell = self.cells[run.cells[slot.index()] as usize];
            let (x, xs) = (cell.runs[1 - run.dir as usize], cell.slots[1 - run.dir as usize]);
            self.touch(x).marks.toggle(xs, digits);
            if level > Level::Easy || !now.is_open() {
                self.wake(x)
            }
        }
        if level == Level::Medium && left.count > 2 || level == Level::Easy && kept.open() != kept {
            self.wake(r)
        }
        left.count
    }
    pub fn puzzle(&self) -> (Puzzle, Solution) {
        let mut squares = vec![Square::BLANK; self.size.cols * self.size.rows];
        for run in &self.runs {
            let clue = usize::from(run.clue);
            if let Square::Block { down, across } = &mut squares[clue] {
                *[across, down][run.dir as usize] = Some(run.used.sum())
            }
            if run.dir == 0 {
                squares[clue + 1..=clue + run.len as usize].fill(Square::White)
            }
        }
        (
            Puzzle::new(self.size, squares).unwrap(),
            Solution(self.cells.iter().filter_map(|c| c.digit.single()).collect()),
        )
    }
}
