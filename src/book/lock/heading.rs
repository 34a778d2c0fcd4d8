//! The JSON of a lock's `section` line.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::contents::{Group, Origin};
use crate::book::{Dates, Every};
use crate::generate::Spec;
use crate::puzzle::combinations::LARGEST_SUM;
use crate::solve::Technique;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Heading {
    place: usize,
    #[serde(default)]
    id: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    typed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    origin: StoredOrigin,
    rank: usize,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Date>,
    #[serde(default, skip_serializing_if = "Not::not")]
    weekly: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredOrigin {
    Kind {
        #[serde(flatten)]
        kind: StoredSpec,
        seed: String,
    },
    Cycle {
        cycle: Vec<StoredSpec>,
        seed: String,
    },
    Files {
        from: Names,
        #[serde(skip_serializing_if = "Option::is_none")]
        level: Option<String>,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Names {
    One(String),
    Several(Vec<String>),
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredSpec {
    level: String,
    size: String,
    max_run: usize,
    band: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_sum: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
}

impl Heading {
    pub fn of(group: &Group) -> Self {
        let origin = match &group.origin {
            Origin::Generated { specs, seed } => match &specs[..] {
                [spec] => StoredOrigin::Kind { kind: StoredSpec::of(spec), seed: seed.clone() },
                _ => StoredOrigin::Cycle {
                    cycle: specs.iter().map(StoredSpec::of).collect(),
                    seed: seed.clone(),
                },
            },
            Origin::Files { names, level } => StoredOrigin::Files {
                from: match &names[..] {
                    [name] => Names::One(name.clone()),
                    _ => Names::Several(names.clone()),
                },
                level: level.map(|level| level.to_string()),
            },
        };
        let Group { place, is_id_typed: typed, rank, count, dates, .. } = *group;
        let (id, title) = (group.id.clone(), group.title.clone());
        let start = dates.map(|dates| dates.start);
        let weekly = dates.is_some_and(|dates| dates.every == Every::Week);
        Self { place, id, typed, title, origin, rank, count, start, weekly }
    }

    /// The group that it heads, as yet without puzzles; `None` if a value cannot be read.
    pub fn group(self) -> Option<Group> {
        let Self { place, id, typed: is_id_typed, title, origin, rank, count, start, weekly } =
            self;
        let origin = match origin {
            StoredOrigin::Kind { kind, seed } => {
                Origin::Generated { specs: vec![kind.spec()?], seed }
            }
            StoredOrigin::Cycle { cycle, .. } if cycle.is_empty() => return None,
            StoredOrigin::Cycle { cycle, seed } => {
                let specs = cycle.into_iter().map(StoredSpec::spec).collect::<Option<_>>()?;
                Origin::Generated { specs, seed }
            }
            StoredOrigin::Files { from, level } => Origin::Files {
                names: match from {
                    Names::One(name) => vec![name],
                    Names::Several(names) => names,
                },
                level: level.map(|level| level.parse()).transpose().ok()?,
            },
        };
        let every = if weekly { Every::Week } else { Every::Day };
        let dates = start.map(|start| Dates { start, every });
        let (slots, replaced) = Default::default();
        Some(Group { origin, id, is_id_typed, rank, place, title, count, dates, slots, replaced })
    }
}

impl StoredSpec {
    fn of(spec: &Spec) -> Self {
        Self {
            level: spec.level.to_string(),
            size: spec.size.to_string(),
            max_run: spec.max_run,
            band: spec.band.name().into(),
            technique: spec.technique.map(|technique| technique.name().into()),
            max_sum: Some(spec.max_sum).filter(|&sum| sum < LARGEST_SUM),
            givens: Some(spec.givens).filter(|&givens| givens > 0),
            shape: spec.shape.map(|shape| shape.to_string()),
        }
    }

    fn spec(self) -> Option<Spec> {
        let technique: Option<Technique> = self.technique.map(|it| it.parse()).transpose().ok()?;
        // A section asked for by technique stays the same section if the technique changes level.
        let level = technique.map(Technique::level).or(self.level.parse().ok())?;
        Some(Spec {
            max_run: self.max_run,
            band: self.band.parse().ok()?,
            technique,
            max_sum: self.max_sum.unwrap_or(LARGEST_SUM),
            givens: self.givens.unwrap_or(0),
            shape: self.shape.map(|shape| shape.parse()).transpose().ok()?,
            ..Spec::new(self.size.parse().ok()?, level)
        })
    }
}
