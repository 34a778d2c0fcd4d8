//! The page of every puzzle, hint and answer.

use std::collections::{HashMap, HashSet};

use super::plan::{PagePlan, Sheet};
use crate::book::{Answers, Settings};
use crate::typeset::document::Labelled;

/// What a book prints for each numbered puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePart {
    Puzzle,
    FirstHint,
    SecondHint,
    Answer,
}

impl PuzzlePart {
    const ALL: [Self; 4] = [Self::Puzzle, Self::FirstHint, Self::SecondHint, Self::Answer];

    const fn prefix(self) -> &'static str {
        ["puzzle-", "first-hint-", "second-hint-", "answer-"][self as usize]
    }

    /// The name of its board or anchor, for the puzzle that has this number.
    pub fn name(self, number: usize) -> String {
        format!("{}{number}", self.prefix())
    }
}

/// The item and the puzzle's index that each name of a board or an anchor stands for.
pub struct Names {
    items: HashMap<String, (PuzzlePart, usize)>,
    /// The number that the first page carries.
    first_page: usize,
}

impl Names {
    pub fn new(settings: &Settings, puzzles: usize) -> Self {
        let all = (0..puzzles).flat_map(|index| PuzzlePart::ALL.map(|item| (item, index)));
        let named = |(item, index): (PuzzlePart, _)| {
            (item.name(settings.first_number + index), (item, index))
        };
        Self { items: all.map(named).collect(), first_page: settings.first_page.unwrap_or(1) }
    }

    pub fn find(&self, labelled: &Labelled) -> Option<(PuzzlePart, usize)> {
        self.items.get(labelled.target()?).copied()
    }
}

/// For each `PuzzlePart`, and then for each puzzle: the number of its page, if the book prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbering([Vec<Option<usize>>; 4]);

impl Numbering {
    /// Where the items of a document are. Of one that is shown twice, the last counts.
    pub fn read(boxes: &[Labelled], names: &Names) -> Self {
        let mut pages =
            PuzzlePart::ALL.map(|_| vec![None; names.items.len() / PuzzlePart::ALL.len()]);
        for labelled in boxes {
            if let Some((item, index)) = names.find(labelled) {
                pages[item as usize][index] = Some(labelled.page - 1 + names.first_page);
            }
        }
        Self(pages)
    }

    pub fn page(&self, item: PuzzlePart, index: usize) -> Option<usize> {
        self.0[item as usize][index]
    }

    /// Whether each item that it has is on the same page in `whole`.
    pub fn is_part_of(&self, whole: &Self) -> bool {
        let mut pairs = self.0.iter().flatten().zip(whole.0.iter().flatten());
        pairs.all(|(own, other)| own.is_none() || own == other)
    }

    /// How many pages have hints on them.
    pub fn pages_of_hints(&self) -> usize {
        let pages = [PuzzlePart::FirstHint, PuzzlePart::SecondHint].map(|it| &self.0[it as usize]);
        pages.into_iter().flatten().flatten().collect::<HashSet<_>>().len()
    }

    /// The numbering of the `whole` plan, given this one of its `short` form.
    pub fn extended(mut self, whole: &PagePlan, short: &PagePlan) -> Self {
        let mut skipped = 0;
        for (sheets, kept) in whole.sections.iter().zip(&short.sections) {
            self.number(PuzzlePart::Puzzle, sheets, skipped);
            skipped += sheets.len() - kept.len();
        }
        for item in [PuzzlePart::FirstHint, PuzzlePart::SecondHint] {
            self.0[item as usize].iter_mut().flatten().for_each(|page| *page += skipped);
        }
        if whole.area.design.answers == Answers::Next {
            let [puzzles, .., answers] = &mut self.0;
            *answers = puzzles.iter().map(|page| page.map(|page| page + 1)).collect();
        } else {
            self.number(PuzzlePart::Answer, &whole.answers, skipped);
        }
        self
    }

    fn number(&mut self, item: PuzzlePart, sheets: &[Sheet], skipped: usize) {
        let first = sheets.first().and_then(|sheet| self.page(item, sheet.slots[0].index));
        for (sheet, offset) in sheets.iter().zip(skipped..) {
            for slot in &sheet.slots {
                self.0[item as usize][slot.index] = first.map(|page| page + offset);
            }
        }
    }
}

/// The plan with each section, and the answers, cut to one page or two. An even number of pages is
/// removed, so what follows still starts on the same side of the spread.
pub fn shortened(plan: &PagePlan) -> PagePlan {
    let cut = |sheets: &Vec<Sheet>| sheets.iter().take(2 - sheets.len() % 2).cloned().collect();
    PagePlan {
        area: plan.area.clone(),
        sections: plan.sections.iter().map(cut).collect(),
        answers: match plan.area.design.answers {
            Answers::Next => plan.answers.clone(),
            _ => cut(&plan.answers),
        },
    }
}
