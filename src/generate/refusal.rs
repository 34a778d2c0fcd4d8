//! Why a kind of puzzle could not be made, and what to change.

use super::Spec;
use super::shape::name_digits;
use crate::Error;
use crate::puzzle::DigitSet;
use crate::puzzle::combinations::LARGEST_SUM;
use crate::solve::Level;

/// The number of squares in 15x15. A larger board has room for any technique, so if it fails we
/// advise a smaller one.
const ROOMY: usize = 225;

pub fn no_pattern(spec: &Spec) -> Error {
    let (size, longest) = (spec.size, spec.longest_run());
    let shaped = spec.shape.map(|shape| format!(" in {}", shape.label())).unwrap_or_default();
    let because = if longest < spec.max_run {
        format!(", which is all that sums of up to {} allow", spec.max_sum)
    } else {
        String::new()
    };
    let cause = format!(
        "no connected, symmetric {size} grid{shaped} could be made from runs of up to {longest} cells{because}{}",
        around_digits(spec)
    );
    let is_stretched = 2 * size.cols.max(size.rows) > 3 * size.cols.min(size.rows);
    let reshape = match spec.shape {
        None => "choose a smaller or squarer size",
        Some(_) if has_digits(spec) => "move the digits further apart",
        Some(_) if is_drawn(spec) => "draw the shape thicker, with fewer fixed squares",
        // Its points are then too thin, at any size.
        Some(_) if is_stretched => "choose a squarer size",
        Some(_) => "choose a larger size",
    };
    Error::unmet(cause).help(either(looser_runs(spec).into_iter().chain([reshape])))
}

pub fn no_digits(spec: &Spec) -> Error {
    let is_easy = spec.level == Level::Easy;
    let changes = [
        looser_runs(spec),
        (spec.givens > 0 && !is_easy).then_some("give fewer digits"),
        (spec.max_sum < LARGEST_SUM && is_easy).then_some("give more digits"),
        Some(match spec.shape {
            Some(_) if has_digits(spec) => "move the digits further apart, or fix fewer",
            Some(_) if is_drawn(spec) => "break up the picture's larger white areas",
            _ if spec.size.squares() > ROOMY => "choose a smaller size",
            _ => "choose a larger size",
        }),
        Some(if spec.technique.is_some() {
            "choose another technique"
        } else {
            "choose another level"
        }),
    ];
    Error::unmet(format!("no puzzle could be made that is {spec}{}", around_digits(spec)))
        .help(either(changes.into_iter().flatten()))
}

pub fn exhausted(spec: &Spec, taken: usize) -> Error {
    let changes = [Some("ask for fewer"), Some("choose a larger size"), looser_runs(spec)];
    let plural = if taken == 1 { "" } else { "s" };
    let repeats =
        if spec.givens > 0 { "; other given digits do not make a new puzzle" } else { "" };
    Error::unmet(format!(
        "after {taken} new puzzle{plural}, no more could be found that are {spec}{repeats}"
    ))
    .help(either(changes.into_iter().flatten()))
}

/// Puzzles of this kind could be made, but none had all of a secret's `digits`.
pub fn no_secret(spec: &Spec, digits: DigitSet) -> Error {
    let changes = [
        Some("choose a larger size"),
        looser_runs(spec),
        (spec.givens > 0).then_some("give fewer digits"),
        Some("choose a secret with fewer different digits"),
    ];
    let digits = Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(", ");
    Error::unmet(format!("no new puzzle that is {spec} has all the secret's digits ({digits})"))
        .help(either(changes.into_iter().flatten()))
}

fn has_digits(spec: &Spec) -> bool {
    !spec.fixed_digits().is_empty()
}

fn around_digits(spec: &Spec) -> String {
    let digits = spec.fixed_digits();
    if digits.is_empty() { String::new() } else { format!(", around {}", name_digits(&digits)) }
}

fn is_drawn(spec: &Spec) -> bool {
    spec.shape.is_some_and(|shape| shape.size().is_some())
}

/// Advice to lift whichever limits are keeping the runs short.
fn looser_runs(spec: &Spec) -> Option<&'static str> {
    let is_short = spec.max_run < *Spec::MAX_RUNS.end() && spec.longest_run() == spec.max_run;
    match (is_short, spec.max_sum < LARGEST_SUM) {
        (true, true) => Some("allow longer runs and larger sums"),
        (true, false) => Some("allow longer runs"),
        (false, true) => Some("allow larger sums"),
        (false, false) => None,
    }
}

fn either(changes: impl Iterator<Item = &'static str>) -> String {
    changes.collect::<Vec<_>>().join(", or ")
}
