//! Mends for a kind of puzzle that cannot be made. Each is tried before it is offered.

use serde_json::Value;

use super::SectionPlan;
use super::supply::KindKeys;
use crate::book::declare::name;
use crate::generate::{Shape, Spec};
use crate::puzzle::Size;
use crate::solve::Level;
use crate::{Error, Mend};

/// More would be a list to study, and not advice.
const MOST_MENDS: usize = 2;
/// The generator takes a second or two to give up on a kind.
const MOST_TRIALS: usize = 2;
/// Every technique can be made at this size.
const ROOMY: Size = Size { cols: 10, rows: 10 };

/// A mend to one key of a kind, and the kind that it leads to.
type Change = (Mend, Spec);

/// Adds mends to the error about a kind whose keys contradict each other.
pub fn for_contradiction(spec: Spec, error: Error) -> Error {
    // Messages that differ only in their numbers are the same refusal.
    let words = |error: &Error| error.cause.replace(char::is_numeric, "");
    let ends_it = |it: &Spec| it.check().err().is_none_or(|next| words(&next) != words(&error));
    // If no one change is enough, offer one that ends this refusal. The next has its own mends.
    let mut found = changes(spec, is_sound);
    if found.is_empty() {
        found = changes(spec, ends_it);
    }
    with_mends(error, found.into_iter().map(|(mend, _)| mend).take(MOST_MENDS))
}

/// Adds a mend to the error about one of a section's kinds, of which the generator made no puzzle.
pub fn for_failure(
    plan: &SectionPlan,
    spec: Spec,
    error: Error,
    can_be_made: impl Fn(&Spec) -> bool,
) -> Error {
    let easier = with_level(spec, Level::Easy);
    // A small board may have no room for a rare technique, or for all the digits of a secret.
    let larger =
        with_size(spec, if spec.size.squares() < ROOMY.squares() { ROOMY } else { spec.size });
    let last_resorts = accepted(spec, [easier, larger], is_sound);
    let mut trials = changes(spec, is_sound).into_iter().take(MOST_TRIALS).chain(last_resorts);
    let found = trials.find(|(_, it)| can_be_made(it));
    with_mends(error, found.map(|(mend, _)| Mend { key: plan.kind_key(spec) + &mend.key, ..mend }))
}

/// The generator's help says in general what a mend says exactly, so it gives way to one.
fn with_mends(error: Error, mends: impl IntoIterator<Item = Mend>) -> Error {
    mends.into_iter().fold(error, |error, mend| Error { help: None, ..error.mend(mend) })
}

/// The kinds that differ from `spec` in one key and pass a test. Those that keep most of what was
/// asked for come first.
fn changes(spec: Spec, test: impl Fn(&Spec) -> bool) -> Vec<Change> {
    let (max_run, max_sum) = (*Spec::MAX_RUNS.end(), *Spec::MAX_SUMS.end());
    let mut fewer = std::iter::successors(Some(spec.givens / 4), |&it| (it > 0).then_some(it / 2));
    let givens = fewer.find(|&givens| test(&Spec { givens, ..spec })).unwrap_or(0);
    let side = (spec.size.cols + spec.size.rows) / 2;
    let mut sizes = [Size { cols: side, rows: side }, ROOMY, Shape::USUAL_SIZE].into_iter();
    let other_size = || sizes.find(|&size| size != spec.size && test(&Spec { size, ..spec }));
    let size = spec.shape.and_then(|shape| shape.size()).or_else(other_size);
    let all = [
        with_level(spec, spec.technique.map_or(spec.level, |technique| technique.level())),
        set(name!(KindKeys.givens), givens, Spec { givens, ..spec }),
        set(name!(KindKeys.max_run), max_run, Spec { max_run, ..spec }),
        set(name!(KindKeys.max_sum), max_sum, Spec { max_sum, ..spec }),
        with_size(spec, size.unwrap_or(spec.size)),
    ];
    accepted(spec, all, test)
}

/// Those of `all` that really change `spec`, and pass a test.
fn accepted(
    spec: Spec,
    all: impl IntoIterator<Item = Change>,
    test: impl Fn(&Spec) -> bool,
) -> Vec<Change> {
    all.into_iter().filter(|(_, changed)| *changed != spec && test(changed)).collect()
}

fn is_sound(spec: &Spec) -> bool {
    spec.check().is_ok()
}

fn with_level(spec: Spec, level: Level) -> Change {
    set(name!(KindKeys.level), level.name(), Spec { level, ..spec })
}

fn with_size(spec: Spec, size: Size) -> Change {
    set(name!(KindKeys.size), size.to_string(), Spec { size, ..spec })
}

fn set(key: &str, value: impl Into<Value>, changed: Spec) -> Change {
    (Mend::set(format!(".{key}"), value), changed)
}
