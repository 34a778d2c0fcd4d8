//! The templates' data for the rules, tables and lessons: `lessons.json`.

mod runs;

use std::collections::BTreeSet;

use serde::Serialize;

use self::runs::Runs;
use super::figures::{BoardBox, Boards};
use super::type_area::TypeArea;
use crate::book::lesson::{self, Topic, basics, example};
use crate::book::{Book, Part, SectionPlan, Settings};
use crate::draw::{Board, Window};
use crate::solve::Technique;
use crate::typeset::theme::styled;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Lessons {
    /// The worked example's puzzle, and its answer.
    blank: BoardBox,
    solved: BoardBox,
    rules: RulesPage,
    runs: Runs,
    /// The basic moves.
    moves: Vec<FittedTopic>,
    /// The stages of the worked example.
    example: Vec<FittedTopic>,
    /// The chapter of further techniques.
    techniques: Vec<FittedTopic>,
    /// For each section, the lesson that it opens with.
    sections: Vec<Option<FittedTopic>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct RulesPage {
    /// A clue cell.
    clue: BoardBox,
    /// A row in which a digit comes twice.
    row: BoardBox,
    /// Whether any puzzle has given digits.
    has_givens: bool,
    /// Whether any puzzle spells a secret.
    has_secret: bool,
    /// The columns and rows of the first puzzle.
    size: Option<[usize; 2]>,
}

/// A [`Topic`] whose diagram suits the page.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct FittedTopic {
    title: String,
    lead: String,
    sentences: Vec<String>,
    board: BoardBox,
    /// More of the grid, if `board` is cut down to its runs, for a page that has the room.
    uncut: Option<BoardBox>,
    tip: Option<String>,
}

/// The lessons' data, and the boards that it names.
pub fn compose(
    book: &Book,
    area: &TypeArea,
    techniques: &BTreeSet<Technique>,
) -> (Lessons, Boards<'static>) {
    let (settings, language) = (&book.settings, &book.settings.language);
    let mut diagrams = Diagrams { settings, area, boards: Boards::new() };
    let [blank, solved] = example::before_and_after();
    let lessons = Lessons {
        blank: diagrams.add("blank", blank),
        solved: diagrams.add("solved", solved),
        rules: RulesPage {
            clue: diagrams.add("clue", basics::clue_cell()),
            row: diagrams.add("row", basics::row_with_a_repeat()),
            has_givens: book.puzzles().any(|entry| entry.puzzle.has_givens()),
            has_secret: book.sections.iter().any(|section| section.plan.secret.is_some()),
            size: book.puzzles().map(|it| it.puzzle.size()).map(|it| [it.cols, it.rows]).next(),
        },
        runs: Runs::of(book),
        moves: diagrams.numbered("move", basics::moves(language)),
        example: diagrams.numbered("stage", example::stages(language)),
        techniques: techniques.iter().map(|&it| diagrams.on(it)).collect(),
        sections: settings.sections.iter().map(|plan| diagrams.opening(plan)).collect(),
    };
    (lessons, diagrams.boards)
}

/// The parts with a diagram that is too large for the page, each with the room that it needs.
/// `None` is for the lessons that open sections.
pub fn too_large(
    settings: &Settings,
    area: &TypeArea,
    techniques: &BTreeSet<Technique>,
) -> Vec<(Option<Part>, Dimensions)> {
    let language = &settings.language;
    let boards = |topics: Vec<Topic>| topics.into_iter().map(|topic| topic.board).collect();
    let on = |techniques: &mut dyn Iterator<Item = Technique>| {
        techniques.map(|technique| Topic::technique(technique, language).board).collect()
    };
    let mut openings = settings.sections.iter().filter_map(|plan| lesson::opening(settings, plan));
    let parts: [(Option<Part>, Vec<Board>); 5] = [
        (Some(Part::Rules), vec![basics::row_with_a_repeat()]),
        (Some(Part::HowToSolve), boards(basics::moves(language))),
        (Some(Part::Example), boards(example::stages(language))),
        (Some(Part::Techniques), on(&mut techniques.iter().copied())),
        (None, on(&mut openings)),
    ];
    let printed = parts.into_iter().filter(|it| it.0.is_none_or(|part| settings.includes(part)));
    let needs = printed.map(|(part, boards)| {
        let sizes = boards.into_iter().map(|board| least_size(&fitted(settings, area, board)));
        (part, sizes.fold((0.0, 0.0), larger))
    });
    needs.filter(|&(_, needed)| !fits(needed, area)).collect()
}

/// A width and a height, in points.
pub type Dimensions = (f64, f64);

pub fn larger(a: Dimensions, b: Dimensions) -> Dimensions {
    (a.0.max(b.0), a.1.max(b.1))
}

fn least_size(board: &Board<'_>) -> Dimensions {
    let (cols, rows) = board.extent();
    (cols * board.least_cell(), rows * board.least_cell())
}

fn fits((width, height): Dimensions, area: &TypeArea) -> bool {
    width <= area.width && height <= area.height
}

/// The whole grid if it leaves room for the words, or else just the runs that they are about.
fn fitted<'a>(settings: &Settings, area: &TypeArea, board: Board<'a>) -> Board<'a> {
    // Past a third of the page, the rest of the grid costs more room than it is worth. The worked
    // example is about its whole grid, and keeps that for as long as a few lines fit with it.
    let share = if example::is_on(&board) { 0.6 } else { 0.3 };
    let board = styled(settings, board);
    let (width, height) = least_size(&board);
    if board.runs.is_empty() || fits((width, height / share), area) {
        return board;
    }
    Board { window: Window::around(board.puzzle, &board.runs), ..board }
}

/// Collects the lessons' boards.
struct Diagrams<'a> {
    settings: &'a Settings,
    area: &'a TypeArea,
    boards: Boards<'static>,
}

impl Diagrams<'_> {
    fn add(&mut self, name: &str, board: Board<'static>) -> BoardBox {
        let board = fitted(self.settings, self.area, board);
        BoardBox::of(name, self.boards.entry(name.into()).or_insert(board))
    }

    fn topic(&mut self, name: &str, topic: Topic) -> FittedTopic {
        let Topic { title, lead, sentences, board, tip } = topic;
        let (uncut, uncut_name) = (styled(self.settings, board.clone()), format!("{name}-uncut"));
        let board = self.add(name, board);
        let is_cut = self.boards[name].window != uncut.window;
        let uncut = (is_cut && fits(least_size(&uncut), self.area)).then(|| {
            BoardBox::of(&uncut_name, self.boards.entry(uncut_name.clone()).or_insert(uncut))
        });
        FittedTopic { title, lead, sentences, board, uncut, tip }
    }

    fn numbered(&mut self, name: &str, topics: Vec<Topic>) -> Vec<FittedTopic> {
        let numbered = topics.into_iter().zip(1..);
        numbered.map(|(topic, number)| self.topic(&format!("{name}-{number}"), topic)).collect()
    }

    fn opening(&mut self, plan: &SectionPlan) -> Option<FittedTopic> {
        let technique = lesson::opening(self.settings, plan)?;
        let has_title = plan.title.is_some() || plan.label.is_some();
        let topic = Topic::opening(technique, has_title, &self.settings.language);
        Some(self.topic(technique.name(), topic))
    }

    fn on(&mut self, technique: Technique) -> FittedTopic {
        self.topic(technique.name(), Topic::technique(technique, &self.settings.language))
    }
}
