//! The rules, tables, lessons and hints are true of the book that they are in.

use std::collections::BTreeSet;

use kakuro::explain::{Explanation, Language, Lesson, technique_name, technique_summary};
use kakuro::formats;
use kakuro::generate::{Spec, generate};
use kakuro::puzzle::{DigitSet, Puzzle, combinations};
use kakuro::solve::{Level, Technique, grade, path};

use crate::common::{Desk, TEACHING};
use crate::pdf::Pdf;
use crate::{NO_LESSONS, build};

fn locked(desk: &Desk) -> Vec<Puzzle> {
    formats::read(&desk.ok("convert book.lock").stdout).map(|entry| entry.puzzle.unwrap()).collect()
}

/// Without the spaces and hyphens that depend on where lines end.
fn unspaced(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || "-\u{ad}".contains(c), "")
}

/// The number of each page that has these words.
fn pages_with(pdf: &Pdf, words: &str) -> Vec<usize> {
    let found = pdf.pages.iter().filter(|page| unspaced(&page.text()).contains(&unspaced(words)));
    found.map(|page| page.number).collect()
}

fn lesson_pages(pdf: &Pdf, technique: Technique) -> Vec<usize> {
    pages_with(pdf, technique_summary(technique, Language::english()))
}

/// A file of the grids of these techniques' lessons, each of which needs its technique.
fn grids_needing(techniques: &[Technique]) -> String {
    let text =
        |&technique: &Technique| formats::Format::Text.write(Lesson::of(technique).puzzle).unwrap();
    techniques.iter().map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_book_teaches_the_basic_moves_and_just_the_techniques_that_it_needs() {
    let desk = Desk::new();
    let pdf = build(&desk, "trim: letter", &["level: hard, size: 8x8, count: 3"]);
    let puzzles = locked(&desk);
    let used = puzzles.iter().flat_map(|puzzle| grade(puzzle).unwrap().techniques.into_keys());
    let needed: BTreeSet<_> = used.chain(Level::Easy.techniques().iter().copied()).collect();
    for &technique in Technique::ALL {
        let pages = lesson_pages(&pdf, technique);
        assert_eq!(pages.len(), usize::from(needed.contains(&technique)), "{technique}");
        if technique.level() > Level::Easy && !pages.is_empty() {
            let Lesson { puzzle, marks, step } = Lesson::of(technique);
            let told = Explanation::lettered(puzzle, &marks, &step, Language::english());
            assert!(pages_with(&pdf, &told.text()).contains(&pages[0]), "{}", told.text());
        }
    }
}

#[test]
fn a_section_opens_with_its_technique_and_the_front_teaches_what_it_skips() {
    let desk = Desk::new();
    let sections = ["technique: required-digit, size: 8x8, count: 3"; 2];
    let pdf = build(
        &desk,
        "omit: [example]",
        &[&format!("title: Alpha, {}", sections[0]), &format!("title: Beta, {}", sections[1])],
    );
    let openers = lesson_pages(&pdf, Technique::RequiredDigit);
    assert_eq!(openers.len(), 2);
    for (page, title) in openers.iter().zip(["Alpha", "Beta"]) {
        assert!(pdf.pages[page - 1].text().contains(title));
    }
    let puzzles = locked(&desk);
    let needs =
        |it| puzzles.iter().any(|puzzle| grade(puzzle).unwrap().techniques.contains_key(&it));
    for skipped in [Technique::LastPair, Technique::SetElimination] {
        let in_front = lesson_pages(&pdf, skipped).iter().any(|page| *page < openers[0]);
        assert_eq!(in_front, needs(skipped), "{skipped}");
    }
    assert!(needs(Technique::LastPair));
}

#[test]
fn the_rules_and_tables_cover_exactly_the_lengths_in_the_book() {
    let desk = Desk::new();
    let pdf =
        build(&desk, &format!("max_run: 6\n{NO_LESSONS}"), &["level: easy, size: 10x10, count: 6"]);
    let text = pdf.text();
    let runs = locked(&desk).into_iter().flat_map(|it| it.runs().to_vec());
    let lengths: BTreeSet<_> = runs.map(|run| run.cells().len()).collect();
    assert!(text.contains(&format!("runs are from 2 to {} cells long", lengths.last().unwrap())));
    assert!(text.contains("A size such as 10×10") && !text.contains("printed already"));
    let tables = ["Sums with one set", "Sums with two sets", "Working them out"];
    for count in 1..=2 {
        let mut table = tables[count - 1].to_owned();
        for &cells in &lengths {
            // A card's column of sums comes before its column of sets.
            let (mut sums, mut listed) = (String::new(), String::new());
            for sum in combinations::sums(cells) {
                let sets: Vec<_> =
                    combinations::sets(cells, sum).iter().map(DigitSet::to_string).collect();
                if sets.len() == count {
                    sums += &sum.to_string();
                    listed += &sets.join("or");
                }
            }
            table += &format!("{cells} cells {sums} {listed}");
        }
        assert_eq!(pages_with(&pdf, &(table.clone() + tables[count])).len(), 1, "{table}: {text}");
    }
}

#[test]
fn the_rules_stay_true_for_guest_puzzles() {
    let desk = Desk::new();
    desk.write("guests.txt", TEACHING);
    let text = build(&desk, NO_LESSONS, &["from: guests.txt"]).text();
    assert!(
        text.contains("every run has the same number of cells: 2.") && !text.contains("3 cells")
    );

    let desk = Desk::new();
    desk.write("guests.txt", format!("{TEACHING}\n# 3\\ 4\\ 17\\\n\\11 2 . .\n\\13 . . .\n"));
    let text = build(&desk, &format!("hints: true\n{NO_LESSONS}"), &["from: guests.txt"]).text();
    for words in ["from 2 to 3 cells", "3 cells", "printed already"] {
        assert!(text.contains(words), "no `{words}` in: {text}");
    }
}

#[test]
fn first_and_second_hints_are_on_different_pages() {
    let desk = Desk::new();
    let pdf =
        build(&desk, &format!("hints: true\n{NO_LESSONS}"), &["level: hard, size: 8x8, count: 4"]);
    let intros =
        ["hints.first-intro", "hints.second-intro"].map(|it| Language::english().phrase(it));
    let [first, second] = intros.map(|intro| pages_with(&pdf, intro)[0]);
    assert!(first < second);
    let [first, second] = [first, second].map(|page| unspaced(&pdf.pages[page - 1].text()));
    for (puzzle, number) in locked(&desk).iter().zip(1..) {
        let path = path(puzzle).unwrap();
        let [stuck, placing] = path.hinted.unwrap().map(|index| &path.steps[index]);
        let name = unspaced(technique_name(stuck.technique, Language::english()));
        assert!(first.contains(&format!("{number}{name}")) && !second.contains(&name), "{first}");
        let (cell, digit) = placing.placements().next().unwrap();
        let [across, down] = puzzle.runs_through(cell).map(|run| puzzle.run(run).sum.unwrap());
        assert!(second.contains(&format!("{number}{across}{down}{digit}")), "{second}");
    }
}

#[test]
fn a_technique_that_only_a_hint_names_is_taught() {
    let spec = Spec::new("8".parse().unwrap(), Level::Hard);
    let named_by_hint_alone = |seed: usize| {
        let puzzle = generate(spec, &seed.to_string()).unwrap().puzzle;
        let path = path(&puzzle).unwrap();
        let named = path.steps[path.hinted.unwrap()[0]].technique;
        (!grade(&puzzle).unwrap().techniques.contains_key(&named)).then_some((puzzle, named))
    };
    let (puzzle, named) = (0..200).find_map(named_by_hint_alone).unwrap();
    for hints in [false, true] {
        let desk = Desk::new();
        desk.write("guests.txt", formats::Format::Text.write(&puzzle).unwrap());
        let pdf = build(&desk, &format!("hints: {hints}"), &["from: guests.txt"]);
        assert_eq!(lesson_pages(&pdf, named).len(), usize::from(hints), "{named}");
    }
}

#[test]
fn a_first_hint_says_what_to_try() {
    let desk = Desk::new();
    let given = "# 3\\ 7\\\n\\4 1 .\n\\6 . .\n";
    desk.write("guests.txt", grids_needing(&[Technique::XWing, Technique::Chain]) + "\n" + given);
    let pdf = build(&desk, &format!("hints: true\n{NO_LESSONS}"), &["from: guests.txt"]);
    for words in [
        "the 1s in 4 Across and 3 Across",
        "Try 2 there, and follow it to 9 Across",
        "subtract the other digits of 4 Across",
    ] {
        assert_eq!(pages_with(&pdf, words).len(), 1, "no `{words}` in: {}", pdf.text());
    }
}

#[test]
fn no_english_is_left_in_another_language() {
    let desk = Desk::new();
    // Japanese needs a font, and has a test of its own.
    for language in Language::all().iter().filter(|it| !["en", "ja"].contains(&it.code())) {
        let keys = format!("language: {}\nhints: true\nauthor: Ana", language.code());
        let pdf = build(&desk, &keys, &["level: medium, size: 6x6, count: 2"]);
        let text = pdf.text();
        assert!(text.contains(language.phrase("rules.digits")) && !text.contains(['{', '}']));
        for word in [" the ", " and ", "Puzzle", "Across", "Answer", "Step", "cells"] {
            assert!(!text.contains(word), "`{word}` in {}", language.code());
        }
        crate::readers::measure(&pdf, 0.74, 0.5, 7.0);
    }
}

#[test]
fn every_lesson_fits_the_smallest_book_in_large_print() {
    let desk = Desk::new();
    let further = &Technique::ALL[Level::Easy.techniques().len()..];
    desk.write("guests.txt", grids_needing(further));
    let pdf = build(&desk, "trim: 5x8\nlarge_print: true\nhints: true", &["from: guests.txt"]);
    crate::readers::measure(&pdf, 0.5, 0.5, 16.0);
    for &technique in further {
        let name = technique_name(technique, Language::english());
        assert!(!pages_with(&pdf, name).is_empty(), "{name}");
    }
    let [pointer, tables] =
        ["There is more help", "Sums with one set"].map(|it| pages_with(&pdf, it));
    assert!(tables[0] > pointer[0] + further.len(), "the tables follow the puzzles");
}

#[test]
fn in_large_print_a_lesson_keeps_its_idea_with_its_points_and_no_page_is_half_empty() {
    let (desk, english) = (Desk::new(), Language::english());
    let further = &Technique::ALL[Level::Easy.techniques().len()..];
    desk.write("guests.txt", grids_needing(further));
    for keys in ["trim: 6x9\ntheme: playful", "trim: letter\ntheme: bold"] {
        let pdf = build(&desk, &format!("{keys}\nlarge_print: true"), &["from: guests.txt"]);
        for &technique in further {
            let Lesson { puzzle, marks, step } = Lesson::of(technique);
            let told = Explanation::lettered(puzzle, &marks, &step, english);
            let number = lesson_pages(&pdf, technique)[0];
            assert!(pages_with(&pdf, &told.sentences[0]).contains(&number), "{keys}: {technique}");
            let page = &pdf.pages[number - 1];
            let feet = page.glyphs.iter().map(|it| it.rect.bottom / page.height);
            let above_folio = feet.filter(|&foot| foot < 0.9).fold(0.0, f32::max);
            assert!(above_folio > 0.5, "{keys}: {technique} ends at {above_folio}");
        }
    }
}
