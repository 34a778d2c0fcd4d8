//! What to generate.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::shape::{Outline, Shape};
use crate::puzzle::combinations::{self, LARGEST_SUM, LONGEST_RUN};
use crate::puzzle::{Digit, Position, Size};
use crate::solve::{Level, Technique};
use crate::{Error, Result};

/// The squares of 10x10.
const FULL_STANDARD_FROM: usize = 100;

/// Which part of a level's range of effort to draw from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Band {
    /// The whole level.
    #[default]
    Any,
    /// Its easier end.
    Gentle,
    /// Its harder end.
    Tough,
}

impl Band {
    /// Its name in seed files and on the command line.
    pub const fn name(self) -> &'static str {
        ["any", "gentle", "tough"][self as usize]
    }
}

impl FromStr for Band {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |band: &Self| band.name().eq_ignore_ascii_case(text.trim());
        [Self::Any, Self::Gentle, Self::Tough].into_iter().find(named).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not an end of a level"))
                .help("choose gentle, tough or any")
        })
    }
}

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    /// The size, with the clue row and column.
    pub size: Size,
    /// The level that it must need.
    pub level: Level,
    /// The most cells in a run.
    pub max_run: usize,
    /// Which end of the level.
    pub band: Band,
    /// The hardest technique that it must need, which is one of its level's.
    pub technique: Option<Technique>,
    /// The largest clue.
    pub max_sum: u8,
    /// How many digits are printed.
    pub givens: usize,
    /// Where its white cells lie, if not all over the board.
    pub shape: Option<Shape>,
}

impl Spec {
    /// The sides of a board that can be generated.
    pub const SIDES: RangeInclusive<usize> = 4..=50;
    /// The values of `max_run`.
    pub const MAX_RUNS: RangeInclusive<usize> = 3..=LONGEST_RUN;
    /// The values of `max_sum`.
    pub const MAX_SUMS: RangeInclusive<u8> = 6..=LARGEST_SUM;
    /// The values of `givens` on the largest board. A board takes up to half of its squares,
    /// without the clue row and column.
    pub const GIVENS: RangeInclusive<usize> = 0..=1200;

    /// Any puzzle of this size and level.
    pub fn new(size: Size, level: Level) -> Self {
        Self {
            size,
            level,
            max_run: LONGEST_RUN,
            band: Band::Any,
            technique: None,
            max_sum: LARGEST_SUM,
            givens: 0,
            shape: None,
        }
    }

    /// Any puzzle of this size that needs `technique`, and nothing harder.
    pub fn needing(size: Size, technique: Technique) -> Self {
        Self { technique: Some(technique), ..Self::new(size, technique.level()) }
    }

    /// The values of `technique`. The easy ones are left out, as nearly every puzzle needs them.
    pub fn techniques() -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(|technique| technique.level() > Level::Easy)
    }

    /// Refuses what is outside the limits or contradicts itself, without generating anything.
    pub fn check(self) -> Result<Self> {
        self.size.check(Self::SIDES)?;
        if !Self::MAX_RUNS.contains(&self.max_run) {
            return Err(Error::bad_input(format!("the longest run cannot be {}", self.max_run))
                .help("choose 3 to 9"));
        }
        if !Self::MAX_SUMS.contains(&self.max_sum) {
            return Err(Error::bad_input(format!("the largest sum cannot be {}", self.max_sum))
                .help("choose 6 to 45"));
        }
        self.technique.map_or(Ok(()), |technique| self.check_technique(technique))?;
        self.check_strip()?;
        let outline = self.outline()?;
        outline.check_runs(self.longest_run()).map_err(|error| {
            error.help("allow longer runs and larger sums, or put a `#` among them")
        })?;
        outline.around_digits(&self)?;
        let most = outline.open_squares().filter(|&at| outline.digit(at).is_none()).count() / 2;
        if self.givens > most {
            return Err(Error::bad_input(format!(
                "{} given digits would leave too little to solve at {}",
                self.givens, self.size
            ))
            .help(format!("give at most {most}, or choose a larger size")));
        }
        Ok(self)
    }

    /// On a board three cells wide, every run across takes in the middle cell, so the middle line is
    /// one run from end to end.
    fn check_strip(&self) -> Result<()> {
        let (Size { cols, rows }, longest) = (self.size, self.longest_run());
        let middle = cols.max(rows) - 1;
        if self.shape.is_some() || cols.min(rows) > *Self::SIDES.start() || middle <= longest {
            return Ok(());
        }
        Err(Error::bad_input(format!(
            "{} is so narrow that one run must have {middle} cells, and a run may have only {longest}",
            self.size
        ))
        .help("choose a smaller or squarer size"))
    }

    fn check_technique(&self, technique: Technique) -> Result<()> {
        let (name, level) = (technique.name(), technique.level());
        if level == Level::Easy {
            let names: Vec<_> = Self::techniques().map(Technique::name).collect();
            return Err(Error::bad_input(format!("nearly every puzzle needs `{name}`"))
                .help(format!("ask for the level easy, or for one of {}", names.join(", "))));
        }
        if level != self.level {
            return Err(Error::bad_input(format!(
                "a puzzle whose hardest technique is `{name}` is {level}, and not {}",
                self.level
            ))
            .help("leave the level out: the technique sets it"));
        }
        Ok(())
    }

    /// The digits that its shape fixes in the answer, in reading order.
    pub fn fixed_digits(&self) -> Vec<(Position, Digit)> {
        self.shape.as_ref().map_or(Vec::new(), Shape::digits)
    }

    pub(super) fn outline(&self) -> Result<Outline> {
        self.shape.map_or(Ok(Outline::rectangle(self.size)), |shape| shape.outline(self.size))
    }

    /// The most cells in a run that both `max_run` and `max_sum` allow.
    pub(super) fn longest_run(&self) -> usize {
        (1..=self.max_run)
            .take_while(|&len| *combinations::sums(len).start() <= self.max_sum)
            .count()
    }

    /// Whether it is held to the full standard: a dense pattern, and a level that is needed more
    /// than once. Boards under 10x10 have too few patterns for that.
    pub(super) fn is_full_size(&self) -> bool {
        self.size.squares() >= FULL_STANDARD_FROM
    }
}

/// As messages name it: `hard 10x10 with runs of up to 5 cells and 2 given digits`.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.givens == 1 { "" } else { "s" };
        let limits = [
            self.shape.map(|shape| shape.label()),
            (self.max_run < LONGEST_RUN).then(|| format!("runs of up to {} cells", self.max_run)),
            (self.max_sum < LARGEST_SUM).then(|| format!("sums of up to {}", self.max_sum)),
            (self.givens > 0).then(|| format!("{} given digit{plural}", self.givens)),
            self.technique.map(|technique| format!("`{}` as the hardest step", technique.name())),
        ];
        let limits: Vec<_> = limits.into_iter().flatten().collect();
        write!(f, "{} {}", self.level, self.size)?;
        if limits.is_empty() { Ok(()) } else { write!(f, " with {}", limits.join(" and ")) }
    }
}
