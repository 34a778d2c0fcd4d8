//! `kakuro publish`.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use kakuro::book::{Section, Settings};
use kakuro::build::{self, BuildOptions};
use kakuro::play::{Archive, Calendar, Daily, Published, Verified, Wanted, parse_date, today};
use kakuro::puzzle::Size;
use kakuro::solve::Level;
use kakuro::{Error, Reason, Result, files};

use super::input::Input;
use super::terminal;

/// Adds a day's puzzle to the archive that the player shows
#[derive(clap::Args)]
#[command(after_help = "A published date never changes, and no puzzle appears twice.

Examples:
  kakuro publish --archive daily
  kakuro publish --archive daily --date 2027-12-25 --size 16 --level hard
  kakuro publish --archive daily --from book.lock --number 12
  kakuro publish --archive daily --book book.yaml
  kakuro publish --archive daily --export site")]
pub struct Args {
    /// The archive's folder, which is made if need be
    #[arg(long, value_name = "DIR")]
    archive: PathBuf,
    /// The day; a future one stays hidden until it comes [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// COLSxROWS, counting the clue row and the clue column [default: by the day of the week]
    #[arg(long, value_name = "S")]
    size: Option<Size>,
    /// easy, medium, hard or expert [default: by the day of the week]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Any text. Whoever knows it can work out the puzzles to come [default: random]
    #[arg(long, value_name = "X")]
    seed: Option<String>,
    /// Publish a puzzle of your own from a file, a lock or a URL
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["size", "level", "seed"])]
    from: Option<PathBuf>,
    /// Which puzzle of --from, counted from 1
    #[arg(long, value_name = "N", requires = "from")]
    number: Option<usize>,
    /// Publish every dated puzzle of a book that you have built, each on its own date
    #[arg(long, value_name = "SEED.yaml", conflicts_with_all = ["date", "size", "level", "seed", "from"])]
    book: Option<PathBuf>,
    /// Only this section of --book: its id, its title, or its number from 1
    #[arg(long, value_name = "NAME", requires = "book")]
    section: Option<String>,
    /// Publish nothing, and copy the days up to today into the static site in this folder
    #[arg(long, value_name = "SITE", conflicts_with_all = ["date", "size", "level", "seed", "from", "book"])]
    export: Option<PathBuf>,
}

pub fn run(
    Args { archive, date, size, level, seed, from, number, book, section, export: site }: Args,
) -> Result<()> {
    if let Some(site) = site {
        return export(&Archive::open(&archive)?, &site);
    }
    if let Some(book) = book {
        return publish_book(&Archive::at(&archive), &book, section.as_deref());
    }
    let date = date.map_or_else(today, Ok)?;
    let wanted = match from {
        Some(from) => Wanted::Own(Input::open(&from)?.pick(number)?),
        None => Wanted::New { size, level, seed },
    };
    let Published { daily, is_new, damaged } = Archive::at(&archive).publish(date, &wanted)?;
    warn_of(&damaged);
    let kind = format!("{}, {}", daily.verified.puzzle.size(), daily.verified.level_name());
    if is_new {
        terminal::tell(format_args!("Published {date}: {kind}."));
    } else {
        terminal::tell(format_args!("{date} is already published, and stays: {kind}."));
    }
    Ok(())
}

fn publish_book(archive: &Archive, seed_file: &Path, section: Option<&str>) -> Result<()> {
    if files::has_extension(seed_file, "lock") {
        let error = Error::bad_input("this is a lock").at(seed_file.display());
        return Err(error.help("give the book's seed file, such as book.yaml"));
    }
    let settings = Settings::open(seed_file)?;
    // Only locked puzzles are sure to be the ones on paper.
    let made = build::plan(&settings, BuildOptions { locked: true, ..BuildOptions::default() })
        .and_then(|plan| plan.make())
        .map_err(|error| match error.reason {
            Some(Reason::Locked) => Error::unmet("the book has not been built with these puzzles")
                .at(seed_file.display())
                .help("run `kakuro build` first, so that paper and web agree"),
            _ => error,
        })?;
    let is_wanted = |(Section { plan, .. }, number): &(&Section, usize)| {
        let names = [plan.id.clone(), plan.title.clone(), Some(number.to_string())];
        section.is_none_or(|wanted| names.iter().flatten().any(|name| name == wanted))
    };
    let sections = made.book.sections.iter().zip(1..).filter(is_wanted);
    let days: Vec<_> = (sections.flat_map(|(section, _)| &section.puzzles))
        .filter_map(|it| {
            let verified = Verified { puzzle: it.puzzle.clone(), level: it.level };
            Some(Daily { date: it.date?, verified })
        })
        .collect();
    let dates = || days.iter().map(|daily| daily.date);
    let Some((first, last)) = dates().min().zip(dates().max()) else {
        let named = section.map(|name| format!(" called `{name}`")).unwrap_or_default();
        return Err(Error::bad_input(format!("it has no dated section{named}"))
            .at(seed_file.display())
            .help("a section has dates if it has a `start`, such as start: 2028-01-01"));
    };
    let (new, damaged) = archive.publish_all(&days)?;
    warn_of(&damaged);
    terminal::tell(format_args!(
        "Published {first} to {last}: {new} new, {} already there. Each stays hidden until its day.",
        days.len() - new
    ));
    Ok(())
}

fn export(archive: &Archive, site: &Path) -> Result<()> {
    if !site.is_dir() {
        return Err(Error::bad_input("there is no such folder")
            .at(site.display())
            .help("name the site's folder, from kakuro-site.zip or `web/build-site`"));
    }
    let (today, file) = (today()?, site.join(Calendar::FILE));
    let earlier = match files::read_bytes(&file, files::INPUT_LIMIT_MIB) {
        Err(error) if error.reason == Some(Reason::Missing) => Calendar::default(),
        bytes => Calendar::from_json(&String::from_utf8_lossy(&bytes?), today)
            .map_err(|error| error.at(file.display()))?,
    };
    let (calendar, damaged) = archive.export(today, &earlier)?;
    warn_of(&damaged);
    files::write(&file, calendar.to_json().as_bytes())?;
    let count = calendar.days().len();
    let days = if count == 1 { "day" } else { "days" };
    terminal::tell(format_args!("Wrote {}: {count} {days}, up to {today}.", file.display()));
    Ok(())
}

/// Warns of damaged files. Players would only see those as days without a puzzle.
pub fn warn_of(damaged: &[Error]) {
    for error in damaged {
        terminal::tell(format_args!("warning: {error}"));
    }
}
