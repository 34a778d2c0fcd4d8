//! `kakuro board --all`.

use kakuro::export::{FileType, IndexRow, index_csv, index_for_indesign};
use kakuro::{Result, files};
use rayon::prelude::*;

use super::args::Args;
use super::subject::{Subject, warn_if_small};
use crate::cli::input::Input;
use crate::cli::terminal;

/// Every puzzle is read and solved before any file is written.
pub fn draw_all(args: &Args, input: &Input, kind: FileType) -> Result<()> {
    let style = args.house_style()?;
    let puzzles: Vec<_> = input.puzzles().collect::<Result<_>>()?;
    let subjects = puzzles.into_par_iter().enumerate().map(|(index, puzzle)| {
        Subject::new(puzzle, args).map_err(|error| error.at(input.place(index + 1)))
    });
    // Collected first, so that the error is always the earliest puzzle's.
    let subjects: Vec<_> = subjects.collect::<Vec<_>>().into_iter().collect::<Result<_>>()?;

    let digits = subjects.len().to_string().len();
    let name = |index: usize, is_answer| {
        let stem = if is_answer { "solution" } else { "puzzle" };
        format!("{stem}-{:0digits$}.{}", index + 1, kind.extension())
    };
    let sides = if args.answers { vec![false, true] } else { vec![args.solution] };
    let boards = subjects.iter().enumerate().flat_map(|(index, subject)| {
        let board = |&side: &bool| (name(index, side), subject.board(&style, side));
        sides.iter().map(board).collect::<Vec<_>>()
    });
    let boards: Vec<_> = boards.collect();
    let progress = terminal::progress("Drawing", boards.len() as u64);
    boards.par_iter().try_for_each(|(name, board)| {
        progress.inc(1);
        files::write(&args.output.join(name), &style.file(board, kind)?)
    })?;
    drop(progress);

    // Puzzles and answers may come from two commands, as when their widths differ.
    let written = |name: String| args.output.join(&name).is_file().then_some(name);
    let rows = subjects.par_iter().enumerate().map(|(index, subject)| IndexRow {
        size: subject.puzzle.size(),
        grade: subject.grade(),
        puzzle_file: written(name(index, false)),
        answer_file: written(name(index, true)),
        prize_digits: (subject.solution.iter())
            .flat_map(|solution| subject.prize_cells.iter().map(|cell| solution.0[cell.index()]))
            .collect(),
    });
    let rows: Vec<_> = rows.collect();
    files::write(&args.output.join("index.csv"), &index_csv(&rows))?;
    files::write(&args.output.join("indesign.txt"), &index_for_indesign(&rows))?;
    let (count, folder) = (boards.len(), args.output.display());
    let noun = if count == 1 { "board" } else { "boards" };
    terminal::tell(format_args!("Wrote {count} {noun} and index.csv to {folder}"));
    warn_if_small(&style, boards.into_iter().map(|(_, board)| board));
    Ok(())
}
