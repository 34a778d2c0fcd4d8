//! From a book's puzzles to the files of its editions.

use std::path::PathBuf;

use super::on_sale;
use super::options::BuildOptions;
use super::planning::{BuildPlan, Made};
use crate::Result;
use crate::book::{Book, Changes, NextLock};
use crate::typeset::{self, Facts, Files};

pub(super) const INTERIOR: &str = "interior.pdf";
pub(super) const COVER: &str = "cover.pdf";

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
}

/// One edition of a built book.
#[derive(Clone, Debug)]
pub struct Edition {
    /// Its name, which is its folder's; `None` for the book itself.
    pub name: Option<String>,
    /// Its measures and its cost.
    pub facts: Facts,
    /// Its files' names inside the output folder.
    pub files: Vec<PathBuf>,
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
    let mut outputs = Outputs { changes, lock, editions, files, files_read, warnings };
    for settings in options.editions(&book.settings)? {
        options.go_on()?;
        let edition = book.or_edition(settings.edition.as_deref())?;
        outputs.add(&edition, options.locked).map_err(|error| settings.in_edition(error))?;
    }
    Ok(outputs)
}

impl Outputs {
    fn add(&mut self, book: &Book, locked: bool) -> Result<()> {
        let (laid_out, name) = (typeset::lay_out(book)?, book.settings.edition.clone());
        self.warnings.extend(on_sale::hold(
            &mut self.lock,
            &book.settings,
            &laid_out.facts,
            locked,
        )?);
        for warning in &laid_out.warnings {
            match &name {
                _ if self.warnings.contains(warning) => {}
                Some(name) => self.warnings.push(format!("the edition {name}: {warning}")),
                None => self.warnings.push(warning.clone()),
            }
        }
        self.files_read.extend_from_slice(&laid_out.files_read);
        let mut edition = Edition { name, facts: laid_out.facts.clone(), files: Vec::new() };
        let Files { interior, cover } = laid_out.pdfs()?;
        for (file, bytes) in [(INTERIOR, interior)].into_iter().chain(cover.map(|it| (COVER, it))) {
            let path: PathBuf = edition.name.as_deref().into_iter().chain([file]).collect();
            edition.files.push(path.clone());
            self.files.push((path, bytes));
        }
        self.editions.push(edition);
        Ok(())
    }
}
