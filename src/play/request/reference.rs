//! What is the same for every player: the games on offer, a sum's sets, the calendar and the lesson.

use serde::Deserialize;

use super::answers::{Choices, Lesson, LessonTechnique, Month, MonthDay};
use super::wire::{self, Answer, Context};
use crate::explain::{technique_name, technique_summary};
use crate::formats;
use crate::play::{Daily, Verified, parse_date};
use crate::puzzle::{DigitSet, Puzzle, combinations};
use crate::solve::{Level, Technique, path};

/// The sizes on the menu, each of which holds every level. The upright one fills a phone.
const SIZES: [&str; 7] = ["6x6", "8x8", "10x10", "9x12", "13x13", "16x16", "20x20"];

pub fn choices(Context { language, calendar, .. }: Context) -> Choices {
    let code = |daily: &Daily| formats::to_code(&daily.verified.puzzle);
    Choices {
        sizes: SIZES.into(),
        levels: Level::ALL.map(Level::name).into(),
        level_names: Level::ALL.map(|level| wire::level_title(Some(level), language)).into(),
        has_daily: !calendar.days.is_empty(),
        today: calendar.days.get(&calendar.today).map(code),
        latest: calendar.days.values().next_back().map(code),
    }
}

#[derive(Deserialize)]
pub struct PartRun {
    length: usize,
    sum: u8,
    placed: usize,
}

/// The sets that make a run's sum and hold its placed digits.
pub fn sets(PartRun { length, sum, placed }: PartRun) -> Vec<usize> {
    let placed = DigitSet::from_index(placed);
    let sets = combinations::sets(length, sum).iter().filter(|&&set| placed.is_within(set));
    sets.map(|set| set.index()).collect()
}

#[derive(Deserialize)]
pub struct CalendarPage {
    /// `YYYY-MM`; this month if left out.
    month: Option<String>,
}

pub fn calendar(
    CalendarPage { month }: CalendarPage,
    Context { language, calendar, .. }: Context,
) -> Answer<Month> {
    let month = month.map(|month| parse_date(&format!("{month}-01"))).transpose()?;
    let month = month.unwrap_or(calendar.today.first_of_month());
    let day = |(_, Daily { date, verified }): (_, &Daily)| MonthDay {
        date: *date,
        code: formats::to_code(&verified.puzzle),
        size: verified.puzzle.size().to_string(),
        level: verified.level_name(),
        level_name: wire::level_title(verified.level, language),
    };
    Ok(Month {
        today: calendar.today,
        first: calendar.days.keys().next().copied(),
        days: calendar.days.range(month..=month.last_of_month()).map(day).collect(),
    })
}

pub fn lesson(context: Context) -> Answer<Lesson> {
    let (puzzle, language) = (Puzzle::teaching(), context.language);
    let steps = wire::steps(&puzzle, &mut puzzle.starting_marks(), &path(&puzzle)?.steps, context);
    let techniques = Technique::ALL.iter().map(|&technique| LessonTechnique {
        level: technique.level().name(),
        level_name: wire::level_title(Some(technique.level()), language),
        name: technique_name(technique, language).into(),
        summary: technique_summary(technique, language).into(),
    });
    // The sums that have one set, which are where every solver starts.
    let sums = (2..=combinations::LONGEST_RUN).flat_map(|length| {
        combinations::sums(length).filter_map(move |sum| match combinations::sets(length, sum) {
            [set] => Some((length, sum, set.index())),
            _ => None,
        })
    });
    Ok(Lesson {
        board: wire::board(&Verified { puzzle, level: Some(Level::Easy) }, None, language),
        steps,
        techniques: techniques.collect(),
        sums: sums.collect(),
    })
}
