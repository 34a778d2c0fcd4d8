//! From a book's puzzles to the files of its editions.

use std::path::PathBuf;

use super::options::BuildOptions;
use super::planning::{BuildPlan, Made};
use super::{on_sale, page_files};
use crate::Result;
use crate::book::{Book, Changes, Export, NextLock, Settings};
use crate::export::FileType;
use crate::listing::{self, Listing};
use crate::typeset::{self, Facts, Files};

pub(super) const INTERIOR: &str = "interior.pdf";
const SLIDES: &str = "pages.pptx";
const ANSWERS: &str = "answers.pdf";
pub(super) const COVER: &str = "cover.pdf";
pub(super) const COVER_GUIDE: &str = "cover-guide.png";

/// All that a build makes, not yet saved anywhere.
#[derive(Clone, Debug)]
pub struct Outputs {
    /// How the puzzles differ from the last build's.
    pub changes: Changes,
    /// The lock that holds them.
    pub lock: NextLock,
    /// The book and its editions, or the one that was asked for.
    pub editions: Vec<Edition>,
    /// Each file's name inside the output folder, and its bytes.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The author's files that templates read.
    pub files_read: Vec<PathBuf>,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
    pub(super) settings: Settings,
}

/// One edition of a built book.
#[derive(Clone, Debug)]
pub struct Edition {
    /// Its name, which is its folder's; `None` for the book itself.
    pub name: Option<String>,
    /// Its measures and its cost.
    pub facts: Facts,
    /// Each of its files: the name inside the output folder, and what it is.
    pub files: Vec<(PathBuf, FileKind)>,
}

/// What one of an edition's files is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// The PDF of the pages.
    Interior,
    /// The PDF of the answers, with `answers: separate`.
    Answers,
    /// The PDF of the cover, for a printer.
    Cover,
    /// The picture of the cover's sheet, to design a cover on.
    CoverGuide,
    /// The pages of puzzles and answers as slides.
    Slides,
    /// One page, or the index of such files.
    Page,
    /// A picture or the words for a shop's page.
    Listing,
}

/// Generates what a plan lacks, and makes every edition's files.
pub fn run(plan: BuildPlan) -> Result<Outputs> {
    let options = plan.options;
    render(plan.make()?, options)
}

/// Makes every edition's files. If one fails, there are none.
pub fn render(made: Made, options: BuildOptions) -> Result<Outputs> {
    let Made { book, changes, lock, warnings } = made;
    let (editions, files, files_read) = Default::default();
    let settings = book.settings.clone();
    let mut outputs = Outputs { changes, lock, editions, files, files_read, warnings, settings };
    for settings in options.editions(&book.settings)? {
        options.go_on()?;
        let edition = book.or_edition(settings.edition.as_deref())?;
        outputs.add(&edition, options.locked).map_err(|error| settings.in_edition(error))?;
    }
    if outputs.lock.is_changed {
        outputs.lock.rewrite()?;
    }
    Ok(outputs)
}

/// Makes the listing of the book, or of the edition that `options` name, and no PDF files.
pub(super) fn render_listing(made: Made, options: BuildOptions) -> Result<Outputs> {
    let Made { book, changes, lock, mut warnings } = made;
    let edition = book.or_edition(options.edition)?;
    let laid_out = typeset::lay_out(&edition).map_err(|it| edition.settings.in_edition(it))?;
    let listing = listing::files(&edition, &laid_out)?;
    warnings.extend(laid_out.warnings);
    let name = edition.settings.edition.clone();
    let editions = vec![Edition { name, facts: laid_out.facts, files: Vec::new() }];
    let (files, files_read, settings) = (Vec::new(), laid_out.files_read, book.settings);
    let mut outputs = Outputs { changes, lock, editions, files, files_read, warnings, settings };
    outputs.add_listing(listing);
    Ok(outputs)
}

impl Outputs {
    /// Adds a listing to the files of the first edition.
    pub(crate) fn add_listing(&mut self, listing: Listing) {
        self.warnings.extend(listing.warnings);
        for (name, bytes) in listing.files {
            self.add_file(0, &[listing::FOLDER, &name], FileKind::Listing, bytes);
        }
    }

    fn add_file(&mut self, edition: usize, name: &[&str], kind: FileKind, bytes: Vec<u8>) {
        let edition = &mut self.editions[edition];
        let path = PathBuf::from_iter(edition.name.as_deref().iter().chain(name));
        edition.files.push((path.clone(), kind));
        self.files.push((path, bytes));
    }

    fn add(&mut self, book: &Book, locked: bool) -> Result<()> {
        let (laid_out, name) = (typeset::lay_out(book)?, book.settings.edition.clone());
        self.warnings.extend(on_sale::hold(&mut self.lock, &book.settings, &laid_out, locked)?);
        for warning in &laid_out.warnings {
            match &name {
                _ if self.warnings.contains(warning) => {}
                Some(name) => self.warnings.push(format!("the edition {name}: {warning}")),
                None => self.warnings.push(warning.clone()),
            }
        }
        self.files_read.extend_from_slice(&laid_out.files_read);
        let index = self.editions.len();
        self.editions.push(Edition { name, facts: laid_out.facts.clone(), files: Vec::new() });
        let guide = laid_out.cover_guide();
        let exports = |export| book.settings.exports.contains(&export);
        let slides = exports(Export::Pptx).then(|| laid_out.slides()).transpose()?;
        let pictures = exports(Export::Png).then(|| (FileType::Png, laid_out.page_pictures()));
        let (places, mut pages) = (laid_out.places(), Vec::from_iter(pictures));
        let Files { interior, answers, cover } = laid_out.pdfs()?;
        if exports(Export::Pdf) {
            // A screen's file starts with the front cover, which is not one of the pages.
            let front = usize::from(book.settings.print_options().is_screen());
            let mut files = typeset::split_pdf(&interior)?.split_off(front);
            files.extend(answers.as_deref().map_or(Ok(Vec::new()), typeset::split_pdf)?);
            pages.push((FileType::Pdf, files));
        }
        self.add_file(index, &[INTERIOR], FileKind::Interior, interior);
        if let Some(answers) = answers {
            self.add_file(index, &[ANSWERS], FileKind::Answers, answers);
        }
        if let Some(cover) = cover {
            self.add_file(index, &[COVER], FileKind::Cover, cover);
        }
        if let Some(guide) = guide {
            self.add_file(index, &[COVER_GUIDE], FileKind::CoverGuide, guide);
        }
        if let Some(slides) = slides {
            self.add_file(index, &[SLIDES], FileKind::Slides, slides);
        }
        for (name, bytes) in page_files::named(book, &places, pages) {
            self.add_file(index, &[page_files::FOLDER, &name], FileKind::Page, bytes);
        }
        Ok(())
    }
}
