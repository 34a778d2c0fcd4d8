//! Which pages to show a shopper.

use std::collections::BTreeSet;

use crate::book::Book;
use crate::typeset::LaidOut;

/// The most pages of puzzles.
const OF_PUZZLES: usize = 4;
/// Those, and one that teaches.
pub const MOST: usize = OF_PUZZLES + 1;

/// Pages of puzzles from the easiest to the hardest, and then a lesson. Lessons are told on grids
/// of their own, so no page has an answer or a hint.
pub fn pages(book: &Book, laid_out: &LaidOut) -> Vec<usize> {
    let places = laid_out.places();
    let with_answers: BTreeSet<_> =
        places.iter().filter(|it| it.is_answer).map(|it| it.page).collect();
    let safe: Vec<_> = places.iter().filter(|place| !with_answers.contains(&place.page)).collect();
    let page_from = |number| safe.iter().find(|place| place.number >= number).map(|it| it.page);

    // Take each section's first page, which is always full. With few sections, take one from the
    // middle of each too.
    let mut starts: Vec<_> = book.sections.iter().map(|it| it.puzzles[0].number).collect();
    if starts.len() < OF_PUZZLES - 1 {
        starts.extend(book.sections.iter().map(|it| it.puzzles[it.puzzles.len() / 2].number));
    }
    let pages = Vec::from_iter(BTreeSet::from_iter(starts.into_iter().filter_map(page_from)));
    let shown = pages.len().min(OF_PUZZLES);
    let evenly = (0..shown).map(|step| pages[step * (pages.len() - 1) / (shown - 1).max(1)]);

    let before_puzzles = 0..places.first().map_or(0, |place| place.page);
    let with_boards = before_puzzles.map(|page| (laid_out.boards(page).len(), page));
    let lesson =
        with_boards.rev().max_by_key(|&(boards, _)| boards).filter(|&(boards, _)| boards > 1);
    evenly.chain(lesson.map(|(_, page)| page)).collect()
}
