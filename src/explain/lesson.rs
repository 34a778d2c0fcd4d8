//! A small grid for each technique, on which its first use is as plain as it can be.

use std::sync::LazyLock;

use crate::formats::from_code;
use crate::puzzle::{DigitSet, Puzzle};
use crate::solve::{Step, Technique, trace};

/// Each grid is chosen so that the technique's runs have few candidates, no blank cell, and clues
/// that no other run has. They span at most four columns, which is all that large print has room
/// for. No simpler argument removes more. `tests/teach` checks all this.
fn grid(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    Some(match technique {
        LastCandidate | Crossing | OneSet => return None,
        RunCombinations => "3/3/bbq.8f9e",
        LastPair => "3/3/a5q.6ch6",
        SetElimination => "3/3/39q.B38a",
        RequiredDigit => "3/4/jet.G8i8d",
        NakedPair => "3/4/l90p03ljb6Aa",
        SmallestTotal => "3/4/e4t.d8B73",
        LargestTotal => "3/3/34q.b495",
        HiddenPair => "4/4/m.m400am0emaaI8A",
        NakedTriple => "6/6/.A04cmcgrc6ncAr.m...fFb8aM7",
        HiddenTriple => "3/5/05l63q.l.h8869",
        RunSupport => "3/3/f8q.C4hg",
        AreaSum => "4/4/lc0.ma0.0hl.03l8376",
        XWing => "4/4/l..lb070n0em6a43d",
        Chain => "3/4/l.l3007l08l8g93",
    })
}

static GRIDS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |code| from_code(code).expect("the code is well formed");
    Technique::ALL.iter().map(|&it| grid(it).map_or_else(Puzzle::teaching, read)).collect()
});

/// One real step that shows a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The grid, which has one solution.
    pub puzzle: &'static Puzzle,
    /// Each cell's candidates just before the step.
    pub marks: Vec<DigitSet>,
    /// The step.
    pub step: Step,
}

impl Lesson {
    /// The lesson on `technique`.
    pub fn of(technique: Technique) -> Self {
        Self::first_use(&GRIDS[technique as usize], technique)
    }

    /// # Panics
    /// If the grid's solution has no such step.
    pub(crate) fn first_use(puzzle: &'static Puzzle, technique: Technique) -> Self {
        let mut marks = puzzle.starting_marks();
        for step in trace(puzzle).expect("a small grid is within the budget").steps {
            if step.technique == technique {
                return Self { puzzle, marks, step };
            }
            step.apply(&mut marks);
        }
        panic!("the grid of the lesson `{technique}` does not need it");
    }
}
