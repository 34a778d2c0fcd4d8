//! The rules, tables, lessons and hints are true of the book that they are in.

use std::collections::BTreeSet;

use kakuro::book::{Book, lesson};
use kakuro::explain::{Language, describe, technique_name, technique_summary};
use kakuro::formats;
use kakuro::puzzle::{DigitSet, Puzzle, combinations};
use kakuro::solve::{Level, Step, Technique, grade, trace};
use kakuro::typeset::interior;

use crate::common::{Desk, TEACHING};
use crate::pdf::Pdf;
use crate::printed::{Printed, boards};
use crate::{NO_LESSONS, build};

fn locked(desk: &Desk) -> Vec<Puzzle> {
    formats::read(&desk.ok("convert book.lock").stdout).map(|entry| entry.puzzle.unwrap()).collect()
}

/// The diagrams with row and column labels.
fn diagrams(pdf: &Pdf) -> Vec<Printed<'_>> {
    let has_labels = |board: &Printed<'_>| {
        let is_label = |glyph: &crate::pdf::Glyph| {
            let (x, y) = glyph.rect.centre();
            glyph.text == "r"
                && board.rect.contains((x + 0.9 * board.cell(), y))
                && x < board.rect.left
        };
        board.page.glyphs.iter().filter(|it| is_label(it)).count() == board.size.rows
    };
    pdf.pages.iter().flat_map(boards).filter(has_labels).collect()
}

/// The steps of the diagram's own puzzle before which, or after which, its cells read as printed.
fn steps_around(diagram: &Printed<'_>) -> Vec<Step> {
    let puzzle = diagram.puzzle();
    let printed: Vec<_> =
        puzzle.cells().map(|cell| diagram.digits(puzzle.position(cell))).collect();
    let is_printed = |marks: &[DigitSet]| {
        marks
            .iter()
            .map(|&it| if it == DigitSet::ALL { String::new() } else { it.to_string() })
            .eq(printed.clone())
    };
    let mut marks = vec![DigitSet::ALL; puzzle.cell_count()];
    let mut steps = trace(&puzzle).unwrap().steps;
    steps.retain(|step| {
        let before = is_printed(&marks);
        step.apply(&mut marks);
        before || is_printed(&marks)
    });
    steps
}

#[test]
fn every_lesson_is_a_real_step_with_the_marks_of_its_moment() {
    let desk = Desk::new();
    let pdf = build(&desk, "trim: letter", &["level: hard, size: 8x8, count: 3"]);
    let (text, english, puzzles) = (pdf.text(), Language::english(), locked(&desk));
    let used = puzzles.iter().flat_map(|puzzle| grade(puzzle).unwrap().techniques.into_keys());
    let needed: BTreeSet<_> = used.filter(|it| it.level() > Level::Easy).collect();
    for &technique in Technique::ALL {
        assert_eq!(
            text.contains(technique_summary(technique, english)),
            needed.contains(&technique),
            "{technique:?}"
        );
    }

    let diagrams = diagrams(&pdf);
    let shown: Vec<_> =
        [Technique::OneSet, Technique::SetElimination].into_iter().chain(needed).collect();
    assert_eq!(diagrams.len(), shown.len());
    for (diagram, technique) in diagrams.iter().zip(shown) {
        let puzzle = diagram.puzzle();
        let is_told = |step: &Step| {
            let mut cells = step.runs.iter().flat_map(|&run| puzzle.run(run).cells());
            step.technique == technique
                && diagram.page.text().contains(&describe(&puzzle, step, english))
                && cells.all(|&cell| diagram.is_tinted(puzzle.position(cell), 0.1))
        };
        assert!(
            steps_around(diagram).iter().any(is_told),
            "{technique:?}: {}",
            diagram.page.text()
        );
    }

    let example = diagrams[0].puzzle();
    assert_eq!(grade(&example).unwrap().level, Some(Level::Medium));
    assert!(!puzzles.contains(&example));
    assert!(text.contains(&format!("it needs {} steps", trace(&example).unwrap().steps.len())));
    let mut later = pdf.pages[diagrams[1].page.number - 1..].iter().flat_map(boards);
    assert!(later.any(|board| board.solution().is_some_and(|it| example.is_solved_by(&it))));
}

