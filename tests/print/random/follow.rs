//! An author who does what a refusal's help says.

use kakuro::Error;
use serde_json::{Value, json};

/// Makes the first change that the help asks for, if it is one that an author could make.
pub fn follow(error: &Error, seed: &mut Value) -> Option<()> {
    if let Some(mend) = error.mends.first() {
        let is_edition = error.to_string().contains("the edition other");
        let is_moved = mend.key.starts_with("editions.");
        let book = if is_edition && !is_moved { &mut seed["editions"]["other"] } else { seed };
        *mend.key.split('.').fold(book, |table, key| &mut table[key]) = mend.value.clone();
        return Some(());
    }
    let help = error.help.as_deref()?;
    let mut choices = help.split("; ").flat_map(|part| part.split(", or "));
    choices
        .find_map(|choice| in_section(choice, error, seed).or_else(|| in_book(choice, error, seed)))
}

fn in_book(help: &str, error: &Error, seed: &mut Value) -> Option<()> {
    if let Some(keep) = number_after(help, "keep ").filter(|_| help.contains("puzzles")) {
        let sections = seed["sections"].as_array_mut()?;
        let all: u64 = sections.iter().map(|it| it["count"].as_u64().unwrap_or(1)).sum();
        for count in sections.iter_mut().filter_map(|section| section.get_mut("count")) {
            *count = json!((count.as_u64()? * keep / all).max(1));
        }
        return Some(());
    }
    let is_edition = error.to_string().contains("the edition other");
    let key = error.key.as_deref().unwrap_or_default();
    let at_fault = format!("/{}", key.replace('.', "/"));
    if help.starts_with("shorten the `") {
        let words = seed.pointer_mut(&at_fault)?;
        let all = Vec::from_iter(words.as_str()?.split(' '));
        *words = json!(Some(all[..all.len() / 2].join(" ")).filter(|it| !it.is_empty())?);
        return Some(());
    }
    if help.starts_with("leave out the cover's `text`") {
        return seed
            .pointer_mut(at_fault.strip_suffix("/text")?)?
            .as_object_mut()?
            .remove("text")
            .map(drop);
    }
    if help.contains("`cmyk` to a total of 240") {
        *seed.pointer_mut(&at_fault)? = json!("cmyk(60, 60, 60, 60)");
        return Some(());
    }

    let book = if is_edition { &mut seed["editions"]["other"] } else { seed };
    if let Some(parts) = after(help, "add these to `omit`: ") {
        let omitted = book["omit"].as_array().cloned().unwrap_or_default();
        book["omit"] = omitted.into_iter().chain(parts.split(", ").map(Value::from)).collect();
    } else if help.contains("turn `large_print` off") {
        book["large_print"] = json!(false);
    } else if help.replace('`', "").contains("a larger trim") {
        // A printer's largest trims have been tried when one of them is refused.
        let is_largest = ["a4", "8.25x11", "8.5x11"].iter().any(|trim| book["trim"] == *trim);
        book["trim"] = json!(Some("8.5x11").filter(|_| !is_largest)?);
    } else {
        let (key, value) = setting(help)?;
        if book[key] == value {
            return None;
        }
        book[key] = json!(value);
    }
    Some(())
}

fn in_section(help: &str, error: &Error, seed: &mut Value) -> Option<()> {
    let index = number_after(error.key.as_deref()?, "sections.")?;
    let has_per_page = |edition: &Value| edition.get("per_page").is_some();
    if let Some(("per_page", count)) = setting(help) {
        let edition = seed.pointer_mut("/editions/other").filter(|it| has_per_page(it));
        edition.into_iter().for_each(|edition| edition["per_page"] = json!(count));
        seed["sections"][index as usize]["per_page"] = json!(count);
        if !help.contains("size up to") {
            return Some(());
        }
    }
    let section = &mut seed["sections"][index as usize];
    if let Some(more) = number_after(help, "add ") {
        section["count"] = json!(section["count"].as_u64()? + more);
        return Some(());
    }
    if help == "ask for fewer" {
        section["count"] = json!(Some(section["count"].as_u64()? / 2).filter(|&half| half > 0)?);
        return Some(());
    }
    let before = section.clone();
    in_kind(help, error, section);
    let cycle = section.get_mut("cycle").and_then(Value::as_array_mut);
    cycle.into_iter().flatten().for_each(|kind| _ = in_kind(help, error, kind));
    (*section != before).then_some(())
}

fn in_kind(help: &str, error: &Error, kind: &mut Value) -> Option<()> {
    let size = |text: &str| {
        let (cols, rows) = text.split_once('x')?;
        Some([number_after(cols, "")?, number_after(rows, "")?])
    };
    let [cols, rows] = size(kind["size"].as_str()?)?;
    let fitting =
        after(&error.cause, "largest size that fits is ").filter(|_| help.contains("smaller size"));
    let (key, value) = if let Some(most) = after(help, "size up to ").or(fitting) {
        let [most_cols, most_rows] = size(most)?;
        if most_cols.min(most_rows) < 11 {
            // No shape is so small, so this author does without.
            kind.as_object_mut()?.remove("shape");
        }
        ("size", json!(format!("{}x{}", cols.min(most_cols), rows.min(most_rows))))
    } else if help.starts_with("leave the level out") {
        return kind.as_object_mut()?.remove("level").map(drop);
    } else if help == "remove `givens`" {
        return kind.as_object_mut()?.remove("givens").map(drop);
    } else if help == "choose another size" || help == "choose a smaller size" {
        ("size", json!(format!("{0}x{0}", (cols.min(rows) * 3 / 4).max(6))))
    } else if help == "choose a larger size" {
        ("size", json!(format!("{}x{}", (cols + 2).min(50), (rows + 2).min(50))))
    } else if help.ends_with("squarer size") {
        ("size", json!(format!("{0}x{0}", cols.min(rows))))
    } else if let Some(least) = number_after(help, "make each side ") {
        ("size", json!(format!("{}x{}", cols.max(least), rows.max(least))))
    } else if help.starts_with("allow longer runs") {
        ("max_run", json!(9))
    } else if help.starts_with("allow larger sums") {
        ("max_sum", json!(45))
    } else if help.starts_with("give at most") || help == "give fewer digits" {
        let givens = kind["givens"].as_u64()?;
        (
            "givens",
            json!(number_after(help, "at most ").map_or(givens / 2, |most| givens.min(most))),
        )
    } else {
        return None;
    };
    kind[key] = value;
    Some(())
}

/// The first `` `key: value` `` in some words.
fn setting(words: &str) -> Option<(&str, &str)> {
    words.split('`').nth(1)?.split_once(": ")
}

fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    text.split_once(words).map(|(_, rest)| rest)
}

fn number_after(text: &str, words: &str) -> Option<u64> {
    after(text, words)?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
