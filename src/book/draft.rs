//! From a seed file and its lock to a book and its next lock.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::Path;
use std::sync::Arc;

use super::cache::{Cache, Proved, in_parallel};
use super::changes::Changes;
use super::choices::MOST_PUZZLES;
use super::content::{Book, NumberedPuzzle, Section};
use super::guests::Guests;
use super::lock::{Group, Lock, LockFile, PuzzleSlot};
use super::order::{arrange, unevenness};
use super::pairing;
use super::repeats::refuse_repeats;
use super::secrets;
use super::series::Series;
use super::settings::{SectionPlan, Settings, Supply, too_many_puzzles};
use super::top_up::{Efforts, top_up, try_kinds};
use super::upgrade::add_standings;
use crate::puzzle::{Fingerprint, Secret};
use crate::{Error, Result};

/// If sections have at least this many new puzzles each, one trial puzzle of each kind is made
/// first, which costs 5% at most. A kind that cannot be made is then refused at once, and not after
/// all the sections before it have been generated.
const PUZZLES_PER_TRIAL: usize = 20;

impl Book {
    /// The book of a seed file: its lock's puzzles, and new ones where those fall short. Nothing
    /// is written; [`crate::build::build`] saves the lock and the PDF files.
    pub fn open(seed_file: &Path) -> Result<Self> {
        let settings = Settings::open(seed_file)?;
        Draft::new(&settings, Cache::default())?.join_series()?.finish(&|_, _| Ok(()))
    }
}

/// A book before anything is generated: each section holds what the lock and the files give it.
pub(crate) struct Draft<'a> {
    settings: &'a Settings,
    cache: Cache,
    pub file: LockFile,
    /// The next lock. Its first groups are the sections'.
    pub lock: Lock,
    /// What no new puzzle may repeat.
    taken: HashSet<Fingerprint>,
    pub warnings: Vec<String>,
}

impl<'a> Draft<'a> {
    /// Reads the lock and the named files of puzzles, and gives each section what it takes of them.
    pub fn new(settings: &'a Settings, cache: Cache) -> Result<Self> {
        cache.trim();
        let file = LockFile::open(settings)?;
        let mut lock = pairing::pair(settings, &file.lock)?;
        lock.skipped_numbers = settings.first_number - 1;
        let (mut guests, mut total) = (Guests::new(settings, &cache), 0);
        for (plan, group) in settings.sections.iter().zip(&mut lock.groups) {
            add_standings(group, &cache).map_err(|error| file.locate(error))?;
            if let Supply::Files { names, level } = &plan.supply {
                guests.admit(group, names, *level)?;
                group.count = group.in_book().count();
            } else {
                group.slots.iter_mut().for_each(|slot| slot.in_book = slot.arrival <= group.count);
            }
            total += group.count;
            match (group.count, total) {
                (0, _) => return Err(settings.at_key(&plan.key("from"), nothing_to_take(plan))),
                (_, ..=MOST_PUZZLES) => arrange(group, plan),
                _ => return Err(settings.locate(plan, too_many_puzzles())),
            }
        }
        let warnings = guests.warnings(&lock);
        Ok(Self { settings, cache, file, lock, taken: HashSet::new(), warnings })
    }

    /// Proves the locked puzzles, and checks that none repeats another in this book or in the other
    /// volumes.
    pub fn join_series(mut self) -> Result<Self> {
        let series = Series::open(self.settings)?;
        let sections = self.settings.sections.iter().zip(self.groups());
        let plans = sections.flat_map(|(plan, group)| group.in_book().map(move |_| plan));
        let proved = self.prove()?.into_iter().map(|(_, proved)| proved);
        let warning = refuse_repeats(self.settings, &self.file, &series, plans.zip(proved))?;
        self.warnings.extend(warning);
        secrets::check(self.settings, &self.file, self.groups(), &self.cache)?;
        pairing::assign_streams(&mut self.lock.groups, &series.streams);
        if self.missing() > 0 {
            self.taken = series.taken_with(&self.lock).map_err(|error| self.file.locate(error))?;
        }
        self.warnings.extend(series.unbuilt.iter().map(|path| {
            format!("{} is not there yet; its book will avoid this one when built", path.display())
        }));
        Ok(self)
    }

    fn groups(&self) -> &[Group] {
        &self.lock.groups[..self.settings.sections.len()]
    }

    /// How many puzzles are in neither the lock nor a file.
    pub fn missing(&self) -> usize {
        self.groups().iter().map(|group| group.missing().len()).sum()
    }

    /// How it differs from the last build, not counting the puzzles that are still to be made.
    pub fn changes(&self) -> Changes {
        Changes::between(&self.file.lock, &self.lock)
    }

