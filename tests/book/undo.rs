//! Random edits: no section gets another's puzzles, and no date changes its puzzle.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::date;
use kakuro::book::section_ids;
use kakuro::build::Made;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{cases, seeded};
use crate::memory::{Shelf, puzzles};
use crate::seed_text;

/// Most are alike, as those are the sections that can be mistaken for each other.
const KINDS: [&str; 6] = [
    "level: easy, size: 6x6",
    "level: easy, size: 6x6",
    "level: easy, size: 6x6",
    "level: easy, size: 6x6, per_page: 2",
    "level: easy, cycle: [{ size: 6x6 }, { size: 6x7 }]",
    "level: easy, size: 6x6, cycle: [{ size: 6x7 }, { band: any }, { band: any }, { size: 7x6 }, \
     { band: any }, { band: any }, { size: 7x7 }]",
];
const TITLES: [&str; 5] = ["''", "''", "Week 1", "Week 2", "Week 3"];

#[derive(Clone, Debug, PartialEq)]
struct Section {
    /// Which section it really is. The seed file does not say.
    serial: usize,
    id: Option<String>,
    kind: &'static str,
    title: &'static str,
    count: usize,
    /// Its first date, in days from a Monday.
    start: Option<i32>,
}

#[derive(Clone, Debug)]
enum Edit {
    Count(usize),
    Rename(&'static str),
    Start(i32),
    Swap(Index),
    Insert(Section),
    Remove,
}

fn section() -> impl Strategy<Value = Section> {
    let start = prop::option::weighted(0.4, 0..12);
    (select(&KINDS[..]), select(&TITLES[..]), 1..5usize, start).prop_map(
        |(kind, title, count, start)| Section { serial: 0, id: None, kind, title, count, start },
    )
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (1..6usize).prop_map(Edit::Count),
        select(&TITLES[..]).prop_map(Edit::Rename),
        (0..12).prop_map(Edit::Start),
        any::<Index>().prop_map(Edit::Swap),
        section().prop_map(Edit::Insert),
        Just(Edit::Remove),
    ]
}

fn apply(sections: &mut Vec<Section>, (at, edit): (Index, Edit), serial: usize) {
    let (len, at) = (sections.len(), at.index(sections.len()));
    match edit {
        Edit::Count(count) => sections[at].count = count,
        Edit::Rename(title) => sections[at].title = title,
        Edit::Start(day) => sections[at].start = sections[at].start.and(Some(day)),
        Edit::Swap(other) => sections.swap(at, other.index(len)),
        Edit::Insert(new) => sections.insert(at, Section { serial, ..new }),
        Edit::Remove if len > 1 => drop(sections.remove(at)),
        Edit::Remove => {}
    }
}

fn text(sections: &[Section]) -> Vec<String> {
    let typed = |Section { id, kind, title, count, start, .. }: &Section| {
        let id = id.as_ref().map(|id| format!(", id: {id}")).unwrap_or_default();
        let start = start.map(|day| format!(", start: {}", date(2028, 1, 3) + day.days()));
        format!("{{ {kind}, title: {title}, count: {count}{id}{} }}", start.unwrap_or_default())
    };
    sections.iter().map(typed).collect()
}

fn make(shelf: &mut Shelf, sections: &[Section]) -> kakuro::Result<Made> {
    shelf.try_make("", &Vec::from_iter(text(sections).iter().map(String::as_str)))
}

fn with_ids(shelf: &Shelf, sections: &[Section]) -> Vec<Section> {
    let seed = seed_text("", &Vec::from_iter(text(sections).iter().map(String::as_str)));
    let ids = section_ids(&shelf.settings(&seed).unwrap()).unwrap();
    sections.iter().zip(ids).map(|(it, id)| Section { id: Some(id), ..it.clone() }).collect()
}

fn codes(made: &Made, section: usize) -> Vec<String> {
    let puzzles = made.book.sections[section].puzzles.iter();
    puzzles.map(|it| kakuro::formats::to_code(&it.puzzle)).collect()
}

/// The puzzles of each date and kind.
fn calendar(made: &Made) -> HashMap<String, Vec<String>> {
    let mut days = HashMap::<_, Vec<_>>::new();
    for entry in made.book.puzzles() {
        let Some(date) = entry.date else { continue };
        let day = days.entry(format!("{date} {}", entry.puzzle.size())).or_default();
        day.push(kakuro::formats::to_code(&entry.puzzle));
    }
    days
}

/// Whether the shorter list has nothing that the longer lacks.
fn is_within(one: &[String], other: &[String]) -> bool {
    let (few, many) = if one.len() < other.len() { (one, other) } else { (other, one) };
    few.iter().all(|code| many.contains(code))
}

