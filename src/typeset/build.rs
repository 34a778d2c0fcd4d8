//! From a seed file to the files that an author uploads.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::cover::{self, Sheet};
use super::picture::{self, Ground};
use super::preflight::file::Expected;
use super::printer::{BLEED, Rules};
use super::world::World;
use super::{finish, interior, preflight};
use crate::book::lock::LockFile;
use crate::book::{Book, Changes, Draft, INCH, Seed};
use crate::draw::Width;
use crate::files::Staged;
use crate::{Error, Result};

/// How to build. The default is that of `kakuro build`.
#[derive(Clone, Copy, Default)]
pub struct BuildOptions<'a> {
    /// The folder for the PDF files, in place of `output/<the seed file's stem>`.
    pub out: Option<&'a Path>,
    /// Whether to fail rather than change the lock.
    pub locked: bool,
    /// Told how many puzzles have been generated, of how many.
    pub progress: Option<&'a dyn Fn(usize, usize)>,
}

/// What a build made.
#[derive(Clone, Debug)]
pub struct Summary {
    /// How the puzzles differ from the last build's.
    pub changes: Changes,
    /// The interior's page count.
    pub pages: usize,
    /// The smallest and the largest cell of any puzzle.
    pub cells: RangeInclusive<Width>,
    /// The cover's facts, if the book has a printer.
    pub cover: Option<CoverSummary>,
    /// The PDF files.
    pub files: Vec<PathBuf>,
    /// The lock.
    pub lock: PathBuf,
    /// The author's files that templates read.
    pub files_read: Vec<PathBuf>,
    /// What the author should look at, though it stops nothing.
    pub warnings: Vec<String>,
}

/// The facts of a cover, in inches.
#[derive(Clone, Copy, Debug)]
pub struct CoverSummary {
    /// The printer whose rules both files have passed.
    pub printer: &'static str,
    /// The sheet's width and height, with bleed.
    pub sheet: (f64, f64),
    /// The spine's width.
    pub spine: f64,
    /// Whether the spine is wide enough to carry the title.
    pub has_spine_text: bool,
}

/// Builds the book of a seed file: `interior.pdf`, `cover.pdf` if it names a printer, and the lock
/// beside it. On any error the files of the last build stay as they were.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let (seed_file, out) = (folder.path().join("book.yaml"), folder.path());
/// use kakuro::typeset::{BuildOptions, build};
///
/// let seed = "{ title: Sums, seed: 1, sections: [{ level: easy, size: 6x6, count: 4 }] }";
/// std::fs::write(&seed_file, seed).unwrap();
/// let summary = build(&seed_file, BuildOptions { out: Some(out), ..Default::default() })?;
/// assert_eq!(summary.changes.added, 4);
/// assert!(out.join("interior.pdf").exists());
/// # Ok::<(), kakuro::Error>(())
/// ```
pub fn build(seed_file: &Path, options: BuildOptions) -> Result<Summary> {
    loop {
        if let Some(summary) = attempt(&Seed::open(seed_file)?, options)? {
            return Ok(summary);
        }
    }
}

/// `None` if another process changed the lock meanwhile, so that this book is out of date.
fn attempt(seed: &Seed, options: BuildOptions) -> Result<Option<Summary>> {
    let default_out = Path::new("output").join(seed.path.file_stem().unwrap_or_default());
    let out = options.out.unwrap_or(&default_out);
    let [interior_path, cover_path] = ["interior.pdf", "cover.pdf"].map(|name| out.join(name));

    let file = LockFile::open(seed)?;
    let draft = Draft::new(seed, &file)?;
    foresee(seed, &draft)?;
    if draft.missing() > 0 {
        if options.locked {
            return Err(would_change(&file));
        }
        // Finds a folder that cannot be written to before the long work, not after.
        drop([Staged::new(&interior_path, &[])?, Staged::new(&file.path, &[])?]);
    }
    let absent = draft.absent_files.iter().map(|path| {
        format!("{} is missing, so its section has the puzzles in the lock", path.display())
    });
    let mut warnings: Vec<_> = absent.collect();
    let (book, lock) = draft.finish(options.progress.unwrap_or(&|_, _| ()))?;
    let changes = Changes::between(&file.lock, &lock);
    let lessons_differ = !lock.lesson_grids().eq(file.lock.lesson_grids());
    if options.locked && (lessons_differ || !changes.is_empty()) {
        return Err(would_change(&file));
    }

    let Pdfs { pages, cells, interior, cover, files_read } = render(&book, &mut warnings)?;
    let mut staged = vec![Staged::new(&interior_path, &interior)?];
    let mut files = vec![interior_path.clone()];
    if let Some((bytes, _)) = &cover {
        staged.push(Staged::new(&cover_path, bytes)?);
        files.push(cover_path.clone());
    } else if cover_path.exists() {
        warnings
            .push(format!("{} is from an earlier build, and may not fit", cover_path.display()));
    }
    let is_saved = file.save(if options.locked { &file.lock } else { &lock }, staged)?;
    let (cover, lock) = (cover.map(|(_, facts)| facts), file.path.clone());
    Ok(is_saved.then_some(Summary {
        changes,
        pages,
        cells,
        cover,
        files,
        lock,
        files_read,
        warnings,
    }))
}

