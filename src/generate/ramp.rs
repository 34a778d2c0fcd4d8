//! Where in its level each puzzle of a batch should lie.
//!
//! Puzzles take their places in the level's span by steps of the golden ratio, so that any number
//! of them spread evenly, and later ones fall between the earlier.

use std::ops::RangeInclusive;

use super::aim::Aim;
use super::random::Random;
use super::span::{TOP, WorkSpan};
use super::{Band, Spec};
use crate::puzzle::combinations::LARGEST_SUM;
use crate::solve::{Level, Technique, Work};

/// The golden ratio's part after the point, as a share of 2³².
const GOLDEN: u32 = 0x9e37_79b9;
/// The most work that a puzzle may have, as a percentage of the work at its place.
/// `TOLERANCE_BELOW` is the same ratio downwards. A closer fit costs more tries. With a looser one,
/// the middle of a section would be too easy.
const TOLERANCE_ABOVE: u32 = 200;
const TOLERANCE_BELOW: u32 = 175;
/// The same where two levels meet. It is closer, so that from the end of one level to the start of
/// the next, work never rises by half or falls by a third.
const TOLERANCE_AT_ENDS: u32 = 118;
/// Of each fifty puzzles, those with these numbers lie at the start of the span and at its end.
/// They take several times as long to make, so there are few. They come early, so that short sections
/// have them too.
const ENDS: [usize; 2] = [5, 6];
const ENDS_EVERY: usize = 50;
/// The places of a band: about a third of the span.
const BAND: u32 = 330;
/// The share of the cells, in percent, that the easy rules should leave open at each end of medium,
/// hard and expert. Work grows nearly in step with it.
const OPEN_SHARES: [[u32; 2]; 4] = [[100, 100], [22, 92], [37, 135], [50, 250]];
/// At hard and expert, a puzzle below this place must not need the level's last technique, as most
/// published puzzles do not. Over half of any 50 puzzles lie below it.
const PLAINER: u32 = 540;
/// Where no span is known, a gentle puzzle is the easiest of this many, and a tough one the hardest.
const BAND_CHOICE: usize = 4;

/// The aims of a batch.
pub struct Ramp {
    level: Level,
    band: Band,
    /// The hardest technique that any of its puzzles may need.
    hardest: Technique,
    /// `None` for kinds whose work is far from the usual.
    span: Option<WorkSpan>,
    /// The first puzzle's place in the band, as a share of 2³².
    first: u32,
}

impl Ramp {
    /// For puzzles with `room` squares that can be white.
    pub fn new(spec: &Spec, room: usize, random: &mut Random) -> Self {
        let Spec { level, band, technique, givens, max_sum, max_run, .. } = *spec;
        let is_usual = technique.is_none() && givens == 0 && max_sum == LARGEST_SUM && max_run > 4;
        Self {
            level,
            band,
            hardest: technique.unwrap_or(level.hardest()),
            span: WorkSpan::new(level, room as u32).filter(|_| is_usual),
            // A puzzle that is made alone should be typical, so the first lies in the middle third.
            first: u32::MAX / 3 + ((random.below(1 << 16) as u32) << 16) / 3,
        }
    }

    /// The aim of puzzle number `index`.
    pub fn aim(&self, index: usize) -> Aim {
        let Some(span) = self.span else {
            return Aim {
                rung: self.hardest,
                work: if self.band == Band::Tough { u32::MAX } else { 0 },
                range: 0..=u32::MAX,
                open_share: 100,
                choice: if self.band == Band::Any { 1 } else { BAND_CHOICE },
            };
        };
        let (lowest, highest) = self.places();
        let share = self.first.wrapping_add(GOLDEN.wrapping_mul(index as u32));
        let place = match index % ENDS_EVERY {
            number if number == ENDS[0] => lowest,
            number if number == ENDS[1] => highest,
            _ => lowest + 1 + (((share >> 16) * (highest - lowest - 1)) >> 16),
        };
        let rung = match self.level {
            Level::Hard if place < PLAINER => Technique::LargestTotal,
            Level::Expert if place < PLAINER => Technique::XWing,
            _ => self.hardest,
        };
        let (work, [least, most]) = (span.work_at(place), OPEN_SHARES[self.level as usize]);
        let open_share = least + (most - least) * (work - span.start) / (span.end - span.start);
        Aim { rung, work, range: self.range_at(span, place), open_share, choice: 1 }
    }

    /// The aim of a puzzle that is to stand in for one with this work.
    pub fn aim_near(&self, old: Work) -> Aim {
        // These aims lie so close together that the nearest has about the right rung and open share.
        let nearest = (0..32).map(|index| self.aim(index)).min_by_key(|aim| aim.miss(old));
        let work = old.hundredths();
        Aim {
            work,
            range: around(work, TOLERANCE_AT_ENDS),
            choice: 1,
            ..nearest.unwrap_or(self.aim(0))
        }
    }

    /// The band's lowest place and its highest.
    fn places(&self) -> (u32, u32) {
        match self.band {
            Band::Any => (0, TOP),
            Band::Gentle => (0, BAND),
            Band::Tough => (TOP - BAND, TOP),
        }
    }

    /// The acceptable range of work at `place`: the overlap of all the limits that apply there.
    fn range_at(&self, span: WorkSpan, place: u32) -> RangeInclusive<u32> {
        let [start, end] = [span.start, span.end].map(|work| around(work, TOLERANCE_AT_ENDS));
        // Easy puzzles are not aimed at a place. Their span is narrow, chance fills it evenly, and
        // there is no level below to join up with.
        let (is_aimed, work) = (self.level > Level::Easy, span.work_at(place));
        let limits = [
            Some(0..=*end.end()),
            is_aimed.then_some(*start.start()..=u32::MAX),
            is_aimed.then_some(work * 100 / TOLERANCE_BELOW..=work * TOLERANCE_ABOVE / 100),
            (is_aimed && place == 0).then_some(start),
            (is_aimed && place == TOP && self.level < Level::Expert).then_some(end),
            span.cap_at(place).map(|cap| 0..=cap),
            (self.band == Band::Gentle).then(|| 0..=span.work_at(BAND)),
            (self.band == Band::Tough).then(|| span.work_at(TOP - BAND)..=u32::MAX),
        ];
        limits.into_iter().flatten().fold(0..=u32::MAX, |all, limit| {
            *all.start().max(limit.start())..=*all.end().min(limit.end())
        })
    }
}

/// From `work` divided by `percent` percent, to `work` multiplied by it.
fn around(work: u32, percent: u32) -> RangeInclusive<u32> {
    work.saturating_mul(100) / percent..=work.saturating_mul(percent) / 100
}
