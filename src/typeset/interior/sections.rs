//! What a section's opening page and its entry in the contents tell.

use serde::Serialize;

use super::dates;
use super::figures::BoardBox;
use super::numbering::{Numbering, PuzzlePart};
use super::sums::KnownSum;
use crate::book::{Every, NumberedPuzzle, Section, Settings};
use crate::puzzle::Size;
use crate::solve::Level;
use crate::typeset::theme::styled;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Opening<'a> {
    /// Its place among the sections, from 0.
    index: usize,
    title: &'a str,
    /// The numbers of its first and its last puzzle.
    first: usize,
    last: usize,
    /// The level that all its puzzles share, by its name in seed files.
    level: Option<&'static str>,
    /// Its levels, sizes and dates, but for what the title says already.
    facts: Vec<String>,
    /// Its lowest and its highest rating.
    ratings: [u8; 2],
    /// A size to explain sizes by.
    size: String,
    sums: Vec<BoardBox>,
    months: Vec<DatedMonth>,
    is_daily: bool,
    answer_page: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct DatedMonth {
    /// With its year, and without.
    title: String,
    name: String,
    first: usize,
    last: usize,
    /// The day of the month of its first puzzle, and the day of the week, from 0 for Monday.
    first_day: i8,
    first_weekday: i8,
    page: Option<usize>,
    answer_page: Option<usize>,
}

impl<'a> Opening<'a> {
    pub fn new(
        settings: &Settings,
        section: &Section,
        title: &'a str,
        sums: &[KnownSum],
        numbering: &Numbering,
    ) -> Self {
        let (puzzles, language) = (&section.puzzles[..], &settings.language);
        let (first, last) = (&puzzles[0], &puzzles[puzzles.len() - 1]);
        let level = first.level.filter(|_| puzzles.iter().all(|it| it.level == first.level));
        let months =
            first.date.zip(last.date).map(|(first, last)| dates::months(first, last, language));
        let facts = [months, Some(section.level_names(language)), Some(section.sizes())];
        let ratings = || puzzles.iter().map(|it| it.grade.rating);
        let month = |days: &[NumberedPuzzle]| {
            let (date, index) = (days[0].date?, days[0].number - settings.first_number);
            Some(DatedMonth {
                title: dates::month(date, language),
                name: dates::month_name(date, language),
                first: days[0].number,
                last: days[days.len() - 1].number,
                first_day: date.day(),
                first_weekday: date.weekday().to_monday_zero_offset(),
                page: numbering.page(PuzzlePart::Puzzle, index),
                answer_page: numbering.page(PuzzlePart::Answer, index),
            })
        };
        let month_of = |entry: &NumberedPuzzle| entry.date.map(|date| date.first_of_month());
        Self {
            index: section.plan.index,
            title,
            first: first.number,
            last: last.number,
            level: level.map(Level::name),
            facts: facts.into_iter().flatten().filter(|fact| !title.contains(fact)).collect(),
            ratings: [ratings().min(), ratings().max()].map(Option::unwrap_or_default),
            size: printed(first.puzzle.size()),
            sums: sums
                .iter()
                .map(|it| BoardBox::of(&it.name(), &styled(settings, it.board())))
                .collect(),
            months: puzzles.chunk_by(|a, b| month_of(a) == month_of(b)).filter_map(month).collect(),
            is_daily: section.plan.dates.is_some_and(|dates| dates.every == Every::Day),
            answer_page: numbering.page(PuzzlePart::Answer, first.number - settings.first_number),
        }
    }
}

pub fn printed(size: Size) -> String {
    format!("{}×{}", size.cols, size.rows)
}
