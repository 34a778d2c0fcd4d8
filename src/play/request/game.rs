//! Starting, checking, hinting and printing a game.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::answers::{HintEnd, Verdict, WireBoard, WireHint};
use super::refusal::{Refusal, RefusalKind};
use super::wire::{self, Answer, Context, Game};
use crate::draw::{Board, ClueStyle};
use crate::generate::{Spec, fresh_seed, generate};
use crate::play::hint::{self, Outcome};
use crate::play::parse_date;
use crate::play::verify::{Verified, playable, verify};
use crate::puzzle::CellId;
use crate::solve::{NotUnique, unique_solution_within};
use crate::{Error, formats};

/// The sides of a new game, which bound what one request can cost.
const NEW_GAME_SIDES: RangeInclusive<usize> = *Spec::SIDES.start()..=20;

#[derive(Deserialize)]
pub struct NewGame {
    size: String,
    level: String,
    seed: Option<String>,
}

pub fn new(NewGame { size, level, seed }: NewGame, context: Context) -> Answer<WireBoard> {
    let spec = Spec::new(size.parse()?, level.parse()?);
    spec.size.check(NEW_GAME_SIDES)?;
    let seed = seed.map_or_else(|| fresh_seed().map(|seed| seed.to_string()), Ok)?;
    let verified = Verified { puzzle: generate(spec, &seed)?.puzzle, level: Some(spec.level) };
    Ok(wire::board(&verified, None, context.language))
}

#[derive(Deserialize)]
pub struct Import {
    text: String,
}

/// A daily puzzle is known as one however it comes: by the calendar, a link or a saved game.
pub fn import(
    Import { text }: Import,
    Context { language, calendar, budget, .. }: Context,
) -> Answer<WireBoard> {
    let puzzle = playable(formats::read_one(&text)?)?;
    Ok(match calendar.day_of(&puzzle) {
        Some(daily) => wire::board(&daily.verified, Some(daily.date), language),
        None => {
            let verified =
                verify(puzzle.clone(), budget).map_err(|why| Refusal::of(why, &puzzle))?;
            wire::board(&verified, None, language)
        }
    })
}

#[derive(Deserialize)]
pub struct Day {
    date: String,
}

/// A future or damaged day gets the same answer as a missing one, so that players learn nothing
/// from it.
pub fn daily(Day { date }: Day, Context { language, calendar, .. }: Context) -> Answer<WireBoard> {
    let daily = parse_date(&date).ok().and_then(|date| calendar.days.get(&date));
    let daily = daily.ok_or_else(|| {
        Refusal::new(RefusalKind::Missing, Error::unmet("there is no puzzle for that day"))
    })?;
    Ok(wire::board(&daily.verified, Some(daily.date), language))
}

pub fn check(game: Game, context: Context) -> Answer<Verdict> {
    let (puzzle, entries) = game.read()?;
    let solution = unique_solution_within(&puzzle, context.budget)?;
    let entry = |cell: CellId| puzzle.given(cell).or(entries[cell.index()]);
    let wrong = puzzle.cells().filter(|&cell| entry(cell).is_some_and(|d| d != solution[cell]));
    Ok(Verdict {
        wrong: wrong.map(|cell| cell.index()).collect(),
        solved: puzzle.cells().all(|cell| entry(cell) == Some(solution[cell])),
    })
}

pub fn hint(game: Game, context: Context) -> Answer<WireHint> {
    let ((puzzle, entries), budget) = (game.read()?, context.budget);
    let solution = unique_solution_within(&puzzle, budget)?;
    let hint = hint::hint(&puzzle, &solution, &entries, &wire::sets(&game.candidates), budget)
        .map_err(|_| NotUnique::OutOfBudget { budget })?;
    let end = match hint.outcome {
        Outcome::Place(cell, digit) => HintEnd::Place { cell: cell.index(), digit: digit.get() },
        Outcome::Stalled(cell, digit) => {
            HintEnd::Stalled { cell: cell.index(), digit: digit.get() }
        }
        Outcome::Mistaken(count) => HintEnd::Mistaken { count },
        Outcome::Solved => HintEnd::Solved,
    };
    let mut marks = hint.start.clone();
    let steps = wire::steps(&puzzle, &mut marks, &hint.steps, context);
    let candidates = marks.iter().map(|set| set.index()).collect();
    Ok(WireHint { steps, key: hint.key_step(), end, candidates })
}

/// The board as SVG, with no more on it than the request holds. The page scales it to the paper.
pub fn sheet(game: Game) -> Answer<String> {
    /// A 13x13 board fills the sheet at about this size, so its lines print at their own weight.
    const CELL_POINTS: f64 = 36.0;
    let (puzzle, entries) = game.read()?;
    let mut marks = wire::sets(&game.notes);
    marks.truncate(entries.len());
    let board = Board { entries, marks, style: ClueStyle::Hatched, ..Board::new(&puzzle) };
    Ok(board.draw(CELL_POINTS).svg_in_system_font())
}
