//! The player as WebAssembly, for `web/static/worker.js`.
//!
//! It holds no wording, so that a reader downloads only their own language.

use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::request::answer_in;
use super::{Calendar, parse_date};
use crate::explain::{Language, Phrases};
use crate::solve::DEFAULT_BUDGET;

/// The engine, with one language and a site's daily puzzles.
#[wasm_bindgen]
pub struct Player {
    language: &'static Language,
    calendar: Calendar,
}

#[wasm_bindgen]
impl Player {
    /// One with no daily puzzles. `wording` is the site's JSON file for the language.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, wording: &str) -> Result<Self, JsError> {
        let phrases: Phrases = serde_json::from_str(wording)?;
        // A worker makes one player, which lives as long as the worker does.
        let language = Box::leak(Box::new(Language::new(code, move || phrases)));
        Ok(Self { language, calendar: Calendar::default() })
    }

    /// Takes the daily puzzles that `mergeDays` gave.
    #[wasm_bindgen(js_name = openCalendar)]
    pub fn open_calendar(&mut self, json: &str, today: &str) -> Result<(), JsError> {
        self.calendar = Calendar::from_json(json, parse_date(today)?).unwrap_or_default();
        Ok(())
    }

    /// JSON that holds either an `answer` or a `refusal`.
    pub fn answer(&self, name: &str, body: &str) -> String {
        match answer_in(|_| Ok(self.language), name, body, &self.calendar, DEFAULT_BUDGET) {
            Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
            Err(refusal) => json!({ "refusal": refusal.to_json() }).to_string(),
        }
    }
}

/// The copy of `daily.json` to keep, once a `fresh` one has come.
#[wasm_bindgen(js_name = mergeDays)]
pub fn merge_days(kept: &str, fresh: &str) -> String {
    Calendar::merge(kept, fresh)
}
