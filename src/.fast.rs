//! Makes, grades, draws and publishes Kakuro puzzles.
//!
//! Four calls cover most uses: [`generate::generate`], [`solve::grade`], [`draw::Board`] and
//! [`build::build`].
//!
//! ```
//! use kakuro::draw::Board;
//! use kakuro::generate::{Spec, generate};
//! use kakuro::solve::{Level, grade};
//! use kakuro::build::{BuildOptions, build};
//!
//! let made = generate(Spec::new("10x10".parse()?, Level::Hard), "any text as a seed")?;
//! assert_eq!(grade(&made.puzzle)?.level, Some(Level::Hard));
//!
//! let answer = Board::new(&made.puzzle).solved(&made.solution);
//! assert!(answer.draw_to_width("90mm".parse()?).svg().contains(r#"width="90mm""#));
//!
//! let folder = tempfile::tempdir()?;
//! let seed_file = folder.path().join("book.yaml");
//! std::fs::write(
//!     &seed_file,
//!     "title: Four Puzzles\nseed: 1\nsections: [{ level: easy, size: 8x8, count: 4 }]",
//! )?;
//! build(&seed_file, BuildOptions { out: Some(folder.path().into()), ..Default::default() })?;
//! assert!(folder.path().join("interior.pdf").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every [`Error`] names a place, a cause and help, in words meant for the user.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

#[cfg(feature = "book")]
pub mod book;
#[cfg(feature = "book")]
pub mod build;
#[cfg(feature = "draw")]
pub mod colour;
#[cfg(feature = "draw")]
pub mod draw;
use kakuro_engine::error;
pub mod explain;
#[cfg(feature = "book")]
pub mod export;
pub mod files;
pub mod folder;
pub use kakuro_engine::formats;
pub use kakuro_engine::generate;
#[cfg(feature = "server")]
mod http;
pub mod length;
#[cfg(feature = "book")]
pub mod listing;
#[cfg(feature = "play")]
pub mod play;
#[cfg(feature = "book")]
pub mod printer;
pub use kakuro_engine::puzzle;
pub use kakuro_engine::solve;
#[cfg(feature = "studio")]
pub mod studio;
#[cfg(feature = "book")]
pub mod typeset;

