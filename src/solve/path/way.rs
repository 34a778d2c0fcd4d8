//! Cutting a survey down to one way: the looks that lead to one digit, with the least to check.

use std::cmp::Reverse;

use super::look::Look;
use super::notes::pencilling;
use super::survey::Survey;
use crate::puzzle::{CellId, Puzzle, RunId};
use crate::solve::propagator::Propagator;
use crate::solve::{Level, Technique};

/// A way is not considered if it has over this many more looks than the shortest.
const EXTRA_LOOKS: usize = 1;
/// Favours ways that let the reader go on. A way's cost is divided by `GAIN` plus the number of
/// digits that it gains, counting at most `GAIN` of those. So such a way can win at nearly twice
/// the cost.
const GAIN: usize = 4;
/// A run is pencilled in although the digit can do without it, if that saves more checking than this.
const WORTH_PENCILLING: usize = 5;

/// The best of the ways that a survey holds, if it reached a digit.
pub fn shortest(board: &mut Propagator, survey: &Survey, hardest: Technique) -> Option<Vec<Look>> {
    let (mut ways, mut most) = (Vec::new(), usize::MAX);
    for (finish, earlier) in &survey.finishes {
        if let Some(way) = needed(board, survey, finish, *earlier, most) {
            most = most.min(way.len() + EXTRA_LOOKS);
            ways.push(way);
        }
    }
    let rated = ways.into_iter().filter(|way| way.len() <= most).filter_map(|way| {
        let (way, cost) = plainest(board, way, hardest)?;
        let gain = digits_gained(board, &way).min(GAIN);
        Some((1000 * cost / (GAIN + gain), way))
    });
    rated.min_by_key(|(rating, _)| *rating).map(|(_, way)| way)
}

/// Puts before each look the pencil marks that it needs, on a board that has only those written.
pub fn with_pencil_marks(board: &mut Propagator, looks: Vec<Look>) -> Vec<Look> {
    let (puzzle, mut way, mut pencilled) = (board.puzzle(), Vec::new(), Vec::new());
    for look in looks {
        let cells = look.runs.iter().flat_map(|&run| board.remainder(run).cells().to_vec());
        for run in cells.flat_map(|cell| puzzle.runs_through(cell)).collect::<Vec<_>>() {
            let sets = board.remainder(run).set_count();
            if !pencilled.contains(&(sets, run)) {
                pencilled.push((sets, run));
                way.push(Look::in_run(pencilling(sets), run));
            }
        }
        way.push(look);
    }
    // The runs with the most sets say the least, so they are the first to go.
    pencilled.sort_by_key(|&(sets, _)| Reverse(sets));
    let mut least = cost(board, &way).unwrap_or(0);
    for (_, run) in pencilled {
        let is_it = |look: &Look| look.technique.level() == Level::Easy && look.runs == [run];
        let Some(index) = way.iter().position(is_it) else { continue };
        let look = way.remove(index);
        match cost(board, &way) {
            Some(cost) if cost <= least + WORTH_PENCILLING => least = cost,
            _ => way.insert(index, look),
        }
    }
    // With fewer pencil marks, a look may cut cells that it had no need to before.
    for index in 0..way.len() {
        if way[index].technique.level() == Level::Hard {
            spare_cells(board, &mut way, index);
        }
    }
    way
}

/// The shortest way to `finish`: those of the survey's first `earlier` looks that it needs, and
/// then `finish` itself. `None` if that is more than `most` looks. Later looks are dropped first,
/// so the simplest stay.
fn needed(
    board: &mut Propagator,
    survey: &Survey,
    finish: &Look,
    earlier: usize,
    most: usize,
) -> Option<Vec<Look>> {
    let (puzzle, start, mut way) = (board.puzzle(), board.moment(), vec![finish.clone()]);
    if reaches_digit(board, &way) {
        return Some(way);
    }
    let (mut read, mut behind) = (finish.runs.clone(), Vec::new());
    for (look, cut) in survey.looks[..earlier].iter().rev() {
        let cut = &survey.cells[cut.clone()];
        if lies_in(puzzle, cut, &read) {
            read.extend(&look.runs);
            behind.push((look, cut, start));
        }
    }
    for (look, _, moment) in behind.iter_mut().rev() {
        *moment = board.moment();
        look.take(board);
    }
    for (look, cut, moment) in behind {
        board.undo_to(moment);
        let is_read = || way.iter().any(|later| lies_in(puzzle, cut, &later.runs));
        if way.len() <= most && is_read() && !reaches_digit(board, &way) {
            way.insert(0, look.clone());
        }
    }
    (way.len() <= most).then_some(way)
}

