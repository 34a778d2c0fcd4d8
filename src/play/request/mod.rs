//! Every request of the page, as one function.

mod answers;
mod game;
mod reference;
mod refusal;
mod wire;

pub(super) use refusal::BODY_LIMIT_KIB;
pub use refusal::{Refusal, RefusalKind};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wire::Context;

use super::Calendar;
use crate::Error;
use crate::explain::Language;

/// Answers the request `name`, whose `body` is JSON, with JSON. Proving a puzzle and finding a
/// hint each stop at `budget`, with [`RefusalKind::TooHard`].
///
/// ```
/// use kakuro::play::{Calendar, answer};
///
/// let body = r#"{ "code": "2/2/n3746", "entries": "1900" }"#;
/// let verdict = answer("check", body, &Calendar::default(), 1000).unwrap();
/// assert_eq!(verdict["wrong"].to_string(), "[1]");
/// ```
pub fn answer(name: &str, body: &str, calendar: &Calendar, budget: u64) -> Result<Value, Refusal> {
    answer_in(Language::named, name, body, calendar, budget)
}

/// The same, for a host that finds the request's language in its own way.
pub(super) fn answer_in(
    find_language: impl Fn(&str) -> crate::Result<&'static Language>,
    name: &str,
    body: &str,
    calendar: &Calendar,
    budget: u64,
) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Wording {
        language: Option<String>,
        #[serde(default)]
        lettered: bool,
    }
    if body.len() > BODY_LIMIT_KIB << 10 {
        return Err(Refusal::too_large());
    }
    let Wording { language, lettered } = read(body)?;
    let language = find_language(language.as_deref().unwrap_or("en"))?;
    let context = Context { language, lettered, calendar, budget };
    match name {
        "new" => game::new(read(body)?, context).map(to_json),
        "import" => game::import(read(body)?, context).map(to_json),
        "daily" => game::daily(read(body)?, context).map(to_json),
        "check" => game::check(read(body)?, context).map(to_json),
        "hint" => game::hint(read(body)?, context).map(to_json),
        "sheet" => game::sheet(read(body)?).map(to_json),
        "choices" => Ok(to_json(reference::choices(context))),
        "sets" => Ok(to_json(reference::sets(read(body)?))),
        "calendar" => reference::calendar(read(body)?, context).map(to_json),
        "lesson" => reference::lesson(context).map(to_json),
        _ => Err(Refusal::new(RefusalKind::Missing, Error::unmet("there is no such request"))),
    }
}

fn to_json(answer: impl Serialize) -> Value {
    serde_json::to_value(answer).expect("an answer has only text for keys")
}

fn read<'a, T: Deserialize<'a>>(body: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(body)
        .map_err(|error| Refusal::new(RefusalKind::Malformed, Error::bad_input(error.to_string())))
}
