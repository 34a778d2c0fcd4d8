//! Runs that wait for a rule.

use crate::puzzle::RunId;

/// A first-in, first-out list of runs that holds each once. Pushing is written without a branch,
/// because the processor cannot predict whether a run needs another look.
#[derive(Clone)]
pub struct Queue {
    ring: Vec<RunId>,
    head: usize,
    tail: usize,
    /// Also set for those that are barred from entering.
    waiting: Vec<bool>,
}

impl Queue {
    pub fn new(count: usize) -> Self {
        Self {
            ring: vec![RunId::default(); (count + 1).next_power_of_two()],
            head: 0,
            tail: 0,
            waiting: vec![false; count],
        }
    }

    /// With every one of `count` runs waiting.
    pub fn full(count: usize) -> Self {
        let mut queue = Self::new(count);
        (0..count).for_each(|run| queue.push(RunId::new(run)));
        queue
    }

    #[inline(always)]
    pub fn push(&mut self, run: RunId) {
        self.push_if(true, run);
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, run: RunId) {
        let (place, waiting) = (self.tail & (self.ring.len() - 1), &mut self.waiting[run.index()]);
        self.ring[place] = run;
        self.tail += usize::from(wanted & !*waiting);
        *waiting |= wanted;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<RunId> {
        if self.len() == 0 {
            return None;
        }
        let run = self.ring[self.head & (self.ring.len() - 1)];
        self.head += 1;
        self.waiting[run.index()] = false;
        Some(run)
    }

    /// Bars all but `runs` from entering. The queue must be empty.
    pub fn admit_only(&mut self, runs: &[RunId]) {
        self.waiting.fill(true);
        runs.iter().for_each(|&run| self.waiting[run.index()] = false);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
