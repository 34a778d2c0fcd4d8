//! Refusing keys that ask for opposite things.

use super::Settings;
use crate::book::choices::{Answers, Part};
use crate::book::declare::{Fields, join, name};
use crate::{Error, Mend, Result};

/// Refuses the first such pair of `keys`, with a mend for each of the two.
pub fn check(settings: &Settings, keys: &Fields) -> Result<()> {
    let refuse = |key: &str, cause: &str, instead: &str, part: Part| {
        let others = Part::all().filter(|it| it.1 != part && !settings.includes(it.1));
        let omit = match Vec::from_iter(others.map(|it| it.0)) {
            none if none.is_empty() && settings.edition.is_none() => Mend::remove("omit"),
            others => Mend::set(join(&keys.path, "omit"), others),
        };
        let instead = Mend::set(join(&keys.path, key), instead);
        Err(keys.locate(key, Error::bad_input(cause).mend(instead).mend(omit)))
    };
    if settings.answers != Answers::Back && !settings.includes(Part::Solutions) {
        let cause = "it says where the answers go, but `omit` leaves them out";
        return refuse(name!(Settings.answers), cause, "back", Part::Solutions);
    }
    if settings.answers == Answers::Next && settings.class_set {
        let cause = "in a class set, it would print each pupil's answer on another pupil's sheet";
        let instead = ["back", "separate"].map(|it| Mend::set(join(&keys.path, "answers"), it));
        let error = instead.into_iter().fold(Error::bad_input(cause), Error::mend);
        return Err(keys.locate(name!(Settings.answers), error));
    }
    if settings.hints && !settings.includes(Part::Numbers) {
        let cause =
            "a reader finds a hint by its puzzle's number, but `omit` leaves the numbers out";
        return refuse(name!(Settings.hints), cause, "false", Part::Numbers);
    }
    Ok(())
}
