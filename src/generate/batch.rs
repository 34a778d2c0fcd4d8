//! A stream of different puzzles. When no more can be made, it gives an error that says why.

use std::collections::{HashSet, VecDeque};

use rayon::prelude::*;

use super::aim::{Aim, EXACT_TRIES};
use super::attempt::{Attempt, Maker, PatternId};
use super::pattern::Pattern;
use super::{Generated, Spec, refusal};
use crate::Result;
use crate::puzzle::{DigitSet, Fingerprint, Puzzle, Secret, Square};
use crate::solve::grade;

/// How many looks at a run may be spent on one puzzle before we give up: about a second's work.
const PATIENCE: u64 = 25_000_000;
/// On a board with more squares than this, even a successful puzzle uses a fair part of `PATIENCE`,
/// so the limit grows with the board.
const PATIENT_FROM: u64 = 1250;
/// Once a kind has given a puzzle, the limit is multiplied by this, so that bad luck does not fail
/// a book.
const TRUST: u64 = 8;
/// A picture with fixed digits gets this many times less for its first puzzle. Digits that can stand
/// together take a small part of that, and an author who tries one message after another should not
/// have to wait for each refusal.
const HASTE_WITH_DIGITS: u64 = 4;
/// If one puzzle draws this many patterns that were already used, we assume that the size has no
/// unused ones, and allow patterns to repeat.
const USED_PATTERNS: usize = 100;
/// The allowance of repeated puzzles. Each repeat uses some of it, and each new puzzle gives back
/// `REPEATS_PER_PUZZLE`. So a size counts as exhausted once nearly every puzzle found is a repeat,
/// long before its very last puzzle is found.
const MOST_REPEATS: usize = 2000;
const REPEATS_PER_PUZZLE: usize = 8;
/// Each core makes puzzles ahead until they have this many squares in all. That keeps all cores
/// busy, and still lets puzzles arrive steadily.
const SQUARES_PER_CORE: usize = 30_000;
/// A core that works ahead stops at this many repeats, as the size may be exhausted.
const REPEATS_AHEAD: usize = 8;

/// The first puzzle of this kind that `seed` gives, which lies near the middle of its level.
pub fn generate(spec: Spec, seed: &str) -> Result<Generated> {
    Batch::new(spec, seed, 0)?.next_new(&mut HashSet::new())
}

/// The puzzles of one kind and seed. However many are taken, they spread evenly over the level, or
/// over its band. Their order never depends on how many are taken, or on how many cores make them.
pub struct Batch {
    maker: Box<Maker>,
    /// The number of the next puzzle.
    index: usize,
    expected: usize,
    taken: usize,
    /// The first attempts at the coming puzzles, made side by side.
    ahead: VecDeque<Vec<Attempt>>,
    /// `None` once the size has no unused pattern.
    used_patterns: Option<HashSet<PatternId>>,
    /// What is left of the allowance of repeats; `None` before the first puzzle is made.
    repeats_left: Option<usize>,
    /// The digits that each puzzle must have in cells that are not given.
    needed: DigitSet,
}

impl Batch {
    /// `rank` tells apart batches that share a kind and a seed, such as two like sections.
    pub fn new(spec: Spec, seed: &str, rank: usize) -> Result<Self> {
        Ok(Self {
            maker: Box::new(Maker::new(spec, seed, rank)?),
            index: 0,
            expected: 1,
            taken: 0,
            ahead: VecDeque::new(),
            used_patterns: Some(HashSet::new()),
            repeats_left: None,
            needed: DigitSet::EMPTY,
        })
    }

    /// Passes over the puzzles whose empty cells cannot spell `secret`.
    #[must_use]
    pub fn spelling(self, secret: Option<&Secret>) -> Self {
        Self { needed: secret.map_or(DigitSet::EMPTY, Secret::digits), ..self }
    }

    /// Says how many more will be taken, so that they can be made side by side.
    pub fn expect(&mut self, count: usize) {
        self.expected = count;
    }

    /// Continues as if `made` puzzles had been taken, without making them. The work of new puzzles
    /// then falls between that of the earlier ones, so a section that grows stays evenly spread.
    pub fn resume_at(&mut self, made: usize) {
        self.index = made;
        self.ahead.clear();
    }

    /// Keeps new puzzles from having the blocks of this one, while the size has other patterns.
    pub fn avoid_layout_of(&mut self, puzzle: &Puzzle) {
        if let Some(used) = &mut self.used_patterns
            && puzzle.size() == self.maker.spec.size
        {
            let pattern = Pattern::new(puzzle.size(), |at| puzzle.square(at) == Square::White);
            used.insert(PatternId::of(&pattern));
        }
    }

    /// The next puzzle that is not in `seen`, to which it is added. Fails after bounded work.
    pub fn next_new(&mut self, seen: &mut HashSet<Fingerprint>) -> Result<Generated> {
        if self.ahead.is_empty() {
            self.work_ahead(seen);
        }
        let ready = self.ahead.pop_front().unwrap_or_default();
        self.expected = self.expected.saturating_sub(1);
        self.take(&self.maker.ramp.aim(self.index), ready, seen)
    }