    /// For each section, a hash of all the inputs that determine its new puzzles, including those
    /// of the earlier sections.
    fn requests(&self) -> Vec<u64> {
        let mut request = self.taken.iter().map(hash).fold(0, u64::wrapping_add);
        let requests = self.settings.sections.iter().zip(self.groups()).map(|(plan, group)| {
            let codes =
                group.in_book().map(|slot| hash(&slot.grid.code)).fold(0, u64::wrapping_add);
            let own = (&group.origin, group.rank, group.missing(), codes, Efforts::of(plan));
            request = hash((request, own, plan.secret.as_ref().map(Secret::digits)));
            request
        });
        requests.collect()
    }

    /// Generates what is missing. `progress` is told how many are done and the total, and can stop
    /// the work by returning an error.
    pub fn finish(&mut self, progress: &dyn Fn(usize, usize) -> Result<()>) -> Result<Book> {
        let requests = self.requests();
        let sections = self.settings.sections.iter().zip(self.groups()).zip(&requests);
        let lacking = sections.filter(|&(_, &request)| self.cache.made(request).is_none());
        let lacking: Vec<_> = lacking.map(|(section, _)| section).collect();
        let (mut done, total) = (0.., lacking.iter().map(|(_, group)| group.missing().len()).sum());
        if total >= PUZZLES_PER_TRIAL * lacking.len() {
            for (plan, group) in lacking.into_iter().skip(1) {
                progress(0, total)?;
                try_kinds(group, plan).map_err(|error| self.settings.locate(plan, error))?;
            }
        }
        let mut tick = || progress(done.next().unwrap_or(total), total);
        let sections = self.settings.sections.iter().zip(&mut self.lock.groups).zip(requests);
        for ((plan, group), request) in
            sections.filter(|((_, group), _)| !group.missing().is_empty())
        {
            let made = match self.cache.made(request) {
                Some(made) => made,
                None => top_up(group, plan, &mut self.taken, &self.cache, &mut tick)
                    .map_err(|error| self.settings.locate(plan, error))?,
            };
            for (arrival, proved) in group.missing().into_iter().zip(&made) {
                self.taken.insert(proved.fingerprint);
                group.add(arrival, proved.grid.clone(), proved.standing());
            }
            self.cache.keep_made(request, made);
            arrange(group, plan);
        }
        let sections = self.settings.sections.iter().zip(&self.lock.groups);
        self.warnings.extend(sections.filter_map(|(plan, it)| unevenness(it, plan, self.settings)));
        if total > 0 {
            progress(total, total)?;
        }
        self.book()
    }

    /// The book, once it has all its puzzles.
    fn book(&self) -> Result<Book> {
        let mut proved = self.prove()?.into_iter().zip(self.lock.numbers());
        let section = |(plan, group): (&SectionPlan, &Group)| {
            let prizes = secrets::prizes(plan, group, &self.cache)?;
            let made = prizes.into_iter().zip(proved.by_ref()).enumerate();
            let puzzles = made.map(|(index, (prize, ((slot, proved), number)))| NumberedPuzzle {
                number,
                puzzle: proved.puzzle.clone(),
                solution: proved.solution.clone(),
                grade: proved.grade.clone(),
                level: group.level_of(slot).unwrap_or(proved.grade.level),
                date: plan.date(index),
                prize,
            });
            Ok(Section { plan: plan.clone(), puzzles: puzzles.collect() })
        };
        let sections = self.settings.sections.iter().zip(self.groups()).map(section);
        Ok(Book { sections: sections.collect::<Result<_>>()?, settings: self.settings.clone() })
    }

    /// Every puzzle that the book has so far, in order.
    fn prove(&self) -> Result<Vec<(&PuzzleSlot, Arc<Proved>)>> {
        let slots = self.groups().iter().flat_map(|it| it.in_book().map(|slot| (&it.origin, slot)));
        let proved = in_parallel(&slots.collect::<Vec<_>>(), |&(origin, slot)| {
            let proved = self.cache.prove_locked(&slot.grid)?;
            match origin.spec_of(slot.arrival) {
                Some(spec) if spec.size != proved.puzzle.size() => {
                    Err(slot.grid.damaged(&format!("this puzzle is not {}", spec.size)))
                }
                _ => Ok((slot, proved)),
            }
        });
        proved.map_err(|error| self.file.locate(error))
    }
}

/// Only ever compared within one run, so it need not be stable between releases.
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn nothing_to_take(plan: &SectionPlan) -> Error {
    let level = plan.level().map(|level| format!("{level} ")).unwrap_or_default();
    Error::unmet(format!("this section's files have no {level}puzzle"))
        .help("remove the section, or change its `from` or its `level`")
}
