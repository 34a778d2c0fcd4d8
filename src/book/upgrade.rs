//! Bringing a lock of version 1 up to date.

use super::cache::{Cache, in_parallel};
use super::lock::{Group, Standing};
use crate::Result;

/// Adds efforts and levels to a group from a lock of version 1, which stored neither. Its lines are
/// sorted by the efforts of the release that wrote it. So the puzzles are graded again, and the
/// sorted efforts are assigned line by line, which keeps every puzzle in its place.
pub fn add_standings(group: &mut Group, cache: &Cache) -> Result<()> {
    if group.slots.iter().all(|slot| slot.standing.is_some()) {
        return Ok(());
    }
    let graded = in_parallel(&group.slots, |slot| Ok(cache.prove_locked(&slot.grid)?.standing()))?;
    let mut efforts: Vec<_> = graded.iter().map(|standing| standing.effort).collect();
    efforts.sort_unstable();
    let mut least = 0;
    for (index, effort) in efforts.into_iter().enumerate() {
        let level = group.level_of(&group.slots[index]).unwrap_or(graded[index].level);
        group.slots[index].standing = Some(Standing { effort: effort.max(least), level });
        least = effort.max(least) + 1;
    }
    Ok(())
}
