//! Whole solutions, replayed from the JSON of `explain`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use kakuro::explain::{Explanation, Language, Lesson, lines};
use kakuro::formats;
use kakuro::generate::{Band, Shape, Spec, generate};
use kakuro::puzzle::{CellId, Digit, Puzzle, Size};
use kakuro::solve::{
    Evidence, Level, Technique, grade, path, path_to_hints, trace, unique_solution,
};
use serde::Deserialize;

use crate::board::Board;
use crate::common::{Desk, TEACHING, cases};
use crate::phrases;
use crate::reader::Reader;

#[derive(Debug, Deserialize)]
struct Line {
    technique: String,
    level: String,
    text: String,
    removes: Vec<Removal>,
    places: Vec<Placement>,
    hint: Option<u8>,
}

#[derive(Debug, Deserialize)]
struct Removal {
    cell: String,
    digits: Vec<u8>,
}

#[derive(Debug, Deserialize)]
struct Placement {
    cell: String,
    digit: u8,
}

impl Line {
    fn technique(&self) -> Technique {
        self.technique.parse().unwrap()
    }

    /// Makes the changes that its fields list, without reading its words.
    fn apply(&self, board: &mut Board) {
        let puzzle = board.puzzle;
        let cell = |name| -> CellId { puzzle.cell_at(phrases::cells(name)[0].0).unwrap() };
        for Removal { cell: name, digits } in &self.removes {
            let gone = digits.iter().map(|&digit| Digit::new(digit).unwrap()).collect();
            let marks = &mut board.candidates[cell(name).index()];
            assert_eq!(*marks & gone, gone, "{self:?}");
            *marks = *marks - gone;
        }
        for Placement { cell: name, digit } in &self.places {
            assert_eq!(board.marks(cell(name)).single(), Digit::new(*digit), "{self:?}");
            board.place(cell(name), Digit::new(*digit).unwrap());
        }
    }
}

fn told(puzzle: &Puzzle, language: &Language) -> Vec<Line> {
    let json = serde_json::to_string(&lines(puzzle, &path(puzzle).unwrap(), language)).unwrap();
    serde_json::from_str(&json).unwrap()
}

/// Reads a whole solution. Its words and its fields must do the same, with no technique above the
/// puzzle's hardest, and end with its answer. It gives the names of the phrases.
fn replay(puzzle: &Puzzle, lines: &[Line], language: &Language) -> BTreeSet<String> {
    let (code, hardest) = (formats::to_code(puzzle), grade(puzzle).unwrap().hardest.unwrap());
    let (mut reader, mut board) = (Reader::new(puzzle, language), Board::new(puzzle));
    let mut phrases = BTreeSet::new();
    for line in lines {
        phrases.extend(reader.read(&line.text).unwrap_or_else(|why| panic!("{code}: {why}")));
        line.apply(&mut board);
        assert!(reader.board == board, "{code}: the words differ from {line:?}");
        assert!(line.technique() <= hardest, "{code}: {line:?}");
        assert_eq!(line.level, line.technique().level().name());
    }
    let answer = unique_solution(puzzle).unwrap().0.into_iter().map(Some);
    assert_eq!(board.entries, answer.collect::<Vec<_>>(), "{code}");
    phrases
}

/// Puzzles of every level and technique, with and without given digits, shapes and limits.
fn every_kind(count: u32) -> impl Iterator<Item = Puzzle> {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| generated(112).collect());
    PUZZLES.iter().take(cases(count) as usize).cloned()
}

fn generated(count: u32) -> impl Iterator<Item = Puzzle> {
    let techniques: Vec<_> = Spec::techniques().collect();
    (0..cases(count) as usize).map(move |case| {
        let size = Size { cols: 7 + case % 5, rows: 7 + case % 7 };
        let plain = Spec::new(size, Level::ALL[case % 4]);
        let shape = Shape::named(Shape::NAMES[case / 7 % Shape::NAMES.len()]);
        let spec = match case % 7 {
            0 | 1 => Spec::needing(
                Size { cols: 9, rows: 9 },
                techniques[(case / 7 * 2 + case % 7) % techniques.len()],
            ),
            2 => Spec { max_run: 6, band: Band::Tough, ..plain },
            3 if case % 3 == 0 => Spec { shape, size: Size { cols: 15, rows: 15 }, ..plain },
            _ => plain,
        };
        let made = generate(spec, &format!("true {case}")).unwrap();
        let given = made.puzzle.cells().skip(case % 5).step_by(9).take(case % 3 * (case % 7 / 2));
        let givens: Vec<_> = given.map(|cell| (cell, made.solution[cell])).collect();
        made.puzzle.with_givens(givens).unwrap()
    })
}

