//! The table that lists a folder of boards, for a spreadsheet or a data merge.

use std::array::from_fn;

use jiff::civil::Date;

use crate::puzzle::{Digit, Size};
use crate::solve::Level;

pub(super) const COLUMNS: [&str; 9] = [
    "number",
    "size",
    "level",
    "rating",
    "puzzle",
    "answer",
    "previous_answer",
    "prize_digits",
    "date",
];
/// The columns that name pictures.
const PICTURES: std::ops::Range<usize> = 4..7;

/// One puzzle of a folder.
#[derive(Clone, Debug)]
pub struct IndexRow {
    /// Its number.
    pub number: usize,
    /// Its size.
    pub size: Size,
    /// Its level and rating, if it has one solution.
    pub grade: Option<(Option<Level>, u8)>,
    /// The name of its file.
    pub puzzle_file: Option<String>,
    /// The name of its answer's file.
    pub answer_file: Option<String>,
    /// The digits of its prize cells, from A.
    pub prize_digits: Vec<Digit>,
    /// Its date, if its book gives it one.
    pub date: Option<Date>,
}

/// The rows as CSV, with a header. No value is one that a spreadsheet would turn into another.
pub fn index_csv(rows: &[IndexRow]) -> Vec<u8> {
    table(COLUMNS.map(String::from), rows, b',')
}

/// The same for InDesign, which takes a column for pictures only if its name starts with `@`.
/// A spreadsheet would read that name as a formula, so one file cannot serve both.
pub fn index_for_indesign(rows: &[IndexRow]) -> Vec<u8> {
    let header = from_fn(|i| if PICTURES.contains(&i) { "@" } else { "" }.to_owned() + COLUMNS[i]);
    table(header, rows, b'\t')
}

fn table(header: [String; COLUMNS.len()], rows: &[IndexRow], delimiter: u8) -> Vec<u8> {
    let previous = std::iter::once(None).chain(rows.iter().map(|row| row.answer_file.clone()));
    let records = rows.iter().zip(previous).map(|(row, previous_answer)| {
        // Run together, they would be one number, of which a spreadsheet keeps 15 digits.
        let digits: Vec<_> = row.prize_digits.iter().map(Digit::to_string).collect();
        [
            Some(row.number.to_string()),
            Some(row.size.to_string()),
            row.grade.map(|(level, _)| Level::name_or_beyond(level).into()),
            row.grade.map(|(_, rating)| rating.to_string()),
            row.puzzle_file.clone(),
            row.answer_file.clone(),
            previous_answer,
            Some(digits.join(" ")),
            row.date.map(|date| date.to_string()),
        ]
        .map(Option::unwrap_or_default)
    });
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for record in std::iter::once(header).chain(records) {
        writer.write_record(record).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
