//! Following a chain as a reader does, who drops each digit from its two runs as soon as it is known.

use crate::puzzle::{CellId, Digit, DigitSet, RunId};
use crate::solve::finders::Deduction;
use crate::solve::propagator::Propagator;
use crate::solve::rules::Remainder;
use crate::solve::{ChainEvidence, Cut, Evidence, Level};

/// Follows `digit` from `cell` through `runs`, if one of them then cannot be filled. It shows each
/// run to `visit` on the way, and leaves the board as it was.
pub fn follow(
    board: &mut Propagator,
    (cell, digit): (CellId, Digit),
    runs: &[RunId],
    mut visit: impl FnMut(&Remainder),
) -> Option<Deduction> {
    let before = Some(board.marks()[cell.index()]);
    let before = before.filter(|marks| marks.is_open() && marks.contains(digit))?;
    let (puzzle, mut links) = (board.puzzle(), Vec::new());
    let dead_end = board.trying(|board| {
        board.keep(cell, digit.into());
        runs.iter().enumerate().find_map(|(index, &run)| {
            let cells = puzzle.run(run).cells().iter().copied();
            let seen = |cell| (cell, seen(board, run, cell));
            let left = Remainder::new(puzzle.run(run).sum, cells.clone().map(seen));
            visit(&left);
            let Some(kept) = left.narrowed(Level::Hard) else { return Some(run) };
            let cut = |(cell, seen): (CellId, DigitSet)| {
                let before = board.marks()[cell.index()];
                let after =
                    left.cells().iter().position(|&it| it == cell).map_or(seen, |it| kept[it]);
                let is_news = after != if after.is_open() { seen } else { before };
                let is_read =
                    puzzle.runs_through(cell).iter().any(|it| runs[index + 1..].contains(it));
                (is_news && is_read).then_some(Cut { cell, before, after })
            };
            let cuts: Vec<_> = cells.map(seen).filter_map(cut).collect();
            cuts.iter().for_each(|cut| board.keep(cut.cell, cut.after));
            links.extend((!cuts.is_empty()).then_some((run, cuts)));
            None
        })
    })?;
    Some(Deduction {
        runs: links.iter().map(|link| link.0).chain([dead_end]).collect(),
        evidence: Evidence::Chain(ChainEvidence { cell, digit, links, dead_end }),
        cuts: vec![Cut { cell, before, after: before - digit.into() }],
    })
}

/// The candidates of a cell of `run`. An open one loses the digits that are known in its two runs.
fn seen(board: &Propagator, run: RunId, cell: CellId) -> DigitSet {
    let marks = board.marks()[cell.index()];
    let [own, other] =
        [run, board.puzzle().crossing(run, cell)].map(|it| board.remainder(it).placed);
    if marks.is_open() { marks - own - other } else { marks }
}
