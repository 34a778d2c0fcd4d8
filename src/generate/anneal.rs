//! Changing digits until the level's rules finish the grid.

use super::draft::Draft;
use super::layout::{Layout, P};
use super::random::Random;
use crate::puzzle::{DigitSet, Puzzle, Solution};
use crate::solve::Level;
use crate::solve::rules::Fits;

pub fn fill(layout: &Layout, level: Level, random: &mut Random) -> Option<(Puzzle, Solution)> {
    let rule = level.min(Level::Hard);
    let mut d = Draft::new(layout);
    let n = d.cells.len();
    for c in 0..n {
        let f = d.free(c);
        if f.is_empty() {
            return None;
        }
        d.write(c, random.digit(f));
    }
    d.fresh(rule);
    for _ in 0..n * P[13] as usize * 2 {
        if d.doubt == 0 {
            break;
        }
        let mut c = random.below(n);
        while !d.marks(c).is_open() {
            c = random.below(n)
        }
        if random.one_in(P[11] as usize) {
            let run = d.runs[d.cells[c].runs[random.below(2)] as usize];
            c = run.cells[random.below(run.len as usize)] as usize
        }
        let (old, f, runs) = (d.cells[c].digit, d.free(c), d.cells[c].runs);
        let mut other = None;
        let touched = if !f.is_empty() && !random.one_in(4) {
            let spread = |x: DigitSet| {
                runs.iter()
                    .map(|&r| {
                        let run = &d.runs[r as usize];
                        Fits::of(run.len as usize, Some((run.used ^ old ^ x).sum()), DigitSet::ALL)
                            .allowed
                    })
                    .fold(DigitSet::ALL, |a, b| a & b)
                    .len()
            };
            let x = (0..P[12]).map(|_| random.digit(f)).min_by_key(|&x| spread(x)).unwrap();
            d.write(c, x);
            runs
        } else {
            let k = random.below(2);
            let run = d.runs[runs[k] as usize];
            let e = run.cells[random.below(run.len as usize)] as usize;
            let (de, xe) = (d.cells[e].digit, d.cells[e].runs[1 - k]);
            if e == c
                || d.runs[runs[1 - k] as usize].used.meets(de)
                || d.runs[xe as usize].used.meets(old)
            {
                continue;
            }
            d.write(c, de);
            d.write(e, old);
            other = Some((e, de));
            [runs[1 - k], xe]
        };
        let before = d.doubt;
        d.begin();
        for r in touched {
            d.retract(r, rule)
        }
        d.settle(rule);
        if d.doubt > before + random.slack(P[10]) {
            d.revert();
            d.write(c, old);
            if let Some((e, de)) = other {
                d.write(e, de)
            }
        } else if level == Level::Expert && d.doubt < 2500 && d.doubt > 600 && d.doubt != before {
            let made = d.puzzle();
            if matches!(crate::solve::count_solutions(&made.0), Ok(crate::solve::Solutions::One(_)))
                && crate::solve::grade(&made.0).ok()?.level == Some(level)
            {
                return Some(made);
            }
        }
    }
    if d.doubt != 0 || level == Level::Expert {
        return None;
    }
    if let Some(below) = level.below() {
        d.fresh(below);
        if d.doubt == 0 {
            return None;
        }
    }
    Some(d.puzzle())
}
