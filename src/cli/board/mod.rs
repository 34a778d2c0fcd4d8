//! `kakuro board`.

mod args;

use std::collections::HashSet;

use kakuro::draw::{Board, LEAST_TYPE, Length};
use kakuro::export::{FileType, HouseStyle, Side, Subject, save_boards};
use kakuro::generate::Batch;
use kakuro::{Error, Result, files};
use rayon::prelude::*;

pub use args::Args;

use super::generate::seed_or_new;
use super::input::Input;
use super::terminal;

pub fn run(args: Args) -> Result<()> {
    args.jobs.apply()?;
    let output = &args.output;
    let named: Option<FileType> = output.extension().and_then(|it| it.to_str()?.parse().ok());
    let names_a_folder =
        output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
    let refuse = |cause: &str, help: &str| Error::bad_input(cause).at(output.display()).help(help);
    match (&args.input, named) {
        (Some(input), None) if args.number.is_none() && (args.all || names_a_folder) => {
            draw_all(&args, &Input::open(input)?, args.format.unwrap_or(FileType::Svg))
        }
        _ if args.all => Err(refuse(
            "--all writes many files, and this names one",
            "name a folder, and choose the kind of file with --format",
        )),
        (_, Some(named)) if args.format.is_none_or(|asked| asked == named) => {
            draw_one(&args, named)
        }
        _ => {
            let endings = args.format.map_or("svg, .png or .pdf", FileType::extension);
            let cause = "its name does not say the kind of file that is wanted";
            Err(refuse(cause, &format!("end it in .{endings}")))
        }
    }
}

fn draw_one(args: &Args, kind: FileType) -> Result<()> {
    let style = args.house_style()?;
    let subject_of =
        |puzzle, spec| Subject::new(puzzle, args.solution, args.prize_cells(spec).as_ref());
    let subject = match &args.input {
        Some(input) => {
            let input = Input::open(input)?;
            let subject = subject_of(input.pick(args.number)?, None);
            subject.map_err(|error| error.at(input.place_of(args.number)))?
        }
        None => {
            let spec = args.spec.spec()?;
            let batch = Batch::new(spec, &seed_or_new(args.seed.clone())?, 0)?;
            let made = batch.spelling(args.secret.as_ref()).next_new(&mut HashSet::new())?;
            subject_of(made.puzzle, Some(&spec))?
        }
    };
    let board = subject.board(&style, args.sides()[0]);
    files::write(&args.output, &style.file(&board, kind)?)?;
    warn_if_small(&style, [board]);
    Ok(())
}

/// Every puzzle is read and solved before any file is written.
fn draw_all(args: &Args, input: &Input, kind: FileType) -> Result<()> {
    let (style, sides) = (args.house_style()?, args.sides());
    let puzzles: Vec<_> = input.puzzles().collect::<Result<_>>()?;
    let subjects = puzzles.into_par_iter().enumerate().map(|(index, puzzle)| {
        Subject::graded(puzzle, sides.contains(&Side::Answer), args.prize_cells(None).as_ref())
            .map_err(|error| error.at(input.place(index + 1)))
    });
    // Collected first, so that the error is always the earliest puzzle's.
    let subjects: Vec<_> = subjects.collect::<Vec<_>>().into_iter().collect::<Result<_>>()?;

    let count = subjects.len() * sides.len();
    let progress = terminal::progress("Drawing", count as u64);
    let dated = (&*subjects, &*input.dates(), input.first_number);
    let notes = save_boards(&args.output, dated, sides, (&style, kind), || progress.inc(1))?;
    drop(progress);
    terminal::note(&notes);
    let (noun, folder) = (if count == 1 { "board" } else { "boards" }, args.output.display());
    terminal::tell(format_args!("Wrote {count} {noun} and index.csv to {folder}"));
    let style = &style;
    let boards =
        subjects.iter().flat_map(|it| sides.iter().map(move |&side| it.board(style, side)));
    warn_if_small(style, boards);
    Ok(())
}

/// A small board may be meant as a thumbnail, so it is drawn as asked.
fn warn_if_small<'a>(style: &HouseStyle, boards: impl IntoIterator<Item = Board<'a>>) {
    let widths = boards.into_iter().map(|board| board.least_cell() * board.extent().0);
    let least = Length { points: widths.fold(0.0, f64::max) }.mm().ceil();
    if style.width.is_some_and(|width| width.mm() + 1.0 <= least) {
        terminal::tell(format_args!(
            "warning: at this width the digits are under {LEAST_TYPE} pt; for print, use --width \
             {least:.0}mm or more"
        ));
    }
}
