//! Each puzzle and answer as a file of its own, with an index, for a magazine's layout.

use std::borrow::Cow;
use std::str::FromStr;

use serde::Deserialize;

use super::archive;
use super::host::Host;
use super::message::File;
use crate::book::Book;
use crate::draw::{LEAST_TYPE, Typeface};
use crate::export::{FileType, HouseStyle, IndexRow, PrizeCells, Side, index_files};
use crate::length::Length;
use crate::{Error, Result};

const PRINT_DPI: u32 = 300;

/// A house style as it is typed in the page's dialog. Empty text means none.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardStyle {
    format: String,
    clue_style: String,
    width: String,
    answer_width: String,
    /// `digits` for answers without their sums.
    answers: String,
    colour: String,
    prize: String,
}

/// A zip of the boards, and notes on it. `fonts` are the digits' regular font and its bold one.
pub fn zip(
    host: &dyn Host,
    book: &Book,
    stem: &str,
    typed: &BoardStyle,
    fonts: &[File],
) -> Result<(Vec<String>, File)> {
    let kind: FileType = typed.format.parse()?;
    let typeface = fonts.first().zip(fonts.last()).map(|(regular, bold)| {
        let [first, last] = [regular, bold].map(|font| Cow::from(font.bytes.clone()));
        Typeface::new(first, last).map_err(|error| error.at("Font of the digits"))
    });
    let puzzles = HouseStyle {
        clue_style: typed.clue_style.parse()?,
        colour: read("Colour of the blocks", &typed.colour)?,
        typeface: typeface.transpose()?,
        answers_have_clues: typed.answers != "digits",
        width: read("Width of a puzzle", &typed.width)?,
        dpi: PRINT_DPI,
    };
    let width = read("Width of an answer", &typed.answer_width)?.or(puzzles.width);
    let answers = HouseStyle { width, ..puzzles.clone() };
    let prize_cells: Option<PrizeCells> = read("Prize cells", &typed.prize)?;

    let last = book.puzzles().last().map_or(0, |it| it.number);
    let (mut files, mut rows, mut least) = (Vec::new(), Vec::new(), [0.0_f64; 2]);
    let count = book.puzzles().count();
    for it in book.puzzles() {
        host.begin("Drawing", rows.len(), count)?;
        let at_puzzle = |error: Error| error.at(format_args!("puzzle {}", it.number));
        let prize = prize_cells.as_ref().map(|cells| cells.of(&it.puzzle, &it.solution));
        let prize = prize.unwrap_or(Ok(it.prize.clone())).map_err(at_puzzle)?;
        let name = |side: Side| side.file_name(it.number, last, kind.extension());
        for (side, style) in [(Side::Puzzle, &puzzles), (Side::Answer, &answers)] {
            let solution = (side == Side::Answer).then_some(&it.solution);
            let board = style.board(&it.puzzle, &prize, solution);
            least[side as usize] = least[side as usize].max(board.least_cell() * board.extent().0);
            files.push(File { name: name(side), bytes: style.file(&board, kind)? });
        }
        rows.push(IndexRow {
            number: it.number,
            size: it.puzzle.size(),
            grade: Some((it.level, it.grade.rating)),
            puzzle_file: Some(name(Side::Puzzle)),
            answer_file: Some(name(Side::Answer)),
            prize_digits: prize.cells.iter().map(|cell| it.solution.0[cell.index()]).collect(),
            date: it.date,
        });
    }
    files.extend(index_files(&rows).map(|(name, bytes)| File { name: name.into(), bytes }));

    let sides = [("puzzles", puzzles), ("answers", answers)].into_iter().zip(least);
    let notes = sides.filter_map(|((what, style), points)| {
        let least = Length { points }.mm().ceil();
        (style.width?.mm() + 1.0 <= least).then(|| {
            format!(
                "the {what} have digits under {LEAST_TYPE} pt; for print, use {least}mm or more"
            )
        })
    });
    let name = format!("{stem}-boards.zip");
    Ok((notes.collect(), File { name, bytes: archive::pack(&files)? }))
}

fn read<T: FromStr<Err = Error>>(label: &str, text: &str) -> Result<Option<T>> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(|error: Error| error.at(label))).transpose()
}
