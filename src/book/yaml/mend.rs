//! Following a refusal's advice: a mend as edits to the seed file's text.

use serde_json::Value;

use super::Document;
use super::edit::{Edit, PathPart};
use crate::{Mend, Result};

/// A seed file's text after one of an error's mends. Its comments and its other keys stay.
pub fn apply_mend(text: &str, mend: &Mend) -> Result<String> {
    Ok(Document::edited(text, &[Edit::Mend { mend: mend.clone() }])?.text())
}

/// The plain edits that make a mend.
pub fn edits_of(mend: &Mend) -> Vec<Edit> {
    // An edition's name may be a number.
    let in_edition = mend.key.starts_with("editions.");
    let part = |(depth, name): (usize, &str)| match name.parse() {
        Ok(index) if !(in_edition && depth == 1) => PathPart::Item(index),
        _ => PathPart::Key(name.into()),
    };
    let path: Vec<_> = mend.key.split('.').enumerate().map(part).collect();
    let keep = if in_edition && path.len() > 2 { 2 } else { 0 };
    let set = |path, value: &Value| Edit::Set {
        path,
        text: value.as_str().map_or_else(|| value.to_string(), Into::into),
    };
    match (&mend.new_name, &mend.value) {
        (Some(name), _) => vec![Edit::Rename { path, name: name.clone() }],
        (None, Value::Null) => vec![Edit::Remove { path, keep }],
        (None, Value::Array(items)) => {
            let item = |(at, value)| set([&path[..], &[PathPart::Item(at)]].concat(), value);
            let emptied = set(path.clone(), &"".into());
            [emptied].into_iter().chain(items.iter().enumerate().map(item)).collect()
        }
        (None, value) => vec![set(path, value)],
    }
}
