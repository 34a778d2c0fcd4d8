//! A book as the build lays it out, and what the page shows of it.

use serde::Deserialize;

use super::answer::{
    BoardPlace, Dropped, Picture, PuzzleDetails, PuzzleRating, SectionSpan, Summary, TradeOff,
};
use super::form_words::in_form_words;
use super::host::{BuildProgress, Host, Texts};
use crate::book::{Book, Changes, Cover, NumberedPuzzle, Settings};
use crate::build::on_sale::{check_spine, hold};
use crate::build::{self, BuildOptions, Cache, Made};
use crate::draw::Board;
use crate::explain::{Language, technique_name};
use crate::length::{INCH, Length};
use crate::solve::Level;
use crate::typeset::{self, Facts, LaidOut, PuzzlePlace, Svg, View};
use crate::{Error, Result};

/// Wide enough for the least type on the largest board; the page scales it.
const BOARD_WIDTH: Length = Length { points: 12.0 * INCH };

/// The last good preview, and the work that the next can reuse.
#[derive(Default)]
pub struct Previews {
    pub cache: Cache,
    last: Option<Preview>,
}

/// One edition, laid out.
pub struct Preview {
    /// The seed file, with the lock that a build would save.
    texts: Texts,
    book: Book,
    editions: Vec<String>,
    changes: Changes,
    warnings: Vec<String>,
    obstacle: Option<Error>,
    laid_out: LaidOut,
    places: Vec<PuzzlePlace>,
}

/// A page from 0, or the word `cover`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "View"))]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    Cover,
    #[serde(untagged)]
    Page(usize),
}

impl Previews {
    /// The book's puzzles: those of its lock, and new ones where they fall short. The editions
    /// that it does `without` cannot hold it up.
    pub fn make(
        &self,
        host: &dyn Host,
        settings: &Settings,
        without: &[Option<String>],
    ) -> Result<Made> {
        let progress =
            |done, total| host.progress(BuildProgress { stage: "Making puzzles", done, total });
        let options = BuildOptions {
            progress: Some(&progress),
            cancelled: Some(&|| host.is_cancelled()),
            cache: Some(&self.cache),
            locked: host.is_locked(),
            without,
            ..BuildOptions::default()
        };
        build::plan(settings, options)?.make()
    }

    /// The puzzles, with the settings of one edition. If that has just been renamed or removed, it
    /// is the book itself.
    pub fn make_edition(
        &self,
        host: &dyn Host,
        settings: &Settings,
        edition: Option<String>,
    ) -> Result<Made> {
        let shown = edition.and_then(|name| settings.edition_named(&name).ok()?.edition.clone());
        let all = settings.with_editions().map(|it| it.edition.clone());
        let made = self.make(host, settings, &Vec::from_iter(all.filter(|it| *it != shown)))?;
        Ok(Made { book: in_edition(made.book, shown)?, ..made })
    }

    /// Refuses an edition that a build would refuse, or gives its warnings. The last preview stays.
    pub fn check(
        &self,
        host: &dyn Host,
        texts: Texts,
        edition: Option<String>,
    ) -> Result<Vec<String>> {
        let preview = self.lay_out(host, texts, edition)?;
        let warnings = preview.warnings();
        preview.obstacle.map_or(Ok(warnings), Err)
    }

    /// The picture to design a finished cover on. No fault of the present cover stands in its way.
    pub fn cover_guide(
        &self,
        host: &dyn Host,
        texts: &Texts,
        edition: Option<String>,
    ) -> Result<Vec<u8>> {
        let mut book = self.make_edition(host, &texts.settings(host)?, edition)?.book;
        book.settings.cover = Cover { spine: book.settings.cover.spine, ..Cover::default() };
        let laid_out = typeset::lay_out(&book).map_err(|error| book.settings.in_edition(error))?;
        laid_out.cover_guide().ok_or_else(|| {
            Error::unmet("this book has no cover to print").help("choose a `printer` first")
        })
    }

