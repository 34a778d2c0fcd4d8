//! The one way to lay out a book: run its templates until the page numbers that they print are true.
//!
//! The first run has only one or two sheets of each section. It is quick, and tells how many other
//! pages there are, and so the gutter and the page of every board. It is repeated if that changes
//! the plan. The next run sets the sheets and is nearly always the last. More are needed only if a template adds pages between sheets.

use std::ops::Range;

use super::figures::{BoardBox, Boards};
use super::filling::{self, EMBLEM, emblem};
use super::front::BookData;
use super::numbering::{self, Names, Numbering, PuzzlePart};
use super::page_count::OtherPages;
use super::plan::PagePlan;
use super::refusal::length::Measured;
use super::refusal::{fit, page_count};
use super::sheets::BookPuzzles;
use super::skeleton::Skeleton;
use super::{
    Interior, PuzzlePlace, answers_file, first_page, hints, ink, lessons, links, notes, open,
    own_templates,
};
use crate::book::Book;
use crate::length::Length;
use crate::typeset::colours::palettes;
use crate::typeset::document::{Document, Labelled};
use crate::typeset::theme::styled;
use crate::typeset::world::World;
use crate::{Error, Result};

/// Templates that need more runs than this will never settle.
const MOST_RUNS: usize = 8;
/// Typst's work on a book up to this long is kept for the next edition or the next keystroke.
/// Otherwise it is dropped, to leave the memory for the PDF.
const MOST_PAGES_KEPT: usize = 600;

/// A thin book is brought up to its printer's least page count if it then needs no more pages for
/// notes than this.
const MOST_NOTES_UNASKED: usize = 4;

/// A book whose margins and page count are known.
pub struct Layout<'a> {
    book_puzzles: BookPuzzles<'a>,
    skeleton: Skeleton,
    names: Names,
    world: World,
    /// Those of the hints and the lessons.
    boards: Boards<'a>,
    plan: PagePlan,
    /// The most pages outside the plan that any run has had, which the plan allows for. Each of
    /// the designs that `pages` chooses from has its own count.
    allowed_for: [Option<usize>; 2],
    /// What the last run found: the pages outside the plan, and the page of each board.
    other_pages: usize,
    numbering: Option<Numbering>,
    pub is_title_page_full: bool,
}

impl<'a> Layout<'a> {
    pub fn new(book: &'a Book) -> Result<Self> {
        let (skeleton, mut world) = (Skeleton::of(book), open(&book.settings)?);
        let plan = fit::plan(&skeleton, [0; 2])?;
        let (hints, boards) = hints::compose(book)?;
        world.provide_json("hints.json", &hints);
        let mut layout = Self {
            book_puzzles: BookPuzzles::of(book),
            names: Names::new(&book.settings, skeleton.count()),
            skeleton,
            world,
            boards,
            plan,
            allowed_for: [None; 2],
            other_pages: 0,
            numbering: None,
            is_title_page_full: false,
        };
        layout.measure()?;
        if let Some((skeleton, plan)) = layout.spread_out() {
            layout.allowed_for = [Some(layout.other_pages_but_blanks()), None];
            (layout.skeleton, layout.plan, layout.numbering) = (skeleton, plan, None);
            layout.measure()?;
        }
        Ok(layout)
    }

    /// Its page count, with the blanks that a printer needs, if each sheet takes one page. It is
    /// more than `pages` if the book does not fit in so many.
    pub fn pages(&self) -> usize {
        let settings = &self.skeleton.settings;
        let needed = settings.print_options().padded(self.plan.pages() + self.other_pages);
        needed.max(settings.pages.unwrap_or(0))
    }

    fn measure(&mut self) -> Result<()> {
        while self.numbering.is_none() {
            self.run(&mut None)?;
        }
        Ok(())
    }

