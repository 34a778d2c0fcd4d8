//! A seed file's values as the form shows them.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde_json::{Map, Value};

use crate::book::Settings;
use crate::book::declare::{Key, Keys, Kind, Table};
use crate::book::yaml::{Child, Document, Edit, Node, PathPart};

/// The values of a seed file's text. `None` if it is not valid YAML.
pub fn of_text(text: &str) -> Option<Value> {
    Document::edited(text, &[]).ok().as_ref().map(of_book)
}

/// A tree of text, in which each key and choice has its usual spelling, and each list is a list. A
/// value of the wrong shape is left out, for the seed file's reader to report. A single value that is
/// blank is null, because in an edition it takes away the book's value.
pub fn of_book(document: &Document) -> Value {
    document.root.as_ref().map_or_else(|| Map::new().into(), |root| table(root, Settings::table()))
}

/// The edits that replace each text that `new` has a replacement for, in the values at `path`.
pub fn replacing(values: &Value, path: &[PathPart], new: &HashMap<String, String>) -> Vec<Edit> {
    let below = |(part, value)| replacing(value, &[path, &[part]].concat(), new);
    match values {
        Value::Array(items) => (0..).map(PathPart::Item).zip(items).flat_map(below).collect(),
        Value::Object(table) => {
            table.iter().map(|(key, it)| (PathPart::Key(key.clone()), it)).flat_map(below).collect()
        }
        Value::String(old) => {
            let text = new.get(old).filter(|&text| text != old).cloned();
            Vec::from_iter(text.map(|text| Edit::Set { path: path.into(), text }))
        }
        _ => Vec::new(),
    }
}

fn table(node: &Node, keys: &Table) -> Value {
    let entries = node.children.iter().filter_map(|Child { key, node, .. }| {
        let key = keys.key(key)?;
        if node.is_blank() {
            let is_single = !key.is_list && !matches!(key.kind, Kind::Table | Kind::Editions);
            return is_single.then(|| (key.name.to_owned(), Value::Null));
        }
        let list = || node.items().map(|item| one(item, key)).collect();
        Some((key.name.to_owned(), if key.is_list { list() } else { one(node, key) }))
    });
    entries.collect::<Map<_, _>>().into()
}

fn one(node: &Node, key: &Key) -> Value {
    let text = node.text.trim();
    match (key.kind, key.table) {
        (_, Some(keys)) => table(node, keys),
        (Kind::Editions, _) => {
            let edition = |it: &Child| (it.key.to_string(), table(&it.node, Settings::table()));
            node.entries().unwrap_or_default().iter().map(edition).collect::<Map<_, _>>().into()
        }
        (Kind::Choice | Kind::Switch, _) => key.choice(text).map_or(text, |it| it.name).into(),
        _ => text.into(),
    }
}