    /// Some pages as SVG, without the work on all the others. None if puzzles must be made first.
    pub fn glimpse(
        &self,
        host: &dyn Host,
        texts: &Texts,
        edition: Option<String>,
        sights: &[Sight],
    ) -> Result<Vec<String>> {
        let settings = texts.settings(host)?;
        let options = BuildOptions { cache: Some(&self.cache), ..BuildOptions::default() };
        let plan = build::plan(&settings, options)?;
        let Some(last) = self.last.as_ref().filter(|_| plan.missing() == 0) else {
            return Ok(Vec::new());
        };
        let book = in_edition(plan.make()?.book, edition)?;
        let first = match *sights {
            [Sight::Page(first), ..] => View::Page(first),
            _ => View::Cover,
        };
        // The whole layout follows, and reports any failure.
        let pages = typeset::glimpse(&book, first, sights.len(), &last.laid_out);
        Ok(pages.into_iter().flatten().map(|page| page.svg).collect())
    }

    /// The last preview if it is of this book, or else a new one.
    pub fn of(
        &mut self,
        host: &dyn Host,
        texts: Texts,
        edition: Option<String>,
    ) -> Result<&Preview> {
        let is_same = |last: &mut Preview| {
            let Settings { path, edition: shown, .. } = &last.book.settings;
            last.texts == texts && *shown == edition && path == host.seed_file()
        };
        match self.last.take_if(is_same) {
            Some(last) => Ok(self.last.insert(last)),
            None => self.renew(host, texts, edition),
        }
    }

    /// Lays the book out again, as the files that it names may have changed.
    pub fn renew(
        &mut self,
        host: &dyn Host,
        texts: Texts,
        edition: Option<String>,
    ) -> Result<&Preview> {
        let preview = self.lay_out(host, texts, edition)?;
        Ok(self.last.insert(preview))
    }

    fn lay_out(&self, host: &dyn Host, texts: Texts, edition: Option<String>) -> Result<Preview> {
        let whole = texts.settings(host)?;
        let editions = whole.editions.iter().filter_map(|it| it.edition.clone()).collect();
        let Made { book, changes, mut lock, warnings } =
            self.make_edition(host, &whole, edition)?;
        host.begin("Setting pages", 0, 1)?;
        let laid_out = typeset::lay_out(&book).map_err(|error| book.settings.in_edition(error))?;
        // The pages stay in view while their number does not fit a typed spine or a read-only lock.
        let (settings, facts) = (&book.settings, &laid_out.facts);
        // Only making the files records their page count, so `hold` gets a copy of the lock.
        let held = hold(&mut lock.clone(), settings, &laid_out, host.is_locked())
            .and_then(|_| check_spine(&mut lock, settings, facts, host.is_locked()));
        let obstacle = held.err().map(|error| settings.in_edition(error));
        let texts = Texts { seed: texts.seed, lock: Some(lock.text) };
        let places = laid_out.places();
        Ok(Preview { texts, book, editions, changes, warnings, obstacle, laid_out, places })
    }
}

