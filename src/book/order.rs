//! The order of a section's puzzles.
//!
//! The order depends only on what the lock stores. So undoing an edit restores the old numbers, and
//! a new grader cannot move them. Published books rely on this rule, so it must never change.

use std::cmp::Reverse;

use super::choices::Order;
use super::lock::{Group, PuzzleSlot};
use super::settings::{SectionPlan, Settings, Supply};

/// With no `per_page`, each pair of puzzles is given about the same total effort. Pages of 2, 4 or
/// 6 are then even too.
const PAIR: usize = 2;
/// Pages are evened out by swapping puzzles this near in effort, for so many rounds. More of
/// either gains under 1%.
const SWAP_REACH: usize = 48;
const SWAP_ROUNDS: usize = 8;

/// Puts the puzzles that are in the book in the section's order, and the dropped ones after them.
pub fn arrange(group: &mut Group, plan: &SectionPlan) {
    let (mut slots, dropped): (Vec<_>, Vec<_>) = group.slots.drain(..).partition(|s| s.in_book);
    let turns = plan.specs().len().max(1);
    match (plan.order, &plan.supply) {
        (Order::File, Supply::Files { .. }) => {}
        (Order::File, _) => slots.sort_by_key(|slot| slot.arrival),
        // A date keeps its puzzle. Each build's new ones have arrived in order of effort.
        (_, Supply::Generated { .. }) if plan.dates.is_some() => {
            slots.sort_by_key(|slot| slot.arrival);
        }
        // In an omnibus each size stands together, and so has pages of its own layout.
        (Order::Effort, Supply::Files { names, level }) if names.len() > 1 || level.is_some() => {
            slots.sort_by_cached_key(|slot| {
                let size = slot.grid.puzzle().ok().map(|puzzle| puzzle.size());
                (size.map(|size| (size.squares(), size.cols)), effort(slot), slot.arrival)
            });
        }
        (Order::Effort, _) => slots = rising(slots, turns),
        (Order::Even, _) => {
            slots = even(rising(slots, turns), turns, plan.per_page.unwrap_or(PAIR))
        }
    }
    group.slots = slots;
    group.slots.extend(dropped);
}

/// A warning, if the section asks for even pages and one is over twice the work of another.
pub fn unevenness(group: &Group, plan: &SectionPlan, settings: &Settings) -> Option<String> {
    let per_page = plan.per_page.unwrap_or(if settings.class_set { 1 } else { PAIR });
    let efforts: Vec<_> = group.in_book().map(effort).collect();
    let totals = efforts.chunks_exact(per_page).map(|page| page.iter().sum::<u64>());
    let (least, most) = (totals.clone().min()?, totals.max()?);
    (plan.order == Order::Even && most > 2 * least).then(|| {
        format!(
            "section {} has pages of effort {least} to {most}, as no order of its \
             puzzles is even\n  help: put more on a page; or for new puzzles, change `seed`",
            plan.index + 1
        )
    })
}

fn effort(slot: &PuzzleSlot) -> u64 {
    slot.standing.map_or(0, |standing| standing.effort.into())
}

/// The kinds in turn, and each kind's puzzles in order of effort.
fn rising(mut slots: Vec<PuzzleSlot>, turns: usize) -> Vec<PuzzleSlot> {
    slots.sort_by_key(|slot| (effort(slot), slot.arrival));
    let mut next: Vec<_> = (0..turns).collect();
    let place = |slot: PuzzleSlot| {
        let place = &mut next[(slot.arrival - 1) % turns];
        *place += turns;
        (*place, slot)
    };
    let mut placed: Vec<_> = slots.into_iter().map(place).collect();
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, slot)| slot).collect()
}

/// Shares `slots` among pages so that each has about the same total effort. They must be as
/// `rising` leaves them.
fn even(slots: Vec<PuzzleSlot>, turns: usize, per_page: usize) -> Vec<PuzzleSlot> {
    let efforts: Vec<_> = slots.iter().map(effort).collect();
    let pages = deal(&efforts, turns, per_page);
    // On its page, a puzzle takes the first free place that belongs to its kind in the cycle, so
    // the easier comes first.
    let mut places = vec![None; slots.len()];
    for (index, slot) in slots.into_iter().enumerate() {
        let mut page = pages[index] * per_page..;
        let free = page.find(|&place| place % turns == index % turns && places[place].is_none());
        places[free.expect("a puzzle is dealt only to a page with room")] = Some(slot);
    }
    places.into_iter().flatten().collect()
}

/// The page of each puzzle. To keep the cycle's order, the puzzle at `index` may only take a place
/// whose number equals `index` modulo `turns`.
fn deal(efforts: &[u64], turns: usize, per_page: usize) -> Vec<usize> {
    let count = efforts.len();
    let mut free: Vec<Vec<_>> = (0..turns)
        .map(|turn| (turn..count).step_by(turns).map(|place| place / per_page).collect())
        .collect();
    let (mut pages, mut totals) = (vec![0; count], vec![0; count.div_ceil(per_page)]);
    // The hardest first, each to the lightest page with room.
    let mut hardest_first: Vec<_> = (0..count).collect();
    hardest_first.sort_by_key(|&index| Reverse(efforts[index]));
    for index in hardest_first {
        let free = &mut free[index % turns];
        let lightest = (0..free.len()).min_by_key(|&place| totals[free[place]]);
        pages[index] = free.remove(lightest.unwrap_or_default());
        totals[pages[index]] += efforts[index];
    }
    for easier in (0..SWAP_ROUNDS).flat_map(|_| 0..count) {
        for harder in (easier..count).step_by(turns).skip(1).take(SWAP_REACH) {
            let (gain, to, from) =
                (efforts[harder] - efforts[easier], pages[easier], pages[harder]);
            if gain > 0 && totals[to] + gain < totals[from] {
                (totals[to], totals[from]) = (totals[to] + gain, totals[from] - gain);
                pages.swap(easier, harder);
            }
        }
    }
    pages
}
