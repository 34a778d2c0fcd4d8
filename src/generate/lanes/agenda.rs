//! Runs that wait for a rule, taken in sweeps.

use crate::generate::filling::Filling;
use crate::puzzle::RunId;

/// The waiting runs, one bit each. Sweeps take the Across runs and the Down runs in turn, because
/// runs in one direction share no cell. A filling numbers its runs by length, which helps the
/// processor to predict branches.
pub struct Agenda {
    due: Vec<u64>,
    /// The parts of a sweep, Across first. Each is the index of a word of `due`, and a mask of the
    /// runs in it that may be taken.
    parts: Vec<(usize, u64)>,
    next_part: usize,
    /// What is left of the part in hand, and the number of its first run.
    taken: u64,
    first: usize,
}

impl Agenda {
    pub fn new(runs: usize) -> Self {
        Self {
            due: vec![0; runs.div_ceil(64)],
            parts: Vec::new(),
            next_part: 0,
            taken: 0,
            first: 0,
        }
    }

    /// From now on it gives only `runs`.
    pub fn admit_only(&mut self, filling: &Filling, runs: &[RunId]) {
        let words = self.due.len();
        self.parts = (0..2 * words).map(|part| (part % words, 0)).collect();
        for &run in runs {
            let part = usize::from(filling.run(run).is_down) * words + run.index() / 64;
            self.parts[part].1 |= 1 << (run.index() % 64);
        }
        self.parts.retain(|&(_, admitted)| admitted != 0);
        self.due.fill(0);
        self.next_part = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, run: RunId) {
        self.push_if(true, run);
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, run: RunId) {
        self.due[run.index() / 64] |= u64::from(wanted) << (run.index() % 64);
    }

    #[inline(always)]
    pub fn push_all(&mut self) {
        self.due.fill(u64::MAX);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(|&(word, admitted)| self.due[word] & admitted == 0)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<RunId> {
        let mut parts_left = self.parts.len();
        while self.taken == 0 {
            parts_left = parts_left.checked_sub(1)?;
            let (word, admitted) = self.parts[self.next_part];
            self.next_part =
                if self.next_part + 1 == self.parts.len() { 0 } else { self.next_part + 1 };
            (self.taken, self.first) = (self.due[word] & admitted, word * 64);
            self.due[word] &= !admitted;
        }
        let run = self.first | self.taken.trailing_zeros() as usize;
        self.taken &= self.taken - 1;
        Some(RunId::new(run))
    }
}