#[test]
fn every_sentence_follows_from_the_board() {
    let mut phrases = BTreeSet::new();
    for (case, puzzle) in every_kind(112).enumerate() {
        let language = &Language::all()[case / 4 % Language::all().len()];
        phrases.extend(replay(&puzzle, &told(&puzzle, language), language));
    }
    let common = ["others-placed", "sets-out", "ways", "naked", "hidden", "largest-total"];
    for name in common.into_iter().chain(["with-set", "area-gap", "x-wing", "chain-ways"]) {
        assert!(phrases.contains(name), "no step had the phrase `{name}`");
    }
}

#[test]
fn the_same_holds_for_the_grid_of_every_lesson_in_every_language() {
    for language in Language::all() {
        for puzzle in Technique::ALL.iter().map(|&technique| Lesson::of(technique).puzzle) {
            replay(puzzle, &told(puzzle, language), language);
        }
    }
}

#[test]
fn the_same_holds_on_a_grid_that_is_searched_a_part_at_a_time() {
    for level in [Level::Hard, Level::Expert] {
        let puzzle = generate(Spec::new("24".parse().unwrap(), level), "large").unwrap().puzzle;
        replay(&puzzle, &told(&puzzle, Language::english()), Language::english());
    }
}

#[test]
fn the_same_holds_where_sums_are_missing() {
    let mut checked = 0;
    for puzzle in every_kind(28) {
        let text = formats::Format::Text.write(&puzzle).unwrap();
        // One of the first two Down sums is taken out.
        let words: Vec<_> = text.split(' ').collect();
        let clues = (0..words.len()).filter(|&index| words[index].ends_with('\\')).take(2);
        let blanked = |index| [&words[..index], &["#"], &words[index + 1..]].concat().join(" ");
        for puzzle in clues.filter_map(|index| formats::read_one(&blanked(index)).ok()) {
            if grade(&puzzle).unwrap().level.is_some() {
                replay(&puzzle, &told(&puzzle, Language::english()), Language::english());
                checked += 1;
            }
        }
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn the_next_digit_cannot_be_reached_without_any_one_step() {
    for puzzle in every_kind(28) {
        let lines = told(&puzzle, Language::english());
        let mut reader = Reader::new(&puzzle, Language::english());
        for (index, line) in lines.iter().enumerate() {
            if line.places.is_empty() {
                let way = lines[index + 1..].split_inclusive(|it| !it.places.is_empty()).next();
                let mut without = reader.clone();
                let is_missed = way.unwrap().iter().any(|it| without.read(&it.text).is_err());
                assert!(is_missed, "{}: {line:?}", formats::to_code(&puzzle));
            }
            reader.read(&line.text).unwrap();
        }
    }
}

#[test]
fn the_words_of_a_chain_end_in_the_run_that_its_printed_hint_names() {
    for seed in 0..12 {
        let spec = Spec::needing("9".parse().unwrap(), Technique::Chain);
        let puzzle = generate(spec, &seed.to_string()).unwrap().puzzle;
        let (mut marks, english) = (puzzle.starting_marks(), Language::english());
        for step in path(&puzzle).unwrap().steps {
            if let Evidence::Chain(chain) = &step.evidence {
                let told = Explanation::by_position(&puzzle, &marks, &step, english).sentences;
                let (end, cells) = (&told[told.len() - 2], puzzle.run(chain.dead_end).cells());
                let named = puzzle.cell_at(phrases::cells(end)[0].0).unwrap();
                assert!(cells.contains(&named) && told.len() == step.runs.len() + 2, "{told:?}");
            }
            step.apply(&mut marks);
        }
    }
}

#[test]
fn few_steps_are_above_easy() {
    for (level, most) in [(Level::Medium, 6), (Level::Hard, 18), (Level::Expert, 30)] {
        let above_easy = |seed: usize| {
            let made = generate(Spec::new("12".parse().unwrap(), level), &seed.to_string());
            let steps = path(&made.unwrap().puzzle).unwrap().steps;
            steps.iter().filter(|step| step.technique.level() > Level::Easy).count()
        };
        let total: usize = (0..30).map(above_easy).sum();
        assert!(total <= 30 * most, "{level}: {total} in 30 puzzles");
    }
}

#[test]
fn the_first_hint_is_where_the_level_below_gives_out_and_the_second_is_the_next_digit() {
    for puzzle in every_kind(56) {
        let (lines, level) = (told(&puzzle, Language::english()), grade(&puzzle).unwrap().level);
        let hinted: Vec<_> = (0..lines.len()).filter(|&it| lines[it].hint.is_some()).collect();
        let [first, second] = hinted[..] else { panic!("{hinted:?}") };
        assert_eq!([lines[first].hint, lines[second].hint], [Some(1), Some(2)]);
        assert!(!lines[second].places.is_empty());
        let (whole, part) = (path(&puzzle).unwrap(), path_to_hints(&puzzle, level).unwrap());
        assert!(whole.hinted == part.hinted && whole.steps.starts_with(&part.steps));
        if level == Some(Level::Easy) {
            assert!(first == 0 && !lines[0].places.is_empty());
            continue;
        }
        let graded = trace(&puzzle).unwrap().steps;
        let below = graded.iter().take_while(|step| Some(step.technique.level()) < level);
        let filled: usize = lines[..first].iter().map(|line| line.places.len()).sum();
        assert_eq!(filled, below.flat_map(|step| step.placements()).count());
        assert_eq!(lines.iter().position(|it| Some(it.technique().level()) == level), Some(first));
        assert!(lines[first..second].iter().all(|line| line.places.is_empty()));
    }
}

#[test]
fn the_reader_notices_what_is_false_or_does_not_follow() {
    let puzzle = Puzzle::teaching();
    let sets = "4 Across (r2c2–r2c3) has two cells, so it can only be 1+3.";
    let least = "With no digit twice, r2c3 make at least 2. So r2c2 is at most 4 − 2 = 2.";
    let naked = "In 4 Across (r2c2–r2c3), cells r2c2 and r2c3 have only 1 and 3 between them, so \
                 they use up those three digits.";
    let chain = "Suppose that r2c2 were 5, so that no other cell in its runs could be. But then \
         4 Across (r2c2–r2c3) would add up to 5 + 1 = 6.";
    for (text, complaint) in [
        (sets.replace("1+3", "1+2"), "lists other sets"),
        (sets.replace("4 A", "5 A"), "names no run"),
        (format!("{sets} That leaves 1 for r2c2."), "takes 3 from r2c2 for no reason"),
        (format!("{sets} So r2c2 is 1."), "overlooks a candidate"),
        (format!("{sets} {least}"), "can be beaten"),
        (format!("{sets} That leaves 1 or 3 for r2c3. {least}"), "its cell cannot take"),
        (format!("{sets} That leaves 1 or 3 for r2c3. That leaves 2 for r2c3."), "ruled out"),
        (naked.into(), "miscounts the cells"),
        (chain.into(), "misquotes the placed digits"),
    ] {
        let verdict = Reader::new(&puzzle, Language::english()).read(&text);
        assert!(verdict.as_ref().is_err_and(|why| why.contains(complaint)), "{verdict:?}");
    }
}

#[test]
#[should_panic(expected = "10 + 22 − 9 = 24")]
fn the_reader_notices_a_wrong_sum() {
    phrases::checked_workings("Across, that makes 10 + 22 − 9 = 24.");
}

#[test]
fn explain_numbers_the_steps_and_names_their_techniques() {
    let desk = Desk::new();
    desk.write("puzzle.txt", TEACHING);
    let told = desk.ok("explain puzzle.txt").stdout;
    assert!(told.starts_with("1. Crossing. 4 Across (r2c2–r2c3) has two cells, so it can only be"));
    let last = told.lines().last().unwrap();
    assert!(last.starts_with("4. Last empty cell. r3c2 is the last empty cell of"), "{told}");
    assert!(desk.ok("explain puzzle.txt --language German").stdout.contains("3 senkrecht"));
}

#[test]
fn explain_prints_a_line_of_json_for_each_step() {
    let desk = Desk::new();
    let text = desk.ok("generate --size 9 --level expert --seed json").stdout;
    desk.write("puzzle.txt", &text);
    let json = desk.ok("explain puzzle.txt --json").stdout;
    let lines: Vec<Line> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    replay(&formats::read_one(&text).unwrap(), &lines, Language::english());
    assert_eq!(desk.ok("explain puzzle.txt").stdout.lines().count(), lines.len());
}
