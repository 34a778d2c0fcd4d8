//! Generating the puzzles that a section still needs to reach its count.

use std::collections::HashSet;
use std::sync::Arc;

use super::cache::{Cache, Proved, in_parallel};
use super::choices::Order;
use super::lock::{Group, Origin};
use super::settings::{SectionPlan, kind_mends};
use crate::generate::{Batch, Generated, Spec};
use crate::puzzle::Fingerprint;
use crate::{Error, Mend, Result};

/// With this many puzzles to a page or more, `order: even` only has to share them out well. With
/// fewer, the puzzles must also be made of similar effort.
const PER_PAGE_TO_DEAL: usize = 4;

/// How the efforts of a kind's new puzzles follow each other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Efforts {
    /// All over the level.
    Spread,
    /// The same, the least first. Dated puzzles never move, so this is their only order of effort.
    Rising,
    /// Near that of the first, which is typical of its level.
    Alike,
}

impl Efforts {
    pub fn of(plan: &SectionPlan) -> Self {
        match plan.order {
            Order::Effort if plan.dates.is_some() => Self::Rising,
            Order::Even if plan.per_page.is_none_or(|count| count < PER_PAGE_TO_DEAL) => {
                Self::Alike
            }
            _ => Self::Spread,
        }
    }
}

/// The puzzles that `group` lacks, in the order in which they arrive. None is `taken`, and all are
/// added to that.
pub fn top_up(
    group: &Group,
    plan: &SectionPlan,
    taken: &mut HashSet<Fingerprint>,
    cache: &Cache,
    tick: &mut dyn FnMut() -> Result<()>,
) -> Result<Vec<Arc<Proved>>> {
    let Origin::Generated { specs, seed } = &group.origin else { return Ok(Vec::new()) };
    let (mut arrivals, efforts) = (Vec::new(), Efforts::of(plan));
    // A kind that has several turns in a cycle has one stream for them all.
    let kinds = specs.iter().enumerate().filter(|&(turn, spec)| !specs[..turn].contains(spec));
    for (_, spec) in kinds {
        let is_its = |arrival: &usize| group.origin.spec_of(*arrival) == Some(spec);
        let missing: Vec<_> = group.missing().into_iter().filter(is_its).collect();
        if missing.is_empty() {
            continue;
        }
        let mut batch = batch_for(group, spec, seed)?.spelling(plan.secret.as_ref());
        batch.resume_at(group.slots.iter().filter(|slot| is_its(&slot.arrival)).count());
        batch.expect(if efforts == Efforts::Alike { 1 } else { missing.len() });
        let first = group.slots.iter().filter(|it| is_its(&it.arrival)).min_by_key(|it| it.arrival);
        let mut model = first.map(|slot| slot.grid.puzzle()).transpose()?;
        let (mut made, mut is_alike) = (Vec::new(), efforts == Efforts::Alike);
        for &arrival in &missing {
            tick()?;
            let near = model.as_ref().filter(|_| is_alike).map(|it| batch.next_near(it, taken));
            // A small board may run out of like puzzles. If pages are then uneven, the build says so.
            is_alike &= !matches!(near, Some(Err(_)));
            let next = near.and_then(Result::ok).map_or_else(|| batch.next_new(taken), Ok);
            let next = next.map_err(|error| match model {
                // A lower count cannot leave out a date that comes before those of locked puzzles.
                Some(_) if group.in_book().any(|slot| slot.arrival > arrival) => error,
                Some(_) => error.mend(Mend::set(plan.key("count"), arrival - 1)),
                None => offer_another_kind(error, (group, plan), spec, seed),
            })?;
            model.get_or_insert_with(|| next.puzzle.clone());
            made.push(next);
        }
        let mut made = in_parallel(&made, |made| {
            let Generated { puzzle, solution, .. } = made.clone();
            cache.add(puzzle, solution)
        })?;
        if efforts == Efforts::Rising {
            made.sort_by_key(|proved| proved.grade.effort);
        }
        arrivals.extend(missing.into_iter().zip(made));
    }
    arrivals.sort_by_key(|&(arrival, _)| arrival);
    Ok(arrivals.into_iter().map(|(_, proved)| proved).collect())
}

/// Adds a mend to the error of a kind that has given no puzzle.
fn offer_another_kind(
    error: Error,
    (group, plan): (&Group, &SectionPlan),
    spec: &Spec,
    seed: &str,
) -> Error {
    kind_mends::for_failure(plan, *spec, error, |other| {
        try_kind((group, plan), other, seed).is_ok()
    })
}

fn try_kind((group, plan): (&Group, &SectionPlan), spec: &Spec, seed: &str) -> Result<()> {
    batch_for(group, spec, seed)?
        .spelling(plan.secret.as_ref())
        .next_new(&mut HashSet::new())
        .map(drop)
}

/// Makes one puzzle of each kind that a new group asks for, and fails if one cannot be made.
pub fn try_kinds(group: &Group, plan: &SectionPlan) -> Result<()> {
    let (Origin::Generated { specs, seed }, []) = (&group.origin, &group.slots[..]) else {
        return Ok(());
    };
    let trial = |spec| {
        try_kind((group, plan), spec, seed)
            .map_err(|error| offer_another_kind(error, (group, plan), spec, seed))
    };
    specs.iter().take(group.count).try_for_each(trial)
}

/// A stream of puzzles for `group`, whose blocks differ from those of the puzzles that it has.
pub fn batch_for(group: &Group, spec: &Spec, seed: &str) -> Result<Batch> {
    let mut batch = Batch::new(*spec, seed, group.rank)?;
    for slot in group.in_book() {
        batch.avoid_layout_of(&slot.grid.puzzle()?);
    }
    Ok(batch)
}