    /// The book at its printer's least page count, if it has fewer but its boards can fill them.
    fn spread_out(&self) -> Option<(Skeleton, PagePlan)> {
        let options = self.skeleton.settings.print_options();
        let fewest = options.page_limits()?.start().next_multiple_of(options.page_multiple());
        if self.pages() >= fewest || self.skeleton.settings.pages.is_some() {
            return None;
        }
        let (mut skeleton, other) = (self.skeleton.clone(), self.other_pages_but_blanks());
        (skeleton.settings.pages, skeleton.is_spread) = (Some(fewest), true);
        let plan = fit::plan(&skeleton, [other; 2]).ok()?;
        let filled = plan.pages() + plan.blanks() + other + MOST_NOTES_UNASKED;
        (filled >= skeleton.printed_pages(fewest)).then_some((skeleton, plan))
    }

    fn other_pages_but_blanks(&self) -> usize {
        self.other_pages.saturating_sub(self.plan.blanks())
    }

    /// What to allow for. A design that has not been measured is taken to be like the other.
    fn allowance(&self) -> OtherPages {
        let [usual, dense] = self.allowed_for;
        [usual.or(dense), dense.or(usual)].map(Option::unwrap_or_default)
    }

    /// Refuses a book that needs more pages than it may have.
    fn check_count(&self) -> Result<()> {
        let book = self.book_puzzles.book;
        match book.settings.pages {
            Some(pages) if self.pages() > pages => {
                Err(page_count::too_few(book, &self.skeleton, pages, self.pages()))
            }
            _ => Ok(()),
        }
    }

    /// Sets the whole book, or only a `part` of its pages, from 0. A part comes far sooner, and is
    /// not held to the printer's page limits.
    pub fn finish(mut self, part: Option<Range<usize>>) -> Result<Interior> {
        let (book, mut sheets_to_set) = (self.book_puzzles.book, part.clone());
        if self.is_title_page_full {
            return Err(fit::full_title_page(book, &self.skeleton));
        }
        page_count::check_margin(&book.settings)?;
        page_count::check_pages(&book.settings, self.pages())?;
        self.check_count()?;
        let settled = (0..MOST_RUNS).find_map(|_| self.run(&mut sheets_to_set).transpose());
        let (mut document, mut boxes) = settled.unwrap_or_else(|| {
            let error = Error::bad_input(
                "the templates move boards to other pages each time page numbers change",
            );
            Err(book
                .settings
                .at_key("templates", error.help("keep each sheet of boards to one page")))
        })?;
        self.check_count()?;
        if let Some(pages) = self.skeleton.settings.pages {
            let (printed, first) =
                (self.skeleton.printed_pages(pages), self.plan.area.design.first_page);
            notes::add(&mut document, &mut self.world, printed, first)?;
        }
        let measured = match self.skeleton.settings.pages {
            Some(_) => self.allowance()[1],
            None => self.other_pages_but_blanks(),
        };
        let settings = &book.settings;
        let pages = settings.print_options().padded(document.pages.len());
        document.warnings.extend(settings.print_options().doubt_last_page(pages));
        let has_sequel =
            part.is_some() || settings.edition.is_some() || !settings.editions.is_empty();
        let Self {
            book_puzzles,
            skeleton,
            names,
            mut world,
            boards,
            plan,
            other_pages,
            numbering,
            ..
        } = self;
        let numbering = numbering.expect("the last run has settled it");
        if part.is_none() {
            let hint_pages = numbering.pages_of_hints().min(other_pages);
            Measured { book, skeleton: &skeleton, pages, other_pages, hint_pages }.check()?;
            own_templates::check(settings, &numbering, &boxes)?;
        }
        let answers = answers_file::set(&mut world, &book_puzzles, &plan, &numbering)?;
        let answer_pages = answers.pages.len();
        let answer_boxes = answers.labelled();

        let fill = || {
            links::resolve(&mut document, &boxes);
            filling::codes(&mut document, &book_puzzles)?;
            ink::prepare(&mut document, settings, plan.area.design.least_type, &world)?;
            document.pages.extend(answers.pages);
            if let Some(part) = part {
                document.pages.truncate(part.end);
                document.pages.drain(..part.start.min(document.pages.len()));
            }
            let mut boards: Boards<'_> = boards;
            boards.extend(filling::boards(&book_puzzles, &plan));
            document.fill_boards(|name| boards.get(name), &palettes(settings))
        };
        rayon::join(|| comemo::evict(usize::from(has_sequel && pages <= MOST_PAGES_KEPT)), fill)
            .1?;

        boxes.extend(answer_boxes.into_iter().map(|it| Labelled { page: pages + it.page, ..it }));
        let place = |labelled: &Labelled| {
            let (item, index) = names.find(labelled)?;
            let (is_answer, page) = (item == PuzzlePart::Answer, labelled.page - 1);
            let number = settings.first_number + index;
            let place = PuzzlePlace { number, is_answer, page, area: labelled.area };
            (is_answer || item == PuzzlePart::Puzzle).then_some(place)
        };
        let (least, most) =
            (plan.least_cell(), plan.puzzles().map(|it| it.cell).fold(0.0, f64::max));
        Ok(Interior {
            document,
            answer_pages,
            #[cfg(feature = "studio")]
            is_bound: plan.area.design.bound,
            cells: Length { points: least }..=Length { points: most },
            places: boxes.iter().filter_map(place).collect(),
            files: world.files_read(),
            skeleton,
            other_pages: measured,
        })
    }

