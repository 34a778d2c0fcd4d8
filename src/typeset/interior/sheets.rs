//! `sheets.json`: the pages of puzzles and answers. Lengths are in points.

use std::ops::Range;

use jiff::civil::Date;
use serde::Serialize;

use super::dates;
use super::numbering::{Numbering, PuzzlePart};
use super::plan::{PagePlan, Placement, Sheet, ends_with_answers};
use super::sections::{Opening, printed};
use super::sums::KnownSum;
use super::type_area::TypeArea;
use crate::book::{Answers, Book, NumberedPuzzle, Part, Section};
use crate::solve::Level;
use crate::typeset::area::Area;
use crate::typeset::design::CaptionPart;

/// The share of a running head that a page's level and size may take, beside a title.
const FACTS_SHARE: f64 = 0.36;

/// All that the pages of boards show of a book.
pub struct BookPuzzles<'a> {
    pub book: &'a Book,
    pub puzzles: Vec<&'a NumberedPuzzle>,
    pub titles: Vec<String>,
    pub sums: Vec<Vec<KnownSum>>,
}

#[derive(Serialize)]
pub struct Sheets<'a> {
    sections: Vec<SectionSheets<'a>>,
    answers: Vec<Option<AnswerSheet>>,
}

#[derive(Serialize)]
struct SectionSheets<'a> {
    #[serde(flatten)]
    opening: Opening<'a>,
    sheets: Vec<Option<PuzzleSheet<'a>>>,
    /// With `answers: next`, the page after its last, if no other page of puzzles comes next.
    closing: Option<AnswerSheet>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PuzzleSheet<'a> {
    page: usize,
    /// The section's title or the month, if it fits the running head.
    head: Option<String>,
    /// The level and the size that all its puzzles share.
    shared: Vec<String>,
    /// The month that starts on it.
    month: Option<String>,
    caption: &'a [Vec<CaptionPart>],
    is_beside: bool,
    puzzles: Vec<PlacedPuzzle<'a>>,
    notes: &'a [Area],
    /// The first and the last page with its puzzles' first hints, second hints and answers.
    first_hints: Option<[usize; 2]>,
    second_hints: Option<[usize; 2]>,
    answers: Option<[usize; 2]>,
    /// With `answers: next`, the answers to the page before it.
    earlier_answers: Vec<PlacedAnswer>,
}

#[derive(Serialize)]
struct PlacedPuzzle<'a> {
    number: usize,
    level: &'a str,
    rating: u8,
    date: Option<String>,
    board: Area,
    caption: Area,
    code: Option<Area>,
}

#[derive(Serialize)]
struct AnswerSheet {
    page: usize,
    answers: Vec<PlacedAnswer>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PlacedAnswer {
    number: usize,
    /// Words such as "Yesterday's answer", which take the place of its number.
    label: Option<String>,
    puzzle_page: Option<usize>,
    board: Area,
    caption: Area,
}

impl<'a> BookPuzzles<'a> {
    pub fn of(book: &'a Book) -> Self {
        let (puzzles, titles) = (book.puzzles().collect(), book.section_headings());
        Self { book, puzzles, titles, sums: KnownSum::of(book) }
    }

    /// With a `part` of the book's pages, from 0, most sheets outside it are left blank.
    pub fn sheets(
        &'a self,
        plan: &'a PagePlan,
        numbering: &Numbering,
        part: Option<&Range<usize>>,
    ) -> Sheets<'a> {
        // The first two sheets of each section, and of the answers, are always set. The first may
        // add an entry to the contents. The second shows whether a template adds pages between
        // sheets.
        let design = &plan.area.design;
        let is_set = |item, nth: usize, sheet: &Sheet| {
            let page = numbering.page(item, sheet.slots[0].index);
            nth < 2
                || part
                    .zip(page)
                    .is_none_or(|(part, page)| part.contains(&(page - design.first_page)))
        };
        let page_of = |sheet: &Sheet| numbering.page(PuzzlePart::Answer, sheet.slots[0].index);
        let section = |(index, section): (usize, &'a Section)| {
            let sheets = &plan.sections[index];
            let is_closed = |index| ends_with_answers(design, index, plan.sections.len());
            let earlier = |nth: usize| match (nth.checked_sub(1), index.checked_sub(1)) {
                (Some(before), _) => sheets.get(before),
                (None, before) => plan.sections[before.filter(|&it| !is_closed(it))?].last(),
            };
            let sheet = |(nth, sheet): (usize, &'a Sheet)| {
                is_set(PuzzlePart::Puzzle, nth, sheet).then(|| {
                    let today = self.puzzles[sheet.slots[0].index].date;
                    let answers = earlier(nth).and_then(|it| plan.answers_after(it));
                    let answers = answers.map(|it| self.answers_on(today, it, numbering));
                    PuzzleSheet {
                        earlier_answers: answers.unwrap_or_default(),
                        ..self.puzzle_sheet(section, sheet, &plan.area, numbering)
                    }
                })
            };
            let last = sheets.last().filter(|_| is_closed(index));
            let closing = last.and_then(|it| plan.answers_after(it)).map(|it| AnswerSheet {
                page: page_of(it).unwrap_or(1),
                answers: self.answers_on(section.plan.date(section.puzzles.len()), it, numbering),
            });
            SectionSheets {
                opening: self.opening(index, numbering),
                sheets: sheets.iter().enumerate().map(sheet).collect(),
                closing,
            }
        };
        let answers = |(nth, sheet): (usize, &Sheet)| {
            is_set(PuzzlePart::Answer, nth, sheet).then(|| AnswerSheet {
                page: page_of(sheet).unwrap_or(1),
                answers: self.answers_on(None, sheet, numbering),
            })
        };
        let at_back = plan.answers.iter().filter(|_| design.answers == Answers::Back);
        Sheets {
            sections: self.book.sections.iter().enumerate().map(section).collect(),
            answers: at_back.enumerate().map(answers).collect(),
        }
    }

