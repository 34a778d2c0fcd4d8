//! Handing each dated puzzle to the section that has its date.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::partners::Matcher;
use crate::Result;
use crate::book::lock::{Group, Origin, PuzzleSlot};
use crate::generate::Spec;

/// A date, with the kind and the seed of the puzzle for it.
type Day<'a> = (Date, &'a Spec, &'a str);

/// A slot, by the index of its section or group, and then by its arrival or its index there.
type Place = (usize, usize);

/// Moves dated puzzles from `groups` to `sections`. Returns the group that gave each section its
/// first puzzle, and all the groups that gave any.
pub fn hand_over(
    matcher: &Matcher,
    sections: &mut [Group],
    groups: &mut [Group],
) -> Result<(Vec<Option<usize>>, HashSet<usize>)> {
    let moves = moves(matcher, sections, groups)?;
    let mut moved: HashSet<_> = moves.iter().map(|&(_, from)| from).collect();
    let drawn_on = moved.iter().map(|&(group, _)| group).collect();
    let unused_rank = groups.iter().map(|group| group.rank.saturating_add(1)).max().unwrap_or(0);
    let mut sources = vec![None; sections.len()];
    for ((index, arrival), (from, slot)) in moves {
        let (section, group) = (&mut sections[index], &groups[from]);
        section.slots.push(PuzzleSlot { arrival, ..group.slots[slot].clone() });
        if sources[index].is_some() {
            continue;
        }
        sources[index] = Some(from);
        if (&group.origin, group.dates) != (&section.origin, section.dates) {
            // The old random stream would repeat the section's puzzles on other dates, so start a
            // new one.
            section.rank = unused_rank;
            continue;
        }
        // The section has the same start and kinds as before, so it also keeps the puzzles that a
        // lower count has dropped.
        section.rank = group.rank;
        for (index, slot) in group.slots.iter().enumerate() {
            if slot.arrival > section.count && moved.insert((from, index)) {
                section.slots.push(slot.clone());
            }
        }
    }
    for (index, group) in groups.iter_mut().enumerate() {
        let mut places = (0..).map(|slot| (index, slot));
        group.slots.retain(|_| places.next().is_some_and(|place| !moved.contains(&place)));
    }
    Ok((sources, drawn_on))
}

/// Each slot of a section that the lock has a puzzle for, in order, with where that is.
fn moves(matcher: &Matcher, sections: &[Group], groups: &[Group]) -> Result<Vec<(Place, Place)>> {
    let (mut days, mut in_order) = (HashMap::<Day, [Vec<Place>; 2]>::new(), Vec::new());
    for (index, section) in sections.iter().enumerate() {
        for (day, arrival) in (1..=section.count).map_while(|it| Some((day(section, it)?, it))) {
            days.entry(day).or_default()[0].push((index, arrival));
            in_order.push(day);
        }
    }
    for (index, group) in groups.iter().enumerate() {
        for (place, slot) in group.slots.iter().enumerate() {
            if let Some([_, held]) = day(group, slot.arrival).and_then(|day| days.get_mut(&day)) {
                held.push((index, place));
            }
        }
    }
    let mut moves = Vec::new();
    for [wanted, held] in in_order.iter().filter_map(|day| days.remove(day)) {
        // Like sections may share a date. Each then keeps the puzzle that it printed.
        let is_printed = |&(group, slot): &Place| groups[group].slots[slot].in_book;
        let printed: Vec<_> = held.iter().copied().filter(is_printed).collect();
        let [own, theirs] = [(&wanted, sections), (&printed, groups)]
            .map(|(places, all)| Vec::from_iter(places.iter().map(|&(index, _)| &all[index])));
        let partners = matcher.partners(&own, &theirs, |_, _| true)?;
        let known: Vec<_> = partners.iter().map(|it| it.map(|index| printed[index])).collect();
        let mut free: Vec<_> = held.into_iter().filter(|&it| !known.contains(&Some(it))).collect();
        for ((to, section), known) in wanted.into_iter().zip(own).zip(known) {
            let next_best = || {
                let best = (0..free.len()).min_by_key(|&index| {
                    let group = &groups[free[index].0];
                    (
                        !is_printed(&free[index]),
                        group.id != section.id,
                        group.title != section.title,
                    )
                });
                best.map(|index| free.remove(index))
            };
            moves.extend(known.or_else(next_best).map(|from| (to, from)));
        }
    }
    moves.sort_unstable();
    Ok(moves)
}

fn day(group: &Group, arrival: usize) -> Option<Day<'_>> {
    let Origin::Generated { seed, .. } = &group.origin else { return None };
    Some((group.dates?.at(arrival - 1)?, group.origin.spec_of(arrival)?, seed))
}
