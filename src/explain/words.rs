//! The pieces that sentences about a grid are made of.

use std::cell::RefCell;
use std::fmt::Display;

use super::Language;
use crate::puzzle::{CellId, Digit, DigitSet, Direction, Puzzle, RunId};
use crate::solve::RunEvidence;

/// Without I and O, which look like digits.
pub const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/// From this many digits in a row, naming the two ends is shorter than a list.
const LONG_STRETCH: usize = 6;

/// A cell's candidates without the digits already placed in its two runs.
///
/// The solver drops those only when it next looks at the run; a reader drops them at once.
pub fn tidied(puzzle: &Puzzle, marks: &[DigitSet], cell: CellId) -> DigitSet {
    let left = marks[cell.index()] - placed_around(puzzle, marks, cell);
    // Only a player's wrong entries leave nothing.
    if left.is_empty() { marks[cell.index()] } else { left }
}

/// The digits placed in the other cells of a cell's two runs.
pub fn placed_around(puzzle: &Puzzle, marks: &[DigitSet], cell: CellId) -> DigitSet {
    let others = puzzle.runs_through(cell).into_iter().flat_map(|run| puzzle.run(run).cells());
    others.filter(|&&it| it != cell).filter_map(|it| marks[it.index()].single()).collect()
}

/// A grid at one moment, and the way that its cells are named.
#[derive(Clone, Copy)]
pub struct StepWords<'a> {
    pub puzzle: &'a Puzzle,
    pub language: &'a Language,
    pub marks: &'a [DigitSet],
    /// The runs in sight, whose names must differ.
    pub runs: &'a [RunId],
    /// The cells that have letters so far; `None` to name cells by position.
    pub lettered: Option<&'a RefCell<Vec<CellId>>>,
}

impl<'a> StepWords<'a> {
    pub fn new(puzzle: &'a Puzzle, language: &'a Language) -> Self {
        Self { puzzle, language, marks: &[], runs: &[], lettered: None }
    }

    pub fn say(self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        self.language.say(&format!("step.{name}"), values)
    }

    pub fn candidates(self, cell: CellId) -> DigitSet {
        tidied(self.puzzle, self.marks, cell)
    }

    /// A run as the reader sees it.
    pub fn state(self, run: RunId) -> RunEvidence {
        let mut state = RunEvidence::of(self.puzzle, self.marks, run);
        state.open.iter_mut().for_each(|(cell, marks)| *marks = self.candidates(*cell));
        state
    }

    pub fn cell(self, cell: CellId) -> String {
        let Some(lettered) = self.lettered else { return self.puzzle.position(cell).to_string() };
        let mut lettered = lettered.borrow_mut();
        if !lettered.contains(&cell) {
            lettered.push(cell);
        }
        let letter = LETTERS.chars().zip(lettered.iter()).find(|&(_, &it)| it == cell);
        letter.map(|(letter, _)| letter.into()).unwrap_or_default()
    }