    /// The pages of `answers.pdf`.
    pub fn answers_alone(&'a self, plan: &PagePlan, numbering: &Numbering) -> Sheets<'a> {
        let section = |index| SectionSheets {
            opening: self.opening(index, numbering),
            sheets: Vec::new(),
            closing: None,
        };
        let answers = |(sheet, page)| {
            Some(AnswerSheet { page, answers: self.answers_on(None, sheet, numbering) })
        };
        Sheets {
            sections: (0..self.book.sections.len()).map(section).collect(),
            answers: plan.answers.iter().zip(1..).map(answers).collect(),
        }
    }

    fn opening(&'a self, index: usize, numbering: &Numbering) -> Opening<'a> {
        let (settings, section) = (&self.book.settings, &self.book.sections[index]);
        Opening::new(settings, section, &self.titles[index], &self.sums[index], numbering)
    }

    /// The answers of a sheet, for a page that is read `today`.
    fn answers_on(
        &self,
        today: Option<Date>,
        sheet: &Sheet,
        numbering: &Numbering,
    ) -> Vec<PlacedAnswer> {
        let language = &self.book.settings.language;
        let answer = |&Placement { index, board, caption, .. }: &Placement| {
            let entry = self.puzzles[index];
            let days = today.zip(entry.date).map(|(today, date)| (today - date).get_days());
            let label = match days.filter(|_| sheet.slots.len() == 1) {
                Some(1) => Some("answers.yesterday"),
                Some(7) => Some("answers.last-week"),
                _ => None,
            };
            PlacedAnswer {
                number: entry.number,
                label: label.map(|key| language.phrase(key).into()),
                puzzle_page: numbering.page(PuzzlePart::Puzzle, index),
                board,
                caption,
            }
        };
        sheet.slots.iter().map(answer).collect()
    }

    /// What a page's running head might say, the best first.
    fn heads(
        &self,
        section: &Section,
        area: &TypeArea,
        days: Option<(Date, Date)>,
    ) -> impl Iterator<Item = String> {
        let (book, language) = (&self.book.settings.title, &self.book.settings.language);
        let heads = if area.design.loose {
            // A loose sheet has no facing page to carry the book's title.
            [
                section.plan.title.as_ref().map(|title| format!("{book} · {title}")),
                Some(book.clone()),
            ]
        } else {
            [
                days.map(|(first, last)| dates::months(first, last, language)),
                days.map(|(first, _)| dates::month_name(first, language)),
            ]
        };
        heads.into_iter().flatten().chain([self.titles[section.plan.index].clone()])
    }

    fn puzzle_sheet(
        &'a self,
        section: &'a Section,
        sheet: &'a Sheet,
        area: &TypeArea,
        numbering: &Numbering,
    ) -> PuzzleSheet<'a> {
        let language = &self.book.settings.language;
        let (start, end) = (sheet.slots[0].index, sheet.slots[sheet.slots.len() - 1].index);
        let puzzles = &self.puzzles[start..=end];
        let level = |entry: &NumberedPuzzle| {
            let ours = || language.phrase(&format!("level.{}", Level::name_or_beyond(entry.level)));
            section.plan.label.as_deref().unwrap_or_else(ours)
        };
        let (first, last) = (puzzles[0], self.puzzles[end]);
        let shares_level = puzzles.iter().all(|it| level(it) == level(first));
        let shares_size = puzzles.iter().all(|it| it.puzzle.size() == first.puzzle.size());
        let size = shares_size.then(|| printed(first.puzzle.size()));
        let room = if area.design.title_in_head { FACTS_SHARE } else { 0.5 } * area.width;
        let fits = |facts: &Vec<String>| {
            let whole = facts.join(" · ");
            area.head_words(&whole, room) == Some(whole)
        };
        let level_name = (shares_level && self.book.settings.includes(Part::Level))
            .then(|| level(first).to_owned());
        let choices = [vec![level_name.clone(), size.clone()], vec![level_name], vec![size]];
        let shared =
            choices.map(|facts| facts.into_iter().flatten().collect()).into_iter().find(fits);
        let pages = |item| Some([numbering.page(item, start)?, numbering.page(item, end)?]);
        let before = start.checked_sub(1).and_then(|index| self.puzzles[index].date);
        let month_of = |date: Date| date.first_of_month();
        let is_new = |date: &_| before.map(month_of) != Some(month_of(*date));
        let placed = |(slot, entry): (&Placement, &&NumberedPuzzle)| PlacedPuzzle {
            number: entry.number,
            level: level(entry),
            rating: entry.grade.rating,
            date: entry.date.map(|date| dates::day(date, language)),
            board: slot.board,
            caption: slot.caption,
            code: slot.code,
        };
        PuzzleSheet {
            page: numbering.page(PuzzlePart::Puzzle, start).unwrap_or(1),
            head: self
                .heads(section, area, first.date.zip(last.date))
                .find_map(|words| area.head_words(&words, 0.98 * area.width - room)),
            shared: shared.unwrap_or_default(),
            month: last.date.filter(is_new).map(|date| dates::month(date, language)),
            caption: &sheet.caption,
            is_beside: sheet.is_beside,
            puzzles: sheet.slots.iter().zip(puzzles).map(placed).collect(),
            notes: &sheet.notes,
            first_hints: pages(PuzzlePart::FirstHint),
            second_hints: pages(PuzzlePart::SecondHint),
            answers: pages(PuzzlePart::Answer),
            earlier_answers: Vec::new(),
        }
    }
}
