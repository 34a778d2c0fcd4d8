//! Finding each section's puzzles in the lock, after any edit of the seed file.
//!
//! A dated puzzle goes to the section that has its date (`dates.rs`). Any other section takes the
//! whole group that it is known to be (`partners.rs`).

mod dates;
mod partners;

use std::collections::{HashMap, HashSet};
use std::mem::take;

use self::partners::Matcher;
use super::lock::{Group, Lock, LockFile, Origin};
use super::settings::{SectionPlan, Settings, Supply};
use crate::Result;
use crate::generate::Spec;

/// An `id` for each section, in order. Writing them into the seed file moves no puzzle.
pub fn section_ids(settings: &Settings) -> Result<Vec<String>> {
    let groups = pair(settings, &LockFile::open(settings)?.lock)?.groups.into_iter();
    Ok(groups.take(settings.sections.len()).map(|group| group.id).collect())
}

/// The next lock: a group for each section, in order and empty where `lock` has none, and then the
/// groups that are left over.
pub fn pair(settings: &Settings, lock: &Lock) -> Result<Lock> {
    let mut next: Vec<_> = settings.sections.iter().map(|plan| blank(settings, plan)).collect();
    let mut lock = lock.clone();
    let matcher = Matcher::new(settings, &next, &lock.groups);
    // For each section, the group whose id it takes over.
    let (mut sources, drawn_on) = dates::hand_over(&matcher, &mut next, &mut lock.groups)?;
    for (section, group) in whole_groups(&matcher, (&next, &sources), (&lock.groups, &drawn_on))? {
        sources[section] = Some(group);
        (next[section].rank, next[section].slots) =
            (lock.groups[group].rank, take(&mut lock.groups[group].slots));
    }
    let mut ids: HashSet<_> = next.iter().map(|section| section.id.clone()).collect();
    for (section, source) in next.iter_mut().zip(sources) {
        let Some(source) = source.map(|index| &mut lock.groups[index]) else { continue };
        section.replaced = take(&mut source.replaced);
        if !section.is_id_typed && ids.insert(source.id.clone()) {
            section.id.clone_from(&source.id);
        }
    }
    lock.groups.retain(|group| !group.slots.is_empty() || !group.replaced.is_empty());
    lock.groups.iter_mut().flat_map(|it| &mut it.slots).for_each(|slot| slot.in_book = false);
    lock.groups.splice(..0, next);
    lock.give_ids();
    Ok(lock)
}

fn blank(settings: &Settings, plan: &SectionPlan) -> Group {
    let (origin, dates) = match &plan.supply {
        Supply::Generated { specs, .. } => {
            (Origin::Generated { specs: specs.clone(), seed: settings.seed.clone() }, plan.dates)
        }
        // Their files say which puzzle has which date.
        Supply::Files { names, level } => {
            let names = names.iter().map(|name| name.to_string_lossy().into_owned()).collect();
            (Origin::Files { names, level: *level }, None)
        }
    };
    Group {
        origin,
        id: plan.id.clone().unwrap_or_default(),
        is_id_typed: plan.id.is_some(),
        rank: 0,
        place: plan.index + 1,
        title: plan.title.clone(),
        count: plan.count().unwrap_or(0),
        dates,
        slots: Vec::new(),
        replaced: Vec::new(),
    }
}

/// Pairs the remaining sections with the remaining groups: those that neither got nor gave any
/// puzzle by its date.
fn whole_groups(
    matcher: &Matcher,
    (sections, sources): (&[Group], &[Option<usize>]),
    (groups, drawn_on): (&[Group], &HashSet<usize>),
) -> Result<Vec<(usize, usize)>> {
    let mut alike: HashMap<&Origin, [Vec<usize>; 2]> = HashMap::new();
    for index in (0..sections.len()).filter(|&index| sources[index].is_none()) {
        alike.entry(&sections[index].origin).or_default()[0].push(index);
    }
    for (index, group) in groups.iter().enumerate() {
        if !drawn_on.contains(&index) && !group.slots.is_empty() {
            alike.entry(&group.origin).or_default()[1].push(index);
        }
    }
    // In the book's order, so that a refusal is always about the same section.
    let mut pairs = Vec::new();
    for [asked, locked] in sections.iter().filter_map(|section| alike.remove(&section.origin)) {
        let [own, theirs] = [(&asked, sections), (&locked, groups)]
            .map(|(indices, all)| Vec::from_iter(indices.iter().map(|&index| &all[index])));
        // A dated section and a dated group that are both left over share no date, so they cannot
        // be a pair.
        let fits = |one: &Group, other: &Group| one.dates.is_none() || other.dates.is_none();
        let partners = asked.iter().zip(matcher.partners(&own, &theirs, fits)?);
        pairs.extend(partners.filter_map(|(&section, found)| Some((section, locked[found?]))));
    }
    Ok(pairs)
}

/// Gives each new group random streams that no other has drawn on, here or in `other_volumes`.
/// A volume that shared one would have to make all of the earlier one's puzzles to skip them.
pub fn assign_streams(groups: &mut [Group], other_volumes: &[(Origin, usize)]) {
    let streams = |origin: &Origin| match origin {
        Origin::Generated { specs, seed } => specs.iter().map(|it| (*it, seed.clone())).collect(),
        Origin::Files { .. } => Vec::new(),
    };
    let (new, old): (Vec<_>, Vec<_>) = groups.iter_mut().partition(|group| group.slots.is_empty());
    let mut used: HashMap<(Spec, String), HashSet<usize>> = HashMap::new();
    let others = other_volumes.iter().map(|(origin, rank)| (origin, *rank));
    for (origin, rank) in others.chain(old.iter().map(|group| (&group.origin, group.rank))) {
        streams(origin).into_iter().for_each(|it| _ = used.entry(it).or_default().insert(rank));
    }
    for group in new {
        let own = streams(&group.origin);
        let ranks: Vec<_> = own.iter().filter_map(|stream| used.get(stream)).collect();
        while ranks.iter().any(|ranks| ranks.contains(&group.rank)) {
            group.rank += 1;
        }
        own.into_iter().for_each(|it| _ = used.entry(it).or_default().insert(group.rank));
    }
}