impl Preview {
    pub fn summary(&self) -> Summary {
        let Self { book, changes, laid_out, places, .. } = self;
        let (settings, facts) = (&book.settings, &laid_out.facts);
        let mut pages = vec![None; book.puzzles().count()];
        for place in places.iter().filter(|place| !place.is_answer) {
            pages[place.number - settings.first_number] = Some(place.page);
        }
        let puzzles = book.puzzles().zip(pages).map(|(it, page)| PuzzleRating {
            rating: it.grade.rating,
            level: Level::name_or_beyond(it.level),
            page,
            date: it.date.map(|date| date.to_string()),
        });
        let sections = book.sections.iter().zip(book.section_headings()).map(|(section, title)| {
            let [first, last] = [section.puzzles.first(), section.puzzles.last()]
                .map(|puzzle| puzzle.map_or(0, |it| it.number));
            SectionSpan { title, first, last }
        });
        let dropped = Dropped { count: changes.dropped.len(), numbers: changes.dropped_ranges() };
        Summary {
            lock: self.texts.lock.clone(),
            same_puzzles: changes.is_empty(),
            dropped: (dropped.count > 0).then_some(dropped),
            title: settings.title.clone(),
            edition: settings.edition.clone(),
            editions: self.editions.clone(),
            pages: facts.pages + facts.answer_pages,
            first_page: settings.first_page.unwrap_or(1),
            is_bound: laid_out.interior.is_bound,
            has_cover: facts.cover.is_some() || facts.options.is_screen(),
            facts: headlines(facts),
            is_screen: facts.options.is_screen(),
            obstacle: self.obstacle.clone().map(Into::into),
            trade_offs: laid_out.trade_offs().iter().map(trade_off).collect(),
            details: facts
                .lines()
                .into_iter()
                .map(|(name, it)| (name, in_form_words(&it, None)))
                .collect(),
            checks: facts.checks().iter().map(|it| in_form_words(it, None)).collect(),
            warnings: self.warnings(),
            sections: sections.collect(),
            puzzles: puzzles.collect(),
            answers: places.iter().filter(|it| it.is_answer).map(|it| it.page).min(),
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings
            .iter()
            .chain(&self.laid_out.warnings)
            .map(|it| in_form_words(it, None))
            .collect()
    }

    pub fn picture(&self, sight: Sight) -> Result<Picture> {
        let (view, guides) = match sight {
            Sight::Cover => (View::Cover, self.laid_out.cover_panels()),
            Sight::Page(index) => (View::Page(index), Vec::new()),
        };
        let Svg { svg, width, height } =
            self.laid_out.svg(view).ok_or_else(|| lacks("such page"))?;
        let places = self.places.iter().filter(|place| View::Page(place.page) == view);
        let boards = places.map(|it| BoardPlace {
            number: it.number,
            is_answer: it.is_answer,
            area: it.area,
        });
        Ok(Picture { svg, width, height, boards: boards.collect(), guides })
    }

    pub fn pages_with(&self, text: &str) -> Vec<usize> {
        self.laid_out.pages_with(text)
    }

    pub fn puzzle(&self, number: usize) -> Result<PuzzleDetails> {
        let found = self.book.puzzles().find(|it| it.number == number);
        let NumberedPuzzle { puzzle, solution, grade, level, prize, .. } =
            found.ok_or_else(|| lacks(&format!("puzzle {number}")))?;
        let board = || typeset::styled(&self.book.settings, Board::new(puzzle).with_prize(prize));
        let techniques = grade.techniques.iter().rev();
        let name = |technique| technique_name(technique, Language::english()).to_string();
        Ok(PuzzleDetails {
            level: Level::name_or_beyond(*level),
            size: puzzle.size().to_string(),
            rating: grade.rating,
            techniques: techniques.map(|(it, uses)| (name(*it), *uses)).collect(),
            board: board().draw_to_width(BOARD_WIDTH).svg(),
            solution: board().solved(solution).draw_to_width(BOARD_WIDTH).svg(),
        })
    }
}

/// If the edition in view has just been renamed or removed, the book itself is shown.
fn in_edition(book: Book, edition: Option<String>) -> Result<Book> {
    match edition.filter(|name| book.settings.edition_named(name).is_ok()) {
        Some(name) => book.edition(&name),
        None => Ok(book),
    }
}

/// The facts that are always in view, each in a few characters.
fn headlines(facts: &Facts) -> Vec<(&'static str, String)> {
    let (least, most) = (facts.cells.start(), facts.cells.end());
    let is_one_size = least.to_string() == most.to_string();
    let cells = if is_one_size { most.to_string() } else { format!("{:.1} to {most}", least.mm()) };
    let mut lines = vec![("Pages", facts.pages.to_string()), ("Cells", cells)];
    let spine = facts.cover.map(|cover| cover.spine).filter(|&spine| spine > 0.0);
    lines.extend(spine.map(|inches| ("Spine", format!("{inches:.3} in"))));
    if let Some(cost) = facts.cost {
        lines.push(("Printing cost", cost.printing.to_string()));
        lines.push(match facts.price.and_then(|price| cost.royalty(price)) {
            Some((_, royalty)) => ("Royalty", royalty.to_string()),
            None => ("Lowest price", cost.least_price.to_string()),
        });
    }
    lines
}

fn trade_off(it: &typeset::TradeOff) -> TradeOff {
    let [cost, royalty] = [it.cost, it.royalty].map(|price| price.map(|it| it.to_string()));
    TradeOff { pages: it.pages, cell: it.least_cell.mm(), cost, royalty }
}

fn lacks(what: &str) -> Error {
    Error::bad_input(format!("the book has no {what}")).help("reload the page")
}
