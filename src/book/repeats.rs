//! Refusing a puzzle that is in the book twice, or in another volume.
//!
//! The generator makes no repeats. They can only come from guest puzzles, or from a file that is
//! added under `avoid`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::cache::Proved;
use super::changes::ranges;
use super::guests::DISGUISES;
use super::lock::LockFile;
use super::series::Series;
use super::settings::{SectionPlan, Settings, Supply};
use crate::folder::identity;
use crate::puzzle::Fingerprint;
use crate::{Error, Mend, Result};

/// Checks the book's `puzzles`, each with its section. A locked puzzle that differs from another
/// only in its given digits stays, as earlier releases allowed that. The warning about such puzzles
/// is returned.
pub fn refuse_repeats<'a>(
    settings: &Settings,
    file: &LockFile,
    series: &Series,
    puzzles: impl Iterator<Item = (&'a SectionPlan, Arc<Proved>)>,
) -> Result<Option<String>> {
    let numbers: HashMap<_, _> =
        file.lock.numbered().map(|grid| &grid.code).zip(file.lock.numbers()).collect();
    let locked: HashSet<_> =
        file.lock.numbered().chain(file.lock.shelved()).map(|it| &it.code).collect();
    let (mut seen, mut allowed) = (HashMap::new(), BTreeSet::new());
    let (mut repeats, mut other_file) = (Vec::new(), None);
    for (plan, proved) in puzzles {
        let refuse = |other: String| {
            let cause = format!("the puzzle {} is also in {other}, {DISGUISES}", proved.grid.code);
            settings.locate(plan, Error::unmet(cause).help("remove it from one of the two"))
        };
        let is_locked = locked.contains(&proved.grid.code);
        let (loose, exact) = (proved.fingerprint, Fingerprint::with_givens(&proved.puzzle));
        let [twin, same] = [loose, exact].map(|print| seen.insert(print, (plan, is_locked)));
        if let Some((other, _)) = same.or(twin.filter(|&(_, too)| !(is_locked && too))) {
            return Err(refuse(format!("section {}", other.index + 1)));
        }
        // `replace` can swap only a generated puzzle of the last build.
        let number = numbers.get(&proved.grid.code).copied().filter(|_| plan.count().is_some());
        allowed.extend(number.filter(|_| twin.is_some() || series.file_with(loose).is_some()));
        let Some(volume) = series.file_with(if is_locked { exact } else { loose }) else {
            continue;
        };
        match (&plan.supply, number) {
            (_, Some(number)) => {
                repeats.push(number);
                other_file.get_or_insert(volume);
            }
            // An omnibus may have the same `avoid` list as its volumes. Repeating a file that it
            // takes its puzzles from is intended.
            (Supply::Files { names, .. }, _)
                if names.iter().any(|name| is_file(settings, name, volume)) => {}
            _ => return Err(without(settings, volume, refuse(volume.display().to_string()))),
        }
    }
    let swap = |numbers: &[usize]| {
        format!("swap them with `kakuro replace {} {}`", settings.path.display(), ranges(numbers))
    };
    let Some(other_file) = other_file else {
        let allowed = Vec::from_iter(allowed);
        return Ok((!allowed.is_empty()).then(|| {
            format!(
                "{} of the locked puzzles repeat others, with different given digits\n  help: they \
                 stay unless you {}",
                allowed.len(),
                swap(&allowed)
            )
        }));
    };
    repeats.sort_unstable();
    let cause = format!(
        "{} of its locked puzzles repeat ones under `avoid`, as in {}",
        repeats.len(),
        other_file.display()
    );
    let error = without(settings, other_file, Error::unmet(cause).help(swap(&repeats)));
    Err(Error { key: Some("avoid".into()), ..file.locate(error) })
}

/// Offers to take `volume` off the `avoid` list.
fn without(settings: &Settings, volume: &Path, error: Error) -> Error {
    let others = settings.avoid.iter().filter(|name| !is_file(settings, name, volume));
    let others: Vec<_> = others.map(|name| name.display().to_string()).collect();
    error.mend(if others.is_empty() { Mend::remove("avoid") } else { Mend::set("avoid", others) })
}

fn is_file(settings: &Settings, name: &Path, file: &Path) -> bool {
    identity(&*settings.files, &settings.file(name)) == identity(&*settings.files, file)
}