fn numbered(sections: Vec<Section>) -> Vec<Section> {
    sections.into_iter().zip(0..).map(|(it, serial)| Section { serial, ..it }).collect()
}

proptest! {
    #![proptest_config(seeded(cases(60)))]

    #[test]
    fn with_ids_any_edits_keep_each_sections_puzzles(
        first in prop::collection::vec(section(), 2..5).prop_map(numbered),
        replaced: Index,
        // Each is a build, after one edit or several.
        builds in prop::collection::vec(prop::collection::vec((any::<Index>(), edit()), 1..4), 1..5),
    ) {
        let mut shelf = Shelf::default();
        let count = make(&mut shelf, &first).unwrap().changes.added;
        shelf.replace(&[1 + replaced.index(count)]);
        let first = with_ids(&shelf, &first);
        let original = make(&mut shelf, &first).unwrap();
        prop_assert!(original.changes.is_empty());

        let (mut sections, mut serials) = (first.clone(), 10..);
        let mut last = original.clone();
        for edits in builds {
            edits.into_iter().for_each(|it| apply(&mut sections, it, serials.next().unwrap()));
            sections.iter_mut().for_each(|it| _ = it.id.get_or_insert(format!("n{}", it.serial)));
            let made = make(&mut shelf, &sections).unwrap();
            for (index, section) in sections.iter().enumerate() {
                if section.serial < first.len() && section.start.is_none() {
                    prop_assert!(is_within(&codes(&made, index), &codes(&original, section.serial)));
                }
            }
            let before = calendar(&last);
            for (day, now) in calendar(&made) {
                prop_assert!(before.get(&day).is_none_or(|old| is_within(old, &now)), "{day}");
            }
            last = made;
        }
        // Sections that shared a date may have passed its puzzles between them.
        let again = make(&mut shelf, &first).unwrap();
        for (index, _) in first.iter().enumerate().filter(|(_, it)| it.start.is_none()) {
            prop_assert_eq!(codes(&again, index), codes(&original, index));
        }
    }

    #[test]
    fn without_ids_an_edit_moves_no_other_sections_puzzles_or_is_refused(
        mut sections in prop::collection::vec(section(), 2..5).prop_map(numbered),
        edits in prop::collection::vec((any::<Index>(), edit()), 1..6),
    ) {
        let mut shelf = Shelf::default();
        let mut last = make(&mut shelf, &sections).unwrap();
        for (edit, serial) in edits.into_iter().zip(10..) {
            let (before, mut known) = (sections.clone(), with_ids(&shelf, &sections));
            apply(&mut sections, edit.clone(), serial);
            let made = make(&mut shelf, &sections).unwrap_or_else(|error| {
                assert!(!error.mends.is_empty() && error.key.unwrap().ends_with(".id"));
                apply(&mut known, edit, serial);
                known.iter_mut().for_each(|it| _ = it.id.get_or_insert(format!("s{serial:05}")));
                make(&mut shelf, &known).unwrap()
            });
            let twins = |list: &[Section], of: &Section| {
                let is_like = |it: &Section| it.kind.contains("cycle") == of.kind.contains("cycle");
                list.iter().filter(|it| is_like(it) && (it.title, it.count) == (of.title, of.count)).count()
            };
            for (index, section) in sections.iter().enumerate() {
                let old = before.iter().position(|it| it == section && it.start.is_none());
                if let Some(old) = old.filter(|_| twins(&before, section) + twins(&sections, section) == 2) {
                    prop_assert_eq!(codes(&made, index), codes(&last, old));
                }
            }
            let days = calendar(&last);
            for (day, now) in calendar(&made) {
                prop_assert!(days.get(&day).is_none_or(|old| is_within(old, &now)), "{day}");
            }
            // The same seed file, with or without the ids, now gives the same book and lock.
            last = make(&mut shelf, &sections).unwrap();
            prop_assert!(last.changes.is_empty() && !make(&mut shelf, &sections).unwrap().lock.is_changed);
        }
    }
}

#[test]
fn one_more_puzzle_and_back_moves_no_replaced_puzzle() {
    let mut shelf = Shelf::default();
    let make = |shelf: &mut Shelf, count| {
        shelf.make(&[&format!("{{ level: medium, size: 8x8, count: {count} }}")])
    };
    make(&mut shelf, 40);
    shelf.replace(&[3, 17, 20, 21, 22, 23, 24]);
    let first = puzzles(&make(&mut shelf, 40).book);
    let mut raised = puzzles(&make(&mut shelf, 41).book);
    raised.retain(|puzzle| first.contains(puzzle));
    assert!(raised == first && puzzles(&make(&mut shelf, 40).book) == first);
}