    pub fn cells(self, cells: impl IntoIterator<Item = CellId>) -> String {
        self.language.all_of(cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// `A` beside a diagram, and `r2c2 (1 or 3)` where none shows the candidates. A blank cell has
    /// none to show.
    pub fn pencilled(self, cell: CellId) -> String {
        match self.lettered {
            None if self.candidates(cell) != DigitSet::ALL => {
                format!("{} ({})", self.cell(cell), self.any(self.candidates(cell)))
            }
            _ => self.cell(cell),
        }
    }

    pub fn all_pencilled(self, cells: impl IntoIterator<Item = CellId>) -> String {
        self.language.all_of(cells.into_iter().map(|cell| self.pencilled(cell)))
    }

    /// `16 Across`.
    pub fn clue(self, run: RunId) -> String {
        let run = self.puzzle.run(run);
        let name = if run.direction == Direction::Across { "across" } else { "down" };
        self.say(name, &[("sum", &run.sum.map_or("?".into(), |sum| sum.to_string()))])
    }

    /// Its clue, and as much more as it takes to find it.
    pub fn run(self, run: RunId) -> String {
        let (clue, cells) = (self.clue(run), self.puzzle.run(run).cells());
        let has_twin = || self.runs.iter().any(|&it| it != run && self.clue(it) == clue);
        match (self.lettered, cells) {
            (Some(_), _) if !has_twin() => clue,
            (_, &[first, .., last]) => format!("{clue} ({}–{})", self.cell(first), self.cell(last)),
            _ => format!("{clue} ({})", self.cell(cells[0])),
        }
    }

    /// `three`.
    pub fn count(self, cells: usize) -> &'a str {
        self.language.phrase(&format!("count.{cells}"))
    }

    /// `1, 2 and 4`.
    pub fn all(self, digits: DigitSet) -> String {
        self.language.all_of(digits.iter())
    }

    /// `the 4`, or `the 1, 2 and 4`: digits as things, where a bare number would read as an amount.
    pub fn the(self, digits: DigitSet) -> String {
        let phrase = if digits.is_open() { "the-digits" } else { "the-digit" };
        self.say(phrase, &[("digits", &self.all(digits))])
    }

    /// `1, 2 or 4`; or `a digit from 3 to 9`.
    pub fn any(self, digits: DigitSet) -> String {
        match (digits.lowest(), digits.highest()) {
            (Some(low), Some(high))
                if digits.len() >= LONG_STRETCH
                    && usize::from(high.get() - low.get()) + 1 == digits.len() =>
            {
                self.say("range", &[("low", &low), ("high", &high)])
            }
            _ => self.language.one_of(digits.iter()),
        }
    }

    /// `1+2+6 or 1+3+5`.
    pub fn sums(self, ways: impl IntoIterator<Item = impl IntoIterator<Item = Digit>>) -> String {
        self.language.one_of(ways.into_iter().map(|digits| joined(digits, "+")))
    }

    /// The digits placed in a run, from the clue on.
    pub fn placed(self, run: RunId) -> impl Iterator<Item = Digit> + Clone + use<'a> {
        let cells = self.puzzle.run(run).cells().iter();
        cells.filter_map(move |cell| self.marks[cell.index()].single())
    }

    /// What the empty cells of these runs must make, with the working: `10 + 22 − 9 = 23`.
    pub fn rest(self, runs: &[RunId]) -> String {
        let sums = runs.iter().filter_map(|&run| self.puzzle.run(run).sum).map(i32::from);
        let placed = runs.iter().flat_map(|&run| self.placed(run));
        working(sums.chain(placed.map(|digit| -i32::from(digit.get()))))
    }

    /// `1 or 2 for A and B, and 4 for C`: the phrase `name` for each group of cells that are alike.
    pub fn grouped(
        self,
        name: &str,
        cells: &[(CellId, DigitSet)],
        list: fn(Self, DigitSet) -> String,
    ) -> String {
        let is_first = |&(index, cell): &(usize, &(CellId, DigitSet))| {
            cells[..index].iter().all(|earlier| earlier.1 != cell.1)
        };
        let groups = cells.iter().enumerate().filter(is_first).map(|(_, &(_, digits))| {
            let alike = self.cells(cells.iter().filter(|it| it.1 == digits).map(|it| it.0));
            self.say(name, &[("digits", &list(self, digits)), ("cells", &alike)])
        });
        let groups: Vec<_> = groups.collect();
        let separator = if groups.len() == 2 { "step.pair-separator" } else { "step.separator" };
        joined(groups, self.language.phrase(separator))
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Sentences one after another. A Japanese full stop has its own room, so no space follows it.
pub fn paragraph(sentences: impl IntoIterator<Item = impl Display>) -> String {
    joined(sentences, " ").replace("。 ", "。")
}

/// `16 − 5 − 2 = 9` from 16, −5 and −2; a lone term stands alone.
pub fn working(terms: impl IntoIterator<Item = i32>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    let total = terms.iter().sum::<i32>().to_string().replace('-', "−");
    if terms.len() < 2 {
        return total;
    }
    format!("{} = {total}", joined(terms, " + ").replace("+ -", "− "))
}

/// `3 + 4 = 7`.
pub fn total(digits: impl IntoIterator<Item = Digit>) -> String {
    working(digits.into_iter().map(|digit| digit.get().into()))
}