fn would_change(file: &LockFile) -> Error {
    let cause = if file.exists() { "it does not match the seed file" } else { "there is no lock" };
    file.blame(Error::unmet(format!("{cause}, and --locked forbids a change")))
        .cure("undo the edit or restore the lock; or build without --locked")
}

/// Refuses all that can be known to fail before anything is generated.
fn foresee(seed: &Seed, draft: &Draft) -> Result<()> {
    let estimate = interior::check(seed, &draft.sizes()?)?;
    let Some(rules) = seed.printer.map(Rules::of) else { return Ok(()) };
    let least_pages = *estimate.pages.start();
    preflight::length::check(seed, rules, estimate.pages, &estimate.per_page)
        .and_then(|()| rules.spine(seed, least_pages))
        .and_then(|_| cover::check(seed, rules))
        .map_err(|error| error.at(seed.path.display()))
}

struct Pdfs {
    pages: usize,
    cells: RangeInclusive<Width>,
    interior: Vec<u8>,
    cover: Option<(Vec<u8>, CoverSummary)>,
    files_read: Vec<PathBuf>,
}

fn render(book: &Book, warnings: &mut Vec<String>) -> Result<Pdfs> {
    let seed = &book.seed;
    let interior::Interior { mut document, cells, per_page, files: mut files_read, .. } =
        interior::typeset(book)?;
    let pages = document.pages.len();
    warnings.append(&mut document.warnings);
    let Some(rules) = seed.printer.map(Rules::of) else {
        let interior = document.pdf(typst_pdf::PdfStandard::V_1_7)?;
        return Ok(Pdfs { pages, cells, interior, cover: None, files_read });
    };
    preflight::length::check(seed, rules, pages..=pages, &per_page)
        .map_err(|error| error.at(seed.path.display()))?;

    let finish_interior = || {
        warnings.extend(picture::flatten(&mut document, Ground::Paper)?);
        warnings.extend(preflight::pages::check_interior(&document.pages, seed, rules)?);
        let bytes = finish::for_printer(document, rules, &seed.title, 0.0)?;
        let expected = Expected { sheet: (seed.trim.width, seed.trim.height), is_cover: false };
        preflight::file::check(&bytes, &expected, rules).map(|()| bytes)
    };
    let mut cover_warnings = Vec::new();
    let finish_cover = || {
        let mut world = World::new(seed)?;
        let cover = finished_cover(book, rules, pages, &mut world, &mut cover_warnings);
        files_read.extend(world.files_read());
        cover
    };
    let (interior, cover) = rayon::join(finish_interior, finish_cover);
    let interior = interior.map_err(|error| error.at("the interior"))?;
    let cover = Some(cover.map_err(|error| error.at("the cover"))?);
    warnings.append(&mut cover_warnings);
    Ok(Pdfs { pages, cells, interior, cover, files_read })
}

fn finished_cover(
    book: &Book,
    rules: &Rules,
    pages: usize,
    world: &mut World,
    warnings: &mut Vec<String>,
) -> Result<(Vec<u8>, CoverSummary)> {
    let seed = &book.seed;
    let spine = rules.spine(seed, pages)?;
    if rules.doubts_spine(spine, pages, seed.paper) {
        let inches = spine / INCH;
        warnings
            .push(format!("a `spine` of {inches:.3} in is unlikely for {pages} pages; check it"));
    }
    let sheet = Sheet::new(seed.trim, spine, pages >= rules.spine_text_from);
    let mut document = cover::typeset(book, &sheet, rules, world)?;
    warnings.append(&mut document.warnings);
    let has_spine_text = preflight::pages::check_cover(&document.pages[0], &sheet)?;
    let bytes = finish::for_printer(document, rules, &seed.title, BLEED)?;
    let expected = Expected { sheet: (sheet.width, sheet.height), is_cover: true };
    preflight::file::check(&bytes, &expected, rules)?;
    let (sheet, spine) = ((sheet.width / INCH, sheet.height / INCH), spine / INCH);
    Ok((bytes, CoverSummary { printer: rules.name, sheet, spine, has_spine_text }))
}