#[test]
fn the_rules_and_tables_cover_exactly_the_lengths_in_the_book() {
    let desk = Desk::new();
    let text =
        build(&desk, &format!("max_run: 6\n{NO_LESSONS}"), &["level: easy, size: 10x10, count: 6"])
            .text();
    let lengths: BTreeSet<_> = locked(&desk)
        .iter()
        .flat_map(|it| it.runs().to_vec())
        .map(|run| run.cells().len())
        .collect();
    assert!(text.contains(&format!("runs are from 2 to {} cells long", lengths.last().unwrap())));
    let tables = ["Sums with one set", "Sums with two sets", "Working them out"];
    for count in 1..=2 {
        let mut table = format!("{} ", tables[count - 1]);
        for &cells in &lengths {
            table += &format!("{cells} cells ");
            for sum in combinations::sums(cells)
                .filter(|&sum| combinations::sets(cells, sum).len() == count)
            {
                let spaced = |set: &DigitSet| {
                    set.iter().map(|digit| format!("{digit} ")).collect::<String>()
                };
                table += &format!(
                    "{sum} {}",
                    combinations::sets(cells, sum)
                        .iter()
                        .map(spaced)
                        .collect::<Vec<_>>()
                        .join("or ")
                );
            }
        }
        assert!(text.contains(&(table.clone() + tables[count])), "no `{table}` in: {text}");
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
    desk.write("guests.txt", format!("{TEACHING}\n# 3\\ 4\\ 17\\\n\\11 . . .\n\\13 . . .\n"));
    let text = build(&desk, &format!("hints: true\n{NO_LESSONS}"), &["from: guests.txt"]).text();
    for words in ["from 2 to 3 cells", "3 cells", "· 4×3"] {
        assert!(text.contains(words), "no `{words}` in: {text}");
    }
}

#[test]
fn a_hint_names_the_first_cell_and_the_hardest_technique() {
    let desk = Desk::new();
    let pdf =
        build(&desk, &format!("hints: true\n{NO_LESSONS}"), &["level: hard, size: 8x8, count: 4"]);
    let page = pdf.headed("Hints");
    assert!(boards(page).is_empty() && page.number < pdf.headed("Solutions").number);
    let text = page.text();
    let hints: Vec<_> = text.split("Start at ").skip(1).collect();
    assert_eq!(hints.len(), 4);
    for (hint, puzzle) in hints.into_iter().zip(locked(&desk)) {
        let steps = trace(&puzzle).unwrap().steps;
        let (first, _) = steps.iter().flat_map(Step::placements).next().unwrap();
        let hardest = steps.iter().map(|step| step.technique).max().unwrap();
        assert!(hint.starts_with(&format!("{},", puzzle.position(first))), "{hint}");
        assert!(
            hint.contains(technique_name(hardest, Language::english())) && !hint.contains(" is "),
            "{hint}"
        );
    }
}

#[test]
fn no_english_is_left_in_another_language() {
    let desk = Desk::new();
    for language in Language::all().iter().filter(|it| it.code() != "en") {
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
fn a_locked_grid_that_lacks_its_technique_gives_way_to_one_of_the_puzzles() {
    let desk = Desk::new();
    build(&desk, "", &["level: medium, size: 7x7, count: 2"]);
    let mut book = Book::open(&desk.path("book.yaml")).unwrap();
    let taught = book.lessons.iter_mut().filter(|(name, _)| *name != lesson::EXAMPLE);
    let count = taught.map(|(_, grid)| *grid = Puzzle::teaching()).count();
    let pages = interior::typeset(&book).unwrap().document;
    let text = Pdf::read(&pages.pdf(typst_pdf::PdfStandard::V_1_7).unwrap()).text();
    assert!(count > 0 && text.matches("In puzzle ").count() == count, "{text}");
}
