//! A section's `secret`: the cells that spell it, and the puzzles that cannot.
//!
//! A secret is no part of the lock, so adding or changing one moves no puzzle.

use std::collections::HashMap;

use super::cache::{Cache, in_parallel};
use super::changes::ranges;
use super::lock::{Group, Lock, LockFile, own_ids};
use super::pairing::pair;
use super::settings::{SectionPlan, Settings};
use crate::generate::Spec;
use crate::puzzle::{DigitSet, Prize, Secret};
use crate::solve::PrizeCells;
use crate::{Error, Mend, Result};

/// The lettered cells of each of a section's puzzles, in order.
pub fn prizes(plan: &SectionPlan, group: &Group, cache: &Cache) -> Result<Vec<Prize>> {
    let Some(secret) = &plan.secret else { return Ok(vec![Prize::default(); group.count]) };
    in_parallel(&Vec::from_iter(group.in_book()), |slot| {
        let proved = cache.prove_locked(&slot.grid)?;
        let fixed = group.origin.spec_of(slot.arrival).map(Spec::fixed_digits).unwrap_or_default();
        PrizeCells::Spelling { secret: secret.clone(), fixed }.of(&proved.puzzle, &proved.solution)
    })
}

/// Refuses a section with a guest or a locked puzzle that lacks a digit of its secret. New puzzles
/// are made to have them all.
pub fn check(settings: &Settings, file: &LockFile, groups: &[Group], cache: &Cache) -> Result<()> {
    for (plan, group) in settings.sections.iter().zip(groups) {
        let Some(secret) = &plan.secret else { continue };
        let (mut places, mut codes, mut lacking) = (Vec::new(), Vec::new(), DigitSet::EMPTY);
        for (slot, place) in group.in_book().zip(1..) {
            let proved = cache.prove_locked(&slot.grid)?;
            let lacks = secret.digits() - proved.puzzle.hidden_digits(&proved.solution);
            if !lacks.is_empty() {
                lacking |= lacks;
                places.push(place);
                codes.push(&slot.grid.code);
            }
        }
        if places.is_empty() {
            continue;
        }
        let digits = Vec::from_iter(lacking.iter().map(|digit| digit.to_string())).join(" or ");
        let error = Error::unmet(format!(
            "{} of this section's {} puzzles cannot spell the secret, as no empty cell holds a \
             {digits}",
            places.len(),
            group.in_book().count()
        ));
        let error = match plan.count() {
            Some(_) => offer_new_puzzles(error, (settings, plan), (file, groups), &codes),
            None => error.help(format!(
                "change the secret, or take these out of your files: the section's number {}",
                ranges(&places)
            )),
        };
        return Err(settings.at_key(&plan.key("secret"), error.mend(Mend::remove(""))));
    }
    Ok(())
}

/// Says how to get new puzzles in place of the locked ones with these `codes`.
fn offer_new_puzzles(
    error: Error,
    (settings, plan): (&Settings, &SectionPlan),
    (file, groups): (&LockFile, &[Group]),
    codes: &[&String],
) -> Error {
    // `replace` can swap only the puzzles of the last build.
    let numbered = file
        .lock
        .numbered()
        .zip(file.lock.numbers())
        .filter(|(grid, _)| codes.contains(&&grid.code));
    let numbers = Vec::from_iter(numbered.map(|(_, number)| number));
    let error = error.help(match numbers[..] {
        [] => "build once without the secret, and then add it again".into(),
        _ => format!(
            "swap them with `kakuro replace {} {}`",
            settings.path.display(),
            ranges(&numbers)
        ),
    });
    // A date keeps its puzzle whatever the id.
    let is_unused = |id: &String| groups.iter().chain(&file.lock.groups).all(|it| it.id != *id);
    let id = own_ids().find(is_unused).filter(|_| plan.dates.is_none());
    id.into_iter().fold(error, |it, id| it.mend(Mend::set(plan.key("id"), id).costing_puzzles()))
}

/// The secret that each locked puzzle has to spell under these settings, by the puzzle's code.
pub fn by_code<'a>(settings: &'a Settings, lock: &Lock) -> Result<HashMap<String, &'a Secret>> {
    let mut secrets = HashMap::new();
    if settings.sections.iter().any(|plan| plan.secret.is_some()) {
        for (plan, group) in settings.sections.iter().zip(pair(settings, lock)?.groups) {
            let codes = group.slots.into_iter().map(|slot| slot.grid.code);
            secrets.extend(codes.filter_map(|code| Some((code, plan.secret.as_ref()?))));
        }
    }
    Ok(secrets)
}