pub use error::{Error, ErrorKind, Reason, Result};
const _: &[u8] = include_bytes!("error.rs");
const _: &[u8] = include_bytes!("formats/code.rs");
const _: &[u8] = include_bytes!("formats/format.rs");
const _: &[u8] = include_bytes!("formats/json.rs");
const _: &[u8] = include_bytes!("formats/lines.rs");
const _: &[u8] = include_bytes!("formats/link.rs");
const _: &[u8] = include_bytes!("formats/mod.rs");
const _: &[u8] = include_bytes!("formats/printed.rs");
const _: &[u8] = include_bytes!("formats/pzprv3.rs");
const _: &[u8] = include_bytes!("formats/reader.rs");
const _: &[u8] = include_bytes!("formats/sum.rs");
const _: &[u8] = include_bytes!("formats/text/dialect.rs");
const _: &[u8] = include_bytes!("formats/text/grid.rs");
const _: &[u8] = include_bytes!("formats/text/mod.rs");
const _: &[u8] = include_bytes!("formats/text/row.rs");
const _: &[u8] = include_bytes!("formats/text/side_by_side.rs");
const _: &[u8] = include_bytes!("formats/text/strange.rs");
const _: &[u8] = include_bytes!("formats/text/token.rs");
const _: &[u8] = include_bytes!("generate/accept.rs");
const _: &[u8] = include_bytes!("generate/aim.rs");
const _: &[u8] = include_bytes!("generate/attempt.rs");
const _: &[u8] = include_bytes!("generate/batch.rs");
const _: &[u8] = include_bytes!("generate/fill.rs");
const _: &[u8] = include_bytes!("generate/filling.rs");
const _: &[u8] = include_bytes!("generate/goal.rs");
const _: &[u8] = include_bytes!("generate/lanes/areas.rs");
const _: &[u8] = include_bytes!("generate/lanes/chains.rs");
const _: &[u8] = include_bytes!("generate/lanes/mod.rs");
const _: &[u8] = include_bytes!("generate/lanes/one_run.rs");
const _: &[u8] = include_bytes!("generate/lanes/rules.rs");
const _: &[u8] = include_bytes!("generate/lanes/stalls.rs");
const _: &[u8] = include_bytes!("generate/lanes/x_wings.rs");
const _: &[u8] = include_bytes!("generate/mod.rs");
const _: &[u8] = include_bytes!("generate/patch.rs");
const _: &[u8] = include_bytes!("generate/pattern/anneal.rs");
const _: &[u8] = include_bytes!("generate/pattern/cost.rs");
const _: &[u8] = include_bytes!("generate/pattern/frame.rs");
const _: &[u8] = include_bytes!("generate/pattern/mod.rs");
const _: &[u8] = include_bytes!("generate/ramp.rs");
const _: &[u8] = include_bytes!("generate/random.rs");
const _: &[u8] = include_bytes!("generate/refusal.rs");
const _: &[u8] = include_bytes!("generate/search.rs");
const _: &[u8] = include_bytes!("generate/shape/figure.rs");
const _: &[u8] = include_bytes!("generate/shape/mod.rs");
const _: &[u8] = include_bytes!("generate/shape/outline.rs");
const _: &[u8] = include_bytes!("generate/shape/picture.rs");
const _: &[u8] = include_bytes!("generate/span.rs");
const _: &[u8] = include_bytes!("generate/spec.rs");
const _: &[u8] = include_bytes!("generate/sums.rs");
const _: &[u8] = include_bytes!("generate/tests.rs");
const _: &[u8] = include_bytes!("generate/warm_up.rs");
const _: &[u8] = include_bytes!("puzzle/combinations.rs");
const _: &[u8] = include_bytes!("puzzle/digits.rs");
const _: &[u8] = include_bytes!("puzzle/fingerprint.rs");
const _: &[u8] = include_bytes!("puzzle/grid.rs");
const _: &[u8] = include_bytes!("puzzle/mod.rs");
const _: &[u8] = include_bytes!("puzzle/parts.rs");
const _: &[u8] = include_bytes!("puzzle/regions.rs");
const _: &[u8] = include_bytes!("puzzle/size.rs");
const _: &[u8] = include_bytes!("puzzle/solution.rs");
const _: &[u8] = include_bytes!("solve/balance.rs");
const _: &[u8] = include_bytes!("solve/budget.rs");
const _: &[u8] = include_bytes!("solve/conflict.rs");
const _: &[u8] = include_bytes!("solve/correction.rs");
const _: &[u8] = include_bytes!("solve/count.rs");
const _: &[u8] = include_bytes!("solve/effort.rs");
const _: &[u8] = include_bytes!("solve/evidence.rs");
const _: &[u8] = include_bytes!("solve/expert.rs");
const _: &[u8] = include_bytes!("solve/finders/area_sum.rs");
const _: &[u8] = include_bytes!("solve/finders/chain.rs");
const _: &[u8] = include_bytes!("solve/finders/combinations.rs");
const _: &[u8] = include_bytes!("solve/finders/finding.rs");
const _: &[u8] = include_bytes!("solve/finders/live_sets.rs");
const _: &[u8] = include_bytes!("solve/finders/mod.rs");
const _: &[u8] = include_bytes!("solve/finders/stalled_grid.rs");
const _: &[u8] = include_bytes!("solve/finders/subsets.rs");
const _: &[u8] = include_bytes!("solve/finders/supposition.rs");
const _: &[u8] = include_bytes!("solve/finders/totals.rs");
const _: &[u8] = include_bytes!("solve/finders/x_wing.rs");
const _: &[u8] = include_bytes!("solve/grade.rs");
const _: &[u8] = include_bytes!("solve/guess.rs");
const _: &[u8] = include_bytes!("solve/ladder.rs");
const _: &[u8] = include_bytes!("solve/level.rs");
const _: &[u8] = include_bytes!("solve/mod.rs");
const _: &[u8] = include_bytes!("solve/offers.rs");
const _: &[u8] = include_bytes!("solve/propagator.rs");
const _: &[u8] = include_bytes!("solve/queue.rs");
const _: &[u8] = include_bytes!("solve/rules/combinations.rs");
const _: &[u8] = include_bytes!("solve/rules/live_sets.rs");
const _: &[u8] = include_bytes!("solve/rules/marks.rs");
const _: &[u8] = include_bytes!("solve/rules/mod.rs");
const _: &[u8] = include_bytes!("solve/rules/remainder.rs");
const _: &[u8] = include_bytes!("solve/rules/set_by_set.rs");
const _: &[u8] = include_bytes!("solve/rules/support.rs");
const _: &[u8] = include_bytes!("solve/step.rs");
const _: &[u8] = include_bytes!("solve/technique.rs");
const _: &[u8] = include_bytes!("solve/tests/counting.rs");
const _: &[u8] = include_bytes!("solve/tests/mod.rs");
const _: &[u8] = include_bytes!("solve/tests/rules.rs");
const _: &[u8] = include_bytes!("solve/tests/techniques.rs");
const _: &[u8] = include_bytes!("solve/trace.rs");
const _: &[u8] = include_bytes!("solve/unique.rs");
const _: &[u8] = include_bytes!("lib.rs");
