//! The INPUT argument: a file in any format we read, a lock, a URL or `-`.

use std::cmp::Ordering;
use std::path::Path;

use jiff::civil::Date;
use kakuro::book::{read_dates, read_first_number, read_puzzles};
use kakuro::files::{self, INPUT_LIMIT_MIB};
use kakuro::puzzle::Puzzle;
use kakuro::{Error, ErrorKind, Reason, Result, formats};

use super::terminal;

/// The help line of an INPUT argument.
pub const HELP: &str = "A file of puzzles (grid text, CSV, JSON, URLs, pzprv3), a book's lock, \
                        a puzz.link URL in quotes, or - for standard input";

/// A file of something else could hold millions of lines that look like the start of a puzzle.
const MOST_UNREADABLE: usize = 1000;

/// The text behind an INPUT argument.
pub struct Input {
    name: String,
    text: String,
    /// The number of its first puzzle.
    pub first_number: usize,
}

impl Input {
    pub fn open(argument: &Path) -> Result<Self> {
        let (name, text) = match argument.to_str() {
            Some("-") => {
                let name = "standard input";
                let text = files::read_limited(std::io::stdin().lock(), INPUT_LIMIT_MIB)
                    .and_then(|bytes| files::decode(&bytes));
                (name.into(), text.map_err(|error| error.at(name))?)
            }
            Some(link) if formats::is_link(link) && !argument.exists() => {
                ("the link".into(), link.into())
            }
            _ => (argument.display().to_string(), files::read_text(argument, INPUT_LIMIT_MIB)?),
        };
        Ok(Self { first_number: read_first_number(&text), name, text })
    }

    /// Each puzzle in turn. There is always at least one item, which may be an error. An error
    /// names the file, the puzzle and the line.
    pub fn puzzles(&self) -> Box<dyn Iterator<Item = Result<Puzzle>> + Send + '_> {
        let puzzles = read_puzzles(&self.text).zip(1..);
        Box::new(puzzles.scan(0, |unreadable, (puzzle, number)| {
            *unreadable += usize::from(puzzle.is_err() || *unreadable > MOST_UNREADABLE);
            match (*unreadable).cmp(&(MOST_UNREADABLE + 1)) {
                Ordering::Less => Some(puzzle.map_err(|error| match error.place {
                    Some(_) if error.reason != Some(Reason::DamagedLock) => {
                        error.at(self.place(number))
                    }
                    _ => error.at(&self.name),
                })),
                Ordering::Equal => Some(Err(self.give_up(puzzle.err()?))),
                Ordering::Greater => None,
            }
        }))
    }

    /// Each puzzle's date, if this is a lock.
    pub fn dates(&self) -> Vec<Option<Date>> {
        read_dates(&self.text)
    }

    fn give_up(&self, last: Error) -> Error {
        let cause = format!("reading stopped at the limit of {MOST_UNREADABLE} bad puzzles");
        Error { cause, ..last }
            .at(&self.name)
            .help("check that this is the right file, and mend the first few")
    }

    /// Names its `nth` puzzle, counted from 1, for [`Error::at`].
    pub fn place(&self, nth: usize) -> String {
        self.place_of(Some(self.first_number + nth - 1))
    }

    /// Names the puzzle that [`Self::pick`] takes.
    pub fn place_of(&self, number: Option<usize>) -> String {
        format!("{}, puzzle {}", self.name, number.unwrap_or(self.first_number))
    }

    /// The puzzle that `--number` names. Without that option it is the first, and the user is told
    /// if there are more.
    pub fn pick(&self, number: Option<usize>) -> Result<Puzzle> {
        let mut puzzles = self.puzzles();
        let first = self.first_number;
        let (wanted, mut last) = (number.unwrap_or(first), first - 1);
        while let Some(puzzle) = puzzles.next() {
            last += 1;
            if last == wanted {
                if number.is_none() && puzzles.next().is_some() {
                    terminal::tell(format_args!(
                        "This is puzzle {first}; choose another with --number."
                    ));
                }
                return puzzle;
            }
        }
        Err(Error::bad_input(format!("it has no puzzle {wanted}"))
            .at(&self.name)
            .help(format!("choose a number from {first} to {last}")))
    }
}

/// Reports each puzzle's failure as it comes, so that one does not hide the others.
#[derive(Default)]
pub struct Failures {
    /// Held back to be the command's own error.
    last: Option<Error>,
    is_bad_input: bool,
}

impl Failures {
    pub fn add(&mut self, error: Error) {
        self.is_bad_input |= error.kind == ErrorKind::BadInput;
        if let Some(earlier) = self.last.replace(error) {
            terminal::report(&earlier);
        }
    }

    /// The command's result. If there was both bad input and an answer of no, it reports the bad
    /// input.
    pub fn finish(self) -> Result<()> {
        let Some(last) = self.last else { return Ok(()) };
        Err(Error { kind: if self.is_bad_input { ErrorKind::BadInput } else { last.kind }, ..last })
    }
}
