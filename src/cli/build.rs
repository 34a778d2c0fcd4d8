//! `kakuro build`.

use std::cell::OnceCell;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use kakuro::Result;
use kakuro::book::Changes;
use kakuro::build::{BuildOptions, Cache, Edition, FileKind, Summary};
use kakuro::files::folder_of;

use super::book_args::BookArgs;
use super::terminal::{self, tell};
use super::watch;

/// Makes a book's PDF files from its seed file
///
/// Writes interior.pdf, and cover.pdf and cover-guide.png if the seed file names a printer; each of its `editions` gets
/// a folder with the same. The puzzles are kept in a lock beside the seed file, so that later
/// builds give the same ones.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kakuro build book.yaml
  kakuro build book.yaml --watch
  kakuro build book.yaml --edition hardback
  kakuro build book.yaml --locked --out reprint")]
pub struct Args {
    #[command(flatten)]
    book: BookArgs,
    /// Fail rather than change the lock
    #[arg(long)]
    locked: bool,
    /// Build again whenever the seed file, or a file that it uses, changes
    #[arg(long)]
    watch: bool,
    /// Write only the cover's guide, to this PNG file, even if `cover.wrap` no longer fits
    #[arg(long, value_name = "FILE", conflicts_with_all = ["watch", "out"])]
    guide: Option<PathBuf>,
}

pub fn run(Args { book, locked, watch, guide }: Args) -> Result<()> {
    book.jobs.apply()?;
    let cache = Cache::default();
    let options = BuildOptions { locked, cache: Some(&cache), ..book.options() };
    if let Some(path) = guide {
        kakuro::build::cover_guide(&book.seed_file, options, &path)?;
        line("Wrote", &path.display());
        return Ok(());
    }
    let build = || build(&book.seed_file, options);
    if watch { watch::run(&book.seed_file, build) } else { build().map(drop) }
}

fn build(seed_file: &Path, options: BuildOptions) -> Result<Summary> {
    let bar = OnceCell::new();
    let progress = |done: usize, total: usize| {
        let bar = bar.get_or_init(|| terminal::progress("Making puzzles", total as u64));
        bar.set_position(done as u64);
        if done == total {
            bar.set_message("Setting pages");
        }
    };
    let summary =
        kakuro::build::build(seed_file, BuildOptions { progress: Some(&progress), ..options });
    drop(bar);
    summary.inspect(report)
}

fn report(summary: &Summary) {
    report_notes(summary);
    report_changes(&summary.changes);
    let Changes { kept, added, dropped, .. } = &summary.changes;
    let (count, dropped) = (kept + added, dropped.len());
    line("Puzzles", &format_args!("{count} ({kept} kept, {added} added, {dropped} dropped)"));
    line("Lock", &format_args!("{} (keep it with the seed file)", summary.lock.display()));
    report_editions(summary);
}

pub fn report_notes(Summary { warnings, notes, .. }: &Summary) {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    terminal::note(notes);
}

pub fn report_editions(Summary { out, editions, .. }: &Summary) {
    for Edition { name, facts, files } in editions {
        if let Some(name) = name {
            tell("");
            line("Edition", name);
        }
        facts.lines().iter().for_each(|(heading, words)| line(heading, words));
        facts.cheaper.iter().for_each(|other| line("Or", other));
        for files in files.chunk_by(|one, next| [one.1, next.1] == [FileKind::Page; 2]) {
            let path = out.join(&files[0].0);
            match files.len() {
                1 => line("Wrote", &path.display()),
                count => {
                    line("Wrote", &format_args!("{count} files in {}", folder_of(&path).display()))
                }
            }
        }
    }
}

fn line(heading: &str, words: &dyn Display) {
    tell(format_args!("{heading:8} {words}"));
}

fn report_changes(changes: &Changes) {
    if !changes.dropped.is_empty() {
        let (puzzles, them) = match changes.dropped.len() {
            1 => ("the puzzle that was", "it"),
            _ => ("the puzzles that were", "them"),
        };
        tell(format_args!(
            "warning: this edit dropped {puzzles} numbered {}\n  help: the lock still holds \
             {them}; undo the edit and build again to have {them} back",
            changes.dropped_ranges()
        ));
    }
    if changes.restored > 0 {
        tell(format_args!("note: dropped puzzles are back in the book: {}", changes.restored));
    }
    if changes.moved > 0 {
        tell(format_args!("note: numbers moved for {} of the kept puzzles", changes.moved));
    }
}
