//! A folder of boards, with an index that always matches them.

use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::index::{self, IndexRow, index_csv, index_for_indesign};
use super::{FileType, HouseStyle, Subject};
use crate::Result;
use crate::formats::to_code;
use crate::output::{OutputFolder, Source, digest, names_in};

const INDEX: &str = "index.csv";
const INDESIGN: &str = "indesign.txt";

/// One of the two pictures of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The board to solve.
    Puzzle,
    /// The board with its digits.
    Answer,
}

impl Side {
    /// The name of a board's file, which sorts in order up to the `last` number.
    pub fn file_name(self, number: usize, last: usize, extension: &str) -> String {
        let digits = last.to_string().len();
        format!("{}-{number:0digits$}.{extension}", self.stem())
    }

    const fn stem(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Answer => "solution",
        }
    }
}

/// What a group of files in the folder shows.
#[derive(Clone, Serialize, Deserialize)]
enum Shown {
    Boards(Boards),
    Index,
}

impl Source for Shown {
    const RECORD: &str = ".kakuro-boards.json";
    type Owner = ();
}

/// One side of every puzzle.
#[derive(Clone, Serialize, Deserialize)]
struct Boards {
    side: Side,
    extension: String,
    /// The digest of the puzzles.
    puzzles: String,
    /// How far past 1 their numbers start.
    #[serde(default)]
    skipped_numbers: usize,
    /// For each puzzle, the indexes of its lettered cells; empty if there are no letters.
    prize_cells: Vec<Vec<usize>>,
}

impl Boards {
    /// Whether the two are the puzzles and the answers of the same set, and do not mark different
    /// prize cells.
    fn goes_with(&self, other: &Self) -> bool {
        let letters = [&self.prize_cells, &other.prize_cells];
        let letters_agree = letters[0] == letters[1] || letters.iter().any(|it| it.is_empty());
        let is_same_set =
            self.puzzles == other.puzzles && self.skipped_numbers == other.skipped_numbers;
        self.side != other.side && is_same_set && letters_agree
    }

    fn name(&self, index: usize, count: usize) -> String {
        let [number, last] = [index + 1, count].map(|it| self.skipped_numbers + it);
        self.side.file_name(number, last, &self.extension)
    }
}

/// Draws these sides of every puzzle into a folder, and lists them in `index.csv` and
/// `indesign.txt` with any `dates`, numbered from `first_number`.
/// It saves all the files or none, and calls `on_drawn` after each board.
///
/// Puzzles and answers may come from two calls, as when their widths differ. Any other boards that
/// an earlier call wrote there are removed. Returns notes on those.
pub fn save_boards(
    path: &Path,
    (subjects, dates, first_number): (&[Subject], &[Option<Date>], usize),
    sides: &[Side],
    (style, kind): (&HouseStyle, FileType),
    on_drawn: impl Fn() + Sync,
) -> Result<Vec<String>> {
    let puzzles = digest(Vec::from_iter(subjects.iter().map(|it| to_code(&it.puzzle))).join("\n"));
    let lettered = subjects.iter().filter(|subject| !subject.prize.cells.is_empty());
    let prize_cells = Vec::from_iter(
        lettered.map(|it| Vec::from_iter(it.prize.cells.iter().map(|cell| cell.index()))),
    );
    let drawn = Vec::from_iter(sides.iter().map(|&side| Boards {
        side,
        extension: kind.extension().into(),
        puzzles: puzzles.clone(),
        skipped_numbers: first_number - 1,
        prize_cells: prize_cells.clone(),
    }));
    let mut folder = OutputFolder::<Shown>::open(path, || unrecorded_files(path))?;
    folder.keep_only(
        |old| matches!(old, Shown::Boards(old) if drawn.iter().all(|new| old.goes_with(new))),
    );

    let mut new = Vec::new();
    for boards in &drawn {
        let files = subjects.par_iter().enumerate().map(|(index, subject)| {
            let bytes = style.file(&subject.board(style, boards.side), kind)?;
            on_drawn();
            folder.stage(boards.name(index, subjects.len()), &bytes)
        });
        new.push((Shown::Boards(boards.clone()), files.collect::<Result<Vec<_>>>()?));
    }
    let rows = rows(subjects, dates, first_number, &drawn, &folder);
    let index =
        index_files(&rows).into_iter().map(|(name, bytes)| folder.stage(name.into(), &bytes));
    new.push((Shown::Index, index.collect::<Result<_>>()?));
    folder.save((), None, new)
}

/// The two files that list a folder's boards, each with its name.
pub fn index_files(rows: &[IndexRow]) -> [(&'static str, Vec<u8>); 2] {
    [(INDEX, index_csv(rows)), (INDESIGN, index_for_indesign(rows))]
}

/// The index of the boards that have been `drawn`, and of those that stay in the folder.
fn rows(
    subjects: &[Subject],
    dates: &[Option<Date>],
    first_number: usize,
    drawn: &[Boards],
    folder: &OutputFolder<Shown>,
) -> Vec<IndexRow> {
    let kept = folder.kept().iter().filter_map(|group| match &group.source {
        Shown::Boards(boards) => Some((boards, Some(&group.files))),
        Shown::Index => None,
    });
    let all = Vec::from_iter(drawn.iter().map(|boards| (boards, None)).chain(kept));
    let row = |(index, subject): (usize, &Subject)| {
        let file = |side: Side| {
            all.iter().filter(|(boards, _)| boards.side == side).find_map(|(boards, files)| {
                let name = boards.name(index, subjects.len());
                files.is_none_or(|files| files.contains_key(&name)).then_some(name)
            })
        };
        let lettered = all.iter().filter_map(|(boards, _)| boards.prize_cells.get(index)).take(1);
        let digit = |&cell: &usize| subject.solution.as_ref()?.0.get(cell).copied();
        IndexRow {
            number: first_number + index,
            size: subject.puzzle.size(),
            grade: subject.grade.as_ref().map(|grade| (grade.level, grade.rating)),
            puzzle_file: file(Side::Puzzle),
            answer_file: file(Side::Answer),
            prize_digits: lettered.flatten().filter_map(digit).collect(),
            date: dates.get(index).copied().flatten(),
        }
    };
    subjects.iter().enumerate().map(row).collect()
}

/// The files that a release up to 0.2.0, which kept no record, seems to have written in a folder.
fn unrecorded_files(path: &Path) -> Vec<String> {
    let header = index::COLUMNS[..4].join(",");
    if !std::fs::read(path.join(INDEX)).is_ok_and(|index| index.starts_with(header.as_bytes())) {
        return Vec::new();
    }
    let is_board = |name: &str| -> Option<bool> {
        let (stem, rest) = name.split_once('-')?;
        let (number, extension) = rest.split_once('.')?;
        let is_side = [Side::Puzzle, Side::Answer].iter().any(|side| side.stem() == stem);
        Some(is_side && number.parse::<usize>().is_ok() && extension.parse::<FileType>().is_ok())
    };
    let is_ours =
        |name: &String| [INDEX, INDESIGN].contains(&&**name) || is_board(name) == Some(true);
    names_in(path).into_iter().filter(is_ours).collect()
}