fn lies_in(puzzle: &Puzzle, cells: &[CellId], runs: &[RunId]) -> bool {
    cells.iter().flat_map(|&cell| puzzle.runs_through(cell)).any(|run| runs.contains(&run))
}

/// The same way with the cheapest technique that will do in each run, and its cost.
fn plainest(
    board: &mut Propagator,
    mut way: Vec<Look>,
    hardest: Technique,
) -> Option<(Vec<Look>, usize)> {
    let mut least = cost(board, &way)?;
    for index in 0..way.len() {
        let (mut best, run) = (way[index].clone(), way[index].runs[0]);
        if best.technique == Technique::Chain {
            least = drop_links(board, &mut way, index)?;
        }
        if !best.is_in_run() {
            continue;
        }
        let levels = Level::Medium..=best.technique.level();
        let is_allowed = |it: &&Technique| **it <= hardest && levels.contains(&it.level());
        for &technique in Technique::ALL.iter().filter(is_allowed) {
            way[index] = Look::in_run(technique, run);
            if !reaches_digit(board, &way) {
                continue;
            }
            let cost = spare_cells(board, &mut way, index)?;
            if cost < least {
                (best, least) = (way[index].clone(), cost);
            }
        }
        way[index] = best;
    }
    Some((way, least))
}

/// Drops each run that a chain can do without, and gives the way's cost.
fn drop_links(board: &mut Propagator, way: &mut [Look], index: usize) -> Option<usize> {
    for link in (0..way[index].runs.len()).rev() {
        let run = way[index].runs.remove(link);
        if !reaches_digit(board, way) {
            way[index].runs.insert(link, run);
        }
    }
    cost(board, way)
}

/// Makes the look at `index` skip each cell whose cut adds to the cost and is not needed for the
/// digit. Returns the way's cost.
fn spare_cells(board: &mut Propagator, way: &mut [Look], index: usize) -> Option<usize> {
    use Technique::*;
    let mut least = cost(board, way)?;
    if matches!(way[index].technique, SmallestTotal | LargestTotal | RunSupport) {
        for &cell in board.remainder(way[index].runs[0]).cells() {
            way[index].spared.push(cell);
            match reaches_digit(board, way).then(|| cost(board, way)).flatten() {
                Some(cost) if cost < least => least = cost,
                _ => drop(way[index].spared.pop()),
            }
        }
    }
    Some(least)
}

/// Takes the looks, and says whether the last one, and no other, places a digit.
fn follow(
    board: &mut Propagator,
    way: &[Look],
    mut before: impl FnMut(&mut Propagator, &Look),
) -> bool {
    way.iter().enumerate().all(|(index, look)| {
        before(board, look);
        look.take(board).unwrap_or(false) == (index + 1 == way.len())
    })
}

fn reaches_digit(board: &mut Propagator, way: &[Look]) -> bool {
    board.trying(|board| follow(board, way, |_, _| ()))
}

/// How much a reader has to check, if the way reaches a digit.
fn cost(board: &mut Propagator, way: &[Look]) -> Option<usize> {
    let mut total = 0;
    let add = |board: &mut Propagator, look: &Look| total += look.cost(board).unwrap_or(0);
    board.trying(|board| follow(board, way, add)).then_some(total)
}

/// How many digits the way places, with those that the easy moves then give.
fn digits_gained(board: &mut Propagator, way: &[Look]) -> usize {
    board.trying(|board| {
        let start = board.moment();
        follow(board, way, |_, _| ());
        board.settle(Level::Easy).map_or(0, |()| board.settled_since(start))
    })
}