    /// Runs the templates once. If the page numbers that they were given prove right, it returns
    /// their pages and boxes. Otherwise it stores the right numbers for the next run, and returns
    /// `None`. Sheets outside `part` are left blank.
    fn run(
        &mut self,
        part: &mut Option<Range<usize>>,
    ) -> Result<Option<(Document, Vec<Labelled>)>> {
        let told = self.numbering.take();
        let short = told.is_none().then(|| numbering::shortened(&self.plan));
        if told.is_none() {
            self.provide_all_but_sheets();
        }
        let (plan, unknown) =
            (short.as_ref().unwrap_or(&self.plan), Numbering::read(&[], &self.names));
        let sheets =
            self.book_puzzles.sheets(plan, told.as_ref().unwrap_or(&unknown), part.as_ref());
        self.world.provide_json("sheets.json", &sheets);
        let document = first_page::compile(&mut self.world, plan.area.design.first_page)?;
        let boxes = document.labelled();
        let found = Numbering::read(&boxes, &self.names);

        self.is_title_page_full = boxes.iter().any(|it| it.target() == Some("title-page-overflow"));
        self.other_pages = document.pages.len().saturating_sub(plan.pages());
        // The other pages may call for a wider gutter, or for more puzzles to a page.
        let (design, other) = match self.skeleton.settings.pages {
            Some(_) => {
                (usize::from(!self.plan.area.design.opens_on_right), self.other_pages_but_blanks())
            }
            None => (0, self.other_pages),
        };
        if Some(other) > self.allowed_for[design] {
            self.allowed_for[design] = Some(other);
            let plan = fit::plan(&self.skeleton, self.allowance())?;
            if plan != self.plan {
                self.plan = plan;
                return Ok(None);
            }
        }
        let is_true =
            |told: &Numbering| if part.is_some() { found.is_part_of(told) } else { found == *told };
        if told.as_ref().is_some_and(is_true) {
            self.numbering = told;
            return Ok(Some((document, boxes)));
        }
        self.numbering = match short {
            Some(short) => Some(found.extended(&self.plan, &short)),
            // Blank sheets hide any pages that a template adds between sheets, so the next run sets
            // them all.
            None if part.take().is_some() => told,
            None => Some(found),
        };
        Ok(None)
    }

    fn provide_all_but_sheets(&mut self) {
        let (book, area) = (self.book_puzzles.book, &self.plan.area);
        let emblem = BoardBox::of(EMBLEM, &styled(&book.settings, emblem()));
        let (lessons, boards) = lessons::compose(book, area, &self.skeleton.techniques);
        let boards: Boards<'a> = boards;
        self.boards.extend(boards);
        self.world.provide_json("lessons.json", &lessons);
        let data = BookData::new(&book.settings, area, self.world.fonts(), &emblem);
        self.world.provide_json("book.json", &data);
    }
}
