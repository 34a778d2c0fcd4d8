//! What a picture's fixed digits demand of the blocks around them.

use super::outline::{Outline, Role, Symmetry, neighbours};
use crate::generate::Spec;
use crate::puzzle::combinations::LONGEST_RUN;
use crate::puzzle::{Digit, DigitSet, Direction, Position};
use crate::{Error, Result};

/// Squares that cannot all be white, because of the digits that are fixed among them.
pub struct Clash {
    pub squares: Vec<Position>,
    /// What would be wrong if they were.
    fault: String,
}

impl Outline {
    /// Every clash in a puzzle of this kind.
    pub fn clashes(&self, spec: &Spec) -> Vec<Clash> {
        if self.digits().next().is_none() {
            return Vec::new();
        }
        let starts = self.open_squares().flat_map(|at| Direction::BOTH.map(|way| (at, way)));
        let in_runs = starts.filter_map(|(at, way)| {
            let line = std::iter::successors(Some(at), |at| Some(at.next(way)));
            let line = Vec::from_iter(line.take_while(|&at| self.is_open(at)).take(LONGEST_RUN));
            let clash = (1..=line.len()).find_map(|len| self.in_run(&line[..len], spec.max_sum))?;
            // Only the shortest stretch is kept, as the longer ones follow from it.
            self.in_run(&clash.squares[1..], spec.max_sum).is_none().then_some(clash)
        });
        let pairs = self.digits().flat_map(|(at, _)| {
            let steps =
                (1..LONGEST_RUN).flat_map(|down| (1..LONGEST_RUN).map(move |by| (down, by)));
            steps.map(move |(down, across)| (at, Position::new(at.row + down, at.col + across)))
        });
        in_runs.chain(pairs.filter_map(|(first, last)| self.in_rectangle(first, last))).collect()
    }

    /// The clash, if one run cannot take in all of `squares`.
    fn in_run(&self, squares: &[Position], max_sum: u8) -> Option<Clash> {
        let fixed = squares.iter().filter_map(|&at| self.digit(at));
        let (count, digits) = (fixed.clone().count(), fixed.collect::<DigitSet>());
        let smallest = (!digits).iter().take(squares.len() - count).collect::<DigitSet>();
        let least = digits.sum() + smallest.sum();
        let fault = if digits.len() < count {
            "one run would have the same digit twice".into()
        } else if count > 0 && least > max_sum {
            format!("a run would add up to {least} or more, and the largest sum is {max_sum}")
        } else {
            return None;
        };
        Some(Clash { squares: squares.to_vec(), fault })
    }

    /// The clash, if the corners of a rectangle read 1 2 above 2 1, or the like.
    fn in_rectangle(&self, first: Position, last: Position) -> Option<Clash> {
        let [right, below] =
            [Position::new(first.row, last.col), Position::new(last.row, first.col)];
        self.digit(right).filter(|&it| self.digit(below) == Some(it))?;
        self.digit(first).filter(|&it| self.digit(last) == Some(it))?;
        let level = (first.col..=last.col)
            .flat_map(|col| [first.row, last.row].map(|row| Position::new(row, col)));
        let upright = (first.row + 1..last.row)
            .flat_map(|row| [first.col, last.col].map(|col| Position::new(row, col)));
        let fault = "the digits could change places, so the puzzle would have two answers".into();
        Some(Clash { squares: level.chain(upright).collect(), fault })
    }

    /// The outline with the white cells and blocks that its digits force, or the error about digits
    /// that cannot stand together. `None` if it has no digits.
    pub fn around_digits(&self, spec: &Spec) -> Result<Option<Self>> {
        let settled = |_| self.settled(Symmetry::NONE, &self.clashes(spec), spec);
        self.digits().next().map(settled).transpose()
    }

    /// That outline, `alone`, with the symmetry that the picture has but for its digits, unless that
    /// would make digits clash.
    pub fn with_symmetry(&self, alone: Self, spec: &Spec) -> Self {
        let clashes = self.clashes(spec);
        let can_match = |at, twin| {
            self.role(twin) == self.role(at)
                || self.is_open(twin) && self.digit(at).or(self.digit(twin)).is_some()
        };
        let symmetric = self.symmetries(can_match).find_map(|symmetry| {
            let settled = alone.settled(symmetry, &clashes, spec).ok()?;
            let is_kept = |at| settled.role(symmetry.twin(at)) == settled.role(at);
            let holds = settled.open_squares().all(is_kept);
            holds.then_some(settled)
        });
        symmetric.unwrap_or(alone)
    }

    /// Decides every free square that has only one choice left.
    fn settled(mut self, symmetry: Symmetry, clashes: &[Clash], spec: &Spec) -> Result<Self> {
        loop {
            let before = self;
            for at in before.open_squares() {
                let twin = self.role(symmetry.twin(at));
                if self.role(at) == Role::Free {
                    self.set(at, twin);
                }
                // A white cell needs a white neighbour across, and one down.
                for pair in neighbours(at).chunks(2) {
                    let open = Vec::from_iter(pair.iter().copied().filter(|&at| self.is_open(at)));
                    if let (&[only], Role::White) = (&open[..], self.role(at)) {
                        self.set(only, Role::White);
                    }
                }
            }
            for clash in clashes {
                let others = clash.squares.iter().filter(|&&at| self.role(at) != Role::White);
                match Vec::from_iter(others)[..] {
                    [] => return Err(self.refusal(&clash.squares, &clash.fault)),
                    [&last] if self.role(last) == Role::Free => {
                        self.set(last, Role::Block);
                        let no_room = |_| self.refusal(&clash.squares, &clash.fault);
                        self = self.without_spikes(Role::Block).map_err(no_room)?;
                    }
                    _ => {}
                }
            }
            self = self.without_spikes(Role::Block)?;
            if self == before {
                self.check_runs(spec.longest_run())?;
                return self.check_crossings().map(|()| self);
            }
        }
    }

    /// Refuses a white cell whose two runs already have all nine digits.
    fn check_crossings(&self) -> Result<()> {
        let is_white = |at: &Position| self.role(*at) == Role::White;
        for at in self.open_squares().filter(|at| is_white(at) && self.digit(*at).is_none()) {
            let arm = |side: usize| {
                std::iter::successors(Some(at), move |&at| {
                    Some(neighbours(at)[side]).filter(is_white)
                })
            };
            let seen = Vec::from_iter((0..4).flat_map(arm));
            if seen.iter().filter_map(|&at| self.digit(at)).collect::<DigitSet>() == DigitSet::ALL {
                return Err(self.refusal(&seen, &format!("no digit would be left for {at}")));
            }
        }
        Ok(())
    }

    fn refusal(&self, squares: &[Position], fault: &str) -> Error {
        let mut digits =
            Vec::from_iter(squares.iter().filter_map(|&at| Some((at, self.digit(at)?))));
        digits.sort_by_key(|&(at, _)| at);
        Error::bad_input(format!("with {}, {fault}", name_digits(&digits)))
            .help("change or move a digit, or leave room for a block between them")
    }
}

/// As messages name them: `the 2 at r2c3 and the 7 at r2c5`, with a note on how cells are counted.
pub fn name_digits(digits: &[(Position, Digit)]) -> String {
    const MOST_NAMED: usize = 12;
    let named = digits.iter().take(MOST_NAMED).map(|(at, digit)| format!("the {digit} at {at}"));
    let more = digits.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    let mut names = Vec::from_iter(named.chain(more));
    let last = names.pop().unwrap_or_default();
    let list = if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) };
    format!("{list} (counting the clue row and column)")
}
