//! The seed file's keys for other readers: a form, an editor and a person.

use serde_json::{Map, Value, json};

use super::Settings;
use super::declare::{InEdition, Key, Keys, Kind, name};

/// The keys as the studio's form shows them: a list in order, in which a table has its own `keys`.
pub fn form() -> Value {
    json!(Settings::table())
}

/// The seed file's JSON Schema, with which an editor completes and checks keys.
pub fn schema() -> Value {
    let keys = &Settings::table().keys;
    let (mut schema, required) = (object(keys), keys.iter().filter(|key| key.is_required));
    schema["required"] = required.map(|key| key.name).collect();
    schema["title"] = "Kakuro seed file".into();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema
}

fn object<'a>(keys: impl IntoIterator<Item = &'a Key>) -> Value {
    let properties: Map<_, _> =
        keys.into_iter().map(|key| (key.name.into(), property(key))).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn property(key: &Key) -> Value {
    // An editor's YAML reads `2027` as a number and `true` as a boolean, though we read both as
    // text. So the schema must give them those types.
    let typed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    let one = match (key.kind, key.table) {
        (_, Some(table)) => object(&table.keys),
        (Kind::Switch, _) => json!({ "type": "boolean" }),
        (Kind::Whole, _) => {
            json!({ "type": "integer", "minimum": key.range.0, "maximum": key.range.1 })
        }
        // With a wording file, a language need not be one of ours.
        (Kind::Choice, _) if key.name != name!(Settings.language) => {
            let names = key.choices.iter().flat_map(|choice| &choice.spellings);
            json!({ "enum": names.copied().map(typed).collect::<Value>() })
        }
        (Kind::Editions, _) => {
            let keys =
                Settings::table().keys.iter().filter(|it| it.in_edition != InEdition::Shared);
            json!({ "type": "object", "additionalProperties": object(keys) })
        }
        _ => {
            let examples: Value = key.choices.iter().map(|choice| choice.name).collect();
            json!({ "type": ["string", "number"], "examples": examples })
        }
    };
    let mut property = match key.is_list {
        true => json!({ "anyOf": [{ "type": "array", "items": one }, one] }),
        false => one,
    };
    property["title"] = key.label.into();
    property["description"] = key.help.as_str().into();
    if let Some(value) = key.default {
        property["default"] = typed(value);
    }
    property
}

/// Each table of keys in Markdown, as the reference page has it: the book's first.
pub fn reference() -> Vec<String> {
    let mut tables = vec![Settings::table()];
    for table in Settings::table().keys.iter().filter_map(|key| key.table) {
        tables.extend(tables.iter().all(|it| it.what != table.what).then_some(table));
    }
    let head = "| Key | Meaning | Value | Default |\n|---|---|---|---|\n";
    tables
        .iter()
        .map(|table| table.keys.iter().fold(head.into(), |text: String, key| text + &row(key)))
        .collect()
}

fn row(key: &Key) -> String {
    let quoted =
        || key.choices.iter().map(|it| format!("`{}`", it.name)).collect::<Vec<_>>().join(", ");
    let value = match key.kind {
        Kind::Text | Kind::Prose => "Text".into(),
        Kind::Whole if key.range.0 < key.range.1 => format!("{} to {}", key.range.0, key.range.1),
        Kind::Choice if key.is_list => format!("A list of {}", quoted()),
        Kind::Choice | Kind::Switch => quoted(),
        Kind::Suggested if !key.extensions.is_empty() => format!("{}, or a file", quoted()),
        Kind::Colour => "A colour".into(),
        Kind::File if key.is_list => "A file, or a list of files".into(),
        Kind::File => "A file".into(),
        Kind::Folder => "A folder".into(),
        _ => format!("`{}`", key.example),
    };
    let default = match (key.default, key.otherwise) {
        _ if key.is_required => "Required ".into(),
        (Some(value), _) => format!("`{value}` "),
        (None, words) => words.map(|words| format!("{words} ")).unwrap_or_default(),
    };
    format!("| `{}` | {} | {value} | {default}|\n", key.name, key.help)
}
