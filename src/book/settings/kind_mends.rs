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

/// Adds mends to the error about a kind whose keys contradict each other.
pub fn for_contradiction(spec: Spec, error: Error) -> Error {
    // If no one change is enough, mend the rest first. Too many given digits, or a board too small
    // for its shape, are refused next.
    let shapeless = Spec { givens: 0, shape: None, ..spec };
    let shapeless =
        Some(shapeless).filter(|it| it.check().is_err_and(|it| it.cause == error.cause));
    let mut eased = [spec, Spec { givens: 0, ..spec }].into_iter().chain(shapeless);
    let spec = eased.find(|&it| changes(it).next().is_some()).unwrap_or(spec);
    with_mends(error, changes(spec).map(|(mend, _)| mend).take(MOST_MENDS))
}

/// Adds a mend to the error about one of a section's kinds, of which the generator made no puzzle.
pub fn for_failure(
    plan: &SectionPlan,
    spec: Spec,
    error: Error,
    can_be_made: impl Fn(&Spec) -> bool,
) -> Error {
    let easy = Spec { level: Level::Easy, ..spec };
    let easier = (Mend::set(format!(".{}", name!(KindKeys.level)), easy.level.name()), easy);
    let easier = Some(easier).filter(|_| easy != spec && easy.check().is_ok());
    // A small board may have no room for a rare technique.
    let roomy = Spec { size: ROOMY, ..spec };
    let larger = (Mend::set(format!(".{}", name!(KindKeys.size)), ROOMY.to_string()), roomy);
    let larger = Some(larger).filter(|_| spec.size.squares() < ROOMY.squares());
    let larger = larger.filter(|_| roomy.check().is_ok());
    let mut trials = changes(spec).take(MOST_TRIALS).chain(easier).chain(larger);
    let found = trials.find(|(_, it)| can_be_made(it));
    with_mends(error, found.map(|(mend, _)| Mend { key: plan.kind_key(spec) + &mend.key, ..mend }))
}

/// The generator's help says in general what a mend says exactly, so it gives way to one.
fn with_mends(error: Error, mends: impl IntoIterator<Item = Mend>) -> Error {
    mends.into_iter().fold(error, |error, mend| Error { help: None, ..error.mend(mend) })
}

/// The kinds that differ from `spec` in one key and do not contradict themselves, each with the
/// mend that leads to it. Those that keep most of what was asked for come first.
fn changes(spec: Spec) -> impl Iterator<Item = (Mend, Spec)> {
    let set = |name: &str, value: Value, changed| (Mend::set(format!(".{name}"), value), changed);
    let (max_run, max_sum) = (*Spec::MAX_RUNS.end(), *Spec::MAX_SUMS.end());
    let level = spec.technique.map_or(spec.level, |technique| technique.level());
    let is_sound = |givens: &usize| Spec { givens: *givens, ..spec }.check().is_ok();
    let fewer = std::iter::successors(Some(spec.givens / 4), |&it| (it > 0).then_some(it / 2));
    let givens = { fewer }.find(is_sound).unwrap_or(0);
    let (short, long) = (spec.size.cols.min(spec.size.rows), spec.size.cols.max(spec.size.rows));
    let square = |side| Size { cols: side, rows: side };
    let sizes = [square((short + long) / 2), ROOMY, Shape::USUAL_SIZE];
    let mut sizes = spec.shape.and_then(|shape| shape.size()).into_iter().chain(sizes);
    let size = sizes.find(|&size| size != spec.size && Spec { size, ..spec }.check().is_ok());
    let size = size.unwrap_or(spec.size);
    [
        set(name!(KindKeys.level), level.name().into(), Spec { level, ..spec }),
        set(name!(KindKeys.givens), givens.into(), Spec { givens, ..spec }),
        set(name!(KindKeys.max_run), max_run.into(), Spec { max_run, ..spec }),
        set(name!(KindKeys.max_sum), max_sum.into(), Spec { max_sum, ..spec }),
        set(name!(KindKeys.size), size.to_string().into(), Spec { size, ..spec }),
    ]
    .into_iter()
    .filter(move |(_, changed)| *changed != spec && changed.check().is_ok())
}
