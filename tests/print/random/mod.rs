//! Seed files drawn from every key's whole range. Each builds sound files, or is refused
//! with help that leads to a book that does.
//!
//! `KAKURO_CASES` sets how many, and `KAKURO_FIRST_CASE` where to start.

mod draw;
mod follow;

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use kakuro::Error;
use kakuro::book::Settings;
use kakuro::build::{self, BuildOptions, Outputs};
use serde_json::Value;

use crate::common::{Desk, cases, outside};

/// A seed file can be wrong in several ways, and "shorten it" can need saying again.
const MOST_REFUSALS: usize = 30;

#[test]
fn every_book_builds_or_is_told_how_to() {
    if !outside::available() {
        return;
    }
    let first: u32 = std::env::var("KAKURO_FIRST_CASE").map_or(0, |it| it.parse().unwrap());
    let fails = |&case: &u32| catch_unwind(|| try_book(case)).is_err();
    let failed: Vec<_> = (first..first + cases(12)).filter(fails).collect();
    assert!(failed.is_empty(), "these cases failed: {failed:?}");
}

fn try_book(case: u32) {
    let desk = Desk::new();
    draw::write_files(&desk);
    let mut seed = draw::book(case);
    for _ in 0..MOST_REFUSALS {
        println!("case {case}: {seed}");
        desk.write("book.yaml", format!("{seed:#}"));
        match build(&desk) {
            Ok(outputs) => return check(&desk, &outputs),
            Err(error) => {
                println!("case {case} is refused: {error}");
                follow::follow(&error, &mut seed).expect("help that an author could follow");
            }
        }
    }
    panic!("following the help leads to no book");
}

fn build(desk: &Desk) -> Result<Outputs, Error> {
    let settings = Settings::open(&desk.path("book.yaml"))?;
    build::run(build::plan(&settings, BuildOptions::default())?)
}

fn check(desk: &Desk, outputs: &Outputs) {
    assert!(!outputs.files.is_empty());
    for (_, bytes) in &outputs.files {
        desk.write("out.pdf", bytes);
        outside::assert_sound(desk, "out.pdf");
    }
}

#[test]
fn the_books_have_every_key() {
    fn collect(value: &Value, only_in: Option<&str>, keys: &mut BTreeSet<String>) {
        let table = only_in.map_or(value, |name| &value[name]).as_object();
        keys.extend(table.into_iter().flat_map(|table| table.keys().cloned()));
        let within = value.as_object().into_iter().flat_map(|table| table.values());
        for inner in within.chain(value.as_array().into_iter().flatten()) {
            collect(inner, only_in, keys);
        }
    }
    let (mut documented, mut drawn) = (BTreeSet::new(), BTreeSet::new());
    let schema = serde_json::from_str(&Desk::new().ok("schema").stdout).unwrap();
    collect(&schema, Some("properties"), &mut documented);
    (0..300).for_each(|case| collect(&draw::book(case), None, &mut drawn));
    assert!(documented.len() > 50);
    assert_eq!(Vec::from_iter(documented.difference(&drawn)), [""; 0]);
}
