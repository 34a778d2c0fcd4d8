//! One try at one puzzle of a batch. It depends only on the seed, the puzzle's number and the try's
//! number, so any core can make it at any time.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::aim::Aim;
use super::fill::fill;
use super::pattern::{Pattern, PatternFinder};
use super::ramp::Ramp;
use super::random::{Random, StreamKey};
use super::shape::Outline;
use super::{Generated, Spec};
use crate::Result;
use crate::puzzle::{Fingerprint, Puzzle};
use crate::solve::unique_solution;

/// Effort is counted in *looks*: one look is one use of a rule on one run. Flipping a square of a
/// pattern takes about as long as this many.
const LOOKS_PER_FLIP: u64 = 2;
/// Around fixed digits, symmetry is given up after so many tries at one puzzle. The twins of their
/// cells can force white areas that no digits pin down. By then the puzzle's aim is wide open.
const SYMMETRIC_TRIES: usize = 40;

/// A hash that tells patterns apart. It is never stored, so it may change between releases.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PatternId(u64);

impl PatternId {
    pub fn of(pattern: &Pattern) -> Self {
        let mut hasher = DefaultHasher::new();
        pattern.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// What an attempt came to.
pub struct Attempt {
    pub pattern: Option<PatternId>,
    pub made: Option<(Fingerprint, Generated)>,
    /// What finding the pattern cost, and what filling it did, in looks at a run.
    pub looks: [u64; 2],
}

/// Makes the attempts of one kind and seed.
pub struct Maker {
    pub spec: Spec,
    pub ramp: Ramp,
    pub instructions: fearless_simd::Level,
    outline: Outline,
    patterns: PatternFinder,
    /// If its shape fixes digits of the answer, patterns for them that have no symmetry.
    lopsided: Option<PatternFinder>,
    key: StreamKey,
}

impl Maker {
    pub fn new(spec: Spec, seed: &str, rank: usize) -> Result<Self> {
        let (outline, key) = (spec.check()?.outline()?, StreamKey::new(&spec, seed, rank));
        let alone = outline.around_digits(&spec)?;
        let symmetric = alone.map_or(outline, |alone| outline.with_symmetry(alone, &spec));
        Ok(Self {
            ramp: Ramp::new(&spec, outline.open_squares().count(), &mut key.stream(u64::MAX)),
            instructions: fearless_simd::Level::new(),
            patterns: PatternFinder::new(&spec, &symmetric),
            lopsided: alone.map(|it| PatternFinder::new(&spec, &it).without_symmetry()),
            spec,
            outline,
            key,
        })
    }

    /// Whether its shape fixes digits of the answer.
    pub fn has_digits(&self) -> bool {
        self.lopsided.is_some()
    }

    /// Try number `tries` at puzzle number `index`. A pattern that `is_used` is not filled.
    pub fn attempt(
        &self,
        (index, tries): (usize, usize),
        aim: &Aim,
        is_used: impl Fn(PatternId) -> bool,
    ) -> Attempt {
        let mut random = self.key.stream((index as u64) << 32 | tries as u64);
        let (mut flips, mut looks) = (0, 0);
        let lopsided = self.lopsided.as_ref().filter(|_| tries >= SYMMETRIC_TRIES);
        let pattern = lopsided.unwrap_or(&self.patterns).find(&mut random, &mut flips);
        let id = pattern.as_ref().map(PatternId::of);
        let made = pattern
            .filter(|_| id.is_some_and(|id| !is_used(id)))
            .and_then(|pattern| self.nearest(&pattern, aim, &mut random, &mut looks))
            .and_then(|puzzle| self.proved(puzzle));
        Attempt { pattern: id, made, looks: [1 + flips * LOOKS_PER_FLIP, looks] }
    }

    /// Makes up to `aim.choice` puzzles that meet `aim`, and returns the one nearest to its work.
    fn nearest(
        &self,
        pattern: &Pattern,
        aim: &Aim,
        random: &mut Random,
        looks: &mut u64,
    ) -> Option<Puzzle> {
        let mut fill = || fill(pattern, &self.spec, aim, self.instructions, random, looks);
        // If the first filling fails, give up on this pattern: another is more likely to succeed.
        let made = [fill()?].into_iter().chain((1..aim.choice).filter_map(|_| fill()));
        made.min_by_key(|&(_, work)| aim.miss(work)).map(|(puzzle, _)| puzzle)
    }

    fn proved(&self, puzzle: Puzzle) -> Option<(Fingerprint, Generated)> {
        let puzzle = puzzle.with_outside(self.outline.undrawn_squares()).ok()?;
        let solution = unique_solution(&puzzle).ok()?;
        Some((Fingerprint::of(&puzzle), Generated { puzzle, solution }))
    }
}
