//! Each technique's lesson is a plain case of it.

use std::collections::BTreeSet;

use kakuro::explain::{Explanation, Language, Lesson};
use kakuro::puzzle::{CellId, Digit, DigitSet, RunId};
use kakuro::solve::{Level, Technique, trace};

use crate::phrases::checked_workings;
use crate::reader::Reader;

fn further() -> impl Iterator<Item = (Technique, Lesson)> {
    let further = Technique::ALL.iter().filter(|it| it.level() > Level::Easy);
    further.map(|&technique| (technique, Lesson::of(technique)))
}

fn cells(lesson: &Lesson) -> impl Iterator<Item = CellId> {
    lesson.step.runs.iter().flat_map(|&run| lesson.puzzle.run(run).cells()).copied()
}

#[test]
fn a_lesson_needs_nothing_that_comes_after_it() {
    for (technique, lesson) in further() {
        let steps = trace(lesson.puzzle).unwrap().steps;
        let mut earlier = steps.iter().take_while(|step| **step != lesson.step);
        assert!(earlier.all(|step| step.technique < technique), "{technique}");
    }
}

#[test]
fn all_that_a_lesson_rests_on_and_removes_is_in_sight() {
    for (technique, lesson) in further() {
        assert!(cells(&lesson).all(|it| lesson.marks[it.index()] != DigitSet::ALL), "{technique}");
        let name = |run: RunId| (lesson.puzzle.run(run).sum, lesson.puzzle.run(run).direction);
        for &run in &lesson.step.runs {
            let alike = lesson.puzzle.run_ids().filter(|&other| name(other) == name(run));
            assert_eq!(alike.count(), 1, "{technique}");
        }
    }
}

/// A lesson's step is the grader's, so no replay of a told path checks its words.
#[test]
fn the_words_of_a_lesson_follow_from_its_diagram() {
    for language in Language::all() {
        for (technique, Lesson { puzzle, marks, step }) in further() {
            let mut reader = Reader::new(puzzle, language);
            reader.board.candidates.clone_from(&marks);
            let placed = puzzle.cells().filter_map(|it| Some((it, marks[it.index()].single()?)));
            placed.for_each(|(cell, digit)| reader.board.place(cell, digit));
            let text = Explanation::by_position(puzzle, &marks, &step, language).text();
            reader.read(&text).unwrap_or_else(|why| panic!("{technique}: {why}"));
            let is_told =
                step.cuts.iter().all(|it| reader.board.marks(it.cell).is_within(it.after));
            assert!(is_told, "{technique}: {text}");
        }
    }
}

#[test]
fn the_words_use_every_letter_of_the_diagram_and_no_other_name() {
    for language in Language::all() {
        for (technique, Lesson { puzzle, marks, step }) in further() {
            let told = Explanation::lettered(puzzle, &marks, &step, language);
            let text = told.text();
            let words = text.split(|c: char| !c.is_alphanumeric() || c >= '\u{2e80}');
            let used: BTreeSet<_> = words.filter_map(|word| word.parse::<char>().ok()).collect();
            let capitals: Vec<_> = used.into_iter().filter(char::is_ascii_uppercase).collect();
            let letters: Vec<_> = told.letters.iter().map(|&(_, letter)| letter).collect();
            assert_eq!(capitals, letters, "{technique}: {text}");
            assert!((1..=7).contains(&letters.len()) && crate::phrases::cells(&text).is_empty());
        }
    }
}

#[test]
fn the_sums_in_the_written_lessons_are_right() {
    for language in Language::all() {
        assert_eq!(checked_workings(language.phrase("moves.last-candidate")), 3);
    }
}

/// The digits of each cell that some filling of the whole run uses.
fn used(cells: &[DigitSet], sum: u8) -> Vec<DigitSet> {
    let mut ways = vec![Vec::<Digit>::new()];
    for marks in cells {
        let longer = |way: Vec<Digit>| {
            let free = *marks - way.iter().copied().collect();
            free.iter().map(move |digit| [&way[..], &[digit]].concat())
        };
        ways = ways.into_iter().flat_map(longer).collect();
    }
    ways.retain(|way| way.iter().map(|digit| digit.get()).sum::<u8>() == sum);
    (0..cells.len()).map(|slot| ways.iter().map(|way| way[slot]).collect()).collect()
}

#[test]
fn a_lesson_in_one_run_leaves_no_candidate_that_its_sum_rules_out() {
    for (technique, lesson) in further().filter(|(it, _)| it.level() < Level::Expert) {
        let mut marks = lesson.marks.clone();
        lesson.step.apply(&mut marks);
        let left: Vec<_> = cells(&lesson).map(|cell| marks[cell.index()]).collect();
        let sum = lesson.puzzle.run(lesson.step.runs[0]).sum.unwrap();
        assert_eq!(used(&left, sum), left, "{technique}");
    }
}

#[test]
fn every_technique_that_can_open_a_section_has_a_tip() {
    let tips = Language::english().phrases()["technique-tip"].keys().map(String::as_str);
    assert_eq!(tips.collect::<BTreeSet<_>>(), further().map(|(it, _)| it.name()).collect());
}