    /// The same, but with about as much work as `old`, to stand in its place.
    pub fn next_near(
        &mut self,
        old: &Puzzle,
        seen: &mut HashSet<Fingerprint>,
    ) -> Result<Generated> {
        self.ahead.clear();
        self.take(&self.maker.ramp.aim_near(grade(old)?.work), Vec::new(), seen)
    }

    /// Goes through one puzzle's attempts in order. `ready` holds the first ones, if they were made
    /// ahead.
    fn take(
        &mut self,
        aim: &Aim,
        ready: Vec<Attempt>,
        seen: &mut HashSet<Fingerprint>,
    ) -> Result<Generated> {
        let (index, mut ready) = (self.index, ready.into_iter());
        self.index += 1;
        // The allowance starts higher by `seen.len()`, because an earlier volume with the same seed
        // already has all of this batch's first puzzles.
        let mut repeats_left = self.repeats_left.unwrap_or(MOST_REPEATS + seen.len());
        let (mut looks, mut skipped, mut has_pattern, mut has_repeat) = (0, 0, false, false);
        let (mut failures, mut lacks_digits) = (0, false);
        for tries in 0.. {
            if looks > self.patience() * if has_repeat { TRUST } else { 1 } {
                break;
            }
            let attempt = ready.next().unwrap_or_else(|| {
                self.attempt(index, tries, &aim.eased(failures, &self.maker.spec))
            });
            looks += attempt.looks[0];
            let Some(pattern) = attempt.pattern else { continue };
            has_pattern = true;
            if self.used_patterns.as_mut().is_some_and(|used| !used.insert(pattern)) {
                skipped += 1;
                if skipped == USED_PATTERNS {
                    // Attempts made ahead skipped the used patterns, which are now allowed, so
                    // discard them.
                    (self.used_patterns, self.ahead, ready) = Default::default();
                }
                continue;
            }
            looks += attempt.looks[1];
            let Some((fingerprint, made)) = attempt.made else {
                failures += 1;
                continue;
            };
            if !self.needed.is_empty()
                && !self.needed.is_within(made.puzzle.hidden_digits(&made.solution))
            {
                lacks_digits = true;
                continue;
            }
            if seen.insert(fingerprint) {
                let repaid = (repeats_left + REPEATS_PER_PUZZLE).min(MOST_REPEATS);
                self.repeats_left = Some(repeats_left.max(repaid));
                self.taken += 1;
                return Ok(made);
            }
            // On a small board, a repeat suggests that few puzzles are left. The longer it took to
            // find, the more of the allowance it uses.
            let is_small = !self.maker.spec.is_full_size();
            let weight = 1 + u64::from(is_small) * looks * MOST_REPEATS as u64 / PATIENCE;
            (looks, has_repeat) = (0, true);
            let Some(left) = repeats_left.checked_sub(weight as usize) else { break };
            repeats_left = left;
        }
        Err(match &self.maker.spec {
            spec if self.taken > 0 || has_repeat => refusal::exhausted(spec, self.taken),
            spec if lacks_digits => refusal::no_secret(spec, self.needed),
            spec if has_pattern => refusal::no_digits(spec),
            spec => refusal::no_pattern(spec),
        })
    }

    fn patience(&self) -> u64 {
        let squares = (self.maker.spec.size.squares() as u64).max(PATIENT_FROM);
        let usual = PATIENCE * squares / PATIENT_FROM;
        match self.taken {
            0 if self.maker.has_digits() => usual / HASTE_WITH_DIGITS,
            0 => usual,
            _ => usual * TRUST,
        }
    }

    fn attempt(&self, index: usize, tries: usize, aim: &Aim) -> Attempt {
        let is_used = |id| self.used_patterns.as_ref().is_some_and(|used| used.contains(&id));
        self.maker.attempt((index, tries), aim, is_used)
    }

    /// Makes the first attempts at the coming puzzles on all cores. The puzzles are the same as if
    /// they were made one by one.
    fn work_ahead(&mut self, seen: &HashSet<Fingerprint>) {
        let cores = rayon::current_num_threads();
        let most = cores * (SQUARES_PER_CORE / self.maker.spec.size.squares()).clamp(8, 300);
        // Few at first, in case the kind cannot be made.
        let count = self.expected.min(most).min(cores + 4 * self.taken);
        if cores == 1 || count < 2 {
            return;
        }
        let attempts_at = |index| {
            let (aim, mut attempts) = (self.maker.ramp.aim(index), Vec::new());
            let (mut looks, mut repeats) = (0, 0);
            // How far an aim is eased depends on the puzzles before, so those tries must wait.
            while looks <= PATIENCE.min(self.patience())
                && repeats < REPEATS_AHEAD
                && attempts.len() < EXACT_TRIES
            {
                let attempt = self.attempt(index, attempts.len(), &aim);
                let is_repeat = attempt.made.as_ref().map(|(print, _)| seen.contains(print));
                looks += attempt.looks[0] + attempt.looks[1];
                attempts.push(attempt);
                match is_repeat {
                    Some(false) => break,
                    Some(true) => repeats += 1,
                    None => {}
                }
            }
            attempts
        };
        let indices = (self.index..self.index + count).into_par_iter().with_max_len(1);
        self.ahead = indices.map(attempts_at).collect::<Vec<_>>().into();
    }
}
