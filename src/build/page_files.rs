//! The folder `pages/`: a file for each page, and an index that says which holds what.

use std::collections::HashMap;

use crate::book::{Answers, Book};
use crate::export::{FileType, IndexRow, index_csv};
use crate::typeset::PuzzlePlace;

pub const FOLDER: &str = "pages";

/// Names the files of each kind, which are in page order, and adds `index.csv`. The index names
/// those of the last kind.
pub fn named(
    book: &Book,
    places: &[PuzzlePlace],
    kinds: Vec<(FileType, Vec<Vec<u8>>)>,
) -> Vec<(String, Vec<u8>)> {
    let Some((listed, files)) = kinds.last() else { return Vec::new() };
    let pages =
        HashMap::<_, _>::from_iter(places.iter().map(|it| ((it.number, it.is_answer), it.page)));
    let stems = stems(book, &pages, files.len());
    let name = |page: usize, kind: FileType| format!("{}.{}", stems[page], kind.extension());
    let file = |number, is_answer| Some(name(*pages.get(&(number, is_answer))?, *listed));
    let rows = Vec::from_iter(book.puzzles().map(|it| IndexRow {
        number: it.number,
        size: it.puzzle.size(),
        grade: Some((it.level, it.grade.rating)),
        puzzle_file: file(it.number, false),
        answer_file: file(it.number, true),
        prize_digits: it.prize.cells.iter().map(|&cell| it.solution[cell]).collect(),
        date: it.date,
    }));
    let files = kinds.into_iter().flat_map(|(kind, files)| {
        files.into_iter().enumerate().map(move |(page, bytes)| (name(page, kind), bytes))
    });
    files.chain([("index.csv".into(), index_csv(&rows))]).collect()
}

/// Each page's name: the date of its first dated puzzle or answer, or else its number.
fn stems(book: &Book, pages: &HashMap<(usize, bool), usize>, count: usize) -> Vec<String> {
    let mut dates = HashMap::new();
    for (is_answer, ending) in [(false, ""), (true, "-answer")] {
        for (date, number) in book.puzzles().filter_map(|it| Some((it.date?, it.number))) {
            let page = pages.get(&(number, is_answer)).copied();
            dates.entry(page).or_insert_with(|| format!("{date}{ending}"));
        }
    }
    let first = book.settings.first_page.unwrap_or(1);
    let (digits, mut uses) = ((first + count - 1).to_string().len(), HashMap::new());
    // The pages of `answers.pdf` come last, and count from 1 again.
    let answers = pages.iter().filter(|it| it.0.1 && book.settings.answers == Answers::Separate);
    let answers = answers.map(|it| *it.1).min().unwrap_or(count);
    let stem = |page: usize| {
        let Some(date) = dates.get(&Some(page)) else {
            return match page.checked_sub(answers) {
                Some(nth) => format!("answers-{:0digits$}", nth + 1),
                None => format!("page-{:0digits$}", first + page),
            };
        };
        // Two sections may each have a puzzle for the same day.
        match *uses.entry(date).and_modify(|it| *it += 1).or_insert(1) {
            1 => date.clone(),
            nth => format!("{date}-{nth}"),
        }
    };
    (0..count).map(stem).collect()
}
